package notation

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// delimiters end a cell, even an empty one. Of two in one grid, the earlier here wins.
const delimiters = "|;,\t"

// A layout says how rows are cut into cells: at a delimiter, or else a token or a character to a cell.
type layout struct {
	delimiter string
	framed    bool                       // a delimiter opens and closes each row
	column    func(i int, tok token) int // of the token with index i in its row; nil for a character a cell

	full  size  // of the table, if the layout already shows that it has no blank
	doubt error // see table
}

// cut visits the column and text of the cells in a row, from the left. A blank may be left out.
func (lay layout) cut(row string, visit func(col int, text string)) {
	if d := lay.delimiter; d != "" {
		if lay.framed {
			row = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(row), d), d)
		}
		col := 0
		for field := range strings.SplitSeq(row, d) {
			visit(col, firstToken(field).text)
			col++
		}
		return
	}
	i := 0
	for tok := range tokens(row) {
		if lay.column != nil {
			visit(lay.column(i, tok), tok.text)
		} else {
			col := tok.start
			for char := range strings.SplitSeq(tok.text, "") {
				visit(col, char)
				col++
			}
		}
		i++
	}
}

// chooseLayout finds how the rows are cut into cells. cols is the number of columns, if known.
func (s Settings) chooseLayout(rows string, cols int) (layout, error) {
	for _, d := range strings.Split(delimiters, "") {
		splits, crowded := survey(rows, d, cols)
		switch {
		case splits && crowded == nil:
			return layout{delimiter: d, framed: d == "|" && !anyLine(rows, isUnframed)}, nil
		case splits && (d == "," || d == ";"): // bars may frame, and tabs align, cells that spaces split
			return layout{}, crowded
		}
	}
	m := measure(rows)
	if cols != 1 && s.isCompact(rows, m) {
		return layout{doubt: joinedDigits(rows)}, nil
	}
	return m.spaced(rows, cols)
}

// survey reports whether d stands between cells anywhere, and the first place where it fails to.
func survey(rows, d string, cols int) (splits bool, crowded error) {
	if !strings.Contains(rows, d) {
		return false, nil
	}
	for l := range lines(rows) {
		var previous token
		several := false
		for tok := range tokens(l.text) {
			several = previous.text != ""
			if several {
				if strings.Contains(l.text[previous.offset:tok.offset], d) {
					splits = true
				} else if crowded == nil {
					crowded = Unreadable.at(l.number,
						"%.20q and %.20q share a cell: put %q between them, or remove one", previous.text, tok.text, d)
				}
			}
			previous = tok
		}
		// Where every row has one cell at most, only a count of the blanks can tell.
		n := strings.Count(l.text, d)
		spansRow := cols > 1 && n >= cols-1 && n > 2
		splits = splits || !several && (spansRow || d != "|" && d != "\t" && strings.HasPrefix(l.text, d))
	}
	return splits, crowded
}

func isUnframed(l line) bool {
	text := strings.TrimSpace(l.text)
	return (!l.isBlank() || l.has("|")) && (!strings.HasPrefix(text, "|") || !strings.HasSuffix(text, "|"))
}

// isCompact reports whether the rows have one character a cell. Most of their characters are then
// in runs that make no sense as one cell, and the runs are not cells padded to one width, as in 00 07 ##.
func (s Settings) isCompact(rows string, m measures) bool {
	var all, inRuns int
	var uneven, abreast, wide bool // wide: than any number on the board, so not for padding
	widths := map[rune]int{}
	for l := range lines(rows[:min(len(rows), 1<<20)]) { // enough to tell
		count := 0
		hasRun := false
		for tok := range tokens(l.text) {
			count++
			if s.isChoices(tok.text) {
				continue
			}
			width := tok.end - tok.start
			all += width
			n, isNumber := number(tok.text)
			allDigits := only(tok.text, digits)
			padded := allDigits && tok.text[0] == '0'
			if width < 2 || isNumber && n <= m.cells && !padded || isNull(tok.text) || isWord(tok.text) {
				continue
			}
			first, length := utf8.DecodeRuneInString(tok.text)
			if unicode.IsLetter(first) && first|0x20 != 'x' && only(tok.text[length:], digits) {
				continue // a number with a prefix
			}
			mark := repeated(tok.text)
			if allDigits {
				mark = '0'
			}
			uneven = uneven || mark == 0 || widths[mark] != 0 && widths[mark] != width
			wide = wide || width > 3 && m.cells < 1000
			inRuns += width
			widths[mark] = width
			hasRun = true
		}
		abreast = abreast || hasRun && count > 1
	}
	return 2*inRuns > all && (uneven || wide || !abreast)
}

// joinedDigits looks for a clue of two digits among one-character cells, which makes its row too long.
func joinedDigits(rows string) error {
	minEnd := MaxText
	for l := range lines(rows) {
		if !l.isBlank() {
			minEnd = min(minEnd, lastToken(l.text).end)
		}
	}
	for l := range lines(rows) {
		if pair := twoClues.FindString(l.text); pair != "" && lastToken(l.text).end > minEnd {
			return Unreadable.at(l.number, "%s may be one clue or two: put spaces between the cells", pair)
		}
	}
	return nil
}

var twoClues = regexp.MustCompile(`[1-9]{2}`)
