package decide

import (
	"context"
	"math/big"
	"testing"

	"github.com/knightstour/knightstour/internal/compile"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/oracle"
)

// A board too large for the magic search has the clue search, or with a symmetry, the quotient and a sieve.
func TestMagicCountsAreTheSameWithoutTheMagicSearch(t *testing.T) {
	king := &grid.Grid{Rows: 3, Cols: 3, Moves: append(oracle.Leaper(0, 1), oracle.Leaper(1, 1)...)}
	knight := &grid.Grid{Rows: 4, Cols: 7, Moves: grid.Knight}
	without := Default
	without.LargestMagic = 0
	for _, s := range []compile.Spec{
		{Grid: knight, Magic: grid.AllCols, Clues: []compile.Clue{{}}},
		{Grid: &grid.Grid{Rows: 2, Cols: 4, Moves: king.Moves}, Magic: grid.AllCols, Closed: true},
		{Grid: king, Magic: grid.Diagonals, Choices: []compile.Choice{{Indexes: []int{0, 1, 2}}}},
		{Grid: king, Magic: grid.Diagonals, Symmetry: grid.HalfTurn},
		{Grid: knight, Magic: grid.AllCols, Symmetry: grid.HalfTurn},
	} {
		var counts [2]int64
		for i, p := range []Policy{Default, without} {
			with := Resources{Workers: 1, MaxMemory: 1 << 28}
			count := p.Count
			if p.OnQuotient(&s) {
				count = func(ctx context.Context, _ *graph.Task, with Resources) (*big.Int, error) {
					return p.CountSymmetric(ctx, &s, with)
				}
			}
			if total, err := count(t.Context(), oracle.Task(t, s), with); err == nil {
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
