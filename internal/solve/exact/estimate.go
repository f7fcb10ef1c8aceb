package exact

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// maxTriedChoices covers the 28 ways to give a knight's square two moves, and leaves out a dummy vertex's many.
const maxTriedChoices = 32

// Estimate returns the expected number of nodes in a complete search of t, by Knuth's method: each
// probe follows random choices to the end, as if every sibling on its way were like the one it took.
// The result is repeatable, and tends to be low. It is cut off at the ceiling, which saves time,
// and is 0 only if the forced edges leave no answer.
func Estimate(ctx context.Context, t *graph.Task, probes int, ceiling float64) (float64, error) {
	s, possible := newState(ctx, t)
	if !possible {
		return 0, s.meter.Err()
	}
	rng := rand.New(rand.NewPCG(3, 4))
	forced := len(s.trail)
	nodes := 0.0
	var choices []choice
	for range probes {
		width := 1.0 // the nodes that the probe stands for, at its depth
		for {
			nodes += width / float64(probes)
			if nodes >= ceiling {
				return ceiling, nil
			}
			if s.open == 0 {
				break
			}
			v := s.tightest()
			edges := len(s.trail)
			choices = s.appendChoices(choices[:0], v)
			// Counting only the choices that survive propagation lets a probe go much deeper.
			if len(choices) <= maxTriedChoices {
				choices = slices.DeleteFunc(choices, func(c choice) bool {
					defer s.undo(edges)
					return !s.choose(v, c)
				})
			}
			width *= float64(len(choices))
			if width == 0 || !s.choose(v, choices[rng.IntN(len(choices))]) {
				break
			}
		}
		s.undo(forced)
		if s.meter.Err() != nil {
			return 0, s.meter.Err()
		}
	}
	return nodes, nil
}
