package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/knightstour/knightstour"
)

// longest is solve with --longest. When it is stopped, it still gives the best path so far.
func (c *solveCommand) longest(ctx context.Context, con *console, p knightstour.Problem) error {
	con.hasPartialResult.Store(true)
	search := knightstour.Longest
	if c.Uncrossed {
		search = knightstour.LongestUncrossed
	}
	path, stopped := search(ctx, p)
	c.printStats(con, c.Solver)
	if path.Len() == 0 {
		return stopped
	}
	if int(c.At) > path.Len() {
		return cmp.Or(stopped, fmt.Errorf("--at is %d, but the longest path has %d squares", c.At, path.Len()))
	}
	if err := c.present(context.WithoutCancel(ctx), con, p, path); err != nil {
		return err
	}
	if stopped != nil {
		con.note("the best so far visits %d of %d squares, and a longer may exist", path.Len(), p.Board.Len())
	} else if path.Len() < p.Board.Len() {
		con.note("this visits %d of %d squares, and none is longer", path.Len(), p.Board.Len())
	}
	return stopped
}

// Before --longest is suggested, it is tried for probeTime, in case there is no path at all.
// On more than maxProbedSquares, even its first pass would keep the user waiting and take memory.
const (
	probeTime        = 100 * time.Millisecond
	maxProbedSquares = 10_000
)

// offerLongest adds to a "no tour" the way to ask for a longest path, unless that would be refused or find none.
func (a *problemArgs) offerLongest(ctx context.Context, p knightstour.Problem, failure error, ask string) error {
	if !errors.Is(failure, knightstour.ErrNoTour) || a.Spell != nil || isHuge(p.Board) {
		return failure
	}
	ctx, cancel := context.WithTimeout(ctx, probeTime)
	defer cancel()
	if p.Board.Len() > maxProbedSquares {
		cancel() // Longest refuses an unsupported problem before it looks at the context
	}
	if _, err := knightstour.Longest(ctx, p); err != nil && !errors.Is(err, ctx.Err()) {
		return failure
	}
	return fmt.Errorf("%w; %s visits as many squares as possible", failure, ask)
}
