// Package sample estimates how many answers a task has, by a sweep that keeps a sample of its states.
// The method is sequential Monte Carlo, with the guess below as its look-ahead.
// The work is the population times the vertices, whatever the width of the board.
//
// In a step, one vertex chooses the edges that it lacks among those to later vertices. The chosen edges form
// paths, and all that the future needs to know of them is a state: for each vertex that has been offered an edge
// and is still to come, whether it is bare, or full, or the end of a path and where its mate, the other end, is.
//
// A state's weight is the number of sets of edges that it stands for. Its score is its weight times a guess at the
// number of ways to finish it. A step does this:
//
//  1. List each state's choices, with their scores.
//  2. If there are more than the population, find the threshold at which that many are kept. Keep a choice
//     whose score is under the threshold with probability score/threshold, and raise its score to the threshold.
//  3. Make the states that are kept, and add up those that are the same.
//
// After the last step the guess is 1, and the score that is left is the estimate.
//
// A worked case of (2), with a population of 2. The threshold is 4, and the total is 10 whichever is kept:
//
//	score   6  3    1
//	chance  1  3/4  1/4
//	if kept 6  4    4
//
// The invariants:
//
//   - No step changes the expected weight of a state, so the estimate is unbiased for any
//     guess. A good one lowers its variance.
//   - The guess is 0 only for a state that cannot be finished.
//   - The edges of a state hold no cycle, unless that is a whole answer.
//   - A sweep is exact only if it kept every choice.
//
// Step 2 is the optimal resampling of Fearnhead and Clifford, "On-line inference for hidden
// Markov models via particle filters" (2003).
//
// The files build on one another:
//
//	order.go     the order of the vertices
//	guess.go     the guess, by belief propagation
//	plan.go      the slots of a state, and the steps
//	resample.go  the threshold, and resampling (2)
//	sweep.go     a step on a population (1, 3), Estimate and Exact
package sample

import "github.com/knightstour/knightstour/internal/model/constraint"

// Supported is the kinds of constraint that the package supports.
const Supported = constraint.Graph
