package main

import (
	"context"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/knightstour/knightstour"
)

// These searches improve their answer until they have a proof. The page keeps the last report of one that is stopped,
// so each report has to read as an answer. One that gives up returns that report with its error.

// findFewest looks for the tour with the fewest turns or crossings.
func (s state) findFewest(ctx context.Context, report reporter) (r reply, err error) {
	o := knightstour.Optimizer{MaxMemory: countMemory}
	if err := o.Measure.UnmarshalText([]byte(s.goal)); err != nil {
		return r, err
	}
	headline := "A tour with "
	if s.Closed {
		headline = "A closed tour with "
	}
	show := func(best knightstour.Tour, detail string) reply {
		value, _ := best.Measure(o.Measure, s.Closed) // the optimizer has measured it
		if best.Closed() && !s.Closed {
			detail += " The move home is not counted."
		}
		v := &verdict{headline + plural(value, strings.TrimSuffix(s.goal, "s")), detail, plain}
		return reply{Scene: newScene(s.Problem).withPath(best.Squares(), best.Closed()), Verdict: v}
	}
	o.Progress = func(best knightstour.Tour, bound int) {
		detail := "That is the fewest found so far."
		if bound > 0 {
			detail += fmt.Sprintf(" None has fewer than %s.", grouped(bound))
		}
		r = show(best, detail)
		report(r)
	}
	best, err := o.Solve(ctx, s.Problem)
	if err != nil {
		return r, err
	}
	return show(best, "It is proved that none has fewer."), nil
}

// findUncrossed looks for the longest path that does not cross itself.
func (s state) findUncrossed(ctx context.Context, report reporter) (reply, error) {
	// LongestUncrossed has no MaxMemory, but it keeps within the runtime's limit.
	before := debug.SetMemoryLimit(countMemory)
	defer debug.SetMemoryLimit(before)

	v := verdict{"An uncrossed path", "No move may cross another.", plain}
	const maxQuickSide = 12 // on a wider board, the first path takes more than a moment
	if min(s.rows, s.cols) > maxQuickSide {
		v.Detail += " On a board this wide, even the first path can take minutes."
	}
	return longest(ctx, s.Problem, knightstour.LongestUncrossed, v, report)
}
