package symmetry

import (
	"context"
	"iter"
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

// A case is counted by subcases if its seam has at most maxSeam moves, and a listing would cost more than subcaseCost
// for each subcase. That is about the cost of a sweep 6 squares wide. This is for long boards with a half turn, such as
// 6x14, whose tours are too many to list.
const (
	maxSeam     = 16
	subcaseCost = 1e5
)

// Count returns the number of tours of a spec that has a Symmetry. Its errors are those of [count.Policy.Count].
func Count(ctx context.Context, s *compile.Spec, options count.Options) (*big.Int, error) {
	return sum(ctx, quotient.Cases(ctx, s), options, countCase)
}

// A counter returns the number of tours of one case.
type counter func(context.Context, *quotient.Case, count.Options) (*big.Int, error)

// sum adds up the tours of some cases.
func sum(
	ctx context.Context, cases iter.Seq2[*quotient.Case, error], options count.Options, countOne counter,
) (*big.Int, error) {
	total := new(big.Int)
	nextStage := Stages(options.Progress)
	for c, err := range cases {
		if err != nil {
			return nil, err
		}
		options.Progress = nextStage()
		tours, err := countOne(ctx, c, options)
		if err == nil {
			total.Add(total, tours)
		} else if !graph.Refuted(err) {
			return nil, err
		}
	}
	return total, nil
}

// Stages returns a function that gives the Progress for each of several counts in a row, so that they report as one.
// The number of counts is not known, so each gets half of what is left.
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

// countCase counts a case by its subcases, which can be swept, or else by lifting every answer.
func countCase(ctx context.Context, c *quotient.Case, options count.Options) (*big.Int, error) {
	seam := c.Seam()
	divisible := c.Numberings() > 0 && seam.Len() <= maxSeam
	if !divisible || seam.Len() > 0 { // with no seam, the only subcase is the case itself
		cost, err := listingCost(ctx, c.Task)
		switch {
		case err != nil:
			return nil, err
		case divisible && cost > math.Ldexp(subcaseCost, seam.Len()):
			// The subcases are cheaper.
		case cost < count.Default.MaxListingCost:
			return countByListing(ctx, c, options)
		default:
			return nil, work.Refuse("the symmetric tours of this problem can be counted only by listing, " +
				"and there are too many for that")
		}
	}
	return sum(ctx, seam.Subcases(ctx), options, countSubcase)
}

// listingCost estimates the cost of listing t, unless it finds a quick proof that t has no answer.
func listingCost(ctx context.Context, t *graph.Task) (float64, error) {
	solver := solve.New(ctx, t)
	if _, err := solver.Try(0); err != nil && err != graph.ErrUndecided {
		return 0, err
	}
	const probeWork = 1 << 16 // probes times vertices
	n := t.Len()
	probes := max(10, min(probeWork/n, 2*n*n)) // on a tiny task, more would cost more than the count
	return solver.ListingCost(probes, 2*count.Default.MaxListingCost)
}

// countSubcase counts a case whose answers all lift alike.
func countSubcase(ctx context.Context, c *quotient.Case, options count.Options) (*big.Int, error) {
	answers, err := count.Default.Count(ctx, c.Task, options)
	if err != nil {
		return nil, err
	}
	return answers.Mul(answers, big.NewInt(c.Numberings())), nil
}

// countByListing lifts every answer. A count in parts gives all these tours to the first part.
func countByListing(ctx context.Context, c *quotient.Case, options count.Options) (*big.Int, error) {
	total := new(big.Int)
	if options.Part > 1 {
		return total, nil
	}
	if options.Progress != nil {
		options.Progress(0, 1) // a listing does not know how long it is
	}
	lifters := sync.Pool{New: func() any { return c.Lifter(ctx) }}
	return total, solve.List(solve.New(ctx, c.Task), nil, graph.Listing[*big.Int]{
		Workers:   options.Workers,
		Group:     c.Symmetries(),
		InStrands: c.Len() > compile.MaxSymmetric,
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
}
