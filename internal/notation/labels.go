package notation

import (
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/grid"
)

// countFiles returns n if l is the letters of the first n files, and otherwise 0.
func countFiles(l line) (n int) {
	for tok := range tokens(l.text) {
		text := strings.Trim(tok.text, "*")
		switch {
		case text == "" || !isLetter(text[0]):
			return 0
		case l.tokens == 1 && strings.HasPrefix("abcdefghijklmnopqrstuvwxyz", strings.ToLower(text)):
			return len(text)
		case !strings.EqualFold(text, grid.File(n)):
			return 0
		}
		n++
	}
	return n
}

// countsUp reports whether l could number the columns, from 0 or from 1.
func countsUp(l line) bool {
	next, _ := number(firstToken(l.text).text)
	if next > 1 {
		return false
	}
	for tok := range tokens(l.text) {
		if n, ok := number(tok.text); !ok || n != next {
			return false
		}
		next++
	}
	return l.tokens > 1
}

// label reads the label of a row: a number, or a letter with a as 1.
func label(text string) (int, bool) {
	if len(text) == 1 && isLetter(text[0]) {
		return int(text[0]|0x20-'a') + 1, true
	}
	return number(text)
}

// An edge is the left or the right end of the rows.
type edge bool

const left, right edge = false, true

func (e edge) token(text string) token {
	if e == left {
		return firstToken(text)
	}
	return lastToken(text)
}

// withoutRanks returns a copy of rows with the tokens along one edge blanked, if they could be labels:
// they count up or down from 0 or 1, one above another. Otherwise it returns nil.
func withoutRanks(rows []line, e edge) []line {
	var top token
	var count, first, step, lowest int
	for _, l := range rows {
		if l.tokens == 0 {
			continue
		}
		tok := e.token(l.text)
		n, ok := label(tok.text)
		switch count {
		case 0:
			top, first, lowest = tok, n, n
		case 1:
			step = n - first
		}
		stacked := tok.start == top.start || tok.end == top.end || e == right && strings.ContainsAny(l.text, delimiters)
		if !ok || !stacked || n != first+count*step || count > 0 && step != 1 && step != -1 {
			return nil
		}
		count, lowest = count+1, min(lowest, n)
	}
	if count == 0 || lowest > 1 {
		return nil
	}

	rows = slices.Clone(rows)
	for i, l := range rows {
		if l.tokens == 0 {
			continue
		}
		// A label takes its delimiter with it, and leaves the cells in their columns.
		const padding = " \"'"
		tok := e.token(l.text)
		before, after := l.text[:tok.offset], l.text[tok.offset+len(tok.text):]
		if e == left {
			if rest := strings.TrimLeft(after, padding); strings.IndexAny(rest, delimiters) == 0 {
				after = rest[1:]
			}
			rows[i].text = before + strings.Repeat(" ", len(l.text)-len(before)-len(after)) + after
		} else if rest := strings.TrimRight(before, padding); rest != "" && strings.ContainsAny(rest[len(rest)-1:], delimiters) {
			rows[i].text = rest[:len(rest)-1] + after
		} else {
			rows[i].text = before + after
		}
		rows[i].tokens--
		rows[i].labelled = true
	}
	return rows
}

// readLabelled makes a table of rows, without the numbers that label its rows or columns.
//
// Cells can count up along an edge too, in a king's tour. They are labels only on evidence: the size
// that is known or that the file letters give, or else what the rest of the table holds.
func readLabelled(rows []line, known size, files int) (*table, error) {
	want := known
	if want.cols == 0 {
		want.cols = files
	}
	type reading struct {
		rows    []line
		columns int // how many the dropped header numbers
		labels  int // how many count along the longest edge dropped
	}
	var readings []reading // the one that drops the most comes first
	add := func(rows []line, columns int) {
		bare := withoutRanks(rows, left)
		for _, rows := range [][]line{withoutRanks(bare, right), bare, withoutRanks(rows, right)} {
			if rows != nil {
				readings = append(readings, reading{rows, columns, max(columns, countLabelled(rows))})
			}
		}
	}
	if top := slices.IndexFunc(rows, hasTokens); top >= 0 && files == 0 {
		body, header := rows[top+1:], rows[top]
		if last := len(rows) - 1; !countsUp(header) {
			body, header = rows[:last], rows[last]
		} else if last > top && countsUp(rows[last]) {
			body = rows[top+1 : last]
		}
		if countsUp(header) {
			add(body, int(header.tokens))
			readings = append(readings, reading{body, int(header.tokens), int(header.tokens)})
		}
	}
	add(rows, 0)

	for _, r := range readings {
		if !slices.ContainsFunc(r.rows, hasTokens) {
			continue
		}
		t, err := newTable(r.rows, want)
		switch {
		case err != nil && r.columns == 0 && known.rows == 0:
			return nil, err
		case err != nil, r.columns > 0 && r.columns != t.cols:
		case known.rows > 0:
			if t.size == known {
				return t, nil
			}
		case files == t.cols, r.labels >= 3 && t.standsAlone():
			return t, nil
		}
	}
	return newTable(rows, want)
}

func countLabelled(rows []line) (n int) {
	for _, l := range rows {
		if l.labelled {
			n++
		}
	}
	return n
}

func hasTokens(l line) bool { return l.tokens > 0 }

// standsAlone reports whether t is a tour with a 1 of its own, or a problem, where a knight's
// clues cannot lie side by side in order. Either way, numbers that count along its edge are not its cells.
func (t *table) standsAlone() bool {
	empty := 0
	for _, c := range t.cells {
		if t.isEmpty(c) {
			empty++
		}
		if c == 1 || empty > 1 {
			return true
		}
	}
	return false
}
