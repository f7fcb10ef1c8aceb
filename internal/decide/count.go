package decide

import (
	"context"
	"errors"
	"math/big"
	"math/bits"

	"github.com/knightstour/knightstour/internal/ask"
	"github.com/knightstour/knightstour/internal/frontier"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/work"
)

// These are Count's own errors, which the caller puts in words.
var (
	ErrMemory  = frontier.ErrMemory
	ErrTooWide = frontier.ErrTooWide
)

// Resources are what a count may use.
type Resources = frontier.Options

// CheckCountable refuses, before it is compiled, a knight's rectangle with a shorter side that Count would refuse.
func (p Policy) CheckCountable(asks ask.Kinds, side int) error {
	if asks.Within(ask.Start|ask.End|ask.Closed) && 2*side >= p.HopelessWidth { // a knight's frontier is two rows
		return ErrTooWide
	}
	return nil
}

// Count returns the number of answers to t, by sweeping or by listing.
// With none, the error may be a graph.NoTour.
func (p Policy) Count(ctx context.Context, t *graph.Task, with Resources) (*big.Int, error) {
	_, first := p.Try(ctx, t, 0)
	if first != nil && first != graph.ErrUndecided {
		return nil, first
	}
	if t.Len() == 1 {
		return big.NewInt(1), nil
	}
	plan, err := frontier.NewPlan(ctx, t)
	if err != nil {
		return nil, err
	}
	hopeless := t.Asks&(ask.Piece|ask.Wraps) == 0 && plan.Width >= p.HopelessWidth
	sweepable := t.Asks.Within(frontier.Takes) && plan.Fits() && !hopeless
	if sweepable && plan.Width <= p.EasyWidth {
		return plan.Count(ctx, with)
	}

	if first != nil {
		if _, err := p.Try(ctx, t.Unnumbered(), bits.Len(uint(p.ProofWork/t.Len()))); err != nil && err != graph.ErrUndecided {
			return nil, err
		}
	}
	const probeWork = 1 << 18 // probes times vertices: some tens of milliseconds
	switch cost, err := p.listingCost(ctx, t, max(10, min(probeWork/t.Len(), 2000)), 2*p.LongestListing); {
	case err != nil:
		return nil, err
	case cost < p.QuickListing, cost < p.LongestListing && !sweepable:
		return p.countByListing(ctx, t, with)
	case sweepable:
		return plan.Count(ctx, with)
	case t.Numbered():
		return nil, work.Refuse("clues in the middle of a tour are counted by listing, and there are too many tours for that")
	}
	return nil, ErrTooWide
}

func (p Policy) countByListing(ctx context.Context, t *graph.Task, with Resources) (*big.Int, error) {
	if with.Progress != nil {
		with.Progress(0, 1) // a listing does not know how long it is
	}
	total, group := new(big.Int), t.Symmetries()
	err := List(ctx, p, t, graph.Listing[int]{
		Workers:   with.Workers,
		Group:     group,
		InStrands: len(group) == 1,
		Pack:      func(batch graph.Batch) int { return batch.Answers(t) },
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
