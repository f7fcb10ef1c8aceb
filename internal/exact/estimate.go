package exact

import (
	"math/rand/v2"

	"github.com/knightstour/knightstour/internal/graph"
)

// Estimate returns the expected number of nodes in a complete search of t, by Knuth's method: each
// probe follows random choices to the end, as if every sibling on its way were like the one it took.
// The result is repeatable, and tends to be low. It is cut off at the ceiling, which saves time.
func Estimate(t *graph.Task, probes int, ceiling float64) float64 {
	s, possible := newState(t, t.Ring())
	if !possible {
		return 0
	}
	rng, forced, nodes := rand.New(rand.NewPCG(3, 4)), len(s.trail), 0.0
	var choices []choice
	for range probes {
		for width := 1.0; ; {
			if nodes += width / float64(probes); nodes >= ceiling {
				return ceiling
			}
			if s.open == 0 {
				break
			}
			// Counting only the choices that survive propagation lets a probe go much deeper.
			v, edges, live := s.tightest(), len(s.trail), 0
			choices = s.appendChoices(choices[:0], v)
			for _, c := range choices {
				if s.choose(v, c) {
					choices[live], live = c, live+1
				}
				s.undo(edges)
			}
			if live == 0 {
				break
			}
			width *= float64(live)
			s.choose(v, choices[rng.IntN(live)])
		}
		s.undo(forced)
	}
	return nodes
}
