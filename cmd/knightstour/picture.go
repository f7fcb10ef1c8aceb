package main

import (
	"bytes"
	"cmp"
	"context"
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
	lookFlags

	// What a command may add to the picture.
	rule   string
	origin knightstour.Origin
	labels wordGrid
	search []knightstour.Event
}

// lookFlags are the flags for a picture that puzzle takes too.
type lookFlags struct {
	Style   *knightstour.Style `placeholder:"STYLE" help:"@style"`
	Caption *string            `placeholder:"TEXT" help:"@caption"`
}

// captionAfter returns the text of --caption under a rule. Only an empty --caption removes the rule.
func (f lookFlags) captionAfter(rule string) string {
	switch {
	case f.Caption == nil:
		return rule
	case *f.Caption == "":
		return ""
	}
	return strings.TrimSpace(rule + "\n" + *f.Caption)
}

type pictureWriter func(knightstour.Picture, io.Writer, knightstour.Board, []knightstour.Square) error

var pictureWriters = map[string]pictureWriter{
	"svg": knightstour.Picture.WriteSVG,
	"png": knightstour.Picture.WritePNG,
	"gif": knightstour.Picture.WriteGIF,
}

func isPicture(file *string) bool { return pictureWriters[formatOf(file)] != nil }

// formatOf returns the extension of a file, in lower case and without its dot. It returns "" for no file.
func formatOf(file *string) string {
	if file == nil {
		return ""
	}
	return strings.TrimPrefix(strings.ToLower(filepath.Ext(*file)), ".")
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
		Style:   *cmp.Or(f.Style, new(knightstour.StyleColor)),
		Caption: f.captionAfter(f.rule),
	}
}

func (f *pictureFlags) numbered() bool { return f.Numbers || f.Sums }

func (f lookFlags) isLine() bool { return f.Style != nil && *f.Style == knightstour.StyleLine }

// checkPicture says why the picture could not be drawn on b as asked.
func (f *pictureFlags) checkPicture(b knightstour.Board) error {
	decorated := f.Title != "" || f.numbered() || f.Animate
	if f.Output == nil {
		return cmp.Or(
			refuseIf(decorated, "--title, --numbers, --sums and --animate apply to a picture: add -o FILE"),
			refuseIf(f.lookFlags != lookFlags{}, "--style and --caption apply to a picture: add -o FILE"),
		)
	}
	return cmp.Or(
		refuseIf(f.isLine() && (decorated || f.Caption != nil),
			"--style line is the path alone, with no --title, --caption, --numbers, --sums or --animate"),
		refuseIf(!isPicture(f.Output),
			"%q is for a picture, so it must end in .svg, .png or .gif; to save text, use > FILE", *f.Output),
		refuseIf(f.Animate && formatOf(f.Output) == "png", "--animate needs a .svg or .gif file"),
		f.picture().Check(b, formatOf(f.Output)),
		checkWritable(*f.Output),
	)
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
	if err := pictureWriters[formatOf(f.Output)](f.picture(), &picture, b, path); err != nil {
		return err
	}
	return con.save(ctx, *f.Output, picture.Bytes())
}
