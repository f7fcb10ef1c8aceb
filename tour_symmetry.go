package knightstour

import (
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/store"
)

// Transform returns t turned or mirrored, on its board turned or mirrored likewise, holes and wraps included.
// It copies no squares, so it takes constant time on a board without holes.
// For a value that is none of the eight symmetries, it returns the zero Tour.
func (t Tour) Transform(s Symmetry) Tour {
	switch {
	case t.n == 0 || s.validate() != nil:
		return Tour{}
	case s == Identity:
		return t
	}
	return t.moved(grid.Symmetry(s), 0)
}

// From returns a closed tour renumbered so that s is its first square, the same way round. It copies no squares,
// and takes as long as [Tour.Number]. The error is [ErrInvalid] if t is not closed, or s is not on its board.
func (t Tour) From(s Square) (Tour, error) {
	switch b := t.Board(); {
	case t.n == 0:
		return Tour{}, invalid("the tour is empty")
	case !b.Contains(s):
		return Tour{}, invalid("the tour cannot start from %s, which %s", b.Name(s), b.absence(s))
	case !t.Closed():
		return Tour{}, invalid("only a closed tour can start from another square, and this one runs from %s to %s", b.Name(t.At(0)), b.Name(t.At(t.n-1)))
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
	t.route, t.from = store.Move(t.route, t.from, s, shift), 0
	return t
}

// Symmetries returns the turns and mirrors that map t's board, and its set of moves, to themselves: those under
// which its picture looks the same. They are in ascending order, without [Identity]. The closing move counts if t is closed.
//
// It stops at a move that has no image, so it reads the whole tour only for a symmetry that the tour has,
// and is quick on a tour from [Tiling] of any size.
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
	g, moves := t.route.Grid(), t.n-1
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

// Canonical returns the one tour that stands for t and all its turns, mirrors and reversals, and if it is closed,
// its renumberings. Two tours are the same but for those exactly when their Canonicals are Equal.
//
// The choice will never change, so it can be stored as a key. Of all those tours it is:
//
//  1. on a board with no more rows than columns;
//  2. if that is a square with one pair of edges joined, on the one wrapped left-right;
//  3. of those, the one whose squares in order come first, as words do in a dictionary,
//     where one square comes before another if its Row is less, or else its Col.
//
// It copies no squares, and compares the tours only until they differ. That is nearly always at once, but at worst
// it reads the tour 15 times over, so keep it to tours that are short enough to read: up to about 10^9 squares.
func (t Tour) Canonical() Tour {
	var best Tour
	for s := Identity; s <= MirrorAntidiagonal && t.n > 0; s++ {
		image := t.Transform(s)
		if g := image.route.Grid(); g.Rows > g.Cols || g.Rows == g.Cols && g.WrapRows && !g.WrapCols {
			continue
		}
		for _, u := range [...]Tour{image, image.Reverse()} {
			if u.Closed() {
				u = u.startingAt(u.Number(Square(u.route.Grid().First())) - 1)
			}
			if best.n == 0 || u.compare(best) < 0 {
				best = u
			}
		}
	}
	return best
}

// compare orders two tours of one length as a dictionary would.
func (t Tour) compare(u Tour) (order int) {
	for i := 0; i < t.n && order == 0; i++ {
		order = grid.Compare(t.At(i).point(), u.At(i).point())
	}
	return order
}
