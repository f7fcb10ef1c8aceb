package notation

import (
	"slices"

	"github.com/knightstour/knightstour/internal/grid"
)

// A Problem is a board as drawn, and the clues on it. The clues are not checked.
type Problem[P grid.Pointlike] struct {
	Rows, Cols int
	Holes      []P       // nil if the board was given
	Clues      map[P]int // nil if there are none
}

// ReadProblem reads a grid of empty squares, holes and clues. If on is not nil, it says where the holes are.
func ReadProblem[P grid.Pointlike](text string, on *grid.Grid) (Problem[P], error) {
	lines, err := splitLines(text)
	if err != nil {
		return Problem[P]{}, err
	}
	if isList(lines) {
		first := lines[slices.IndexFunc(lines, func(l line) bool { return l.names > 0 })]
		return Problem[P]{}, Unreadable.at(first.number, "a list of squares is a tour or a game, not a problem: draw the board, with . for each empty square")
	}
	t, err := readTable(lines, on)
	if err != nil {
		return Problem[P]{}, err
	}
	p := Problem[P]{Rows: t.rows, Cols: t.cols}
	if on == nil {
		err = t.checkMarks()
	} else {
		err = t.checkHoles(on)
	}
	if err != nil {
		return Problem[P]{}, err
	}
	for i, c := range t.cells {
		if c > 0 {
			if p.Clues == nil {
				p.Clues = map[P]int{}
			}
			p.Clues[P(t.point(i))] = int(c)
		} else if on == nil && t.isHole(c) {
			p.Holes = append(p.Holes, P(t.point(i)))
		}
	}
	return p, nil
}

// checkMarks makes sure that the marks alone tell holes from empty squares.
func (t *table) checkMarks() error {
	const remedy = "write . for each empty square and # for each hole, or use Board.ParseProblem"
	empty := blank
	for i, c := range t.cells {
		switch {
		case c > 0 || c == empty || t.isHole(c):
		case !t.isEmpty(c):
			return UnclearMarks.at(t.line(i), "%.20q is not a clue, an empty square or a hole: %s", t.text(c), remedy)
		case t.rows == 1 && len(t.text(c)) > 1:
			return Unreadable.at(t.line(i), "%.20q may be one square or a row of them: write one row a line", t.text(c))
		case empty != blank:
			return UnclearMarks.at(t.line(i), "both %.20q and %.20q mark an empty square, so one may mean a hole: %s", t.text(empty), t.text(c), remedy)
		default:
			empty = c
		}
	}
	if empty != blank {
		return t.doubt
	}
	if i := slices.IndexFunc(t.cells, t.isHole); i >= 0 {
		mark := "a blank"
		if t.cells[i] != blank {
			mark = `"` + string(repeated(t.text(t.cells[i]))) + `"`
		}
		return UnclearMarks.at(t.line(i), "%s marks a hole, which leaves no empty square: %s", mark, remedy)
	}
	return Unreadable.at(t.lines[0], "every square has a number, so there is no empty square: write . for each one to fill, or read the grid as a tour")
}

// checkHoles refuses a grid that plainly draws a hole where the board has a square:
// it has a mark for holes there, and another mark for the empty squares.
func (t *table) checkHoles(on *grid.Grid) error {
	hole, hasEmpty := -1, false
	for i, c := range t.cells {
		if c <= 0 && on.Contains(t.point(i)) {
			if hasEmpty = hasEmpty || t.isEmpty(c); hole < 0 && t.isOneOf(c, holeMarks) {
				hole = i
			}
		}
	}
	if hole >= 0 && hasEmpty {
		return Unreadable.at(t.line(hole), "%s is drawn as a hole, but is a square of the board: remove it from the board, or mark it as the empty squares are", on.Name(t.point(hole)))
	}
	return nil
}
