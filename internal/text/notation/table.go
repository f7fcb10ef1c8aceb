package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// A cell is a number, or below 0 a mark: table.marks[^c].
type cell int32

const blank cell = ^0

// maxMarks bounds the memory for a text in which every cell differs.
const maxMarks = 1 << 16

// A size is the rows and columns of a grid. Either is 0 if unknown.
type size struct{ rows, cols int }

// A table is a rectangle of cells that have no meaning yet.
type table struct {
	size
	cells []cell   // row by row
	lines []int32  // the line of each row
	marks []string // each once, in the order that they come; the first is the blank

	// doubt is why the spacing could be read another way. It stops a problem.
	// A tour can go on, because its moves would show up a wrong reading.
	doubt error

	// secondBoard is a doubt of the same kind, which an empty line raises. It does not hold for a box.
	secondBoard error
	layerRows   int // if empty lines cut the table into equal parts, the rows of each; otherwise 0

	other         *table // if a column is blank, the table with or without it, whichever this is not
	guessedLabels bool   // numbers along an edge were dropped, though they may be cells
}

// The marks of a problem. 0 is an empty square too.
const (
	emptyMarks = "._?"
	holeMarks  = "#xX-"
)

func (t *table) point(i int) grid.Point { return grid.Point{Row: i / t.cols, Col: i % t.cols} }

func (t *table) line(i int) int { return int(t.lines[i/t.cols]) }

// blame returns an error that quotes cell i, and then says what is wrong with it.
func (t *table) blame(k Kind, i int, fault string) error {
	return k.at(t.line(i), "%s %s", t.quote(t.cells[i]), fault)
}

// quote names a mark in a message.
func (t *table) quote(c cell) string {
	if c == blank {
		return "a blank"
	}
	return fmt.Sprintf("%.20q", t.text(c))
}

func (t *table) text(c cell) string {
	if c < 0 {
		return t.marks[^c]
	}
	return strconv.Itoa(int(c))
}

// isOneOf reports whether c is one of the marks in set, alone or repeated.
func (t *table) isOneOf(c cell, set string) bool {
	return c <= 0 && strings.ContainsRune(set, repeated(t.text(c)))
}

func (t *table) isEmpty(c cell) bool { return c == 0 || t.isOneOf(c, emptyMarks) }

func (t *table) isHole(c cell) bool { return c == blank || t.isOneOf(c, holeMarks) }

func (t *table) opensEveryRow(mark cell) bool {
	for row := range slices.Chunk(t.cells, t.cols) {
		if row[0] != mark {
			return false
		}
	}
	return mark < 0
}

// find returns the first cell that has a mark which passes the test, or -1.
func (t *table) find(test func(mark string) bool) int {
	if m := slices.IndexFunc(t.marks, test); m >= 0 {
		return slices.Index(t.cells, ^cell(m))
	}
	return -1
}

// isNamedHole reports whether c is a blank, or one of the marks that the caller says are holes.
func (s Settings) isNamedHole(t *table, c cell) bool {
	return c == blank || t.isOneOf(c, s.HoleMarks) || c < 0 && strings.Contains(s.HoleMarks, t.text(c))
}

// where returns the cells that pass the test, in ascending order.
func (t *table) where(test func(cell) bool) []int {
	n := 0
	for _, c := range t.cells {
		if c <= 0 && test(c) {
			n++
		}
	}
	found := slices.Grow([]int(nil), n)
	for i := 0; len(found) < n; i++ {
		if c := t.cells[i]; c <= 0 && test(c) {
			found = append(found, i)
		}
	}
	return found
}
