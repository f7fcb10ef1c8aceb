package quotient

import (
	"cmp"
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// Orders returns the orders of the domain, and one more in which the edges across the seam are short too.
// A sweep takes the narrowest of them, and its cost is exponential in that width.
func (q *quotient) Orders(ctx context.Context) ([][]int32, error) {
	orders, err := q.Layout.Orders(ctx)
	if err != nil {
		return nil, err
	}
	if q.spec.Symmetry.Swaps() {
		// Going from the corner to the centre keeps pace on the two rims that the seam joins.
		// Without this order, 14x14 with a quarter turn is too wide to sweep.
		diagonals, err := q.SortedByLine(ctx, 2*q.domain.Rows, false, func(p grid.Point) int { return p.Row + p.Col })
		return append(orders, diagonals), err
	}
	if q.spec.Symmetry == grid.HalfTurn && q.Len() <= compile.MaxSymmetric {
		order := slices.Clone(orders[0])
		slices.SortStableFunc(order, func(u, v int32) int {
			return cmp.Compare(q.cornerToCorner(u), q.cornerToCorner(v))
		})
		orders = slices.Insert(orders, 0, order)
	}
	return orders, nil
}

// cornerToCorner returns xy/(|x|+|y|), where x and y are measured from the centre of the board. That is the same for
// a square and its image under a half turn. Its contours bend round one corner, lie along the two axes, and then bend
// round the other corner. So a sweep in this order has a quarter of the board on each side, and meets no seam.
// It is for counting boards that are nearly square, such as 8x7 and 10x9. No order of those is narrower, and this one
// takes less work even where they tie, so it comes first.
func (q *quotient) cornerToCorner(v int32) float64 {
	p := q.Point(v)
	x := 2*p.Col - q.domain.Cols + 1
	y := 2*p.Row - q.domain.Rows + 1
	return float64(x*y) / float64(max(x, -x)+max(y, -y))
}
