package knightstour

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/space"
)

// A Board is a set of squares and the piece that moves on them. [NewBoard] makes a rectangle with a knight.
// [Board.Without] cuts holes in it, [Board.WithMoves] changes the piece, and [Board.WrapLeftRight] and
// [Board.WrapTopBottom] join its edges. [NewBox] makes a box in three dimensions, and [Board.WithLinks] makes any
// graph.
//
// A Board is immutable and cheap to copy, and a rectangle uses no memory per square.
// The zero Board has no squares, and no solver accepts it.
type Board struct {
	_    [0]func()
	grid grid.Grid
}

// NewBoard returns a rectangle with a knight. It returns [ErrInvalid] if a side is less than 1, and [ErrTooLarge] if
// the number of squares does not fit in an int.
func NewBoard(rows, cols int) (Board, error) {
	if rows < 1 || cols < 1 {
		return Board{}, invalid("a board needs at least one row and one column, not %dx%d", rows, cols)
	}
	if rows > math.MaxInt/cols {
		return Board{}, tooLarge("%dx%d has more than %d squares", rows, cols, math.MaxInt)
	}
	return Board{grid: grid.Grid{Rows: rows, Cols: cols, Moves: grid.Knight}}, nil
}

// MustBoard is like [NewBoard], but panics on an error. Use it for sizes that are known to be valid.
func MustBoard(rows, cols int) Board {
	b, err := NewBoard(rows, cols)
	if err != nil {
		panic(err)
	}
	return b
}

// NewBox returns a box with a knight, which leaps along any two of the three axes. The box is its layers, one under
// another: it has layers*rows rows, and a cell is Sq(layer*rows+row, col). A wrap joins the edges of each layer.
// A box of one layer equals the rectangle. [Board.Name] gives the names of the squares.
//
// NewBox returns [ErrInvalid] if a side is less than 1, and [ErrTooLarge] if the number of squares does not fit in
// an int.
func NewBox(layers, rows, cols int) (Board, error) {
	if min(layers, rows, cols) < 1 {
		return Board{}, invalid("a box needs at least one layer, one row and one column, not %dx%dx%d",
			layers, rows, cols)
	}
	if layers > math.MaxInt/rows/cols {
		return Board{}, tooLarge("%dx%dx%d has more than %d squares", layers, rows, cols, math.MaxInt)
	}
	b := Board{grid: grid.Grid{Moves: grid.Knight}}
	b.grid.Resize(space.Cell{layers, rows, cols})
	return b, nil
}

// Layers returns the number of layers, which is 1 unless b is a box.
func (b Board) Layers() int { return b.grid.Size()[0] }

// Rows returns the height of the board. That of a box is the rows of all its layers together.
func (b Board) Rows() int { return b.grid.Rows }

// Cols returns the width of the board.
func (b Board) Cols() int { return b.grid.Cols }

// Len returns the number of squares. Holes do not count as squares.
func (b Board) Len() int { return b.grid.Len() }

// Contains reports whether s is on the board and is not a hole.
func (b Board) Contains(s Square) bool { return b.grid.Contains(s.point()) }

// Squares yields every square, row by row from the top left.
func (b Board) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		b.grid.Squares(func(p grid.Point) bool { return yield(Square(p)) })
	}
}

// Neighbors yields the squares that are one move from s, each once, in the order of [Board.Moves].
// On a linked board they come row by row. It yields nothing if s is not on the board.
func (b Board) Neighbors(s Square) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		if b.Contains(s) {
			b.grid.Neighbours(s.point())(func(p grid.Point) bool { return yield(Square(p)) })
		}
	}
}

// Name returns the chess name of s. The bottom left corner is a1, and the file after z is aa.
// In a box the name ends with the layer, counted from 1, so c3@2 is c3 of the second layer.
// A square outside the rectangle has no chess name, so Name returns "row,col" for it.
func (b Board) Name(s Square) string {
	if !b.grid.Inside(s.point()) {
		return s.String()
	}
	return b.grid.Name(s.point())
}

