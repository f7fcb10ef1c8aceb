package notation

import (
	"cmp"
	"math"
	"slices"
)

// The measures of some rows say where their tokens stand.
type measures struct {
	cells              int // how many tokens there are
	minCells, maxCells int // in one row
	maxWidth           int // of a token
	starts, ends       lattice
	joinedZeros        error // 0 and 00 both occur, so the rows may have one character a cell after all
}

func measure(rows string) measures {
	m := measures{minCells: math.MaxInt}
	zero := ""
	for l := range lines(rows) {
		n := 0
		for tok := range tokens(l.text) {
			m.starts.add(tok.start)
			m.ends.add(tok.end)
			n++
			m.maxWidth = max(m.maxWidth, tok.end-tok.start)
			if only(tok.text, "0") && m.joinedZeros == nil {
				zero = cmp.Or(zero, tok.text)
				if zero != tok.text {
					m.joinedZeros = Unreadable.at(l.number,
						"both %.20q and %.20q occur, so the longer may be several squares: "+
							"write each one alike, with spaces between", zero, tok.text)
				}
			}
		}
		if n > 0 || l.has(wasLabel) {
			m.cells += n
			m.minCells = min(m.minCells, n)
			m.maxCells = max(m.maxCells, n)
		}
	}
	return m
}

// spaced lays out rows whose cells are split by spaces. A blank cell shows only in how they line up,
// so it tries columns at an even pitch, then columns of their own widths, and then no alignment at all.
func (m measures) spaced(rows string, cols int) (layout, error) {
	lay := layout{doubt: m.joinedZeros, column: func(i int, _ token) int { return i }}
	switch even := m.minCells == m.maxCells; {
	case m.ends.high > MaxText: // tabs can do it
		return lay, errTooManySquares
	case even && (m.maxCells == cols || m.ends.spans(m.maxCells, m.maxWidth)):
		lay.full = size{m.cells / m.maxCells, m.maxCells}
	case even && lostIndent(rows, m.maxWidth):
		if top, _ := ends(rows); max(m.starts.pitch, m.ends.pitch) > m.maxWidth {
			lay.doubt = Unreadable.at(top.number,
				"this row starts left of all the others: indent it as they are, or write # for each hole")
		}
	case m.ends.pitch > m.maxWidth:
		lay.column = func(_ int, tok token) int { return m.ends.index(tok.end) }
	case m.starts.pitch > m.maxWidth:
		lay.column = func(_ int, tok token) int { return m.starts.index(tok.start) }
	default:
		if columns := m.findColumns(rows); columns != nil {
			lay.column = func(_ int, tok token) int {
				col, _ := slices.BinarySearch(columns, int32(tok.end))
				return col
			}
			break
		}
		// Nothing lines up, so a short row must have no room for a blank before its end.
		for l := range lines(rows) {
			if n := tallyOf(l.text).tokens; n < m.maxCells && hasRoom(l, m.starts.low, m.maxWidth) {
				return lay, Unreadable.at(l.number,
					"this row has %d cells where others have %d, and they do not line up: "+
						"write a mark in every cell, # for a hole", n, m.maxCells)
			}
		}
	}
	return lay, nil
}

// A lattice is the sparsest evenly spaced set of positions that holds all those added.
type lattice struct {
	low, high, pitch int
	added            int // how many
}

func (l *lattice) add(at int) {
	if l.added == 0 {
		l.low = at
	}
	l.added++
	// The pitch is the greatest common divisor of the distances, by Euclid's algorithm.
	pitch, rest := max(at-l.low, l.low-at), l.pitch
	for rest != 0 {
		pitch, rest = rest, pitch%rest
	}
	l.pitch = pitch
	l.low, l.high = min(l.low, at), max(l.high, at)
}

func (l *lattice) index(at int) int { return (at - l.low) / l.pitch }

func (l *lattice) count() int { return l.index(l.high) + 1 }

func (l *lattice) holds(at int) bool { return l.low <= at && at <= l.high && (at-l.low)%l.pitch == 0 }

// spans reports whether l is just n columns that hold cells of the given width.
func (l *lattice) spans(n, width int) bool {
	return l.pitch == 0 || l.pitch > width && l.count() == n
}

// hasRoom reports whether a blank cell could hide before a token of l, when the rows begin at from.
func hasRoom(l line, from, width int) bool {
	end := from - 1
	for tok := range tokens(l.text) {
		if tok.start-end > max(width, 2) {
			return true
		}
		end = tok.end
	}
	return false
}

// lostIndent reports whether the rows are a rectangle but for the first, which starts at the margin:
// a copy that begins at the first cell leaves its indent behind.
func lostIndent(rows string, width int) bool {
	top, _ := ends(rows)
	indent := math.MaxInt
	below := 0
	for l := range lines(rows) {
		if l != top && !l.isBlank() {
			indent = min(indent, firstToken(l.text).start)
			below++
		}
	}
	return below > 1 && indent >= width && firstToken(top.text).start == 0 &&
		!anyLine(rows, func(l line) bool { return hasRoom(l, indent, width) })
}

// findColumns returns where each column ends, taking a column to lie between strips that are blank
// in every row, or nil if those are not the columns of the longest row. A strip that is wider than
// the others, by more than the padding of cells explains, is a blank column.
func (m measures) findColumns(rows string) (columns []int32) {
	inked := make([]bool, m.ends.high+1)
	for l := range lines(rows) {
		for tok := range tokens(l.text) {
			for i := tok.start; i < tok.end; i++ {
				inked[i] = true
			}
		}
	}
	for l := range lines(rows) {
		end := -1
		for tok := range tokens(l.text) {
			if end >= 0 && !slices.Contains(inked[end:tok.start], false) {
				return nil
			}
			end = tok.end
		}
	}
	minStrip := len(inked)
	maxStrip := 0
	gutter := 0 // the column after the widest strip
	for i := 1; i < len(inked); i++ {
		if inked[i-1] && !inked[i] {
			columns = append(columns, int32(i))
		} else if n := len(columns); !inked[i-1] && inked[i] && n > 0 {
			strip := i - int(columns[n-1])
			minStrip = min(minStrip, strip)
			if strip > maxStrip {
				maxStrip = strip
				gutter = n
			}
		}
	}
	switch {
	case len(columns) != m.maxCells:
		return nil
	case maxStrip >= minStrip+m.maxWidth:
		return slices.Insert(columns, gutter, columns[gutter-1])
	}
	return columns
}
