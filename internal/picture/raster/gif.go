package raster

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"io"
	"time"

	"github.com/knightstour/knightstour/internal/picture/draw"
)

// GIFRoom bounds the board in a GIF, in pixels, and so the work of a frame.
const GIFRoom = 1000

// WriteGIF writes an animation that loops, with a frame for each stage of the path, or for each beat
// of the search and then one for the whole path. It returns the first error from w.
func WriteGIF(w io.Writer, scene *draw.Scene) error {
	dirty := new(image.Rectangle)
	layer := func() *canvas { return newCanvas(scene, 1, dirty) }
	c := &compositor{scene: scene, lines: layer(), marks: layer(), labels: layer(), screen: layer()}
	c.frames = newFrameWriter(w, c.screen.Rect, palette(scene.Look))
	c.lines.paint(scene.Backdrop...)
	c.labels.paint(scene.Labels...)
	c.search()
	for i, stage := range scene.Stages {
		c.lines.paint(stage.Line)
		c.marks.paint(stage.Marks...)
		if len(scene.Search) == 0 && i < len(scene.Stages)-1 && c.frames.err == nil {
			c.addFrame(scene.Pace, &draw.Stage{Head: stage.Head})
		}
	}
	c.addFrame(draw.Rest, nil)
	return c.frames.close()
}

// A compositor keeps the layers of a scene apart, so that each stage is painted once, and writes what changes.
type compositor struct {
	scene                *draw.Scene
	lines, marks, labels *canvas // the backdrop is under the lines
	screen               *canvas // the layers together, and over them what shows for one frame only
	frames               *frameWriter
}

// addFrame writes the layers as a frame. If overlay is not nil, this frame also shows it, with the piece at its head.
func (c *compositor) addFrame(delay time.Duration, overlay *draw.Stage) {
	screen := c.screen
	stale := *screen.dirty
	*screen.dirty = image.Rectangle{}
	imagedraw.Draw(screen.RGBA, stale, c.lines.RGBA, stale.Min, imagedraw.Src)
	imagedraw.Draw(screen.RGBA, stale, c.marks.RGBA, stale.Min, imagedraw.Over)
	imagedraw.Draw(screen.RGBA, stale, c.labels.RGBA, stale.Min, imagedraw.Over)
	if overlay != nil {
		screen.paint(overlay.Line)
		screen.paint(overlay.Marks...)
		screen.origin = overlay.Head
		screen.paint(c.scene.Piece...)
		screen.origin = draw.Point{}
	}
	c.frames.addFrame(screen.RGBA, stale.Union(*screen.dirty), delay)
}

// search writes a frame for every beat, and then takes back whatever is still showing.
func (c *compositor) search() {
	lines, marks := newUndoable(c.lines), newUndoable(c.marks)
	for _, beat := range c.scene.Search {
		if c.frames.err != nil {
			return
		}
		if beat.Retreat {
			lines.undo()
			marks.undo()
			c.addFrame(c.scene.Pace, beat.Stage)
		} else {
			lines.do(beat.Line)
			marks.do(beat.Marks...)
			c.addFrame(c.scene.Pace, &draw.Stage{Head: beat.Head})
		}
	}
	for len(lines.done) > 0 {
		lines.undo()
		marks.undo()
	}
}

// An undoable paints on a canvas, and can take its paintings back, the last first.
type undoable struct {
	canvas *canvas
	before *image.RGBA // the same as the canvas, except in the middle of do
	done   [][]pixel   // what each painting covered
}

type pixel struct {
	x, y   int32
	colour color.RGBA
}

func newUndoable(c *canvas) *undoable {
	before := image.NewRGBA(c.Rect)
	copy(before.Pix, c.Pix)
	return &undoable{canvas: c, before: before}
}

func (u *undoable) do(shapes ...draw.Shape) {
	u.canvas.paint(shapes...)
	var covered []pixel
	copyChanges(u.before, u.canvas.RGBA, *u.canvas.dirty, func(x, y int, was color.RGBA) {
		covered = append(covered, pixel{int32(x), int32(y), was})
	})
	u.done = append(u.done, covered)
}

func (u *undoable) undo() {
	for _, p := range u.done[len(u.done)-1] {
		x, y := int(p.x), int(p.y)
		u.canvas.SetRGBA(x, y, p.colour)
		u.before.SetRGBA(x, y, p.colour)
		u.canvas.markDirty(image.Rect(x, y, x+1, y+1))
	}
	u.done = u.done[:len(u.done)-1]
}
