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
	Counts bool `help:"Also count the tours that follow each, for 3 seconds or as long as --timeout gives."`
}

func (*hintCommand) Help() string {
	return `The next number is the lowest not yet given. In a game, its squares are the moves that can still win.

Examples:

  knightstour hint 8 --played a1,b3,c5
  knightstour hint 5 --played a1 --counts
  knightstour hint puzzle.txt`
}

// quickCounts is how long a player waits for all the counts.
const quickCounts = 3 * time.Second

func (c *hintCommand) Run(ctx context.Context, con *console) error {
	p, err := c.problem(con)
	if err != nil {
		return err
	}
	hints, err := knightstour.Hints(ctx, p)
	if err != nil {
		return c.offerLongest(ctx, p, err, "solve --longest")
	}
	if len(hints) == 0 {
		con.note("every number is given")
	}
	next, given := 1, givenSquares(p)
	for _, taken := given[next]; taken; _, taken = given[next] {
		next++
	}
	shown := next
	if c.Origin == knightstour.FromZero {
		shown--
	}

	counting, cancel := ctx, func() {}
	if _, limited := ctx.Deadline(); !limited {
		counting, cancel = context.WithTimeout(ctx, quickCounts)
	}
	defer cancel()
	for _, s := range hints {
		line := fmt.Sprintf("%d on %s", shown, p.Board.Name(s))
		if c.Counts {
			tours, err := toursAfter(counting, p, s, next)
			if err != nil {
				return err
			}
			line += ": " + tours
		}
		if _, err := fmt.Fprintln(con.stdout, line); err != nil {
			return err
		}
	}
	return nil
}

// toursAfter says how many tours of p have the number on s, if that can be counted before the deadline.
func toursAfter(ctx context.Context, p knightstour.Problem, s knightstour.Square, number int) (string, error) {
	clues := map[knightstour.Square]int{s: number}
	maps.Copy(clues, p.Clues)
	p.Clues = clues
	switch tours, err := knightstour.Count(ctx, p); {
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, knightstour.ErrTooLarge):
		return "not counted", nil
	case err != nil:
		return "", err
	case tours.String() == "1":
		return "1 tour", nil
	default:
		return tours.String() + " tours", nil
	}
}
