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

// A Policy is the thresholds for the cases of a symmetric problem.
type Policy struct {
	// Retries is how many pieces of a case get RetryTurns each, after an answer that does not lift, before the case
	// is listed. On a whole rectangle the first or second nearly always does.
	Retries, RetryTurns int

	// A case is counted a piece at a time if its seam has up to ShortSeam ways. With up to LongSeam, it is if a
	// listing would cost more than PieceCost for each piece. That is about the cost of a sweep 6 squares wide.
	ShortSeam, LongSeam int
	PieceCost           float64
}

// Default is the policy of the library.
var Default = Policy{Retries: 64, RetryTurns: 3, ShortSeam: 0, LongSeam: 16, PieceCost: 1e5}

// A Yield takes a tour as the square at each index, which is good only during the call.
type Yield func(at func(i int) grid.Point) error

// OnQuotient reports whether a spec goes to Find and its like. Any other is compiled whole.
// Sums say little of a quotient, so the magic search, which reasons about both, has those that it can take.
func (p Policy) OnQuotient(s *compile.Spec) bool {
	return s.Symmetry != grid.Identity && (s.Magic == 0 || !solve.Default.SupportsMagic(s.Grid.Len(), s.Magic.Count(s.Grid)))
}

// Find yields one tour of a spec that has a Symmetry. Its other errors are those of Find.
//
// A case that is hard to refute must not hide an easy one, so they take turns. Each is compiled afresh for its turn,
// since there may be too many to keep.
func (p Policy) Find(ctx context.Context, s *compile.Spec, yield Yield) error {
	refuted := map[int]bool{}
	for turns := 0; ; turns = max(turns+1, solve.Default.AnnealingRounds) {
		cases := 0
		for c, err := range quotient.Cases(ctx, s) {
			cases++
			if err != nil {
				return err
			} else if refuted[cases] {
				continue
			}
			switch answer, err := p.tryCase(ctx, c, turns); {
			case err == nil:
				return yieldFirst(c.Lifter(ctx), answer, yield)
			case graph.Refuted(err):
				refuted[cases] = true
			case err != graph.ErrUndecided:
				return err
			}
		}
		switch cases - len(refuted) {
		case 0:
			return noneWith(s)
		case 1:
			turns = solve.Forever - 1 // the last case has no other to wait for it
		}
	}
}

// yieldFirst yields the first tour of an answer that lifts.
func yieldFirst(lifter *quotient.Lifter, answer []int32, yield Yield) error {
	for at := range lifter.Tours(answer) {
		return yield(at)
	}
	return lifter.Err()
}

func noneWith(s *compile.Spec) error {
	return graph.Refute("a complete search found none with %v", s.Symmetry)
}

// tryCase is Try for an answer that lifts to a tour. Unless the task is Numbered, once it
// has any answer it decides, however long that takes.
func (p Policy) tryCase(ctx context.Context, c *quotient.Case, turns int) ([]int32, error) {
	lifter := c.Lifter(ctx)
	first, err := solve.New(ctx, c.Task).Try(turns)
	if err != nil || lifter.Lifts(first) {
		return first, err
	}
	if c.Task.Numbered() && c.Task.Len() <= solve.Default.MaxClueVertices {
		return p.retryNumbers(ctx, lifter, first, turns)
	}
	// The answers that a listing gives next are much like this one, and mostly fail as it does.
	retries := p.Retries
	for piece, err := range c.Seam().Beside(ctx, first) {
		if err != nil {
			return nil, err
		}
		if answer, err := solve.New(ctx, piece.Task).Try(p.RetryTurns); err == nil && lifter.Lifts(answer) {
			return answer, nil
		}
		retries--
		if retries <= 0 {
			break
		}
	}
	return firstToLift(lifter, func(visit func([]int32) error) error { return listCase(ctx, p, c, first, 1, visit) })
}

var errLifted = errors.New("an answer has lifted")

// firstToLift runs a listing until an answer lifts. One that gets to its end is the proof that none does.
func firstToLift(lifter *quotient.Lifter, list func(visit func(answer []int32) error) error) (found []int32, err error) {
	err = list(func(answer []int32) error {
		if !lifter.Lifts(answer) {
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

// retryNumbers is tryCase for a Numbered task whose first answer does not lift. The task does not
// know on which sheet a clue must be, and each that is far from the others is met about half the
// time. So fresh answers take turns with a listing, which is complete.
func (p Policy) retryNumbers(ctx context.Context, lifter *quotient.Lifter, first []int32, turns int) ([]int32, error) {
	t := lifter.Task
	rng := rand.New(rand.NewPCG(uint64(turns), 16))
	search, err := solve.New(ctx, t).ClueSearch()
	if err != nil {
		return nil, err
	}
	listing := func(effort int) ([]int32, error) {
		return firstToLift(lifter, func(visit func([]int32) error) error {
			return search.List(first, int64(work.Scale(t.Len(), effort)), visit)
		})
	}
	loose := sync.OnceValues(func() (random.Source, error) {
		return random.Default.Hasty().DrawMoves(ctx, t.Unnumbered(), first, rng)
	})
	fresh := func(effort int) ([]int32, error) {
		for range effort / 4 {
			draw, err := loose()
			var answer []int32
			if err == nil {
				answer, err = draw()
			}
			if err == nil {
				answer, err = solve.New(ctx, t).TryFrom(answer, rng.Uint64(), solve.Default.AnnealingRounds+bits.Len(uint(effort))/2)
			}
			if err == nil && lifter.Lifts(answer) || err != nil && err != graph.ErrUndecided {
				return answer, err
			}
		}
		return nil, graph.ErrUndecided
	}
	return solve.Interleave(turns, listing, fresh)
}

// listCase visits every answer to a case, whether it lifts or not, beginning near the guide.
func listCase(ctx context.Context, p Policy, c *quotient.Case, guide []int32, workers int, visit func(answer []int32) error) error {
	return solve.List(solve.New(ctx, c.Task), guide, graph.Listing[graph.Batch]{
		Workers:   workers,
		Group:     c.Symmetries(),
		InStrands: c.Task.Len() > compile.MaxSymmetric,
		Pack: func(batch graph.Batch) graph.Batch {
			batch.Paths = slices.Clone(batch.Paths)
			return batch
		},
		Yield: func(batch graph.Batch) error {
			for answer := range batch.All(c.Task) {
				if err := visit(answer); err != nil {
					return err
				}
			}
			return nil
		},
	})
}

// List yields every tour of a spec that has a Symmetry, until yield fails. Its errors are those of List.
func (p Policy) List(ctx context.Context, s *compile.Spec, workers int, yield Yield) error {
	outcome := noneWith(s)
	for c, err := range quotient.Cases(ctx, s) {
		if err != nil {
			return err
		}
		guide, err := p.tryCase(ctx, c, solve.Forever)
		if graph.Refuted(err) {
			continue
		} else if err != nil {
			return err
		}
		lifter := c.Lifter(ctx)
		outcome = listCase(ctx, p, c, guide, workers, func(answer []int32) error {
			for at := range lifter.Tours(answer) {
				if err := yield(at); err != nil {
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
