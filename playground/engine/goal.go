package main

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/knightstour/knightstour"
)

// These searches improve their answer until they have a proof. The page keeps the last report of one that is stopped,
// so each report has to read as an answer. Each returns its last report, even with an error.

// findFewest looks for the tour with the fewest turns or crossings.
func (s state) findFewest(report reporter) (r reply, err error) {
	o := knightstour.Optimizer{MaxMemory: countMemory}
	if err := o.Measure.UnmarshalText([]byte(s.goal)); err != nil {
		return r, err
	}
	headline := "A tour with "
	if s.Closed {
		headline = "A closed tour with "
	}
	noun := strings.TrimSuffix(s.goal, "s")
	o.Progress = func(best knightstour.Tour, bound int) {
		value, _ := best.Measure(o.Measure, s.Closed) // the optimizer has measured it
		v := &verdict{headline + plural(value, noun), "That is the fewest found so far.", plain}
		if value == bound {
			v.Detail = "It is proved that none has fewer."
		} else if bound > 0 {
			v.Detail += fmt.Sprintf(" None has fewer than %s.", grouped(bound))
		}
		if best.Closed() && !s.Closed {
			v.Detail += " The move home is not counted."
		}
		r = reply{Scene: newScene(s.Problem).withPath(best.Squares(), best.Closed()), Verdict: v}
		report(r)
	}
	_, err = o.Solve(endless, s.Problem)
	return r, err
}

// findUncrossed looks for the longest path that does not cross itself.
func (s state) findUncrossed(report reporter) (reply, error) {
	// LongestUncrossed has no MaxMemory, but it keeps within the runtime's limit.
	before := debug.SetMemoryLimit(countMemory)
	defer debug.SetMemoryLimit(before)

	v := verdict{"An uncrossed path", "No move may cross another.", plain}
	const maxQuickSide = 12 // on a wider board, the first path takes more than a moment
	if min(s.rows, s.cols) > maxQuickSide {
		v.Detail += " On a board this wide, even the first path can take minutes."
	}
	return longest(s.Problem, knightstour.LongestUncrossed, v, report)
}
