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
}

// A solverName is a value of --solver.
type solverName string

func (n solverName) backtracks() bool   { return strings.HasPrefix(string(n), "backtracking") }
func (n solverName) isWarnsdorff() bool { return strings.HasPrefix(string(n), "warnsdorff") }
func (n solverName) isTextbook() bool   { return strings.HasSuffix(string(n), "-textbook") }

// stepwise reports whether the solver moves a piece square by square, and so has an order and a trace.
func (n solverName) stepwise() bool { return n.backtracks() || n.isWarnsdorff() }

// backtracking returns the solver that the flags ask for.
func (f *searchFlags) backtracking(
	name solverName, moves []knightstour.Move, trace func(knightstour.Event),
) knightstour.Backtracking {
	return knightstour.Backtracking{Order: moves, NoPrune: name.isTextbook(), NoProofs: f.NoProofs, Trace: trace}
}

// stats are what --stats prints.
type stats struct {
	advances, retreats int64
	stepwise           bool
	began              time.Time
}

// startStats starts the clock. Without --stats it returns nil, which counts and prints nothing.
func (f *searchFlags) startStats(solver solverName) *stats {
	if !f.Stats {
		return nil
	}
	return &stats{stepwise: solver.stepwise(), began: time.Now()}
}

// counting returns a trace that counts each event and passes it to next. Either s or next may be nil.
func (s *stats) counting(next func(knightstour.Event)) func(knightstour.Event) {
	if s == nil {
		return next
	}
	return func(e knightstour.Event) {
		if e.Retreat {
			s.retreats++
		} else {
			s.advances++
		}
		if next != nil {
			next(e)
		}
	}
}

func (s *stats) print(con *console) {
	if s == nil {
		return
	}
	if s.stepwise {
		fmt.Fprintf(con.stderr, "advances %d, retreats %d, ", s.advances, s.retreats)
	}
	fmt.Fprintf(con.stderr, "time %.6fs\n", time.Since(s.began).Seconds())
}
