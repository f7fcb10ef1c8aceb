package tile

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// Regular reports whether Obstacle tells the whole truth about a rectangle, so that Tour can be called.
// The other rectangles that have tours have at most 39 squares.
func Regular(rows, cols int) bool {
	width := min(rows, cols)
	return width >= 3 && max(rows, cols) >= recipeFor(width).minLength
}

// Obstacle returns the proof, a graph.NoTour, that g has no tour with the given ends, or nil if it knows
// of none. It knows proofs only for a plain rectangle. Either end may be nil. It takes constant time.
func Obstacle(g *grid.Grid, start, end *point, closed bool) error {
	width, length := min(g.Rows, g.Cols), max(g.Rows, g.Cols)
	switch {
	case !g.Plain():
		return nil
	case closed && (g.Area()%2 == 1 || width < 3 || width == 4 || width == 3 && length < 10):
		return graph.Refute("%dx%d has no closed tour, by Schwenk's theorem: %s",
			g.Rows, g.Cols, schwenk(width, length))
	case length == 1:
		return nil
	case width == 1:
		return graph.NoTour("a knight cannot move on a board one square wide")
	case width == 2:
		return graph.NoTour("on a board two squares wide, a knight cannot reach the square beside it")
	case length == 3:
		return graph.NoTour("a knight cannot reach the centre of 3x3")
	}
	frame := strip{width: width, standing: g.Rows > g.Cols}
	for _, p := range [...]*point{start, end} {
		switch {
		case p == nil:
		case g.Area()%2 == 1 && p.Colour() == 1:
			return graph.Refute("every move changes colour, and %dx%d has one more square of the corners' colour, "+
				"so a tour starts and ends on that colour, and %s is of the other",
				g.Rows, g.Cols, g.Name(*p))
		case width == 4 && !isOuter(frame.transpose(*p)):
			return graph.Refute("on a board four squares wide, a knight on a long edge can move only to the middle, "+
				"and colour then puts both ends of a tour on the long edges, where %s is not",
				g.Name(*p))
		}
	}
	if start == nil || end == nil {
		return nil
	}
	s, t := *start, *end
	switch {
	case g.Area()%2 == 0 && s.Colour() == t.Colour():
		return graph.Refute("every move changes colour, so a tour of %d squares ends on the other colour "+
			"than it starts on, and %s and %s are of one colour",
			g.Area(), g.Name(s), g.Name(t))
	case closed && !g.Joins(s, t):
		return graph.Refute("a closed tour ends a knight's move from its start, and %s to %s is none",
			g.Name(t), g.Name(s))
	case width == 3 || width == 5:
		return frame.crowdedSide(g, length, s, t)
	}
	return nil
}

// schwenk says which case of the theorem a rectangle with no closed tour falls under.
func schwenk(width, length int) string {
	switch {
	case width%2 == 1 && length%2 == 1:
		return "both sides are odd"
	case width != 3:
		return "the shorter side is 1, 2 or 4"
	}
	return "a board three squares wide must be at least 10 long"
}

// isOuter reports whether p is on a long edge of a strip four wide.
func isOuter(p point) bool { return p.Row == 0 || p.Row == 3 }

// crowdedSide refutes ends that starve the squares along a short side, at width 3 or 5.
func (f strip) crowdedSide(g *grid.Grid, length int, s, t point) error {
	for _, far := range [...]bool{false, true} {
		at := func(row, col int) point {
			if far {
				col = length - 1 - col
			}
			return f.transpose(point{Row: row, Col: col})
		}
		hub := at(f.width/2, 3-f.width/2)
		corners := []point{at(0, 0), at(f.width-1, 0)}
		if (s == hub || t == hub) && !slices.Contains(corners, s) && !slices.Contains(corners, t) {
			return graph.Refute("the corners %s and %s each need their move to %s, "+
				"so it can be an end only if one of them is the other end",
				g.Name(corners[0]), g.Name(corners[1]), g.Name(hub))
		}
		gates := []point{at(0, 2), at(2, 2), at(1, 3)}
		if f.width == 3 && slices.Contains(gates, s) && slices.Contains(gates, t) {
			return graph.Refute("with both ends among %s, %s and %s, "+
				"the squares beyond them use up all their moves, and are cut off from the rest",
				g.Name(gates[0]), g.Name(gates[1]), g.Name(gates[2]))
		}
	}
	return nil
}

// chooseEnds fills in the ends that are nil, on a regular rectangle with no Obstacle.
func chooseEnds(g *grid.Grid, start, end *point, closed bool) (s, t point) {
	switch {
	case start != nil && end != nil:
		return *start, *end
	case end != nil:
		t, s = chooseEnds(g, end, nil, closed)
		return s, t
	case start != nil:
		s = *start
	}
	var candidates []point
	if !closed { // between them, the corners and the squares beside one suit any start
		candidates = []point{
			{Row: g.Rows - 1, Col: g.Cols - 1}, {Row: g.Rows - 1}, {Col: g.Cols - 1}, {},
			{Col: 1}, {Row: 1},
		}
	}
	for _, m := range slices.Backward(grid.Knight) { // from the top left corner, 2,1 is the last square
		candidates = append(candidates, s.Add(m))
	}
	return s, candidates[slices.IndexFunc(candidates, func(t point) bool {
		return g.Inside(t) && t != s && Obstacle(g, &s, &t, closed) == nil
	})]
}
