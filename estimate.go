package knightstour

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"github.com/knightstour/knightstour/internal/count"
)

// Estimator estimates the number of tours, on boards that are far too large to count.
//
// It uses sequential Monte Carlo: it sweeps the board many times, and each sweep keeps a random sample of the states
// that [Counter] would keep. Each sweep gives an unbiased estimate, and their variance gives the error. The time grows
// with the square of the number of squares, divided by the square of the precision. For 1%, 8x8 takes under a second,
// and 20x20 takes about half a minute.
//
// Estimator supports holes, other pieces, wraps, Start, End, Closed, Use, Avoid and games in progress. It returns
// [errors.ErrUnsupported] for any other constraint. It returns [ErrTooLarge] for a board that is more than about 120
// squares wide, and for one that has more than 200,000 squares and is more than 5 wide.
type Estimator struct {
	_ [0]func()

	// Seed chooses the samples. The same seed gives the same estimate with any number of Workers.
	Seed uint64

	// Precision is the relative standard error to reach. It must be less than 1. If it is 0, the aim is 0.01, or 1%.
	Precision float64

	// Workers is the number of goroutines that sweep. If it is 0, Estimator uses GOMAXPROCS.
	Workers int
}

// An Estimate is an approximate number of tours, with its error.
type Estimate struct {
	// Count is the estimated number. It is 0 only if it is proved that there is no tour, and nil if nothing is known.
	Count *big.Float

	// Uncertainty is the relative standard error. About two times in three, Count is within that fraction of the true
	// number, and 19 times in 20 it is within twice that fraction. Uncertainty is 0 only if Count is exact.
	Uncertainty float64
}

// Estimate estimates the number that [Count] would return. If there is no tour, it returns exactly 0 and no error.
// If the context ends first, it returns the estimate so far, whose Count may be nil, with the context's error.
func (e Estimator) Estimate(ctx context.Context, p Problem) (Estimate, error) {
	workers, err := workerCount(e.Workers)
	if err != nil {
		return Estimate{}, err
	}
	if !(e.Precision >= 0 && e.Precision < 1) {
		return Estimate{}, invalid("Precision is %v: use a fraction under 1, "+
			"such as 0.05 for 5%%, or 0 for the default", e.Precision)
	}
	aim := count.EstimateOptions{Seed: e.Seed, Precision: cmp.Or(e.Precision, 0.01), Workers: workers}
	found, err := estimate(ctx, p, aim)
	if errors.Is(err, ErrNoTour) {
		return Estimate{Count: new(big.Float)}, nil
	}
	return found, err
}

func estimate(ctx context.Context, p Problem, aim count.EstimateOptions) (Estimate, error) {
	q, err := p.question(ctx, estimating)
	if err != nil {
		return Estimate{}, err
	}
	if err := count.DefaultEstimate.CheckBoard(&q.Spec); err != nil {
		return Estimate{}, public(err)
	}
	compiled, err := q.compile(ctx)
	if err != nil {
		return Estimate{}, err
	}
	found, err := count.DefaultEstimate.Estimate(ctx, compiled.Task, aim)
	if found.Answers != nil && compiled.Task.BothWays {
		found.Answers.SetMantExp(found.Answers, 1)
	}
	return Estimate{found.Answers, found.Error}, public(err)
}

// estimable reports whether p is within every limit of an Estimator that is known in advance.
func (p Problem) estimable() bool {
	q, err := p.unprovedQuestion(context.Background(), estimating)
	return err == nil && q.checkSize() == nil && count.DefaultEstimate.SupportsBoard(q.Grid)
}

// String shows as many digits as the error justifies, as in "1.04e26 ± 1%". It shows an exact count as a whole
// number, and an Estimate with no Count as "unknown".
func (e Estimate) String() string {
	switch {
	case e.Count == nil:
		return "unknown"
	case e.Uncertainty == 0 && e.Count.IsInt() && e.Count.MantExp(nil) <= 64:
		return e.Count.Text('f', 0)
	}
	const finest = 1e-6 // digits beyond are for the fields to give
	relative := max(e.Uncertainty, finest)
	percent := strconv.FormatFloat(100*relative, 'e', 1, 64)
	if percent[0] > '2' { // 4.4 is as good as 4, but 1.4 is not 1
		percent = strconv.FormatFloat(100*relative, 'e', 0, 64)
	}
	shown, _ := strconv.ParseFloat(percent, 64)
	format := byte('f')
	if shown >= 1e6 {
		format = 'g'
	}
	decimals := int(math.Ceil(-math.Log10(min(shown/100, 1)) - 1e-9))
	decimals = min(max(decimals, 1), 6)
	return fmt.Sprintf("%s ± %s%%", scientific(e.Count, decimals), strconv.FormatFloat(shown, format, -1, 64))
}

// scientific is like x.Text('e', decimals), whose time is in the square of the exponent.
// A number with no more digits than that shows is written out.
func scientific(x *big.Float, decimals int) string {
	switch small, _ := x.Float64(); {
	case small < 10 || x.IsInf():
		return strconv.FormatFloat(small, 'g', decimals+1, 64)
	case small < math.Pow10(decimals+1):
		return strconv.FormatFloat(small, 'f', 0, 64)
	}
	var mantissa big.Float
	exponent := x.MantExp(&mantissa)
	fraction, _ := mantissa.Float64()
	tens, rest := math.Modf(math.Log10(fraction) + float64(exponent)*math.Log10(2))
	digits := strconv.FormatFloat(math.Pow(10, rest), 'f', decimals, 64)
	if digits[1] != '.' { // rounded up to 10
		digits = strconv.FormatFloat(1, 'f', decimals, 64)
		tens = tens + 1
	}
	return fmt.Sprintf("%se%.0f", digits, tens)
}
