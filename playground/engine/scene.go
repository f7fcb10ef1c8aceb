package main

import (
	"slices"
	"strings"

	"github.com/knightstour/knightstour"
)

// A scene is a board and all that is on it. A cell is a square or a hole, counted row by row from 0.
type scene struct {
	Board   knightstour.Board `json:"board"`
	Name    string            `json:"name"`
	Files   []string          `json:"files"`
	Numbers []int             `json:"numbers"` // for each cell, or 0
	Lines   []line            `json:"lines,omitempty"`
	Marks   map[mark][]int    `json:"marks"`             // the cells that have each mark
	Exits   map[int]int       `json:"exits,omitempty"`   // by cell
	Choices map[int][]int     `json:"choices,omitempty"` // by cell
	Use     []line            `json:"use,omitempty"`
	Avoid   []line            `json:"avoid,omitempty"`

	// Shift is subtracted from each number when it is shown. It is 1 for a pasted text that counts from 0.
	Shift int `json:"shift,omitempty"`
}

type mark string

const (
	holeMark    mark = "hole"
	givenMark   mark = "given"  // the problem fixes its number
	startMark   mark = "start"  // the problem's Start
	endMark     mark = "end"    // the problem's End
	headMark    mark = "head"   // the piece stands here
	openMark    mark = "open"   // it may go here
	fewestMark  mark = "fewest" // no open square has fewer exits
	hintMark    mark = "hint"
	becauseMark mark = "because" // the hint's reason rests on it
	missedMark  mark = "missed"
	triedMark   mark = "tried" // a search has been here from the head, and has retreated
	faultMark   mark = "fault"
)

// A line is a move: its two cells, then the rows and columns that it leaps, which may cross a wrapped edge.
type line [4]int

// newScene shows a problem, with no path.
func newScene(p knightstour.Problem) *scene {
	b := p.Board
	sc := &scene{
		Board:   b,
		Name:    b.String(),
		Numbers: make([]int, b.Rows()*b.Cols()),
		Marks:   map[mark][]int{},
		Choices: map[int][]int{},
	}
	for col := range b.Cols() {
		sc.Files = append(sc.Files, strings.TrimRight(b.Name(knightstour.Sq(0, col)), "@0123456789"))
	}
	sc.mark(holeMark, holesOf(b)...)
	for _, e := range entriesOf(p.Clues) {
		sc.mark(givenMark, e.square)
		sc.Numbers[sc.cell(e.square)] = e.number
	}
	if p.Start != nil {
		sc.mark(startMark, *p.Start)
	}
	if p.End != nil {
		sc.mark(endMark, *p.End)
	}
	for square, numbers := range p.Choices {
		sc.Choices[sc.cell(square)] = numbers
	}
	for _, link := range p.Use {
		sc.Use = sc.appendLine(sc.Use, link.A, link.B)
	}
	for _, link := range p.Avoid {
		sc.Avoid = sc.appendLine(sc.Avoid, link.A, link.B)
	}
	return sc
}

func (sc *scene) cell(s knightstour.Square) int { return s.Row*sc.Board.Cols() + s.Col }

func (sc *scene) mark(m mark, squares ...knightstour.Square) {
	for _, s := range squares {
		sc.Marks[m] = append(sc.Marks[m], sc.cell(s))
	}
}

// withPath numbers and joins the squares of a path, and then its ends if it is closed.
func (sc *scene) withPath(path []knightstour.Square, closed bool) *scene {
	for i, s := range path {
		sc.Numbers[sc.cell(s)] = i + 1
		if i > 0 {
			sc.join(path[i-1], s)
		}
	}
	if closed {
		sc.join(path[len(path)-1], path[0])
	}
	return sc
}

func (sc *scene) join(from, to knightstour.Square) { sc.Lines = sc.appendLine(sc.Lines, from, to) }

// appendLine appends the line between two squares, if a move makes it.
func (sc *scene) appendLine(lines []line, from, to knightstour.Square) []line {
	moves := sc.Board.Moves()
	leap := knightstour.Move{Row: to.Row - from.Row, Col: to.Col - from.Col}
	if !slices.Contains(moves, leap) {
		leftRight, topBottom := sc.Board.Wraps()
		lands := func(by, want, size int, wraps bool) bool { return by == want || wraps && (by-want)%size == 0 }
		i := slices.IndexFunc(moves, func(m knightstour.Move) bool {
			return lands(m.Row, leap.Row, sc.Board.Rows(), topBottom) &&
				lands(m.Col, leap.Col, sc.Board.Cols(), leftRight)
		})
		if i < 0 {
			return lines
		}
		leap = moves[i]
	}
	return append(lines, line{sc.cell(from), sc.cell(to), leap.Row, leap.Col})
}
