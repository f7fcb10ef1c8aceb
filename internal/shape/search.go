package shape

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Supported is the kinds of constraint that the package honours.
const Supported = constraint.Holes | constraint.Piece | constraint.Start | constraint.End | constraint.Closed |
	constraint.Played | constraint.Use | constraint.Avoid

// These say why a search has stopped short of a proof.
var (
	ErrMemory  = errors.New("over the memory limit")
	ErrTooWide = errors.New("the board is too large to sweep")
)

const errNoPath = graph.NoTour("no path without a crossing, however short, does all that is asked")

// A Goal says which path is the best, and what a search for it may use.
type Goal struct {
	Measure   Measure
	Most      bool
	Count     bool // count the best tours too
	Uncrossed bool // the longest path with no crossing, in place of all the above

	Workers   int
	MaxMemory int64

	// Report, if not nil, is given the Result so far whenever its Value or its Bound improves.
	Report func(Result)
}

// A Result is the best path that a search has found.
type Result struct {
	Path         []int32  // nil if it has found none
	Value, Bound int      // of the Measure, unless the goal is Uncrossed
	Count        *big.Int // of the tours with that value, once it is proved to be the best
}

// A search minimises the cost of a cycle of its task.
type search struct {
	Goal
	*drawing
	ctx   context.Context
	meter work.Meter
	task  *component.Component

	interchangeable bool // either end of a path may be its start, so the first that a sweep meets is taken to be
	bothWays        bool // a cycle stands for a tour and its reverse
	offset          int  // the value of a cycle that costs nothing

	required    draft
	multipliers map[graph.Edge]int64 // what U pays beyond half the cost of the edge, and V saves

	best  draft
	lower int // no cycle costs less
	count *big.Int
	rng   *rand.Rand
}

// A draft is some edges of the task, with their cost.
type draft struct {
	edges graph.TwoMatching
	cost  int
}

const (
	firstWidth = 64

	// A beam is drawn to one pattern of lines, however wide it is. So the number of beams grows as fast as their
	// width, from one at this width. That finds the best tour of 16x16, which one wide beam does not.
	restartWidth = 256

	// A sweep that cuts nothing fails early if it fails at all, so it can be so many times as wide as its round.
	proofWidths = 64
)

// Search returns the best path of a spec. It is given a tour to begin with, unless the goal is Uncrossed. A nil
// error is the proof that no path is better. With the error of the context, ErrMemory or ErrTooWide, it returns
// the best so far. The only other error is a graph.NoTour, for an uncrossed path.
func (g Goal) Search(ctx context.Context, spec *compile.Spec, c *component.Partial, tour []int32) (Result, error) {
	s := &search{Goal: g, ctx: ctx, meter: work.NewMeter(ctx), task: c.Component, rng: rand.New(rand.NewPCG(0, 0))}
	err := s.begin(spec, c.Layout, tour)
	for round := 0; err == nil && !s.done(); round++ {
		err = s.round(round)
	}
	if err == nil && s.best.edges == nil {
		err = errNoPath
	}
	return s.result(), err
}

func (s *search) begin(spec *compile.Spec, layout compile.Layout, tour []int32) error {
	n := s.task.Len()
	s.bothWays = len(spec.Clues) == oneIf(spec.Closed) && n > 1
	if s.Uncrossed {
		s.drawing = newDrawing(spec.Grid, layout, Crossings, forbidden)
		s.best.cost = n // that of leaving every square out
	} else {
		s.drawing = newDrawing(spec.Grid, layout, s.Measure, 1-2*oneIf(s.Most))
		s.offset = s.Measure.offset(n, spec.Closed)
		if err := s.beginWith(tour); err != nil {
			return err
		}
	}
	s.interchangeable = len(spec.Clues) == 0 && slices.Equal(s.task.Starts(), s.task.Ends())
	s.required = s.draw(s.task.RequiredEdges)
	switch {
	case !s.Uncrossed || s.meter.Err() != nil:
	case s.required.cost > 0:
		return errNoPath
	case cycleOf(s.required.edges) != nil: // the required moves leave no choice
		s.offer(draft{s.required.edges, s.task.Graph.Len() - s.task.AllNeeded()})
		s.lower = s.best.cost
	default:
		b := s.newBeam(firstWidth)
		return cmp.Or(b.seed(spec, s.reach), b.seed(spec, 2*s.reach))
	}
	return s.meter.Err()
}

// beginWith makes a tour the best so far. If every move changes colour, it keeps each end to the colour that it has
// in that tour. No tour is lost by that, apart from the reverses of those that are kept.
func (s *search) beginWith(tour []int32) error {
	cycle, err := s.task.CycleOf(s.ctx, tour)
	if err != nil {
		return err
	}
	first := s.draw(cycle.Edges)
	if !s.meter.Look() {
		return s.meter.Err()
	}
	s.best = first
	s.lower = -s.offset // a value of 0
	if s.Most {
		s.lower = -s.maxPairs()
	}
	s.report()
	if s.task.Cycle || !s.grid.Chequered() {
		return nil
	}
	n := int32(s.task.Len())
	ends := []int32{tour[0], tour[n-1]}
	task, err := s.task.Restricted(s.ctx, func(u, v int32) bool {
		return max(u, v) < n || s.Point(min(u, v)).Colour() == s.Point(ends[max(u, v)-n]).Colour()
	})
	if err == nil {
		s.task.Task = *task
	}
	return err
}

