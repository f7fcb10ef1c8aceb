// Package knightstour finds, lists and counts knight's tours.
//
// A tour is a sequence of moves that visits every square of a board exactly once. It is closed if
// its last square is one move from its first. A [Problem] is a [Board] and what is asked of the tour,
// and there are three things to do with one:
//
//	p := knightstour.Problem{Board: knightstour.MustBoard(6, 6), Closed: true}
//
//	tour, err := knightstour.Solve(ctx, p)              // find one
//	for tour, err := range knightstour.Tours(ctx, p) {} // list them all
//	n, err := knightstour.Count(ctx, p)                 // count them, without listing
//
// A board can have holes, another piece or wrapped edges. A problem can have clues or moves to use, be a game
// in progress, or ask for a [Symmetry] or [Magic] sums.
// [ParseProblem] and [ParseTour] read them as people type them, and [Picture] draws them.
//
// [ErrNoTour] is always a proof, and its message gives the reason. A heuristic that fails says
// [ErrGaveUp], and a search that runs out of time gives the context's error.
//
// # Which solver
//
// Use [Solve] unless the method itself matters. Each of these is a [Solver]:
//
//   - [Backtracking] gives the first tour in depth-first order, on boards up to about 10x10.
//   - [Warnsdorff] follows the classic rule, with repair, in linear time.
//   - [ClosedTour] makes any solver find a closed tour.
//   - [Enumerator] lists tours fastest.
//   - [Tiling] builds a tour of any knight's rectangle, of 10^18 squares even, in constant time.
//   - [Random] draws a tour by lot, each as likely as any other.
//
// # Games, puzzles and research
//
// [Hints] gives the moves that can still win a game, and [Longest] the best path where there is no tour.
// A [Setter] makes puzzles with one solution, and [Grade] tells their level. Where there are too many tours
// to count, an [Estimator] says about how many.
//
// # Conventions
//
// Rows come first: a 3x10 board has 3 rows, and Sq(0, 9) is its top right corner. Rows, columns and
// indexes count from 0. The numbers on the squares, in clues and in print, count from 1.
// Chess names such as c3 count from a1 at the bottom left.
//
// # What is listed and counted
//
// A tour is a sequence of squares, so its reverse is another tour, and an open problem includes the
// tours that happen to close: 5x5 has 1,728 tours, 304 of them from a given corner.
//
// There is one exception. A closed problem with no Start, End, Clues, Choices or Magic has no first square
// and no direction, so each cycle comes once: from the first of [Board.Squares], with its second square
// before its last in that order. So 6x6 has 9,862 closed tours, and 19,724 from any one square.
//
// # Repeatability
//
// The order of [Backtracking], and the path of [Warnsdorff] with TiesInOrder and NoRepair, will never
// change. Any other choice of tour or order is the same on every run, whatever the number of cores,
// but may change from one version to the next.
package knightstour

//go:generate go run ./tools/docgen
