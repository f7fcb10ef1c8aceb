// Package heldkarp refutes a task by putting a price on each square, after Held and Karp (1970). It sees what
// a linear programme with the rule "no short loops" would see, and needs no solver. It never finds an answer.
//
// Let a move cost the prices of its two squares, and an end of the tour the price of its one. A tour
// pays for every square exactly twice, whatever the prices. It is also a tree: it joins all
// the squares with no loop, and has a start and an end. So if the cheapest tree pays more than twice
// the sum of the prices, there is no tour. (A cycle is a tree on all squares but one, with two moves from that one.)
//
//  1. Find the cheapest tree (tree.go), and each square's excess: its moves in that tree, less 2.
//  2. If the sum of price times excess is above 0, that is the proof.
//  3. Otherwise raise the prices of squares with too many moves, lower the others, and go to 1.
//
// Step 3 is guesswork in floating point. Steps 1 and 2 use only integers, and are the check of the proof.
//
// A worked case: a hub h is the only way to three arms. Give h the price 1 and all else 0.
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

// Supported is the kinds of constraint that the package honours.
const Supported = constraint.Graph

// A price follows its excess as a heavy ball would, since on a long board the news has far to travel.
// These gave the fewest rounds on seven open boards with no tour, of leapers and of rings:
// 10 to 100 times fewer than adding the excess alone.
const (
	momentum  = 0.98 // of its drift that a price keeps from round to round
	lookAhead = 1    // rounds of drift that are added to a price before it is tried
	calming   = -0.7 // the push of an excess falls as this power of the round
)

// A Refuter looks for prices that refute one task.
type Refuter struct {
	trees        *trees
	guess, drift []float32
	prices       []int32 // the guesses, scaled to run from 0 to maxPrice
	round        int
}

// New returns a Refuter with all prices equal. The context is that of all its calls.
func New(ctx context.Context, t *graph.Task) *Refuter {
	n := t.Len()
	return &Refuter{
		trees:  newTrees(ctx, t),
		guess:  make([]float32, n),
		drift:  make([]float32, n),
		prices: make([]int32, n),
	}
}

// Refute works for at most the given number of rounds, each linear in the size of the board.
// It returns a graph.NoTour or graph.ErrUndecided; after that it can be called again.
func (r *Refuter) Refute(rounds int) error {
	for range rounds {
		excess, ok := r.trees.cheapest(r.prices)
		if err := r.trees.meter.Err(); err != nil {
			return err
		}
		if !ok {
			return graph.NoTour("the moves that are left cannot join all the squares up")
		}
		var overpaid int64
		for v, e := range excess {
			overpaid += int64(e) * int64(r.prices[v])
		}
		if overpaid > 0 {
			return r.proof()
		}
		r.adjust(excess)
	}
	return graph.ErrUndecided
}

// adjust is step 3. Each product is rounded by itself, so that no machine fuses it and takes another way.
func (r *Refuter) adjust(excess []int32) {
	r.round++
	push := float32(math.Pow(float64(r.round), calming))
	ahead := func(v int) float32 { return r.guess[v] + float32(lookAhead*r.drift[v]) }
	var lowest, highest float32
	for v, e := range excess {
		r.drift[v] = float32(momentum*r.drift[v]) + float32(push*float32(e))
		r.guess[v] += r.drift[v]
		if price := ahead(v); price < lowest {
			lowest = price
		} else if price > highest {
			highest = price
		}
	}
	scale := maxPrice / max(highest-lowest, 1)
	for v := range r.prices {
		r.prices[v] = min(int32((ahead(v)-lowest)*scale), maxPrice)
	}
}

// proof names the dearest squares, which are those that every tree leans on.
func (r *Refuter) proof() error {
	const named = 4
	var dearest []int32
	for v := range int32(len(r.prices)) {
		dearest = append(dearest, v)
		slices.SortStableFunc(dearest, func(a, b int32) int { return cmp.Compare(r.prices[b], r.prices[a]) })
		dearest = dearest[:min(len(dearest), named)]
	}
	var names []string
	for _, v := range dearest {
		if r.prices[v] > maxPrice/2 {
			names = append(names, r.trees.task.Name(v))
		}
	}
	return graph.Refute("too many squares depend on too few: however they are all joined up, some square gets more than two moves, "+
		"as a weighted count of the moves proves; the most crowded are %s", strings.Join(names, ", "))
}
