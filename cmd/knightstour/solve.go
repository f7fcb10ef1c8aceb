package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/bits"

	"github.com/knightstour/knightstour"
)

type solveCommand struct {
	problemArgs
	Solver    solverName       `placeholder:"NAME" default:"auto" enum:"@solve_solver_names" help:"@solve_solver"`
	Seed      seedFlag         `placeholder:"N|random" help:"@solve_seed"`
	Format    knightstour.Form `placeholder:"FORMAT" xor:"text" help:"@solve_format"`
	At        positive         `placeholder:"N" xor:"text" help:"Print only the Nth square, from 1."`
	Longest   bool             `help:"@longest"`
	Uncrossed bool             `help:"With --longest, the path may not cross itself."`
	Trim      bool             `help:"@trim"`
	searchFlags
	bestFlags `group:"The best tour:"`

	pictureFlags  `group:"The picture:"`
	AnimateSearch bool `group:"The picture:" help:"Make an SVG or GIF play the search, retreats included."`
}

func (c *solveCommand) answer(ctx context.Context, con *console, p knightstour.Problem) error {
	c.labels = c.words
	c.origin = c.Origin
	if c.spelling != nil { // the tour is not known yet, but any order shows whether the labels fit
		c.labels = wordGrid{}
		for s := range p.Board.Squares() {
			c.labels[s] = c.spelling[len(c.labels)]
		}
	}
	if err := c.checkOutput(p.Board); err != nil {
		// No flag would help if there is no tour, and on a rectangle that is known at once.
		_, proof := knightstour.Tiling{}.Solve(ctx, p)
		if errors.Is(err, knightstour.ErrTooLarge) && !c.Longest && errors.Is(proof, knightstour.ErrNoTour) {
			return proof
		}
		return err
	}
	if err := c.start(p.Board); err != nil {
		return err
	}

	if c.Longest {
		return c.longest(ctx, con, p)
	}
	if c.asksBest() {
		return c.best(ctx, con, p)
	}

	tour, err := c.solve(ctx, con, p)
	if err != nil {
		c.labels = c.words
		err = c.drawFailure(ctx, con, p.Board, err)
		if c.picksSearch() {
			return err
		}
		return c.offerLongest(ctx, p, err, "--longest")
	}
	return c.present(ctx, con, p, tour)
}

// present draws and prints a tour or a longest path of p, as the flags ask.
func (c *solveCommand) present(ctx context.Context, con *console, p knightstour.Problem, tour knightstour.Tour) error {
	if c.Output != nil {
		if err := c.drawPath(ctx, con, p, tour); err != nil {
			return err
		}
	}

	v := view{
		notation: knightstour.Notation{Form: cmp.Or(c.Format, knightstour.FormGrid), Origin: c.Origin},
		spelling: c.spelling,
		whole:    p.Board,
	}
	trimmed := knightstour.Problem{Board: tour.Board()}
	switch {
	case c.Trim && c.Format == knightstour.FormJSON:
		return json.NewEncoder(con.stdout).Encode(trimmed)
	case c.Trim:
		return knightstour.Notation{}.WriteProblem(con.stdout, trimmed)
	case c.At > 0:
		return con.println(p.Board.Name(tour.At(int(c.At) - 1)))
	case c.Format != knightstour.FormAny:
	case c.Output != nil:
		return nil
	case c.Words:
		v.reading = c.words.reader()
	}
	return printTour(ctx, con, tour, v)
}

// drawPath is the part of present for a picture.
func (c *solveCommand) drawPath(ctx context.Context, con *console, p knightstour.Problem, tour knightstour.Tour) error {
	board, path := p.Board, tour.Squares()
	if p.Closed { // only a tour is drawn with its closing move, so any missed squares are cut out
		board = tour.Board()
		c.labels.keepTo(board)
	}
	if c.spelling != nil {
		c.labels = layAlong(tour, c.spelling)
		if !c.numbered() && !c.Animate && !c.AnimateSearch && !c.isLine() && formatOf(c.Output) != "gif" {
			path = nil // it is the answer to the puzzle that the letters make
		}
	}
	return c.draw(ctx, con, board, path)
}

func (c *solveCommand) picksSearch() bool { return c.Solver != "auto" || c.Seed.given }

