package knightstour

import (
	"context"

	"github.com/knightstour/knightstour/internal/model/store"
	"github.com/knightstour/knightstour/internal/solve/tile"
)

// Tiling tours a knight's rectangle of any size by construction: open or closed, from any start to
// any end. It is complete, and is what [Solve] uses on such boards.
//
// Neither its time nor its memory grows with the board. The tour is a formula over a few small
// blocks, so [Tour.At] and [Tour.Number] take constant time even on 10^18 squares.
//
// It takes Start, End and Closed. Anything else, such as a hole or a clue, is [errors.ErrUnsupported].
type Tiling struct{ _ [0]func() }

// Solve returns a tour that solves p, or [ErrNoTour] with the reason.
func (Tiling) Solve(ctx context.Context, p Problem) (Tour, error) {
	p.Distinct = false
	q, err := p.question(ctx, tiling)
	if err != nil {
		return Tour{}, err
	}
	return q.solve(ctx) // which searches the few rectangles that are too small to cut up
}

// tileable reports whether construct can answer q.
func (q *question) tileable() bool {
	return q.constraints.Within(tile.Supported) && tile.Regular(q.Grid.Rows, q.Grid.Cols)
}

func (q *question) construct() (Tour, error) {
	tiles, err := tile.Tour(q.Grid, q.Start(), q.End(), q.Closed)
	if err != nil {
		return Tour{}, public(err)
	}
	return wholeTour(&store.Tiled[Square]{On: q.Grid, Tiles: tiles}), nil
}
