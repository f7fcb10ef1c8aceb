package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A line is one that may matter: neither empty nor plainly a rule.
// Its counts are narrow because a list of names has a line for each square.
type line struct {
	text   string
	number int32 // in the text, from 1
	tokens int32
	words  int32 // tokens that are prose
	cells  int32 // tokens that are a number or one repeated mark
	names  int32 // square names, if the line is a list of them

	labelled bool // it had a rank label, so it is a row even if blank
}

func newLine(text string, number int32) line {
	l := line{text: text, number: number}
	lettered := false
	for tok := range tokens(text) {
		l.tokens++
		switch {
		case span(tok.text, isDigit) == len(tok.text):
			l.cells++
			continue
		case isWord(tok.text):
			l.words++
		case isCell(tok.text):
			l.cells++
		}
		lettered = lettered || strings.ContainsFunc(tok.text, unicode.IsLetter)
	}
	if lettered {
		l.names = countNames(text)
	}
	return l
}

func (l line) isEmpty() bool { return l.tokens == 0 && !l.labelled }

// splitLines returns the lines of text that may matter. Each inner list of a nested list is a line.
func splitLines(text string) ([]line, error) {
	if len(text) > MaxText {
		return nil, TooLarge.at(0, "the text has %d bytes, and the limit is %d (256 MiB)", len(text), MaxText)
	}
	text = strings.Map(plain, strings.ReplaceAll(text, "\r\n", "\n"))
	if i := strings.IndexByte(text, 0); i >= 0 {
		return nil, Unreadable.at(lineAt(text, i), "a zero byte is not text: save the file as UTF-8")
	}
	if i := strings.Index(text, `"rows":`); i >= 0 {
		return nil, Unreadable.at(lineAt(text, i), "this is a stored board, problem or tour: decode it as JSON")
	}
	if i := findNested(text); i >= 0 {
		return innerLists(text, i)
	}
	lines := make([]line, 0, min(strings.Count(text, "\n")+1, MaxArea))
	var number int32
	for text := range strings.SplitSeq(text, "\n") {
		number++
		if isPlainRule(text) || firstToken(text).text == "" && !strings.ContainsAny(text, delimiters) {
			continue
		}
		if len(lines) > MaxArea+1000 { // with room for titles
			return nil, tooManySquares(number)
		}
		lines = append(lines, newLine(text, number))
	}
	return lines, nil
}

func lineAt(text string, offset int) int32 { return int32(strings.Count(text[:offset], "\n") + 1) }

// plain maps the characters that typesetting and box drawing bring to the ones on a keyboard.
func plain(r rune) rune {
	switch {
	case r == '\r':
		return '\n'
	case r < utf8.RuneSelf && r != '\f':
		return r
	case unicode.Is(unicode.Cf, r): // invisible, as the byte-order mark is
		return -1
	case unicode.IsSpace(r):
		return ' '
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦", r):
		return '|'
	case '─' <= r && r <= '╿':
		return '+'
	case '←' <= r && r <= '⇿', '⟵' <= r && r <= '⟿', '➔' <= r && r <= '➾':
		return '>'
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case unicode.Is(unicode.Pd, r), r == '−':
		return '-'
	case unicode.In(r, unicode.Pi, unicode.Pf):
		return '"'
	case r == '·':
		return '.'
	case r == '×':
		return 'x'
	}
	return r
}
