// Package raster paints the pictures of package draw as PNG and animated GIF.
// It alone needs golang.org/x/image, so only the command may import it.
package raster

import (
	"errors"
	"fmt"
	"image/png"
	"io"

	"github.com/knightstour/knightstour/internal/draw"
	"github.com/knightstour/knightstour/internal/grid"
)

// A Board is the public Board, which this package cannot name: B is that type, S its Square and M its Move.
type Board[B any, S, M grid.Pointlike] interface {
	Rows() int
	Cols() int
	Contains(S) bool
	Moves() []M
	WrapLeftRight() B
	WrapTopBottom() B
	Equal(B) bool
}

// maxDoubled is the longest side, in pixels, of a scene that a PNG shows at twice its size,
// to be sharp in print and on a dense screen.
const maxDoubled = 1400

// WritePNG draws a path on a board, taking its moves on trust. It writes nothing if the board is empty,
// fails [draw.CheckSize] or lacks a square of the path. Any other error is from w.
func WritePNG[B Board[B, S, M], S, M grid.Pointlike](w io.Writer, b B, path []S, o draw.Options) error {
	scene, err := compose(b, path, o)
	if err != nil {
		return err
	}
	scale := 1.0
	if max(scene.Width, scene.Height) <= maxDoubled {
		scale = 2
	}
	c := newCanvas(scene, scale)
	c.paint(scene.Backdrop...)
	for _, stage := range scene.Stages {
		c.paint(stage.Line)
	}
	for _, stage := range scene.Stages {
		c.paint(stage.Marks...)
	}
	return png.Encode(w, c.RGBA)
}

// compose lays out a picture from what a Board shows of itself.
func compose[B Board[B, S, M], S, M grid.Pointlike](b B, path []S, o draw.Options) (*draw.Scene, error) {
	if err := draw.CheckSize(b.Rows(), b.Cols()); err != nil {
		return nil, err
	}
	if b.Rows() == 0 {
		return nil, errors.New("cannot draw an empty board")
	}
	for _, s := range path {
		if !b.Contains(s) {
			return nil, fmt.Errorf("cannot draw a path through %v, which is not on the board", s)
		}
	}
	// Wrapping changes a board unless those edges meet already.
	g := grid.Grid{Rows: b.Rows(), Cols: b.Cols(), WrapRows: b.Equal(b.WrapTopBottom()), WrapCols: b.Equal(b.WrapLeftRight())}
	for i := range g.Area() {
		if !b.Contains(S(g.Point(i))) {
			g.Holes = append(g.Holes, i)
		}
	}
	for _, m := range b.Moves() {
		g.Moves = append(g.Moves, grid.Point(m))
	}
	return draw.Compose(&g, path, o), nil
}
