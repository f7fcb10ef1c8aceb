package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/notation"
)

type checkCommand struct {
	File source `arg:"" help:"A tour as a numbered grid, a list of squares or JSON; - for standard input."`
	tourFlags
	boardFlags
	pictureFlags
}

func (*checkCommand) Help() string {
	return `The tour must also meet any of --start, --end, --closed and --played.

Examples:

  knightstour check tour.txt --closed -o tour.svg
  knightstour 6 --without a1,a6 --format moves | knightstour check - --without a1,a6`
}

func (c *checkCommand) Run(ctx context.Context, con *console) error {
	text, err := c.File.read(con.stdin)
	if err != nil {
		return err
	}
	tour, err := c.parseTour(text)
	if err != nil {
		return fmt.Errorf("%v: %w", c.File, err)
	}
	if err := c.checkPicture(tour.Board()); err != nil {
		return err
	}
	p, err := c.constrain(knightstour.Problem{Board: tour.Board()})
	if err != nil {
		return err
	}
	if err := p.Check(tour); err != nil {
		return fmt.Errorf("%v: %w", c.File, readAs(p.Board, err))
	}
	if err := c.drawTour(ctx, con, tour); err != nil {
		return err
	}
	_, err = fmt.Fprintln(con.stdout, describeTour(tour))
	return err
}

func (f *boardFlags) parseTour(text string) (tour knightstour.Tour, err error) {
	if isJSON(text) {
		return f.decodeTour(text)
	}
	if f.Piece.moves == nil && f.Wrap == nil && f.Without == "" && f.HoleMarks == nil {
		tour, err = knightstour.ParseTour(text)
		if _, faulty := errors.AsType[*knightstour.TourError](err); faulty {
			b, _ := f.boardOf(text) // it has been read once already
			err = readAs(b, err)
		}
		return tour, err
	}

	if tour, ok := f.tourToTheEdges(text); ok {
		return tour, nil
	}
	var b knightstour.Board
	if f.HoleMarks != nil { // any other square without a number was never reached
		text, b, err = markHoles(text, *f.HoleMarks)
	} else {
		b, err = f.boardOf(text)
	}
	if err != nil {
		return tour, err
	}
	if b, err = f.reshape(b); err != nil {
		return tour, err
	}
	if tour, err = b.ParseTour(text); err != nil {
		return tour, readAs(b, err)
	}
	return tour, nil
}

// decodeTour reads JSON, which has its own board. The flags can only agree with it.
func (f *boardFlags) decodeTour(text string) (tour knightstour.Tour, err error) {
	if f.HoleMarks != nil {
		return tour, errHoleMarks
	}
	if tour, err = decodeOne[knightstour.Tour](text, "tour"); err != nil {
		return tour, err
	}
	b, err := f.reshape(tour.Board())
	if err == nil && !b.Equal(tour.Board()) {
		err = fmt.Errorf("the JSON gives the board as %s, and the flags as %s", describeBoard(tour.Board()), describeBoard(b))
	}
	return tour, err
}

// readAs adds the board to a fault, which may lie in how the text was understood.
func readAs(b knightstour.Board, err error) error {
	return fmt.Errorf("%w (read as %s)", err, describeBoard(b))
}

// boardOf returns the rectangle and the holes that the text of a tour shows.
func (f *boardFlags) boardOf(text string) (knightstour.Board, error) {
	read, err := notation.ReadTour[knightstour.Square](text, nil)
	if err != nil {
		return knightstour.Board{}, err
	}
	if read.Listed {
		// A list does not show a last rank or file that is all holes, but their names do.
		holes, _ := notation.SplitSquares(f.Without) // reshape reports a bad list
		for _, name := range holes {
			if col, rank, ok := grid.ParseName(name); ok {
				read.Rows, read.Cols = max(read.Rows, rank), max(read.Cols, col+1)
			}
		}
	}
	return holedBoard(read.Rows, read.Cols, read.Holes)
}

func holedBoard(rows, cols int, holes []knightstour.Square) (knightstour.Board, error) {
	b, err := knightstour.NewBoard(rows, cols)
	if err != nil {
		return b, err
	}
	return b.Without(holes...)
}
