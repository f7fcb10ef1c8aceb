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
	s := newStudio(w, scene)
	s.search()
	for i, stage := range scene.Stages {
		s.lines.paint(stage.Line)
		s.marks.paint(stage.Marks...)
		if len(scene.Search) == 0 && i < len(scene.Stages)-1 && s.film.err == nil {
			s.shoot(scene.Pace, &draw.Stage{Head: stage.Head})
		}
	}
	s.shoot(draw.Rest, nil)
	return s.film.close()
}

// A studio keeps the layers of a scene apart, so that each stage is painted once, and films what changes.
type studio struct {
	scene                *draw.Scene
	lines, marks, labels *canvas // the backdrop is under the lines
	screen               *canvas // the layers together, and over them what shows for one frame only
	film                 *film
}

func newStudio(w io.Writer, scene *draw.Scene) *studio {
	s := &studio{
		scene:  scene,
		lines:  newCanvas(scene, 1),
		marks:  newCanvas(scene, 1),
		labels: newCanvas(scene, 1),
		screen: newCanvas(scene, 1),
	}
	s.film = newFilm(w, s.screen.Rect)
	s.lines.paint(scene.Backdrop...)
	s.labels.paint(scene.Labels...)
	return s
}

// shoot films the layers. Unless passing is nil, this frame alone also shows it, and the piece at its head.
func (s *studio) shoot(delay time.Duration, passing *draw.Stage) {
	screen := s.screen
	stale := s.lines.dirty.Union(s.marks.dirty).Union(screen.dirty).Intersect(screen.Rect)
	s.lines.dirty, s.marks.dirty, screen.dirty = image.Rectangle{}, image.Rectangle{}, image.Rectangle{}
	imagedraw.Draw(screen.RGBA, stale, s.lines.RGBA, stale.Min, imagedraw.Src)
	imagedraw.Draw(screen.RGBA, stale, s.marks.RGBA, stale.Min, imagedraw.Over)
	if len(s.scene.Labels) > 0 {
		imagedraw.Draw(screen.RGBA, stale, s.labels.RGBA, stale.Min, imagedraw.Over)
	}
	if passing != nil {
		screen.paint(passing.Line)
		screen.paint(passing.Marks...)
		screen.origin = passing.Head
		screen.paint(s.scene.Piece...)
		screen.origin = draw.Point{}
	}
	s.film.shoot(screen.RGBA, stale.Union(screen.dirty), delay)
}

// search films every beat, and then takes back whatever is still showing.
func (s *studio) search() {
	if len(s.scene.Search) == 0 {
		return
	}
	lines, marks := newUndoable(s.lines), newUndoable(s.marks)
	for _, beat := range s.scene.Search {
		if s.film.err != nil {
			return
		}
		if beat.Retreat {
			lines.undo()
			marks.undo()
			s.shoot(s.scene.Pace, beat.Stage)
		} else {
			lines.do(beat.Line)
			marks.do(beat.Marks...)
			s.shoot(s.scene.Pace, &draw.Stage{Head: beat.Head})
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
	catchUp(u.before, u.canvas.RGBA, u.canvas.dirty.Intersect(u.canvas.Rect), func(x, y int, was color.RGBA) {
		covered = append(covered, pixel{int32(x), int32(y), was})
	})
	u.done = append(u.done, covered)
}

func (u *undoable) undo() {
	for _, p := range u.done[len(u.done)-1] {
		x, y := int(p.x), int(p.y)
		u.canvas.SetRGBA(x, y, p.colour)
		u.before.SetRGBA(x, y, p.colour)
		u.canvas.dirty = u.canvas.dirty.Union(image.Rect(x, y, x+1, y+1))
	}
	u.done = u.done[:len(u.done)-1]
}
