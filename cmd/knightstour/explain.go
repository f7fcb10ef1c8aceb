package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/knightstour/knightstour"
)

type explainCommand struct{ problemArgs }

func (c *explainCommand) answer(ctx context.Context, con *console, p knightstour.Problem) error {
	return c.printSteps(ctx, con, p, p.Board.Len())
}

// printSteps prints the steps that solve p, up to a limit.
func (a *problemArgs) printSteps(ctx context.Context, con *console, p knightstour.Problem, limit int) error {
	if a.Origin == knightstour.FromZero {
		return errors.New("the reasons count from 1, so they do not go with --origin 0")
	}
	printed := 0
	for step, err := range knightstour.Explain(ctx, p) {
		if err != nil {
			return asDenial(err)
		}
		_, err := fmt.Fprintf(con.stdout, "%d on %s (difficulty %d): %s\n",
			step.Number, p.Board.Name(step.Square), step.Difficulty, step.Reason)
		printed++
		if err != nil || printed == limit {
			return err
		}
	}
	if printed == 0 {
		con.note("every number is given")
	}
	return nil
}

// difficultyOf returns the difficulty of the hardest step of a puzzle, or 0 if every number is given.
func difficultyOf(ctx context.Context, p knightstour.Problem) (difficulty int, err error) {
	for step, err := range knightstour.Explain(ctx, p) {
		if err != nil {
			return 0, err
		}
		difficulty = max(difficulty, step.Difficulty)
	}
	return difficulty, nil
}

// asDenial turns ErrInvalid into a denial. For a valid puzzle, that error means that it has several solutions.
func asDenial(err error) error {
	if !errors.Is(err, knightstour.ErrInvalid) {
		return err
	}
	return denial(strings.TrimPrefix(err.Error(), knightstour.ErrInvalid.Error()+": "))
}
