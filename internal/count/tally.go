package count

import (
	"math"
	"math/big"
)

// A tally sums up the runs of an estimate, which come from two sides.
type tally struct {
	unit  int        // the runs are held in units of 2^unit, which none exceeds
	sides [2]moments // of the runs
	logs  moments    // of the logarithms of those that are not 0
}

// minRunsForError is the number of runs from which errorAt is defined.
const minRunsForError = 4

// moments holds a running mean and variance, by Welford's method.
type moments struct{ n, mean, squares float64 }

// and returns the moments of two samples together.
func (m moments) and(o moments) moments {
	if o.n == 0 {
		return m
	}
	n := m.n + o.n
	gap := o.mean - m.mean
	return moments{n, m.mean + gap*o.n/n, m.squares + o.squares + gap*gap*m.n*o.n/n}
}

func (m moments) variance() float64 { return m.squares / max(1, m.n-1) }

func (t *tally) add(side int, run *big.Float) {
	var mantissa big.Float
	exponent := run.MantExp(&mantissa)
	fraction, _ := mantissa.Float64()
	if fraction > 0 {
		if t.logs.n == 0 || exponent > t.unit {
			shift := t.unit - exponent
			for i, m := range t.sides {
				t.sides[i] = moments{m.n, math.Ldexp(m.mean, shift), math.Ldexp(m.squares, 2*shift)}
			}
			t.unit = exponent
		}
		t.logs = t.logs.and(moments{n: 1, mean: math.Log(fraction) + float64(exponent)*math.Ln2})
	}
	t.sides[side] = t.sides[side].and(moments{n: 1, mean: math.Ldexp(fraction, exponent-t.unit)})
}

func (t *tally) all() moments { return t.sides[0].and(t.sides[1]) }

func (t *tally) len() int { return int(t.all().n) }

func (t *tally) mean() *big.Float {
	return new(big.Float).SetMantExp(big.NewFloat(t.all().mean), t.unit)
}

// relativeVariance returns the variance of the runs over the square of their mean.
func (t *tally) relativeVariance() float64 {
	all := t.all()
	if all.mean == 0 {
		return math.Inf(1)
	}
	return all.variance() / (all.mean * all.mean)
}

// error returns the relative standard error of the mean.
func (t *tally) error() float64 { return t.errorAt(t.relativeVariance()) }

// errorAt allows, as Student's distribution does, for a variance that is itself only measured.
func (t *tally) errorAt(relativeVariance float64) float64 {
	n := t.all().n
	return math.Sqrt(relativeVariance / n * (n - 1) / (n - 3))
}

// lognormalError is error for runs that may be skewed. A run is a product of many probabilities, so it is about
// lognormal, and the logarithms show the variance that runs too rare to be seen would add.
func (t *tally) lognormalError() float64 {
	return t.errorAt(max(t.relativeVariance(), math.Expm1(t.logs.variance())))
}

// gap returns how far the mean of either side is from the mean of both, as a fraction of that.
func (t *tally) gap() float64 {
	a, b := t.sides[0].mean, t.sides[1].mean
	return math.Abs(a-b) / (a + b)
}

// sidesDisagree reports whether the gap is more than chance and rounding can explain. Then one side nearly
// always loses some kind of state that matters only later, which its own variance cannot show.
func (t *tally) sidesDisagree(rounding float64) bool {
	const standardErrors = 4
	a, b := t.sides[0], t.sides[1]
	return t.gap() > rounding+standardErrors*math.Sqrt(a.variance()/a.n+b.variance()/b.n)/(a.mean+b.mean)
}
