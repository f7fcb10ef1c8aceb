package main

import (
	"bufio"
	"strconv"

	"github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/grid"
)

type format string

const (
	formatGrid  format = "grid"
	formatMoves format = "moves"
	formatJSON  format = "json"
)

// batchSize is how many squares are spelt out between checkpoints.
const batchSize = 4096

// A printer writes tours. For grids and moves, its memory does not grow with the board.
type printer struct {
	*bufio.Writer
	format    format
	separator byte // between moves
	labelled  bool // grids are for a person at a terminal
	coloured  bool

	// checkpoint is called now and then within a long tour, and can stop it.
	checkpoint func(done, total int) error

	started bool
	squares [batchSize]knightstour.Square
	text    []byte
}

func newPrinter(con *console, f format, separator byte) *printer {
	return &printer{
		Writer:     bufio.NewWriterSize(con.stdout, 1<<16),
		format:     f,
		separator:  separator,
		labelled:   con.stdoutIsTerminal,
		coloured:   con.stdoutIsTerminal && !con.noColour,
		checkpoint: func(int, int) error { return nil },
	}
}

// print writes a tour, and the newline that ends it.
func (p *printer) print(t knightstour.Tour) (err error) {
	switch p.format {
	case formatMoves:
		err = p.spellMoves(t)
	case formatGrid:
		err = p.spellGrid(t)
	case formatJSON:
		p.text, err = t.MarshalJSON()
	}
	if err != nil {
		return err
	}
	p.started = true
	p.text = append(p.text, '\n')
	return p.emit()
}

func (p *printer) emit() error {
	_, err := p.Write(p.text)
	p.text = p.text[:0]
	return err
}

// pause comes between two batches of one tour.
func (p *printer) pause(done, total int) error {
	if err := p.emit(); err != nil {
		return err
	}
	return p.checkpoint(done, total)
}

func (p *printer) spellMoves(t knightstour.Tour) error {
	rows := t.Board().Rows()
	for done := 0; ; {
		n, text := t.Copy(p.squares[:], done), p.text
		for _, s := range p.squares[:n] {
			text = append(strconv.AppendInt(grid.AppendFile(text, s.Col), int64(rows-s.Row), 10), p.separator)
		}
		if done += n; done == t.Len() {
			p.text = text[:len(text)-1]
			return nil
		}
		p.text = text
		if err := p.pause(done, t.Len()); err != nil {
			return err
		}
	}
}
