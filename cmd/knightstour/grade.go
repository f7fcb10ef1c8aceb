package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/knightstour/knightstour"
)

type gradeCommand struct {
	problemArgs
	Difficulty bool `help:"Also print the difficulty of its hardest step, from 1 to 6."`
}

func (c *gradeCommand) answer(ctx context.Context, con *console, p knightstour.Problem) error {
	level, err := knightstour.Grade(ctx, p)
	verdict := fmt.Sprint("one solution, ", level)
	if err == nil && c.Difficulty {
		var difficulty int
		difficulty, err = difficultyOf(ctx, p)
		verdict += fmt.Sprint(", difficulty ", difficulty)
	}
	switch {
	case errors.Is(err, knightstour.ErrNoTour):
		verdict = "no solution"
	case errors.Is(err, knightstour.ErrInvalid): // p itself is valid
		verdict = "several solutions"
		err = asDenial(err)
	case err != nil:
		return err
	}
	return cmp.Or(con.println(verdict), err)
}
