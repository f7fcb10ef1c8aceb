package notation

import (
	"cmp"
	"math"
	"slices"
)

// newTable cuts rows into cells. It keeps blank rows and columns where they give it the size wanted.
func (s Settings) newTable(rows string, want size) (*table, error) {
	if top, _ := ends(rows); top.text == "" {
		return nil, errNoBoard
	}
	lay, err := s.chooseLayout(rows, want.cols)
	if err != nil {
		return nil, err
	}
	rows = drop(rows, func(l line) bool { return l.isBlank() && !l.has(wasLabel) && !l.has(lay.delimiter) })

	// The first pass finds the rectangle, so that it is known to be in proportion to the text before it is made.
	usedRows, usedCols := lay.findUsed(rows)
	keptRows := squeeze(usedRows, want.rows)
	keptCols := squeeze(usedCols, want.cols)
	t := &table{size: size{keptRows.count(), keptCols.count()}, marks: []string{""}, doubt: lay.doubt}
	if t.rows > MaxArea/t.cols {
		return nil, errTooManySquares
	}
	if area := t.rows * t.cols; area > 1<<16 && area/4 > len(rows) {
		return nil, Unreadable.at(0,
			"the rows differ so much in length that the %dx%d grid is nearly all blank: write # for each hole",
			t.rows, t.cols)
	}

	t.cells = slices.Repeat([]cell{blank}, t.rows*t.cols)
	t.lines = make([]int32, 0, t.rows)
	marks := map[string]cell{"": blank}
	i := -1
	minGap, maxGap := math.MaxInt, 0 // in empty lines between rows
	gaps := make([]int32, 0, t.rows)
	for l := range lines(rows) {
		i++
		if !keptRows.holds(i) {
			continue
		}
		if !usedRows[i] && t.rows != want.rows {
			return nil, Unreadable.at(l.number,
				"this row is blank: write # for each hole, remove the line, or give one board at a time")
		}
		row := len(t.lines)
		t.lines = append(t.lines, int32(l.number))
		gaps = append(gaps, int32(l.gap))
		if row > 0 {
			minGap = min(minGap, l.gap)
			if l.gap > minGap && mayBeTwo(row, t.rows-row) && l.gap > maxGap {
				maxGap = l.gap
				t.secondBoard = Unreadable.at(l.number,
					"a second board may begin here: give one board at a time, or remove the empty line above")
			}
		}
		lay.cut(l.text, func(col int, text string) {
			n, ok := number(text)
			c := cell(n)
			if !ok {
				c, ok = marks[text]
				if !ok && len(t.marks) <= maxMarks {
					c = ^cell(len(t.marks))
					t.marks = append(t.marks, text)
					marks[text] = c
				}
			}
			if c != blank {
				t.cells[row*t.cols+keptCols.index(col)] = c
			}
		})
	}
	if len(t.marks) > maxMarks {
		return nil, TooLarge.at(0, "a grid can have at most %d different marks", maxMarks)
	}
	t.layerRows = findLayers(gaps)
	if t.cols == want.cols {
		return t, nil
	}
	isUsed := func(col int) bool { return usedCols[keptCols.low+col*keptCols.pitch] }
	return t.settleBlankColumns(isUsed, lay, want), nil
}

// findUsed reports which of the rows, and which of their columns, are not blank.
func (lay layout) findUsed(rows string) (usedRows, usedCols []bool) {
	if lay.full.rows > 0 {
		return slices.Repeat([]bool{true}, lay.full.rows), slices.Repeat([]bool{true}, lay.full.cols)
	}
	for l := range lines(rows) {
		used := l.has(wasLabel)
		lay.cut(l.text, func(col int, text string) {
			for col >= len(usedCols) {
				usedCols = append(usedCols, false)
			}
			if text != "" {
				used = true
				usedCols[col] = true
			}
		})
		usedRows = append(usedRows, used)
	}
	return usedRows, usedCols
}

// mayBeTwo reports whether a gap with so many rows or columns on its sides could separate two boards.
func mayBeTwo(before, after int) bool { return min(before, after) > 2 || before == 2 && after == 2 }

// settleBlankColumns decides whether the blank columns of t are holes, or only wider gaps.
func (t *table) settleBlankColumns(used func(col int) bool, lay layout, want size) *table {
	narrow := *t
	for col := range t.cols {
		if !used(col) {
			narrow.cols--
		}
	}
	if narrow.cols == t.cols {
		return t
	}
	narrow.cells = make([]cell, 0, narrow.rows*narrow.cols)
	mayBeSideBySide := false
	for i, c := range t.cells {
		if used(i % t.cols) {
			narrow.cells = append(narrow.cells, c)
		} else if before := len(narrow.cells); i < t.cols && mayBeTwo(before, narrow.cols-before) {
			mayBeSideBySide = true
		}
	}
	switch {
	case narrow.cols == want.cols:
		return &narrow
	case !mayBeSideBySide && lay.delimiter == "" && !slices.Contains(narrow.cells, blank):
		narrow.other = t
		return &narrow
	}
	t.other = &narrow
	t.doubt = cmp.Or(t.doubt, Unreadable.at(t.line(0),
		"a gap runs down through every row, as between boards side by side: "+
			"give one board at a time, or write # for each hole"))
	return t
}

// squeeze picks the rows or columns that are the board's, given which are not blank. Blank ones are
// margins at the ends, and padding if they come evenly between all the others, unless they make the number wanted.
func squeeze(used []bool, want int) lattice {
	var kept lattice
	for i := range used {
		if used[i] {
			kept.add(i)
		}
	}
	switch {
	case len(used) == want:
		return lattice{high: want - 1, pitch: 1}
	case kept.high+1-kept.low == want || kept.added < 3 || kept.count() != kept.added:
		kept.pitch = 1
	}
	return kept
}
