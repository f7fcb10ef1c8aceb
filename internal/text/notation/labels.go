package notation

import (
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// countFiles returns n if l is the letters of the first n files, and otherwise 0.
func countFiles(l line) (n int) {
	for tok := range tokens(l.text) {
		text := strings.Trim(tok.text, "*")
		switch {
		case text == "" || !isLetter(text[0]):
			return 0
		case n == 0 && strings.HasPrefix("abcdefghijklmnopqrstuvwxyz", strings.ToLower(text)) &&
			tok == lastToken(l.text):
			return len(text)
		case !strings.EqualFold(text, grid.File(n)):
			return 0
		}
		n++
	}
	return n
}

// countColumns returns n if l numbers n columns, from 0 or from 1, and otherwise 0.
func countColumns(l line) (n int) {
	first, _ := number(firstToken(l.text).text)
	for tok := range tokens(l.text) {
		if label, ok := number(tok.text); !ok || label != first+n || first > 1 {
			return 0
		}
		n++
	}
	return n
}

// dropMargins removes what may open a row and is no cell: the > of a quotation, the // of a comment,
// a shell's prompt, or the word in "Row 3:". A % can be a hole, so it goes only if it opens every row.
func (s Settings) dropMargins(text string) string {
	marks := ">"
	lacksPercent := func(l line) bool { return !only(firstToken(l.text).text, "%") && tallyOf(l.text).words == 0 }
	if !strings.Contains(s.HoleMarks, "%") && !anyLine(text, lacksPercent) {
		marks += "%"
	}
	return rewrite(text, func(l line) string {
		tok := firstToken(l.text)
		rest := l.text[tok.offset+len(tok.text):]
		switch {
		case only(tok.text, marks), tok.text == "//", strings.EqualFold(tok.text, "row") && l.has(":"):
			return l.text[:tok.offset] + rest
		case tok.text == "$" && (only(rest, " ") || tallyOf(rest).words > 0):
			return wasLine
		}
		return l.text
	})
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

// dropRanks removes the tokens along one edge and counts them, if they could be labels:
// they count up or down from 0, 1 or a, one above another. Otherwise the count is 0.
func dropRanks(rows string, e edge) (bare string, count int) {
	var top token
	var first, step int
	for l := range lines(rows) {
		tok := e.token(l.text)
		if tok.text == "" {
			continue
		}
		n, ok := number(tok.text)
		if len(tok.text) == 1 && isLetter(tok.text[0]) {
			n = int(tok.text[0]|0x20-'a') + 1
			ok = true
		}
		switch count {
		case 0:
			top = tok
			first = n
		case 1:
			step = n - first
		}
		stacked := tok.start == top.start || tok.end == top.end || e == right && l.has(delimiters)
		if !ok || !stacked || n != first+count*step || count > 0 && step != 1 && step != -1 {
			return "", 0
		}
		count++
	}
	if last := first + (count-1)*step; min(first, last) > 1 {
		return "", 0
	}
	// A label takes its delimiter with it, and leaves the cells in their columns.
	return rewrite(rows, func(l line) string {
		const padding = " \"'"
		tok := e.token(l.text)
		before, after := l.text[:tok.offset], l.text[tok.offset+len(tok.text):]
		if tok.text == "" {
			return l.text
		}
		if e == left {
			if rest := strings.TrimLeft(after, padding); strings.IndexAny(rest, delimiters) == 0 {
				after = rest[1:]
			}
			return before + wasLabel + strings.Repeat(" ", len(l.text)-len(before)-len(after)-1) + after
		}
		rest := strings.TrimRight(before, padding)
		if rest != "" && strings.ContainsAny(rest[len(rest)-1:], delimiters) {
			before = rest[:len(rest)-1]
		}
		return before + wasLabel + after
	}), count
}

// readLabelled makes a table of rows, without the numbers that label its rows or columns.
//
// Cells can count up along an edge too, in a king's tour. They are labels only on evidence: the size that
// is known or that the file letters give, or else three or more of them beside a table that stands alone.
func (g *gridText) readLabelled(rows string) (*table, error) {
	if g.noLabels {
		return g.newTable(rows, g.want)
	}
	type body struct {
		rows    string
		columns int // how many the dropped line numbers
	}
	headless := body{rows, 0}
	top, bottom := ends(rows)
	for _, l := range []line{bottom, top} {
		if n := countColumns(l); n > 1 && top != bottom && g.files == 0 {
			headless = body{without(headless.rows, l), n}
		}
	}

	minLabels := 3
	if g.want.cols > 0 {
		minLabels = 1
	}

	// The reading that drops the most comes first.
	for _, b := range slices.Compact([]body{headless, {rows, 0}}) {
		for _, edges := range [][]edge{{left, right}, {left}, {right}, {}} {
			rows := b.rows
			ranks := 0
			for _, e := range edges {
				rows, ranks = dropRanks(rows, e)
			}
			if first, _ := ends(rows); first.text == "" || max(ranks, b.columns) < minLabels {
				continue
			}
			t, err := g.newTable(rows, g.want)
			switch {
			case err != nil && b.columns == 0 && g.On == nil:
				return nil, err
			case err != nil, b.columns > 0 && b.columns != t.cols:
			case g.On == nil && g.files == t.cols:
				return t, nil
			case t.size == g.want, g.On == nil && max(ranks, b.columns) >= 3 && g.standsAlone(t):
				t.guessedLabels = true
				return t, nil
			}
		}
	}
	return g.newTable(rows, g.want)
}

// standsAlone reports whether t has a 1 of its own, or is a problem with empty squares, where a knight's
// clues cannot lie side by side in order. Either way, numbers that count along its edge are not its cells.
func (g *gridText) standsAlone(t *table) bool {
	empty := 0
	for _, c := range t.cells {
		if g.isProblem && (t.isEmpty(c) || c < 0 && g.isChoices(t.text(c))) {
			empty++
		}
		if c == 1 || empty > 1 {
			return true
		}
	}
	return false
}
