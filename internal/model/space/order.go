package space

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// The cost of a sweep is exponential in the bandwidth of its order: the farthest that an edge reaches. To find the
// least bandwidth is NP-hard, so Order is a heuristic. It takes the vertices breadth first from a far one, as Cuthill
// and McKee do. It then smooths the order by moving each vertex among its neighbours, and swaps two vertices at a time
// for as long as that shortens the long edges. On a shuffled knight's graph of 6x8 the three steps give bandwidths of
// over 20, about 16, and 13 or 14. The rows give 13.

const (
	// starts is how many breadth-first orders are improved.
	starts = 8

	// smoothings is how often each is smoothed before the swaps begin.
	smoothings = 16

	// maxWork limits the arcs that are looked at, to some tens of milliseconds.
	maxWork = 1 << 24
)

// Order returns an order of the squares of t with a small bandwidth. They must be connected.
// It fails only if the context ends.
func Order(ctx context.Context, t *graph.Task) (best []int32, err error) {
	s := sorter{task: t, meter: work.NewMeter(ctx)}
	bestReach := t.Len()
	s.breadthFirst(0)
	for start := 0; start < starts && (best == nil || s.meter.Done() < maxWork); start++ {
		// The root is near the end of the last order, and so far from the root before it.
		s.breadthFirst(s.order[(len(s.order)-1)*(2*starts-start)/(2*starts)])
		for round, improved := 0, true; improved; round++ {
			s.position, s.reach, err = t.Positions(ctx, s.order)
			if err != nil || s.meter.Err() != nil {
				return nil, ctx.Err()
			}
			if round < smoothings && s.meter.Done()+int64(32*t.Len()) < maxWork {
				s.smooth()
			} else {
				improved = s.swap()
			}
		}
		if s.reach < bestReach {
			best = slices.Clone(s.order)
			bestReach = s.reach
		}
	}
	return best, s.meter.Err()
}

// A sorter holds an order that is being improved.
type sorter struct {
	task     *graph.Task
	meter    work.Meter
	order    []int32
	position []int32 // of each vertex in the order
	reach    int     // the bandwidth before the latest swaps
}

func (s *sorter) breadthFirst(root int32) {
	seen := make([]bool, s.task.Len())
	seen[root] = true
	s.order = append(s.order[:0], root)
	for i := 0; i < len(s.order); i++ {
		neighbours := s.task.Neighbours(s.order[i])
		if !s.meter.Spend(len(neighbours)) {
			return
		}
		for _, u := range neighbours {
			if !seen[u] {
				seen[u] = true
				s.order = append(s.order, u)
			}
		}
	}
}

// smooth moves each vertex to halfway between the first and the last of its neighbours.
func (s *sorter) smooth() {
	centre := make([]int32, len(s.order))
	for v := range centre {
		first, last := s.position[v], s.position[v]
		for _, u := range s.task.Neighbours(int32(v)) {
			first, last = min(first, s.position[u]), max(last, s.position[u])
		}
		centre[v] = first + last
	}
	slices.SortStableFunc(s.order, func(u, v int32) int { return int(centre[u] - centre[v]) })
	s.meter.Spend(len(s.task.Graph.Arcs) + 32*len(s.order))
}

// swap tries each pair of vertices that are near each other in the order, and reports whether it swapped any.
func (s *sorter) swap() (improved bool) {
	order, position := s.order, s.position
	for i := range order {
		for j := i + 1; j < min(len(order), i+s.reach/2); j++ {
			if s.meter.Done() > maxWork || s.meter.Err() != nil {
				return improved
			}
			u, v := order[i], order[j]
			before := s.strain(u) + s.strain(v)
			position[u], position[v] = position[v], position[u]
			if s.strain(u)+s.strain(v) < before {
				order[i], order[j] = v, u
				improved = true
			} else {
				position[u], position[v] = position[v], position[u]
			}
		}
	}
	return improved
}

// strain adds up the eighth powers of the lengths of v's edges. The longest count the most,
// but unlike the bandwidth, the sum also rewards a swap that only prepares to shorten them.
func (s *sorter) strain(v int32) (sum float64) {
	neighbours := s.task.Neighbours(v)
	s.meter.Spend(len(neighbours))
	for _, u := range neighbours {
		power := float64(s.position[u] - s.position[v])
		power *= power
		power *= power
		sum += float64(power * power) // not fused with the sum, so that every processor finds the same order
	}
	return sum
}
