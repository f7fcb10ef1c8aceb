// Package solve holds all policy: which engine gets a task, for how long, and when to refuse it.
//
// A task goes one of three routes, by what it asks of the numbers on its squares:
//
//	route     asks for          one answer, by turns of                    every answer, by     file
//	byMoves   no numbers        cover, exact, price, frontier and sample;  exact                moves.go
//	                            later, rotate and branch                                        stubborn.go
//	byClues   clues or choices  clue's search, annealer and shortlists     clue, or exact and   clues.go
//	                                                                       a sieve
//	bySums    magic lines       magic, and clue's search                   magic, or clue       magic.go
//
// No one engine is good at everything, so they take turns, with budgets that double. Cycle covers solve nearly
// every board that has a tour; the exact search refutes local obstacles, and prices those that are spread out; the
// frontier sweep settles narrow boards in linear time. Budgets count work and not time, so answers repeat.
//
// Each other job has a file of its own: count, estimate, draw, longest and starts.
// A spec with a symmetry is first cut into cases, each of which is a task: see OnQuotient.
package solve

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/longest/branch"
	"github.com/knightstour/knightstour/internal/longest/rotate"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/solve/clue"
	"github.com/knightstour/knightstour/internal/solve/cover"
	"github.com/knightstour/knightstour/internal/solve/exact"
	"github.com/knightstour/knightstour/internal/solve/heldkarp"
	"github.com/knightstour/knightstour/internal/solve/magic"
)

// Supported is the kinds of constraint that some engine honours.
const Supported = movesSupported | clue.Supported

// movesSupported is the kinds that every engine honours.
const movesSupported = cover.Supported & exact.Supported & heldkarp.Supported & frontier.Supported & rotate.Supported & branch.Supported

// A route is the engines that a task goes to.
type route int

const (
	refused route = iota
	byMoves
	byClues // also has the sums of a task that is too large for the magic search
	bySums
)

// route is the one place that matches a task to its engines.
func (p Policy) route(t *graph.Task) route {
	switch {
	case t.Constraints.Within(movesSupported):
		return byMoves
	case t.Sums != nil && t.Constraints.Within(magic.Supported) && p.FitsMagic(t.Len(), len(t.Sums.Lines)):
		return bySums
	case t.Constraints.Within(clue.Supported):
		return byClues
	}
	return refused
}

func refusal(t *graph.Task) error {
	return fmt.Errorf("%w: no engine takes %v", errors.ErrUnsupported, t.Constraints&^Supported)
}

// Forever is more turns than can be taken.
const Forever = math.MaxInt

// Find returns an answer to t, a graph.NoTour, a work.TooLarge, or the error of the context.
func (p Policy) Find(ctx context.Context, t *graph.Task) ([]int32, error) {
	return p.Try(ctx, t, Forever)
}

// Try is Find, but returns graph.ErrUndecided after the given number of turns.
// With none, it does only what takes about linear time.
func (p Policy) Try(ctx context.Context, t *graph.Task, turns int) ([]int32, error) {
	switch p.route(t) {
	case byMoves:
		return p.tryMoves(ctx, t, turns)
	case byClues, bySums:
		return p.tryNumbers(ctx, t, turns)
	}
	return nil, refusal(t)
}

// List yields batches that together stand for every answer to t once, until Yield fails.
// The error is that one, or one of Find's. It is nil only if an answer was yielded.
//
// The guide is an answer or nil. All but the magic search begin with it, and go on to the answers most like it.
func List[P any](ctx context.Context, p Policy, t *graph.Task, guide []int32, to graph.Listing[P]) error {
	switch p.route(t) {
	case byMoves:
		return listMoves(ctx, p, t, guide, to)
	case byClues:
		return listClues(ctx, p, t, guide, to)
	case bySums:
		return listSums(ctx, p, t, guide, to)
	}
	return refusal(t)
}

// ListingCost estimates the cost of List, and stops at a ceiling. It is rough, and tends to be low.
func (p Policy) ListingCost(ctx context.Context, t *graph.Task, probes int, ceiling float64) (float64, error) {
	switch p.route(t) {
	case byMoves:
		return exact.Estimate(ctx, t, probes, ceiling)
	case byClues:
		return p.cluesCost(ctx, t, probes, ceiling)
	case bySums:
		return p.sumsCost(ctx, t, ceiling)
	}
	return 0, refusal(t)
}

// Size estimates how long t takes to list, to compare it with tasks like it. It is a graph.NoTour
// if a little work shows that t has no answer, and 1 if that work leaves no choice.
func (p Policy) Size(ctx context.Context, t *graph.Task, probes int) (float64, error) {
	switch p.route(t) {
	case byMoves, byClues: // a probe of the clue search costs too much, and the numbers are much the same in each task
		return movesSize(ctx, t.Unnumbered(), probes)
	case bySums:
		return p.sumsSize(ctx, t, probes)
	}
	return 0, refusal(t)
}
