package main

import (
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/knightstour/knightstour"
)

// A source is the name of a file, or - for standard input.
type source string

func (s source) String() string {
	if s == "-" {
		return "standard input"
	}
	return string(s)
}

// read returns the text of s as UTF-8.
func (s source) read(stdin io.Reader) (string, error) {
	in := stdin
	if s != "-" {
		file, err := os.Open(string(s))
		if err != nil {
			return "", err
		}
		defer file.Close()
		in = file
	}

	// A file tells its size beforehand. A pipe is cut off at the limit.
	errTooLong := tooLarge("%v is over %d MiB, the most that can be read", s, knightstour.MaxTextLen>>20)
	if file, ok := in.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > knightstour.MaxTextLen {
			return "", errTooLong
		}
	}
	decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, knightstour.MaxTextLen+1))
	if len(text) > knightstour.MaxTextLen {
		return "", errTooLong
	}
	return string(text), err
}

// warnOfMargin warns if the first column of a drawn board is all holes, as the # of a comment would make it.
func (a *problemArgs) warnOfMargin(con *console, text string, b knightstour.Board) {
	if a.HoleMarks != nil || a.Without != "" || strings.Contains(text, `"rows"`) {
		return
	}
	for row := range b.Rows() {
		if b.Contains(knightstour.Sq(row, 0)) {
			return
		}
	}
	con.note("%v: the mark that opens every row was taken for a hole: "+
		"if it is a margin, remove it, and otherwise say which marks are holes (--hole-marks)", a.Problem)
}
