package notation

import (
	"iter"
	"math"
	"slices"
)

// spaced lays out rows whose cells are split by spaces. A blank cell shows only in how they line up,
// so it tries columns at an even pitch, then columns of their own widths, and then no alignment at all.
func spaced(rows []line, cols int) (cut layout, doubt, err error) {
	var starts, ends lattice
	widest, extent := 0, 0
	fewest, most := rows[0].tokens, rows[0].tokens
	for _, l := range rows {
		for tok := range tokens(l.text) {
			starts.add(tok.start)
			ends.add(tok.end)
			widest, extent = max(widest, tok.end-tok.start), max(extent, tok.end)
		}
		fewest, most = min(fewest, l.tokens), max(most, l.tokens)
	}
	if extent > MaxText { // tabs can do it
		return nil, nil, tooManySquares(0)
	}

	even := fewest == most
	switch {
	case even && (int(most) == cols || ends.spans(most, widest)):
		return inOrder, nil, nil
	case even && lostIndent(rows, widest):
		if starts.pitch > widest || ends.pitch > widest {
			doubt = Unreadable.at(rows[0].number, "this row starts left of all the others: indent it as they are, or write # for each hole")
		}
		return inOrder, doubt, nil
	case ends.pitch > widest:
		return byToken(func(_ int, tok token) int { return ends.index(tok.end) }), nil, nil
	case starts.pitch > widest:
		return byToken(func(_ int, tok token) int { return starts.index(tok.start) }), nil, nil
	}

	columns, gutter := findColumns(rows, extent, widest)
	if len(columns) == int(most) {
		if gutter {
			doubt = blankColumn(rows[0].number)
		}
		return byToken(func(_ int, tok token) int {
			col, _ := slices.BinarySearch(columns, tok.end)
			return col
		}), doubt, nil
	}
	// Nothing lines up, so a short row must have no room for a blank before its end.
	for _, l := range rows {
		if l.tokens < most && hasRoom(l, starts.low, widest) {
			return nil, nil, Unreadable.at(l.number, "this row has %d cells where others have %d, and they do not line up: write a mark in every cell, # for a hole", l.tokens, most)
		}
	}
	return inOrder, nil, nil
}

func byToken(column func(i int, tok token) int) layout {
	return func(row string) iter.Seq2[int, string] {
		return func(yield func(int, string) bool) {
			i := 0
			for tok := range tokens(row) {
				if !yield(column(i, tok), tok.text) {
					return
				}
				i++
			}
		}
	}
}

var inOrder = byToken(func(i int, _ token) int { return i })

// A lattice is the sparsest evenly spaced set of positions that holds all those added.
type lattice struct {
	low, high, pitch int
	started          bool
}

func (l *lattice) add(at int) {
	if !l.started {
		*l = lattice{low: at, high: at, started: true}
	}
	for d := max(at-l.low, l.low-at); d != 0; {
		if l.pitch != 0 {
			d %= l.pitch
		}
		if d != 0 {
			l.pitch, d = d, l.pitch
		}
	}
	l.low, l.high = min(l.low, at), max(l.high, at)
}

func (l *lattice) index(at int) int { return (at - l.low) / l.pitch }

// spans reports whether l is just n columns that hold cells of the given width.
func (l *lattice) spans(n int32, width int) bool {
	return l.pitch == 0 || l.pitch > width && l.index(l.high)+1 == int(n)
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
func lostIndent(rows []line, width int) bool {
	if len(rows) < 3 || firstToken(rows[0].text).start > 0 || hasRoom(rows[0], 0, width) {
		return false
	}
	indent := math.MaxInt
	for _, l := range rows[1:] {
		indent = min(indent, firstToken(l.text).start)
	}
	return indent >= width && !slices.ContainsFunc(rows[1:], func(l line) bool { return hasRoom(l, indent, width) })
}

// findColumns returns where each column ends, taking a column to lie between strips that are blank
// in every row, or nil if that puts two cells of a row together. It also reports a gutter:
// a strip wider than the others by more than the padding of cells explains.
func findColumns(rows []line, extent, width int) (ends []int, gutter bool) {
	inked := make([]bool, extent+1)
	for _, l := range rows {
		for tok := range tokens(l.text) {
			for i := tok.start; i < tok.end; i++ {
				inked[i] = true
			}
		}
	}
	for _, l := range rows {
		end := -1
		for tok := range tokens(l.text) {
			if end >= 0 && !slices.Contains(inked[end:tok.start], false) {
				return nil, false
			}
			end = tok.end
		}
	}
	narrowest, widest := extent, 0
	for i := 1; i <= extent; i++ {
		if inked[i-1] && !inked[i] {
			ends = append(ends, i)
		} else if !inked[i-1] && inked[i] && len(ends) > 0 {
			strip := i - ends[len(ends)-1]
			narrowest, widest = min(narrowest, strip), max(widest, strip)
		}
	}
	return ends, widest >= narrowest+width
}
