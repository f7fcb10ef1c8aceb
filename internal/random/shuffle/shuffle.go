// Package shuffle turns an answer into a random one, by Markov chains that leave each as likely as any other.
//
// Both chains go on trips. A trip cuts one edge, which leaves two vertices short. One stays, and the other,
// the head, takes an edge to a random neighbour. That neighbour has three now, and gives one up; whoever
// loses it is the new head. The trip ends when the head meets the vertex that stayed.
//
//	a ═ b ═ c        a ─ b ═ c        a ─ b ═ c
//	║   │   ║   ►    ║   │   ║   ►    ║   ║   ║      The cut is ab, and a stays. The head b takes be,
//	d ═ e ═ f        d ═ e ═ f        d ═ e ─ f      and e gives up ef, so that f is the head.
//
// Each step can be undone by another, so a trip is a random walk on an undirected graph of
// states. Such a walk is in each state in proportion to the steps that lead out of it, and
// every whole state has the same number: one for each edge to cut.
//
//   - On covers (this file) the neighbour gives up either edge. A step takes constant
//     time, and every cover can be reached.
//   - On tours (chain.go) it gives up the one that keeps all in one path. A step reverses a stretch of that path.
package shuffle

import (
	"context"
	"math/rand/v2"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Supported is the kinds of constraint that the package honours.
const Supported = constraint.Graph

// A walker is what both chains need.
type walker struct {
	task  *graph.Task
	meter work.Meter
	luck  rand.PCG
}

func newWalker(ctx context.Context, t *graph.Task, seed uint64) walker {
	return walker{t, work.NewMeter(ctx), *rand.NewPCG(seed, 1)}
}

// below returns a random number below n. Of 2^32 values, no number gets more than one too many.
func (w *walker) below(n int) int { return int(w.luck.Uint64() >> 32 * uint64(n) >> 32) }

// coverSteps is the steps for each vertex that shuffle a cover. At 12, what is left of
// the first cover is within the noise on 400x400.
const coverSteps = 14

// Cover shuffles a cover of t. It stops by its steps and not its trips, so the cover is well mixed, and
// not quite uniform. It may leave two vertices short, and fails only if the context ends.
func Cover(ctx context.Context, t *graph.Task, cover graph.TwoMatching, seed uint64) error {
	w := newWalker(ctx, t, seed)
	steps := coverSteps * int64(len(cover))
	for w.meter.Done() < steps && w.coverTrip(cover, steps) {
	}
	return w.meter.Err()
}

// coverTrip reports whether the cover was whole again within so many steps.
func (w *walker) coverTrip(cover graph.TwoMatching, steps int64) bool {
	t := w.task
	head := int32(w.below(len(cover)))
	stays := cover[head][w.below(2)]
	if t.Requires(head, stays) {
		return w.meter.Spend(1)
	}
	for cover.Remove(head, stays); steps > 0 && w.meter.Spend(1); steps-- {
		near := t.Graph.Neighbours(head)
		pick := w.below(2 * len(near))
		switch next := near[pick/2]; {
		case cover.Has(head, next):
		case cover.Free(next) > 0:
			cover.Add(head, next)
			return true
		case !t.Requires(next, cover[next][pick%2]):
			loser := cover[next][pick%2]
			cover[next][pick%2] = head
			cover.Replace(head, graph.None, next)
			cover.Replace(loser, next, graph.None)
			head = loser
		}
	}
	return false
}
