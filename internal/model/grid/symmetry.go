package grid

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/space"
)

// A Symmetry is one of the eight ways to rotate or reflect a rectangle. The values are those of the public type.
// A box has more (see BoxSymmetries), which have no String and no Order.
type Symmetry uint8

// The rotations are clockwise.
const (
	Identity Symmetry = iota
	QuarterTurn
	HalfTurn
	ThreeQuarterTurn
	MirrorLeftRight
	MirrorTopBottom
	MirrorDiagonal
	MirrorAntidiagonal

	Symmetries // how many there are
)

// A symmetry flips the rows, the columns, both or neither, and then may swap rows with columns.
var symmetries = [Symmetries]struct {
	flipRows, flipCols, swaps bool
	words                     string
}{
	Identity:           {false, false, false, "the identity"},
	QuarterTurn:        {true, false, true, "a quarter turn"},
	HalfTurn:           {true, true, false, "a half turn"},
	ThreeQuarterTurn:   {false, true, true, "a three-quarter turn"},
	MirrorLeftRight:    {false, true, false, "a left-right mirror"},
	MirrorTopBottom:    {true, false, false, "a top-bottom mirror"},
	MirrorDiagonal:     {false, false, true, "a diagonal mirror"},
	MirrorAntidiagonal: {true, true, true, "an antidiagonal mirror"},
}

// String names s for a message: "a half turn".
func (s Symmetry) String() string { return symmetries[s].words }

// Swaps reports whether s turns rows into columns.
func (s Symmetry) Swaps() bool { return symmetries[s%Symmetries].swaps }

// Order returns how many times s must be done to bring every rectangle back.
func (s Symmetry) Order() int {
	switch s {
	case Identity:
		return 1
	case QuarterTurn, ThreeQuarterTurn:
		return 4
	}
	return 2
}

// Inverse returns the symmetry that undoes s.
func (s Symmetry) Inverse() Symmetry { return inverses[s] }

// Then returns the symmetry that does s and then t.
func (s Symmetry) Then(t Symmetry) Symmetry { return products[s][t] }

var inverses, products = multiplicationTable()

func multiplicationTable() (inverses [BoxSymmetries]Symmetry, products [BoxSymmetries][BoxSymmetries]Symmetry) {
	cube := &Grid{Rows: 36, Cols: 6, LayerRows: 6}
	p := Point{1, 2} // its images all differ
	var leadingTo [36][6]Symmetry
	for s := range BoxSymmetries {
		q := cube.Image(s, p)
		leadingTo[q.Row][q.Col] = s
	}
	for s := range BoxSymmetries {
		for t := range BoxSymmetries {
			q := cube.Image(t, cube.Image(s, p))
			products[s][t] = leadingTo[q.Row][q.Col]
			if q == p {
				inverses[s] = t
			}
		}
	}
	return inverses, products
}

// Image returns where s takes the cell p, as a cell of g.Transform(s).
func (g *Grid) Image(s Symmetry, p Point) Point {
	if s >= Symmetries || g.LayerRows > 0 {
		return g.imageInSpace(s, p)
	}
	how := &symmetries[s]
	if how.flipRows {
		p.Row = g.Rows - 1 - p.Row
	}
	if how.flipCols {
		p.Col = g.Cols - 1 - p.Col
	}
	if how.swaps {
		return Point{p.Col, p.Row}
	}
	return p
}

// Transform returns g rotated or reflected, with its holes, wraps and links. Every symmetry maps a piece to itself.
func (g *Grid) Transform(s Symmetry) *Grid {
	h := *g
	m := s.isometry()
	h.Resize(space.Permute(m, g.Size()))
	wraps := space.Permute(m, g.wraps())
	h.WrapRows, h.WrapCols = wraps[1], wraps[2]
	image := func(cell int) int { return h.Index(g.Image(s, g.Point(cell))) }
	h.Holes = slices.Clone(g.Holes)
	for i, hole := range g.Holes {
		h.Holes[i] = image(hole)
	}
	slices.Sort(h.Holes)
	if g.Links != nil {
		h.Links = g.Links.Mapped(image)
	}
	return &h
}

// KeepsSize reports whether s takes every cell of g to a cell of g.
func (g *Grid) KeepsSize(s Symmetry) bool { return space.Permute(s.isometry(), g.Size()) == g.Size() }

// Has reports whether s maps g to itself.
func (g *Grid) Has(s Symmetry) bool {
	if !g.KeepsSize(s) || space.Permute(s.isometry(), g.wraps()) != g.wraps() {
		return false
	}
	_, hasLoneHole := g.LoneHole(s)
	lacksImage := func(a space.Arc) bool { return !g.Joins(g.Image(s, g.Point(a.From)), g.Image(s, g.Point(a.To))) }
	return !hasLoneHole && (g.Links == nil || !slices.ContainsFunc(g.Links.Arcs, lacksImage))
}

// LoneHole returns the first hole that s takes to a square.
func (g *Grid) LoneHole(s Symmetry) (hole Point, found bool) {
	for _, cell := range g.Holes {
		hole = g.Point(cell)
		if g.Contains(g.Image(s, hole)) {
			return hole, true
		}
	}
	return Point{}, false
}

// Fixed counts the squares that s leaves where they are. The grid must have s, which is one of the eight.
func (g *Grid) Fixed(s Symmetry) int {
	size := g.Size()
	layers, rows := size[0], size[1]
	n := rows & g.Cols & 1 // in a layer; a rotation leaves only the centre
	switch s {
	case Identity:
		return g.Len()
	case MirrorLeftRight:
		n = g.Cols & 1 * rows
	case MirrorTopBottom:
		n = rows & 1 * g.Cols
	case MirrorDiagonal, MirrorAntidiagonal:
		n = rows
	}
	n *= layers
	for _, hole := range g.Holes {
		if p := g.Point(hole); g.Image(s, p) == p {
			n--
		}
	}
	return n
}

// Still reports whether s moves no square, as a top-bottom mirror does on a single row. The grid must have s.
func (g *Grid) Still(s Symmetry) bool { return g.Fixed(s) == g.Len() }

// MayCross is false if no move joins a cell to its image under s, a half turn or a mirror that the grid has.
func (g *Grid) MayCross(s Symmetry) bool {
	how := &symmetries[s]
	// along reports whether a step along one side can take a line to its image.
	along := func(step, size int, wraps, flipped bool) bool {
		if flipped {
			return (size^step)&1 == 1 || wraps && size&1 == 1
		}
		return step == 0 || wraps && step%size == 0
	}
	return !g.Flat() || slices.ContainsFunc(g.Moves, func(m Point) bool {
		if how.swaps { // the piece has every reflection of a move, so one diagonal is like the other
			return along(m.Row+m.Col, g.Rows, g.WrapRows, false)
		}
		return along(m.Row, g.Rows, g.WrapRows, how.flipRows) && along(m.Col, g.Cols, g.WrapCols, how.flipCols)
	})
}

// Chequered reports whether g is Flat and every move changes Colour.
func (g *Grid) Chequered() bool {
	return g.Flat() && !(g.WrapRows && g.Rows%2 == 1) && !(g.WrapCols && g.Cols%2 == 1) &&
		!slices.ContainsFunc(g.Moves, func(m Point) bool { return m.Colour() == 0 })
}
