package main

import (
	"context"
	"iter"
	"slices"

	"github.com/knightstour/knightstour"
)

// A replay is a search that is held still between steps, inside its Trace. It waits just before a step,
// and not just after, so that it knows what is coming, and when it has taken the last.
type replay struct {
	search
	key          string
	path         []knightstour.Square
	tried        [][]knightstour.Square // tried[n] was taken back from the path's first n squares, as they now are
	last, coming knightstour.Event

	tour knightstour.Tour // once it is over
	err  error

	goal   int64
	resume func() (struct{}, bool)
	stop   func()
}

func newReplay(key string, m method, p knightstour.Problem) *replay {
	r := &replay{key: key, tried: make([][]knightstour.Square, p.Board.Len()+1)}
	r.resume, r.stop = iter.Pull(func(wait func(struct{}) bool) {
		ctx, cancel := context.WithCancel(context.Background())
		defer cancel()
		r.tour, r.err = m.solver(func(e knightstour.Event) {
			r.coming = e
			if r.steps() == r.goal && !wait(struct{}{}) {
				cancel()
			}
			r.take(e)
		}).Solve(ctx, p)
		r.Over = true
	})
	r.resume()
	return r
}

func (r *replay) steps() int64 { return r.Advances + r.Retreats }

func (r *replay) take(e knightstour.Event) {
	r.last = e
	if e.Retreat {
		r.Retreats++
		r.path = r.path[:len(r.path)-1]
		r.tried[len(r.path)] = append(r.tried[len(r.path)], e.Square)
	} else {
		r.Advances++
		r.path = append(r.path, e.Square)
		r.tried[len(r.path)] = r.tried[len(r.path)][:0]
	}
}

// exits returns the squares one move from a square that are not on the path.
func (r *replay) exits(b knightstour.Board, from knightstour.Square) []knightstour.Square {
	return slices.DeleteFunc(slices.Collect(b.Neighbors(from)), func(to knightstour.Square) bool {
		return slices.Contains(r.path, to)
	})
}

func (r *replay) runTo(step int64) {
	r.goal = step
	r.resume()
}

func (r *replay) close() {
	if r != nil {
		r.stop()
	}
}
