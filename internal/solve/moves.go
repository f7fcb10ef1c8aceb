package solve

import (
	"cmp"
	"context"
	"sync"

	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/count/sample"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve/cover"
	"github.com/knightstour/knightstour/internal/solve/exact"
	"github.com/knightstour/knightstour/internal/solve/heldkarp"
)

// tryMoves is Try for a task that is not Numbered. The other engines are set up only if a few rounds of merging fail.
func (p Policy) tryMoves(ctx context.Context, t *graph.Task, turns int) ([]int32, error) {
	covers := cover.New(ctx, t, 0)
	if path, err := covers.Solve(min(max(8, t.Len()/64), p.FirstMerges)); err != graph.ErrUndecided {
		return path, err
	}
	if err := work.Afford(t.Bytes() + int64(t.Len())*(FindBytes+InterleaveBytes)); err != nil {
		return nil, err
	}
	t, err := narrowed(ctx, t, covers)
	if err != nil || turns == 0 {
		return nil, cmp.Or(err, graph.ErrUndecided)
	}
	plan, err := frontier.NewPlan(ctx, t)
	if err != nil {
		return nil, err
	}
	prices := heldkarp.New(ctx, t)
	engines := []engine{
		restarting(t.Len()+100, exact.NewFinder(ctx, t).Find), // enough to reach a leaf, and a little more
		func(effort int) ([]int32, error) { return nil, prices.Refute(work.Scale(8, effort)) },
		func(effort int) ([]int32, error) { return covers.Solve(work.Scale(16, effort)) },
	}
	if plan.Width <= p.WidestRefutation {
		engines = append(engines, sweeping(ctx, plan, t))
	}
	return Interleave(turns, append(engines, p.stubborn(ctx, t)...)...)
}

// narrowed returns t without the edges that no cover uses, or the proof that it has a bottleneck.
func narrowed(ctx context.Context, t *graph.Task, covers *cover.Cover) (*graph.Task, error) {
	if err := t.CheckCuts(ctx); err != nil {
		return nil, err
	}
	t, err := covers.Usable()
	if err == nil {
		err = t.CheckCuts(ctx)
	}
	if graph.Refuted(err) {
		err = graph.NoTour("however the moves are shared out so that every square has one in and one out, they fall into separate loops")
	}
	return t, err
}

// sweeping looks for a proof with a sweep that keeps every state, and for an answer with one that keeps a sample.
// The sample grows with the effort until it is every state, or fills its memory.
func sweeping(ctx context.Context, plan *frontier.Plan, t *graph.Task) engine {
	const mostMemory = 1 << 30 // a quarter of the usual memory of a count
	verdict := graph.ErrUndecided
	turn := uint64(0)
	samplers := sync.OnceValues(func() ([2]*sample.Plan, error) { return sample.NewPlans(ctx, t) })
	return func(effort int) ([]int32, error) {
		if effort < 8 { // too little to get across
			return nil, graph.ErrUndecided
		}
		if verdict == graph.ErrUndecided {
			verdict = plan.Refute(ctx, work.Scale(work.Scale(1024, t.Len()), effort))
		}
		if verdict != nil && verdict != graph.ErrUndecided {
			return nil, verdict
		}
		memory := min(mostMemory, work.DefaultMemory()) - int64(t.Len())*sample.PlanBytes
		if memory <= 0 {
			return nil, graph.ErrUndecided
		}
		sides, err := samplers()
		if err != nil {
			return nil, err
		}
		turn++
		side := sides[turn%2]
		return side.Draw(ctx, int(min(16*int64(effort), 1+memory/side.DrawBytes())), turn)
	}
}

// listMoves is List for a task that is not Numbered.
func listMoves[P any](ctx context.Context, p Policy, t *graph.Task, guide []int32, to graph.Listing[P]) (err error) {
	if guide == nil {
		if guide, err = p.Find(ctx, t); err != nil {
			return err
		}
	}
	return exact.List(ctx, t, guide, to)
}

// movesSize is Size for a task that is not Numbered.
func movesSize(ctx context.Context, t *graph.Task, probes int) (float64, error) {
	const fewProbes, noCeiling = 16, 1e300
	if err := cover.New(ctx, t, 0).Complete(); err != nil && err != graph.ErrUndecided {
		return 0, err
	}
	size, err := exact.Estimate(ctx, t, min(probes, fewProbes), noCeiling)
	if more := int(min(float64(probes), size/float64(4*t.Len()))); err == nil && more > fewProbes { // probing must cost less than listing would
		size, err = exact.Estimate(ctx, t, more, noCeiling)
	}
	if err == nil && size == 0 {
		return 0, graph.Exhausted
	}
	return size, err
}

// Repair returns an answer that keeps most of the moves of a path that is stuck, or a graph.NoTour,
// or graph.ErrUndecided. It is a heuristic, with no search behind it.
func (p Policy) Repair(ctx context.Context, t *graph.Task, path []int32, seed uint64) ([]int32, error) {
	const smallBoardWork = 1 << 18 // rounds times vertices: a small board has few ways to merge, and rounds are cheap
	if err := work.Afford(t.Bytes() + int64(t.Len())*FindBytes); err != nil {
		return nil, err
	}
	covers := cover.New(ctx, t, seed)
	covers.Follow(path)
	return covers.Solve(max(p.FirstMerges, smallBoardWork/t.Len()))
}
