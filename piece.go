package knightstour

import (
	"cmp"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/space"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Limits on a piece. They keep products of offsets inside 32 bits, and the work for each square small.
const (
	maxMoves = 248
	maxReach = 10_000
)

// maxLinks limits a linked board to 1 GiB.
const maxLinks = 1 << 25

// A Move is an offset from one square to another: {-2, 1} goes two rows up and one column right.
type Move struct{ Row, Col int }

var namedPieces = map[string][]Move{
	"knight":  {{1, 2}},
	"camel":   {{1, 3}},
	"giraffe": {{1, 4}},
	"zebra":   {{2, 3}},
	"wazir":   {{0, 1}},
	"king":    {{0, 1}, {1, 1}},
}

// ParsePiece reads the name of a piece, and returns its moves as [Board.WithMoves] takes them.
//
// The names are knight, camel, giraffe, zebra, wazir and king, in either case. Any other piece is written as its
// leap, such as "2,3". Several pieces joined by plus signs, such as "king+zebra", make one with all their moves.
// ParsePiece returns [ErrInvalid] for any other text, and the error of WithMoves for moves that it would refuse.
func ParsePiece(text string) ([]Move, error) {
	var moves []Move
	for name := range strings.SplitSeq(text, "+") {
		var leap Square // a leap is written as a square is
		if named, ok := namedPieces[strings.ToLower(strings.TrimSpace(name))]; ok {
			moves = append(moves, named...)
		} else if leap.UnmarshalText([]byte(name)) == nil {
			moves = append(moves, Move(leap))
		} else {
			return nil, invalid("%.40q is not a piece: write knight, camel, giraffe, zebra, wazir, king "+
				"or a leap such as 2,3, and join several with +", name)
		}
	}
	if _, err := MustBoard(1, 1).WithMoves(moves...); err != nil {
		return nil, err
	}
	return moves, nil
}

// Moves returns the moves of the piece, clockwise from straight up, so a knight's first move is {-2, 1}.
// If two moves go in the same direction, the shorter comes first. The caller may change the slice.
// For a box they are the moves within a layer, and for a linked board there are none.
func (b Board) Moves() []Move {
	return convertPairs[Move](b.grid.Moves)
}

// WithMoves returns a copy of b with another piece. Each move stands for its reflections and rotations too:
// {1, 2} is the knight, {2, 3} the zebra, {1, 4} the giraffe and {1, 3} the camel, and {0, 1} with {1, 1} is the king.
// [ParsePiece] reads these names. On a linked board, the piece replaces the links.
//
// WithMoves returns [ErrInvalid] if it is given no move, or the move {0, 0}. It returns [ErrTooLarge] if a move goes
// more than 10,000 squares, or if the piece would have more than 248 moves in all.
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
		all = slices.Compact(all)
		if len(all) > maxMoves {
			return Board{}, tooLarge("a piece can have at most %d moves, reflections included", maxMoves)
		}
	}
	b.grid.Moves = all
	b.grid.Links = nil
	return b, nil
}

// WithLinks returns a copy of b whose only moves are the given links, in place of those of a piece and its wraps.
// That makes any graph: a row of n squares is n vertices. A link that is given twice, either way round, is one link.
// The board uses 32 bytes per link.
//
// WithLinks returns [ErrInvalid] for a link from a square to itself, to a hole or off the board.
// It returns [ErrTooLarge] if it is given more than 33,554,432 links.
func (b Board) WithLinks(links ...Link) (Board, error) {
	if len(links) > maxLinks {
		return Board{}, tooLarge("a board can have at most %d links, not %d", maxLinks, len(links))
	}
	if err := cmp.Or(b.validate(), public(work.Afford(32*int64(len(links))))); err != nil {
		return Board{}, err
	}
	arcs := make([]space.Arc, 0, 2*len(links))
	for _, link := range links {
		for _, s := range [...]Square{link.A, link.B} {
			if !b.Contains(s) {
				return Board{}, invalid("the link %v ends on %v, which %s", link, s, b.absence(s))
			}
		}
		if link.A == link.B {
			return Board{}, invalid("the link %v joins a square to itself", link)
		}
		from, to := b.grid.Index(link.A.point()), b.grid.Index(link.B.point())
		arcs = append(arcs, space.Arc{From: from, To: to}, space.Arc{From: to, To: from})
	}
	b.grid.Links = space.NewLinks(arcs)
	b.grid.Moves = nil
	b.grid.WrapRows, b.grid.WrapCols = false, false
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

// leaps returns one move for each set of reflections and rotations, as [Board.WithMoves] takes them.
func (b Board) leaps() []Move {
	return slices.DeleteFunc(b.Moves(), func(m Move) bool { return m.Row < 0 || m.Row > m.Col })
}

// aMove names one move of b's piece in a message.
func (b Board) aMove() string {
	switch {
	case b.grid.IsKnight():
		return "a knight's move"
	case b.grid.Links != nil:
		return "a link of the board"
	}
	return "a move of this piece"
}

// A moveOrder is the order in which a classic method tries the moves, or nil for the board's own.
type moveOrder []grid.Point

// ordered checks that order is nil, or a permutation of b's moves.
func (b Board) ordered(order []Move) (moveOrder, error) {
	if order == nil || b.Len() == 0 {
		return nil, nil
	}
	if b.grid.Links != nil && len(order) > 0 {
		return nil, invalid("a linked board has no moves to put in order: its links are tried row by row")
	}
	own := b.grid.Moves
	moves := convertPairs[grid.Point](order)
	isMissing := func(m grid.Point) bool { return !slices.Contains(moves, m) }
	if len(moves) != len(own) || slices.ContainsFunc(own, isMissing) {
		names := make([]string, len(own))
		for i, m := range own {
			names[i] = Square(m).String()
		}
		return nil, invalid("the move order must give each of these moves once: %s", strings.Join(names, " "))
	}
	return moves, nil
}

// apply returns q with its moves in that order. A tour is stored with the Grid of q itself.
func (o moveOrder) apply(q *question) *question {
	if o == nil {
		return q
	}
	ordered := *q
	ordered.Grid = new(*q.Grid)
	ordered.Grid.Moves = o
	return &ordered
}
