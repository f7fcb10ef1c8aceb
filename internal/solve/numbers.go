package solve

import (
	"cmp"
	"math"
	"sync"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve/clue"
	"github.com/knightstour/knightstour/internal/solve/magic"
)

// tryNumbers is Try for a Numbered task. The engines for moves go first, on the task without its numbers.
// A proof of theirs holds for the task too, and an answer of theirs is a relaxed answer to work from.
func (s *Solver) tryNumbers(rounds int) ([]int32, error) {
	relaxed, err := s.relaxed().tryMoves(min(rounds, s.policy.RelaxedRounds))
	if err != nil && err != graph.ErrUndecided || rounds == 0 {
		return nil, cmp.Or(err, graph.ErrUndecided)
	}
	return s.TryFrom(relaxed, 0, rounds)
}

// TryFrom is Try for a Numbered task, given an answer to its relaxation, Unnumbered. That answer may be nil, and
// TryFrom may overwrite it. Other seeds and other relaxed answers lead to other answers.
func (s *Solver) TryFrom(relaxed []int32, seed uint64, rounds int) ([]int32, error) {
	t := s.task
	var engines []Engine
	if s.route() == bySums {
		plan, err := s.magicPlan(relaxed)
		if err != nil {
			return nil, err
		}
		// If there are no clues, the magic search is the better by far, and gets most of the time.
		engines = append(engines, scaled(max(8, 64>>len(t.Clues))*t.Len(), plan.NewFinder(s.ctx, seed).Find))
		if !t.Constraints.Within(clue.Supported) {
			return Interleave(rounds, engines...)
		}
	}
	search, tooLarge := s.ClueSearch()
	if tooLarge != nil {
		path, err := Interleave(min(rounds, s.policy.AnnealingRounds), s.annealing(relaxed, 1)...)
		if err == graph.ErrUndecided {
			return nil, tooLarge
		}
		return path, err
	}
	search.Vary(seed)
	engines = append(engines, s.annealing(relaxed, s.policy.MinSquaresPerClue)...)
	engines = append(engines, scaled(8*t.Len(), search.Find), s.believing(search, seed))
	return Interleave(rounds, engines...)
}

// annealing returns the annealer as an engine. It returns no engine if the annealer does not support the task, or if
// the task has too many clues.
func (s *Solver) annealing(relaxed []int32, minSquaresPerClue int) []Engine {
	t := s.task
	if relaxed == nil || t.Sums != nil || len(t.Clues)+len(t.Choices) > t.Len()/minSquaresPerClue {
		return nil
	}
	return []Engine{scaled(8*t.Len(), clue.NewAnnealer(s.ctx, t, relaxed).Find)}
}

// believing returns an engine that searches by belief propagation. Its work grows with the board, from half of the
// clue search's on 8x8 to eight times it.
func (s *Solver) believing(search *clue.Search, seed uint64) Engine {
	t := s.task
	bytes := search.BelieverBytes()
	fits := t.Sums == nil && bytes <= s.policy.MaxBeliefBytes && work.Afford(bytes) == nil
	believer := sync.OnceValue(func() *clue.Believer { return clue.NewBeliever(s.ctx, t, int(seed>>48)) })
	return func(budget int) ([]int32, error) {
		if !fits || budget < s.policy.MinBeliefBudget {
			return nil, graph.ErrUndecided
		}
		return believer().Find(work.Scale(min(max(2, t.Len()/16), 64)*t.Len(), budget))
	}
}

// ClueSearch returns a new clue search of the task, or a work.TooLarge.
func (s *Solver) ClueSearch() (*clue.Search, error) {
	t := s.task
	if t.Len() > s.policy.MaxClueVertices {
		subject := "clues in the middle of a tour"
		if t.Sums != nil {
			subject = "magic tours"
		} else if len(t.Choices) > 0 {
			subject = "choices of numbers"
		}
		return nil, work.Refuse("%s can be searched on at most %d squares", subject, s.policy.MaxClueVertices)
	}
	if err := work.Afford(clue.Bytes(t)); err != nil {
		return nil, err
	}
	return clue.NewSearch(s.ctx, t), nil
}

// RefuteNear searches briefly for the proof that a Numbered task has no answer, where any answer is likely to be much
// like the given path. It returns a graph.NoTour, or graph.ErrUndecided if there is an answer or it cannot tell.
func (s *Solver) RefuteNear(path []int32) error {
	const maxWork = 1 << 18 // nodes times vertices
	if !s.task.Constraints.Within(clue.Supported) {
		return s.errUnsupported()
	}
	search, err := s.ClueSearch()
	if err != nil {
		return err
	}
	return search.RefuteNear(path, max(1, maxWork/s.task.Len()))
}

// listClues is List by the clue search.
func (s *Solver) listClues(guide []int32, yield func(path []int32) error) error {
	search, err := s.ClueSearch()
	if err != nil {
		return err
	}
	guide, err = s.orFind(guide)
	if err != nil {
		return err
	}
	return search.List(guide, math.MaxInt64, yield)
}

// cluesCost is ListingCost by the clue search. Its probes are expensive, so it makes only a tenth of them.
func (s *Solver) cluesCost(probes int, ceiling float64) (float64, error) {
	search, err := s.ClueSearch()
	if err != nil {
		return 0, err
	}
	nodeCost := clue.NodeCost(s.task)
	nodes, err := search.Estimate(max(1, probes/10), ceiling/nodeCost)
	return nodes * nodeCost, err
}

// magicPlan returns the plan of the magic search, which is made once, from a relaxed answer.
// If that is nil, magicPlan finds one, or returns the error of Find.
func (s *Solver) magicPlan(relaxed []int32) (*magic.Plan, error) {
	if s.plan != nil {
		return s.plan, nil
	}
	relaxed, err := s.relaxed().orFind(relaxed)
	if err == nil {
		s.plan, err = magic.NewPlan(s.ctx, s.task, relaxed)
	}
	return s.plan, err
}

// sumsCost estimates the nodes of a listing by the magic search.
func (s *Solver) sumsCost(probes int) (float64, error) {
	plan, err := s.magicPlan(nil)
	if err != nil {
		return 0, err
	}
	return plan.Estimate(s.ctx, probes)
}
