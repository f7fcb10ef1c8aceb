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

func (*solveCommand) Help() string {
	return `Examples:

  knightstour 8x8 --start c3 --closed
  knightstour 8 --played a1,b3,c5 --at 4
  knightstour 10 --piece knight+zebra --wrap both -o tour.png
  knightstour 8 --closed --seed random
  knightstour 10 --closed --symmetry quarter-turn -o turn.svg
  knightstour 8 --magic rows+cols --sums -o magic.png
  knightstour 4 --longest
  knightstour heart.txt --longest --trim > board.txt
  knightstour 12 --closed --fewest turns --timeout 10s -o straight.svg
  knightstour 5 --spell "The knight goes round and home"
  knightstour 10000 --format moves > tour.txt
  knightstour 8 --solver warnsdorff-textbook --start e3 -o dead-end.gif
  knightstour 8 --solver backtracking --stats --animate-search -o search.gif
  knightstour 5 --start b5 --solver backtracking-textbook --no-proofs --stats`
}

func (c *solveCommand) Run(ctx context.Context, con *console) error {
	if err := c.checkSolver(); err != nil {
		return err
	}
	c.laysText = true
	p, err := c.singleProblem(con)
	if err != nil {
		return err
	}
	c.labels = c.words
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
	c.origin = c.Origin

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
	return c.present(ctx, con, tour)
}

// present draws and prints a tour, as the flags ask.
func (c *solveCommand) present(ctx context.Context, con *console, tour knightstour.Tour) (err error) {
	if c.spelling != nil {
		c.labels = layAlong(tour, c.spelling)
	}
	if c.spelling != nil && c.Output != nil && !c.showsPath() {
		err = c.draw(ctx, con, tour.Board(), nil)
	} else {
		err = c.drawTour(ctx, con, tour)
	}
	if err != nil {
		return err
	}
	return c.print(ctx, con, tour.Board(), tour)
}

// showsPath reports whether the flags ask for more than the letters of --spell, whose path is the answer to a puzzle.
func (c *solveCommand) showsPath() bool {
	return c.numbered() || c.Animate || c.AnimateSearch || c.isLine() || c.pictureFormat() == "gif"
}

// print prints what the flags ask for of a tour or a longest path on b.
func (c *solveCommand) print(ctx context.Context, con *console, b knightstour.Board, tour knightstour.Tour) error {
	v := view{
		notation: knightstour.Notation{Form: cmp.Or(c.Format, knightstour.FormGrid), Origin: c.Origin},
		spelling: c.spelling,
		whole:    b,
	}
	switch {
	case c.Trim:
		return c.printBoard(con, tour.Board())
	case c.At > 0:
		_, err := fmt.Fprintln(con.stdout, b.Name(tour.At(int(c.At)-1)))
		return err
	case c.Format != knightstour.FormAny:
	case c.Output != nil:
		return nil
	case c.Words:
		v.reading = c.words.reader()
	}
	return printTour(ctx, con, tour, v)
}

func (c *solveCommand) picksSearch() bool { return c.Solver != "auto" || c.Seed.given }

// checkSolver refuses the flags that the solver has no use for.
func (c *solveCommand) checkSolver() error {
	const stepwise = "--solver backtracking or warnsdorff, or the textbook form of either"
	switch {
	case c.Longest && (c.picksSearch() || c.Spell != nil):
		return errors.New("--longest has a search of its own, which takes no --solver, --seed or --spell")
	case c.Uncrossed && !c.Longest:
		return errors.New("--uncrossed needs --longest")
	case c.Trim && (!c.Longest || c.At > 0 || c.Format > knightstour.FormGrid && c.Format != knightstour.FormJSON):
		return errors.New("--trim needs --longest, and prints a board only as a grid or in JSON")
	case c.asksBest() && (c.picksSearch() || c.Longest):
		return errors.New("--fewest and --most have a search of their own, with no --solver, --seed or --longest")
	case !c.asksBest() && c.bestFlags != bestFlags{}:
		return errors.New("--workers and --max-memory need --fewest or --most")
	case c.Spell != nil && !c.Words && c.Output == nil && (c.At > 0 || c.Format > knightstour.FormGrid):
		return errSpellNeedsGrid
	case c.Seed.given && c.Solver != "auto" && !c.Solver.isWarnsdorff():
		return errors.New("--seed needs the default solver, or warnsdorff or warnsdorff-textbook")
	case c.Order.given() && !c.Solver.stepwise():
		return errors.New("--order needs " + stepwise)
	case c.NoProofs && !c.Solver.stepwise():
		return errors.New("--no-proofs needs " + stepwise)
	case c.AnimateSearch && c.isLine():
		return errors.New("--style line is the path alone, with no --animate-search")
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
			// A check at each doubling costs little, and stops a search soon after it is too long to play.
			c.search = append(c.search, e)
			if bits.OnesCount(uint(len(c.search))) == 1 {
				refusal = c.picture().Check(p.Board, c.pictureFormat())
			}
			if refusal != nil {
				stop()
			}
		}
	}
	stats := c.startStats(c.Solver)
	tour, err := c.solver(moves, c.Seed.value(con), stats.counting(record))(ctx, p)
	stats.print(con)
	return tour, cmp.Or(refusal, err)
}

type solveFunc func(context.Context, knightstour.Problem) (knightstour.Tour, error)

// solver returns the method that --solver and --seed choose.
func (c *solveCommand) solver(moves []knightstour.Move, seed uint64, trace func(knightstour.Event)) solveFunc {
	switch {
	case c.Solver.backtracks():
		return c.backtracking(c.Solver, moves, trace).Solve
	case c.Solver.isWarnsdorff():
		w := knightstour.Warnsdorff{Order: moves, NoProofs: c.NoProofs, Trace: trace}
		if c.Solver.isTextbook() {
			w.Ties = knightstour.TiesInOrder
			w.NoRepair = true
		}
		if c.Seed.given {
			w.Ties = knightstour.TiesRandom
			w.Seed = seed
		}
		return w.Solve
	case c.Solver == "tiling":
		return knightstour.Tiling{}.Solve
	case c.Solver == "enumerator":
		return knightstour.Enumerator{}.Solve
	case c.Seed.given:
		return knightstour.Random{Seed: seed}.Solve
	}
	return knightstour.Solve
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
