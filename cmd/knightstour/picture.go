package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/draw"
	"github.com/knightstour/knightstour/internal/raster"
)

type pictureFlags struct {
	Output  *string `group:"The picture:" short:"o" placeholder:"FILE" help:"Draw the tour in a .svg, .png or animated .gif file."`
	Title   string  `group:"The picture:" placeholder:"TEXT" help:"Give it a heading."`
	Numbers bool    `group:"The picture:" help:"Number its squares."`
	Animate bool    `group:"The picture:" help:"Make an SVG play the tour in a browser."`
}

// maxNumberedSide is, for each kind of picture, the longest side that leaves room for numbers.
var maxNumberedSide = map[string]int{
	".svg": draw.MaxNumberedSide(0), ".png": draw.MaxNumberedSide(0), ".gif": draw.MaxNumberedSide(raster.GIFRoom),
}

func (f *pictureFlags) ending() string { return strings.ToLower(filepath.Ext(*f.Output)) }

// checkPicture says why the picture could not be drawn on b as asked.
func (f *pictureFlags) checkPicture(b knightstour.Board) error {
	if f.Output == nil {
		if f.Title != "" || f.Numbers || f.Animate {
			return errors.New("--title, --numbers and --animate apply to a picture: add -o FILE")
		}
		return nil
	}
	side, known := maxNumberedSide[f.ending()]
	if !known {
		return fmt.Errorf("-o draws a picture, so %q must end in .svg, .png or .gif; to save text, use > FILE", *f.Output)
	}
	if f.Animate && f.ending() == ".png" {
		return errors.New("--animate needs a .svg or .gif file")
	}
	if err := draw.CheckSize(b.Rows(), b.Cols()); err != nil {
		return tooLarge("%v", err)
	}
	if f.Numbers && max(b.Rows(), b.Cols()) > side {
		return tooLarge("--numbers fit a %s of at most %d squares a side, and the board is %s", f.ending(), side, describeSize(b))
	}
	if _, _, err := destination(*f.Output); err != nil {
		return f.cannotWrite(err)
	}
	return nil
}

// drawTour draws t if a picture was asked for.
func (f *pictureFlags) drawTour(ctx context.Context, con *console, t knightstour.Tour) error {
	if f.Output == nil {
		return nil
	}
	path := make([]knightstour.Square, t.Len())
	t.Copy(path, 0)
	return f.draw(ctx, con, t.Board(), path)
}

func (f *pictureFlags) draw(ctx context.Context, con *console, b knightstour.Board, path []knightstour.Square) (err error) {
	var picture bytes.Buffer
	switch options := (draw.Options{Title: f.Title, Numbers: f.Numbers}); f.ending() {
	case ".svg":
		err = knightstour.Picture{Title: f.Title, Numbers: f.Numbers, Animate: f.Animate}.WriteSVG(&picture, b, path)
	case ".png":
		err = raster.WritePNG(&picture, b, path, options)
	case ".gif":
		err = raster.WriteGIF(&picture, b, path, options)
	}

	con.saving.Lock()
	defer con.saving.Unlock()
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	if err := replaceFile(*f.Output, picture.Bytes()); err != nil {
		return f.cannotWrite(err)
	}
	return nil
}

// cannotWrite names the user's file, and not the temporary one that err may.
func (f *pictureFlags) cannotWrite(err error) error {
	return fmt.Errorf("cannot write %s: %w", *f.Output, cmp.Or(errors.Unwrap(err), err))
}
