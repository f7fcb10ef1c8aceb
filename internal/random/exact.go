package random

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/solve/clue"
)

// sweepSource draws from the diagram of a frontier sweep, or returns graph.ErrUndecided if that is too large.
//
// It first tries to draw cycle covers and to reject those with several cycles. Their diagram is far smaller, which is
// what lets a board 6 wide be drawn exactly. On a long board too few covers are one cycle, so it draws answers.
func (p Policy) sweepSource(ctx context.Context, t *graph.Task, plan *frontier.Plan, rng *rand.Rand) (Source, error) {
	if !plan.Fits() {
		return nil, graph.ErrUndecided
	}
	const bytesPerState = 100 // with its arcs and weights
	limits := p.Diagram
	limits.States = int(min(int64(limits.States), work.DefaultMemory()/2/bytesPerState))
	if t.Len() <= p.MaxCoverVertices {
		covers, err := plan.NewDrawer(ctx, true, limits, rng)
		if err == nil {
			// A cover is drawn about eight times as fast as the chain draws an answer.
			source, err := rejectionSource(8*p.PilotWork/t.Len(), covers.Draw)
			if err != graph.ErrUndecided {
				return source, err
			}
		} else if err != frontier.ErrTooManyCycles { // answers would take even more states
			return nil, err
		}
	}
	answers, err := plan.NewDrawer(ctx, false, limits, rng)
	return answers.Draw, err
}

// listingSource lists every answer, or returns graph.ErrUndecided if there are too many.
func (p Policy) listingSource(ctx context.Context, t *graph.Task, guide []int32, rng *rand.Rand) (Source, error) {
	const probeWork = 1 << 14 // probes times vertices
	n := t.Len()
	if n > solve.Default.MaxClueVertices {
		return nil, graph.ErrUndecided
	}
	solver := solve.New(ctx, t)
	cost, err := solver.ListingCost(max(10, probeWork/n), 2*p.MaxListingCost)
	if err != nil {
		return nil, err
	}
	if cost > p.MaxListingCost {
		return nil, graph.ErrUndecided
	}

	var answers [][]int32
	keep := func(answer []int32) error {
		answers = append(answers, slices.Clone(answer))
		if len(answers)*n > p.MaxListed {
			return graph.ErrUndecided
		}
		return nil
	}
	if t.Numbered() && t.Sums == nil { // the estimate can be far too low, so the search has a budget too
		err = clue.NewSearch(ctx, t).List(guide, int64(2*p.MaxListingCost/clue.NodeCost(t)), keep)
	} else {
		err = solver.Each(guide, 1, keep)
	}
	return func() ([]int32, error) { return slices.Clone(answers[rng.IntN(len(answers))]), nil }, err
}
