package main

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/knightstour/knightstour"
)

// countMemory is half of the default, which would get the page closed on a phone. A count
// that needs more takes more passes.
const countMemory = 512 << 20

func (s state) count(report reporter) *verdict {
	advice := ""
	if s.Symmetry == knightstour.Identity && extras(s.Problem, false) == "" { // the estimator supports all the rest
		advice = " An estimate is far quicker."
	}
	report(reply{Verdict: &verdict{"Counting",
		"From about 8x8, an exact count can take minutes or hours here." + advice, plain}})
	due := reportClock()
	counter := knightstour.Counter{MaxMemory: countMemory, Progress: func(done, total int64) {
		if due() {
			report(reply{Progress: float64(done) / float64(max(total, 1))})
		}
	}}
	n, err := counter.Count(endless, s.Problem)
	if errors.Is(err, knightstour.ErrTooLarge) {
		why := "An exact count needs more room than this page has."
		return &verdict{"Too many to count here", why + advice, bad}
	}
	if err != nil {
		return failure(err)
	}
	return s.exactly(n, "Counted exactly.")
}

func (s state) estimate(report reporter) (v *verdict) {
	persist(func(ctx context.Context) error {
		e, err := knightstour.Estimator{}.Estimate(ctx, s.Problem)
		switch unfinished := errors.Is(err, context.DeadlineExceeded); {
		case errors.Is(err, errors.ErrUnsupported): // the library advises a count, which may be too large
			v = &verdict{"No estimate for this problem",
				"An estimate cannot allow for a symmetry, or for clues, choices and similar rules.", bad}
		case err != nil && !unfinished:
			v = failure(err)
		case err == nil && e.Uncertainty == 0:
			n, _ := e.Count.Int(nil)
			v = s.exactly(n, "This estimate is exact.")
		case e.Count != nil && e.Count.Sign() > 0:
			v = s.roughly(e)
			report(reply{Verdict: v})
		}
		return err
	})
	return v
}

func (s state) exactly(n *big.Int, how string) *verdict {
	if n.Sign() > 0 {
		how += " " + s.convention()
	}
	return &verdict{plural(n, "tour"), how, plain}
}

func (s state) roughly(e knightstour.Estimate) *verdict {
	const vague = 0.5 // twice this error reaches down to no tours at all
	tours := roundedTours(e.Count)
	if e.Uncertainty >= vague {
		return &verdict{"Perhaps " + tours,
			"A first guess, from too few samples: it may be out by many powers of ten.", plain}
	}
	detail := fmt.Sprintf("Estimated, with a standard error of %.1f%%. %s", 100*e.Uncertainty, s.convention())
	return &verdict{"About " + tours, detail, plain}
}

// convention says which tours count as different.
func (s state) convention() string {
	if s.Distinct {
		return "Turns, mirrors and reversals of a tour count as one."
	}
	if s.Closed && s.Start == nil && s.End == nil && !s.isPuzzle() {
		return "A cycle counts once, wherever it starts and whichever way it runs."
	}
	return "Each order of the squares counts as a tour of its own."
}

var superscripts = strings.NewReplacer(
	"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹",
)

// roundedTours writes a number of tours to three figures, as 9,860 or 1.33 × 10¹³.
func roundedTours(x *big.Float) string {
	const maxPower = 8
	text := x.Text('e', 2)
	figures, exponent, _ := strings.Cut(text, "e")
	if power, _ := strconv.Atoi(exponent); power > maxPower {
		return figures + " × 10" + superscripts.Replace(strconv.Itoa(power)) + " tours"
	}
	n, _ := strconv.ParseFloat(text, 64)
	return plural(fmt.Sprintf("%.0f", n), "tour")
}
