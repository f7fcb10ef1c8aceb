// Package frontier counts and decides tasks by sweeping across the board. docs/counting.md has the method.
//
// Vertices are taken in order, and each chooses its edges to later ones. The chosen edges form paths,
// and all that the future needs to know of them is a state:
//
//   - the pattern: how many edges each vertex in a window ahead already has, in two bits a slot;
//   - the pairing: which of the vertices with one edge, the ends, are on the same path.
//
// The ends of an open tour are edges to one more vertex, the terminal, so that every tour is a cycle.
package frontier

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/ask"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/work"
)

// Takes is the kinds of constraint that the package honours.
const Takes = ask.Graph

// The layout of a pattern. Slot 0 is the earliest vertex of the window.
const (
	windowSlots = 30
	windowBits  = 1<<(2*windowSlots) - 1
	lowBits     = 0x5555555555555555

	// Where the starts are the ends, the terminal is an ordinary slot at startBit. Elsewhere it
	// needs one edge to a start and one to an end, and has a bit for each.
	startBit = 1 << 60
	endBit   = 1 << 62
)

// A Plan is an order in which to sweep a task.
type Plan struct {
	task     *graph.Task
	order    []int32 // the vertex at each position
	position []int32 // of each vertex

	// Width is the farthest that an edge reaches in the order. The cost is exponential in it.
	Width int

	split bool // the terminal has two bits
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
		p, err := newPlan(ctx, t, order)
		if err != nil {
			return nil, err
		}
		if best == nil || p.Width < best.Width {
			best = p
		}
	}
	best.split = !slices.Equal(t.Starts(), t.Ends())
	return best, nil
}

// Fits reports whether the window fits a pattern. No other method may be called if it does not.
func (p *Plan) Fits() bool { return p.Width < windowSlots }

func newPlan(ctx context.Context, t *graph.Task, order []int32) (*Plan, error) {
	p := &Plan{task: t, order: order, position: make([]int32, t.Len())}
	for at, v := range order {
		if err := work.Poll(ctx, at); err != nil {
			return nil, err
		}
		p.position[v] = int32(at)
	}
	for v := range int32(t.Len()) {
		if err := work.Poll(ctx, v); err != nil {
			return nil, err
		}
		for _, u := range t.Near(v) {
			p.Width = max(p.Width, int(p.position[u]-p.position[v]))
		}
	}
	return p, nil
}

// endsOf returns the low bit of each slot that is an end of a path.
func endsOf(pattern uint64) uint64 {
	if pattern&(startBit|endBit) == startBit|endBit {
		return pattern & lowBits & windowBits
	}
	return pattern & lowBits
}

// terminalDone returns the terminal's bits in a finished tour.
func (p *Plan) terminalDone() uint64 {
	switch {
	case p.task.Cycle:
		return 0
	case p.split:
		return startBit | endBit
	}
	return 2 * startBit
}
