package sample

import (
	"cmp"
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// An order lists the squares of a task.
type order struct {
	vertex   []int32 // at each position
	position []int32 // of each vertex of the Graph; the dummy vertices come last
	reach    int     // the farthest that an edge between squares goes
}

func newOrder(ctx context.Context, t *graph.Task, vertices []int32) (*order, error) {
	position, reach, err := t.Positions(ctx, vertices)
	return &order{vertex: vertices, position: position, reach: max(1, reach)}, err
}

// ordersOf returns the order of t that has the least reach, and the one that has the most, which runs across it.
func ordersOf(ctx context.Context, t *graph.Task) (along, across *order, err error) {
	lists, err := t.Orders(ctx)
	if err != nil {
		return nil, nil, err
	}
	orders := make([]*order, len(lists))
	for i, vertices := range lists {
		orders[i], err = newOrder(ctx, t, vertices)
		if err != nil {
			return nil, nil, err
		}
	}
	slices.SortStableFunc(orders, func(a, b *order) int { return cmp.Compare(a.reach, b.reach) })
	return orders[0], orders[len(orders)-1], nil
}

// Width returns the farthest that an edge of t reaches along the board, in vertices. It fails only if the context ends.
func Width(ctx context.Context, t *graph.Task) (int, error) {
	along, _, err := ordersOf(ctx, t)
	if err != nil {
		return 0, err
	}
	return along.reach, nil
}

// cornered returns the order with its last vertices taken across, so that the sweep ends in a corner:
//
//	 1  2  3  4
//	 5  6  7  8
//	 9 11 13 15
//	10 12 14 16
//
// Few states can be finished in the last rows of a board, and the guess cannot tell which. Taken row by row,
// a state fails in one of many places when it is too late to replace it. Taken across, it meets them one at a time.
func (o *order) cornered(t *graph.Task, across *order) []int32 {
	// Two reaches are four rows for a knight. On closed 20x20 that needs under a hundredth of the work of none
	// or one, and two thirds of that of three. A wrapped board is swept pressed flat, so one reach is
	// four rows already; on a torus of 20x20 two would need eight times the work.
	reaches := 2
	if t.Constraints&constraint.Wraps != 0 {
		reaches = 1
	}
	vertices := slices.Clone(o.vertex)
	last := vertices[len(vertices)-min(len(vertices), reaches*(o.reach-1)):]
	slices.SortFunc(last, func(u, v int32) int { return cmp.Compare(across.position[u], across.position[v]) })
	return vertices
}
