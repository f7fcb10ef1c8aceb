package notation

import (
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const digits = "0123456789"

// A token is a run of characters between separators.
type token struct {
	text       string
	offset     int // in bytes
	start, end int // in columns, as a terminal shows them; end is one past the last
}

const separators = " \t,;|:\"'`[]{}()" + wasLabel + wasLine

var separates = setOf(separators)

func setOf(chars string) (set [256]bool) {
	for _, c := range []byte(chars) {
		set[c] = true
	}
	return set
}

func tokens(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		column := 0
		for i := 0; i < len(text); {
			if separates[text[i]] {
				if text[i] == '\t' {
					column |= 7
				}
				column++
				i++
				continue
			}
			run := text[i : i+span(text[i:], func(c byte) bool { return !separates[c] })]
			tok := token{run, i, column, column + utf8.RuneCountInString(run)}
			if !yield(tok) {
				return
			}
			column = tok.end
			i += len(run)
		}
	}
}

// firstToken returns the zero token if there is none.
func firstToken(text string) token {
	for tok := range tokens(text) {
		return tok
	}
	return token{}
}

func lastToken(text string) (last token) {
	for tok := range tokens(text) {
		last = tok
	}
	return last
}

// A tally counts the tokens of a line, and those of them that are prose or plainly cells.
type tally struct{ tokens, words, cells int }

func tallyOf(text string) (n tally) {
	for tok := range tokens(text) {
		n.tokens++
		if isCell(tok.text) {
			n.cells++
		} else if isWord(tok.text) {
			n.words++
		}
	}
	return n
}

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }

// span counts the leading bytes of text that pass the test.
func span(text string, test func(byte) bool) (n int) {
	for n < len(text) && test(text[n]) {
		n++
	}
	return n
}

// hasLetters reports whether text could hold a word or a name. It spares a large grid a pass.
func hasLetters(text string) bool {
	return span(text, func(c byte) bool { return c < '=' }) < len(text)
}

// only reports whether text has no character outside set.
func only(text, set string) bool { return strings.TrimLeft(text, set) == "" }

// repeated returns the character that text repeats once or more, or 0 if it has several.
func repeated(text string) rune {
	first, width := utf8.DecodeRuneInString(text)
	if !only(text, text[:width]) || text == "" {
		return 0
	}
	return first
}

// number reads a whole number, also as Markdown (**12**) and spreadsheets (12.0, 1.2E+01) write it.
func number(text string) (n int, ok bool) {
	i := 0
	for ; i < len(text) && isDigit(text[i]); i++ {
		n = n*10 + int(text[i]-'0')
	}
	if i == len(text) && i < 10 {
		return n, i > 0
	}
	text = strings.Trim(text, "*")
	// 1.000 may be a thousand.
	if span(text, isDigit) == 0 || !only(text, digits+".eE+") || strings.HasSuffix(text, ".000") {
		return 0, false
	}
	f, err := strconv.ParseFloat(text, 64)
	if err != nil || f != math.Trunc(f) || f >= 1e9 {
		return 0, false
	}
	return int(f), true
}

// isNull reports whether text is what programs print for no value.
func isNull(text string) bool {
	switch text {
	case "-1", "-1.", "-1.0", "null", "None", "nil", "nan", "NaN", "NA":
		return true
	}
	return false
}

// isCell reports whether text is a number or a mark, and so plainly fit for a cell.
func isCell(text string) bool {
	_, isNumber := number(text)
	return isNumber || only(text, digits) || isNull(text) || repeated(text) != 0 && !isWord(text)
}

// isWord tells prose from cells. Letters that stand alone, repeat or mix with x can be marks.
func isWord(text string) bool {
	if isNull(text) {
		return false
	}
	var previous rune
	changes, length := 0, 0
	for _, r := range text {
		length++
		switch {
		case r == '=' || unicode.Is(unicode.Lo, r): // one character can be a word in scripts without case
			return true
		case !unicode.IsLetter(r) || r == 'x' || r == 'X':
			r = 0
		case previous != 0 && previous != r:
			changes++
		}
		previous = r
	}
	return changes > 1 || changes == 1 && length <= 4
}
