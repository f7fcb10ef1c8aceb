package knightstour

import (
	"math/bits"
	"sync"

	"golang.org/x/exp/constraints"
)

// A route is the storage behind a Tour: a sequence of squares that holds one tour or several.
// Every route is a pointer, so that two can be compared.
type route interface {
	board() *Board
	at(i int) Square
	// read fills dst with the squares from index from on, last first if backwards.
	read(dst []Square, from int, backwards bool)
	// index returns how far after index from the square s comes. It must be on the board.
	index(s Square, from int) int
}

// maxStoredArea keeps a packed square inside 32 bits.
const maxStoredArea = 1 << 30

// A packedRoute stores one tour, each square as row<<shift | col in the narrowest word that fits.
type packedRoute[W constraints.Unsigned] struct {
	on    Board
	steps []W
	shift uint

	invert  sync.Once // most tours are never asked for a Number
	indexes []W       // by cell
}

// colBits is the shift of a packedRoute on b.
func (b Board) colBits() uint { return uint(bits.Len(uint(b.Cols() - 1))) }

// packsInto16 reports whether every square of b packs into a uint16.
func (b Board) packsInto16() bool { return b.colBits()+uint(bits.Len(uint(b.Rows()-1))) <= 16 }

// storeTour returns the tour of b whose squares are at(0), at(1) and so on. It checks nothing.
func storeTour(b Board, at func(i int) Square) Tour {
	if b.packsInto16() {
		return pack[uint16](b, at)
	}
	return pack[uint32](b, at)
}

func pack[W constraints.Unsigned](b Board, at func(i int) Square) Tour {
	steps, shift := make([]W, b.Len()), b.colBits()
	for i := range steps {
		s := at(i)
		steps[i] = W(s.Row)<<shift | W(s.Col)
	}
	return packedTour(b, steps)
}

func packedTour[W constraints.Unsigned](b Board, steps []W) Tour {
	return Tour{route: &packedRoute[W]{on: b, steps: steps, shift: b.colBits()}, n: len(steps)}
}

func unpack[W constraints.Unsigned](step W, shift uint) Square {
	return Square{int(uint32(step) >> (shift & 31)), int(uint32(step) & (1<<(shift&31) - 1))}
}

func (r *packedRoute[W]) board() *Board { return &r.on }

func (r *packedRoute[W]) at(i int) Square { return unpack(r.steps[i], r.shift) }

func (r *packedRoute[W]) read(dst []Square, from int, backwards bool) {
	to, by := 0, 1
	if backwards {
		to, by = len(dst)-1, -1
	}
	for _, step := range r.steps[from:][:len(dst)] {
		dst[to] = unpack(step, r.shift)
		to += by
	}
}

func (r *packedRoute[W]) index(s Square, _ int) int {
	r.invert.Do(func() {
		r.indexes = make([]W, r.on.grid.Area())
		for i := range r.steps {
			r.indexes[r.on.grid.Index(r.at(i).point())] = W(i)
		}
	})
	return int(r.indexes[r.on.grid.Index(s.point())])
}
