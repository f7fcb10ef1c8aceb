package sample

import (
	"context"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

const everyState = 1 << 24

func mustPlans(t interface{ Fatal(...any) }, task *graph.Task) [2]*Plan {
	plans, err := NewPlans(context.Background(), task)
	if err != nil {
		t.Fatal(err)
	}
	return plans
}

func board(t *testing.T, moves []grid.Point, rows, cols int, closed bool) *Plan {
	return mustPlans(t, oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: rows, Cols: cols, Moves: moves}, Closed: closed}))[0]
}

func float(x *big.Float) float64 {
	f, _ := x.Float64()
	return f
}

func TestAgainstOracle(t *testing.T) {
	ctx, required := t.Context(), 0
	oracle.Check(t, 300, false, func(t *rapid.T, c oracle.Case) {
		if c.Required != nil {
			required++
		}
		p, want := mustPlans(t, c.Task)[rapid.IntRange(0, 1).Draw(t, "side")], float64(len(c.Answers))
		if got, err := p.Exact(ctx, everyState); got == nil || math.Abs(float(got)-want) > 1e-12*want {
			t.Fatalf("Exact gives %v, %v; want %v", got, err, want)
		}
		population, seed := rapid.IntRange(1, 30).Draw(t, "population"), rapid.Uint64().Draw(t, "seed")
		if got, err := p.Estimate(ctx, population, seed); err != nil || want == 0 && got.Sign() != 0 {
			t.Fatalf("Estimate gives %v, %v; want %v", got, err, want)
		}
	})
	if required < 10 {
		t.Errorf("only %d tasks had required edges", required)
	}
}

// The smaller the population, the more a fault in resampling would show. A king's choices
// are resampled as they are listed.
func TestTinyPopulationsAreUnbiased(t *testing.T) {
	const runs = 3000
	king := append(oracle.Leaper(0, 1), oracle.Leaper(1, 1)...)
	for _, p := range []*Plan{board(t, grid.Knight, 5, 5, false), board(t, grid.Knight, 6, 6, true), board(t, king, 4, 4, false)} {
		exact, _ := p.Exact(t.Context(), everyState)
		for _, population := range []int{1, 4} {
			sum, squares := 0.0, 0.0
			for seed := range uint64(runs) {
				run, _ := p.Estimate(t.Context(), population, seed)
				off := float(run)/float(exact) - 1
				sum, squares = sum+off, squares+off*off
			}
			if bias, chance := sum/runs, math.Sqrt(squares)/runs; math.Abs(bias) > 3.5*chance || chance > 0.15 {
				t.Errorf("%.0f answers, by %d states: off by %.3f ± %.3f", exact, population, bias, chance)
			}
		}
	}
}

func TestTheWorkedThreshold(t *testing.T) {
	choices := []choice{{score: 6, parent: 0}, {score: 3, parent: 1}, {score: 1, parent: 2}}
	if threshold := thresholdFor(choices, 2, 10); threshold != 4 {
		t.Fatalf("the threshold is %v", threshold)
	}
	for offset, other := range map[float64]int32{0: 2, 0.24: 2, 0.25: 1, 0.99: 1} {
		if got := resample(slices.Clone(choices), 4, offset); !slices.Equal(got, []choice{choices[0], {score: 4, parent: other}}) {
			t.Errorf("at offset %v it keeps %v", offset, got)
		}
	}
}

// A state that has fallen far behind is let go openly, or kept by a floor.
func TestFaintStates(t *testing.T) {
	for floor, want := range map[float64][]choice{0: {{score: 1}}, faint: {{score: 1}, {score: faint}}} {
		s := board(t, grid.Knight, 3, 10, true).newSweep(t.Context(), everyState, 0)
		s.floor, s.choices = floor, []choice{{score: 1}, {score: faint * faint}}
		if s.resample(); !slices.Equal(s.choices, want) || s.lossy != (floor == 0) || s.raised == s.lossy {
			t.Errorf("with a floor of %v: %v, lossy %v, raised %v", floor, s.choices, s.lossy, s.raised)
		}
	}
}

// The count is from OEIS A169696.
func TestAFloorIsExactOnlyIfItAddsNothing(t *testing.T) {
	p := board(t, grid.Knight, 3, 25, false)
	if got, err := p.exact(t.Context(), everyState, 1e-12, 1e-6); got == nil || math.Abs(float(got)/1214082434112-1) > 1e-6 {
		t.Errorf("with low floors: %v, %v", got, err)
	}
	if got, err := p.exact(t.Context(), everyState, 1e-4, 1e-1); got != nil || err != nil {
		t.Errorf("with high floors: %v, %v", got, err)
	}
}

func TestTheWidestState(t *testing.T) {
	wazir := oracle.Leaper(0, 1)
	for side, want := range map[int]error{maxSlots - 4: nil, maxSlots: ErrTooWide} {
		task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: side, Cols: side, Moves: wazir}, Closed: true})
		along, across, _ := ordersOf(t.Context(), task)
		o, _ := newOrder(t.Context(), task, along.cornered(task, across))
		p := &Plan{task: task, order: o}
		if err := p.giveSlots(t.Context()); err != want || err == nil && slices.Max(p.slot) >= maxSlots {
			t.Errorf("side %d: %v, with slots up to %d", side, err, slices.Max(p.slot))
		}
	}
}

func TestEndedContext(t *testing.T) {
	p := board(t, grid.Knight, 3, 60, false)
	oracle.Interrupt(t, func(ctx context.Context) error { _, err := NewPlans(ctx, p.task); return err })
	oracle.Interrupt(t, func(ctx context.Context) error { _, err := p.Estimate(ctx, 100, 0); return err })
	oracle.Interrupt(t, func(ctx context.Context) error { _, err := p.Exact(ctx, everyState); return err })
}
