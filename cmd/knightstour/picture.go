package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/knightstour/knightstour"
)

type pictureFlags struct {
	Output  *string `short:"o" placeholder:"FILE" help:"Draw it in a .svg, .png or animated .gif file."`
	Title   string  `placeholder:"TEXT" help:"Give it a heading."`
	Numbers bool    `help:"Number the squares of the path."`
	Sums    bool    `help:"Number them, and show the sum of each row and column."`
	Animate bool    `help:"Make an SVG play the path in a browser."`

	// What a command may add to the picture.
	origin knightstour.Origin
	labels map[knightstour.Square]string
	search []knightstour.Event
}

type pictureWriter func(knightstour.Picture, io.Writer, knightstour.Board, []knightstour.Square) error

var pictureWriters = map[string]pictureWriter{
	"svg": knightstour.Picture.WriteSVG,
	"png": knightstour.Picture.WritePNG,
	"gif": knightstour.Picture.WriteGIF,
}

func (f *pictureFlags) pictureFormat() string {
	return strings.TrimPrefix(strings.ToLower(filepath.Ext(*f.Output)), ".")
}

func (f *pictureFlags) picture() knightstour.Picture {
	return knightstour.Picture{
		Title:   f.Title,
		Numbers: f.Numbers,
		Sums:    f.Sums,
		Animate: f.Animate,
		Origin:  f.origin,
		Labels:  f.labels,
		Search:  f.search,
	}
}

func (f *pictureFlags) numbered() bool { return f.Numbers || f.Sums }

// checkPicture says why the picture could not be drawn on b as asked.
func (f *pictureFlags) checkPicture(b knightstour.Board) error {
	switch {
	case f.Output == nil && (f.Title != "" || f.numbered() || f.Animate):
		return errors.New("--title, --numbers, --sums and --animate apply to a picture: add -o FILE")
	case f.Output == nil:
		return nil
	case pictureWriters[f.pictureFormat()] == nil:
		return fmt.Errorf("%q is for a picture, so it must end in .svg, .png or .gif; to save text, use > FILE",
			*f.Output)
	case f.Animate && f.pictureFormat() == "png":
		return errors.New("--animate needs a .svg or .gif file")
	}
	if err := f.picture().Check(b, f.pictureFormat()); err != nil {
		return err
	}
	_, _, err := destination(*f.Output)
	return f.cannotWrite(err)
}

// drawTour draws t if a picture was asked for.
func (f *pictureFlags) drawTour(ctx context.Context, con *console, t knightstour.Tour) error {
	if f.Output == nil {
		return nil
	}
	return f.draw(ctx, con, t.Board(), t.Squares())
}

// draw saves a picture that has passed checkPicture.
func (f *pictureFlags) draw(ctx context.Context, con *console, b knightstour.Board, path []knightstour.Square) error {
	var picture bytes.Buffer
	err := pictureWriters[f.pictureFormat()](f.picture(), &picture, b, path)

	con.saving.Lock()
	defer con.saving.Unlock()
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	return f.cannotWrite(replaceFile(*f.Output, picture.Bytes()))
}

// cannotWrite names the user's file, where err may name a temporary one. It returns nil if err is nil.
func (f *pictureFlags) cannotWrite(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", *f.Output, cmp.Or(errors.Unwrap(err), err))
}
