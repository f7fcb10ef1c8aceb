package solve

import (
	"cmp"

	"github.com/knightstour/knightstour/internal/longest/branch"
	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/longest/rotate"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve/cover"
)

// lateEngines returns the engines of a longest path, set to look for one with every vertex. They cost more to set up
// than the others, so they sit out the turns below MinLateBudget. They settle the boards of long leapers that
// have very few tours, or only just none.
func (s *Solver) lateEngines(t *graph.Task) []Engine {
	const longMerges = 8
	const growSteps, searchSteps = 64, 1024 // for each vertex and each unit of budget
	part := &component.Component{Task: *t, Anchor: graph.None}
	all := t.Graph.Len()
	if t.Len() < 3 || work.Afford(t.Bytes()+int64(all)*rotate.Bytes+branch.Bytes(part)) != nil {
		return nil
	}
	var grower *rotate.Grower
	growing := func(budget int) ([]int32, error) {
		if budget < s.policy.MinLateBudget {
			return nil, graph.ErrUndecided
		}
		if grower == nil {
			found, _, err := cover.Long(s.ctx, part, uint64(budget), longMerges)
			if err != nil || found == nil {
				return nil, cmp.Or(err, graph.ErrUndecided)
			}
			grower = rotate.NewGrower(s.ctx, part)
			grower.Adopt(found)
		}
		if err := grower.Grow(work.Scale(growSteps*all, budget), all); err != nil || len(grower.Best()) < all {
			return nil, cmp.Or(err, graph.ErrUndecided)
		}
		return part.Answer(grower.Best()), nil
	}
	var search *branch.Search
	branching := func(budget int) (_ []int32, err error) {
		steps := work.Scale(work.Scale(searchSteps, all), budget)
		if budget < s.policy.MinLateBudget || branch.TooFewSteps(steps, part) {
			return nil, graph.ErrUndecided
		}
		if search == nil {
			if search, err = branch.New(s.ctx, part); err != nil {
				return nil, err
			}
		}
		switch cycle, ceiling, err := search.Longer(all-1, steps); {
		case cycle != nil:
			return part.Answer(cycle), nil
		case err == nil && ceiling < all:
			return nil, graph.NoTour("a complete search, with a weighted count of the moves to close each branch, found none")
		default:
			return nil, cmp.Or(err, graph.ErrUndecided)
		}
	}
	return []Engine{growing, branching}
}
