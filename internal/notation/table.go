package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/knightstour/knightstour/internal/grid"
)

// A cell is a number, or below 0 a mark: table.marks[^c].
type cell int32

const blank cell = ^0

// A table is a rectangle of cells that have no meaning yet.
type table struct {
	size
	cells []cell   // row by row
	lines []int32  // the line of each row
	marks []string // each once; the first is the blank

	// doubt is why the spacing could be read another way. It stops a problem.
	// A tour can go on, because its moves would show up a wrong reading.
	doubt error
}

// readTable reads the grid in lines. If on is not nil, the grid must be its size.
func readTable(lines []line, on *grid.Grid) (*table, error) {
	var known size
	if on != nil {
		known = size{on.Rows, on.Cols}
	}
	rows, files, err := dropTitles(lines)
	if err != nil {
		return nil, err
	}
	read := func(rows []line) (*table, error) {
		rows, err := dropRules(rows)
		if err != nil {
			return nil, err
		}
		return readLabelled(rows, known, files)
	}

	var t *table
	if stated, ok := statedSize(rows[0]); ok && len(rows) > 3 {
		// Under three columns, such a line could be a whole row.
		if t, err = read(rows[1:]); err != nil || t.cols < 3 || t.size != stated && t.size != (size{stated.cols, stated.rows}) {
			t = nil
		}
	}
	if t == nil {
		if t, err = read(rows); err != nil {
			return nil, err
		}
	}
	switch {
	case on != nil && t.size != known:
		return nil, Unreadable.at(t.lines[0], "the grid that starts here is %dx%d, but the board is %dx%d: give every row, with a mark in every cell", t.rows, t.cols, on.Rows, on.Cols)
	case on == nil && files > 0 && files != t.cols:
		return nil, Unreadable.at(t.lines[0], "the grid that starts here has %d columns, but %d files are labelled: write a mark in every cell, # for a hole", t.cols, files)
	}
	return t, nil
}

// newTable cuts rows into cells. It keeps blank rows and columns where they give it the size wanted.
func newTable(rows []line, want size) (*table, error) {
	if !slices.ContainsFunc(rows, hasTokens) {
		return nil, noBoard()
	}
	rows, cut, doubt, err := chooseLayout(rows, want.cols)
	if err != nil {
		return nil, err
	}
	t := &table{marks: []string{""}, doubt: doubt}
	marks := map[string]cell{"": blank}

	// The rows stay ragged until the rectangle is known to be in proportion to the text.
	var ragged []cell
	var usedCols []bool
	usedRows, ends := make([]bool, len(rows)), make([]int, len(rows)+1)
	length := 0
	for i, l := range rows {
		for col, text := range cut(l.text) {
			if ends[i]+col > 4*MaxArea { // with room for padding
				return nil, tooManySquares(l.number)
			}
			n, ok := number(text)
			c := cell(n)
			if !ok {
				if c, ok = marks[text]; !ok {
					if strings.ContainsFunc(text, unicode.IsNumber) && !isNull(text) {
						return nil, Unreadable.at(l.number, "%.20q is neither a step number nor a mark: correct it, or remove the line if it is no row", text)
					}
					c = ^cell(len(t.marks))
					t.marks, marks[text] = append(t.marks, text), c
				}
			}
			for len(ragged) < ends[i]+col {
				ragged = append(ragged, blank)
			}
			for len(usedCols) <= col {
				usedCols = append(usedCols, false)
			}
			if ragged = append(ragged, c); c != blank {
				usedRows[i], usedCols[col] = true, true
			}
		}
		usedRows[i] = usedRows[i] || l.labelled
		ends[i+1] = len(ragged)
		length += len(l.text) + 1
	}

	keptRows, gap := squeeze(usedRows, want.rows)
	if gap >= 0 {
		return nil, Unreadable.at(rows[gap].number, "this row is blank: write # for each hole, remove the line, or give one board at a time")
	}
	keptCols, gap := squeeze(usedCols, want.cols)
	if gap >= 0 {
		t.doubt = blankColumn(rows[keptRows[0]].number)
	}
	t.size = size{len(keptRows), len(keptCols)}
	if t.rows > MaxArea/t.cols {
		return nil, tooManySquares(0)
	}
	if area := t.rows * t.cols; area > 1<<16 && area/8 > length {
		return nil, Unreadable.at(0, "the rows differ so much in length that the %dx%d grid is nearly all blank: write # for each hole", t.rows, t.cols)
	}
	t.cells, t.lines = make([]cell, 0, t.rows*t.cols), make([]int32, 0, t.rows)
	for _, i := range keptRows {
		row := ragged[ends[i]:ends[i+1]]
		for _, col := range keptCols {
			c := blank
			if col < len(row) {
				c = row[col]
			}
			t.cells = append(t.cells, c)
		}
		t.lines = append(t.lines, rows[i].number)
	}
	return t, nil
}

func blankColumn(line int32) error {
	return Unreadable.at(line, "a gap runs down through every row, as between boards side by side: give one board at a time, or write # for each hole")
}

// squeeze picks the rows or columns that are the board's, given which are not blank. Blank ones are
// margins at the ends, and padding if they come evenly between all the others. It keeps any other,
// and reports it as a gap unless that makes the number wanted. Without a gap, gap is -1.
func squeeze(used []bool, want int) (kept []int, gap int) {
	var filled lattice
	count := 0
	for i := range used {
		if used[i] {
			filled.add(i)
			count++
		}
	}
	from, to, step := filled.low, filled.high+1, 1
	switch {
	case len(used) == want:
		from, to = 0, want
	case to-from != want && count >= 3 && filled.index(filled.high)+1 == count:
		step = filled.pitch
	}
	gap = -1
	for i := from; i < to; i += step {
		if kept = append(kept, i); !used[i] && gap < 0 && to-from != want {
			gap = i
		}
	}
	return kept, gap
}

func (t *table) point(i int) grid.Point { return grid.Point{Row: i / t.cols, Col: i % t.cols} }

func (t *table) line(i int) int32 { return t.lines[i/t.cols] }

func (t *table) text(c cell) string {
	if c < 0 {
		return t.marks[^c]
	}
	return strconv.Itoa(int(c))
}

// isOneOf reports whether c is one of the marks in set, alone or repeated.
func (t *table) isOneOf(c cell, set string) bool {
	return c <= 0 && c != blank && strings.ContainsRune(set, repeated(t.text(c)))
}

func (t *table) isEmpty(c cell) bool { return c == 0 || t.isOneOf(c, emptyMarks) }

func (t *table) isHole(c cell) bool { return c == blank || t.isOneOf(c, holeMarks) }
