package knightstour

import (
	"cmp"
	"slices"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// Check returns nil if t solves p. A tour of p's board that misses something that p asks for
// gets a [*TourError]; a tour of another board, or a malformed p, gets [ErrInvalid].
// The cost grows with the number of clues, moves and choices, and with the area only for Magic, or a tour that has p's Symmetry.
func (p Problem) Check(t Tour) error {
	spec, err := p.spec()
	if err != nil {
		return err
	}
	b := p.Board
	if t.Len() == 0 {
		return invalid("the tour is empty")
	}
	if !t.Board().Equal(b) {
		return invalid("the tour's board (%s, %d squares) differs from the problem's (%s, %d squares) in size, holes, piece or wraps",
			t.Board().size(), t.Len(), b.size(), b.Len())
	}
	for _, clue := range spec.Clues {
		if s := t.At(clue.Index); s != Square(clue.At) {
			return faulty(clue.Index+1, s, "%d is on %s, but must be on %s", clue.Index+1, b.Name(s), b.Name(Square(clue.At)))
		}
	}
	for _, choice := range spec.Choices {
		if s := Square(choice.At); !slices.Contains(choice.Indexes, t.Number(s)-1) {
			return faulty(t.Number(s), s, "%d is on %s, and is not among its choices", t.Number(s), b.Name(s))
		}
	}
	if last := t.At(t.Len() - 1); p.Closed && !t.Closed() {
		if t.Len() < 3 {
			return faulty(t.Len(), last, "a closed tour has at least three squares")
		}
		return faulty(t.Len(), last, "it does not close: %s to %s is not %s", b.Name(last), b.Name(t.At(0)), b.aMove())
	}
	if err := cmp.Or(p.checkMoves(t), t.checkMagic(spec.Magic)); err != nil || spec.Symmetry == grid.Identity {
		return err
	}
	return p.checkSymmetry(t, spec.Symmetry)
}

func (p Problem) checkSymmetry(t Tour, s grid.Symmetry) error {
	i, lacks := t.moveWithoutImage(s, p.Closed)
	if !lacks {
		return nil
	}
	g, step := &p.Board.grid, min(i+1, t.Len()-1) // the closing move is a fault of the last step
	from, to := t.At(i).point(), t.At((i+1)%t.Len()).point()
	return faulty(step+1, t.At(step), "it moves from %s to %s, so with %v it must move between %s and %s, and does not",
		g.Name(from), g.Name(to), s, g.Name(g.Image(s, from)), g.Name(g.Image(s, to)))
}

// checkMoves is the part of Check for Use and Avoid.
func (p Problem) checkMoves(t Tour) error {
	for i, link := range slices.Concat(p.Use, p.Avoid) {
		if t.Number(link.A) > t.Number(link.B) {
			link.A, link.B = link.B, link.A
		}
		from, to := t.Number(link.A), t.Number(link.B)
		made := to-from == 1 || p.Closed && to-from == t.Len()-1
		switch a, b, wanted := p.Board.Name(link.A), p.Board.Name(link.B), i < len(p.Use); {
		case wanted && !made:
			return faulty(from+1, t.At(from), "it must move between %s and %s, and they are %d and %d", a, b, from, to)
		case made && !wanted:
			return faulty(to, link.B, "it must not move between %s and %s, and they are %d and %d", a, b, from, to)
		}
	}
	return nil
}
