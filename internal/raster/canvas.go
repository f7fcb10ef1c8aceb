package raster

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"iter"
	"math"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/knightstour/knightstour/internal/draw"
)

// A canvas paints anti-aliased shapes on an image that starts transparent.
type canvas struct {
	*image.RGBA
	scale  float64         // pixels of the image to one of the scene
	origin draw.Point      // where the shapes' own origin lies in the scene
	dirty  image.Rectangle // grows to hold everything painted

	outline vector.Rasterizer
	mask    []uint8
	faces   map[typeface]font.Face
}

type typeface struct {
	size float64
	bold bool
}

func newCanvas(s *draw.Scene, scale float64) *canvas {
	bounds := image.Rect(0, 0, int(scale*float64(s.Width)), int(scale*float64(s.Height)))
	return &canvas{RGBA: image.NewRGBA(bounds), scale: scale, faces: map[typeface]font.Face{}}
}

func (c *canvas) paint(shapes ...draw.Shape) {
	for _, shape := range shapes {
		switch s := shape.(type) {
		case draw.Boxes:
			for _, b := range s.Each {
				r := image.Rectangle{c.pixel(b.Min), c.pixel(b.Max)}
				imagedraw.Draw(c.RGBA, r, image.NewUniform(s.Colour), image.Point{}, imagedraw.Src)
				c.dirty = c.dirty.Union(r)
			}
		case draw.Disc:
			c.fill(s.Colour, slices.Values([][]draw.Point{c.capsule(nil, s.Centre, s.Centre, s.Radius)}))
		case draw.Lines:
			c.fill(s.Colour, c.strokes(s))
		case draw.Polygon:
			c.fill(s.Colour, slices.Values([][]draw.Point{s.Corners}))
		case draw.Text:
			c.write(s)
		}
	}
}

// place takes a point of the scene to the image.
func (c *canvas) place(p draw.Point) draw.Point { return p.Add(c.origin).Times(c.scale) }

func (c *canvas) pixel(p draw.Point) image.Point {
	p = c.place(p)
	return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y)))
}

// fill paints the union of polygons that all wind the same way. It ranges over them twice:
// first for their bounds, since the rasterizer's work follows the area that it is given.
func (c *canvas) fill(colour color.RGBA, polygons iter.Seq[[]draw.Point]) {
	var r image.Rectangle
	for corners := range polygons {
		for _, p := range corners {
			at := c.pixel(p)
			r = r.Union(image.Rectangle{at, at}.Inset(-1))
		}
	}
	if r.Empty() {
		return
	}
	c.outline.Reset(r.Dx(), r.Dy())
	local := func(p draw.Point) (x, y float32) {
		p = c.place(p)
		return float32(p.X - float64(r.Min.X)), float32(p.Y - float64(r.Min.Y))
	}
	for corners := range polygons {
		c.outline.MoveTo(local(corners[len(corners)-1]))
		for _, p := range corners {
			c.outline.LineTo(local(p))
		}
	}
	// Painting through a mask skips the untouched pixels, which are most of them.
	c.mask = slices.Grow(c.mask[:0], r.Dx()*r.Dy())
	mask := &image.Alpha{Pix: c.mask[:r.Dx()*r.Dy()], Stride: r.Dx(), Rect: c.outline.Bounds()}
	c.outline.DrawOp = imagedraw.Src
	c.outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	imagedraw.DrawMask(c.RGBA, r, image.NewUniform(colour), image.Point{}, mask, image.Point{}, imagedraw.Over)
	c.dirty = c.dirty.Union(r)
}

// strokes yields the outline of each segment, in a slice that it reuses.
func (c *canvas) strokes(lines draw.Lines) iter.Seq[[]draw.Point] {
	return func(yield func([]draw.Point) bool) {
		var corners []draw.Point
		for _, run := range lines.Runs {
			for i, to := range run[1:] {
				if corners = c.capsule(corners[:0], run[i], to, lines.Width/2); !yield(corners) {
					return
				}
			}
		}
	}
}

// capsule appends the clockwise outline of all that lies within radius of a segment.
func (c *canvas) capsule(corners []draw.Point, from, to draw.Point, radius float64) []draw.Point {
	sides := 1 + int(4*math.Sqrt(radius*c.scale)) // of each half circle: true to a tenth of a pixel
	angle := math.Atan2(to.Y-from.Y, to.X-from.X) - math.Pi/2
	for _, centre := range []draw.Point{to, from} {
		for i := range sides + 1 {
			sin, cos := math.Sincos(angle + math.Pi*float64(i)/float64(sides))
			corners = append(corners, centre.Add(draw.Point{X: cos, Y: sin}.Times(radius)))
		}
		angle += math.Pi
	}
	return corners
}

func (c *canvas) write(t draw.Text) {
	at := c.place(t.At)
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(t.Colour), Face: c.face(typeface{t.Size * c.scale, t.Bold})}
	pen.Dot = fixed.Point26_6{X: fixed.Int26_6(64 * at.X), Y: fixed.I(int(math.Round(at.Y)))}
	pen.Dot.X -= pen.MeasureString(t.Words) * fixed.Int26_6(t.Anchor) / 2
	bounds, _ := pen.BoundString(t.Words)
	c.dirty = c.dirty.Union(image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil()))
	pen.DrawString(t.Words)
}

func (c *canvas) face(t typeface) font.Face {
	if c.faces[t] == nil {
		file := goregular.TTF
		if t.bold {
			file = gobold.TTF
		}
		// Neither call can fail on a font that is compiled in.
		parsed, _ := opentype.Parse(file)
		c.faces[t], _ = opentype.NewFace(parsed, &opentype.FaceOptions{Size: t.size, DPI: 72})
	}
	return c.faces[t]
}
