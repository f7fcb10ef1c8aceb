package knightstour

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"sync"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/store"
	"github.com/knightstour/knightstour/internal/solve/tile"
)

// A Tour visits every square of a board once, and each square is one move from the one before it.
//
// A Tour is always valid and never changes, so the caller may keep it and read it from several goroutines. A tour from
// [Tiling] computes its squares as they are read, and uses the same small amount of memory on any board.
// The zero Tour has no squares.
type Tour struct {
	_        [0]func()
	route    store.Route[Square]
	from, n  int // the tour is this stretch of the route
	reversed bool
}

// NewTour returns the tour of b that visits the given squares in order. It copies the squares.
// If they do not make a tour, it returns a [*TourError] that names the first fault.
func NewTour(b Board, squares []Square) (Tour, error) {
	if err := b.validate(); err != nil {
		return Tour{}, err
	}
	if b.grid.Area() > store.MaxArea {
		return Tour{}, tooLarge("a tour given square by square can cover at most %d squares, and the board is %s",
			store.MaxArea, b.size())
	}
	visited, err := b.walk(squares)
	if err != nil {
		return Tour{}, err
	}
	if len(squares) < b.Len() {
		for s := range b.Squares() {
			if !visited(s) {
				return Tour{}, faulty(len(squares)+1, s, "it stops after %d of %d squares, and never reaches %s",
					len(squares), b.Len(), b.Name(s))
			}
		}
	}
	return storeTour(context.Background(), &b.grid, func(i int) grid.Point { return squares[i].point() })
}

// storeTour returns the tour whose squares are at(0), at(1) and so on. It checks nothing.
func storeTour(ctx context.Context, g *grid.Grid, at func(i int) grid.Point) (Tour, error) {
	route, err := store.Pack[Square](ctx, g, at)
	if err != nil {
		return Tour{}, public(err)
	}
	return wholeTour(route), nil
}

// wholeTour returns the tour of a route that holds only one.
func wholeTour(route store.Route[Square]) Tour { return Tour{route: route, n: route.Grid().Len()} }

// walk checks that path is a legal sequence of moves on b that repeats no square,
// and returns a test for the squares on it. Its memory follows the path, not the board.
func (b Board) walk(path []Square) (visited func(Square) bool, err error) {
	words := make(map[int]uint64, len(path)/64)
	visited = func(s Square) bool {
		i := b.grid.Index(s.point())
		return words[i/64]>>(i%64)&1 != 0
	}
	for i, s := range path {
		switch {
		case !b.Contains(s):
			return nil, faulty(i+1, s, "%d is on %s, which %s", i+1, b.Name(s), b.absence(s))
		case visited(s):
			return nil, faulty(i+1, s, "%s comes twice, as %d and as %d", b.Name(s), slices.Index(path, s)+1, i+1)
		case i > 0 && !b.grid.Joins(path[i-1].point(), s.point()):
			return nil, faulty(i+1, s, "%d to %d is not %s (%s to %s)", i, i+1, b.aMove(), b.Name(path[i-1]), b.Name(s))
		}
		index := b.grid.Index(s.point())
		words[index/64] |= 1 << (index % 64)
	}
	return visited, nil
}

// Board returns the board that t covers.
func (t Tour) Board() Board {
	if t.n == 0 {
		return Board{}
	}
	return Board{grid: *t.route.Grid()}
}

// Len returns the number of squares.
func (t Tour) Len() int { return t.n }

// At returns the square at index i, from 0. It panics if i is out of range, as a slice does.
func (t Tour) At(i int) Square {
	if i < 0 || i >= t.n {
		panic(fmt.Sprintf("knightstour: index %d out of range for a tour of %d squares", i, t.n))
	}
	if t.reversed {
		i = t.n - 1 - i
	}
	return t.route.At(t.from + i)
}

// Number returns the number that s has in the tour, counting from 1 as [Tour.String] does, so that
// t.At(t.Number(s)-1) == s. It returns 0 if s is not on the board.
func (t Tour) Number(s Square) int {
	if t.n == 0 || !t.route.Grid().Contains(s.point()) {
		return 0
	}
	i := t.route.Index(s, t.from)
	if t.reversed {
		return t.n - i
	}
	return i + 1
}

