package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/bits"

	"github.com/knightstour/knightstour"
)

type solveCommand struct {
	problemArgs
	Solver solverName       `placeholder:"NAME" default:"auto" enum:"auto,backtracking,backtracking-textbook,warnsdorff,warnsdorff-textbook,tiling,enumerator" help:"auto (the default), backtracking, backtracking-textbook (which prunes nothing), warnsdorff, warnsdorff-textbook (which stops at a dead end), tiling or enumerator."`
	Seed   *seed            `placeholder:"N" help:"Break Warnsdorff's ties at random, repeatably."`
	Format knightstour.Form `placeholder:"FORMAT" xor:"text" help:"grid (the default); moves, pairs or indexes, a square a line; or json."`
	At     positive         `placeholder:"N" xor:"text" help:"Print only the Nth square, from 1."`
	searchFlags
	pictureFlags
	AnimateSearch bool `group:"The picture:" help:"Make an SVG or GIF play the search, retreats included."`
}

func (*solveCommand) Help() string {
	return `Examples:

  knightstour 8x8 --start c3 --closed
  knightstour 8 --played a1,b3,c5 --at 4
  knightstour 10 --piece knight+zebra --wrap both -o tour.png
  knightstour 10000 --format moves > tour.txt
  knightstour 8 --solver warnsdorff-textbook --start e3 -o dead-end.gif
  knightstour 8 --solver backtracking --stats --animate-search -o search.gif`
}

func (c *solveCommand) Run(ctx context.Context, con *console) error {
	if err := c.checkSolver(); err != nil {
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

	tour, err := c.solve(ctx, con, p)
	if err != nil {
		return c.drawFailure(ctx, con, p.Board, err)
	}
	if err := c.drawTour(ctx, con, tour); err != nil {
		return err
	}

	switch {
	case c.At > 0:
		_, err = fmt.Fprintln(con.stdout, p.Board.Name(tour.At(int(c.At)-1)))
	case c.Format != knightstour.FormAny || c.Output == nil:
		err = printTour(ctx, con, tour, knightstour.Notation{Form: cmp.Or(c.Format, knightstour.FormGrid), Origin: c.Origin})
	}
	return err
}

// checkSolver refuses the flags that the solver has no use for.
func (c *solveCommand) checkSolver() error {
	const stepwise = "--solver backtracking or warnsdorff, or the textbook form of either"
	switch {
	case c.Seed != nil && !c.Solver.isWarnsdorff():
		return errors.New("--seed needs --solver warnsdorff or warnsdorff-textbook")
	case c.Order.given() && !c.Solver.stepwise():
		return errors.New("--order needs " + stepwise)
	case c.AnimateSearch && !c.Solver.stepwise():
		return errors.New("--animate-search needs " + stepwise)
	case c.AnimateSearch && (c.Output == nil || c.pictureFormat() == "png"):
		return errors.New("--animate-search needs -o with a .svg or .gif file")
	}
	return nil
}

// solve runs the search, and keeps its events for the picture if that is to play them.
func (c *solveCommand) solve(ctx context.Context, con *console, p knightstour.Problem) (knightstour.Tour, error) {
	moves, err := c.Order.on(p.Board)
	if err != nil {
		return knightstour.Tour{}, err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var record func(knightstour.Event)
	var refusal error
	if c.AnimateSearch {
		record = func(e knightstour.Event) {
			if refusal != nil {
				return
			}
			// Asking at each doubling costs little, and stops a search soon after it is too long to play.
			if c.search = append(c.search, e); bits.OnesCount(uint(len(c.search))) == 1 {
				if refusal = c.picture().Check(p.Board, c.pictureFormat()); refusal != nil {
					stop()
				}
			}
		}
	}
	stats := c.startStats(c.Solver)
	tour, err := c.solver(moves, stats.counting(record))(ctx, p)
	stats.print(con)
	return tour, cmp.Or(refusal, err)
}

func (c *solveCommand) solver(moves []knightstour.Move, trace func(knightstour.Event)) func(context.Context, knightstour.Problem) (knightstour.Tour, error) {
	switch {
	case c.Solver.backtracks():
		return knightstour.Backtracking{Order: moves, NoPrune: c.Solver.isTextbook(), Trace: trace}.Solve
	case c.Solver.isWarnsdorff():
		w := knightstour.Warnsdorff{Order: moves, Trace: trace}
		if c.Solver.isTextbook() {
			w.Ties, w.NoRepair = knightstour.TiesInOrder, true
		}
		if c.Seed != nil {
			w.Ties, w.Seed = knightstour.TiesRandom, uint64(*c.Seed)
		}
		return w.Solve
	case c.Solver == "tiling":
		return knightstour.Tiling{}.Solve
	case c.Solver == "enumerator":
		return knightstour.Enumerator{}.Solve
	}
	return knightstour.Solve
}

// drawFailure draws a dead end, or a recorded search that found no tour, and returns the failure.
func (c *solveCommand) drawFailure(ctx context.Context, con *console, b knightstour.Board, failure error) error {
	var path []knightstour.Square
	what := "the search"
	if stuck, ok := errors.AsType[*knightstour.StuckError](failure); ok && c.Output != nil {
		path, what = stuck.Path, "its path"
	} else if len(c.search) == 0 || !errors.Is(failure, knightstour.ErrNoTour) {
		return failure
	}
	if err := c.draw(ctx, con, b, path); err != nil {
		return err
	}
	return fmt.Errorf("%w; %s is drawn in %s", failure, what, *c.Output)
}

// checkOutput refuses, before any search, what could not be printed or drawn after it.
func (c *solveCommand) checkOutput(b knightstour.Board) error {
	huge := b.Rows()*b.Cols() > knightstour.MaxGridArea
	switch {
	case int(c.At) > b.Len():
		return fmt.Errorf("--at is %d, but the tour has %d squares", c.At, b.Len())
	case huge && c.Format == knightstour.FormJSON:
		return tooLarge("a tour in JSON can cover at most %d squares: use --format moves", knightstour.MaxGridArea)
	case huge && c.Format == knightstour.FormAny && c.At == 0 && c.Output == nil:
		return tooLarge("the grid of %v has over %d cells: use --at N for one square, --format moves to stream them all, or --format grid to print it anyway",
			b, knightstour.MaxGridArea)
	}
	return c.checkPicture(b)
}
