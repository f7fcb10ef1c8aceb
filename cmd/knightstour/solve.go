package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/notation"
)

type solveCommand struct {
	problemArgs
	Solver string   `placeholder:"NAME" default:"auto" enum:"auto,backtracking,warnsdorff,warnsdorff-textbook,tiling,enumerator" help:"auto (the default), backtracking, warnsdorff, warnsdorff-textbook (which stops at a dead end), tiling or enumerator."`
	Seed   *seed    `placeholder:"N" help:"Break Warnsdorff's ties at random, repeatably."`
	Format *format  `placeholder:"FORMAT" xor:"text" enum:"grid,moves,json" help:"grid (the default), moves (a square a line) or json."`
	At     positive `placeholder:"N" xor:"text" help:"Print only the Nth square, from 1."`
	pictureFlags
}

func (*solveCommand) Help() string {
	return `Examples:

  knightstour 8x8 --start c3 --closed
  knightstour 8 --played a1,b3,c5 --at 4
  knightstour 10 --piece knight+zebra --wrap both -o tour.png
  knightstour 10000 --format moves > tour.txt
  knightstour 8 --solver warnsdorff-textbook --start e3 -o dead-end.gif`
}

func (c *solveCommand) Run(ctx context.Context, con *console) error {
	solve, err := c.solver()
	if err != nil {
		return err
	}
	p, err := c.problem(con)
	if err != nil {
		return err
	}
	if err := c.checkOutput(p.Board); err != nil {
		// No flag would help if there is no tour, and on a rectangle that is known at once.
		if _, proof := (knightstour.Tiling{}).Solve(ctx, p); errors.Is(err, knightstour.ErrTooLarge) && errors.Is(proof, knightstour.ErrNoTour) {
			return proof
		}
		return err
	}

	tour, err := solve(ctx, p)
	if stuck, ok := errors.AsType[*knightstour.StuckError](err); ok && c.Output != nil {
		if err := c.draw(ctx, con, p.Board, stuck.Path); err != nil {
			return err
		}
		return fmt.Errorf("%w; its path is drawn in %s", err, *c.Output)
	}
	if err != nil {
		return err
	}
	if err := c.drawTour(ctx, con, tour); err != nil {
		return err
	}

	switch {
	case c.At > 0:
		_, err = fmt.Fprintln(con.stdout, p.Board.Name(tour.At(int(c.At)-1)))
	case c.Format != nil:
		err = printTour(ctx, con, tour, *c.Format)
	case c.Output == nil:
		err = printTour(ctx, con, tour, formatGrid)
	}
	return err
}

func (c *solveCommand) solver() (func(context.Context, knightstour.Problem) (knightstour.Tour, error), error) {
	warnsdorff := func(w knightstour.Warnsdorff) knightstour.Warnsdorff {
		if c.Seed != nil {
			w.Ties, w.Seed = knightstour.TiesRandom, uint64(*c.Seed)
		}
		return w
	}
	switch {
	case c.Solver == "warnsdorff":
		return warnsdorff(knightstour.Warnsdorff{}).Solve, nil
	case c.Solver == "warnsdorff-textbook":
		return warnsdorff(knightstour.Warnsdorff{Ties: knightstour.TiesInOrder, NoRepair: true}).Solve, nil
	case c.Seed != nil:
		return nil, errors.New("--seed needs --solver warnsdorff or warnsdorff-textbook")
	case c.Solver == "backtracking":
		return knightstour.Backtracking{}.Solve, nil
	case c.Solver == "tiling":
		return knightstour.Tiling{}.Solve, nil
	case c.Solver == "enumerator":
		return knightstour.Enumerator{}.Solve, nil
	}
	return knightstour.Solve, nil
}

// checkOutput refuses, before any search, what could not be printed or drawn after it.
func (c *solveCommand) checkOutput(b knightstour.Board) error {
	huge := b.Rows()*b.Cols() > notation.MaxArea
	switch {
	case int(c.At) > b.Len():
		return fmt.Errorf("--at is %d, but the tour has %d squares", c.At, b.Len())
	case huge && c.Format != nil && *c.Format == formatJSON:
		return tooLarge("a tour in JSON can cover at most %d squares: use --format moves", notation.MaxArea)
	case huge && c.Format == nil && c.At == 0 && c.Output == nil:
		return tooLarge("the grid of %s has over %d cells: use --at N for one square, --format moves to stream them all, or --format grid to print it anyway",
			describeSize(b), notation.MaxArea)
	}
	return c.checkPicture(b)
}

// printTour streams one tour, which may be too long to wait for.
func printTour(ctx context.Context, con *console, tour knightstour.Tour, f format) error {
	var written progress
	if con.stdoutIsFile {
		defer written.showBar(con, "writing")()
	}
	out := newPrinter(con, f, '\n')
	out.checkpoint = func(done, total int) error {
		written.set(int64(done), int64(total))
		return ctx.Err()
	}
	return cmp.Or(out.print(tour), out.Flush())
}
