package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/knightstour/knightstour"
)

type checkCommand struct {
	File     source           `arg:"" help:"@check_file"`
	Format   knightstour.Form `placeholder:"FORMAT" help:"Read it only as grid, moves, pairs, indexes or json."`
	SameAs   *source          `placeholder:"FILE" help:"@same_as"`
	Measures bool             `help:"Also count its turns, its crossings and its angles."`

	tourFlags    `group:"The tour:"`
	boardFlags   `group:"The board:"`
	pictureFlags `group:"The picture:"`
}

func (c *checkCommand) Run(ctx context.Context, con *console) error {
	if c.SameAs != nil && *c.SameAs == "-" && c.File == "-" {
		return errors.New("standard input can hold only one of the two tours")
	}
	read, failure := c.examine(con, c.File, c.Format)
	if failure != nil && faultIn(failure) == nil {
		return failure
	}
	if err := c.checkPicture(read.Board); err != nil {
		return err
	}
	c.origin = c.Origin
	if failure == nil {
		p := knightstour.Problem{Board: read.Board}
		if err := c.constrain(&p, c.Origin); err != nil {
			return err
		}
		failure = about(c.File.String(), p.Check(read.Tour))
	}
	if failure != nil {
		return c.drawFault(ctx, con, read, failure)
	}
	report := describe(read.Tour)
	if c.Measures {
		line, err := measures(read.Tour)
		if err != nil {
			return err
		}
		report += "\n" + line
	}
	if c.SameAs != nil {
		how, err := c.compare(con, read.Tour)
		if err != nil {
			return err
		}
		report += "\n" + how
	}
	if err := c.drawTour(ctx, con, read.Tour); err != nil {
		return err
	}
	if err := con.println(report); err != nil {
		return err
	}
	warn(con, c.File, read)
	return nil
}

// examine reads a tour, which may be faulty, on the board that the flags describe.
func (c *checkCommand) examine(con *console, file source, form knightstour.Form) (knightstour.Reading, error) {
	text, err := file.read(con.stdin)
	if err != nil {
		return knightstour.Reading{}, err
	}
	n := c.notation()
	n.Form = form
	n.Reshape = func(b knightstour.Board) (knightstour.Board, error) { return c.reshape(c.makeRoom(b)) }
	read, err := n.Examine(text)
	return read, about(file.String(), err)
}

// warn reports any guess that was made in reading the file.
func warn(con *console, file source, read knightstour.Reading) {
	if read.Warning != nil {
		con.note("%v: %s", file, wording(read.Warning, ""))
	}
}

// compare says how t becomes the tour of --same-as. If it cannot, the error is a denial.
func (c *checkCommand) compare(con *console, t knightstour.Tour) (string, error) {
	other, err := c.examine(con, *c.SameAs, knightstour.FormAny)
	if err != nil {
		return "", err
	}
	warn(con, *c.SameAs, other)
	steps, same := mapping(t, other.Tour)
	switch {
	case !same && t.Board().Layers() > 1:
		return "", errors.New("--same-as cannot tell: it turns and mirrors only the layers of a box, and not the whole")
	case !same:
		return "", denial(fmt.Sprintf("not the same: no turn, mirror, reversal or renumbering "+
			"makes %v (%s) into %v (%s)", c.File, t.Summary(), *c.SameAs, other.Tour.Summary()))
	case steps == nil:
		return fmt.Sprintf("the same as %v", *c.SameAs), nil
	}
	return fmt.Sprintf("the same as %v after: %s", *c.SameAs, strings.Join(steps, ", then ")), nil
}

// drawFault draws the squares before a fault, if a picture was asked for. It returns the fault
// with the board, since the fault may lie in how the text was understood.
func (c *checkCommand) drawFault(ctx context.Context, con *console, read knightstour.Reading, failure error) error {
	failure = fmt.Errorf("%w (read as %v)", failure, read.Board)
	fault := faultIn(failure)
	if fault == nil || c.Output == nil {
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
	// On a board this large, a name lies near the bottom and a pair near the top.
	// So the distance to the nearer edge is the number of rows that the square needs.
	const side = math.MaxInt16
	n := knightstour.Notation{Board: knightstour.MustBoard(side, side), Origin: c.Origin}
	holes, _ := n.ParseSquares(c.Without) // reshape reports a bad list
	rows, cols := b.Rows(), b.Cols()
	for _, s := range holes {
		rows = max(rows, min(s.Row+1, side-s.Row))
		cols = max(cols, s.Col+1)
	}
	if !b.Equal(knightstour.MustBoard(b.Rows(), b.Cols())) {
		return b
	}
	return knightstour.MustBoard(rows, cols)
}
