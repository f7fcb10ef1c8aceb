package notation

import "strings"

// isPlainRule reports whether l can only be a rule line or a box's edge.
func isPlainRule(l line) bool { return only(l.text, "-_*+=~:| \t") && l.has("+=~:") }

// stroke returns the one mark that l repeats, if rules are drawn with it too, and otherwise 0.
func stroke(l line) (mark rune) {
	for tok := range tokens(l.text) {
		r := repeated(tok.text)
		if !strings.ContainsRune("-_#*", r) || mark != 0 && mark != r {
			return 0
		}
		mark = r
	}
	return mark
}

// dropRules removes the lines of one repeated mark that are rules, and keeps those that are rows
// of holes or of empty squares. A row is written as the other rows are.
func (s Settings) dropRules(text string) (rows string, err error) {
	if !anyLine(text, func(l line) bool { return stroke(l) != 0 }) {
		return text, nil
	}
	others := drop(text, func(l line) bool { return l.isBlank() || stroke(l) != 0 })
	like := measure(others)
	barred := strings.Contains(text, "|")
	padded := strings.Contains(others, " |")
	dashed := strings.Contains(others, "-")
	underscored := strings.Contains(others, "_") ||
		!strings.ContainsAny(others, ".?023456789") // so _ may be the empty square
	compact := s.isCompact(others, like)
	if !compact && underscored && !barred {
		undashed := drop(text, func(l line) bool { return stroke(l) == '-' })
		compact = s.isCompact(undashed, measure(undashed))
	}
	used := map[string]bool{} // the strokes that are cells in the other rows
	for l := range lines(others) {
		for tok := range tokens(l.text) {
			if stroke(line{text: tok.text}) != 0 {
				used[tok.text] = true
			}
		}
	}

	top, bottom := ends(text)
	header := lineAt(text, max(strings.IndexByte(text, '|'), 0)) // a Markdown table has a rule under its first line
	rows = drop(text, func(l line) bool {
		mark := stroke(l)
		tok := firstToken(l.text)
		isRow := true
		couldBeRow := false
		switch {
		case mark == 0:
		case barred && (!l.has("|") || padded && !strings.Contains(strings.TrimSpace(l.text), " ")):
			isRow = false
		case like.cells == 0:
		case compact && mark == '_':
			isRow = underscored
		case compact && mark == '-':
			couldBeRow = lastToken(l.text).end == like.ends.high
			isRow = couldBeRow && dashed
		case compact, used[tok.text], mark == '_' && underscored && !barred:
		case tok.text == "-":
			markdown := barred && l.number == header+1
			isRow = !markdown && tallyOf(l.text).tokens == like.maxCells
		case len(tok.text) > 1:
			several := tok != lastToken(l.text)
			isRow = several && mark == '#'
			couldBeRow = several && !barred
		}
		if !isRow && couldBeRow && l != top && l != bottom && err == nil {
			err = l.blame("may be a rule or a row of the board: " +
				"remove it, or write # for each hole and . for each square")
		}
		return !isRow
	})
	return rows, err
}
