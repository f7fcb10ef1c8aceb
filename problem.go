package knightstour

import (
	"cmp"
	"maps"
	"slices"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Problem is a board together with what is asked of its tour. Only Board is required.
//
// Start counts as the clue 1, and End counts as the last clue. If either contradicts Clues, methods return
// [ErrInvalid]. Problem has JSON field tags but no JSON methods, so it can be embedded in another struct.
type Problem struct {
	_ [0]func()

	Board Board `json:"board"`

	// Start is the first square. If it is nil, the tour may start anywhere.
	Start *Square `json:"start,omitempty"`

	// End is the last square. If it is nil, the tour may end anywhere.
	// In a closed tour, End is the square from which the closing move goes back to the first.
	End *Square `json:"end,omitempty"`

	// Closed requires the last square to be one move from the first. A closed tour has at least three squares.
	Closed bool `json:"closed,omitempty"`

	// Clues gives the numbers that some squares must have. Numbers count from 1, as in [Tour.Number].
	Clues map[Square]int `json:"clues,omitempty"`

	// Use holds moves that the tour must make, and Avoid holds moves that it must not make, in either direction.
	// The move from the last square to the first counts only if Closed is set. A Link is invalid if it is not a move on
	// the board, or if it is in both lists.
	Use   []Link `json:"use,omitempty"`
	Avoid []Link `json:"avoid,omitempty"`

	// Choices restricts each square in the map to one of the given numbers. A square that
	// is not in the map may have any number.
	Choices map[Square][]int `json:"choices,omitempty"`

	// Symmetry is a rotation or reflection that must leave the picture of the tour unchanged: it must map the
	// tour's set of moves to itself. The move from the last square to the first counts only if Closed is set. The
	// zero value, [Identity], asks for nothing. A symmetry is invalid if it does not map the board to itself.
	// In a box it acts on each layer. On a linked board it is unsupported unless it takes every link to a link.
	Symmetry Symmetry `json:"symmetry,omitempty"`

	// Magic gives the lines whose numbers must all have the same sum. The search for a magic tour takes exponential
	// time: one magic tour of 8x8 takes a moment, and all of them take weeks. On a board of more than 10,000 squares,
	// methods return [ErrTooLarge] unless a quick proof shows that there is no magic tour. A box does not support it.
	Magic Magic `json:"magic,omitempty"`

	// Distinct makes [Tours] and [Count] take only one tour from each class of equivalent tours. Two tours are
	// equivalent if a rotation or reflection, with or without [Tour.Reverse], maps one to the other and maps the
	// problem to itself. Sliding a tour round a wrapped board does not make an equivalent tour. Any tour of a
	// class may stand for it. Methods that return a single tour ignore Distinct. For a box, all the rotations and
	// reflections of space count. For a linked board only those of its rectangle do, and no other map of the graph.
	Distinct bool `json:"distinct,omitempty"`
}

// After returns a copy of p whose tours begin with the given squares, which makes it a game in progress. The squares
// become the clues 1, 2, 3 and so on, so pass the whole game each time, and not only its latest moves.
//
// After returns a [*TourError] for a move that is illegal, or that contradicts Start, End or Clues.
// It does not check that the game can still be won; [Solve] does that.
func (p Problem) After(played ...Square) (Problem, error) {
	spec, err := p.spec()
	if err != nil {
		return Problem{}, err
	}
	given := make(map[Square]int, len(spec.Clues))
	for _, clue := range spec.Clues {
		given[Square(clue.At)] = clue.Index + 1
	}
	p = p.clone()
	if p.Clues == nil && len(played) > 0 {
		p.Clues = make(map[Square]int, len(played))
	}
	b := p.Board
	var clash error
	for i, s := range played {
		if number, ok := given[s]; ok && number != i+1 {
			clash = faulty(i+1, s, "%d is on %s, but its clue is %d", i+1, b.Name(s), number)
		} else if at := spec.At(i); at != nil && Square(*at) != s {
			clash = faulty(i+1, s, "%d is on %s, but must be on %s", i+1, b.Name(s), b.Name(Square(*at)))
		}
		if clash != nil {
			played = played[:i+1] // an illegal move up to here is the first fault
			break
		}
		p.Clues[s] = i + 1
	}
	_, illegal := b.walk(played)
	if err := cmp.Or(illegal, clash); err != nil {
		return Problem{}, err
	}
	return p, nil
}

// clone returns a copy of p that shares nothing that can be changed.
func (p Problem) clone() Problem {
	if p.Start != nil {
		p.Start = new(*p.Start)
	}
	if p.End != nil {
		p.End = new(*p.End)
	}
	p.Clues = maps.Clone(p.Clues)
	if len(p.Clues) == 0 {
		p.Clues = nil
	}
	p.Use, p.Avoid = slices.Clone(p.Use), slices.Clone(p.Avoid)
	p.Choices = maps.Clone(p.Choices)
	for s, numbers := range p.Choices {
		p.Choices[s] = slices.Clone(numbers)
	}
	return p
}

// Check returns nil if t solves p. It returns a [*TourError] if t is a tour of p's board that does not do all that p
// asks. It returns [ErrInvalid] if t is a tour of another board, or if p is malformed.
//
// Its time grows with the number of clues, moves and choices in p. It reads the whole tour only for Magic, and for a
// tour that has p's Symmetry.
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
		return invalid("the tour's board (%s, %d squares) differs from the problem's (%s, %d squares) "+
			"in size, holes, piece or wraps", t.Board().size(), t.Len(), b.size(), b.Len())
	}
	for _, clue := range spec.Clues {
		if s := t.At(clue.Index); s != Square(clue.At) {
			return faulty(clue.Index+1, s, "%d is on %s, but must be on %s",
				clue.Index+1, b.Name(s), b.Name(Square(clue.At)))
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
		return faulty(t.Len(), last, "it does not close: %s to %s is not %s",
			b.Name(last), b.Name(t.At(0)), b.aMove())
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
	from := t.At(i).point()
	to := t.At((i + 1) % t.Len()).point()
	return faulty(step+1, t.At(step), "it moves from %s to %s, "+
		"so with %v it must move between %s and %s, and does not",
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
		wanted := i < len(p.Use)
		a, b := p.Board.Name(link.A), p.Board.Name(link.B)
		switch {
		case wanted && !made:
			return faulty(from+1, t.At(from), "it must move between %s and %s, and they are %d and %d", a, b, from, to)
		case made && !wanted:
			return faulty(to, link.B, "it must not move between %s and %s, and they are %d and %d", a, b, from, to)
		}
	}
	return nil
}
