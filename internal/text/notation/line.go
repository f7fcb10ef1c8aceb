package notation

import (
	"iter"
	"strings"
)

// A line is one that may be a row: it has a token or a delimiter, or had a label.
type line struct {
	text   string
	number int // in the text as written, from 1
	offset int // in bytes
	gap    int // how many empty lines stand above it
}

func lines(text string) iter.Seq[line] { return func(yield func(line) bool) { eachLine(text, yield) } }

func eachLine(text string, yield func(line) bool) {
	l := line{number: 1}
	lineEnd := -1
	for l.offset < len(text) {
		if lineEnd < l.offset {
			lineEnd = l.offset + before(text[l.offset:], '\n')
		}
		end := l.offset + before(text[l.offset:lineEnd], rowBreak[0])
		l.text = text[l.offset:end]
		if !l.isBlank() || l.has(delimiters+wasLabel) {
			if !yield(l) {
				return
			}
			l.gap = 0
		}
		if end < len(text) && text[end] == '\n' {
			l.number++
			if strings.TrimLeft(l.text, " ") == "" && (l.offset == 0 || text[l.offset-1] == '\n') {
				l.gap++
			}
		}
		l.offset = end + 1
	}
}

// before counts the bytes of text before the first c, or all of them.
func before(text string, c byte) int {
	return int(min(uint(strings.IndexByte(text, c)), uint(len(text))))
}

func (l line) isBlank() bool {
	return span(l.text, func(c byte) bool { return separates[c] }) == len(l.text)
}

func (l line) has(chars string) bool { return strings.ContainsAny(l.text, chars) }

// rewrite replaces each line with what edit returns. It copies the text only if a line changes.
func rewrite(text string, edit func(line) string) string {
	var edited strings.Builder
	done := 0
	for l := range lines(text) {
		if with := edit(l); with != l.text {
			edited.Grow(len(text) - done)
			edited.WriteString(text[done:l.offset])
			edited.WriteString(with)
			done = l.offset + len(l.text)
		}
	}
	if done == 0 {
		return text
	}
	edited.WriteString(text[done:])
	return edited.String()
}

// drop removes the lines that pass the test.
func drop(text string, test func(line) bool) string {
	return rewrite(text, func(l line) string {
		if test(l) {
			return wasLine
		}
		return l.text
	})
}

func anyLine(text string, test func(line) bool) bool {
	for l := range lines(text) {
		if test(l) {
			return true
		}
	}
	return false
}

// ends returns the first and the last line that have tokens, or zero lines.
func ends(text string) (first, last line) {
	for first = range lines(text) {
		if !first.isBlank() {
			inked := len(strings.TrimRight(text, separators+"\n"+rowBreak))
			from := strings.LastIndexAny(text[:inked], "\n"+rowBreak) + 1
			for last = range lines(text[from:]) {
				break
			}
			last.offset = from
			last.number = lineAt(text, from)
			return first, last
		}
	}
	return line{}, line{}
}

func (l line) is(m line) bool { return l.offset == m.offset }

// without removes one line.
func without(text string, l line) string {
	return text[:l.offset] + wasLine + text[l.offset+len(l.text):]
}

func lineAt(text string, offset int) int { return strings.Count(text[:offset], "\n") + 1 }