// checkFlags refuses the flags that the solver has no use for.
func (c *solveCommand) checkFlags() error {
	const stepwise = "--solver backtracking or warnsdorff, or the textbook form of either"
	notGrid := c.Format > knightstour.FormGrid
	return cmp.Or(
		refuseIf(c.Longest && (c.picksSearch() || c.Spell != nil),
			"--longest has a search of its own, which takes no --solver, --seed or --spell"),
		refuseIf(c.Uncrossed && !c.Longest, "--uncrossed needs --longest"),
		refuseIf(c.Trim && (!c.Longest || c.At > 0 || notGrid && c.Format != knightstour.FormJSON),
			"--trim needs --longest, and prints a board only as a grid or in JSON"),
		refuseIf(c.asksBest() && (c.picksSearch() || c.Longest),
			"--fewest and --most have a search of their own, with no --solver, --seed or --longest"),
		refuseIf(!c.asksBest() && c.bestFlags != bestFlags{}, "--workers and --max-memory need --fewest or --most"),
		refuseIf(c.Spell != nil && !c.Words && c.Output == nil && (c.At > 0 || notGrid), spellNeedsGrid),
		refuseIf(c.Seed.given && c.Solver != "auto" && !c.Solver.isWarnsdorff(),
			"--seed needs the default solver, or warnsdorff or warnsdorff-textbook"),
		refuseIf(c.Order.given() && !c.Solver.stepwise(), "--order needs "+stepwise),
		refuseIf(c.NoProofs && !c.Solver.stepwise(), "--no-proofs needs "+stepwise),
		refuseIf(c.AnimateSearch && c.isLine(), "--style line is the path alone, with no --animate-search"),
		refuseIf(c.AnimateSearch && !c.Solver.stepwise(), "--animate-search needs "+stepwise),
		refuseIf(c.AnimateSearch && (c.Output == nil || formatOf(c.Output) == "png"),
			"--animate-search needs -o with a .svg or .gif file"),
	)
}

// solve runs the search, and keeps its events for the picture if that is to play them.
func (c *solveCommand) solve(ctx context.Context, con *console, p knightstour.Problem) (knightstour.Tour, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var refusal error
	if c.AnimateSearch {
		c.trace = func(e knightstour.Event) {
			c.count(e)
			if refusal != nil {
				return
			}

			// A check at each doubling costs little, and stops a search soon after it is too long to play.
			c.search = append(c.search, e)
			if bits.OnesCount(uint(len(c.search))) == 1 {
				refusal = c.picture().Check(p.Board, formatOf(c.Output))
			}
			if refusal != nil {
				stop()
			}
		}
	}

	seed := c.Seed.value(con)
	find := knightstour.Solve
	switch {
	case c.Solver.backtracks():
		find = c.backtracking(c.Solver).Solve
	case c.Solver.isWarnsdorff():
		w := knightstour.Warnsdorff{Order: c.Order.moves, NoProofs: c.NoProofs, Trace: c.trace}
		if c.Solver.isTextbook() {
			w.Ties = knightstour.TiesInOrder
			w.NoRepair = true
		}
		if c.Seed.given {
			w.Ties = knightstour.TiesRandom
			w.Seed = seed
		}
		find = w.Solve
	case c.Solver == "tiling":
		find = knightstour.Tiling{}.Solve
	case c.Solver == "enumerator":
		find = knightstour.Enumerator{}.Solve
	case c.Seed.given:
		find = knightstour.Random{Seed: seed}.Solve
	}
	tour, err := find(ctx, p)
	c.printStats(con, c.Solver)
	return tour, cmp.Or(refusal, err)
}

// drawFailure draws a dead end, or a recorded search that found no tour, and returns the failure.
func (c *solveCommand) drawFailure(ctx context.Context, con *console, b knightstour.Board, failure error) error {
	var path []knightstour.Square
	what := "the search"
	if stuck, ok := errors.AsType[*knightstour.StuckError](failure); ok && c.Output != nil {
		path = stuck.Path
		what = "its path"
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
	switch {
	case int(c.At) > b.Len():
		return fmt.Errorf("--at is %d, but the tour has %d squares", c.At, b.Len())
	case isHuge(b) && c.Format == knightstour.FormJSON:
		return tooLarge("a tour in JSON can cover at most %d squares: use --format moves", knightstour.MaxGridArea)
	case isHuge(b) && c.Format == knightstour.FormAny && c.At == 0 && c.Output == nil:
		return tooLarge("the grid of %v has over %d cells: use --at N for one square, "+
			"--format moves to stream them all, or --format grid to print it anyway", b, knightstour.MaxGridArea)
	}
	return c.checkPicture(b)
}

// isHuge reports whether b is too large for the library to hold as a grid.
func isHuge(b knightstour.Board) bool { return b.Rows()*b.Cols() > knightstour.MaxGridArea }
