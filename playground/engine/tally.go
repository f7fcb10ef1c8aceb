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

func (s state) countOrEstimate(ctx context.Context, report reporter) reply {
	if s.tally == "estimate" {
		return s.estimate(ctx, report)
	}
	return s.count(ctx, report)
}

func (s state) count(ctx context.Context, report reporter) reply {
	due := every(reportGap)
	counter := knightstour.Counter{MaxMemory: countMemory, Progress: func(done, total int64) {
		if due() {
			report(reply{Progress: float64(done) / float64(max(total, 1))})
		}
	}}
	n, err := counter.Count(ctx, s.problem())
	if errors.Is(err, knightstour.ErrTooLarge) {
		why := "An exact count needs more room than this page has."
		if strings.Contains(err.Error(), "estimate it") { // the library advises that only where it will work
			why += " Try an estimate."
		}
		return reply{Verdict: &verdict{"Too many to count here", why, bad}}
	}
	if err != nil {
		return reply{Verdict: failure(err)}
	}
	return reply{Verdict: s.exactly(n, "Counted exactly.")}
}

func (s state) estimate(ctx context.Context, report reporter) (r reply) {
	persist(ctx, func(ctx context.Context) error {
		e, err := knightstour.Estimator{}.Estimate(ctx, s.problem())
		switch unfinished := errors.Is(err, context.DeadlineExceeded); {
		case err != nil && !unfinished:
			r.Verdict = failure(err)
		case err == nil && e.Uncertainty == 0:
			n, _ := e.Count.Int(nil)
			r.Verdict = s.exactly(n, "This estimate is exact.")
		case e.Count != nil && e.Count.Sign() > 0:
			r.Verdict = s.roughly(e)
			report(r)
		}
		return err
	})
	return r
}

func (s state) exactly(n *big.Int, how string) *verdict {
	if n.Sign() > 0 {
		how += " " + s.convention()
	}
	return &verdict{tours(groupDigits(n.String())), how, plain}
}

func (s state) roughly(e knightstour.Estimate) *verdict {
	const vague = 0.5 // twice this error reaches down to no tours at all
	if e.Uncertainty >= vague {
		return &verdict{"Perhaps " + tours(rounded(e.Count)), "A first guess, from too few samples: it may be out by many powers of ten.", plain}
	}
	return &verdict{"About " + tours(rounded(e.Count)), fmt.Sprintf("Estimated, with a standard error of %.1f%%. %s", 100*e.Uncertainty, s.convention()), plain}
}

func tours(number string) string {
	if number == "1" {
		return "1 tour"
	}
	return number + " tours"
}

// convention says which tours count as different.
func (s state) convention() string {
	if s.rules.Distinct {
		return "Turns, mirrors and reversals of a tour count as one."
	}
	if s.closed && s.start == nil && s.end == nil && !s.isPuzzle() {
		return "A cycle counts once, wherever it starts and whichever way it runs."
	}
	return "Each order of the squares counts as a tour of its own."
}

var superscripts = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

// rounded writes x to three figures: 9,860 or 1.33 × 10¹³.
func rounded(x *big.Float) string {
	const mostZeros = 6
	text := x.Text('e', 2)
	figures, exponent, _ := strings.Cut(text, "e")
	if power, _ := strconv.Atoi(exponent); power > mostZeros+2 {
		return figures + " × 10" + superscripts.Replace(strconv.Itoa(power))
	}
	n, _ := strconv.ParseFloat(text, 64)
	return groupDigits(strconv.FormatFloat(n, 'f', 0, 64))
}
