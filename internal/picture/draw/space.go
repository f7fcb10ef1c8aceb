package draw

import (
	"math"
	"slices"
	"strconv"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// This file draws what only a box or a linked board has. The layers of a box stand side by side, a square apart.
// A move between layers is an arc, and so is a long link: straight lines along one row would hide each other.

const (
	maxBow        = 1.2    // how far an arc may stray from the straight line, in squares
	arcSegments   = 16     // enough to look smooth
	maxDrawnLinks = 10_000 // more would only cover the board
)

// Extent returns how many squares high and wide the picture of g is.
func Extent(g *grid.Grid) (rows, cols int) {
	size := g.Size()
	return size[1], size[0]*(g.Cols+1) - 1
}

// layer returns the layout of one layer as a board of its own.
func (l *layout) layer(i int) *layout {
	if l.LayerRows == 0 {
		return l
	}
	g := *l.Grid
	g.Rows = l.LayerRows
	g.LayerRows = 0
	g.Holes = nil
	for _, hole := range l.Holes {
		if hole/g.Area() == i {
			g.Holes = append(g.Holes, hole%g.Area())
		}
	}
	corner := l.box(grid.Point{Row: i * g.Rows}).Min
	board := Box{corner, corner.Add(l.offset(grid.Point{Row: g.Rows, Col: g.Cols}))}
	return &layout{Grid: &g, Options: l.Options, depth: i, cell: l.cell, board: board, reach: board}
}

// layerName writes the number of a layer over it, clear of the arcs.
func (l *layout) layerName() Shape {
	name := "layer " + strconv.Itoa(l.depth+1)
	at := Point{(l.board.Min.X + l.board.Max.X) / 2, l.board.Min.Y - (maxBow-0.5)*l.cell}
	size := min(smallSize, float64(l.Cols)*l.cell/ems(name))
	return centred(Style{"coordinate layer", Pencil}, name, at, Middle, size)
}

// links draws the links of a linked board faintly, since nothing else shows where the piece may go.
// They pass behind the labels. Print has a frame for each square, since rules would pass for more links.
func (l *layout) links() []Shape {
	if l.Links == nil || len(l.Links.Arcs) > 2*maxDrawnLinks {
		return nil
	}
	links := Lines{Style: Style{"link", Pencil}, Width: 0.7}
	for _, arc := range l.Links.Arcs {
		if arc.From < arc.To {
			links.Runs = append(links.Runs, l.route(l.Point(arc.From), l.Point(arc.To)))
		}
	}
	shapes := []Shape{links}
	if l.Look != InPrint || l.cell < minChequered {
		return append(shapes, l.labelBackings()...)
	}
	half := Point{0.35, 0.25}.Times(l.cell) // room for a number, and for arcs to show between the rows
	for p := range l.Squares {
		shapes = append(shapes,
			plate(Style{"rule", Pencil}, l.centre(p), half.Add(Point{1, 1}), half.Y/2+1),
			plate(Style{"square light", LightSquare}, l.centre(p), half, half.Y/2),
		)
	}

	// An arc that vanished behind a frame would seem to end there, so its middle is drawn again on top.
	middles := Lines{Style: links.Style, Width: links.Width}
	for _, run := range links.Runs {
		nearAnEnd := func(p Point) bool {
			return min(p.Sub(run[0]).Length(), p.Sub(run[len(run)-1]).Length()) < half.X
		}
		if middle := slices.DeleteFunc(slices.Clone(run), nearAnEnd); len(middle) > 1 {
			middles.Runs = append(middles.Runs, middle)
		}
	}
	return append(shapes, middles)
}

// route returns the line of a move, from the centre of p to that of q. It is the same line either way round.
func (l *layout) route(p, q grid.Point) []Point {
	from, to := l.centre(p), l.centre(q)
	line := to.Sub(from)
	squares := line.Length() / l.cell
	inLayer := l.Cell(p)[0] == l.Cell(q)[0] && (squares < 1.5 || slices.Contains(l.Moves, q.Sub(p)))
	if l.Flat() || inLayer {
		return []Point{from, to}
	}
	bow := min(0.3*math.Sqrt(squares), maxBow)
	if first := slices.MinFunc([]grid.Point{p, q}, grid.Compare); l.isDark(first) == (first == p) {
		bow = -bow // arcs from neighbouring squares go to opposite sides
	}
	aside := Point{line.Y, -line.X}.Times(bow / squares)
	arc := make([]Point, arcSegments+1)
	for i := range arc {
		t := float64(i) / arcSegments
		arc[i] = from.Add(line.Times(t)).Add(aside.Times(4 * t * (1 - t)))
	}
	return arc
}
