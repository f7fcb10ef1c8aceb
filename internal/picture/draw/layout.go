package draw

import (
	"cmp"
	"fmt"
	"math"

	"github.com/knightstour/knightstour/internal/model/grid"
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
	Title    string
	Numbers  bool                  // left out if they would not fit in Room
	Sums     bool                  // of the numbers in each row and column, if those are shown
	FromZero bool                  // the first square shows 0
	Labels   map[grid.Point]string // on squares of the grid, and only up to MaxDetailedSide
	Search   []Event               // legal, and only up to MaxDetailedSide
	Room     int                   // the most pixels along the board's longer side: at least MaxSide, or 0 for 4000
}

// Sizes in pixels.
const (
	defaultRoom = 4000
	margin      = 20
	captionSize = 13
	captionBand = 30 // beside the board, for coordinates
	keyBand     = 26
	titleBand   = 42

	// The narrowest squares on which each detail helps more than it clutters.
	minChequered = 14
	minDotted    = 20
	minNumbered  = 40
)

// MaxDetailedSide returns the longest side whose squares can show numbers, labels or a
// search, given the Room of Options.
func MaxDetailedSide(room int) int { return cmp.Or(room, defaultRoom) / minNumbered }

// A layout is what a picture shows, and where its board lies on the page.
type layout struct {
	*grid.Grid
	path     []grid.Point
	outcome  outcome
	numbered bool
	fromZero bool
	labels   map[grid.Point]block
	longest  int     // the most squares on the path or, at any time, in the search
	cell     float64 // the side of a square, in whole pixels so that its edges are sharp
	board    Box
	reach    Box // the board, and past each wrapped edge the gutter that moves run out into
}

// Compose lays out a legal path on a grid that passes [CheckSize]. It fails only if a label is too long.
func Compose[P grid.Pointlike](g *grid.Grid, path []P, o Options) (*Scene, error) {
	l := layout{Grid: g, path: make([]grid.Point, len(path)), longest: max(len(path), deepest(o.Search))}
	for i, p := range path {
		l.path[i] = grid.Point(p)
	}
	l.fromZero = o.FromZero
	l.outcome = outcomeOf(g, l.path)
	most := cmp.Or(o.Room, defaultRoom) / max(g.Rows, g.Cols)
	l.numbered = o.Numbers && most >= minNumbered
	l.cell = float64(min(l.wantedCell(), most))
	if err := l.fitLabels(o.Labels, float64(most)); err != nil {
		return nil, err
	}

	var sums sums
	if o.Sums && l.numbered && len(path) > 0 {
		sums = l.addUp()
	}
	var gutter Point
	depth := math.Round(max(0.36*l.cell, 6)) // where a knight's lines lie furthest apart
	if g.WrapCols {
		gutter.X = depth
	}
	if g.WrapRows {
		gutter.Y = depth
	}
	size := Point{float64(g.Cols), float64(g.Rows)}.Times(l.cell)
	title := heading(oneLine(o.Title))
	key := l.key()
	width := math.Ceil(max(size.X+2*(gutter.X+max(captionBand, sums.band.X)), key.width(), title.wantedWidth())) + 2*margin

	corner := Point{math.Round((width - size.X) / 2), margin + gutter.Y + sums.band.Y}
	if title != "" {
		corner.Y += titleBand
	} else {
		corner.Y += captionBand / 2
	}
	l.board = Box{corner, corner.Add(size)}
	l.reach = Box{l.board.Min.Sub(gutter), l.board.Max.Add(gutter)}
	height := l.reach.Max.Y + captionBand + margin
	if len(key) > 0 {
		height += keyBand
	}

	s := &Scene{Width: int(width), Height: int(height), Title: l.summary(), Description: l.describe() + sums.describe()}
	s.Backdrop = append(s.Backdrop, Boxes{Style{"paper", Paper}, []Box{{Max: Point{width, height}}}})
	s.Backdrop = append(s.Backdrop, l.squares()...)
	s.Backdrop = append(s.Backdrop, l.edges()...)
	s.Backdrop = append(s.Backdrop, l.coordinates()...)
	s.Backdrop = append(s.Backdrop, l.sumTexts(sums)...)
	s.Backdrop = append(s.Backdrop, key.shapes(Point{width / 2, height - margin - 8})...)
	if title != "" {
		s.Title = o.Title
		s.Backdrop = append(s.Backdrop, title.fit(Point{width / 2, margin + titleSize}, width-2*margin))
	}
	s.Labels = l.labelTexts()
	l.stage(s)
	if len(o.Search) > 0 {
		s.Description += fmt.Sprintf(" Steps of the search replayed: %d.", len(o.Search))
		l.replay(s, o.Search)
	}
	return s, nil
}

// wantedCell is the side of a square, if there is room and no label needs more.
// A board grows more slowly than its side: 8x8 is 512 pixels wide, 100x100 is 1200, and 200x200 is 1600.
// A narrow board has larger squares than a square one of its length.
func (l *layout) wantedCell() int {
	long, short := max(l.Rows, l.Cols), min(l.Rows, l.Cols)
	ideal := min(250/math.Pow(float64(long), 0.525)/math.Pow(float64(short), 0.13), 80)
	want := 2 * int(math.Round(ideal/2)) // even, so that centres are whole too
	if l.numbered {
		return max(want, minNumbered)
	}
	return max(want, 4)
}

func (l *layout) box(p grid.Point) Box {
	corner := l.board.Min.Add(l.offset(p))
	return Box{corner, corner.Add(Point{l.cell, l.cell})}
}

func (l *layout) centre(p grid.Point) Point { return l.box(p).Min.Add(Point{l.cell / 2, l.cell / 2}) }

func (l *layout) offset(move grid.Point) Point {
	return Point{float64(move.Col), float64(move.Row)}.Times(l.cell)
}

// centred returns text whose digits and capitals are centred on the height of at.
func centred(style Style, words string, at Point, anchor Anchor, size float64) Text {
	return Text{Style: style, Words: words, At: at.Add(Point{0, 0.36 * size}), Anchor: anchor, Size: size}
}
