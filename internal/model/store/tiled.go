package store

import (
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/solve/tile"
)

// A Tiled is a Route that computes its squares on demand.
type Tiled[S grid.Pointlike] struct {
	On    *grid.Grid
	Tiles *tile.Route
}

func (r *Tiled[S]) Grid() *grid.Grid { return r.On }

func (r *Tiled[S]) At(i int) S { return S(r.Tiles.At(i)) }

func (r *Tiled[S]) Read(dst []S, from int, backwards bool) { tile.Read(r.Tiles, dst, from, backwards) }

func (r *Tiled[S]) Index(s S, _ int) int { return r.Tiles.Index(grid.Point(s)) }
