// Package draw lays out the picture of a path on a board as a [Scene] of plain shapes, and writes a Scene as SVG.
// Package raster paints the same Scene as PNG or GIF. Every decision about looks is made here, so that all formats
// show the same picture. The root package checks the input first.
//
// Start at [Compose] in layout.go. The board is drawn in board.go, the path in path.go and marks.go, and the replay
// of a search in search.go. Text is in labels.go, sums.go and captions.go. What print and a plotter change is in
// look.go, and boxes and linked boards are in space.go.
package draw

import (
	"image/color"
	"math"
	"time"
)

// A Scene is a picture, measured in pixels from its top left corner. It is painted in
// four layers: the backdrop, the line of every stage, the marks of every stage, and the labels.
type Scene struct {
	Look               Look
	Width, Height      int
	Title, Description string // for readers who cannot see it; the title holds any bytes
	Backdrop, Labels   []Shape

	// Stages reveal the path in order: its start, then its moves, then its end.
	// There are none for an empty path, and never more than MaxStages.
	Stages []Stage

	// Search, if there is one, is what an animation plays instead. All the stages then appear at once.
	Search []Beat

	Pace time.Duration // from one stage or beat of an animation to the next

	// Piece is drawn around the origin. An animation carries it through the search, or all but
	// the last stage. It is nil if one of those stages would be more than one move.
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

// A Beat is what an animation shows for one [Step] of a search.
// An advance adds its stage to those showing. A retreat takes away the stage added last,
// and shows its own for that moment only. Beats that look alike share a stage.
type Beat struct {
	*Stage
	Retreat bool
}

// A Shape is one of [Boxes], [Disc], [Lines], [Plate], [Polygon] and [Text].
type Shape interface{ style() Style }

// A Style gives the colour of a shape, and as a CSS class what the shape stands for. See also [Scene.ColourOf].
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

// A Plate is a filled rectangle with round corners.
type Plate struct {
	Style
	Box
	Radius float64 // at most half the shorter side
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

// Length returns the distance from the origin to p.
func (p Point) Length() float64 { return math.Hypot(p.X, p.Y) }
