package solve

import (
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// An engine works in proportion to effort, and returns an answer, a proof or graph.ErrUndecided.
// Each one's unit is chosen so that the turns of a round take about as long as each other.
type engine func(effort int) ([]int32, error)

// Interleave gives each engine a turn, then one twice as long, and so on, until one has
// decided or each has had so many.
func Interleave(turns int, engines ...engine) ([]int32, error) {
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

// RoundsWithin returns the turns in which the effort times the vertices of t stays within a budget.
func RoundsWithin(budget int, t *graph.Task) int { return bits.Len(uint(budget / t.Len())) }

// together runs engines side by side, a slice of effort at a time; a turn shorter than that is skipped.
// Each works out its slice, and the first in order that has decided wins, so the number of cores changes nothing.
func together(slice int, engines []engine) engine {
	paths := make([][]int32, len(engines))
	errs := make([]error, len(engines))
	return func(effort int) ([]int32, error) {
		for ; effort >= slice && len(engines) > 0; effort -= slice {
			var running sync.WaitGroup
			for i, try := range engines {
				running.Go(func() { paths[i], errs[i] = try(slice) })
			}
			running.Wait()
			if i := slices.IndexFunc(errs, func(err error) bool { return err != graph.ErrUndecided }); i >= 0 {
				return paths[i], errs[i]
			}
		}
		return nil, graph.ErrUndecided
	}
}

// restarting spreads a turn's effort over several searches from the root. Restarts let a search
// begin with what it has learnt, and their growing length keeps it complete.
func restarting(nodes int, find func(nodes int) ([]int32, error)) engine {
	return func(effort int) ([]int32, error) {
		restarts := int(math.Cbrt(float64(effort)) + 0.01)
		for range restarts {
			if path, err := find(work.Scale(nodes, effort/restarts)); err != graph.ErrUndecided {
				return path, err
			}
		}
		return nil, graph.ErrUndecided
	}
}
