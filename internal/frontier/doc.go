// Package frontier counts, refutes and finds the answers to a task by a sweep: one pass over its
// vertices, in an order in which no edge reaches far. The work is exponential in that reach, the
// width, and linear in the length of the board, apart from the digits of a count.
//
// In a step, one vertex chooses among its edges to later ones. The chosen edges form paths. They
// touch only a few vertices that are still to come, the window, and so all that the future needs
// to know of them is a state:
//
//   - the pattern: how many edges each vertex of the window has, 0, 1 or 2;
//   - the pairing: which of the vertices with one edge, the ends, are on the same path.
//
// A table holds, for each state, how many sets of edges lead to it. An open tour's first and last
// squares have an edge to one more vertex, the terminal, so that every answer is a cycle.
//
// Count does this:
//
//  1. Divide the edges into a near half, a far half and a few in the middle, and make steps of them.
//     If the halves have the same steps, as on a board with a half turn, one serves for both.
//  2. Sweep each half from its own side, until a few rows are left. Where the states come round
//     again, record one round of steps, and replay it.
//  3. For the steps that are left, work out the patterns alone. A pattern of one half fits exactly one
//     of the other, its partner. Prune those that lead to none that has a partner.
//  4. Take those steps, and continue the near half through the middle.
//  5. Join: for two states with partner patterns whose pairings make one cycle, add the product of their counts.
//
// Refute does the same with every count held at 1. Find sweeps from one side to the other, with a
// sample of the states and a record of how it reached them.
//
// The invariants:
//
//   - Every edge is offered in exactly one step, and every choice there takes it if it is required.
//   - A vertex leaves the window with exactly two edges, and none ever has three.
//   - The edges of a state hold no cycle. One that closes in a step is a loop, and is dropped;
//     only the join, or Find's last step, closes the tour.
//   - Patterns are kept ascending, and each choice keeps them so. Counting merges lists, and does not hash them.
//   - "No tour" is said only if no state that could lead to a tour was let go. To run out of
//     anything is an error from Count, and graph.ErrUndecided from Refute and Find.
//
// A worked case: the cycles of this graph, in the order a to h. Its width is 2.
//
//	a ─ c ─ e ─ g
//	│   │   │   │
//	b ─ d ─ f ─ h
//
//	step  offers  takes  pattern   pairing  count
//	a     ab ac   both   b:1 c:1   b─c      1
//	b     bd      bd     c:1 d:1   c─d      1
//	c     cd ce   ce     d:1 e:1   d─e      1
//	              cd     d:2 e:0   none, since c and d are the ends of one path: a loop
//
// That is the near half. The far half is the same from h, so it needs no sweep, and no edge is in the middle.
// The partner of d:1 e:1 is itself, and the pairings d─e and e─d make one cycle. So the count is 1 × 1.
//
// The files build on one another:
//
//	plan.go      the order, and the bits of a pattern
//	step.go      what a step does to a pattern
//	stepper.go   the steps of a task (1)
//	pairing.go   the rank of a pairing, and what a step does to it
//	memory.go    the budget
//	counter.go   what one count shares: workers, budget and progress
//	patterns.go  a step on a set of patterns
//	sums.go      adding up counts by pairing
//	table.go     a step on a table
//	count.go     Count and Refute: the outline above
//	replay.go    rounds (2)
//	prune.go     looking ahead and pruning (3)
//	join.go      partners, and the join (5)
//	find.go      Find
package frontier

import "github.com/knightstour/knightstour/internal/ask"

// Takes is the kinds of constraint that the package honours.
const Takes = ask.Graph
