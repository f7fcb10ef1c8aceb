package decide

import (
	"context"

	"github.com/knightstour/knightstour/internal/compile"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/magic"
)

// magicProbes take some 20 ms on the chessboard, and are good to a factor of two.
const magicProbes = 1 << 11

// OnQuotient reports whether a spec goes to FindSymmetric and its like. Any other is compiled whole.
// Sums say little of a quotient, so the magic search, which reasons about both, has those that it can take.
func (p Policy) OnQuotient(s *compile.Spec) bool {
	return s.Symmetry != grid.Identity && (s.Magic == 0 || !p.fitsMagic(s.Grid.Len(), s.Magic.Count(s.Grid)))
}

func (p Policy) fitsMagic(vertices, lines int) bool {
	return vertices <= p.LargestMagic && magic.Fits(vertices, lines)
}

// suitsMagic reports whether the magic search can take a task.
func (p Policy) suitsMagic(t *graph.Task) bool {
	return t.Sums != nil && t.Asks.Within(magic.Takes) && p.fitsMagic(t.Len(), len(t.Sums.Lines))
}

// planMagic returns the plan of a task that suits it, or Find's error for the task without its numbers.
func (p Policy) planMagic(ctx context.Context, t *graph.Task) (*magic.Plan, error) {
	loose, err := p.Find(ctx, t.Unnumbered())
	if err != nil {
		return nil, err
	}
	return magic.NewPlan(ctx, t, loose)
}

// summing returns the magic search as an engine. With nothing but sums it is the better by far, and has most of the time.
func (p Policy) summing(ctx context.Context, t *graph.Task, seed uint64) (engine, error) {
	plan, err := p.planMagic(ctx, t)
	if err != nil {
		return nil, err
	}
	finder := plan.NewFinder(ctx, seed)
	return func(effort int) ([]int32, error) {
		return finder.Find(scaled(max(8, 64>>len(t.Clues))*t.Len(), effort))
	}, nil
}

// magicCost returns the plan and the cost of listing a task by the magic search, or a nil plan if the clue search is cheaper.
func (p Policy) magicCost(ctx context.Context, t *graph.Task, probes int) (*magic.Plan, float64, error) {
	plan, err := p.planMagic(ctx, t)
	if err != nil {
		return nil, 0, err
	}
	cost, err := plan.Estimate(ctx, probes)
	if err != nil || t.Sums.Symmetric || len(t.Clues)+len(t.Choices) <= t.Len()/p.SquaresAClue || cost < p.SiftingSetUp {
		return plan, cost, err
	}
	search, err := p.newSearch(ctx, t)
	if err != nil {
		return plan, cost, nil
	}
	const doubt = 8 // its estimate is the less to be trusted
	if other, err := searchCost(t, search, max(10, probes/100), cost); err != nil || doubt*other < cost {
		return nil, other, err
	}
	return plan, cost, nil
}

// listMagic is List by the magic search.
func listMagic[P any](ctx context.Context, plan *magic.Plan, to graph.Listing[P]) error {
	found := false
	err := plan.List(ctx, to.Workers, func(paths []int32) error {
		found = true
		return to.Yield(to.Pack(graph.Batch{Paths: paths, Images: to.Group}))
	})
	if err == nil && !found {
		return graph.Exhausted
	}
	return err
}

// magicSize is Size by the magic search.
func (p Policy) magicSize(ctx context.Context, t *graph.Task, probes int) (float64, error) {
	plan, err := p.planMagic(ctx, t)
	if err != nil {
		return 0, err
	}
	size, err := plan.Estimate(ctx, probes)
	if err == nil && size == 0 {
		return 0, graph.Exhausted
	}
	return size + 1, err // one node may be many answers, by the Group
}
