package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/knightstour/knightstour"
)

// searchFlags steer and measure the search of solve and list.
type searchFlags struct {
	Order order `placeholder:"ORDER" help:"@order"`
	Stats bool  `help:"Print the advances, retreats and time of the search on standard error."`

	NoProofs bool `help:"@no_proofs"`

	trace func(knightstour.Event) // nil unless a flag needs the steps of the search

	// These are what --stats prints.
	advances, retreats int64
	began              time.Time
}

// A solverName is a value of --solver.
type solverName string

func (n solverName) backtracks() bool   { return strings.HasPrefix(string(n), "backtracking") }
func (n solverName) isWarnsdorff() bool { return strings.HasPrefix(string(n), "warnsdorff") }
func (n solverName) isTextbook() bool   { return strings.HasSuffix(string(n), "-textbook") }

// stepwise reports whether the solver moves a piece square by square, and so has an order and a trace.
func (n solverName) stepwise() bool { return n.backtracks() || n.isWarnsdorff() }

// start readies the order and the trace for a search of b, and starts the clock.
func (f *searchFlags) start(b knightstour.Board) error {
	if f.Stats {
		f.trace = f.count
	}
	f.began = time.Now()
	return f.Order.resolve(b)
}

// backtracking returns the solver that the flags ask for.
func (f *searchFlags) backtracking(name solverName) knightstour.Backtracking {
	return knightstour.Backtracking{
		Order:    f.Order.moves,
		NoPrune:  name.isTextbook(),
		NoProofs: f.NoProofs,
		Trace:    f.trace,
	}
}

// count is the trace of --stats.
func (f *searchFlags) count(e knightstour.Event) {
	if e.Retreat {
		f.retreats++
	} else {
		f.advances++
	}
}

// printStats prints the line of --stats, if that is given.
func (f *searchFlags) printStats(con *console, solver solverName) {
	if !f.Stats {
		return
	}
	if solver.stepwise() {
		fmt.Fprintf(con.stderr, "advances %d, retreats %d, ", f.advances, f.retreats)
	}
	fmt.Fprintf(con.stderr, "time %.6fs\n", time.Since(f.began).Seconds())
}
