package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/knightstour/knightstour"
)

type hintCommand struct {
	problemArgs
	Counts bool `xor:"more" help:"@hint_counts"`
	Why    bool `xor:"more" help:"Give the easiest step of a puzzle instead, with its reason."`
}

// quickCounts is how long a player waits for all the counts.
const quickCounts = 3 * time.Second

func (c *hintCommand) answer(ctx context.Context, con *console, p knightstour.Problem) error {
	if c.Why {
		return c.printSteps(ctx, con, p, 1)
	}
	hints, err := knightstour.Hints(ctx, p)
	if err != nil {
		return c.offerLongest(ctx, p, err, "solve --longest")
	}
	if len(hints) == 0 {
		con.note("every number is given")
	}
	next := nextNumber(p)

	deadline, limited := ctx.Deadline()
	if !limited {
		deadline = time.Now().Add(quickCounts)
	}
	exactUntil := time.Now().Add(time.Until(deadline) / 3)
	for _, s := range hints {
		line := fmt.Sprintf("%s on %s", stepNumber(next, c.Origin), p.Board.Name(s))
		if c.Counts {
			after := p
			after.Clues = map[knightstour.Square]int{s: next}
			maps.Copy(after.Clues, p.Clues)
			tours, err := howMany(ctx, after, exactUntil, deadline)
			if err != nil {
				return err
			}
			line += ": " + tours
		}
		if err := con.println(line); err != nil {
			return err
		}
	}
	return nil
}

// nextNumber returns the lowest number that p does not fix.
func nextNumber(p knightstour.Problem) int {
	given := givenSquares(p)
	for next := 1; ; next++ {
		if _, taken := given[next]; !taken {
			return next
		}
	}
}

// howMany counts the tours of p if that is done by the first deadline, or else estimates them by the second.
func howMany(ctx context.Context, p knightstour.Problem, exactUntil, roughUntil time.Time) (string, error) {
	outOfReach := func(err error) bool {
		return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, knightstour.ErrTooLarge) ||
			errors.Is(err, errors.ErrUnsupported)
	}
	exact, cancel := context.WithDeadline(ctx, exactUntil)
	defer cancel()
	tours, err := knightstour.Count(exact, p)
	if tours.String() == "1" {
		return "1 tour", err
	}
	if !outOfReach(err) {
		return fmt.Sprint(tours, " tours"), err
	}
	rough, cancel := context.WithDeadline(ctx, roughUntil)
	defer cancel()
	estimate, err := knightstour.Estimator{Precision: 0.05}.Estimate(rough, p)
	if outOfReach(err) {
		return "not counted", nil
	}
	return fmt.Sprintf("about %.1e tours", estimate.Count), err
}
