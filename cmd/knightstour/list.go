package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/knightstour/knightstour"
)

type listCommand struct {
	problemArgs
	Solver  solverName       `placeholder:"NAME" default:"auto" enum:"@list_solver_names" help:"@list_solver"`
	Limit   positive         `placeholder:"N" help:"Stop after N tours."`
	Seed    seedFlag         `placeholder:"N|random" help:"@list_seed"`
	Workers positive         `placeholder:"N" help:"Search on N cores (default: all)."`
	Format  knightstour.Form `placeholder:"FORMAT" help:"@list_format"`
	searchFlags
}

func (*listCommand) Help() string {
	return `Examples:

  knightstour list 5x5 --start a1
  knightstour list 8x8 --closed --limit 3 --format grid
  knightstour list 8x8 --seed 7 --limit 1000
  knightstour list letters.txt --words --spell 'kn??htstours'`
}

// view returns how the flags would have the tours printed. With --format, only the tours are printed, and no words.
func (c *listCommand) view() view {
	v := view{notation: knightstour.Notation{Form: c.Format, Origin: c.Origin, OneLine: true}, spelling: c.spelling}
	switch {
	case c.Format != knightstour.FormAny:
	case c.spelling != nil:
		v.notation.Form = knightstour.FormGrid
	case c.Words && c.Spell == nil:
		v.reading = c.words.reader()
	case c.Words:
		v.notation.Form = knightstour.FormMoves
		v.reading = c.words.reader()
	default:
		v.notation.Form = knightstour.FormMoves
	}
	return v
}

// checkFlags refuses flags that do not go together.
func (c *listCommand) checkFlags() error {
	switch {
	case c.Solver.backtracks() && c.Workers > 0:
		return fmt.Errorf("--workers does not apply to --solver %s, which uses one core", c.Solver)
	case !c.Solver.backtracks() && c.Order.given():
		return errors.New("--order needs --solver backtracking or backtracking-textbook")
	case !c.Solver.backtracks() && c.NoProofs:
		return errors.New("--no-proofs needs --solver backtracking or backtracking-textbook")
	case c.Seed.given && (c.Solver != "auto" || c.Workers > 0 || c.Distinct):
		return errors.New("--seed draws tours in a way of its own, which takes no --solver, --workers or --distinct")
	case c.Seed.given && c.Limit == 0:
		return errors.New("--seed would draw tours without end: add --limit N")
	case c.Spell != nil && !c.Words && c.Format > knightstour.FormGrid:
		return errSpellNeedsGrid
	}
	return nil
}

func (c *listCommand) Run(ctx context.Context, con *console) error {
	if err := c.checkFlags(); err != nil {
		return err
	}
	c.laysText = true
	p, err := c.problem(con)
	if err != nil {
		return err
	}
	moves, err := c.Order.on(p.Board)
	if err != nil {
		return err
	}
	stats := c.startStats(c.Solver)
	defer stats.print(con)
	tours := knightstour.Enumerator{Workers: int(c.Workers)}.Tours
	if c.Solver.backtracks() {
		tours = c.backtracking(c.Solver, moves, stats.counting(nil)).Tours
	} else if c.Seed.given {
		tours = knightstour.Random{Seed: c.Seed.value(con)}.Tours
	}

	var listed progress
	if con.stdoutIsFile {
		defer listed.showTally(con, "tours")()
	}
	out := newPrinter(con, con.stdout, c.view())

	// A tour must not wait in the buffer while the next takes hours.
	var printing sync.Mutex
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stopFlushing := con.every(50*time.Millisecond, func() {
		printing.Lock()
		defer printing.Unlock()
		if out.Flush() != nil {
			cancel() // the last Flush gives the error again
		}
	})
	for tour, searchErr := range tours(ctx, p) {
		err = searchErr
		if err != nil {
			break
		}
		printing.Lock()
		err = out.print(tour)
		printing.Unlock()
		if err != nil || listed.done.Add(1) == int64(c.Limit) {
			break
		}
	}
	stopFlushing()
	err = cmp.Or(out.Flush(), err)
	if err == nil && listed.done.Load() == 0 {
		return whyNoTour(ctx, p)
	}
	return err
}

// whyNoTour explains a problem that is known to have no tour. Only a quick proof is worth waiting for.
func whyNoTour(ctx context.Context, p knightstour.Problem) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if _, err := knightstour.Solve(ctx, p); errors.Is(err, knightstour.ErrNoTour) {
		return err
	}
	return fmt.Errorf("%w: a complete search found none", knightstour.ErrNoTour)
}
