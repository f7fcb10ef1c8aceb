package symmetry

import (
	"context"
	"math"
	"math/big"
	"sync"

	"github.com/knightstour/knightstour/internal/count"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/symmetry/quotient"
)

// Stages returns a function that gives the Progress for each of several counts in a row, which together report as one.
// How many there are is not known, so each has half of what is left.
func Stages(progress func(done, total int64)) func() func(done, total int64) {
	const whole = 1 << 50
	var reached int64
	return func() func(done, total int64) {
		if progress == nil {
			return nil
		}
		from := reached
		return func(done, total int64) {
			reached = max(reached, from+int64(float64(whole-from)/2*float64(done)/float64(max(total, 1))))
			progress(reached, whole)
		}
	}
}

// Count returns the number of tours of a spec that has a Symmetry. Its errors are those of Count.
func (p Policy) Count(ctx context.Context, s *compile.Spec, with count.Options) (*big.Int, error) {
	total := new(big.Int)
	stage := Stages(with.Progress)
	for c, err := range quotient.Cases(ctx, s) {
		if err != nil {
			return nil, err
		}
		with.Progress = stage()
		if tours, err := p.countCase(ctx, c, with); err == nil {
			total.Add(total, tours)
		} else if !graph.Refuted(err) {
			return nil, err
		}
	}
	return total, nil
}

// countCase counts a case by its pieces, which Count can sweep, or else by lifting every answer.
func (p Policy) countCase(ctx context.Context, c *quotient.Case, with count.Options) (*big.Int, error) {
	seam := c.Seam()
	t := c.Task
	if c.Readings() > 0 && seam.Len() <= p.ShortSeam {
		return p.countPieces(ctx, seam, with)
	}
	if _, err := solve.New(ctx, t).Try(0); err != nil && err != graph.ErrUndecided {
		return nil, err
	}
	const probeWork = 1 << 16                                    // probes times vertices
	probes := max(10, min(probeWork/t.Len(), 2*t.Len()*t.Len())) // on a tiny case, more would cost more than the count
	switch cost, err := solve.New(ctx, t).ListingCost(probes, 2*count.Default.MaxListingCost); {
	case err != nil:
		return nil, err
	case c.Readings() > 0 && seam.Len() <= p.LongSeam && cost > math.Ldexp(p.PieceCost, seam.Len()):
		return p.countPieces(ctx, seam, with)
	case cost < count.Default.MaxListingCost:
		return p.countLifts(ctx, c, with)
	}
	return nil, work.Refuse("the symmetric tours of this problem can be counted only by listing, " +
		"and there are too many for that")
}

func (p Policy) countPieces(ctx context.Context, seam *quotient.Seam, with count.Options) (*big.Int, error) {
	total := new(big.Int)
	stage := Stages(with.Progress)
	for piece, err := range seam.Pieces(ctx) {
		if err != nil {
			return nil, err
		}
		with.Progress = stage()
		if answers, err := count.Default.Count(ctx, piece.Task, with); err == nil {
			total.Add(total, answers.Mul(answers, big.NewInt(int64(piece.Readings()))))
		} else if !graph.Refuted(err) {
			return nil, err
		}
	}
	return total, nil
}

// countLifts gives all the tours to the first part.
func (p Policy) countLifts(ctx context.Context, c *quotient.Case, with count.Options) (*big.Int, error) {
	if with.Part > 1 {
		return new(big.Int), nil
	}
	if with.Progress != nil {
		with.Progress(0, 1) // a listing does not know how long it is
	}
	total := new(big.Int)
	lifters := sync.Pool{New: func() any { return c.Lifter(ctx) }}
	err := solve.List(solve.New(ctx, c.Task), nil, graph.Listing[*big.Int]{
		Workers: with.Workers, Group: c.Symmetries(), InStrands: c.Task.Len() > compile.MaxSymmetric,
		Pack: func(batch graph.Batch) *big.Int {
			lifter := lifters.Get().(*quotient.Lifter)
			defer lifters.Put(lifter)
			tours := lifter.Count(batch.Representatives(c.Task))
			return tours.Mul(tours, big.NewInt(int64(len(batch.Images))))
		},
		Yield: func(tours *big.Int) error {
			total.Add(total, tours)
			return ctx.Err() // which may have cut the count of this batch short
		},
	})
	return total, err
}
