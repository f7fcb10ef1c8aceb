package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"sync/atomic"

	"github.com/schollz/progressbar/v3"

	"github.com/knightstour/knightstour"
)

// bestFlags ask for the best tour by some measure, and say what a search for it or a count may use.
type bestFlags struct {
	Fewest    *knightstour.Measure `placeholder:"MEASURE" xor:"best" help:"@fewest"`
	Most      *knightstour.Measure `placeholder:"MEASURE" xor:"best" help:"As --fewest, but with the most."`
	Workers   positive             `placeholder:"N" help:"Use N cores (default: all)."`
	MaxMemory byteSize             `placeholder:"SIZE" help:"Keep the tables within this, such as 512M or 8G."`
}

func (f *bestFlags) asksBest() bool { return f.Fewest != nil || f.Most != nil }

// optimizer returns the Optimizer that the flags ask for, and shows its best value and its bound until hide is called.
// Then report says what has been found and proved, if anything.
func (f *bestFlags) optimizer(con *console, closed bool) (o knightstour.Optimizer, hide, report func()) {
	con.hasPartialResult.Store(true)
	o = knightstour.Optimizer{
		Measure:   *cmp.Or(f.Fewest, f.Most),
		Most:      f.Most != nil,
		Workers:   int(f.Workers),
		MaxMemory: int64(f.MaxMemory),
	}
	beyond := "fewer"
	if o.Most {
		beyond = "more"
	}

	var standing atomic.Pointer[string]
	o.Progress = func(best knightstour.Tour, bound int) {
		value, err := best.Measure(o.Measure, closed)
		if err != nil { // the board is too large to measure
			return
		}
		has := amount(value, o.Measure)
		said := fmt.Sprintf("the best so far has %s, and no tour has %s than %d", has, beyond, bound)
		if value == bound {
			said = fmt.Sprintf("the best has %s, and it is proved that no tour has %s", has, beyond)
		}
		standing.Store(&said)
	}
	hide = show(con, -1, func(bar *progressbar.ProgressBar) {
		bar.Describe(*cmp.Or(standing.Load(), new("looking for a first tour")))
	})
	return o, hide, func() {
		if said := standing.Load(); said != nil {
			con.note("%s", *said)
		}
	}
}

// best is solve with --fewest or --most. When it is stopped, it still gives the best tour so far.
func (c *solveCommand) best(ctx context.Context, con *console, p knightstour.Problem) error {
	optimizer, hide, report := c.optimizer(con, p.Closed)
	tour, stopped := optimizer.Solve(ctx, p)
	hide()
	c.printStats(con, c.Solver)
	if tour.Len() == 0 {
		return stopped
	}
	if err := c.present(context.WithoutCancel(ctx), con, p, tour); err != nil {
		return err
	}
	report()
	return stopped
}

// countBest is count with --fewest or --most.
func (c *countCommand) countBest(ctx context.Context, con *console, p knightstour.Problem) error {
	optimizer, hide, report := c.optimizer(con, p.Closed)
	_, tours, err := optimizer.Count(ctx, p)
	hide()
	defer report()
	if errors.Is(err, knightstour.ErrNoTour) {
		return con.printCount(new(big.Int), true)
	} else if err != nil {
		return err
	}
	return con.printCount(tours, false)
}

// measures is the line that check prints for --measures. The closing move of a closed tour counts.
func measures(t knightstour.Tour) (string, error) {
	var amounts []string
	for m := knightstour.Turns; m <= knightstour.ObtuseAngles; m++ {
		n, err := t.Measure(m, t.Closed())
		if err != nil {
			return "", err
		}
		amounts = append(amounts, amount(n, m))
	}
	return strings.Join(amounts, ", "), nil
}

// amount words a value of a measure: "45 turns", or "1 right angle".
func amount(n int, m knightstour.Measure) string {
	things := m.String()
	if m >= knightstour.AcuteAngles {
		things += " angles"
	}
	if n == 1 {
		things = strings.TrimSuffix(things, "s")
	}
	return fmt.Sprint(n, " ", things)
}
