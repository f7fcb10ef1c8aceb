// Package longest finds the longest path or cycle of a board that may have no tour, and proves that none is longer.
//
// A path is a cycle through the two dummy vertices, so every engine looks for a longest cycle. The heuristics raise
// the best length, and the proofs lower an upper bound, until the two meet.
//
//  1. Package component divides the board into biconnected components, and bounds each by counting its colours.
//  2. A maximum 2-matching gives a second bound, and merging its subtours gives a first cycle. That is cover.Long,
//     in internal/solve/cover/partial.go. It lives there because it works on the private state of a Cover.
//  3. Package rotate makes the cycle longer by Pósa rotations.
//  4. Package branch is the complete search: branch and cut, over the linear programs of package simplex.
//
// Steps 1 and 2 take about linear time, and settle most boards. Steps 3 and 4 then run in rounds, with budgets
// that double.
package longest

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/longest/branch"
	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/longest/rotate"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve/cover"
)

// A Policy holds the budgets for a longest path. Steps are those of a work.Meter.
type Policy struct {

	// Merges is the number of rounds of merging for a component's first cycle.
	// With none, only branch and cut finds any cycle.
	Merges int

	// GrowSteps and SearchSteps are the steps of rotations and of branch and cut, for each vertex, in the first round.
	GrowSteps, SearchSteps int
}

// Default is the policy of the library.
var Default = Policy{Merges: 8, GrowSteps: 500, SearchSteps: 2000}

// Supported is the kinds of constraint that every engine of a longest path supports.
const Supported = cover.Supported & rotate.Supported & branch.Supported

// Longest returns the longest answer to whole, or a graph.NoTour if it has none. With any other error, it returns
// the longest so far, if there is one.
//
// The caller sets noTour if it has proved that no answer has every square.
func (p Policy) Longest(ctx context.Context, whole *component.Component, noTour bool) ([]int32, error) {
	s := &search{Policy: p, ctx: ctx, best: 2, maxLength: whole.Graph.Len()}
	if noTour {
		s.maxLength--
	}
	err := whole.Divide(ctx, &s.best, s.add)
	for round := 1; err == nil; round++ {
		s.open = slices.DeleteFunc(s.open, s.isSettled)
		if len(s.open) == 0 {
			break
		}
		slices.SortStableFunc(s.open, func(a, b *subproblem) int { return b.bound - a.bound })
		for i := 0; i < len(s.open) && err == nil; i++ {
			err = s.run(s.open[i], round)
		}
	}
	switch {
	case s.leader != nil:
		return s.leader.Answer(s.cycle), err
	case err != nil:
		return nil, err
	case whole.Cycle:
		return nil, graph.NoTour("no closed path, however short, does all that is asked")
	}
	return nil, graph.NoTour("no path, however short, does all that is asked")
}

// A search looks for the longest cycle among several components.
type search struct {
	Policy
	ctx  context.Context
	open []*subproblem // those that may still have a longer cycle

	cycle     []int32              // the incumbent, which is the longest cycle so far
	leader    *component.Component // the component that it is in
	best      int                  // its length, or 2
	maxLength int                  // an upper bound for all components
}

// A subproblem is a component with its engines.
type subproblem struct {
	*component.Component
	bound int // no cycle of the component is longer

	grower  *rotate.Grower
	gaining bool // the grower gained in its last round

	brancher *branch.Search
}

func (s *search) bound(u *subproblem) int { return u.Fit(min(u.bound, s.maxLength)) }

// isSettled reports whether it is proved that u has no cycle longer than the incumbent.
func (s *search) isSettled(u *subproblem) bool { return s.bound(u) <= s.best }

// add takes on a component, and does the work for it that takes about linear time.
func (s *search) add(c *component.Component) error {
	bound, err := c.UpperBound(s.ctx)
	u := &subproblem{Component: c, bound: bound, gaining: true}
	if err != nil || s.isSettled(u) {
		return err
	}
	u.grower = rotate.NewGrower(s.ctx, c)
	err = s.seed(u, 0)
	if !s.isSettled(u) {
		s.open = append(s.open, u)
	}
	return err
}

// seed gives the grower a cycle from a cover, which differs from round to round.
func (s *search) seed(u *subproblem, round int) error {
	cycle, bound, err := cover.Long(s.ctx, u.Component, uint64(round), s.Merges)
	u.bound = min(u.bound, bound)
	s.adopt(u, cycle)
	return err
}

// adopt gives the grower a cycle, if there is one, and then updates the incumbent.
func (s *search) adopt(u *subproblem, cycle []int32) {
	if cycle != nil {
		u.grower.Adopt(cycle)
	}
	if best := u.grower.Best(); len(best) > s.best {
		s.leader = u.Component
		s.cycle = append(s.cycle[:0], best...)
		s.best = len(best)
	}
}

// run gives a subproblem its time slices of one round, counted from 1. While rotations gain, they get most of the time.
func (s *search) run(u *subproblem, round int) error {
	if s.isSettled(u) {
		return nil
	}
	if !u.grower.HasAnswer() && round > 1 {
		if err := s.seed(u, round); err != nil {
			return err
		}
	}
	size := work.Scale(u.Graph.Len(), 1<<min(round-1, 30))
	steps := work.Scale(size, s.GrowSteps)
	if !u.gaining {
		steps /= 2
	}
	before := len(u.grower.Best())
	err := u.grower.Grow(steps, s.bound(u))
	s.adopt(u, nil)
	u.gaining = len(u.grower.Best()) > before

	steps = work.Scale(size, s.SearchSteps)
	if u.gaining {
		steps /= 4
	}
	if err != nil || s.isSettled(u) || branch.TooFewSteps(steps, u.Component) {
		return err
	}
	return s.branchAndCut(u, steps)
}

// branchAndCut runs the complete search of a subproblem for so many steps.
func (s *search) branchAndCut(u *subproblem, steps int) (err error) {
	if u.brancher == nil {
		if err := work.Afford(int64(len(s.open)) * branch.Bytes(u.Component)); err != nil {
			return err
		}
		u.brancher, err = branch.New(s.ctx, u.Component)
		if err != nil {
			return err
		}
	}
	cycle, bound, err := u.brancher.Longer(s.best, steps)
	u.bound = min(u.bound, bound)
	s.adopt(u, cycle)
	return err
}
