package solve

import (
	"cmp"
	"sync"

	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/longest/branch"
	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve/cover"
	"github.com/knightstour/knightstour/internal/solve/exact"
)

// tryMoves is Try for a task that is not Numbered. It sets up the other engines only if a few rounds of merging fail.
func (s *Solver) tryMoves(rounds int) ([]int32, error) {
	n := s.task.Len()
	covers := cover.New(s.ctx, s.task, 0)
	path, err := covers.Solve(min(max(8, n/64), s.policy.FirstMerges))
	if err != graph.ErrUndecided {
		return path, err
	}
	if err := work.Afford(s.task.Bytes() + int64(n)*(FindBytes+InterleaveBytes)); err != nil {
		return nil, err
	}
	t, err := s.pruned(covers)
	if err != nil || rounds == 0 {
		return nil, cmp.Or(err, graph.ErrUndecided)
	}
	plan, err := frontier.NewPlan(s.ctx, t)
	if err != nil {
		return nil, err
	}
	const mergeRounds = 16 // for each unit of the budget
	engines := []Engine{
		scaled(n+100, exact.NewFinder(s.ctx, t).Find), // enough nodes to reach a leaf, and a few more
		scaled(mergeRounds, covers.Solve),
	}
	if plan.Width <= s.policy.MaxSweepWidth {
		engines = append(engines, s.sweeping(plan))
	}
	return Interleave(rounds, append(engines, s.branching(t))...)
}

// pruned returns the task without the edges that no cover uses, or the proof that it has a bottleneck.
func (s *Solver) pruned(covers *cover.Cover) (*graph.Task, error) {
	if err := s.task.CheckCuts(s.ctx); err != nil {
		return nil, err
	}
	t, err := covers.Usable()
	if err == nil {
		err = t.CheckCuts(s.ctx)
	}
	if graph.Refuted(err) {
		err = graph.NoTour("however the moves are shared out so that every square has one in and one out, " +
			"they fall into separate loops")
	}
	return t, err
}

// sweeping returns an engine that looks for a proof with the frontier sweep. It finds no answers, so it rests once
// the sweep has shown that there is one. Long thin graphs need it, such as the flower snarks.
func (s *Solver) sweeping(plan *frontier.Plan) Engine {
	const minBudget = 8 // a smaller budget does not get across the board
	verdict := graph.ErrUndecided
	return func(budget int) ([]int32, error) {
		if budget >= minBudget && verdict == graph.ErrUndecided {
			verdict = plan.Refute(s.ctx, work.Scale(work.Scale(1024, s.task.Len()), budget))
		}
		return nil, cmp.Or(verdict, graph.ErrUndecided)
	}
}

// branching returns an engine that runs the branch and cut of the longest path, set to look for a path through every
// vertex. It refutes boards that have a cover but no tour, such as the giraffe's 8x8, and it settles the boards of
// long leapers that have very few tours, such as the 18x18 of the {1,6} leaper.
func (s *Solver) branching(t *graph.Task) Engine {
	const stepsPerVertex = 4096 // for each unit of budget
	whole := &component.Component{Task: *t, Anchor: graph.None}
	n := t.Graph.Len()
	fits := t.Len() >= 3 && work.Afford(t.Bytes()+branch.Bytes(whole)) == nil
	newSearch := sync.OnceValues(func() (*branch.Search, error) { return branch.New(s.ctx, whole) })
	return func(budget int) ([]int32, error) {
		steps := work.Scale(work.Scale(stepsPerVertex, n), budget)
		if !fits || branch.TooFewSteps(steps, whole) {
			return nil, graph.ErrUndecided
		}
		search, err := newSearch()
		if err != nil {
			return nil, err
		}
		cycle, bound, err := search.Longer(n-1, steps)
		switch {
		case cycle != nil:
			return whole.Answer(cycle), nil
		case err == nil && bound < n:
			return nil, graph.NoTour("a complete search, with a weighted count of the moves to close each branch, " +
				"found none")
		}
		return nil, cmp.Or(err, graph.ErrUndecided)
	}
}

// movesSize is Size for a task that is not Numbered.
func (s *Solver) movesSize(probes int) (float64, error) {
	const firstProbes = 16
	const noCeiling = 1e300
	err := cover.New(s.ctx, s.task, 0).Complete()
	if err != nil && err != graph.ErrUndecided {
		return 0, err
	}
	size, err := exact.Estimate(s.ctx, s.task, min(probes, firstProbes), noCeiling)
	probes = int(min(float64(probes), size/float64(4*s.task.Len()))) // probing must cost less than listing would
	if err == nil && probes > firstProbes {
		size, err = exact.Estimate(s.ctx, s.task, probes, noCeiling)
	}
	if err == nil && size == 0 {
		return 0, graph.Exhausted
	}
	return size, err
}

// Repair returns an answer that keeps most of the moves of a path that is stuck. It is a heuristic with no search
// behind it, so its error may be graph.ErrUndecided as well as one of Find's.
func (s *Solver) Repair(path []int32, seed uint64) ([]int32, error) {
	const minWork = 1 << 18 // rounds times vertices: a small board has few ways to merge, and its rounds are cheap
	n := s.task.Len()
	if err := work.Afford(s.task.Bytes() + int64(n)*FindBytes); err != nil {
		return nil, err
	}
	covers := cover.New(s.ctx, s.task, seed)
	covers.Follow(path)
	return covers.Solve(max(s.policy.FirstMerges, minWork/n))
}
