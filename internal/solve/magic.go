package solve

import (
	"context"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve/clue"
	"github.com/knightstour/knightstour/internal/solve/magic"
)

func (p Policy) FitsMagic(vertices, lines int) bool {
	return vertices <= p.LargestMagic && magic.Fits(vertices, lines)
}

// PlanSums returns the plan of the magic search, or nil if t does not go bySums. The plan is made from an answer
// to t.Unnumbered(); if loose is nil, it finds one, or returns Find's error.
func (p Policy) PlanSums(ctx context.Context, t *graph.Task, loose []int32) (_ *magic.Plan, err error) {
	if p.route(t) != bySums {
		return nil, nil
	}
	if loose == nil {
		if loose, err = p.Find(ctx, t.Unnumbered()); err != nil {
			return nil, err
		}
	}
	return magic.NewPlan(ctx, t, loose)
}

// summing returns the magic search as an engine. With nothing but sums it is the better
// by far, and has most of the time.
func summing(ctx context.Context, t *graph.Task, plan *magic.Plan, seed uint64) engine {
	finder := plan.NewFinder(ctx, seed)
	return func(effort int) ([]int32, error) {
		return finder.Find(work.Scale(max(8, 64>>len(t.Clues))*t.Len(), effort))
	}
}

// listSums is List by the magic search, unless the clue search is cheaper.
func listSums[P any](ctx context.Context, p Policy, t *graph.Task, guide []int32, to graph.Listing[P]) error {
	plan, err := p.PlanSums(ctx, t, nil)
	if err != nil {
		return err
	}
	if p.cluesMayWin(t) {
		if _, cluesWin, err := p.weighSums(ctx, t, plan); err != nil {
			return err
		} else if cluesWin {
			return listClues(ctx, p, t, guide, to)
		}
	}
	found := false
	err = plan.List(ctx, to.Workers, func(paths []int32) error {
		found = true
		return to.Yield(to.Pack(graph.Batch{Paths: paths, Images: to.Group}))
	})
	if err == nil && !found {
		return graph.Exhausted
	}
	return err
}

// cluesMayWin reports whether the clue search can take a task that goes bySums, and has enough clues to work from.
func (p Policy) cluesMayWin(t *graph.Task) bool {
	return t.Constraints.Within(clue.Supported) && !fewClues(t, p.SquaresAClue)
}

// weighSums returns the cost of listing t by the cheaper of the two searches, and whether that is the clue search.
func (p Policy) weighSums(ctx context.Context, t *graph.Task, plan *magic.Plan) (cost float64, cluesWin bool, err error) {
	const (
		probes = 1 << 11 // some 20 ms on the chessboard, and good to a factor of two
		doubt  = 8       // the clue search's estimate is the less to be trusted
	)
	cost, err = plan.Estimate(ctx, probes)
	if err != nil || !p.cluesMayWin(t) || cost < p.SiftingSetUp {
		return cost, false, err
	}
	search, tooLarge := p.NewSearch(ctx, t)
	if tooLarge != nil {
		return cost, false, nil
	}
	if other, err := searchCost(t, search, probes/100, cost); err != nil || doubt*other < cost {
		return other, true, err
	}
	return cost, false, nil
}

// sumsCost is ListingCost for listSums.
func (p Policy) sumsCost(ctx context.Context, t *graph.Task, ceiling float64) (float64, error) {
	plan, err := p.PlanSums(ctx, t, nil)
	if err != nil {
		return 0, err
	}
	cost, _, err := p.weighSums(ctx, t, plan)
	return min(cost, ceiling), err
}

// sumsSize is Size by the magic search.
func (p Policy) sumsSize(ctx context.Context, t *graph.Task, probes int) (float64, error) {
	plan, err := p.PlanSums(ctx, t, nil)
	if err != nil {
		return 0, err
	}
	size, err := plan.Estimate(ctx, probes)
	if err == nil && size == 0 {
		return 0, graph.Exhausted
	}
	return size + 1, err // one node may be many answers, by the Group
}
