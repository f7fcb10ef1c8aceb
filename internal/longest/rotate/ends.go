package rotate

import (
	"context"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// maxStaleHeads is how many heads in a row may be known already, before Ends gives up.
const maxStaleHeads = 256

// Ends sets known for the last vertex of a path, and for those that Pósa rotations put in its place.
// The rotations keep the first vertex and the required edges of t.
func Ends(ctx context.Context, t *graph.Task, path []int32, known []bool) error {
	size := int32(len(path))
	meter := work.NewMeter(ctx)
	seen := make([]bool, t.Len())
	s := tree{position: make([]int32, t.Len()), direction: 1}
	s.moves = []move{{parent: none, head: path[size-1], size: size}}
	s.setCycle(path)
	stale := 0
	for k := int32(0); int(k) < len(s.moves) && stale < maxStaleHeads; k++ {
		head := s.moves[k].head
		stale++
		if !known[head] {
			known[head] = true
			stale = 0
		}
		s.view(k)
		for _, v := range t.Neighbours(head) {
			if !meter.Spend(1 + len(s.lineage)) {
				return meter.Err()
			}
			pivot := s.index(v)
			if next := s.at(pivot + 1); !seen[next] && !t.Requires(v, next) {
				seen[next] = true
				s.moves = append(s.moves, move{parent: k, pivot: pivot, head: next, size: size})
			}
		}
	}
	return nil
}