// draw returns the draft of some edges.
func (s *search) draw(edges iter.Seq2[int32, int32]) draft {
	d := draft{edges: graph.NewTwoMatching(s.task.Graph.Len())}
	for u, v := range edges {
		d.cost += s.add(d.edges, u, v)
		if !s.meter.Spend(s.reach) || s.Uncrossed && d.cost > 0 {
			break
		}
	}
	return d
}

// round runs one round, counting from 0. It has twice the width of the one before, shared among a few beams.
func (s *search) round(round int) error {
	width := int64(firstWidth) << round
	if width > s.MaxMemory/maxSlots && round > 0 {
		if s.multipliers == nil {
			return ErrTooWide
		}
		return ErrMemory
	}
	beams := max(1, int(math.Sqrt(float64(width)/restartWidth)))
	var whole *plan
	for range beams {
		b := s.newBeam(int(width) / beams)
		whole = b.planWhole()
		if whole != nil {
			s.raise(s.required.cost - int(-whole.start.bound>>unitBits))
		}
		err := b.improve(whole)
		if err != nil {
			return err
		}
	}
	if whole == nil {
		return nil
	}
	return s.prove(whole, int(width))
}

// prove tries to show that no tour is better than the best, and failing that, raises the bound as far as it can.
func (s *search) prove(whole *plan, width int) error {
	limit := s.best.cost - oneIf(!s.Count)
	if s.done() {
		return nil
	}
	err := s.sweepAll(whole, limit, width*min(proofWidths, math.MaxInt/width))
	if err == errCut {
		err = nil
		for err == nil && s.lower < limit && !s.done() {
			err = s.sweepAll(whole, s.lower, width)
		}
	}
	if err == errCut {
		return nil
	}
	return err
}

var errCut = errors.New("too many states")

// sweepAll finds the best of the cycles that cost at most a limit, or proves that there is none.
// It returns errCut if that takes more than so many states.
func (s *search) sweepAll(whole *plan, limit, width int) error {
	settings := settings{limit: limit - s.required.cost, width: width, exact: true, digits: oneIf(s.Count)}
	for {
		out, err := whole.sweep(settings)
		cost := s.required.cost + out.cost
		switch {
		case err == ErrMemory:
			return errCut
		case err != nil:
			return err
		case out.found && cost < s.best.cost && !settings.trace: // the way back takes memory, and is seldom needed
			settings.trace = true
			settings.limit = out.cost
		case out.found && out.overflow:
			settings.digits *= 2
		default:
			if out.found {
				s.offer(draft{whole.with(out.edges), cost})
				s.count = out.count.Lsh(out.count, uint(oneIf(s.bothWays)))
			}
			s.raise(limit + 1)
			return nil
		}
	}
}

func (s *search) done() bool { return s.lower >= s.best.cost && (!s.Count || s.count != nil) }

// offer keeps a cycle if it is the best so far.
func (s *search) offer(d draft) {
	if d.cost >= s.best.cost {
		return
	}
	cycle := cycleOf(d.edges)
	switch {
	case !s.Uncrossed && len(cycle) < len(d.edges): // a beam that died had closed a subtour
	case s.task.Needed(cycle) < s.task.AllNeeded():
		s.lower = s.best.cost // the required moves close a subtour, so there is no path
	default:
		s.best = d
		s.report()
	}
}

// raise records that no cycle but the best can cost less than lower.
func (s *search) raise(lower int) {
	lower = min(lower, s.best.cost)
	if lower > s.lower {
		s.lower = lower
		s.report()
	}
}

func (s *search) report() {
	if s.Report != nil {
		s.Report(s.result())
	}
}

func (s *search) result() Result {
	if s.best.edges == nil {
		return Result{}
	}
	return Result{
		Path:  s.task.Answer(cycleOf(s.best.edges)),
		Value: s.offset + s.best.cost*s.weight,
		Bound: max(s.offset+s.lower*s.weight, 0),
		Count: s.count,
	}
}

// cycleOf returns the cycle through the first vertex that has edges, or nil if that is on none.
func cycleOf(edges graph.TwoMatching) []int32 {
	first := slices.IndexFunc(edges, func(p graph.Pair) bool { return max(p[0], p[1]) != graph.None })
	if first < 0 {
		return nil
	}
	cycle := slices.Collect(edges.Walk(int32(first)))
	if edges.Free(cycle[len(cycle)-1])+edges.Free(cycle[0]) > 0 {
		return nil
	}
	return cycle
}
