package draw

import (
	"cmp"
	"fmt"
	"math"

	"github.com/knightstour/knightstour/internal/grid"
)

// MaxSide is the most rows, and the most columns, that a picture can have.
const MaxSide = 1000

// CheckSize says why a board is too large to draw, or returns nil.
func CheckSize(rows, cols int) error {
	if max(rows, cols) > MaxSide {
		return fmt.Errorf("a picture can have at most %d squares a side, and the board is %dx%d", MaxSide, rows, cols)
	}
	return nil
}

// Options are the choices that change a scene.
type Options struct {
	Title   string
	Numbers bool // left out if they would not fit in Room
	Room    int  // the most pixels along the board's longer side: at least MaxSide, or 0 for 4000
}

// Sizes in pixels.
const (
	defaultRoom = 4000
	margin      = 20
	labelSize   = 13
	labelBand   = 30 // beside the board, for coordinates
	keyBand     = 26
	titleBand   = 42

	// The narrowest squares on which each detail helps more than it clutters.
	minChequered = 14
	minDotted    = 20
	minNumbered  = 40
)

// MaxNumberedSide returns the longest side whose squares can be numbered, given the Room of Options.
func MaxNumberedSide(room int) int { return cmp.Or(room, defaultRoom) / minNumbered }

// A layout is what a picture shows, and where its board lies on the page.
type layout struct {
	*grid.Grid
	path     []grid.Point
	outcome  outcome
	numbered bool
	cell     float64 // the side of a square, in whole pixels so that its edges are sharp
	board    Box
	reach    Box // the board, and past each wrapped edge the gutter that moves run out into
}

// Compose lays out a legal path on a grid that passes [CheckSize].
func Compose[P grid.Pointlike](g *grid.Grid, path []P, o Options) *Scene {
	l := layout{Grid: g, path: make([]grid.Point, len(path))}
	for i, p := range path {
		l.path[i] = grid.Point(p)
	}
	l.outcome = outcomeOf(g, l.path)
	l.cell, l.numbered = cellSize(g, o)

	var gutter Point
	depth := math.Round(max(0.36*l.cell, 6)) // where a knight's lines lie furthest apart
	if g.WrapCols {
		gutter.X = depth
	}
	if g.WrapRows {
		gutter.Y = depth
	}
	size := Point{float64(g.Cols), float64(g.Rows)}.Times(l.cell)
	title, key := headingOf(o.Title), l.key()
	width := math.Ceil(max(size.X+2*(gutter.X+labelBand), key.width(), title.wantedWidth())) + 2*margin

	corner := Point{math.Round((width - size.X) / 2), margin + gutter.Y}
	if title != "" {
		corner.Y += titleBand
	} else {
		corner.Y += labelBand / 2
	}
	l.board = Box{corner, corner.Add(size)}
	l.reach = Box{l.board.Min.Sub(gutter), l.board.Max.Add(gutter)}
	height := l.reach.Max.Y + labelBand + margin
	if len(key) > 0 {
		height += keyBand
	}

	s := &Scene{Width: int(width), Height: int(height), Title: l.summary(), Description: l.describe()}
	s.Backdrop = append(s.Backdrop, Boxes{Style{"paper", Paper}, []Box{{Max: Point{width, height}}}})
	s.Backdrop = append(s.Backdrop, l.squares()...)
	s.Backdrop = append(s.Backdrop, l.edges()...)
	s.Backdrop = append(s.Backdrop, l.coordinates()...)
	s.Backdrop = append(s.Backdrop, key.shapes(Point{width / 2, height - margin - 8})...)
	if title != "" {
		s.Title = o.Title
		s.Backdrop = append(s.Backdrop, title.fit(Point{width / 2, margin + titleSize}, width-2*margin))
	}
	l.stage(s)
	return s
}

// cellSize chooses the side of a square, and reports whether the squares are numbered.
// A board grows more slowly than its side: 8x8 is 512 pixels wide, 100x100 is 1200, and 200x200 is 1600.
// A narrow board has larger squares than a square one of its length.
func cellSize(g *grid.Grid, o Options) (cell float64, numbered bool) {
	long, short := max(g.Rows, g.Cols), min(g.Rows, g.Cols)
	most := cmp.Or(o.Room, defaultRoom) / long
	ideal := min(250/math.Pow(float64(long), 0.525)/math.Pow(float64(short), 0.13), 80)
	want := 2 * int(math.Round(ideal/2)) // even, so that centres are whole too
	if numbered = o.Numbers && long <= MaxNumberedSide(o.Room); numbered {
		want = max(want, minNumbered)
	}
	return float64(min(max(want, 4), most)), numbered
}

func (l *layout) box(p grid.Point) Box {
	corner := l.board.Min.Add(l.offset(p))
	return Box{corner, corner.Add(Point{l.cell, l.cell})}
}

func (l *layout) centre(p grid.Point) Point { return l.box(p).Min.Add(Point{l.cell / 2, l.cell / 2}) }

func (l *layout) offset(move grid.Point) Point {
	return Point{float64(move.Col), float64(move.Row)}.Times(l.cell)
}

// label returns text whose digits and capitals are centred on the height of at.
func label(style Style, words string, at Point, anchor Anchor, size float64) Text {
	return Text{Style: style, Words: words, At: at.Add(Point{0, 0.36 * size}), Anchor: anchor, Size: size}
}
