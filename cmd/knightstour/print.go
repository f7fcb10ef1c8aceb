package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"

	"github.com/knightstour/knightstour"
)

// A printer writes one tour or many.
type printer struct {
	*bufio.Writer
	notation knightstour.Notation
	labelled bool // grids are for a person at a terminal
	coloured bool
	started  bool
}

func newPrinter(con *console, out io.Writer, n knightstour.Notation) *printer {
	return &printer{
		Writer:   bufio.NewWriterSize(out, 1<<16),
		notation: n,
		labelled: con.stdoutIsTerminal,
		coloured: con.stdoutIsTerminal && !con.noColour,
	}
}

func (p *printer) print(t knightstour.Tour) error {
	isGrid := p.notation.Form == knightstour.FormGrid
	if isGrid && p.started {
		p.WriteByte('\n') // an error comes again from the next write
	}
	if p.started = true; isGrid && p.labelled {
		return p.printLabelled(t)
	}
	return p.notation.WriteTour(p.Writer, t)
}

// printTour streams one tour, which may be too long to wait for.
func printTour(ctx context.Context, con *console, tour knightstour.Tour, n knightstour.Notation) error {
	watched := &watchedWriter{Writer: con.stdout, ctx: ctx}
	if watched.lines.set(0, int64(tour.Len())); n.Form == knightstour.FormGrid {
		watched.lines.set(0, int64(tour.Board().Rows()))
	}
	if con.stdoutIsFile {
		defer watched.lines.showBar(con, "writing")()
	}
	out := newPrinter(con, watched, n)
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
		return 0, err
	}
	w.lines.done.Add(int64(bytes.Count(text, []byte{'\n'})))
	return w.Writer.Write(text)
}
