// Package frontier counts, refutes and draws the answers to a task by frontier dynamic programming, which is also
// called the transfer-matrix method. A sweep takes the vertices in an order in which no edge reaches far. The work is
// exponential in that reach, the width, and linear in the length of the board, apart from the digits of a count.
//
// In a step, one vertex chooses among its edges to later ones. The chosen edges form paths. They
// touch only a few vertices that are still to come: the frontier, which lies within a window of
// the order. So all that the future needs to know of them is a state:
//
//   - the pattern: how many edges each vertex of the window has, 0, 1 or 2;
//   - the pairing: which of the vertices with one edge, the ends, are on the same path.
//
// A table holds, for each state, how many sets of edges lead to it. An open tour's first and last
// squares have an edge to one more vertex, the dummy vertex, so that every answer is a cycle.
//
// Count meets in the middle:
//
//  1. Cut the edges into a near half and a far half, and make steps of them. Those that the two begin with alike,
//     the stem, are swept once for both. On a rectangle that is all or most of them.
//  2. Sweep each half from its own side, until a few rows are left. Where the states are
//     periodic, record one period of steps, and replay it.
//  3. Take a region of the middle patterns, which is all of them unless only a part of the count is wanted.
//     Symmetry lets one pattern stand for up to four.
//  4. For the steps that are left, work out the patterns alone. A pattern of one half fits exactly one
//     of the other, its partner. Prune those that lead to none that is in the region and has a partner.
//  5. Take those steps.
//  6. Join: for two states with partner patterns whose pairings make one cycle, add the product of their counts.
//
// Steps 4 to 6 are a pass. If one runs out of memory, its region is split, and each subregion gets a pass.
// A short half that needs many regions is swept on a slant, and all of its steps are in the pass.
//
// Refute does the same with every count held at 1. A Drawer sweeps from one side to the other,
// and keeps the way to every state.
//
// The invariants:
//
//   - Every edge is offered in exactly one step, and every choice there takes it if it is required.
//   - A vertex leaves the window with exactly two edges, and none ever has three.
//   - The edges of a state hold no cycle. One that closes in a step is a subtour, and is dropped;
//     only the join, or the end of a Drawer's sweep, closes the tour.
//   - Patterns are kept ascending, and each choice keeps them so. Counting merges lists, and does not hash them.
//   - "No tour" is said only if no state that could lead to a tour was dropped. To run out of
//     anything is an error from Count, and graph.ErrUndecided from the others.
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
//	              cd     d:2 e:0   none, since c and d are the ends of one path: a subtour
//
// That is the near half. The far half is the same from h, so it needs no sweep.
// The partner of d:1 e:1 is itself, and the pairings d─e and e─d make one cycle. So the count is 1 × 1.
//
// The files build on one another:
//
//	plan.go      the order, and the bits of a pattern
//	step.go      what a step does to a pattern
//	stepper.go   the steps of a task
//	pairing.go   the rank of a pairing
//	op.go        what a step does to a pairing
//	memory.go    the budget
//	progress.go  the fraction of a count that is done
//	counter.go   what one count shares: workers, budget and progress
//	patterns.go  a step on a set of patterns
//	sums.go      adding up counts by pairing
//	table.go     a step on a table
//	halves.go    the two halves (1)
//	slant.go     an order for a half that needs many regions (1)
//	band.go      partners, and the symmetries of middle patterns (3)
//	division.go  the stem and the rest of the steps (1)
//	region.go    regions, for parts and passes (3)
//	sizes.go     the likely size of each table
//	forecast.go  the likely time and memory, and refusals
//	count.go     Count and Refute: the outline above
//	replay.go    periods (2)
//	sieve.go     keeping to a region while looking ahead (4)
//	prune.go     looking ahead and pruning (4)
//	join.go      the join (6)
//	pass.go      passes, and splitting them
//	diagram.go   a sweep that keeps its arcs//	draw.go      Drawer
package frontier

import "github.com/knightstour/knightstour/internal/model/constraint"

// Supported is the kinds of constraint that the package supports.
const Supported = constraint.Graph
