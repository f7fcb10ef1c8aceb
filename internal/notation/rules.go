package notation

import (
	"slices"
	"strings"
)

// isPlainRule reports whether text can only be a rule line, a box's edge or a code fence.
func isPlainRule(text string) bool {
	return only(text, "-_*+=~:| \t") && strings.ContainsAny(text, "+=~:") ||
		strings.HasPrefix(strings.TrimSpace(text), "```")
}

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

func hasBar(l line) bool { return strings.Contains(l.text, "|") }

// dropRules removes the lines of one repeated mark that are rules, and keeps those that are rows
// of holes or of empty squares. A row is written as the other rows are.
func dropRules(lines []line) ([]line, error) {
	if !slices.ContainsFunc(lines, func(l line) bool { return stroke(l) != 0 }) {
		return lines, nil
	}
	others := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.tokens == 0 || stroke(l) != 0 })
	have := func(chars string) bool {
		return slices.ContainsFunc(others, func(l line) bool { return strings.ContainsAny(l.text, chars) })
	}
	barred, dashed := slices.ContainsFunc(lines, hasBar), have("-")
	padded := slices.ContainsFunc(others, func(l line) bool { return strings.Contains(l.text, " |") })
	underscored := have("_") || !have(".?023456789") // so _ may be the empty square
	compact := isCompact(others) || underscored && !barred &&
		isCompact(slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return stroke(l) == '-' }))
	used := map[string]bool{} // the marks in the other rows
	var width int
	var most int32
	for _, l := range others {
		for tok := range tokens(l.text) {
			if !isDigit(tok.text[0]) {
				used[tok.text] = true
			}
			width = max(width, tok.end)
		}
		most = max(most, l.tokens)
	}

	rows := make([]line, 0, len(lines))
	for i, l := range lines {
		mark, tok := stroke(l), firstToken(l.text)
		isRow, couldBeRow := true, false
		switch {
		case mark == 0:
		case barred && (!hasBar(l) || padded && !strings.Contains(strings.TrimSpace(l.text), " ")):
			isRow = false
		case len(others) == 0:
		case compact && mark == '_':
			isRow = underscored
		case compact && mark == '-':
			couldBeRow = lastToken(l.text).end == width
			isRow = couldBeRow && dashed
		case compact, used[tok.text], mark == '_' && underscored && !barred:
		case tok.text == "-":
			markdown := barred && l.number == lines[0].number+1
			isRow = !markdown && l.tokens == most
		case len(tok.text) > 1:
			couldBeRow = l.tokens > 1 && !barred
			isRow = l.tokens > 1 && mark == '#'
		}
		if isRow {
			rows = append(rows, l)
		} else if couldBeRow && 0 < i && i < len(lines)-1 {
			return nil, Unreadable.at(l.number, "%.40q may be a rule or a row of the board: remove it, or write # for each hole and . for each square", strings.TrimSpace(l.text))
		}
	}
	return rows, nil
}
