package store

import (
	"context"
	"math/bits"
	"slices"
	"sync"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// MaxArea keeps a packed square inside 32 bits.
const MaxArea = 1 << 30

// A packed stores one tour, each square as row<<shift | col in one word.
type packed[S grid.Pointlike] struct {
	grid  *grid.Grid
	steps []uint32
	shift uint
	inverse
}

// ColBits is the shift of a packed square of g.
func ColBits(g *grid.Grid) uint { return uint(bits.Len(uint(g.Cols - 1))) }

// Pack returns the tour of g whose squares are at(0), at(1) and so on. It checks nothing,
// and fails only if the context ends.
func Pack[S grid.Pointlike](ctx context.Context, g *grid.Grid, at func(i int) grid.Point) (Route[S], error) {
	steps := make([]uint32, g.Len())
	shift := ColBits(g)
	for i := range steps {
		if err := work.Poll(ctx, i); err != nil {
			return nil, err
		}
		p := at(i)
		steps[i] = uint32(p.Row<<shift | p.Col)
	}
	return Packed[S](g, steps), nil
}

// Packed returns the tour of g whose squares are already packed. It takes over the steps.
func Packed[S grid.Pointlike](g *grid.Grid, steps []uint32) Route[S] {
	return &packed[S]{grid: g, steps: steps, shift: ColBits(g)}
}

func unpack[S grid.Pointlike](step uint32, shift uint) S {
	return S{int(step >> (shift & 31)), int(step & (1<<(shift&31) - 1))}
}

func (r *packed[S]) Grid() *grid.Grid { return r.grid }

func (r *packed[S]) At(i int) S { return unpack[S](r.steps[i], r.shift) }

func (r *packed[S]) Read(dst []S, from int, backwards bool) {
	for i, step := range r.steps[from:][:len(dst)] {
		dst[i] = unpack[S](step, r.shift)
	}
	if backwards {
		slices.Reverse(dst)
	}
}

func (r *packed[S]) Index(s S, _ int) int { return indexIn(&r.inverse, r, s) }

// An inverse is the index of each cell in one tour. It is made when first needed, and for most tours never is.
type inverse struct {
	once    sync.Once
	indexes []uint32
}

// indexIn returns where s comes in r, whose inverse is inv.
func indexIn[S grid.Pointlike](inv *inverse, r Route[S], s S) int {
	g := r.Grid()
	inv.once.Do(func() {
		inv.indexes = make([]uint32, g.Area())
		for i := range g.Len() {
			inv.indexes[g.Index(grid.Point(r.At(i)))] = uint32(i)
		}
	})
	return int(inv.indexes[g.Index(grid.Point(s))])
}
