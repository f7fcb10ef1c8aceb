package knightstour

import (
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/store"
)

// A Symmetry is one of the eight ways to rotate or reflect a board.
//
// Its text form, which JSON also uses, is its name in lower case with hyphens, such as "half-turn" or
// "mirror-left-right".
type Symmetry uint8

const (
	// Identity leaves every square where it is.
	Identity Symmetry = iota
	// QuarterTurn rotates the board by 90 degrees clockwise, so that the top row becomes the right column.
	QuarterTurn
	// HalfTurn rotates the board by 180 degrees.
	HalfTurn
	// ThreeQuarterTurn rotates the board by 90 degrees anticlockwise.
	ThreeQuarterTurn
	// MirrorLeftRight swaps the left column with the right.
	MirrorLeftRight
	// MirrorTopBottom swaps the top row with the bottom.
	MirrorTopBottom
	// MirrorDiagonal swaps rows with columns, and leaves the top left corner where it is.
	MirrorDiagonal
	// MirrorAntidiagonal swaps the top left corner with the bottom right, and leaves the other two corners.
	MirrorAntidiagonal
)

var symmetryNames = enum[Symmetry]{
	noun: "a symmetry",
	names: []string{
		"identity", "quarter-turn", "half-turn", "three-quarter-turn",
		"mirror-left-right", "mirror-top-bottom", "mirror-diagonal", "mirror-antidiagonal",
	},
	valueAdvice: ": use one of the eight from Identity to MirrorAntidiagonal",
}

// String returns the text form, or "Symmetry(9)" for a value that has none.
func (s Symmetry) String() string { return symmetryNames.format(s) }

// MarshalText returns the text form. It returns [ErrInvalid] for a value that has none.
func (s Symmetry) MarshalText() ([]byte, error) { return symmetryNames.marshal(s) }

// UnmarshalText reads the text form, in either case.
func (s *Symmetry) UnmarshalText(text []byte) error { return symmetryNames.unmarshal(s, text) }

func (s Symmetry) validate() error { return symmetryNames.validate(s) }

// Transform returns t rotated or reflected by s. The board is transformed with it, including its holes, wraps and
// links. In a box, s acts on each layer. Transform copies no squares, so it takes constant time on a board without
// holes or links.
// It returns the zero Tour if s is not one of the eight symmetries.
func (t Tour) Transform(s Symmetry) Tour {
	switch {
	case t.n == 0 || s.validate() != nil:
		return Tour{}
	case s == Identity:
		return t
	}
	return t.moved(grid.Symmetry(s), 0)
}

// From renumbers a closed tour so that s is its first square, and keeps its direction. It copies no squares, and
// takes as long as [Tour.Number]. It returns [ErrInvalid] if t is not closed, or if s is not on its board.
func (t Tour) From(s Square) (Tour, error) {
	switch b := t.Board(); {
	case t.n == 0:
		return Tour{}, invalid("the tour is empty")
	case !b.Contains(s):
		return Tour{}, invalid("the tour cannot start from %s, which %s", b.Name(s), b.absence(s))
	case !t.Closed():
		return Tour{}, invalid("only a closed tour can start from another square, and this one runs from %s to %s",
			b.Name(t.At(0)), b.Name(t.At(t.n-1)))
	}
	return t.startingAt(t.Number(s) - 1), nil
}

// startingAt returns a closed tour renumbered from one of its indexes.
func (t Tour) startingAt(i int) Tour {
	if i == 0 {
		return t
	}
	if t.reversed {
		i = t.n - i
	}
	return t.moved(grid.Identity, i)
}

func (t Tour) moved(s grid.Symmetry, shift int) Tour {
	t.route = store.Move(t.route, t.from, s, shift)
	t.from = 0
	return t
}

// Symmetries returns the rotations and reflections under which the picture of t looks the same. Each of them maps the
// board to itself, and the set of moves to itself. If t is closed, its closing move counts.
// The result is in ascending order, and does not include [Identity]. In a box, they act on each layer.
//
// Symmetries rejects a symmetry at the first move that has no image. So it reads the whole tour only for a symmetry
// that the tour has, and it is quick on a tour from [Tiling] of any size.
func (t Tour) Symmetries() []Symmetry {
	var found []Symmetry
	for s := grid.QuarterTurn; s < grid.Symmetries && t.n > 0; s++ {
		if !t.route.Grid().Has(s) {
			continue
		}
		if _, broken := t.moveWithoutImage(s, t.Closed()); !broken {
			found = append(found, Symmetry(s))
		}
	}
	return found
}

// moveWithoutImage returns an index from which t makes a move whose image it does not make. The board must have s.
// On a tour that could be stored, it is the first.
func (t Tour) moveWithoutImage(s grid.Symmetry, closed bool) (index int, found bool) {
	g := t.route.Grid()
	moves := t.n - 1
	if closed {
		moves++
	}
	imageNumber := func(i int) int { return t.Number(Square(g.Image(s, t.At(i%t.n).point()))) }
	lacksImage := func(i int) bool {
		apart := imageNumber(i+1) - imageNumber(i)
		apart = max(apart, -apart)
		return apart != 1 && !(closed && apart == t.n-1)
	}
	// A tiled tour can match its image over a stretch too long to walk, so look all along it first.
	const samples = 1 << 10
	for k := 0; k < samples && t.n > store.MaxArea; k++ {
		if i := moves / samples * k; lacksImage(i) {
			return i, true
		}
	}
	for i := range moves {
		if lacksImage(i) {
			return i, true
		}
	}
	return 0, false
}

// Canonical returns one tour that stands for t and for all its rotations, reflections and reversals. If t is closed,
// it also stands for the same cycle begun on any other square. Two tours differ only in these ways exactly when their
// Canonical tours are Equal.
//
// The choice will never change, so the result can be stored as a key. It is made by these rules, in order:
//
//  1. The board has no more rows than columns.
//  2. If the board is a square with one pair of edges joined, they are its left and right edges.
//  3. The sequence of squares comes first in dictionary order. Squares are compared by Row, and then by Col.
//
// For a box, all 48 rotations and reflections count. Before those rules, the box has as few layers as its wraps allow.
// After them, the links of a linked board come first in dictionary order.
//
// Canonical copies no squares, and compares two tours only until they differ, which is nearly always at once. At worst
// it reads a flat tour 15 times, so use it only on tours that are short enough to read: up to about 10^9 squares.
func (t Tour) Canonical() Tour {
	if t.n == 0 {
		return t
	}
	var best Tour
	g := t.route.Grid()
	closed := t.Closed()
	for s := range g.SymmetryCount() {
		if !g.Admits(s) {
			continue
		}
		image := t
		if s != grid.Identity {
			image = t.moved(s, 0)
		}
		if best.n > 0 && grid.CompareShapes(image.route.Grid(), best.route.Grid()) > 0 {
			continue
		}
		for _, u := range [...]Tour{image, image.Reverse()} {
			if closed {
				u = u.startingAt(u.Number(Square(u.route.Grid().First())) - 1)
			}
			if best.n == 0 || u.compare(best) < 0 {
				best = u
			}
		}
	}
	return best
}

// compare orders two images of one tour by the rules of Canonical.
func (t Tour) compare(u Tour) int {
	g, h := t.route.Grid(), u.route.Grid()
	order := grid.CompareShapes(g, h)
	for i := 0; i < t.n && order == 0; i++ {
		order = grid.Compare(t.At(i).point(), u.At(i).point())
	}
	if order == 0 {
		return g.Links.Compare(h.Links)
	}
	return order
}
