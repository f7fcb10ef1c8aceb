package notation

import (
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/grid"
)

// cutName splits a square's name, in one case, off the start of text. The name is empty if there is none.
func cutName(text string) (name, rest string) {
	letters := span(text, isLetter)
	end := letters + span(text[letters:], isDigit)
	if letters == 0 || end == letters || text[letters] == '0' {
		return "", text
	}
	from := 0
	if letters == 2 && text[0] == 'N' && text[1] >= 'a' { // the knight, in Nf3
		from = 1
	}
	for i := from; i < letters; i++ {
		if (text[i]^text[from])&0x20 != 0 {
			return "", text
		}
	}
	return text[from:end], text[end:]
}

// scanNames visits the names in text, passing over separators and move numbers.
// It returns what is left when it meets anything else.
func scanNames(text string, visit func(name string)) (rest string) {
	for {
		text = text[span(text, func(c byte) bool { return c < 0x80 && separates[c] || isDigit(c) || strings.IndexByte("-=>.", c) >= 0 }):]
		var name string
		if name, text = cutName(text); name == "" {
			return text
		}
		visit(name)
	}
}

// listed returns the part of a line that may be names: all of it, or what follows a caption such as "Moves:".
func listed(text string) string {
	if i := strings.LastIndexAny(text, ":="); i >= 0 && scanNames(text[:i], func(string) {}) != "" {
		return text[i+1:]
	}
	return text
}

// countNames returns the number of names in a line that lists names, and otherwise 0.
func countNames(text string) (n int32) {
	list := listed(text)
	if scanNames(list, func(string) { n++ }) != "" || n == 1 && list != text { // "Start: a1" is a title
		return 0
	}
	return n
}

// isList reports whether the lines hold more square names than cells.
func isList(lines []line) bool {
	balance := 0
	for _, l := range lines {
		if l.names > 0 {
			balance += int(l.names)
		} else if l.words == 0 && stroke(l) == 0 {
			balance -= int(l.tokens)
		}
	}
	return balance > 0
}

// readList reads a tour that is a list of names.
func readList[P grid.Pointlike](lines []line, on *grid.Grid) (Tour[P], error) {
	hasNames := func(l line) bool { return l.names > 0 }
	first, last := slices.IndexFunc(lines, hasNames), len(lines)-1
	for !hasNames(lines[last]) {
		last--
	}
	count := 0
	for i, l := range lines {
		if count += int(l.names); count > MaxArea+1 {
			return Tour[P]{}, tooManySquares(l.number)
		}
		if hasNames(l) {
			continue
		}
		// A line that opens with two names is part of the list, however near its end.
		names := 0
		rest := scanNames(l.text, func(string) { names++ })
		if rest != "" && (names > 1 || first < i && i < last && stroke(l) == 0) {
			return Tour[P]{}, Unreadable.at(l.number, "%.20q is not a square: write names such as c3, with nothing else among them", firstToken(rest).text)
		}
	}

	t := Tour[P]{First: 1, Listed: true, Path: make([]P, 0, count)}
	if on != nil {
		t.Rows, t.Cols = on.Rows, on.Cols
	}
	var err error
	for _, l := range lines {
		if !hasNames(l) {
			continue
		}
		scanNames(listed(l.text), func(name string) {
			col, rank, ok := grid.ParseName(name)
			switch {
			case err != nil:
			case on != nil && (!ok || rank > t.Rows || col >= t.Cols):
				err = Unreadable.at(l.number, "%.20s is off the %dx%d board", name, t.Rows, t.Cols)
			case on == nil && (!ok || max(t.Rows, rank) > MaxArea/max(t.Cols, col+1)):
				err = TooLarge.at(l.number, "%.20s needs a board of over %d squares, the most that text can give: check that name", name, MaxArea)
			default:
				t.Rows, t.Cols = max(t.Rows, rank), max(t.Cols, col+1)
				t.Path = append(t.Path, P{rank, col})
			}
		})
		if err != nil {
			return Tour[P]{}, err
		}
	}
	for i, p := range t.Path { // ranks count from the bottom, which is known only now
		p := grid.Point(p)
		t.Path[i] = P{t.Rows - p.Row, p.Col}
	}
	if n := len(t.Path) - 1; n >= 3 && t.Path[n] == t.Path[0] {
		t.Path, t.Returns = t.Path[:n], true
	}
	return t, nil
}

// SplitSquares splits a typed list of squares into names ("c3") and pairs ("2,0").
// Spaces, commas, semicolons, arrows or brackets may stand between them, and nothing need stand
// between names. A bare dash is refused, since a1-a4 may mean a range.
func SplitSquares(text string) ([]string, error) {
	text = strings.ReplaceAll(strings.Map(plain, text), "->", ">")
	var squares []string
	for {
		if text = strings.TrimLeft(text, " \t\n,;>()[]\"'"); text == "" {
			return squares, nil
		}
		square, rest := cutName(text)
		if square == "" {
			square, rest = cutPair(text)
		}
		if square == "" {
			return nil, Unreadable.at(0, "cannot read a square at %.20q: write names such as a1 b3, or row,col pairs such as 0,0 1,2", text)
		}
		squares, text = append(squares, square), rest
	}
}

// cutPair splits "row,col" off the start of text. The pair is empty if there is none.
func cutPair(text string) (pair, rest string) {
	row := text[:span(text, isDigit)]
	rest, found := strings.CutPrefix(strings.TrimLeft(text[len(row):], " "), ",")
	rest = strings.TrimLeft(rest, " ")
	col := rest[:span(rest, isDigit)]
	if row == "" || !found || col == "" {
		return "", text
	}
	return row + "," + col, rest[len(col):]
}
