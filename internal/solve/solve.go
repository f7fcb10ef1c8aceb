// Package solve finds one answer to a task, or lists them all. It is a dispatcher: it decides which engines get a
// task and for how long, and the engines are in the packages below it.
//
// A task takes one of three routes, by what it asks of the numbers on its squares:
//
//	route     the task has      one answer                          all answers     file
//	byMoves   no numbers        cover, exact, frontier and branch   exact           moves.go
//	byClues   clues or choices  the three engines of clue           clue            numbers.go
//	bySums    magic lines       magic and clue                      magic or clue   numbers.go
//
// No engine is good at everything, so they run as an algorithm portfolio: each gets a time slice in each round, and
// the budget doubles from one round to the next (interleave.go). Cycle covers solve nearly every board that has a
// tour. The exact search refutes local obstacles, and branch and cut refutes those that are spread out.
// The frontier sweep refutes narrow boards in linear time. Budgets count work and not time, so answers repeat.
//
// The thresholds are in policy.go, and the size of each engine's time slice is in the file of its
// route. Three packages below this one are called by the root directly: tile and warnsdorff tour a
// plain rectangle without a graph, and split divides a problem into parts.
package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/longest/branch"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/solve/clue"
	"github.com/knightstour/knightstour/internal/solve/cover"
	"github.com/knightstour/knightstour/internal/solve/exact"
	"github.com/knightstour/knightstour/internal/solve/magic"
)

// Supported is the kinds of constraint that some engine supports.
const Supported = movesSupported | clue.Supported

// movesSupported is the kinds of constraint that every engine supports.
const movesSupported = cover.Supported & exact.Supported & frontier.Supported & branch.Supported

// A Solver answers questions about one task. It is cheap to make. It keeps the plan of a magic task from one call to
// the next, so a caller with several questions should keep the Solver. It is not safe for concurrent use.
type Solver struct {
	policy Policy
	ctx    context.Context
	task   *graph.Task
	plan   *magic.Plan // nil until magicPlan has made it
}

// New returns a Solver for t that follows the Default policy. The context is that of all its calls.
func New(ctx context.Context, t *graph.Task) *Solver {
	return &Solver{policy: Default, ctx: ctx, task: t}
}

// relaxed returns a Solver for the task without its numbers.
func (s *Solver) relaxed() *Solver {
	return &Solver{policy: s.policy, ctx: s.ctx, task: s.task.Unnumbered()}
}

// A route is the engines that a task goes to.
type route int

const (
	unsupported route = iota
	byMoves
	byClues // this also has the sums of a task that is too large for the magic search
	bySums
)

// route is the one place that matches a task to its engines.
func (s *Solver) route() route {
	switch t := s.task; {
	case t.Constraints.Within(movesSupported):
		return byMoves
	case t.Sums != nil && t.Constraints.Within(magic.Supported) && s.policy.SupportsMagic(t.Len(), len(t.Sums.Lines)):
		return bySums
	case t.Constraints.Within(clue.Supported):
		return byClues
	}
	return unsupported
}

// listingRoute is the route for all answers. The clue search lists a magic task that has many clues: with a dozen on
// the chessboard, it is several times as fast as the magic search. Clues that open the tour do not count, since the
// magic search is at its best on those.
func (s *Solver) listingRoute() route {
	t := s.task
	clues := 0
	for i, c := range t.Clues {
		if c.Index > i {
			clues++
		}
	}
	route := s.route()
	if route == bySums && t.Constraints.Within(clue.Supported) && clues*s.policy.MinSquaresPerMagicClue > t.Len() {
		return byClues
	}
	return route
}

func (s *Solver) errUnsupported() error {
	return fmt.Errorf("%w: no engine supports %v", errors.ErrUnsupported, s.task.Constraints&^Supported)
}

// Find returns an answer. Its error is a graph.NoTour, a work.TooLarge, or the error of the context.
func (s *Solver) Find() ([]int32, error) {
	return s.Try(Forever)
}

// Try is like Find, but returns graph.ErrUndecided after the given number of rounds.
// With no rounds, it does only what takes about linear time.
func (s *Solver) Try(rounds int) ([]int32, error) {
	switch s.route() {
	case byMoves:
		return s.tryMoves(rounds)
	case byClues, bySums:
		return s.tryNumbers(rounds)
	}
	return nil, s.errUnsupported()
}

// List yields batches that together stand for every answer once, until Yield fails.
// The error is that of Yield, or one of Find's. It is nil only if an answer was yielded.
//
// The guide is an answer or nil. Every search but the magic one begins with it, and goes on to the answers that are
// most like it. List is not a method only because it has a type parameter.
func List[P any](s *Solver, guide []int32, to graph.Listing[P]) error {
	yield := func(paths []int32) error {
		return to.Yield(to.Pack(graph.Batch{Paths: paths, Images: to.Group}))
	}
	switch s.listingRoute() {
	case byMoves:
		guide, err := s.orFind(guide)
		if err != nil {
			return err
		}
		return exact.List(s.ctx, s.task, guide, to)
	case byClues:
		return s.listClues(guide, yield)
	case bySums:
		plan, err := s.magicPlan(guide)
		if err != nil {
			return err
		}
		return plan.List(s.ctx, to.Workers, yield)
	}
	return s.errUnsupported()
}

// Each is List for a caller that wants the answers one at a time. An answer is valid only during its visit.
func (s *Solver) Each(guide []int32, workers int, visit func(answer []int32) error) error {
	// With symmetries or in strands, the search decides the ends of a path first. That can save most of its work.
	group := s.task.Symmetries()
	return List(s, guide, graph.Listing[graph.Batch]{
		Workers:   workers,
		Group:     group,
		InStrands: len(group) == 1,
		Pack: func(batch graph.Batch) graph.Batch {
			batch.Paths = slices.Clone(batch.Paths)
			return batch
		},
		Yield: func(batch graph.Batch) error {
			for answer := range batch.All(s.task) {
				if err := visit(answer); err != nil {
					return err
				}
			}
			return nil
		},
	})
}

// orFind returns the given answer, or finds one if that is nil.
func (s *Solver) orFind(answer []int32) ([]int32, error) {
	if answer != nil {
		return answer, nil
	}
	return s.Find()
}

// ListingCost estimates the cost of List, in nodes of the exact search, and stops at a ceiling.
// The estimate comes from random probes. It is rough, and tends to be low.
func (s *Solver) ListingCost(probes int, ceiling float64) (float64, error) {
	switch s.listingRoute() {
	case byMoves:
		return exact.Estimate(s.ctx, s.task, probes, ceiling)
	case byClues:
		return s.cluesCost(probes, ceiling)
	case bySums:
		const magicProbes = 1 << 11 // some 20 ms on the chessboard, and good to a factor of two
		cost, err := s.sumsCost(magicProbes)
		return min(cost, ceiling), err
	}
	return 0, s.errUnsupported()
}

// Size estimates how long the task takes to list, in order to compare it with tasks like it. The error is a
// graph.NoTour if a little work shows that there is no answer, and the size is 1 if that work leaves no choice.
func (s *Solver) Size(probes int) (float64, error) {
	switch s.route() {
	case byMoves, byClues: // a probe of the clue search costs too much, and the numbers are much the same in each task
		return s.relaxed().movesSize(probes)
	case bySums:
		size, err := s.sumsCost(probes)
		if err == nil && size == 0 {
			return 0, graph.Exhausted
		}
		return size + 1, err // by symmetry, one node may be many answers
	}
	return 0, s.errUnsupported()
}
