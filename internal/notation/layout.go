package notation

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// delimiters end a cell, even an empty one. Of two in one grid, the earlier here wins.
const delimiters = "|;,\t"

// A layout yields the column and text of the cells in a row, from the left. A blank may be left out.
type layout func(row string) iter.Seq2[int, string]

// chooseLayout finds how the rows are cut into cells, and leaves out any lines that are then empty.
// cols is the number of columns, if known. For doubt, see table.
func chooseLayout(lines []line, cols int) (rows []line, cut layout, doubt, err error) {
	for _, d := range strings.Split(delimiters, "") {
		splits, crowded := survey(lines, d, cols)
		switch {
		case splits && crowded == nil:
			rows = slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.isEmpty() && !strings.Contains(l.text, d) })
			return rows, delimited(rows, d), nil, nil
		case splits && (d == "," || d == ";"): // bars may frame, and tabs align, cells that spaces split
			return nil, nil, nil, crowded
		}
	}
	rows = slices.DeleteFunc(slices.Clone(lines), line.isEmpty)
	if cols != 1 && isCompact(rows) {
		return rows, byCharacter, joinedDigits(rows), nil
	}
	cut, doubt, err = spaced(rows, cols)
	return rows, cut, cmp.Or(doubt, joinedZeros(rows)), err
}

// survey reports whether d stands between cells anywhere, and the first place where it fails to.
func survey(rows []line, d string, cols int) (splits bool, crowded error) {
	if !slices.ContainsFunc(rows, func(l line) bool { return strings.Contains(l.text, d) }) {
		return false, nil
	}
	for _, l := range rows {
		var previous token
		for tok := range tokens(l.text) {
			if previous.text != "" {
				if strings.Contains(l.text[previous.offset:tok.offset], d) {
					splits = true
				} else if crowded == nil {
					crowded = Unreadable.at(l.number, "%.20q and %.20q share a cell: put %q between them, or remove one", previous.text, tok.text, d)
				}
			}
			previous = tok
		}
		// Where every row has one cell at most, only a count of the blanks can tell.
		n := strings.Count(l.text, d)
		splits = splits || l.tokens <= 1 && (cols > 1 && n >= cols-1 && n > 2 || d != "|" && d != "\t" && strings.HasPrefix(l.text, d))
	}
	return splits, crowded
}

// delimited cuts at each d. Bars at both ends of every row are a frame.
func delimited(rows []line, d string) layout {
	framed := d == "|" && !slices.ContainsFunc(rows, func(l line) bool {
		text := strings.TrimSpace(l.text)
		return !strings.HasPrefix(text, d) || !strings.HasSuffix(text, d)
	})
	return func(row string) iter.Seq2[int, string] {
		if framed {
			row = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(row), d), d)
		}
		return func(yield func(int, string) bool) {
			col := 0
			for field := range strings.SplitSeq(row, d) {
				if !yield(col, firstToken(field).text) {
					return
				}
				col++
			}
		}
	}
}

// isCompact reports whether the rows have one character a cell. Most of their characters are then
// in runs that make no sense as one cell, and the runs are not cells padded to one width, as in 00 07 ##.
func isCompact(rows []line) bool {
	cells := 0
	for _, l := range rows {
		cells += int(l.tokens)
	}
	var all, inRuns int
	var uneven, abreast bool
	widths := map[rune]int{}
	for _, l := range rows {
		for tok := range tokens(l.text) {
			width := tok.end - tok.start
			all += width
			n, isNumber := number(tok.text)
			padded := tok.text[0] == '0' && span(tok.text, isDigit) == width
			if width < 2 || isNumber && n <= cells && !padded || isNull(tok.text) || isWord(tok.text) {
				continue
			}
			mark := repeated(tok.text)
			if span(tok.text, isDigit) == width {
				mark = '0'
			}
			uneven = uneven || mark == 0 || widths[mark] != 0 && widths[mark] != width
			abreast = abreast || l.tokens > 1
			inRuns, widths[mark] = inRuns+width, width
		}
	}
	wide := false // than any number on the board, so not for padding
	for _, width := range widths {
		wide = wide || width > 3 && cells < 1000
	}
	return 2*inRuns > all && (uneven || wide || !abreast)
}

func byCharacter(row string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for tok := range tokens(row) {
			for col, rest := tok.start, tok.text; rest != ""; col++ {
				_, n := utf8.DecodeRuneInString(rest)
				if !yield(col, rest[:n]) {
					return
				}
				rest = rest[n:]
			}
		}
	}
}

// joinedDigits looks for a clue of two digits among one-character cells, which makes its row too long.
func joinedDigits(rows []line) error {
	shortest := MaxText
	for _, l := range rows {
		shortest = min(shortest, lastToken(l.text).end)
	}
	for _, l := range rows {
		if lastToken(l.text).end == shortest {
			continue
		}
		for i := 1; i < len(l.text); i++ {
			if pair := l.text[i-1 : i+1]; only(pair, digits[1:]) {
				return Unreadable.at(l.number, "%s may be one clue or two: put spaces between the cells", pair)
			}
		}
	}
	return nil
}

// joinedZeros looks for 0 and 00 in one grid, which may mean that it has one character a cell after all.
func joinedZeros(rows []line) error {
	first := ""
	for _, l := range rows {
		for tok := range tokens(l.text) {
			if tok.text[0] != '0' || !only(tok.text, "0") {
				continue
			}
			if first = cmp.Or(first, tok.text); first != tok.text {
				return Unreadable.at(l.number, "both %.20q and %.20q occur, so the longer may be several squares: write each one alike, with spaces between", first, tok.text)
			}
		}
	}
	return nil
}
