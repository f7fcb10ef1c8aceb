package frontier

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// A pattern has a slot of two bits for each vertex of the window, which holds its number of edges.
// Slot 0 is the earliest vertex. So the low bit of a slot marks an end, and the high bit a full vertex.
//
//	bit   63 62    61 60      59 58          3 2      1 0
//	    │ endBit │ startBit │ slot 29 │ … │ slot 1 │ slot 0 │
//
// A sweep treats the two dummy vertices of an open tour as one. If the tour may start just where it
// may end, that one is an ordinary slot at startBit. Otherwise the plan is directed: the dummy
// vertex needs one edge to a start and one to an end, and has a bit for each.
const (
	windowSlots = 30 // what the dummy vertex leaves of 64 bits
	windowBits  = 1<<(2*windowSlots) - 1
	lowBits     = 0x5555555555555555

	startBit = 1 << 60
	endBit   = 1 << 62
)

// A Plan is an order in which to sweep a task. It takes 8 bytes a vertex, and a sweep 8 more for its list of steps.
type Plan struct {
	task     *graph.Task
	order    []int32 // the vertex at each position
	position []int32 // of each vertex

	// Width is the farthest that an edge reaches in the order. The cost is exponential in it.
	Width int

	directed bool // the starts are not the ends
}

// NewPlan returns the narrowest of the orders of t, which has at least two vertices.
// It fails only if the context ends.
func NewPlan(ctx context.Context, t *graph.Task) (*Plan, error) {
	orders, err := t.Orders(ctx)
	if err != nil {
		return nil, err
	}
	var best *Plan
	for _, order := range orders {
		p, err := (&Plan{task: t}).reordered(ctx, order)
		if err != nil {
			return nil, err
		}
		if best == nil || p.Width < best.Width {
			best = p
		}
	}
	best.directed = !slices.Equal(t.Starts(), t.Ends())
	return best, nil
}

// Fits reports whether the window fits a pattern. No other method may be called if it does not.
func (p *Plan) Fits() bool { return p.Width < windowSlots }

// reordered returns the plan for the same task in another order.
func (p *Plan) reordered(ctx context.Context, order []int32) (*Plan, error) {
	position, reach, err := p.task.Positions(ctx, order)
	return &Plan{task: p.task, order: order, position: position, Width: reach, directed: p.directed}, err
}

// endsOf returns the low bit of each slot that is an end of a path. A directed dummy
// vertex with both its edges is none.
func endsOf(pattern uint64) uint64 {
	if pattern&(startBit|endBit) == startBit|endBit {
		return pattern & lowBits & windowBits
	}
	return pattern & lowBits
}

// dummyDone returns the dummy vertex's bits in a finished tour.
func (p *Plan) dummyDone() uint64 {
	switch {
	case p.task.Cycle:
		return 0
	case p.directed:
		return startBit | endBit
	}
	return 2 * startBit
}
