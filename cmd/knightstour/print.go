package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"strconv"

	"github.com/rivo/uniseg"

	"github.com/knightstour/knightstour"
)

// A view says how to print a tour.
type view struct {
	notation knightstour.Notation

	spelling []string          // if not nil, a grid has these in place of the numbers
	whole    knightstour.Board // if it has more squares than the tour, a grid shows which were missed

	// reading, if not nil, returns the words along a tour. If the notation has no form, they are printed in place of
	// the tour. Otherwise they go before a list on one line, and after any other form.
	reading func(knightstour.Tour) string
}

// A printer writes one tour or many.
type printer struct {
	*bufio.Writer
	view
	con     *console
	started bool
}

func newPrinter(con *console, out io.Writer, v view) *printer {
	return &printer{Writer: bufio.NewWriterSize(out, 1<<16), view: v, con: con}
}

func (p *printer) print(t knightstour.Tour) error {
	// A failed write fails every later one, so only the last need be checked.
	form := p.notation.Form
	if form == knightstour.FormGrid && p.started {
		p.WriteByte('\n')
	}
	p.started = true
	switch {
	case p.reading == nil:
		return p.printForm(t)
	case form == knightstour.FormMoves && p.notation.OneLine:
		p.WriteString(p.reading(t) + "\t")
		return p.printForm(t)
	case form != knightstour.FormAny:
		p.printForm(t)
	}
	_, err := p.WriteString(p.reading(t) + "\n")
	return err
}

func (p *printer) printForm(t knightstour.Tour) error {
	switch {
	case p.notation.Form != knightstour.FormGrid:
	case p.spelling != nil:
		width := 1
		for _, word := range p.spelling {
			width = max(width, uniseg.StringWidth(word))
		}
		return p.printPlain(t, width)
	case p.con.stdoutIsTerminal: // the grid is for a person
		return p.printLabelled(t)
	case p.whole.Len() > t.Len():
		return p.printPlain(t, len(strconv.Itoa(t.Len())))
	}
	return p.notation.WriteTour(p.Writer, t)
}

// printTour streams one tour, which may be too long to wait for.
func printTour(ctx context.Context, con *console, tour knightstour.Tour, v view) error {
	watched := &watchedWriter{Writer: con.stdout, ctx: ctx}
	watched.lines.set(0, int64(tour.Len()))
	if v.notation.Form == knightstour.FormGrid {
		watched.lines.set(0, int64(tour.Board().Rows()))
	}
	if con.stdoutIsFile {
		defer watched.lines.showBar(con, "writing")()
	}
	out := newPrinter(con, watched, v)
	return cmp.Or(out.print(tour), out.Flush())
}

// A watchedWriter counts the lines that it passes on, and fails once its context has ended.
type watchedWriter struct {
	io.Writer
	ctx   context.Context
	lines progress
}

func (w *watchedWriter) Write(text []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		if w.lines.done.Load() == 0 {
			return 0, err
		}
		// The last write may have ended within a line, and half of a square's name would read as another square.
		n, _ := w.Writer.Write(text[:bytes.IndexByte(text, '\n')+1])
		return n, err
	}
	w.lines.done.Add(int64(bytes.Count(text, []byte{'\n'})))
	return w.Writer.Write(text)
}
