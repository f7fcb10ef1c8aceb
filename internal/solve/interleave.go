package solve

import (
	"math"
	"math/bits"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// An Engine works for one time slice, in proportion to a budget. It returns an answer, a proof or graph.ErrUndecided.
// Each engine's unit of work is chosen so that the slices of a round take about as long as each other.
type Engine func(budget int) ([]int32, error)

// Forever is more rounds than can be run.
const Forever = math.MaxInt

// Interleave gives each engine a time slice, then one twice as long, and so on. It stops when an engine has decided,
// or returns graph.ErrUndecided after the given number of rounds.
func Interleave(rounds int, engines ...Engine) ([]int32, error) {
	for round := range rounds {
		for _, engine := range engines {
			path, err := engine(1 << min(round, 30))
			if err != graph.ErrUndecided {
				return path, err
			}
		}
	}
	return nil, graph.ErrUndecided
}

// RoundsWithin returns the number of rounds in which the budget times the vertices of t is at most maxWork.
func RoundsWithin(maxWork int, t *graph.Task) int { return bits.Len(uint(maxWork / t.Len())) }

// scaled makes an engine of a search that counts steps of its own, and gives it so many for each unit of budget.
func scaled(steps int, find func(steps int) ([]int32, error)) Engine {
	return func(budget int) ([]int32, error) { return find(work.Scale(steps, budget)) }
}
