package draw

import (
	"math"
	"strconv"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// furniture draws the board, layer by layer, with all that names its squares.
func (l *layout) furniture() (shapes []Shape) {
	for i := range l.Size()[0] {
		layer := l.layer(i)
		shapes = append(shapes, layer.squares()...)
		if l.Look == InPrint && l.Links == nil && l.cell >= minChequered {
			shapes = append(shapes, layer.rules())
		}
		shapes = append(shapes, layer.edges()...)
		if l.Look == InColour {
			shapes = append(shapes, layer.coordinates()...)
		}
		if l.LayerRows > 0 {
			shapes = append(shapes, layer.layerName())
		}
	}
	return append(shapes, l.links()...)
}

// squares paints the board, with a1 dark as in chess, and cuts the holes out of it.
func (l *layout) squares() []Shape {
	dark := Boxes{Style: Style{"square dark", DarkSquare}}
	if l.cell >= minChequered && l.Look == InColour {
		for p := range l.Squares {
			if l.isDark(p) {
				dark.Each = append(dark.Each, l.box(p))
			}
		}
	}
	holes := Boxes{Style: Style{"hole", Paper}}
	for _, i := range l.Holes {
		holes.Each = append(holes.Each, l.box(l.Point(i)))
	}
	return []Shape{Boxes{Style{"square light", LightSquare}, []Box{l.board}}, dark, holes}
}

func (l *layout) isDark(p grid.Point) bool {
	cell := l.Cell(p)
	rank := l.Size()[1] - cell[1]
	return (l.depth+cell[0]+rank+p.Col)%2 == 1
}

// edges outlines the squares: in a solid line where the board stops, and dashed where it wraps.
func (l *layout) edges() []Shape {
	width := min(1.5, l.cell/4)
	if l.Look == InPrint {
		width *= 2 // to stand out from the rules
	}
	solid := Lines{Style: Style{"edge", Pencil}, Width: width}
	wrapped := Lines{Style: Style{"edge wrapped", Pencil}, Width: width}

	// rule follows one line of the grid, n squares long, and outlines each stretch of it
	// that has a square on one side only.
	rule := func(from, along grid.Point, n int, wraps bool) {
		across := grid.Point{Row: along.Col, Col: along.Row}
		var start Point
		open := false
		p := from
		for range n + 1 {
			edge := l.Contains(p) != l.Contains(p.Sub(across))
			at := l.box(p).Min
			switch {
			case edge && !open:
				start = at
			case open && !edge && wraps:
				wrapped.Runs = append(wrapped.Runs, dashes(start, at, 8)...)
			case open && !edge:
				solid.Runs = append(solid.Runs, []Point{start, at})
			}
			open = edge
			p = p.Add(along)
		}
	}
	for row := range l.Rows + 1 {
		rule(grid.Point{Row: row}, grid.Point{Col: 1}, l.Cols, l.WrapRows && row%l.Rows == 0)
	}
	for col := range l.Cols + 1 {
		rule(grid.Point{Col: col}, grid.Point{Row: 1}, l.Rows, l.WrapCols && col%l.Cols == 0)
	}
	return []Shape{solid, wrapped}
}

// dashes breaks a line into dashes about period apart, with one at each end.
func dashes(from, to Point, period float64) [][]Point {
	const inked = 0.4 // of a period; round ends add to it
	line := to.Sub(from)
	runs := make([][]Point, 1+int(math.Round(line.Length()/period)))
	step := line.Times(1 / (float64(len(runs)-1) + inked))
	for i := range runs {
		at := from.Add(step.Times(float64(i)))
		runs[i] = []Point{at, at.Add(step.Times(inked))}
	}
	return runs
}

// coordinates names the files and ranks: all of them, or only the first and the round numbers if they would be crowded.
func (l *layout) coordinates() []Shape {
	every := 1
	if l.cell < 1.8*smallSize {
		for _, every = range []int{5, 10, 20, 50} {
			if float64(every)*l.cell >= 3.5*smallSize {
				break
			}
		}
	}
	var names []Shape
	for n := 1; n <= max(l.Rows, l.Cols); n = (n/every + 1) * every {
		centre := l.centre(grid.Point{Row: l.Rows - n, Col: n - 1})
		if n <= l.Cols {
			at := Point{centre.X, l.reach.Max.Y + coordinateBand/2}
			names = append(names, centred(Style{"coordinate file", Pencil}, grid.File(n-1), at, Middle, smallSize))
		}
		if n <= l.Rows && l.depth == 0 {
			at := Point{l.reach.Min.X - 12, centre.Y}
			names = append(names, centred(Style{"coordinate rank", Pencil}, strconv.Itoa(n), at, Right, smallSize))
		}
	}
	return names
}
