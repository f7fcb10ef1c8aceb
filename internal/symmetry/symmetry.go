// Package symmetry finds, lists, counts and draws tours that a rotation or a mirror maps to themselves. It also picks
// out and counts tours that are distinct up to symmetry.
//
// Package quotient turns a symmetric problem into cases, each a plain task on a half or a quarter of the board. This
// package gives those tasks to the usual engines, and deals with the answers that do not lift to a tour:
//
//	Find, List    package solve; if an answer does not lift, flips of the seam, and then a listing    symmetry.go
//	Count         package count on each subcase of the seam, or else a listing                        count.go
//	NewSource     package random, rejecting the answers that do not lift                              random.go
//
// The other files need no quotient. Distinct tours are listed through a [Filter] (distinct.go), and counted by
// Burnside's lemma (burnside.go). [PathImages] lets plain backtracking prune for a symmetry (images.go).
package symmetry

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/random"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/symmetry/quotient"
)

// maxFlips is how many flips of the seam are tried after an answer that does not lift, before the case is listed.
// On a full rectangle the first or second nearly always gives a tour. It is a variable for the tests.
var maxFlips = 64

// flipRounds is how long each flip is tried.
const flipRounds = 3

// OnQuotient reports whether a spec is for Find, List, Count and NewSource. Any other is compiled whole.
// Sums say little about a quotient, so the magic search, which reasons about both, gets the specs that it supports.
func OnQuotient(s *compile.Spec) bool {
	return s.Symmetry != grid.Identity &&
		(s.Magic == 0 || !solve.Default.SupportsMagic(s.Grid.Len(), s.Magic.Count(s.Grid)))
}

// Find returns one tour of a spec that has a Symmetry. Its errors are those of [solve.Solver.Find].
//
// A case that is hard to refute must not hide an easy one, so each gets a time slice, and the slices grow.
// A case is compiled afresh for each slice, since there may be too many to keep.
func Find(ctx context.Context, s *compile.Spec) (quotient.Tour, error) {
	refuted := map[int]bool{}
	for rounds := 0; ; rounds = max(rounds+1, solve.Default.AnnealingRounds) {
		cases := 0
		for c, err := range quotient.Cases(ctx, s) {
			if err != nil {
				return nil, err
			}
			cases++
			if refuted[cases] {
				continue
			}
			lifter := c.Lifter(ctx)
			answer, err := tryCase(ctx, lifter, rounds)
			switch {
			case err == nil:
				tour := lifter.FirstTour(answer)
				return tour, lifter.Err()
			case graph.Refuted(err):
				refuted[cases] = true
			case err != graph.ErrUndecided:
				return nil, err
			}
		}
		switch cases - len(refuted) {
		case 0:
			return nil, exhausted(s)
		case 1:
			rounds = solve.Forever - 1 // no other case waits for the last one
		}
	}
}

// List yields every tour of a spec that has a Symmetry, until yield fails. A tour is valid only during its call.
// The errors are those of [solve.List].
func List(ctx context.Context, s *compile.Spec, workers int, yield func(quotient.Tour) error) error {
	outcome := exhausted(s)
	for c, err := range quotient.Cases(ctx, s) {
		if err != nil {
			return err
		}
		lifter := c.Lifter(ctx)
		guide, err := tryCase(ctx, lifter, solve.Forever)
		if graph.Refuted(err) {
			continue
		}
		if err != nil {
			return err
		}
		outcome = solve.New(ctx, c.Task).Each(guide, workers, func(answer []int32) error {
			for tour := range lifter.Tours(answer) {
				if err := yield(tour); err != nil {
					return err
				}
			}
			return lifter.Err()
		})
		if outcome != nil {
			break
		}
	}
	return outcome
}

func exhausted(s *compile.Spec) error {
	return graph.Refute("a complete search found none with %v", s.Symmetry)
}

// tryCase is [solve.Solver.Try] for an answer that lifts to a tour.
// Once it has any answer it decides the case, however long that takes, unless the task is Numbered.
func tryCase(ctx context.Context, lifter *quotient.Lifter, rounds int) ([]int32, error) {
	t := lifter.Task
	first, err := solve.New(ctx, t).Try(rounds)
	if err != nil || lifter.FirstTour(first) != nil {
		return first, err
	}
	if t.Numbered() && t.Len() <= solve.Default.MaxClueVertices {
		return retryNumbered(ctx, lifter, first, rounds)
	}
	// The answers that a listing gives next are much like the first, and mostly fail as it does. So do those from other
	// seeds. Without the flips, closed 6x200 with a half turn stalls.
	flips := 0
	for flip, err := range lifter.Seam().Flips(ctx, first) {
		if err != nil {
			return nil, err
		}
		if flips == maxFlips {
			break
		}
		flips++
		answer, err := solve.New(ctx, flip.Task).Try(flipRounds)
		if err == nil && lifter.FirstTour(answer) != nil {
			return answer, nil
		}
	}
	return firstToLift(lifter, func(visit visitor) error { return solve.New(ctx, t).Each(first, 1, visit) })
}

// retryNumbered is tryCase for a Numbered task whose first answer does not lift.
//
// The task does not know on which sheet a clue must be, so an answer meets each isolated clue about half the time.
// A listing is complete, but stays near the first answer: alone, it stalls on 14x14 with three clues. So it shares the
// time with searches that start from random tours.
func retryNumbered(ctx context.Context, lifter *quotient.Lifter, first []int32, rounds int) ([]int32, error) {
	t := lifter.Task
	solver := solve.New(ctx, t)
	search, err := solver.ClueSearch()
	if err != nil {
		return nil, err
	}
	listing := func(budget int) ([]int32, error) {
		return firstToLift(lifter, func(visit visitor) error {
			return search.List(first, int64(work.Scale(t.Len(), budget)), visit)
		})
	}

	rng := rand.New(rand.NewPCG(uint64(rounds), 16))
	relaxedSource := sync.OnceValues(func() (random.Source, error) {
		return random.Default.Hasty().UnnumberedSource(ctx, t.Unnumbered(), first, rng)
	})
	restarts := func(budget int) ([]int32, error) {
		for range budget / 4 {
			draw, err := relaxedSource()
			if err != nil {
				return nil, err
			}
			relaxed, err := draw()
			if err != nil {
				return nil, err
			}
			answer, err := solver.TryFrom(relaxed, rng.Uint64(), solve.Default.AnnealingRounds+bits.Len(uint(budget))/2)
			if err != graph.ErrUndecided && (err != nil || lifter.FirstTour(answer) != nil) {
				return answer, err
			}
		}
		return nil, graph.ErrUndecided
	}
	return solve.Interleave(rounds, listing, restarts)
}

// A visitor takes the answers of a listing, and stops it by returning an error.
type visitor = func(answer []int32) error

var errLifted = errors.New("an answer has lifted")

// firstToLift runs a listing until an answer lifts. A listing that gets to its end proves that none does.
func firstToLift(lifter *quotient.Lifter, list func(visitor) error) (found []int32, err error) {
	err = list(func(answer []int32) error {
		if lifter.FirstTour(answer) == nil {
			return lifter.Err()
		}
		found = slices.Clone(answer)
		return errLifted
	})
	if found != nil {
		return found, nil
	}
	return nil, cmp.Or[error](err, graph.Exhausted)
}
