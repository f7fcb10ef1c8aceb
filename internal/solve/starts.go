package solve

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/longest/rotate"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// StartsSupported is the kinds of constraint that Starts honours.
const StartsSupported = movesSupported & rotate.Supported

// Starts reports for each square whether a tour starts on it. The task is no cycle. Its errors are those of Find.
//
// Rotations turn one answer into many with other starts. It then asks for an answer that starts
// on any square that is left, so that one proof rules out all that remain at the end.
func (p Policy) Starts(ctx context.Context, t *graph.Task) ([]bool, error) {
	answer, err := p.Find(ctx, t)
	if err != nil {
		return nil, err
	}
	known, terminals := make([]bool, t.Len()), []int32{int32(t.Len())}
	if t.BothWays {
		terminals = append(terminals, int32(t.Len()+1))
	}
	for _, terminal := range terminals {
		for path := slices.Clone(answer); ; {
			if terminal == terminals[0] {
				slices.Reverse(path)
			}
			if err := rotate.Ends(ctx, t, path, known); err != nil {
				return nil, err
			}
			if !slices.ContainsFunc(t.Graph.Neighbours(terminal), func(v int32) bool { return !known[v] }) {
				break
			}
			rest, err := t.Restricted(ctx, func(u, v int32) bool { return max(u, v) != terminal || !known[min(u, v)] })
			if err == nil {
				path, err = p.Find(ctx, rest)
			}
			if graph.Refuted(err) {
				break
			} else if err != nil {
				return nil, err
			}
		}
	}
	return known, nil
}
