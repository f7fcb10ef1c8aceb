package decide

import (
	"math"
	"slices"
	"testing"

	"github.com/knightstour/knightstour/internal/compile"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/oracle"
)

func TestEachWayToCountSymmetricToursAgrees(t *testing.T) {
	byPieces, byLifts, noRetries := Default, Default, Default
	byPieces.Symmetric.ShortSeam = math.MaxInt
	byLifts.Symmetric.ShortSeam, byLifts.Symmetric.LongSeam = -1, -1
	noRetries.Symmetric.Retries = 0
	king := slices.Concat(oracle.Leaper(0, 1), oracle.Leaper(1, 1))
	for _, s := range []compile.Spec{
		{Grid: &grid.Grid{Rows: 6, Cols: 6, Moves: grid.Knight}, Closed: true, Symmetry: grid.QuarterTurn},
		{Grid: &grid.Grid{Rows: 5, Cols: 5, Moves: grid.Knight}, Symmetry: grid.HalfTurn},
		{Grid: &grid.Grid{Rows: 5, Cols: 5, Moves: king, Holes: []int{12}}, Closed: true, Symmetry: grid.QuarterTurn},
		{Grid: &grid.Grid{Rows: 6, Cols: 6, Moves: oracle.Leaper(0, 1)}, Closed: true, Symmetry: grid.HalfTurn},
		{Grid: &grid.Grid{Rows: 4, Cols: 4, Moves: king}, Closed: true, Symmetry: grid.QuarterTurn},
		{Grid: &grid.Grid{Rows: 4, Cols: 4, Moves: king}, Closed: true, Symmetry: grid.MirrorLeftRight},
		{Grid: &grid.Grid{Rows: 3, Cols: 4, Moves: king}, Closed: true, Symmetry: grid.HalfTurn},
	} {
		listed := int64(0)
		err := noRetries.ListSymmetric(t.Context(), &s, 2, func(func(int) grid.Point) error {
			listed++
			return nil
		})
		for _, p := range []Policy{byPieces, byLifts} {
			if got, err := p.CountSymmetric(t.Context(), &s, Resources{Workers: 2, MaxMemory: 1 << 28}); listed > 0 && (err != nil || got.Int64() != listed) {
				t.Errorf("%+v with %v: counted %v, %v; listed %d", s.Grid, s.Symmetry, got, err, listed)
			}
		}
		if err != nil {
			t.Errorf("%+v with %v: %v", s.Grid, s.Symmetry, err)
		}
	}
}
