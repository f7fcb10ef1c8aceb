package main

import (
	"context"
	"iter"

	"github.com/knightstour/knightstour"
)

// A method is a solver that can be watched.
type method struct {
	title, rule string
	byExits     bool
	source      string // the solver in Go
	solver      func(trace func(knightstour.Event)) knightstour.Solver
}

// methods has the names of the command's --solver.
var methods = map[string]method{
	"warnsdorff": {
		"Warnsdorff’s rule", "Always go to the square with the fewest exits. At a dead end, reroute part of the path.",
		true, "Warnsdorff{Trace: trace}",
		func(trace func(knightstour.Event)) knightstour.Solver { return knightstour.Warnsdorff{Trace: trace} },
	},
	"warnsdorff-textbook": {
		"Warnsdorff’s rule", "Always go to the square with the fewest exits, and of equals the first clockwise. Stop at a dead end.",
		true, "Warnsdorff{Ties: knightstour.TiesInOrder, NoRepair: true, Trace: trace}",
		func(trace func(knightstour.Event)) knightstour.Solver {
			return knightstour.Warnsdorff{Ties: knightstour.TiesInOrder, NoRepair: true, Trace: trace}
		},
	},
	"backtracking": {
		"Backtracking", "Try each move in turn, clockwise, and take it back as soon as it plainly leads to no tour.",
		false, "Backtracking{Trace: trace}",
		func(trace func(knightstour.Event)) knightstour.Solver { return knightstour.Backtracking{Trace: trace} },
	},
	"backtracking-textbook": {
		"Backtracking", "Try each move in turn, clockwise, and take it back only at a dead end.",
		false, "Backtracking{NoPrune: true, Trace: trace}",
		func(trace func(knightstour.Event)) knightstour.Solver {
			return knightstour.Backtracking{NoPrune: true, Trace: trace}
		},
	},
}

// A replay is a search that is held still between steps, inside its Trace. It waits just before a step,
// and not just after, so that it knows when it has taken the last.
type replay struct {
	search
	key  string
	path []knightstour.Square
	last knightstour.Event

	tour knightstour.Tour // once it is over
	err  error

	goal   int64
	resume func() (struct{}, bool)
	stop   func()
}

func newReplay(key string, m method, p knightstour.Problem) *replay {
	r := &replay{key: key}
	r.resume, r.stop = iter.Pull(func(wait func(struct{}) bool) {
		ctx, cancel := context.WithCancel(context.Background())
		defer cancel()
		r.tour, r.err = m.solver(func(e knightstour.Event) {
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
	if r.last = e; e.Retreat {
		r.Retreats++
		r.path = r.path[:len(r.path)-1]
	} else {
		r.Advances++
		r.path = append(r.path, e.Square)
	}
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
