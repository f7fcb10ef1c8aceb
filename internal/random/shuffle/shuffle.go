// Package shuffle turns an answer into a random one, by Markov chains whose stationary distribution is uniform.
// It supports the constraints of constraint.Graph.
//
// Both chains are worm algorithms, which move by excursions. An excursion cuts one edge, which leaves two vertices an
// edge short. One of them, the tail, stays. The other, the head, takes an edge to a random neighbour. That neighbour
// now has three edges and gives one up, and the vertex that loses it is the new head. The excursion ends when the head
// meets the tail.
//
//	a ═ b ═ c        a ─ b ═ c        a ─ b ═ c
//	║   │   ║   ►    ║   │   ║   ►    ║   ║   ║      The cut is ab, and a is the tail. The head b takes be,
//	d ═ e ═ f        d ═ e ═ f        d ═ e ─ f      and e gives up ef, so that f is the head.
//
// Each step can be undone by another, so an excursion is a random walk on an undirected graph of states. Such a walk is
// in each state in proportion to the steps that lead out of it. Every state with no cut has the same number of those:
// one for each edge that can be cut.
//
//   - On cycle covers (this file) the neighbour gives up either edge. A step takes constant time, and every cover can
//     be reached.
//   - On tours (chain.go) it gives up the edge that keeps everything in one path. This step, which reverses a stretch
//     of the path, is known as a backbite move or a Pósa rotation.
package shuffle

import (
	"context"
	"math/rand/v2"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A worm is what both chains need.
type worm struct {
	task  *graph.Task
	meter work.Meter
	rng   rand.PCG
}

func newWorm(ctx context.Context, t *graph.Task, seed uint64) worm {
	return worm{t, work.NewMeter(ctx), *rand.NewPCG(seed, 1)}
}

// intN returns a random number below n. Of 2^32 values, no number gets more than one too many.
func (w *worm) intN(n int) int { return int(w.rng.Uint64() >> 32 * uint64(n) >> 32) }

// stepsPerVertex is enough to shuffle a cover. At 12, what is left of the first cover is within the noise on 400x400.
const stepsPerVertex = 14

// Cover shuffles a cycle cover of t. It stops after a number of steps and not of excursions, so the cover is well
// mixed, but not quite uniform. It may leave two vertices an edge short, and fails only if the context ends.
func Cover(ctx context.Context, t *graph.Task, cover graph.TwoMatching, seed uint64) error {
	w := newWorm(ctx, t, seed)
	steps := stepsPerVertex * int64(len(cover))
	for closed := true; closed && w.meter.Done() < steps; {
		closed = w.coverExcursion(cover, steps)
	}
	return w.meter.Err()
}

// coverExcursion reports whether the head met the tail within so many steps.
func (w *worm) coverExcursion(cover graph.TwoMatching, steps int64) bool {
	t := w.task
	head := int32(w.intN(len(cover)))
	tail := cover[head][w.intN(2)]
	if t.Requires(head, tail) {
		return w.meter.Spend(1)
	}
	cover.Remove(head, tail)
	for ; steps > 0 && w.meter.Spend(1); steps-- {
		neighbours := t.Graph.Neighbours(head)
		pick := w.intN(2 * len(neighbours)) // a neighbour, and one of its two edges
		next := neighbours[pick/2]
		if cover.Has(head, next) {
			continue
		}
		if cover.Free(next) > 0 {
			cover.Add(head, next)
			return true
		}
		if loser := cover[next][pick%2]; !t.Requires(next, loser) {
			cover[next][pick%2] = head
			cover.Replace(head, graph.None, next)
			cover.Replace(loser, next, graph.None)
			head = loser
		}
	}
	return false
}
