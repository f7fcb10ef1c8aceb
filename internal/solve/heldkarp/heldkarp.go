// Package heldkarp refutes a task with the Held-Karp bound (Held and Karp, 1970). The bound is as strong as the linear
// program with subtour constraints, and needs no solver. It never finds an answer.
//
// Give each square a Lagrange multiplier. Let a move cost the multipliers of its two squares, and let an end of the
// tour cost that of its one square. A tour pays for every square exactly twice, whatever the multipliers are. It is
// also a spanning tree, with a start and an end. So if the cheapest such tree costs more than twice the sum of the
// multipliers, there is no tour. (A cycle is a 1-tree: a tree on all squares but one, with two moves from that one.)
//
//  1. Find the cheapest tree (tree.go), and each square's excess, which is its degree in that tree less 2.
//  2. If the sum of multiplier times excess is above 0, that is the proof.
//  3. Otherwise take a subgradient step: raise the multipliers of squares with too many moves, and lower the others.
//     Then go to 1.
//
// Step 3 is guesswork in floating point. Steps 1 and 2 use only integers, and are the check of the proof.
//
// A worked case: a hub h is the only way to three arms. Give h the multiplier 1, and all other squares 0.
//
//	a ─ b ─ h ─ c ─ d      Every tree has all three moves of h, so h has an excess of at least 1.
//	        │              The sum is above 0, and there is no tour.
//	        e ─ f
package heldkarp

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// Supported is the kinds of constraint that the package supports.
const Supported = constraint.Graph

// The subgradient steps have Nesterov's momentum, since on a long board a change has far to travel. These values gave
// the fewest iterations on seven open boards with no tour, of leapers and of rings: 10 to 100 times fewer than steps
// with no momentum.
const (
	momentum = 0.98 // the fraction of its velocity that a multiplier keeps from one iteration to the next
	decay    = -0.7 // the step size is this power of the iteration
)

// A Refuter looks for multipliers that refute one task.
type Refuter struct {
	trees       *trees
	guess       []float32 // of each multiplier
	velocity    []float32 // of each guess
	multipliers []int32   // the guesses one step ahead, scaled to run from 0 to maxMultiplier
	iteration   int
}

// New returns a Refuter with all multipliers equal. The context is that of all its calls.
func New(ctx context.Context, t *graph.Task) *Refuter {
	n := t.Len()
	return &Refuter{
		trees:       newTrees(ctx, t),
		guess:       make([]float32, n),
		velocity:    make([]float32, n),
		multipliers: make([]int32, n),
	}
}

// Refute works for at most the given number of iterations, each linear in the size of the board.
// It returns a graph.NoTour or graph.ErrUndecided; after that it can be called again.
func (r *Refuter) Refute(iterations int) error {
	for range iterations {
		excess, ok := r.trees.cheapest(r.multipliers)
		if err := r.trees.meter.Err(); err != nil {
			return err
		}
		if !ok {
			return graph.NoTour("the moves that are left cannot join all the squares up")
		}
		var overpaid int64
		for v, e := range excess {
			overpaid += int64(e) * int64(r.multipliers[v])
		}
		if overpaid > 0 {
			return r.proof()
		}
		r.step(excess)
	}
	return graph.ErrUndecided
}

// step is step 3. Each product is rounded by itself, so that no machine fuses it with a sum and takes another way.
func (r *Refuter) step(excess []int32) {
	r.iteration++
	size := float32(math.Pow(float64(r.iteration), decay))
	var lowest, highest float32
	for v, e := range excess {
		r.velocity[v] = float32(momentum*r.velocity[v]) + float32(size*float32(e))
		r.guess[v] += r.velocity[v]
		if ahead := r.guess[v] + r.velocity[v]; ahead < lowest {
			lowest = ahead
		} else if ahead > highest {
			highest = ahead
		}
	}
	scale := maxMultiplier / max(highest-lowest, 1)
	for v := range r.multipliers {
		r.multipliers[v] = min(int32((r.guess[v]+r.velocity[v]-lowest)*scale), maxMultiplier)
	}
}

// proof names the squares with the greatest multipliers, which are those that every tree depends on.
func (r *Refuter) proof() error {
	const maxNames = 4
	var crowded []int32
	for v, multiplier := range r.multipliers {
		if multiplier > maxMultiplier/2 {
			crowded = append(crowded, int32(v))
			slices.SortStableFunc(crowded, func(a, b int32) int {
				return cmp.Compare(r.multipliers[b], r.multipliers[a])
			})
			crowded = crowded[:min(len(crowded), maxNames)]
		}
	}
	var names []string
	for _, v := range crowded {
		names = append(names, r.trees.task.Name(v))
	}
	return graph.Refute("too many squares depend on too few: however they are all joined up, "+
		"some square gets more than two moves, as a weighted count of the moves proves; the most crowded are %s",
		strings.Join(names, ", "))
}
