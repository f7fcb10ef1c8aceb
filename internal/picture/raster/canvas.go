package raster

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"

	"golang.org/x/image/vector"

	"github.com/knightstour/knightstour/internal/picture/draw"
)

// A canvas paints anti-aliased shapes on an image that starts transparent.
type canvas struct {
	*image.RGBA
	scene  *draw.Scene
	scale  float64          // pixels of the image to one of the scene
	origin draw.Point       // where the shapes' own origin lies in the scene
	dirty  *image.Rectangle // grows to hold everything painted; the layers of a GIF share one
}

func newCanvas(s *draw.Scene, scale float64, dirty *image.Rectangle) *canvas {
	bounds := image.Rect(0, 0, int(scale*float64(s.Width)), int(scale*float64(s.Height)))
	return &canvas{RGBA: image.NewRGBA(bounds), scene: s, scale: scale, dirty: dirty}
}

func (c *canvas) paint(shapes ...draw.Shape) {
	for _, shape := range shapes {
		colour := c.scene.ColourOf(shape)
		switch s := shape.(type) {
		case draw.Boxes:
			for _, b := range s.Each {
				r := image.Rectangle{c.pixel(b.Min), c.pixel(b.Max)}
				imagedraw.Draw(c.RGBA, r, image.NewUniform(colour), image.Point{}, imagedraw.Src)
				c.markDirty(r)
			}
		case draw.Disc:
			c.stroke(colour, s.Centre, s.Centre, s.Radius)
		case draw.Lines:
			for _, run := range s.Runs {
				for i, to := range run[1:] {
					c.stroke(colour, run[i], to, s.Width/2)
				}
			}
		case draw.Plate:
			c.plate(colour, s)
		case draw.Polygon:
			c.fill(colour, s)
		case draw.Text:
			c.write(colour, s)
		}
	}
}

func (c *canvas) markDirty(r image.Rectangle) { *c.dirty = c.dirty.Union(r).Intersect(c.Rect) }

// place converts a point of the scene to one of the image.
func (c *canvas) place(p draw.Point) draw.Point { return p.Add(c.origin).Times(c.scale) }

func (c *canvas) pixel(p draw.Point) image.Point {
	p = c.place(p)
	return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y)))
}

// touch returns the pixels that a box of the image reaches once it has grown by margin, and marks them dirty.
func (c *canvas) touch(a, b draw.Point, margin float64) image.Rectangle {
	r := image.Rect(
		int(min(a.X, b.X)-margin), int(min(a.Y, b.Y)-margin),
		int(max(a.X, b.X)+margin)+1, int(max(a.Y, b.Y)+margin)+1,
	).Intersect(c.Rect)
	c.markDirty(r)
	return r
}

// blend lays an opaque colour over a pixel, which is the first four bytes of p. Coverage is from 0 to 1.
func blend(p []uint8, colour color.RGBA, coverage float64) {
	over := uint32(min(max(int(256*coverage), 0), 256))
	for i, top := range [...]uint8{colour.R, colour.G, colour.B, colour.A} {
		p[i] = uint8((uint32(top)*over + uint32(p[i])*(256-over) + 128) >> 8)
	}
}

// stroke paints all that lies within radius of a segment. In each row it visits only the pixels near
// the segment, so a long move costs its length and not the area that it spans.
// That is for a piece with a long leap: it makes a PNG of the 49,50 leaper on a 100x100 torus ten times faster.
func (c *canvas) stroke(colour color.RGBA, from, to draw.Point, radius float64) {
	from, to = c.place(from), c.place(to)
	radius *= c.scale
	reach := radius + 0.5 // a pixel whose centre is further off is untouched
	length := to.Sub(from).Length()
	ahead := draw.Point{X: 1}
	if length > 0 {
		ahead = to.Sub(from).Times(1 / length)
	}
	slant := ahead.X / ahead.Y
	halfRun := reach / math.Abs(ahead.Y) // half the width of the stroke along a row
	r := c.touch(from, to, reach)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		left := r.Min.X
		right := r.Max.X
		dy := float64(y) + 0.5 - from.Y
		if halfRun < float64(r.Dx()) {
			middle := from.X + dy*slant + 0.5
			left = max(left, int(middle-halfRun))
			right = min(right, int(middle+halfRun))
		}
		row := c.Pix[c.PixOffset(0, y):]
		for x := left; x < right; x++ {
			dx := float64(x) + 0.5 - from.X
			off := math.Abs(dx*ahead.Y - dy*ahead.X)
			if past := math.Abs(dx*ahead.X+dy*ahead.Y-length/2) - length/2; past > 0 { // in a round end
				off = math.Sqrt(off*off + past*past)
			}
			blend(row[4*x:], colour, min(reach-off, 2*radius)) // a line may be under a pixel wide
		}
	}
}

func (c *canvas) plate(colour color.RGBA, p draw.Plate) {
	low := c.place(p.Min)
	high := c.place(p.Max)
	radius := p.Radius * c.scale
	r := c.touch(low, high, 0.5)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			// How far the pixel lies beyond the box that joins the centres of the corners.
			centreX, centreY := float64(x)+0.5, float64(y)+0.5
			dx := max(low.X-centreX, centreX-high.X) + radius
			dy := max(low.Y-centreY, centreY-high.Y) + radius
			beyond := max(dx, dy)
			if dx > 0 && dy > 0 {
				beyond = math.Hypot(dx, dy)
			}
			blend(c.Pix[c.PixOffset(x, y):], colour, radius+0.5-beyond)
		}
	}
}

func (c *canvas) fill(colour color.RGBA, p draw.Polygon) {
	var r image.Rectangle
	for _, corner := range p.Corners {
		r = r.Union(c.touch(c.place(corner), c.place(corner), 1))
	}
	local := func(p draw.Point) (x, y float32) {
		p = c.place(p)
		return float32(p.X - float64(r.Min.X)), float32(p.Y - float64(r.Min.Y))
	}
	outline := vector.NewRasterizer(r.Dx(), r.Dy())
	outline.MoveTo(local(p.Corners[len(p.Corners)-1]))
	for _, corner := range p.Corners {
		outline.LineTo(local(corner))
	}
	outline.Draw(c.RGBA, r, image.NewUniform(colour), image.Point{})
}
