// Package draw lays out the picture of a path on a board as a [Scene] of plain shapes,
// and writes a Scene as SVG. Every decision about looks is taken here, so that
// a renderer only paints shapes and all formats show the same picture.
package draw

import (
	"image/color"
	"math"
	"time"
)

// A Scene is a picture, measured in pixels from its top left corner. It is painted in
// three layers: the backdrop, then the line of every stage, then the marks of every stage.
type Scene struct {
	Width, Height      int
	Title, Description string // for readers who cannot see it; the title holds any bytes
	Backdrop           []Shape

	// Stages reveal the path in order: its start, then its moves, then its end.
	// There are none for an empty path, and never more than MaxStages.
	Stages []Stage
	Pace   time.Duration // from one stage of an animation to the next

	// Piece is drawn around the origin. An animation carries it through all but the last stage.
	// It is nil unless each of those stages is one move at most.
	Piece []Shape
}

// MaxStages bounds the frames of an animation, and the shades of a path.
const MaxStages = 128

// Rest is how long an animation shows the finished picture before it starts again.
const Rest = 3 * time.Second

// A Stage is a stretch of the path that has one shade and appears at one time.
type Stage struct {
	Line  Lines
	Marks []Shape
	Head  Point // where the path has got to
}

// A Shape is one of [Boxes], [Disc], [Lines], [Polygon] and [Text].
type Shape interface{ style() Style }

// A Style gives the colour of a shape, and as a CSS class what the shape stands for.
type Style struct {
	Class  string
	Colour color.RGBA // opaque
}

func (s Style) style() Style { return s }

// Boxes are filled rectangles.
type Boxes struct {
	Style
	Each []Box
}

// A Box is an upright rectangle.
type Box struct{ Min, Max Point }

// A Disc is a filled circle.
type Disc struct {
	Style
	Centre Point
	Radius float64
}

// Lines are strokes with round ends and joins. Each run has at least two points.
type Lines struct {
	Style
	Runs  [][]Point
	Width float64
}

// A Polygon is a filled outline that does not cross itself.
type Polygon struct {
	Style
	Corners []Point
}

// A Text is one line of sans-serif type.
type Text struct {
	Style
	Words  string
	At     Point // on the baseline
	Anchor Anchor
	Size   float64
	Bold   bool
}

// An Anchor says which part of a [Text] lies at its position. Its value is half-widths from the left.
type Anchor int

// The anchors.
const (
	Left Anchor = iota
	Middle
	Right
)

// A Point is a position or an offset in pixels. Y grows downwards.
type Point struct{ X, Y float64 }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

func (p Point) length() float64 { return math.Hypot(p.X, p.Y) }
