package notation

import (
	"cmp"
	"regexp"
)

// dropTitles removes the prose and the file labels above and below the grid.
// It also returns the number of files labelled, if any are.
func dropTitles(text string) (rows string, files int, err error) {
	// The grid runs from the first anchor to the last, and on over the lines that hold to those.
	// A lone run of one mark may belong to a banner, so it is an anchor only if nothing else is.
	for _, strict := range []bool{true, false} {
		var previous, prose line // prose is the first line below the top that cannot be a row
		var wasTitle, holds bool // of previous: whether it is a title, and whether it holds to an anchor above
		top, bottom := 0, -1     // offsets of lines
		for l := range lines(text) {
			n := tallyOf(l.text)
			labelled := countFiles(l)
			isTitle := n.words > 0 || labelled > 0
			files = max(files, labelled)
			if bottom < 0 && wasTitle && !resembles(previous, l) {
				top = l.offset
			}
			anchors := !isTitle && !l.isBlank() && (!strict || stroke(l) == 0 || n.tokens > 1)
			holds = anchors || holds && (!isTitle || resembles(l, previous))
			if holds {
				bottom = l.offset
			}
			if (labelled > 0 || n.words > 0 && n.words >= n.cells) && bottom >= 0 {
				prose = cmp.Or(prose, l)
			}
			previous = l
			wasTitle = isTitle
		}
		if prose.text != "" && prose.offset < bottom {
			return "", 0, prose.blame(
				"is not a row, but lies among the rows: remove the words, or give one board at a time")
		}
		if bottom >= 0 {
			return drop(text, func(l line) bool { return l.offset < top || l.offset > bottom }), files, nil
		}
	}
	return "", 0, errNoBoard
}

// errNoBoard is the error for a text in which no line can be a row.
var errNoBoard = Unreadable.at(0, "the text holds no board: write one row a line, such as 1 . . #, "+
	"with any title or comment on a line of its own")

// resembles reports whether l, for all its words, is too like the row beside it to pass for a title.
// A slip in the first or last row must not cost the board that row.
func resembles(l, row line) bool {
	touches := max(l.number-row.number, row.number-l.number) <= 1 || l.has("|") && row.has("|")
	leading := 0 // cells before the first word, as in "0 0 1 <- start"
	for tok := range tokens(l.text) {
		if !isCell(tok.text) {
			break
		}
		leading++
	}
	n := tallyOf(l.text)
	width := tallyOf(row.text).tokens
	like := leading >= max(width, 3) || n.words < n.cells && (leading > 0 || n.tokens >= width)
	return touches && like && countFiles(l) == 0 && !heading.MatchString(l.text)
}

// heading matches the titles that are mostly cells: "# Puzzle 1", "--- Tour 1 ---", "3 x 4 board" and "Column: 1 2 3".
var heading = regexp.MustCompile(`^ *[-*#]+ \p{Lu}\p{Ll}|[1-9] (x|by) [1-9]|^\W*\pL\D*(0\W+)?1\W+2\W+3\b`)
