package notation

import (
	"regexp"
	"slices"
	"strings"
)

// dropTitles returns the lines between the prose and file labels above the grid and those below,
// and the number of files labelled, if any are.
func dropTitles(lines []line) (rows []line, files int, err error) {
	isTitle := func(l line) bool { return l.words > 0 || countFiles(l) > 0 }
	isRow := func(l line) bool { return l.tokens > 0 && !isTitle(l) }

	// A lone run of one mark may belong to a banner, so it anchors the grid only if nothing else does.
	anchors := func(l line) bool { return isRow(l) && (l.tokens > 1 || stroke(l) == 0) }
	if !slices.ContainsFunc(lines, anchors) {
		anchors = isRow
	}
	first, last := slices.IndexFunc(lines, anchors), len(lines)-1
	if first < 0 {
		return nil, 0, noBoard()
	}
	for !anchors(lines[last]) {
		last--
	}
	for first > 0 && (!isTitle(lines[first-1]) || resembles(lines[first-1], lines[first])) {
		first--
	}
	for last+1 < len(lines) && (!isTitle(lines[last+1]) || resembles(lines[last+1], lines[last])) {
		last++
	}

	for i, l := range lines {
		if n := countFiles(l); i < first || i > last {
			files = max(files, n)
		} else if n > 0 || l.words > 0 && l.words >= l.cells {
			return nil, 0, Unreadable.at(l.number, "%.40q is not a row, but lies among the rows: remove the words, or give one board at a time", strings.TrimSpace(l.text))
		}
	}
	return lines[first : last+1], files, nil
}

func noBoard() error {
	return Unreadable.at(0, "the text holds no board: write one row a line, such as 1 . . #")
}

// resembles reports whether l, for all its words, is too like the row beside it to pass for a title.
// A slip in the first or last row must not cost the board that row.
func resembles(l, row line) bool {
	touches := max(l.number-row.number, row.number-l.number) <= 1 || hasBar(l) && hasBar(row)
	if !touches || countFiles(l) > 0 || heading.MatchString(l.text) {
		return false
	}
	var leading int32 // cells before the first word, as in "0 0 1 <- start"
	for tok := range tokens(l.text) {
		if !isCell(tok.text) {
			break
		}
		leading++
	}
	return leading >= max(row.tokens, 3) || l.words < l.cells && (leading > 0 || l.tokens >= row.tokens)
}

// heading matches the titles that are mostly cells: "# Puzzle 1", "--- Tour 1 ---" and "3 x 4 board".
var heading = regexp.MustCompile(`^ *[-*#]+ \p{Lu}\p{Ll}|[1-9] (x|by) [1-9]`)

// statedSize reads a line that may be a title without words: "8", "6 8" or "6x8".
func statedSize(l line) (s size, ok bool) {
	if l.tokens > 3 {
		return size{}, false
	}
	var sides []int
	for tok := range tokens(strings.ReplaceAll(strings.ToLower(l.text[:min(len(l.text), 80)]), "x", " ")) {
		n, ok := number(tok.text)
		if !ok || n == 0 {
			return size{}, false
		}
		sides = append(sides, n)
	}
	if len(sides) == 0 || len(sides) > 2 {
		return size{}, false
	}
	return size{sides[0], sides[len(sides)-1]}, true
}
