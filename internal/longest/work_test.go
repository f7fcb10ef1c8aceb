package longest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// holed returns a square knight's board with random holes.
func holed(side, holes int, seed uint64) *grid.Grid {
	cells := rand.New(rand.NewPCG(seed, 1)).Perm(side * side)
	return oracle.Knight(side, side, slices.Sorted(slices.Values(cells[:holes]))...)
}

// Without the special path that it is named for, each case needs more looks at its context than it is given.
func TestEachSpecialPathSavesWork(t *testing.T) {
	for _, c := range []struct {
		path  string
		spec  compile.Spec
		looks int
	}{
		{"peak capacities", compile.Spec{Grid: &grid.Grid{Rows: 7, Cols: 19, Moves: oracle.Leaper(2, 3)}}, 1400},
		{"bridges", compile.Spec{Grid: oracle.Knight(4, 1000), Closed: true}, 500},
		{"the scarce colour", compile.Spec{Grid: holed(160, 500, 2), Closed: true}, 280},
		{"dead ends", compile.Spec{Grid: holed(16, 100, 0)}, 100},
		{"edge constraints", compile.Spec{Grid: holed(16, 100, 7)}, 800},
	} {
		partial, err := component.Compile(t.Context(), &c.spec)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Default.Longest(oracle.EndingAfter(c.looks), partial.Component, true); err != nil {
			t.Errorf("%s: no proof within %d looks: %v", c.path, c.looks, err)
		}
	}
}
