package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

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
	b := t.Board()
	ranks := b.Rows() / b.Layers()
	file := func(col int) string { return strings.TrimRight(b.Name(knightstour.Sq(0, col)), "@0123456789") }
	width := max(len(p.step(t, t.At(t.Len()-1))), len(file(b.Cols()-1))) + 2
	rankWidth := len(strconv.Itoa(ranks))

	// A failed write fails every later one, so only the innermost need be checked.
	for row := range b.Rows() {
		p.partLayers(b, row)
		p.cell(strconv.Itoa(ranks-row%ranks), rankWidth, styleFaint)
		p.cell("|", 2, styleFaint)
		for col := range b.Cols() {
			s := knightstour.Sq(row, col)
			word := p.step(t, s)
			style := ""
			switch t.Number(s) {
			case 0:
				word += " "
				style = styleFaint
			case 1:
				word = "[" + word + "]"
				style = styleFirst
			case t.Len():
				word = "[" + word + "]"
				style = styleLast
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
	caption := t.Summary()
	if p.whole.Len() > t.Len() {
		caption = fmt.Sprintf("path on %v, %s to %s", p.whole, b.Name(t.At(0)), b.Name(t.At(t.Len()-1)))
	}
	_, err := fmt.Fprintf(p, "\n%s\n", caption)
	return err
}

// step returns the number or the spelling of s in t, or the mark for a missed square or a hole.
func (p *printer) step(t knightstour.Tour, s knightstour.Square) string {
	switch number := t.Number(s); {
	case number > 0 && p.spelling != nil:
		return p.spelling[number-1]
	case number > 0:
		return stepNumber(number, p.notation.Origin)
	case p.whole.Contains(s):
		return "."
	}
	return "#"
}

// printPlain prints a grid with no labels, whose cells have the given width.
func (p *printer) printPlain(t knightstour.Tour, width int) error {
	b := t.Board()
	for row := range b.Rows() {
		p.partLayers(b, row)
		for col := range b.Cols() {
			p.cell(p.step(t, knightstour.Sq(row, col)), width+min(col, 1), "")
		}
		if err := p.WriteByte('\n'); err != nil {
			return err
		}
	}
	return nil
}

// partLayers prints an empty line if a row begins any layer of a box but the first.
func (p *printer) partLayers(b knightstour.Board, row int) {
	if row > 0 && row%(b.Rows()/b.Layers()) == 0 {
		p.WriteByte('\n')
	}
}

// cell prints word, aligned to the right.
func (p *printer) cell(word string, width int, style string) error {
	padding := strings.Repeat(" ", width-uniseg.StringWidth(word))
	if style != "" && !p.con.noColour {
		word = style + word + styleReset
	}
	_, err := p.WriteString(padding + word)
	return err
}
