package notation

import (
	"cmp"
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

func lines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		var l line
		for l.offset < len(text) {
			written, _, _ := strings.Cut(text[l.offset:], "\n")
			l.number++
			for end := l.offset + len(written); l.offset <= end; {
				l.text, _, _ = strings.Cut(text[l.offset:end], rowBreak)
				if !l.isBlank() || l.has(delimiters+wasLabel) {
					if !yield(l) {
						return
					}
					l.gap = 0
				}
				l.offset += len(l.text) + 1
			}
			if only(written, " ") {
				l.gap++
			}
		}
	}
}

func (l line) isBlank() bool { return firstToken(l.text).text == "" }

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
	for l := range lines(text) {
		if !l.isBlank() {
			first = cmp.Or(first, l)
			last = l
		}
	}
	return first, last
}

// blame returns an error that quotes l, and then says what is wrong with it.
func (l line) blame(fault string) error {
	return Unreadable.at(l.number, "%.40q %s", strings.TrimSpace(l.text), fault)
}

// without removes one line.
func without(text string, l line) string {
	return text[:l.offset] + wasLine + text[l.offset+len(l.text):]
}

func lineAt(text string, offset int) int { return strings.Count(text[:offset], "\n") + 1 }
