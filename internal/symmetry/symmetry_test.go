package symmetry

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knightstour/knightstour/internal/count"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/random"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/symmetry/quotient"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// countBySubcases is a counter that takes no account of the cost.
func countBySubcases(ctx context.Context, c *quotient.Case, options count.Options) (*big.Int, error) {
	return sum(ctx, c.Seam().Subcases(ctx), options, countSubcase)
}

func TestEachWayToCountSymmetricToursAgrees(t *testing.T) {
	oracle.Force(t, &maxFlips, func(n *int) { *n = 0 })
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
		err := List(t.Context(), &s, 2, func(func(int) grid.Point) error {
			listed++
			return nil
		})
		for _, countOne := range []counter{countBySubcases, countByListing} {
			options := count.Options{Workers: 2, MaxMemory: 1 << 28}
			got, err := sum(t.Context(), quotient.Cases(t.Context(), &s), options, countOne)
			if listed > 0 && (err != nil || got.Int64() != listed) {
				t.Errorf("%+v with %v: counted %v, %v; listed %d", s.Grid, s.Symmetry, got, err, listed)
			}
		}
		if err != nil {
			t.Errorf("%+v with %v: %v", s.Grid, s.Symmetry, err)
		}
	}
}

func squaresOf(s *compile.Spec, at func(int) grid.Point) []grid.Point {
	squares := make([]grid.Point, s.Grid.Len())
	for i := range squares {
		squares[i] = at(i)
	}
	return squares
}

// symmetricSpec returns a small spec whose holes have its symmetry.
func symmetricSpec(rng *rand.Rand) *compile.Spec {
	pieces := [][]grid.Point{grid.Knight, oracle.Leaper(0, 1), slices.Concat(oracle.Leaper(0, 1), oracle.Leaper(1, 2))}
	symmetries := []grid.Symmetry{grid.HalfTurn, grid.MirrorLeftRight}
	g := &grid.Grid{Rows: 3 + rng.IntN(3), Cols: 3 + rng.IntN(3), Moves: pieces[rng.IntN(len(pieces))]}
	s := &compile.Spec{Grid: g, Closed: rng.IntN(4) > 0, Symmetry: symmetries[rng.IntN(len(symmetries))]}
	var holes []int
	for _, hole := range rng.Perm(g.Area())[:rng.IntN(g.Area()/4)] {
		holes = append(holes, hole, g.Index(g.Image(s.Symmetry, g.Point(hole))))
	}
	slices.Sort(holes)
	g.Holes = slices.Compact(holes)
	return s
}

// With no merging, the cases need several time slices, and some are refuted while others are still open.
// With no flips, an answer that does not lift soon leaves the case to a listing. Neither may lose a tour.
// The count is a fair judge: it has neither time slices nor flips.
func TestFindSymmetricAgreesWithTheCount(t *testing.T) {
	oracle.Force(t, &solve.Default, func(p *solve.Policy) { p.FirstMerges = 0 })
	oracle.Force(t, &maxFlips, func(n *int) { *n = 0 })
	rng := rand.New(rand.NewPCG(1, 1))
	mirrored := func(rows, cols int, holes ...int) *compile.Spec {
		g := &grid.Grid{Rows: rows, Cols: cols, Moves: oracle.Leaper(0, 1), Holes: holes}
		return &compile.Spec{Grid: g, Closed: true, Symmetry: grid.MirrorLeftRight}
	}
	specs := []*compile.Spec{
		mirrored(6, 4, 9, 10, 13, 14), // a refuted case comes before the one with a tour
		mirrored(6, 6, 19, 22),
		{Grid: oracle.Knight(6, 6), Closed: true, Symmetry: grid.HalfTurn}, // the first answer does not lift
	}
	for range 300 {
		specs = append(specs, symmetricSpec(rng))
	}
	for _, s := range specs {
		total, err := Count(t.Context(), s, count.Options{Workers: 1, MaxMemory: 1 << 28})
		if err != nil && !graph.Refuted(err) {
			t.Fatal(err)
		}
		exists := err == nil && total.Sign() > 0
		const ampleLooks = 10_000
		tour, err := Find(oracle.EndingAfter(ampleLooks), s)
		found := tour != nil
		if found != exists || graph.Refuted(err) == exists {
			t.Fatalf("%+v with %v, closed %v: found %v, %v; counted %v", s.Grid, s.Symmetry, s.Closed, found, err, total)
		}
	}
}

// These are the methods that the default policy keeps for problems that are too large to end at every look.
func TestEndingTheLateMethods(t *testing.T) {
	s := &compile.Spec{Grid: oracle.Knight(6, 6), Closed: true, Symmetry: grid.QuarterTurn}
	oracle.Force(t, &random.Default, func(p *random.Policy) {
		p.Diagram.Layer = 0 // each case is listed by itself, so only the lifter looks at the context
		p.MaxListed = 200
	})
	oracle.EndEach(t, map[string]oracle.Job{
		"count by subcases": func(ctx context.Context) (string, error) {
			total, err := sum(ctx, quotient.Cases(ctx, s), count.Options{Workers: 1, MaxMemory: 1 << 28}, countBySubcases)
			return total.String(), err
		},
		"draw by cases": func(ctx context.Context) (string, error) {
			draw, err := NewSource(ctx, s, rand.New(rand.NewPCG(1, 1)))
			if err != nil {
				return "", err
			}
			tour, err := draw()
			if err != nil {
				return "", err
			}
			return fmt.Sprint(squaresOf(s, tour)), nil
		},
	})
}
