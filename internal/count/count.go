// Package count says how many answers a task has, exactly or as an estimate.
//
// [Policy.Count] is exact. It sweeps the board by frontier dynamic programming (package frontier) if it can.
// It lists the answers instead (listing.go) if the task has numbers, which a sweep cannot keep track of, or if the
// board is wide and the answers are few.
//
// [EstimatePolicy.Estimate] is for boards that are too large to count. It takes the mean of independent runs of
// sequential Monte Carlo (package sample). The file estimate.go chooses the size and number of the runs, and tally.go
// has their statistics.
package count

import (
	"context"
	"math/big"

	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve"
)

// These errors of Count are for the caller to put in words, since it knows the remedies.
var (
	ErrMemory  = frontier.ErrMemory
	ErrTooWide = frontier.ErrTooWide
)

// TooLong is the error of Count for a sweep that is forecast to take too long.
type TooLong = frontier.TooLong

// Options say what a count may use, and which part of it is wanted.
type Options = frontier.Options

// A Policy holds the thresholds that choose between sweeping and listing.
// A width is that of a frontier.Plan, and a cost is a solve.Solver's ListingCost.
type Policy struct {
	// A task up to EasyWidth is swept at once. A wider one is listed if that costs less than QuickListing.
	EasyWidth    int
	QuickListing float64

	// ProofWork is the budget times the vertices that a wider task spends on looking for a proof that it has no answer.
	ProofWork int

	// From CostlyWidth on, a knight's sweep takes days in all, so any listing that is within reach is better.
	// From HopelessWidth on, it takes years.
	CostlyWidth, HopelessWidth int

	// MaxSweepSeconds limits the forecast time of a sweep, or of a part of one, on one core.
	MaxSweepSeconds float64

	// MaxListingCost limits a listing to about a week.
	MaxListingCost float64
}

// Default is the policy of the library.
var Default = Policy{
	EasyWidth:       18,
	QuickListing:    1e9,
	ProofWork:       1 << 17,
	CostlyWidth:     20,
	HopelessWidth:   22,
	MaxSweepSeconds: 24 * 60 * 60,
	MaxListingCost:  7e12,
}

// CheckBoard refuses, before it is compiled, a knight's rectangle whose shorter side is too long for Count.
func (p Policy) CheckBoard(constraints constraint.Set, side int) error {
	width := 2 * side // a knight's move spans two rows
	if constraints.Within(constraint.Start|constraint.End|constraint.Closed) && width >= p.HopelessWidth {
		return ErrTooWide
	}
	return nil
}

// Count returns the number of answers to t, or of a part of them. If there are none, the error may be a graph.NoTour.
//
// A sweep and a listing divide the answers into different parts. So the choice between them depends on no
// option but the number of parts.
func (p Policy) Count(ctx context.Context, t *graph.Task, with Options) (*big.Int, error) {
	with.Part = max(with.Part, 1)
	with.Parts = max(with.Parts, 1)
	with.MaxSeconds = p.MaxSweepSeconds
	answer, err := solve.New(ctx, t).Try(0)
	if err != nil && err != graph.ErrUndecided {
		return nil, err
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
	knight := t.Constraints&(constraint.Piece|constraint.Wraps|constraint.Box|constraint.Links) == 0
	hopeless := knight && plan.Width >= p.HopelessWidth
	costly := knight && plan.Width >= p.CostlyWidth
	sweepable := t.Constraints.Within(frontier.Supported) && plan.Fits() && !hopeless
	if sweepable && plan.Width <= p.EasyWidth {
		return plan.Count(ctx, with)
	}

	if answer == nil {
		_, err := solve.New(ctx, t.Unnumbered()).Try(solve.RoundsWithin(p.ProofWork, t))
		if err != nil && err != graph.ErrUndecided {
			return nil, err
		}
	}
	maxCost := p.MaxListingCost
	if !sweepable {
		maxCost *= float64(with.Parts)
	}
	const probeWork = 1 << 18 // probes times vertices: some tens of milliseconds
	probes := max(10, min(probeWork/t.Len(), 2000))
	cost, err := solve.New(ctx, t).ListingCost(probes, 2*maxCost)
	switch {
	case err != nil:
		return nil, err
	case cost < p.QuickListing, cost < maxCost && (costly || !sweepable):
		return countByListing(ctx, t, with)
	case sweepable:
		return plan.Count(ctx, with)
	case t.Numbered():
		return nil, work.Refuse("a problem with %v is counted by listing, and there are too many tours for that: "+
			"it would take over a week", t.Constraints&(constraint.Clues|constraint.Choices|constraint.Magic))
	}
	return nil, ErrTooWide
}
