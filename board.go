package knightstour

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// Limits on a piece. They keep products of offsets inside 32 bits and a square's exits inside a byte.
const (
	maxMoves = 248
	maxReach = 10_000
)

// A Board is a set of squares and the piece that moves on them: a rectangle with a knight,
// unless [Board.Without], [Board.WithMoves] or a wrap has made it something else.
//
// A Board is immutable and cheap to copy, and a rectangle takes no memory per square.
// The zero Board has no squares, and no solver accepts it.
type Board struct {
	_    [0]func()
	grid grid.Grid
}

// NewBoard returns a rectangle with a knight. The error is [ErrInvalid] if a side is under 1,
// and [ErrTooLarge] if the area overflows an int.
func NewBoard(rows, cols int) (Board, error) {
	if rows < 1 || cols < 1 {
		return Board{}, invalid("a board needs at least one row and one column, not %dx%d", rows, cols)
	}
	if rows > math.MaxInt/cols {
		return Board{}, tooLarge("%dx%d has more than %d squares", rows, cols, math.MaxInt)
	}
	return Board{grid: grid.Grid{Rows: rows, Cols: cols, Moves: grid.Knight}}, nil
}

// MustBoard is [NewBoard] for sizes known to be good. It panics on an error.
func MustBoard(rows, cols int) Board {
	b, err := NewBoard(rows, cols)
	if err != nil {
		panic(err)
	}
	return b
}

// Rows returns the height of the board.
func (b Board) Rows() int { return b.grid.Rows }

// Cols returns the width of the board.
func (b Board) Cols() int { return b.grid.Cols }

// Len returns the number of squares. Holes are not squares.
func (b Board) Len() int { return b.grid.Len() }

// Contains reports whether s is on the board and is no hole.
func (b Board) Contains(s Square) bool { return b.grid.Contains(s.point()) }

// Squares yields every square, row by row from the top left.
func (b Board) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		b.grid.Squares(func(p grid.Point) bool { return yield(Square(p)) })
	}
}

// Neighbors yields each square one move from s, once, in the order of [Board.Moves].
// It yields nothing if s is not on the board.
func (b Board) Neighbors(s Square) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		if b.Contains(s) {
			b.grid.Neighbours(s.point())(func(p grid.Point) bool { return yield(Square(p)) })
		}
	}
}

// Moves returns the piece's moves, clockwise from straight up, so that a knight's begin with {-2, 1}.
// Of two in one direction the shorter comes first. The slice is the caller's.
func (b Board) Moves() []Move {
	moves := make([]Move, len(b.grid.Moves))
	for i, m := range b.grid.Moves {
		moves[i] = Move(m)
	}
	return moves
}

// Name returns the chess name of s: a1 is the bottom left corner, and file aa follows z.
// A square outside the rectangle has no such name, and comes back as "row,col".
func (b Board) Name(s Square) string {
	if !b.grid.Inside(s.point()) {
		return s.String()
	}
	return b.grid.Name(s.point())
}

// ParseSquare reads a chess name in either case, such as "c3", or "row,col".
// The square may be a hole; one outside the rectangle is [ErrInvalid].
func (b Board) ParseSquare(text string) (Square, error) {
	var s Square
	text = strings.TrimSpace(text)
	if col, rank, ok := grid.ParseName(text); ok {
		s = Square{b.Rows() - rank, col}
	} else if s.UnmarshalText([]byte(text)) != nil {
		return Square{}, invalid("%.40q is not a square: write a name such as c3, or row,col from 0", text)
	}
	if !b.grid.Inside(s.point()) {
		return Square{}, invalid("%.40s is off the %s board", text, b.size())
	}
	return s, nil
}

// Without returns b with holes at the given squares. A hole named twice is one hole.
// The error is [ErrInvalid] if one lies outside the rectangle, or if no square is left.
func (b Board) Without(holes ...Square) (Board, error) {
	all := append(make([]int, 0, len(b.grid.Holes)+len(holes)), b.grid.Holes...)
	for _, s := range holes {
		if !b.grid.Inside(s.point()) {
			return Board{}, invalid("the hole %v is off the %s board", s, b.size())
		}
		all = append(all, b.grid.Index(s.point()))
	}
	slices.Sort(all)
	if b.grid.Holes = slices.Compact(all); b.Len() == 0 {
		return Board{}, invalid("the board has no square left")
	}
	return b, nil
}

