package knightstour

import (
	"context"

	"github.com/knightstour/knightstour/internal/tile"
)

// Tiling tours a knight's rectangle of any size by construction: open or closed, from any start to
// any end. It is complete, and is what [Solve] uses on such boards.
//
// Neither its time nor its memory grows with the board. The tour is a formula over a few small
// blocks, so [Tour.At] and [Tour.Number] take constant time even on 10^18 squares.
//
// Holes, other pieces, wraps, and clues other than the first and last number are [errors.ErrUnsupported].
type Tiling struct{ _ [0]func() }

// Solve returns a tour that solves p, or [ErrNoTour] with the reason.
func (Tiling) Solve(ctx context.Context, p Problem) (Tour, error) {
	q, err := p.question(ctx)
	if err != nil {
		return Tour{}, err
	}
	if !q.plain() {
		return Tour{}, remedy("Solve", unsupported("tiling takes a knight on a whole rectangle, with no wraps or clues; use the default solver"))
	}
	return q.solve(ctx) // which searches the few rectangles that are too small to cut up
}

func (q *question) constructible() bool {
	return q.plain() && tile.Regular(q.board.Rows(), q.board.Cols())
}

func (q *question) construct() (Tour, error) {
	route, err := tile.Tour(q.grid(), q.start, q.end, q.closed)
	if err != nil {
		return Tour{}, public(err)
	}
	return Tour{route: &tiledRoute{q.board, route}, n: q.board.Len()}, nil
}

// A tiledRoute computes its squares on demand.
type tiledRoute struct {
	on    Board
	tiles *tile.Route
}

func (r *tiledRoute) board() *Board { return &r.on }

func (r *tiledRoute) at(i int) Square { return Square(r.tiles.At(i)) }

func (r *tiledRoute) read(dst []Square, from int, backwards bool) {
	tile.Read(r.tiles, dst, from, backwards)
}

func (r *tiledRoute) index(s Square, _ int) int { return r.tiles.Index(s.point()) }
