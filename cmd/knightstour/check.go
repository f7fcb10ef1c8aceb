package main

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/knightstour/knightstour"
)

type checkCommand struct {
	File   source           `arg:"" help:"A tour as a numbered grid, a list of names, pairs or indexes, or JSON; - for standard input."`
	Format knightstour.Form `placeholder:"FORMAT" help:"Read it only as grid, moves, pairs, indexes or json."`
	tourFlags
	boardFlags
	pictureFlags
}

func (*checkCommand) Help() string {
	return `The tour must also meet any flag for the tour, such as --start or --closed. A faulty tour is drawn as far as its fault.

Examples:

  knightstour check tour.txt --closed -o tour.svg
  knightstour 6 --without a1,a6 --format moves | knightstour check - --without a1,a6`
}

func (c *checkCommand) Run(ctx context.Context, con *console) error {
	text, err := c.File.read(con.stdin)
	if err != nil {
		return err
	}
	n := c.notation()
	n.Form = c.Format
	n.Reshape = func(b knightstour.Board) (knightstour.Board, error) { return c.reshape(c.makeRoom(b)) }
	read, failure := n.Examine(text)
	if _, faulty := errors.AsType[*knightstour.TourError](failure); failure != nil && !faulty {
		return fmt.Errorf("%v: %w", c.File, failure)
	}
	if err := c.checkPicture(read.Board); err != nil {
		return err
	}
	if failure == nil {
		p, err := c.constrain(knightstour.Problem{Board: read.Board}, c.Origin)
		if err != nil {
			return err
		}
		failure = p.Check(read.Tour)
	}
	if failure != nil {
		return c.drawFault(ctx, con, read, failure)
	}
	if err := c.drawTour(ctx, con, read.Tour); err != nil {
		return err
	}
	if _, err = fmt.Fprintln(con.stdout, read.Tour.Summary()); err == nil && read.Warning != nil {
		fmt.Fprintln(con.stderr, message(fmt.Errorf("%v: %w", c.File, read.Warning)))
	}
	return err
}

// drawFault draws the squares before a fault, if a picture was asked for. It returns the fault
// with the board, since the fault may lie in how the text was understood.
func (c *checkCommand) drawFault(ctx context.Context, con *console, read knightstour.Reading, failure error) error {
	failure = fmt.Errorf("%v: %w (read as %v)", c.File, failure, read.Board)
	fault, ok := errors.AsType[*knightstour.TourError](failure)
	if !ok || c.Output == nil {
		return failure
	}
	path := read.Path
	if read.Tour.Len() > 0 { // a tour, but not the one asked for
		path = read.Tour.Squares()[:fault.Number-1]
	}
	if err := c.draw(ctx, con, read.Board, path); err != nil {
		return err
	}
	return fmt.Errorf("%w; it is drawn as far as that in %s", failure, *c.Output)
}

// makeRoom enlarges the board of a list to hold the squares of --without.
// A list does not show a last rank or file that is all holes.
func (c *checkCommand) makeRoom(b knightstour.Board) knightstour.Board {
	// On a board this large a name lies near the bottom and a pair near the top, so either gives the rows it needs.
	const side = math.MaxInt16
	holes, _ := knightstour.Notation{Board: knightstour.MustBoard(side, side), Origin: c.Origin}.ParseSquares(c.Without) // reshape reports a bad list
	rows, cols := b.Rows(), b.Cols()
	for _, s := range holes {
		rows, cols = max(rows, min(s.Row+1, side-s.Row)), max(cols, s.Col+1)
	}
	if rows == b.Rows() && cols == b.Cols() || !b.Equal(knightstour.MustBoard(b.Rows(), b.Cols())) {
		return b
	}
	return knightstour.MustBoard(rows, cols)
}
