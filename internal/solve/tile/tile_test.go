package tile

import (
	"testing"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// TestEveryCase is the argument that the construction is complete.
//
// A block is shorter than twice its recipe's side, so there are finitely many: they are at most 27
// long at width 3, 15 at width 4, 19 at width 5, and 11 by 11 beyond. Each is either a regular
// rectangle with ends that have no Obstacle, a lane, or one of the recipe's units.
//
// What a rule does depends only on the recipe, on the parity of the sides, and on the length and the
// two margins modulo a unit; more room only adds units. So every pair of ends, at every length up to
// one whole round of units past the longest block, meets every block and every way to join them.
// Widths from 6 up share one recipe, and two of them, odd and even, are taken that far.
func TestEveryCase(t *testing.T) {
	cases := 0
	for width := 3; width < 2*recipeFor(6).side; width++ {
		r := recipeFor(width)
		longest := 2*r.side - 1
		if width <= 7 {
			longest += max(r.cross, 2*r.peel)
		}
		if testing.Short() {
			longest = max(width, r.minLength) + 1
		}
		for length := max(width, r.minLength); length <= longest; length++ {
			cases += tourEveryPair(t, &grid.Grid{Rows: width, Cols: length, Moves: grid.Knight})
		}
	}
	t.Logf("%d cases", cases)
}

func tourEveryPair(t *testing.T, g *grid.Grid) (cases int) {
	squares, seen := make([]point, g.Area()), make([]bool, g.Area())
	for i := range g.Area() {
		for j := range i {
			start, end := g.Point(i), g.Point(j)
			if Obstacle(g, &start, &end, false) != nil {
				continue
			}
			route, err := Tour(g, &start, &end, false)
			if err != nil {
				t.Fatalf("%dx%d from %v to %v: %v", g.Rows, g.Cols, start, end, err)
			}
			Read(route, squares, 0, false)
			clear(seen)
			valid := route.n == g.Area() && squares[0] == start && squares[route.n-1] == end
			for k, p := range squares {
				if valid = valid && g.Inside(p) && !seen[g.Index(p)] && (k == 0 || g.Joins(squares[k-1], p)); !valid {
					t.Fatalf("%dx%d from %v to %v: no tour: %v", g.Rows, g.Cols, start, end, squares)
				}
				seen[g.Index(p)] = true
			}
			cases++
		}
	}
	return cases
}
