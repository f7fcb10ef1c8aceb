package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"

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

// view returns how the flags would have the tours printed. With --format, only the tours are printed, and no words.
func (c *listCommand) view() view {
	v := view{notation: knightstour.Notation{Form: c.Format, Origin: c.Origin, OneLine: true}, spelling: c.spelling}
	if c.Format != knightstour.FormAny {
		return v
	}
	if c.Words {
		v.reading = c.words.reader()
	}
	if c.spelling != nil {
		v.notation.Form = knightstour.FormGrid
	} else if !c.Words || c.Spell != nil {
		v.notation.Form = knightstour.FormMoves
	}
	return v
}

func (c *listCommand) checkFlags() error {
	backtracks := c.Solver.backtracks()
	return cmp.Or(
		refuseIf(backtracks && c.Workers > 0, "--workers does not apply to --solver %s, which uses one core", c.Solver),
		refuseIf(!backtracks && c.Order.given(), "--order needs --solver backtracking or backtracking-textbook"),
		refuseIf(!backtracks && c.NoProofs, "--no-proofs needs --solver backtracking or backtracking-textbook"),
		refuseIf(c.Seed.given && (c.Solver != "auto" || c.Workers > 0 || c.Distinct),
			"--seed draws tours in a way of its own, which takes no --solver, --workers or --distinct"),
		refuseIf(c.Seed.given && c.Limit == 0, "--seed would draw tours without end: add --limit N"),
		refuseIf(c.Spell != nil && !c.Words && c.Format > knightstour.FormGrid, spellNeedsGrid),
	)
}

func (c *listCommand) answer(ctx context.Context, con *console, p knightstour.Problem) error {
	if err := c.start(p.Board); err != nil {
		return err
	}
	defer c.printStats(con, c.Solver)
	tours := knightstour.Enumerator{Workers: int(c.Workers)}.Tours
	if c.Solver.backtracks() {
		tours = c.backtracking(c.Solver).Tours
	} else if c.Seed.given {
		tours = knightstour.Random{Seed: c.Seed.value(con)}.Tours
	}

	var listed atomic.Int64
	if con.stdoutIsFile {
		hide := show(con, -1, func(bar *progressbar.ProgressBar) { bar.Describe(fmt.Sprint(listed.Load(), " tours")) })
		defer hide()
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
	var err error
	for tour, searchErr := range tours(ctx, p) {
		err = searchErr
		if err != nil {
			break
		}
		printing.Lock()
		err = out.print(tour)
		printing.Unlock()
		if err != nil || listed.Add(1) == int64(c.Limit) {
			break
		}
	}
	stopFlushing()
	err = cmp.Or(out.Flush(), err)
	if err == nil && listed.Load() == 0 {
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
