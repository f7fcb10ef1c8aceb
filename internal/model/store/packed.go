package store

import (
	"context"
	"math/bits"
	"sync"

	"golang.org/x/exp/constraints"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// MaxArea keeps a packed square inside 32 bits.
const MaxArea = 1 << 30

// A packed stores one tour, each square as row<<shift | col in the narrowest word that fits.
type packed[S grid.Pointlike, W constraints.Unsigned] struct {
	grid  *grid.Grid
	steps []W
	shift uint
	inverse[W]
}

// ColBits is the shift of a packed square of g.
func ColBits(g *grid.Grid) uint { return uint(bits.Len(uint(g.Cols - 1))) }

// Fits16 reports whether every square of g packs into a uint16.
func Fits16(g *grid.Grid) bool { return ColBits(g)+uint(bits.Len(uint(g.Rows-1))) <= 16 }

// Pack returns the tour of g whose squares are at(0), at(1) and so on. It checks nothing,
// and fails only if the context ends.
func Pack[S grid.Pointlike](ctx context.Context, g *grid.Grid, at func(i int) grid.Point) (Route[S], error) {
	if Fits16(g) {
		return pack[S, uint16](ctx, g, at)
	}
	return pack[S, uint32](ctx, g, at)
}

func pack[S grid.Pointlike, W constraints.Unsigned](
	ctx context.Context, g *grid.Grid, at func(i int) grid.Point,
) (Route[S], error) {
	steps := make([]W, g.Len())
	shift := ColBits(g)
	for i := range steps {
		if err := work.Poll(ctx, i); err != nil {
			return nil, err
		}
		p := at(i)
		steps[i] = W(p.Row)<<shift | W(p.Col)
	}
	return Packed[S](g, steps), nil
}

// Packed returns the tour of g whose squares are already packed. It takes over the steps.
func Packed[S grid.Pointlike, W constraints.Unsigned](g *grid.Grid, steps []W) Route[S] {
	return &packed[S, W]{grid: g, steps: steps, shift: ColBits(g)}
}

func unpack[S grid.Pointlike](step uint32, shift uint) S {
	return S{int(step >> (shift & 31)), int(step & (1<<(shift&31) - 1))}
}

func (r *packed[S, W]) Grid() *grid.Grid { return r.grid }

func (r *packed[S, W]) At(i int) S { return unpack[S](uint32(r.steps[i]), r.shift) }

func (r *packed[S, W]) Read(dst []S, from int, backwards bool) {
	to, by := 0, 1
	if backwards {
		to = len(dst) - 1
		by = -1
	}
	for _, step := range r.steps[from:][:len(dst)] {
		dst[to] = unpack[S](uint32(step), r.shift)
		to += by
	}
}

func (r *packed[S, W]) Index(s S, _ int) int { return indexIn(&r.inverse, r, s) }

// An inverse is the index of each cell in one tour. It is made when first needed, and for most tours never is.
type inverse[W constraints.Unsigned] struct {
	once    sync.Once
	indexes []W
}

// indexIn returns where s comes in r, whose inverse is inv.
func indexIn[S grid.Pointlike, W constraints.Unsigned](inv *inverse[W], r Route[S], s S) int {
	g := r.Grid()
	inv.once.Do(func() {
		inv.indexes = make([]W, g.Area())
		block := make([]S, min(g.Len(), 1024))
		for from := 0; from < g.Len(); from += len(block) {
			block = block[:min(len(block), g.Len()-from)]
			r.Read(block, from, false)
			for i, s := range block {
				inv.indexes[g.Index(grid.Point(s))] = W(from + i)
			}
		}
	})
	return int(inv.indexes[g.Index(grid.Point(s))])
}
