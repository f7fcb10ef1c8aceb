// Package decide answers a task for certain, with a path or a proof, and picks the engine that lists it.
//
// No one engine is good at everything, so they take turns, with budgets that double. Cycle covers
// solve nearly every board that has a tour; the exact search refutes local obstacles; the frontier
// sweep settles narrow boards in linear time. Budgets count work and not time, so answers repeat.
package decide

import (
	"context"
	"fmt"
	"math"

	"github.com/knightstour/knightstour/internal/clue"
	"github.com/knightstour/knightstour/internal/cover"
	"github.com/knightstour/knightstour/internal/exact"
	"github.com/knightstour/knightstour/internal/frontier"
	"github.com/knightstour/knightstour/internal/graph"
)

// Path returns an answer to t, a graph.NoTour, or the error of the context.
func Path(ctx context.Context, t *graph.Task) ([]int32, error) {
	return Try(ctx, t, math.MaxInt)
}

// Try is Path, but returns graph.ErrUndecided after the given number of turns.
// With none, it does only what takes about linear time.
func Try(ctx context.Context, t *graph.Task, turns int) ([]int32, error) {
	if len(t.Pins) > 0 {
		return throughPins(ctx, t, turns)
	}
	return ignoringPins(ctx, t, turns)
}

// An engine works in proportion to effort, and returns an answer, a proof or graph.ErrUndecided.
type engine func(effort int) ([]int32, error)

func takeTurns(turns int, engines ...engine) ([]int32, error) {
	for turn := range turns {
		effort := 1 << min(turn, 30)
		for _, try := range engines {
			if path, err := try(effort); err != graph.ErrUndecided {
				return path, err
			}
		}
	}
	return nil, graph.ErrUndecided
}

// scaled multiplies without overflow.
func scaled(n, effort int) int { return int(min(int64(n)*int64(effort), math.MaxInt)) }

// restarting spreads a turn's effort over several searches from the root. Restarts let a search
// begin with what it has learnt, and their growing length keeps it complete.
func restarting(nodes int, find func(nodes int) ([]int32, error)) engine {
	return func(effort int) ([]int32, error) {
		restarts := int(math.Cbrt(float64(effort)) + 0.01)
		for range restarts {
			if path, err := find(scaled(nodes, effort/restarts)); err != graph.ErrUndecided {
				return path, err
			}
		}
		return nil, graph.ErrUndecided
	}
}

// widestSweep is the widest frontier on which a sweep is worth its turn.
const widestSweep = 21

// sweeping first settles whether there is an answer, which needs no record of the way, and then looks for it.
func sweeping(ctx context.Context, plan *frontier.Plan, vertices int) engine {
	verdict := graph.ErrUndecided
	return func(effort int) ([]int32, error) {
		if effort < 8 { // too little to get across
			return nil, graph.ErrUndecided
		}
		if verdict == graph.ErrUndecided {
			verdict = plan.Refute(ctx, scaled(scaled(1024, vertices), effort))
		}
		if verdict != nil {
			return nil, verdict
		}
		return plan.Find(ctx, scaled(16, effort))
	}
}

func ignoringPins(ctx context.Context, t *graph.Task, turns int) ([]int32, error) {
	ring := t.Ring()
	covers := cover.New(t, ring, 0)
	if path, err := covers.Solve(ctx, max(8, min(t.Len()/64, 64))); err != graph.ErrUndecided {
		return path, err
	}
	if err := t.CheckCuts(ring); err != nil {
		return nil, err
	}
	t = covers.Usable()
	if ring = t.Ring(); t.CheckCuts(ring) != nil {
		return nil, graph.NoTour("however the moves are shared out so that every square has one in and one out, they fall into separate loops")
	}
	if turns == 0 {
		return nil, graph.ErrUndecided
	}
	finder := exact.NewFinder(t, ring)
	engines := []engine{
		restarting(t.Len()+100, func(nodes int) ([]int32, error) { return finder.Find(ctx, nodes) }),
		func(effort int) ([]int32, error) { return covers.Solve(ctx, scaled(16, effort)) },
	}
	if plan := frontier.NewPlan(t); plan.Width <= widestSweep {
		engines = append(engines, sweeping(ctx, plan, t.Len()))
	}
	return takeTurns(turns, engines...)
}

// ErrPinsTooLarge means that a task with Pins is too large for the complete search.
var ErrPinsTooLarge = fmt.Errorf("clues in the middle of a tour can be searched on at most %d squares", clue.MaxVertices)

// annealingTurns is how long a task too large to search is annealed for.
const annealingTurns = 6

func throughPins(ctx context.Context, t *graph.Task, turns int) ([]int32, error) {
	loose, err := ignoringPins(ctx, t, min(turns, 4))
	if err != nil && err != graph.ErrUndecided {
		return nil, err
	}
	if turns == 0 {
		return nil, graph.ErrUndecided
	}
	var engines []engine
	if loose != nil && len(t.Pins) <= t.Len()/8 {
		annealer := clue.NewAnnealer(t, loose)
		engines = append(engines, func(effort int) ([]int32, error) { return annealer.Find(ctx, scaled(8*t.Len(), effort)) })
	}
	if t.Len() > clue.MaxVertices {
		path, err := takeTurns(min(turns, annealingTurns), engines...)
		if err == graph.ErrUndecided {
			err = ErrPinsTooLarge
		}
		return path, err
	}
	// A node of the search costs the square of the size, so a large board gets fewer of them.
	return takeTurns(turns, append(engines, restarting(max(1, min(t.Len(), 1<<16/t.Len())), clue.NewSearch(ctx, t).Find))...)
}
