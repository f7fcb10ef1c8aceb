// Package knightstour finds, lists and counts knight's tours.
//
// A tour is a sequence of moves that visits every square of a board exactly once. It is closed if its last square is
// one move from its first. A [Problem] is a [Board] together with what is asked of the tour:
//
//	p := knightstour.Problem{Board: knightstour.MustBoard(6, 6), Closed: true}
//
//	tour, err := knightstour.Solve(ctx, p)              // find one tour
//	for tour, err := range knightstour.Tours(ctx, p) {} // list them all
//	n, err := knightstour.Count(ctx, p)                 // count them without listing them
//
// A board can have holes, another piece or wrapped edges, or be a box or any graph. A problem can have clues,
// moves to use or avoid, a [Symmetry] or [Magic] sums, and it can be a game in progress.
//
// # Where to start
//
// The index lists most functions under the type that they return. These are the ones to look for:
//
//   - [Solve] finds a tour, or proves that there is none.
//   - [Tours] lists every tour, and [Count] counts them. An [Estimator] estimates a number that is too large to count.
//   - [Hints] returns the moves that can still win a game.
//   - [Grade] returns the level of a puzzle, and a [Setter] makes puzzles that have one solution.
//   - [Longest] finds the longest path on a board that has no tour.
//   - [ParseProblem] and [ParseTour] read text as people type it, and a [Picture] draws a tour.
//
// # Which solver
//
// Use [Solve] unless the method itself matters. Each of these types is a [Solver]:
//
//   - [Backtracking] finds the first tour in depth-first order, on boards up to about 10x10.
//   - [Warnsdorff] follows the classic rule in linear time, and repairs a path that gets stuck.
//   - [ClosedTour] makes any other solver find a closed tour.
//   - [Enumerator] is the fastest way to list tours.
//   - [Tiling] builds a tour of any knight's rectangle in constant time, even one of 10^18 squares.
//   - [Random] chooses a tour uniformly at random.
//
// [ErrNoTour] is always a proof, and its message gives the reason. A heuristic that fails returns [ErrGaveUp], and a
// search that runs out of time returns the context's error.
//
// # Conventions
//
// Rows come first: a 3x10 board has 3 rows, and Sq(0, 9) is its top right corner. Rows, columns and indexes count
// from 0. The numbers on the squares, in clues and in printed tours, count from 1. Chess names such as c3 count from
// a1 at the bottom left.
//
// # What is listed and counted
//
// A tour is a sequence of squares, so its reverse is another tour. A problem that does not set Closed also includes
// the tours that happen to close. Counted in this way, 5x5 has 1,728 tours, and 304 of them start in a given corner.
//
// There is one exception. A closed problem with no Start, End, Clues, Choices or Magic has no first square and no
// direction, so each cycle counts once. It is listed from the first of [Board.Squares], in the direction that puts
// its second square before its last in that order. So 6x6 has 9,862 closed tours, but 19,724 from any one square.
//
// # Repeatability
//
// The order in which [Backtracking] finds tours will never change, and nor will the path of [Warnsdorff] with
// TiesInOrder and NoRepair. Every other choice of tour or order is the same on every run and on any number of cores,
// but may change from one version to the next.
package knightstour

//go:generate go run ./tools/docgen
