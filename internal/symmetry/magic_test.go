package symmetry

import (
	"math/big"
	"testing"

	"github.com/knightstour/knightstour/internal/count"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/solve/magic"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// A board too large for the magic search has the clue search, or with a symmetry, the
// quotient and a check of each lift.
func TestMagicCountsAreTheSameWithoutTheMagicSearch(t *testing.T) {
	king := &grid.Grid{Rows: 3, Cols: 3, Moves: append(oracle.Leaper(0, 1), oracle.Leaper(1, 1)...)}
	knight := &grid.Grid{Rows: 4, Cols: 7, Moves: grid.Knight}
	for _, s := range []compile.Spec{
		{Grid: knight, Magic: grid.AllCols, Clues: []compile.Clue{{}}},
		{Grid: &grid.Grid{Rows: 2, Cols: 4, Moves: king.Moves}, Magic: grid.AllCols, Closed: true},
		{Grid: king, Magic: grid.Diagonals, Choices: []compile.Choice{{Indexes: []int{0, 1, 2}}}},
		{Grid: king, Magic: grid.Diagonals, Symmetry: grid.HalfTurn},
		{Grid: knight, Magic: grid.AllCols, Symmetry: grid.HalfTurn},
	} {
		var counts [2]int64
		for i, maxVertices := range []int{magic.MaxVertices, 0} {
			oracle.Force(t, &solve.Default, func(p *solve.Policy) { p.MaxMagicVertices = maxVertices })
			with := count.Options{Workers: 1, MaxMemory: 1 << 28}
			var total *big.Int
			var err error
			if OnQuotient(&s) {
				total, err = Count(t.Context(), &s, with)
			} else {
				total, err = count.Default.Count(t.Context(), oracle.Task(t, s), with)
			}
			if err == nil {
				counts[i] = total.Int64()
			} else if !graph.Refuted(err) {
				t.Fatal(err)
			}
		}
		if counts[0] != counts[1] || counts[0] == 0 {
			t.Errorf("%+v: %d with the magic search, and %d without", s, counts[0], counts[1])
		}
	}
}
