package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Problem is a board as drawn, and the clues on it.
type Problem[P grid.Pointlike] struct {
	Board   grid.Grid
	Clues   map[P]int   // from 1, as far as the first that is repeated or too high; nil if there are none
	Choices map[P][]int // from 1, ascending; nil if there are none

	table     *table
	holes     []int // nil if the board was given
	layerRows int   // 0 unless the table was taken for a box
}

// ReadProblem reads a grid of empty squares, holes, clues and choices from a clean text.
func ReadProblem[P grid.Pointlike](text string, s Settings) (Problem[P], error) {
	// Where a slash can be a mark, 1/2 is three cells of one character. Only where it cannot is it choices.
	p, err := readProblem[P](text, s)
	if err != nil && strings.Contains(text, "/") {
		s.hasChoices = true
		p, err = readProblem[P](text, s)
	}
	if err != nil {
		return p, err
	}
	p.Board, err = s.BoardOf(p.table.rows, p.table.cols, p.layerRows, p.holes, Grid)
	if err == nil && p.table.guessedLabels && s.On == nil && slices.Contains(p.Board.Moves, grid.Point{Col: 1}) {
		err = Unreadable.at(0, "for this piece, the numbers along an edge may be clues or labels: "+
			"label both the ranks and the files (a, b, c ...), or give the problem as JSON")
	}
	return p, err
}

func readProblem[P grid.Pointlike](text string, s Settings) (p Problem[P], err error) {
	if list, isList := findNames(text); isList {
		return p, Unreadable.at(list.line,
			"a list of squares is a tour or a game, not a problem: draw the board, with . for each empty square")
	}
	g, err := s.findGrid(text, true)
	if err != nil {
		return p, err
	}
	t, err := g.table()
	if err != nil && s.On != nil {
		for t = range g.withoutStrays {
			err = nil
			break
		}
	}
	if err != nil {
		return p, err
	}
	shift := 0
	if s.FromZero {
		shift = 1
		if err := s.countFromOne(t); err != nil {
			return p, err
		}
	}

	p.table = t
	if err := p.takeChoices(s, t, shift); err != nil {
		return p, err
	}
	if s.On != nil {
		err = s.checkHoles(t)
	} else {
		p.holes, err = s.findHoles(t)
		if t.isBoxPuzzle() {
			p.layerRows = t.layerRows
			t.secondBoard = nil
		}
		err = cmp.Or(t.strayRow(g.rows), err, t.secondBoard, t.doubt)
	}
	if err != nil {
		return p, err
	}
	p.takeClues(t)
	return p, nil
}

// countFromOne adds 1 to each number of a table that counts from 0.
func (s Settings) countFromOne(t *table) error {
	switch i := slices.Index(t.cells, 0); {
	case i < 0:
	case s.isNamedHole(t, 0):
		return UnclearOrigin.at(t.line(i), "0 cannot be both a hole and the first step: count from 1")
	case slices.Contains(t.cells[i+1:], 0):
		return UnclearOrigin.at(t.line(i),
			"0 comes more than once, so it is not the first step: write . for each empty square, or count from 1")
	}
	for i, c := range t.cells {
		if c >= 0 {
			t.cells[i]++
		}
	}
	return nil
}

// takeClues copies the clues of t to p. It stops after one that is repeated or too high: the problem is then
// invalid, and a huge grid of such numbers must not fill a map.
func (p *Problem[P]) takeClues(t *table) {
	given := make([]bool, len(t.cells)+1)
	for i, c := range t.cells {
		if c > 0 && c != chosen {
			if p.Clues == nil {
				p.Clues = map[P]int{}
			}
			p.Clues[P(t.point(i))] = int(c)
			if int(c) >= len(given) || given[c] {
				break
			}
			given[c] = true
		}
	}
}

// findHoles tells holes from empty squares by their marks alone.
func (s Settings) findHoles(t *table) ([]int, error) {
	const remedy = "write . for each empty square and # for each hole, or say which marks are holes"

	// If the caller's marks leave only one other, that is the empty square, whichever it is.
	other := blank
	several := s.HoleMarks == ""
	for _, c := range t.cells {
		if !several && c <= 0 && c != other && !s.isNamedHole(t, c) {
			several = other != blank
			other = c
		}
	}
	isHole := func(c cell) bool { return s.isNamedHole(t, c) || several && t.isHole(c) }
	holes := t.where(isHole)
	empty := blank
	for i, c := range t.cells {
		switch {
		case c > 0 || c == empty || isHole(c):
		case several && isWord(t.text(c)):
			return nil, t.blame(Unreadable, i,
				"is not a clue, an empty square or a hole: correct it, or remove the line if it is no row")
		case several && !t.isEmpty(c) && !(s.FromZero && t.text(c) == "-1"):
			return nil, UnclearMarks.at(t.line(i), "%.20q is not a clue, an empty square or a hole: "+
				"if it is the start, write %d; if its line is a header, remove that; otherwise %s",
				t.text(c), s.origins(nil)[0], remedy)
		case t.rows == 1 && len(t.text(c)) > 1:
			return nil, t.blame(Unreadable, i, "may be one square or a row of them: write one row a line")
		case empty != blank:
			return nil, UnclearMarks.at(t.line(i),
				"both %.20q and %.20q mark an empty square, so one may mean a hole: %s",
				t.text(empty), t.text(c), remedy)
		default:
			empty = c
		}
	}
	isUnclear := func(i int) bool { return !t.isOneOf(t.cells[i], "#"+s.HoleMarks) }
	switch {
	case empty != blank:
		return holes, nil
	case slices.Contains(t.cells, chosen) && !slices.ContainsFunc(holes, isUnclear):
		return holes, nil // the choices are the squares to fill, and no mark can have been meant for another
	case holes == nil:
		return nil, Unreadable.at(t.line(0), "every square has a number, so there is no empty square: "+
			"write . for each one to fill, or check the grid as a tour")
	}
	return nil, t.blame(UnclearMarks, holes[0], "marks a hole, which leaves no empty square: "+remedy)
}

// checkHoles refuses a grid that plainly draws a hole where the board has a square:
// it has a mark for holes there, and another mark for the empty squares.
func (s Settings) checkHoles(t *table) error {
	hole := -1
	hasEmpty := false
	for i, c := range t.cells {
		if c <= 0 && s.On.Contains(t.point(i)) {
			hasEmpty = hasEmpty || t.isEmpty(c)
			if hole < 0 && t.isOneOf(c, cmp.Or(s.HoleMarks, holeMarks)) {
				hole = i
			}
		}
	}
	if hole >= 0 && hasEmpty {
		return Unreadable.at(t.line(hole), "%s is drawn as a hole, but is a square of the board: "+
			"remove it from the board, or mark it as the empty squares are", s.On.Name(t.point(hole)))
	}
	return nil
}
