package count

import (
	"errors"
	"math"
	"math/big"
	"testing"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// tallyOf takes runs from the two sides in turn, each times 2^5000.
func tallyOf(runs ...float64) *tally {
	t := new(tally)
	for i, run := range runs {
		t.add(i%2, new(big.Float).SetMantExp(big.NewFloat(run), 5000))
	}
	return t
}

func TestTally(t *testing.T) {
	runs := tallyOf(0, 1, 3, 2, 9) // a mean of 3 and a variance of 12.5
	mean, _ := new(big.Float).SetMantExp(runs.mean(), -5000).Float64()
	if math.Abs(mean-3) > 1e-12 || math.Abs(runs.relativeVariance()-12.5/9) > 1e-12 || math.Abs(runs.error()-math.Sqrt(12.5/9/5*2)) > 1e-12 {
		t.Errorf("mean %v, relativeVariance %v, error %v", mean, runs.relativeVariance(), runs.error())
	}
	if none := tallyOf(0, 0, 0, 0); !math.IsInf(none.lognormalError(), 1) {
		t.Errorf("runs that found nothing have an error of %v", none.lognormalError())
	}
	if skewed := tallyOf(1, 10, 100, 1000); skewed.lognormalError() < 10*skewed.error() {
		t.Errorf("skewed runs have a lognormal error of %v, and a plain one of %v", skewed.lognormalError(), skewed.error())
	}
	if tallyOf(100, 102, 101, 99, 103, 100).sidesDisagree(0) || !tallyOf(100, 122, 101, 119, 103, 120).sidesDisagree(0) {
		t.Error("only the second pair of sides disagrees")
	}
}

func TestEstimateAtEachLimit(t *testing.T) {
	const cycles = 9862 // OEIS A001230
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 6, Cols: 6, Moves: grid.Knight}, Closed: true})
	for name, c := range map[string]struct {
		set            func(*EstimatePolicy)
		exact, refused bool
	}{
		"room for every state": {set: func(p *EstimatePolicy) { p.MinPopulation = 1 << 14 }, exact: true},
		"growing from 1":       {set: func(p *EstimatePolicy) { p.MinPopulation, p.MaxExactPopulation = 1, 0 }},
		"many runs":            {set: func(p *EstimatePolicy) { p.MinPopulation, p.AmplePopulation = 16, 0 }},
		"long and narrow":      {set: func(p *EstimatePolicy) { p.MaxVertices, p.NarrowWidth = 35, 13 }},
		"long and wide":        {set: func(p *EstimatePolicy) { p.MaxVertices, p.NarrowWidth = 35, 12 }, refused: true},
		"no room to grow":      {set: func(p *EstimatePolicy) { p.MinPopulation, p.MaxPopulation = 1, 1 }, refused: true},
	} {
		p := DefaultEstimate
		c.set(&p)
		e, err := p.Estimate(t.Context(), task, EstimateOptions{Precision: 0.05, Workers: 2})
		if _, refused := errors.AsType[work.TooLarge](err); refused != c.refused || !refused && err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !refused {
			if got, _ := e.Answers.Float64(); math.Abs(got/cycles-1) > 4*e.Error || e.Error > 0.05 || e.Error == 0 != c.exact {
				t.Errorf("%s: %v", name, e)
			}
		}
	}
}