// WithMoves returns b with another piece. Each move brings its reflections and rotations:
// {1, 2} is the knight, {2, 3} the zebra, {1, 4} the giraffe, {1, 3} the camel,
// and {0, 1} with {1, 1} the king.
//
// No move at all, or {0, 0}, is [ErrInvalid]. A move over 10,000 squares long,
// or more than 248 moves with their images, is [ErrTooLarge].
func (b Board) WithMoves(moves ...Move) (Board, error) {
	if err := b.validate(); err != nil {
		return Board{}, err
	}
	if len(moves) == 0 {
		return Board{}, invalid("a piece needs at least one move")
	}
	var all []grid.Point
	for _, m := range moves {
		if m == (Move{}) {
			return Board{}, invalid("0,0 is not a move")
		}
		if max(m.Row, m.Col) > maxReach || min(m.Row, m.Col) < -maxReach {
			return Board{}, tooLarge("the move %d,%d goes more than %d squares", m.Row, m.Col, maxReach)
		}
		if slices.Contains(all, grid.Point(m)) {
			continue
		}
		for range 4 {
			m = Move{m.Col, -m.Row}
			all = append(all, grid.Point(m), grid.Point{Row: m.Col, Col: m.Row})
		}
		slices.SortFunc(all, clockwise)
		if all = slices.Compact(all); len(all) > maxMoves {
			return Board{}, tooLarge("a piece can have at most %d moves, reflections included", maxMoves)
		}
	}
	b.grid.Moves = all
	return b, nil
}

// clockwise orders moves by their angle from straight up, then by length.
func clockwise(a, b grid.Point) int {
	half := func(m grid.Point) int {
		if m.Col > 0 || m.Col == 0 && m.Row < 0 {
			return 0
		}
		return 1
	}
	return cmp.Or(
		cmp.Compare(half(a), half(b)),
		cmp.Compare(a.Row*b.Col, a.Col*b.Row),
		cmp.Compare(a.Row*a.Row+a.Col*a.Col, b.Row*b.Row+b.Col*b.Col),
	)
}

// WrapLeftRight returns b with its left and right edges joined, as on a cylinder.
// Two ways to one square are one move, and a jump onto the same square is none.
func (b Board) WrapLeftRight() Board {
	b.grid.WrapCols = true
	return b
}

// WrapTopBottom returns b with its top and bottom edges joined.
// Together with [Board.WrapLeftRight] it makes a torus.
func (b Board) WrapTopBottom() Board {
	b.grid.WrapRows = true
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
	if b.Len() > 0 && !b.grid.IsKnight() {
		var leaps []string
		for _, m := range b.leaps() {
			leaps = append(leaps, Square(m).String())
		}
		text += ", for the piece " + strings.Join(leaps, "+")
	}
	return text
}

// leaps returns one move for each set of reflections and rotations, as [Board.WithMoves] takes them.
func (b Board) leaps() []Move {
	return slices.DeleteFunc(b.Moves(), func(m Move) bool { return m.Row < 0 || m.Row > m.Col })
}

// Equal reports whether the boards have the same size, holes, piece and wraps.
func (b Board) Equal(c Board) bool {
	g, h := &b.grid, &c.grid
	return g.Rows == h.Rows && g.Cols == h.Cols && g.WrapRows == h.WrapRows && g.WrapCols == h.WrapCols &&
		slices.Equal(g.Moves, h.Moves) && len(g.Holes) == len(h.Holes) &&
		(len(g.Holes) == 0 || &g.Holes[0] == &h.Holes[0] || slices.Equal(g.Holes, h.Holes))
}

// validate rejects the zero Board, the only one that the constructors have not checked.
func (b Board) validate() error {
	if b.Len() == 0 {
		return invalid("the board is empty: make one with NewBoard")
	}
	return nil
}

func (b Board) size() string { return fmt.Sprintf("%dx%d", b.Rows(), b.Cols()) }

// absence says why s is not a square of b, as the end of a sentence about it.
func (b Board) absence(s Square) string {
	if b.grid.Inside(s.point()) {
		return "is a hole"
	}
	return "is off the " + b.size() + " board"
}

// aMove names one move of b's piece in a message.
func (b Board) aMove() string {
	if b.grid.IsKnight() {
		return "a knight's move"
	}
	return "a move of this piece"
}
