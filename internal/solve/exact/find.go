package exact

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// A Finder looks for one answer, or for the proof that there is none.
//
// It branches where earlier branches failed, as in the dom/wdeg heuristic (Boussemart and others, 2004). Each call
// restarts the search and keeps the blame. So a small obstacle is soon all that it searches, however large the rest of
// the board is.
type Finder struct {
	ctx      context.Context
	task     *graph.Task
	state    *state
	possible bool      // the forced edges leave no vertex short
	forced   int       // edges at the root
	blame    []float32 // for each vertex, 1 plus a weighted count of the failures at it and around it
	worst    int32     // the vertex with most blame
}

// NewFinder returns a Finder that has searched nothing yet. The context is that of all its calls.
func NewFinder(ctx context.Context, t *graph.Task) *Finder {
	s, possible := newState(ctx, t)
	f := &Finder{
		ctx:      ctx,
		task:     t,
		state:    s,
		possible: possible,
		forced:   len(s.trail),
		blame:    slices.Repeat([]float32{1}, t.Graph.Len()),
	}
	s.failed = f.failed
	return f
}

// Find searches from the root for at most the given number of nodes.
// It returns an answer, a graph.NoTour, or graph.ErrUndecided; after that it can be called again.
func (f *Finder) Find(nodes int) ([]int32, error) {
	s := f.state
	s.undo(f.forced)
	finished := f.possible && s.explore(func() int32 {
		nodes--
		if s.open == 0 || nodes < 0 {
			return halt
		}
		return f.pick()
	})
	switch {
	case s.meter.Err() != nil:
		return nil, s.meter.Err()
	case !f.possible:
		return nil, graph.NoTour("the moves that are forced, at squares with no other choice, " +
			"leave a square stranded or close a loop too soon")
	case finished:
		return nil, graph.Exhausted
	case s.open == 0:
		return f.task.Path(f.ctx, s.links)
	}
	return nil, graph.ErrUndecided
}

// failed blames a vertex that ran out of edges, and its neighbours half as much.
// A dummy vertex neighbours squares all over the board, so it passes no blame on.
func (f *Finder) failed(v int32) {
	if int(v) >= f.task.Len() {
		f.blame[v]++
		return
	}
	f.blame[v] += 2
	if f.blame[v] > f.blame[f.worst] {
		f.worst = v
	}
	for _, u := range f.task.Neighbours(v) {
		f.blame[u]++
	}
}

// pick returns the open vertex with the fewest choices for its blame.
func (f *Finder) pick() int32 {
	s := f.state
	best := none
	least := float32(0)
	consider := func(v int32) {
		choices := float32(s.exits[v])
		if s.need[v] == 2 {
			choices *= (choices - 1) / 2
		}
		if cost := choices * choices / f.blame[v]; best == none || cost <= least {
			best = v
			least = cost
		}
	}
	if s.need[f.worst] > 0 {
		consider(f.worst)
	}
	for _, v := range s.recent() {
		consider(v)
	}
	return best
}
