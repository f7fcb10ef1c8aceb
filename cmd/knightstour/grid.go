package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/knightstour/knightstour"
)

// ANSI styles, from the terminal's own palette so that they suit a light or a dark one.
const (
	styleFirst = "\x1b[1;32m"
	styleLast  = "\x1b[1;31m"
	styleFaint = "\x1b[2m"
	styleReset = "\x1b[0m"
)

// printLabelled prints a grid with ranks, files, brackets round its ends, and a caption.
func (p *printer) printLabelled(t knightstour.Tour) error {
	b, shift := t.Board(), 0
	if p.notation.Origin == knightstour.FromZero {
		shift = -1
	}
	file := func(col int) string { return strings.TrimSuffix(b.Name(knightstour.Sq(b.Rows()-1, col)), "1") }
	width, rankWidth := max(len(strconv.Itoa(t.Len()+shift)), len(file(b.Cols()-1)))+2, len(strconv.Itoa(b.Rows()))

	// A failed write fails every later one, so only the innermost need be checked.
	for row := range b.Rows() {
		p.cell(strconv.Itoa(b.Rows()-row), rankWidth, styleFaint)
		p.cell("|", 2, styleFaint)
		for col := range b.Cols() {
			number := t.Number(knightstour.Sq(row, col))
			word, style := strconv.Itoa(number+shift), ""
			switch number {
			case 0:
				word, style = "# ", styleFaint
			case 1:
				word, style = "["+word+"]", styleFirst
			case t.Len():
				word, style = "["+word+"]", styleLast
			default:
				word += " "
			}
			if err := p.cell(word, width, style); err != nil {
				return err
			}
		}
		p.WriteByte('\n')
	}
	p.cell("", rankWidth+2, "")
	for col := range b.Cols() {
		p.cell(file(col)+" ", width, styleFaint)
	}
	_, err := fmt.Fprintf(p, "\n%s\n", t.Summary())
	return err
}

// cell prints word, aligned to the right.
func (p *printer) cell(word string, width int, style string) error {
	padding := strings.Repeat(" ", width-len(word))
	if p.coloured && style != "" {
		word = style + word + styleReset
	}
	_, err := p.WriteString(padding + word)
	return err
}
