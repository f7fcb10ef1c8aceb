package count

import (
	"context"
	"errors"
	"math/big"

	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve"
)

// These are Count's own errors, which the caller puts in words.
var (
	ErrMemory  = frontier.ErrMemory
	ErrTooWide = frontier.ErrTooWide
)

// TooLong is Count's error for a sweep that is forecast to take too long.
type TooLong = frontier.TooLong

// Options are what a count may use, and which part of it is wanted.
type Options = frontier.Options

// A Policy is the part of a Policy that chooses between sweeping and listing.
type Policy struct {
	// ProofWork is the effort times the vertices that a count spends on looking for a
	// proof, before anything but an easy sweep.
	ProofWork int

	// A frontier up to EasyWidth is swept without asking. On a wider one, a listing that
	// costs under QuickListing is better.
	EasyWidth    int
	QuickListing float64

	// From CostlyWidth on, a knight's sweep takes days in all, so any listing that is
	// within reach is better. At HopelessWidth it takes years.
	CostlyWidth, HopelessWidth int

	// MaxSweepSeconds is the most seconds of one core that a count, or a part of one, may be forecast to take.
	MaxSweepSeconds float64

	// MaxListingCost is the most cost for which answers are listed in order to be counted.
	MaxListingCost float64
}

// Default is the policy of the library.
var Default = Policy{
	ProofWork:       1 << 17,
	EasyWidth:       18,
	QuickListing:    1e9,
	CostlyWidth:     20,
	HopelessWidth:   22,
	MaxListingCost:  7e12,
	MaxSweepSeconds: 24 * 60 * 60,
}

// CheckBoard refuses, before it is compiled, a knight's rectangle with a shorter side that Count would refuse.
func (p Policy) CheckBoard(constraints constraint.Set, side int) error {
	if constraints.Within(constraint.Start|constraint.End|constraint.Closed) && 2*side >= p.HopelessWidth { // a knight's frontier is two rows
		return ErrTooWide
	}
	return nil
}

// Count returns the number of answers to t, or of a part of them, by sweeping or by listing.
// With none, the error may be a graph.NoTour.
//
// The two cut the answers into different parts. So the choice between them depends on no
// resource but the number of parts.
func (p Policy) Count(ctx context.Context, t *graph.Task, with Options) (*big.Int, error) {
	with.Part = max(with.Part, 1)
	with.Parts = max(with.Parts, 1)
	with.MaxSeconds = p.MaxSweepSeconds
	_, first := solve.New(ctx, t).Try(0)
	if first != nil && first != graph.ErrUndecided {
		return nil, first
	}
	if t.Len() == 1 {
		if with.Part > 1 {
			return new(big.Int), nil
		}
		return big.NewInt(1), nil
	}
	plan, err := frontier.NewPlan(ctx, t)
	if err != nil {
		return nil, err
	}
	knight := t.Constraints&(constraint.Piece|constraint.Wraps) == 0
	sweepable := t.Constraints.Within(frontier.Supported) && plan.Fits() && !(knight && plan.Width >= p.HopelessWidth)
	if sweepable && plan.Width <= p.EasyWidth {
		return plan.Count(ctx, with)
	}

	if first != nil {
		if _, err := solve.New(ctx, t.Unnumbered()).Try(solve.RoundsWithin(p.ProofWork, t)); err != nil && err != graph.ErrUndecided {
			return nil, err
		}
	}
	const probeWork = 1 << 18 // probes times vertices: some tens of milliseconds
	longest := p.MaxListingCost
	costly := knight && plan.Width >= p.CostlyWidth
	if !sweepable {
		longest *= float64(with.Parts)
	}
	switch cost, err := solve.New(ctx, t).ListingCost(max(10, min(probeWork/t.Len(), 2000)), 2*longest); {
	case err != nil:
		return nil, err
	case cost < p.QuickListing, cost < longest && (costly || !sweepable):
		return p.countByListing(ctx, t, with)
	case sweepable:
		return plan.Count(ctx, with)
	case t.Numbered():
		return nil, work.Refuse("a problem with %v is counted by listing, and there are too many tours for that: "+
			"it would take over a week", t.Constraints&(constraint.Clues|constraint.Choices|constraint.Magic))
	}
	return nil, ErrTooWide
}

func (p Policy) countByListing(ctx context.Context, t *graph.Task, with Options) (*big.Int, error) {
	report := func(done, total int64) {
		if with.Progress != nil {
			with.Progress(done, total)
		}
	}
	if with.Parts == 1 {
		report(0, 1) // a listing does not know how long it is
		return p.countListed(ctx, t, t.Symmetries(), with.Workers)
	}
	total := new(big.Int)
	pieces := newPieces(t, with.Parts)
	for round := range pieces.rounds() {
		report(int64(round), int64(pieces.rounds()))
		piece, err := pieces.deal(ctx, round, with.Part-1)
		if err != nil {
			return nil, err
		} else if piece == nil {
			continue
		}
		if n, err := p.countListed(ctx, piece, []graph.Symmetry{{}}, with.Workers); err == nil {
			total.Add(total, n)
		} else if !graph.Refuted(err) {
			return nil, err
		}
	}
	return total, nil
}

func (p Policy) countListed(ctx context.Context, t *graph.Task, group []graph.Symmetry, workers int) (*big.Int, error) {
	total := new(big.Int)
	err := solve.List(solve.New(ctx, t), nil, graph.Listing[int]{
		Workers:   workers,
		Group:     group,
		InStrands: len(group) == 1,
		Pack:      func(batch graph.Batch) int { return batch.Count(t) },
		Yield: func(answers int) error {
			total.Add(total, big.NewInt(int64(answers)))
			return nil
		},
	})
	if err == nil && total.Sign() == 0 { // List has found an answer, so 0 would be a fault and no proof
		err = errors.New("internal error: a listing lost its first tour")
	}
	return total, err
}
