package notation

import (
	"cmp"
	"regexp"
	"slices"
)

// A stray is a line of a few bare numbers above or below a grid. It may be a size, a count or a case number,
// or a row whose other cells are blank. Only the size of the grid or the moves can tell.

// bare matches a line that may be a title without words, such as "25", "6 8" or "6x8", and captures two of its numbers.
var bare = regexp.MustCompile(`^[\s"'\[(]*(\d{1,9})(?:(?: ?[xX] ?|[\s"',;]+)(\d{1,9}))?` +
	`([\s"',;]+\d{1,9}){0,4}[\s"',;:\])]*$`)

// numbered matches a heading or a page number that has no words: "# 12" or "- 12 -".
var numbered = regexp.MustCompile(`^\s*(#+ ?\d{1,9}|-+ ?\d{1,9} ?-+)\s*$`)

func mayBeTitle(text string) bool {
	return bare.MatchString(text) && tallyOf(text).tokens <= 3 || numbered.MatchString(text)
}

// underSize returns the table under the first line, if that is bare numbers and begins with the table's size.
// It also reports whether more numbers follow the size, as a starting square may.
func (g *gridText) underSize(top line) (t *table, more bool) {
	sides := bare.FindStringSubmatch(top.text)
	if sides == nil {
		return nil, false
	}
	a, _ := number(sides[1])
	b, _ := number(cmp.Or(sides[2], sides[1]))
	if min(a, b) < 2 || max(a, b) < 3 {
		return nil, false
	}
	// Under three columns, such a line could be a whole row.
	t, err := g.read(without(g.rows, top))
	if err != nil || t.cols < 3 || t.size != (size{a, b}) && t.size != (size{b, a}) {
		return nil, false
	}
	return t, sides[3] != ""
}

// table reads the grid, less a first line that states its size.
func (g *gridText) table() (*table, error) {
	top, _ := ends(g.rows)
	switch t, more := g.underSize(top); {
	case t != nil && !more:
		return t, nil
	case t != nil && g.isProblem && (t.rows == t.cols || tallyOf(top.text).tokens != t.cols): // it is no row of clues
		return nil, top.blame("may be a header, with more than the size in it: " +
			"remove it, and write any start in the grid")
	}
	return g.read(g.rows)
}

// withoutStrays yields the tables that are left by each choice of strays, up to two above and one below,
// with the last line that was taken.
func (g *gridText) withoutStrays(yield func(*table, line) bool) {
	isStray := func(l line) bool {
		n := tallyOf(l.text).tokens
		return mayBeTitle(l.text) && anyLine(g.rows, func(row line) bool { return tallyOf(row.text).tokens > n })
	}
	offer := func(rows string, stray line) bool {
		t, err := g.read(rows)
		return err != nil || yield(t, stray)
	}
	topless := []string{g.rows}
	rows := g.rows
	for range 2 {
		top, _ := ends(rows)
		if header, _ := g.underSize(top); header == nil && !isStray(top) {
			break
		}
		rows = without(rows, top)
		topless = append(topless, rows)
		if !offer(rows, top) {
			return
		}
	}
	if _, bottom := ends(g.rows); isStray(bottom) {
		for _, rows := range topless {
			if _, bottom := ends(rows); !offer(without(rows, bottom), bottom) {
				return
			}
		}
	}
}

// strayRow refuses a first or last row that is a few numbers and nothing else, and so may be a count, a date or
// a heading. Where blanks are holes in the other rows too, one that is laid out among blanks is a row.
func (t *table) strayRow(rows string) error {
	top, bottom := ends(rows)
	others := t.cells
	stray := line{}
	plain := false
	for _, l := range []line{bottom, top} {
		row, rest := others[:t.cols], others[t.cols:]
		if l == bottom {
			rest, row = others[:len(others)-t.cols], others[len(others)-t.cols:]
		}
		text := l.text
		if slices.Contains(row, chosen) {
			text = choices.ReplaceAllString(text, "1")
		}
		isBare := mayBeTitle(text) || text != l.text && only(text, digits+" :")
		if t.rows > 2 && isBare && slices.Contains(row, blank) && !slices.Contains(row, 0) &&
			slices.Contains(t.lines, int32(l.number)) {
			others = rest
			stray = l
			plain = plain || only(text, digits)
		}
	}
	if stray.text != "" && (plain || !slices.Contains(others, blank)) {
		return stray.blame("may be a row of the board, or not: remove it, or write # for each hole beside it")
	}
	return nil
}
