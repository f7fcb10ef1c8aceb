package draw

import (
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// MaxSide is the most rows, and the most columns, that a picture can have.
const MaxSide = 1000

// Options are the choices that change a scene.
type Options struct {
	Look     Look
	Title    string
	Caption  string
	Numbers  bool                  // left out if they would not fit in Room
	Sums     bool                  // of the numbers in each row and column, if those are shown
	FromZero bool                  // the first square shows 0
	Labels   map[grid.Point]string // on squares of the grid, and only if Room allows each square MinDetailedCell
	Search   []Step                // legal, and under the same limit as Labels
	Room     int                   // the most pixels along the board's longer side; at least MaxSide
}

// Sizes in pixels.
const (
	DefaultRoom    = 4000
	margin         = 20
	smallSize      = 13
	coordinateBand = 30 // beside the board, for coordinates
	keyBand        = 26
	titleBand      = 42

	// The narrowest squares on which each detail helps more than it clutters.
	minChequered    = 14
	minDotted       = 20
	MinDetailedCell = 40 // for numbers, labels or a search
)

// A layout is what a picture shows, and where its board lies on the page.
type layout struct {
	*grid.Grid
	Options
	depth     int // which layer of a box this is, in the layout of one layer
	path      []grid.Point
	outcome   outcome
	numbered  bool
	labels    map[grid.Point]block
	maxNumber int     // the highest number on the path or in the search
	cell      float64 // the side of a square, in whole pixels so that its edges are sharp
	board     Box
	reach     Box // the board, and past each wrapped edge the gutter that moves run out into
}

// Compose lays out a legal path on a grid whose [Extent] is at most [MaxSide] squares a side.
// It fails only if a label or the caption is too long, and the error is then a [work.TooLarge].
func Compose(g *grid.Grid, path []grid.Point, o Options) (*Scene, error) {
	l := layout{Grid: g, Options: o, path: path, outcome: outcomeOf(g, path), maxNumber: len(path)}
	for _, step := range o.Search {
		l.maxNumber = max(l.maxNumber, step.Number)
	}
	maxCell := o.Room / max(Extent(g))
	needsNumbers := g.LayerRows > 0 && o.Look == InColour && len(o.Labels) == 0 // to follow a move to another layer
	l.numbered = (o.Numbers || needsNumbers) && maxCell >= MinDetailedCell
	l.cell = float64(min(l.wantedCell(), maxCell))
	if err := l.fitLabels(float64(maxCell)); err != nil {
		return nil, err
	}

	s, err := l.page()
	if err != nil {
		return nil, err
	}
	l.stage(s)
	if l.Look == LineOnly {
		s.strip()
	}
	if len(o.Search) > 0 {
		l.replay(s)
	}
	return s, nil
}

// isAnswer reports whether the picture is an answer in print, which has the numbers and not the path.
func (l *layout) isAnswer() bool { return l.Look == InPrint && l.numbered }

// gutter returns the room beside and above the board that moves run out into.
func (l *layout) gutter() (gutter Point) {
	depth := math.Round(max(0.36*l.cell, 6)) // where a knight's lines lie furthest apart
	if !l.Flat() {
		depth = math.Round((maxBow - 0.5) * l.cell)
	}
	if l.WrapCols || l.Links != nil {
		gutter.X = depth
	}
	if l.WrapRows || !l.Flat() {
		gutter.Y = depth
	}
	return gutter
}

// page places the board among its title, sums, coordinates, key and caption,
// and returns a scene with those as its backdrop.
func (l *layout) page() (*Scene, error) {
	var sums sums
	if l.Sums && l.numbered && len(l.path) > 0 {
		sums = l.addUp()
	}
	band := 0.0
	if l.Look == InColour {
		band = coordinateBand
	}
	title := oneLine(l.Title)
	name := l.summary()
	if title != "" {
		name = l.Title
	}
	if l.Look == LineOnly {
		title = ""
	}
	gutter := l.gutter()
	rows, cols := Extent(l.Grid)
	size := l.offset(grid.Point{Row: rows, Col: cols})
	key := l.key()
	withSideBands := size.X + 2*(gutter.X+max(band, sums.band.X))
	titleWidth := min(titleSize*ems(title), maxTitleRoom)
	captionWidth := min(captionSize*ems(l.Caption), maxCaptionRoom)
	width := math.Ceil(max(withSideBands, key.width(), titleWidth, captionWidth)) + 2*margin
	caption := wrapCaption(l.Caption, width-2*margin)
	if len(caption) > maxCaptionLines {
		return nil, work.Refuse("a caption can have at most %d lines: shorten it", maxCaptionLines)
	}

	corner := Point{math.Round((width - size.X) / 2), margin + gutter.Y + sums.band.Y}
	if title != "" {
		corner.Y += titleBand
	} else {
		corner.Y += band / 2
	}
	l.board = Box{corner, corner.Add(size)}
	l.reach = Box{l.board.Min.Sub(gutter), l.board.Max.Add(gutter)}
	foot := l.reach.Max.Y + band // where the key ends
	if len(key) > 0 {
		foot += keyBand
	}
	height := foot + margin
	if len(caption) > 0 {
		height += captionLeading * (float64(len(caption)) + 0.5)
	}

	s := &Scene{
		Look:        l.Look,
		Width:       int(width),
		Height:      int(height),
		Title:       name,
		Description: oneLine(l.describe() + sums.describe() + " " + l.Caption),
		Labels:      l.labelTexts(),
	}
	s.Backdrop = slices.Concat(
		[]Shape{Boxes{Style{"paper", Paper}, []Box{{Max: Point{width, height}}}}},
		l.furniture(),
		l.sumTexts(sums),
		key.shapes(Point{width / 2, foot - 8}, l.outcome),
		caption.shapes(Point{width / 2, foot + captionLeading/2}),
	)
	if title != "" {
		s.Backdrop = append(s.Backdrop, heading(title, Point{width / 2, margin + titleSize}, width-2*margin))
	}
	return s, nil
}

// wantedCell is the side of a square, if there is room and no label needs more.
// A board grows more slowly than its side: 8x8 is 512 pixels wide, 100x100 is 1200, and 200x200 is 1600.
// A narrow board has larger squares than a square one of its length.
func (l *layout) wantedCell() int {
	long, short := max(Extent(l.Grid)), min(Extent(l.Grid))
	ideal := min(250/math.Pow(float64(long), 0.525)/math.Pow(float64(short), 0.13), 80)
	want := 2 * int(math.Round(ideal/2)) // even, so that centres are whole too
	if l.numbered {
		return max(want, MinDetailedCell)
	}
	return max(want, 4)
}

func (l *layout) box(p grid.Point) Box {
	cell := l.Cell(p)
	corner := l.board.Min.Add(l.offset(grid.Point{Row: cell[1], Col: cell[0]*(l.Cols+1) + p.Col}))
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
