package knightstour

import (
	"cmp"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// spec validates p, and returns it in the form that is compiled. It shares nothing with p that can be changed.
// Maps are sorted first, so that the fault reported is the same whatever their order.
func (p Problem) spec() (s compile.Spec, err error) {
	if err := p.Board.validate(); err != nil {
		return s, err
	}
	s.Grid, s.Closed, s.Distinct = new(p.Board.grid), p.Closed, p.Distinct
	if s.Symmetry, err = p.symmetry(); err != nil {
		return s, err
	}
	if s.Magic, err = p.Magic.lines(p.Board); err != nil {
		return s, err
	}
	if s.Clues, err = p.allClues(); err != nil {
		return s, err
	}
	if s.Use, s.Avoid, err = p.links(); err != nil {
		return s, err
	}
	s.Choices, err = p.choices()
	return s, err
}

// symmetry returns the Symmetry, or the identity in place of one that moves no square.
func (p Problem) symmetry() (grid.Symmetry, error) {
	b, g, s := p.Board, &p.Board.grid, grid.Symmetry(p.Symmetry)
	switch err := p.Symmetry.validate(); {
	case err != nil || s == grid.Identity:
		return grid.Identity, err
	case s.Swaps() && g.Rows != g.Cols:
		return s, invalid("%v needs a square board, and this one is %s", s, b.size())
	case s.Swaps() && g.WrapRows != g.WrapCols:
		return s, invalid("%v needs both pairs of edges joined or neither, and the board is %v", s, b)
	}
	if hole, found := g.LoneHole(s); found {
		return s, invalid("%v takes the hole %s to %s, which is no hole", s, g.Name(hole), g.Name(g.Image(s, hole)))
	}
	if g.Still(s) {
		return grid.Identity, nil
	}
	return s, nil
}

// allClues returns the clues with Start and End among them, in order of number, each number once.
func (p Problem) allClues() ([]compile.Clue, error) {
	b, clues := p.Board, make([]compile.Clue, 0, len(p.Clues)+2)
	for s, number := range p.Clues {
		clues = append(clues, compile.Clue{Index: number - 1, At: s.point()})
	}
	for _, end := range [...]struct {
		name   string
		square *Square
		number int
	}{{"start", p.Start, 1}, {"end", p.End, b.Len()}} {
		if end.square == nil {
			continue
		}
		s := *end.square
		if !b.Contains(s) {
			return nil, invalid("the %s, %s, %s", end.name, b.Name(s), b.absence(s))
		}
		if number, ok := p.Clues[s]; ok && number != end.number {
			return nil, invalid("the %s, %s, is number %d, but its clue is %d", end.name, b.Name(s), end.number, number)
		}
		clues = append(clues, compile.Clue{Index: end.number - 1, At: s.point()})
	}
	if p.Start != nil && p.End != nil && *p.Start == *p.End && b.Len() > 1 {
		return nil, invalid("the start and the end are both %s: to come back to the start, ask for a closed tour", b.Name(*p.Start))
	}

	slices.SortFunc(clues, func(x, y compile.Clue) int {
		if x.Index != y.Index {
			return cmp.Compare(x.Index, y.Index)
		}
		return grid.Compare(x.At, y.At)
	})
	clues = slices.Compact(clues)
	for i, clue := range clues {
		switch s, number := Square(clue.At), clue.Index+1; {
		case !b.Contains(s):
			return nil, invalid("the clue %d is on %s, which %s", number, b.Name(s), b.absence(s))
		case number < 1 || number > b.Len():
			return nil, invalid("the clue on %s is %d, but the numbers run from 1 to %d", b.Name(s), number, b.Len())
		case i > 0 && clues[i-1].Index == clue.Index:
			return nil, invalid("number %d is given to both %s and %s", number, b.Name(Square(clues[i-1].At)), b.Name(s))
		}
	}
	return clues, nil
}

// links returns the moves to use and to avoid, each once.
func (p Problem) links() (use, avoid []compile.Link, err error) {
	if len(p.Use)+len(p.Avoid) == 0 {
		return nil, nil, nil
	}
	b, isUsed := p.Board, make(map[compile.Link]bool, len(p.Use)+len(p.Avoid))
	for i, link := range slices.Concat(p.Use, p.Avoid) {
		name := func() string { return b.Name(link.A) + " to " + b.Name(link.B) }
		for _, s := range [...]Square{link.A, link.B} {
			if !b.Contains(s) {
				return nil, nil, invalid("%s is no move on the board: %s %s", name(), b.Name(s), b.absence(s))
			}
		}
		if !b.grid.Joins(link.A.point(), link.B.point()) {
			return nil, nil, invalid("%s is not %s", name(), b.aMove())
		}
		move := compile.Link{link.A.point(), link.B.point()}
		if grid.Compare(move[0], move[1]) > 0 {
			move = compile.Link{move[1], move[0]}
		}
		switch used, seen := isUsed[move]; {
		case seen && used && i >= len(p.Use):
			return nil, nil, invalid("the move from %s is both one to use and one to avoid", name())
		case seen:
		case i < len(p.Use):
			use, isUsed[move] = append(use, move), true
		default:
			avoid, isUsed[move] = append(avoid, move), false
		}
	}
	return use, avoid, nil
}

// choices returns the Choices row by row, each list ascending.
func (p Problem) choices() ([]compile.Choice, error) {
	if len(p.Choices) == 0 {
		return nil, nil
	}
	b, choices := p.Board, make([]compile.Choice, 0, len(p.Choices))
	for s, numbers := range p.Choices {
		choices = append(choices, compile.Choice{At: s.point(), Indexes: slices.Compact(slices.Sorted(slices.Values(numbers)))})
	}
	slices.SortFunc(choices, func(x, y compile.Choice) int { return grid.Compare(x.At, y.At) })
	for _, choice := range choices {
		s := Square(choice.At)
		if !b.Contains(s) {
			return nil, invalid("there are choices for %s, which %s", b.Name(s), b.absence(s))
		}
		for i, number := range choice.Indexes {
			if number < 1 || number > b.Len() {
				return nil, invalid("a choice for %s is %d, but the numbers run from 1 to %d", b.Name(s), number, b.Len())
			}
			choice.Indexes[i]--
		}
	}
	return choices, nil
}