// All yields each index, counting from 0, with its square. The iterator can be used any number of times.
func (t Tour) All() iter.Seq2[int, Square] {
	return func(yield func(int, Square) bool) {
		scratch := stretchBuffers.Get().(*stretchBuffer)
		for i := 0; i < t.n; {
			origin, offsets := t.stretch(i, scratch)
			for _, o := range offsets {
				if !yield(i, Square{origin.Row + int(o.Row), origin.Col + int(o.Col)}) {
					return
				}
				i++
			}
		}
		stretchBuffers.Put(scratch)
	}
}

// stretch returns one or more squares from index i on, as offsets from an origin.
// A tiled tour is kept in that form, so ranging over one copies nothing.
func (t Tour) stretch(i int, scratch *stretchBuffer) (grid.Point, []tile.Offset) {
	if r, ok := t.route.(*store.Tiled[Square]); ok {
		if t.reversed {
			i = t.n - 1 - i
		}
		return r.Tiles.Stretch(i, t.reversed)
	}
	n := t.Copy(scratch.squares[:], i)
	for k, s := range scratch.squares[:n] {
		scratch.offsets[k] = tile.Offset{Row: int32(s.Row), Col: int32(s.Col)}
	}
	return grid.Point{}, scratch.offsets[:n]
}

type stretchBuffer struct {
	squares [64]Square
	offsets [64]tile.Offset
}

var stretchBuffers = sync.Pool{New: func() any { return new(stretchBuffer) }}

// Copy copies squares of the tour to dst, beginning at the index from, and returns how many it copied. It works as
// copy(dst, squares[from:]) would, and is the fastest way to read a tour.
// It panics if from is negative or greater than [Tour.Len].
func (t Tour) Copy(dst []Square, from int) int {
	if from < 0 || from > t.n {
		panic(fmt.Sprintf("knightstour: copy from %d out of range for a tour of %d squares", from, t.n))
	}
	n := min(len(dst), t.n-from)
	if n == 0 {
		return 0
	}
	if t.reversed {
		from = t.n - from - n
	}
	t.route.Read(dst[:n], t.from+from, t.reversed)
	return n
}

// Squares returns the squares in order. The caller may change the slice.
// Squares panics if the board is larger than [MaxGridArea]; read such a tour with [Tour.All] or [Tour.Copy].
func (t Tour) Squares() []Square {
	if b := t.Board(); b.grid.Area() > MaxGridArea {
		panic(fmt.Sprintf("knightstour: a tour of %s is too long for one slice", b.size()))
	}
	squares := make([]Square, t.n)
	t.Copy(squares, 0)
	return squares
}

// Grid returns the [Tour.Number] of every square, row by row, with 0 for a hole.
// It returns [ErrTooLarge] if rows times columns is more than [MaxGridArea], which is 4096x4096.
func (t Tour) Grid() ([][]int, error) {
	b := t.Board()
	if b.grid.Area() > MaxGridArea {
		return nil, tooLarge("a grid can have at most %d squares, and the board is %s: "+
			"read the tour with All, Copy or Number",
			MaxGridArea, b.size())
	}
	numbers := make([]int, b.grid.Area())
	for i, s := range t.All() {
		numbers[b.grid.Index(s.point())] = i + 1
	}
	return slices.Collect(slices.Chunk(numbers, max(b.Cols(), 1))), nil
}

// Closed reports whether the tour has at least three squares, and its last square is one move from its first.
func (t Tour) Closed() bool {
	return t.n >= 3 && t.route.Grid().Joins(t.At(t.n-1).point(), t.At(0).point())
}

// Reverse returns the same tour walked from its other end. It takes constant time.
func (t Tour) Reverse() Tour {
	t.reversed = !t.reversed
	return t
}

// Equal reports whether the two tours have equal boards, and visit the squares in the same order.
// It may have to read both tours to the end.
func (t Tour) Equal(u Tour) bool {
	if !t.Board().Equal(u.Board()) {
		return false
	}
	if t.route == u.route && t.from == u.from && t.reversed == u.reversed {
		return true
	}
	ours := make([]Square, min(t.n, 512))
	theirs := make([]Square, min(t.n, 512))
	for i, n := 0, 0; i < t.n; i += n {
		n = t.Copy(ours, i)
		if !slices.Equal(ours[:n], theirs[:u.Copy(theirs, i)]) {
			return false
		}
	}
	return true
}