// ParseSquare reads a square written as a chess name in either case, such as "c3", or as "row,col".
// In a box a name needs its layer, as in "c3@2". The square may be a hole.
// ParseSquare returns [ErrInvalid] if it is outside the rectangle.
func (b Board) ParseSquare(text string) (Square, error) {
	var s Square
	text = strings.TrimSpace(text)
	name, layer := grid.CutLayer(text)
	col, rank, isName := grid.ParseName(name)
	inside := false
	switch {
	case isName && layer == 0 && b.Layers() > 1:
		return Square{}, invalid("%.40s needs its layer on the %s board, as in a1@2", text, b.size())
	case isName:
		var p grid.Point
		p, inside = b.grid.Named(col, rank, cmp.Or(layer, 1))
		s = Square(p)
	case s.UnmarshalText([]byte(text)) != nil:
		return Square{}, invalid("%.40q is not a square: write a name such as c3, or row,col from 0", text)
	default:
		inside = b.grid.Inside(s.point())
	}
	if !inside {
		return Square{}, invalid("%.40s is off the %s board", text, b.size())
	}
	return s, nil
}

// Without returns a copy of b with holes at the given squares. A square may be given more than once.
// On a linked board, the squares lose their links.
// Without returns [ErrInvalid] if a square is outside the rectangle, or if no square would be left.
func (b Board) Without(holes ...Square) (Board, error) {
	all := append(make([]int, 0, len(b.grid.Holes)+len(holes)), b.grid.Holes...)
	for _, s := range holes {
		if !b.grid.Inside(s.point()) {
			return Board{}, invalid("the hole %v is off the %s board", s, b.size())
		}
		all = append(all, b.grid.Index(s.point()))
	}
	slices.Sort(all)
	b.grid.SetHoles(slices.Compact(all))
	if b.Len() == 0 {
		return Board{}, invalid("the board has no square left")
	}
	return b, nil
}

// WrapLeftRight returns a copy of b with its left and right edges joined, as on a cylinder. If two leaps then reach
// the same square, they count as one move. A leap that comes back to its own square is not a move.
// A wrap changes nothing on a linked board.
func (b Board) WrapLeftRight() Board {
	b.grid.WrapCols = b.grid.Links == nil
	return b
}

// WrapTopBottom returns a copy of b with its top and bottom edges joined.
// Together with [Board.WrapLeftRight] it makes a torus.
func (b Board) WrapTopBottom() Board {
	b.grid.WrapRows = b.grid.Links == nil
	return b
}

// Wraps reports which edges are joined.
func (b Board) Wraps() (leftRight, topBottom bool) { return b.grid.WrapCols, b.grid.WrapRows }

// String describes b in a few words, such as "8x8 with 2 holes" or "6x7, wrapped both ways, for the piece 2,3".
func (b Board) String() string {
	text := b.size()
	switch holes := len(b.grid.Holes); {
	case holes == 1:
		text += " with 1 hole"
	case holes > 1:
		text += fmt.Sprintf(" with %d holes", holes)
	}
	switch leftRight, topBottom := b.Wraps(); {
	case leftRight && topBottom:
		text += ", wrapped both ways"
	case leftRight:
		text += ", wrapped left-right"
	case topBottom:
		text += ", wrapped top-bottom"
	}
	switch links := b.grid.Links; {
	case links != nil && len(links.Arcs) == 2:
		text += ", joined by 1 link"
	case links != nil:
		text += fmt.Sprintf(", joined by %d links", len(links.Arcs)/2)
	case b.Len() > 0 && !b.grid.IsKnight():
		var leaps []string
		for _, m := range b.leaps() {
			leaps = append(leaps, Square(m).String())
		}
		text += ", for the piece " + strings.Join(leaps, "+")
	}
	return text
}

// Equal reports whether the boards have the same size, layers, holes, piece, links and wraps.
func (b Board) Equal(c Board) bool {
	g, h := &b.grid, &c.grid
	return g.Rows == h.Rows && g.Cols == h.Cols && g.LayerRows == h.LayerRows &&
		g.WrapRows == h.WrapRows && g.WrapCols == h.WrapCols &&
		slices.Equal(g.Moves, h.Moves) &&
		g.Links.Compare(h.Links) == 0 &&
		sameElements(g.Holes, h.Holes)
}

// sameElements is slices.Equal, but takes constant time for two copies of one slice.
func sameElements[E comparable](a, b []E) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0] || slices.Equal(a, b))
}

// validate rejects the zero Board, the only one that the constructors have not checked.
func (b Board) validate() error {
	if b.Len() == 0 {
		return invalid("the board is empty: make one with NewBoard")
	}
	return nil
}

func (b Board) size() string { return b.grid.SizeName() }

// absence says why s is not a square of b, as the end of a sentence about it.
func (b Board) absence(s Square) string {
	if b.grid.Inside(s.point()) {
		return "is a hole"
	}
	return "is off the " + b.size() + " board"
}
