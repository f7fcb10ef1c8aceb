package branch

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// longestCycle returns the length of the longest cycle that begins with a path, by brute force, or 0.
func longestCycle(p *component.Component, path []int32) (most int) {
	for _, v := range p.Neighbours(path[len(path)-1]) {
		if v == path[0] && len(path) >= 3 {
			most = max(most, len(path))
		}
		if !slices.Contains(path, v) {
			most = max(most, longestCycle(p, append(path, v)))
		}
	}
	return most
}

// The linear program only guides the search, and proofs are checked in integers. So the result must be right
// even if the objective is spoilt. The search then has to go on until its bound is too low, or every variable is fixed.
func TestTheSearchIsRightWithASpoiltObjective(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	spoilers := []struct {
		name         string
		vertex, edge func() float64
	}{
		{"noise", rng.NormFloat64, rng.NormFloat64},
		{"NaN", math.NaN, math.NaN},
		// The optimum is then empty.
		{"costly edges", func() float64 { return -0.6 }, func() float64 { return -1 }},
	}
	king := slices.Concat(oracle.Leaper(0, 1), oracle.Leaper(1, 1))
	for _, g := range []*grid.Grid{
		{Rows: 2, Cols: 2, Moves: oracle.Leaper(0, 1)},
		{Rows: 2, Cols: 2, Moves: king},
		{Rows: 2, Cols: 4, Moves: king, Holes: []int{1, 7}},
		{Rows: 3, Cols: 3, Moves: oracle.Leaper(0, 1)},
		{Rows: 3, Cols: 3, Moves: grid.Knight},
	} {
		c, err := component.Compile(t.Context(), &compile.Spec{Grid: g, Closed: true})
		if err != nil {
			t.Fatal(err)
		}
		want := 0
		for v := range int32(c.Component.Len()) {
			want = max(want, longestCycle(c.Component, []int32{v}))
		}
		for _, spoiler := range spoilers {
			for _, lowerBound := range []int{2, want - 1} {
				s, err := New(t.Context(), c.Component)
				if err != nil {
					t.Fatal(err)
				}
				for j := range s.lp.Perturbation {
					if j < c.Component.Len() {
						s.lp.Perturbation[j] = spoiler.vertex()
					} else {
						s.lp.Perturbation[j] = spoiler.edge()
					}
				}
				cycle, bound, err := s.Longer(lowerBound, 1<<26)
				if err != nil || len(cycle) != want || bound != want {
					t.Errorf("%dx%d with %s, above %d: got %v, a bound of %d and %v; want %d",
						g.Rows, g.Cols, spoiler.name, lowerBound, cycle, bound, err, want)
				}
			}
		}
	}
}
