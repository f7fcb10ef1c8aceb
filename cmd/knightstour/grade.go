package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/knightstour/knightstour"
)

type gradeCommand struct{ problemArgs }

func (*gradeCommand) Help() string {
	return `It prints "no solution", "several solutions", or "one solution" and the level.
Only the last has status 0.

Example:

  knightstour grade puzzle.txt`
}

func (c *gradeCommand) Run(ctx context.Context, con *console) error {
	p, err := c.singleProblem(con)
	if err != nil {
		return err
	}
	level, err := knightstour.Grade(ctx, p)
	verdict := fmt.Sprint("one solution, ", level)
	switch {
	case errors.Is(err, knightstour.ErrNoTour):
		verdict = "no solution"
	case errors.Is(err, knightstour.ErrInvalid): // p itself is valid
		verdict = "several solutions"
		err = denial(strings.TrimPrefix(err.Error(), knightstour.ErrInvalid.Error()+": "))
	case err != nil:
		return err
	}
	_, writeErr := fmt.Fprintln(con.stdout, verdict)
	return cmp.Or(writeErr, err)
}
