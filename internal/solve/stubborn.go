package solve

import (
	"cmp"
	"context"

	"github.com/knightstour/knightstour/internal/longest/branch"
	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/longest/rotate"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve/cover"
)

// stubborn returns the engines of a longest path, set to look for one with every vertex. They cost more to set up
// than the others, so they sit out the turns below StubbornEffort. They settle the boards of long leapers that
// have very few tours, or only just none.
func (p Policy) stubborn(ctx context.Context, t *graph.Task) []engine {
	const longMerges = 8
	const growSteps, searchSteps = 64, 1024 // for each vertex and each unit of effort
	part := &component.Component{Task: *t, Anchor: graph.None}
	all := t.Graph.Len()
	if t.Len() < 3 || work.Afford(t.Bytes()+int64(all)*rotate.Bytes+branch.Bytes(part)) != nil {
		return nil
	}
	var grower *rotate.Grower
	growing := func(effort int) ([]int32, error) {
		if effort < p.StubbornEffort {
			return nil, graph.ErrUndecided
		}
		if grower == nil {
			found, _, err := cover.Long(ctx, part, uint64(effort), longMerges)
			if err != nil || found.Needed == nil {
				return nil, cmp.Or(err, graph.ErrUndecided)
			}
			grower = rotate.NewGrower(ctx, part)
			grower.Adopt(found.Needed)
		}
		if err := grower.Grow(work.Scale(growSteps*all, effort), all); err != nil || len(grower.Best()) < all {
			return nil, cmp.Or(err, graph.ErrUndecided)
		}
		return part.Answer(grower.Best()), nil
	}
	var search *branch.Search
	branching := func(effort int) (_ []int32, err error) {
		steps := work.Scale(work.Scale(searchSteps, all), effort)
		if effort < p.StubbornEffort || branch.TooFewSteps(steps, part) {
			return nil, graph.ErrUndecided
		}
		if search == nil {
			if search, err = branch.New(ctx, part); err != nil {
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
	return []engine{growing, branching}
}
