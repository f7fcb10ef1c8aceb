package store

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// A moved is one tour of another route, rotated or reflected, and read round from some index.
// That route is never itself a moved, so a read costs the same however often a tour has been moved.
type moved[S grid.Pointlike] struct {
	base     Route[S]
	from     int // where the tour begins in base
	shift    int // the index in that tour of the first square
	symmetry grid.Symmetry
	grid     *grid.Grid // that of base, transformed
}

// Move returns the tour that begins at an index of r, transformed by s and read round from its index shift.
func Move[S grid.Pointlike](r Route[S], from int, s grid.Symmetry, shift int) Route[S] {
	m := moved[S]{base: r, from: from, grid: r.Grid()}
	if already, ok := r.(*moved[S]); ok {
		m = *already
	}
	m.shift = m.round(shift)
	if s != grid.Identity {
		m.symmetry = m.symmetry.Then(s)
		m.grid = m.grid.Transform(s)
	}
	return &m
}

// round returns (i + shift) mod the length, without overflow.
func (r *moved[S]) round(i int) int {
	if rest := r.grid.Len() - r.shift; i >= rest {
		return i - rest
	}
	return i + r.shift
}

func (r *moved[S]) Grid() *grid.Grid { return r.grid }

func (r *moved[S]) At(i int) S {
	return S(r.base.Grid().Image(r.symmetry, grid.Point(r.base.At(r.from+r.round(i)))))
}

func (r *moved[S]) Read(dst []S, from int, backwards bool) {
	from = r.round(from)
	n := min(len(dst), r.grid.Len()-from) // these come before the end of the base, and the others from its start
	r.base.Read(dst[:n], r.from+from, false)
	r.base.Read(dst[n:], r.from, false)
	if backwards {
		slices.Reverse(dst)
	}
	g := r.base.Grid()
	for i, s := range dst {
		dst[i] = S(g.Image(r.symmetry, grid.Point(s)))
	}
}

func (r *moved[S]) Index(s S, _ int) int {
	i := r.base.Index(S(r.grid.Image(r.symmetry.Inverse(), grid.Point(s))), r.from) - r.shift
	if i < 0 {
		i += r.grid.Len()
	}
	return i
}
