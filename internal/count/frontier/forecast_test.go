package frontier

import (
	"math"
	"slices"
	"testing"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// stemSizes returns the bytes of each table of a stem that is not pruned, as guessed and as made.
func stemSizes(tb testing.TB, p *Plan, parts int) (guessed, made []float64) {
	c := newCounter(tb.Context(), Options{Workers: 1, MaxMemory: 1 << 30, Part: 1, Parts: parts})
	d, err := c.prepare(p)
	if err != nil {
		tb.Fatal(err)
	}
	d.guessSizes()
	for len(d.stem.steps) > 0 {
		if err := c.advance(&d.stem); err != nil {
			tb.Fatal(err)
		}
		made = append(made, float64(d.stem.table.bytes))
	}
	return d.stem.sizes, made
}

func TestTheLargestTableIsGuessedWithinAFewTimes(t *testing.T) {
	for _, parts := range []int{1, 2} { // the second is on a slant
		guessed, made := stemSizes(t, board(t, grid.Knight, 6, 8, true), parts)
		if ratio := slices.Max(made) / slices.Max(guessed); ratio < 0.25 || ratio > 4 {
			t.Errorf("in %d parts, the largest table is %.2f times its guess", parts, ratio)
		}
	}
}

func TestAGuessThatIsFarTooHighIsNoRefusal(t *testing.T) {
	o := Options{Workers: 1, MaxMemory: plenty}
	p := board(t, wazir, 12, 12, true)
	d, err := newCounter(t.Context(), o).prepare(p)
	if err != nil {
		t.Fatal(err)
	}
	o.MaxSeconds = d.cost() / 2
	const want = 1076226888605605706 // OEIS A003763
	if got, err := p.Count(t.Context(), o); err != nil || got.Int64() != want {
		t.Errorf("got %v, %v", got, err)
	}
}

// BenchmarkForecast measures the forecast's constants on closed 7x8, and reports each under its name.
func BenchmarkForecast(b *testing.B) {
	spec := compile.Spec{Grid: &grid.Grid{Rows: 7, Cols: 8, Moves: grid.Knight}, Closed: true}
	p := mustPlan(b, oracle.Task(b, spec))
	for name, c := range map[string]struct {
		parts   int
		present float64
	}{"occupancy": {1, occupancy}, "slantedOccupancy": {2, slantedOccupancy}} {
		b.Run(name, func(b *testing.B) {
			var guessed, made []float64
			for b.Loop() {
				guessed, made = stemSizes(b, p, c.parts)
			}
			total := 0.0
			for _, bytes := range made {
				total += bytes
			}
			early := len(made) / 2
			b.ReportMetric(c.present*slices.Max(made)/slices.Max(guessed), name)
			b.ReportMetric(waysExponent*math.Log(made[early]/stateBytes)/math.Log(guessed[early]/stateBytes), "waysExponent")
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/total*1e9, "secondsPerByteMade*1e9")
		})
	}
	b.Run("shrinkage", func(b *testing.B) {
		const parts = 16
		var whole, all float64
		for b.Loop() {
			whole, all = statesInParts(b, p, 2), statesInParts(b, p, 2*parts)
		}
		b.ReportMetric(1-math.Log(all/whole)/math.Log(parts), "shrinkage")
	})
}

// statesInParts returns how many states and patterns all the parts of a count make.
func statesInParts(tb testing.TB, p *Plan, parts int) (states float64) {
	for part := range parts {
		c := newCounter(tb.Context(), Options{Workers: 1, MaxMemory: plenty, Part: part + 1, Parts: parts})
		if _, err := c.count(p); err != nil {
			tb.Fatal(err)
		}
		states += float64(c.made)
	}
	return states
}
