// Package tile builds a knight's tour of any rectangle between any two ends that have one,
// as a formula of constant size. docs/internals/rectangles.md has the construction with diagrams.
//
// A rectangle is seen as a strip along its longer side, and shrunk by one of two rules.
//
//   - Peel. If the ends leave room at one side, cut whole units off it and tour the rest. A corner
//     that is not an end uses both its moves, so that tour has a known move beside the cut.
//     Replace it by a detour that runs out through the units and back.
//   - Cross. Otherwise the ends are near opposite sides. Tour a piece at each, and join them by
//     units that are each toured from left to right.
//
// The pieces and units are rectangles again. What neither rule shrinks is a block, of which there are
// finitely many kinds; a search solves each when it is first needed.
package tile

import (
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// Supported is the kinds of constraint that the package supports.
const Supported = constraint.Start | constraint.End | constraint.Closed

type point = grid.Point

// Tour returns a tour of a Regular rectangle that has no Obstacle. It chooses the ends that are nil.
// A closed tour with neither has its second square before its last.
func Tour(g *grid.Grid, start, end *point, closed bool) (*Route, error) {
	s, t := chooseEnds(g, start, end, closed)
	var b builder
	tour := b.rectangle(g.Rows, g.Cols, s, t)
	if b.err != nil {
		return nil, b.err
	}
	return compose(tour), nil
}

// A recipe holds the lengths that the rules use at one width. Each keeps every piece and unit
// among the rectangles and ends that have a tour.
type recipe struct {
	minLength int // from this length on, Obstacle alone decides which ends have a tour
	margin    int // columns that a peel leaves between the cut and the nearer end
	peel      int // the length of a peeled unit
	cross     int // the length of a crossed unit
	side      int // the length of the left piece in a crossing, and the least of the right one
}

func recipeFor(width int) recipe {
	switch width {
	case 3:
		return recipe{minLength: 14, margin: 4, peel: 4, cross: 8, side: 14}
	case 4:
		return recipe{minLength: 7, margin: 1, peel: 4, cross: 4, side: 8}
	case 5:
		return recipe{minLength: 7, margin: 2, peel: 6, cross: 6, side: 10}
	}
	return recipe{minLength: 6, margin: 1, peel: 4, cross: 6, side: 6}
}

// A strip is a way to look at a rectangle, with rows across it and columns along it.
// The rules take points in that frame, and return paths in the board's.
type strip struct {
	width    int
	standing bool // its columns are the board's rows

	// A tour of a strip four wide covers one lane and then the other. A lane is the outer squares of
	// one colour and the inner ones of the other; a path through it has one end on each kind.
	lane bool
}

// transpose converts between the strip's frame and the board's, either way.
func (f strip) transpose(p point) point {
	if f.standing {
		return point{Row: p.Col, Col: p.Row}
	}
	return p
}

// along returns the board's offset for n columns of the strip.
func (f strip) along(n int) point { return f.transpose(point{Col: n}) }

// onLane returns the outer or the inner square of a lane in one column. A lane is named by its outer colour.
func onLane(lane int, outer bool, col int) point {
	low := (lane ^ col) & 1
	if outer {
		return point{Row: 3 * low, Col: col}
	}
	return point{Row: 1 + low, Col: col}
}

func laneOf(p point) int {
	if isOuter(p) {
		return p.Colour()
	}
	return 1 - p.Colour()
}

// A builder applies the rules. Once a block has failed, its paths mean nothing.
type builder struct{ err error }

// rectangle returns a tour from s to t, in the board's frame.
func (b *builder) rectangle(rows, cols int, s, t point) path {
	f := strip{width: min(rows, cols), standing: rows > cols}
	length := max(rows, cols)
	s, t = f.transpose(s), f.transpose(t)
	if f.width != 4 || length < recipeFor(4).minLength {
		return b.shrink(f, length, s, t)
	}
	f.lane = true // the inner squares of columns 0 and 2 are a move apart, on different lanes
	return join(
		b.shrink(f, length, s, onLane(laneOf(s), false, 0)),
		b.shrink(f, length, onLane(laneOf(t), false, 2), t),
	)
}

// piece returns a tour from s to t of a stretch of the strip, which may now be wider than it is long.
func (b *builder) piece(f strip, length int, s, t point) path {
	if f.lane {
		return b.shrink(f, length, s, t)
	}
	size := f.transpose(point{Row: f.width, Col: length})
	return b.rectangle(size.Row, size.Col, f.transpose(s), f.transpose(t))
}

// shrink applies the first rule that fits.
func (b *builder) shrink(f strip, length int, s, t point) path {
	if s.Col > t.Col {
		return b.shrink(f, length, t, s).reversed()
	}
	r := recipeFor(f.width)
	units := func(room int) int { return min(room-r.margin, length-r.minLength) / r.peel }
	if n := units(s.Col); n > 0 {
		return b.peel(f, length, s, t, n, -1)
	}
	if n := units(length - 1 - t.Col); n > 0 {
		return b.peel(f, length, s, t, n, 1)
	}
	if length >= 2*r.side {
		return b.cross(f, length, s, t)
	}
	return b.block(block{f, length, s, t})
}

// peel cuts n units off one side: the left if out is -1, and the right if it is 1.
func (b *builder) peel(f strip, length int, s, t point, n, out int) path {
	unit := recipeFor(f.width).peel
	rest := length - n*unit
	// The first columns of what remains and of the unit beside it, and the column of the corner.
	restAt := point{}
	unitAt := point{Col: rest}
	edge := rest - 1
	if out < 0 {
		restAt = point{Col: n * unit}
		unitAt = point{Col: (n - 1) * unit}
		edge = n * unit
	}
	// The detour replaces the move from corner to partner, and runs from entry to exit.
	corner := point{Col: edge}
	exit := point{Row: 1, Col: edge + out}
	down := 2
	if f.lane {
		corner, exit = onLane(laneOf(s), true, edge), onLane(laneOf(s), true, edge+out)
		if corner.Row > 0 {
			down = -2
		}
	}
	partner := corner.Add(point{Row: down, Col: -out})
	entry := corner.Add(point{Row: down, Col: out})
	host := b.piece(f, rest, s.Sub(restAt), t.Sub(restAt)).moved(f.transpose(restAt))
	one := b.piece(f, unit, entry.Sub(unitAt), exit.Sub(unitAt)).moved(f.transpose(unitAt))
	if b.err != nil {
		return nil
	}

	// The same move recurs on the far side of each unit. One unit may pass it in either direction,
	// but two together always come to the corner first, so it is a pair that repeats.
	beyond := func(units int) point { return f.along(units * unit * out) }
	corner, partner = f.transpose(corner), f.transpose(partner)
	two := one.spliced(corner.Add(beyond(1)), partner.Add(beyond(1)), one.moved(beyond(1)))
	there, back := two.cut(two.index(partner.Add(beyond(2))))
	pairs := (n - 1) / 2
	last := one
	if n%2 == 0 {
		last = two
	}
	return host.spliced(corner, partner, join(
		there.repeated(beyond(2), pairs),
		last.moved(beyond(2*pairs)),
		back.reversed().repeated(beyond(2), pairs).reversed(),
	))
}

// cross joins a piece around s to a piece around t.
func (b *builder) cross(f strip, length int, s, t point) path {
	r := recipeFor(f.width)
	// Every even stretch is entered in its first column on the colour of s, and left a move before the next.
	entry := point{}
	exit := point{Row: 2, Col: -1}
	switch {
	case f.lane:
		entry, exit = onLane(laneOf(s), isOuter(s), 0), onLane(laneOf(s), !isOuter(s), -1)
	case s.Colour() == 1:
		entry = point{Row: 1}
		exit = point{Col: -2}
	}
	n := (length - 2*r.side) / r.cross
	right := r.side + n*r.cross
	unit := b.piece(f, r.cross, entry, exit.Add(point{Col: r.cross}))
	return join(
		b.piece(f, r.side, s, exit.Add(point{Col: r.side})),
		unit.repeated(f.along(r.cross), n).moved(f.along(r.side)),
		b.piece(f, length-right, entry, t.Sub(point{Col: right})).moved(f.along(right)),
	)
}
