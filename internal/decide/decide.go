// Package decide answers a task for certain, with a path or a proof.
//
// No one engine is good at everything, so they take turns, with budgets that double. Cycle covers
// solve nearly every board that has a tour; the exact search refutes local obstacles; the frontier
// sweep settles narrow boards in linear time. Budgets count work and not time, so answers repeat.
package decide

import (
	"context"
	"math"

	"github.com/knightstour/knightstour/internal/cover"
	"github.com/knightstour/knightstour/internal/exact"
	"github.com/knightstour/knightstour/internal/graph"
)

// Path returns an answer to t, a graph.NoTour, or the error of the context.
func Path(ctx context.Context, t *graph.Task) ([]int32, error) {
	return Try(ctx, t, math.MaxInt)
}

// Try is Path, but returns graph.ErrUndecided after the given number of turns.
func Try(ctx context.Context, t *graph.Task, turns int) ([]int32, error) {
	ring := t.Ring()
	covers := cover.New(t, ring, 0)
	if path, err := covers.Solve(ctx, 16); err != graph.ErrUndecided {
		return path, err
	}
	if err := t.CheckCuts(ring); err != nil {
		return nil, err
	}
	finder := exact.NewFinder(t, ring)
	for turn := range turns {
		effort := 1 << min(turn, 20)
		// Restarts let the search begin with what it has learnt; their growth keeps it complete.
		for restart := range 1 << min(turn/3, 20) {
			if path, err := finder.Find(ctx, (t.Len()+100)*effort>>min(turn/3, 20)+restart); err != graph.ErrUndecided {
				return path, err
			}
		}
		if path, err := covers.Solve(ctx, 8*effort); err != graph.ErrUndecided {
			return path, err
		}
	}
	return nil, graph.ErrUndecided
}
