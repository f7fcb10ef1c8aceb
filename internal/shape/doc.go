// Package shape measures tours, and finds the best one: the tour with the fewest or most turns, crossings or angles of
// some kind, or the longest path with no crossing.
//
// All of these are one problem, the quadratic travelling salesman: find the cycle of the task's graph whose pairs of
// edges cost least. Two edges cost something if they make a certain angle, or if they cross. For an uncrossed path a
// crossing is forbidden, and a vertex may be left out at a cost of 1.
//
// The one engine is a sweep, or frontier dynamic program, that takes the vertices a line at a time. In a step, one
// vertex chooses the edges that it lacks from among those to later vertices. The chosen edges form paths. All that the
// future needs to know of them is a state:
//
//   - for each later vertex that they can touch, whether it is bare, or full, or the end of a path, and if it is an
//     end, which vertex is its mate at the other end;
//   - which of the chosen edges dangle, and may still have a cost with an edge that is not yet decided.
//
// Of the ways to one state the sweep keeps the cheapest, and counts the ties. Two things keep the states few:
//
//   - A Lagrangian bound on what is still to pay drops the states that cannot beat a limit. It is computed in integers.
//   - A beam keeps only the states that look best, by a guess from belief propagation.
//
// A worked case, with a cost of 1 for each turn:
//
//	a ─ b ─ c     After a and b, one state is "c and d are mates, and bc and ad dangle". It has paid for a's turn.
//	│   │   │     The step of c must take cf, which pays for a turn with bc, and then bc is forgotten. The other
//	d ─ e ─ f     state took be in place of bc. That left c one edge, so its bound was infinite, and it was dropped.
//
// A search goes in rounds, each with twice the work of the one before. A round takes steps 1 and 2 a few times, with
// different guesses, and then step 3:
//
//  1. Sweep the board with the beam. If the beam dies near the end, finish its best state by a sweep across the last
//     few lines.
//  2. Improve that tour by the same sweep over one window after another, with the moves elsewhere fixed. This is large
//     neighbourhood search, and it is all that a board too wide to sweep gets.
//  3. Try a sweep that cuts nothing, and drops only what cannot beat the best tour. If it gets through, that is the
//     proof. If not, try lower limits, each of which raises the bound.
//
// The files build on one another:
//
//	measure.go   the cost of a pair of moves
//	window.go    the problem that is left when some edges are fixed
//	messages.go  the multipliers for the bound, and the beliefs for the guess
//	plan.go      the bytes of a state, and what each step does to them
//	expand.go    the children of one state
//	sweep.go     a sweep, on every core
//	improve.go   steps 1 and 2
//	search.go    the rounds, and step 3
package shape
