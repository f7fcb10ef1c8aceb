package main

import (
	"strconv"

	"github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/grid"
)

// ANSI styles, from the terminal's own palette so that they suit a light or a dark one.
const (
	styleFirst = "\x1b[1;32m"
	styleLast  = "\x1b[1;31m"
	styleFaint = "\x1b[2m"
	styleReset = "\x1b[0m"
)

// spellGrid writes what Tour.String would, but in batches and at any size.
// A labelled grid also has ranks, files, brackets round its ends, and a caption.
func (p *printer) spellGrid(t knightstour.Tour) error {
	b := t.Board()
	rows, cols := b.Rows(), b.Cols()
	width, rankWidth := len(strconv.Itoa(t.Len())), len(strconv.Itoa(rows))
	if p.labelled {
		width = max(width, len(grid.AppendFile(nil, cols-1))) + 2
	}
	if p.started {
		p.text = append(p.text, '\n')
	}

	var scratch [24]byte
	for row := range rows {
		if row > 0 {
			p.text = append(p.text, '\n')
		}
		if p.labelled {
			p.cell(strconv.AppendInt(scratch[:0], int64(rows-row), 10), rankWidth, styleFaint)
			p.cell([]byte("|"), 2, styleFaint)
		}
		for col := range cols {
			number := t.Number(knightstour.Sq(row, col))
			word, style := strconv.AppendInt(scratch[:0], int64(number), 10), ""
			if number == 0 {
				word, style = append(word[:0], '#'), styleFaint
			}
			switch {
			case !p.labelled && col == 0:
				p.cell(word, width, "")
			case !p.labelled:
				p.cell(word, 1+width, "")
			case number == 1:
				p.cell([]byte("[1]"), width, styleFirst)
			case number == t.Len():
				p.cell([]byte("["+string(word)+"]"), width, styleLast)
			default:
				p.cell(append(word, ' '), width, style)
			}
			if done := row*cols + col + 1; done%batchSize == 0 {
				if err := p.pause(done, rows*cols); err != nil {
					return err
				}
			}
		}
	}

	if p.labelled {
		p.text = append(p.text, '\n')
		p.cell(nil, rankWidth+2, "")
		for col := range cols {
			p.cell(append(grid.AppendFile(scratch[:0], col), ' '), width, styleFaint)
			if err := p.emit(); err != nil {
				return err
			}
		}
		p.text = append(append(p.text, '\n'), describeTour(t)...)
	}
	return nil
}

// cell appends word, aligned to the right.
func (p *printer) cell(word []byte, width int, style string) {
	for range width - len(word) {
		p.text = append(p.text, ' ')
	}
	if p.coloured && style != "" {
		p.text = append(append(append(p.text, style...), word...), styleReset...)
	} else {
		p.text = append(p.text, word...)
	}
}
