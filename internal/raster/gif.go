package raster

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/gif"
	"io"
	"time"

	"github.com/knightstour/knightstour/internal/draw"
	"github.com/knightstour/knightstour/internal/grid"
)

// GIFRoom bounds the board in a GIF, in pixels. The encoder needs every frame at once,
// at a byte a pixel, so with [draw.MaxStages] this keeps the frames under 180 MB.
const GIFRoom = 1000

// WriteGIF is [WritePNG] as an animation that loops, with a frame for each stage of the path.
// It sets o.Room itself, which leaves no room for numbers on a large board.
func WriteGIF[B Board[B, S, M], S, M grid.Pointlike](w io.Writer, b B, path []S, o draw.Options) error {
	o.Room = GIFRoom
	scene, err := compose(b, path, o)
	if err != nil {
		return err
	}
	return gif.EncodeAll(w, animate(scene))
}

// animate paints each stage once, into layers that it keeps, and films what has changed.
func animate(scene *draw.Scene) *gif.GIF {
	lines, marks, screen := newCanvas(scene, 1), newCanvas(scene, 1), newCanvas(scene, 1)
	lines.paint(scene.Backdrop...)
	f := newFilm(screen.Rect)
	stages := scene.Stages
	if len(stages) == 0 {
		stages = []draw.Stage{{}}
	}
	for i, stage := range stages {
		lines.paint(stage.Line)
		marks.paint(stage.Marks...)
		stale := lines.dirty.Union(marks.dirty).Union(screen.dirty) // the last is where the piece stood
		lines.dirty, marks.dirty, screen.dirty = image.Rectangle{}, image.Rectangle{}, image.Rectangle{}
		imagedraw.Draw(screen.RGBA, stale, lines.RGBA, stale.Min, imagedraw.Src)
		imagedraw.Draw(screen.RGBA, stale, marks.RGBA, stale.Min, imagedraw.Over)
		delay := draw.Rest
		if i < len(stages)-1 {
			delay, screen.origin = scene.Pace, stage.Head
			screen.paint(scene.Piece...)
		}
		f.shoot(screen.RGBA, stale.Union(screen.dirty), delay)
	}
	return &f.GIF
}

// A film is a GIF in the making. Each frame holds only the pixels that differ from those showing.
type film struct {
	gif.GIF
	showing *image.Paletted
	nearest map[color.RGBA]uint8 // spares a search of the palette for each pixel
}

func newFilm(bounds image.Rectangle) *film {
	colours := palette()
	return &film{
		GIF:     gif.GIF{Config: image.Config{ColorModel: colours, Width: bounds.Dx(), Height: bounds.Dy()}},
		showing: image.NewPaletted(bounds, colours),
		nearest: map[color.RGBA]uint8{},
	}
}

// shoot adds a frame that brings part of the picture up to date with screen.
func (f *film) shoot(screen *image.RGBA, part image.Rectangle, delay time.Duration) {
	part = part.Intersect(screen.Rect)
	frame := image.NewPaletted(part, f.showing.Palette)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			colour := screen.RGBAAt(x, y)
			index, known := f.nearest[colour]
			if !known {
				index = uint8(1 + frame.Palette[1:].Index(colour))
				f.nearest[colour] = index
			}
			if index != f.showing.ColorIndexAt(x, y) {
				f.showing.SetColorIndex(x, y, index)
				frame.SetColorIndex(x, y, index)
			}
		}
	}
	f.Image = append(f.Image, frame)
	f.Delay = append(f.Delay, int(delay/(10*time.Millisecond)))
	f.Disposal = append(f.Disposal, gif.DisposalNone)
}

// palette holds transparency at index 0, then the colours of a scene, and the blends of them
// that anti-aliasing makes. With those a frame needs no dithering, which would flicker.
func palette() color.Palette {
	colours := color.Palette{color.RGBA{}, draw.LightSquare, draw.DarkSquare}
	ramp := func(n int, at func(t float64) color.RGBA) {
		for i := range n {
			colours = append(colours, at(float64(i)/float64(n-1)))
		}
	}
	ramp(80, draw.Shade)
	board := draw.Mix(draw.LightSquare, draw.DarkSquare, 0.5)
	for _, cover := range []float64{0.12, 0.27, 0.42, 0.57, 0.72, 0.87} {
		ramp(23, func(t float64) color.RGBA { return draw.Mix(board, draw.Shade(t), cover) })
	}
	for _, pen := range []color.RGBA{draw.Ink, draw.Pencil} {
		ramp(16, func(t float64) color.RGBA { return draw.Mix(draw.Paper, pen, t) })
	}
	return colours
}
