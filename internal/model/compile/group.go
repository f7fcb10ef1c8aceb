package compile

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Mapping turns or mirrors a tour, and may reverse it.
type Mapping struct {
	Symmetry grid.Symmetry
	Reverses bool
}

// Group returns the mappings that take s to itself, the identity first. Two tours are of one class if one of them
// maps one to the other. None reverses an Unanchored tour, which has no direction.
func (s *Spec) Group() (group []Mapping) {
	for sym := range grid.Symmetries {
		if !s.keepsMoves(sym) {
			continue
		}
		for _, m := range [...]Mapping{{sym, false}, {sym, true}} {
			if !(m.Reverses && s.Unanchored()) && s.keepsNumbers(m) {
				group = append(group, m)
			}
		}
	}
	return group
}

// ClassesAreImages reports whether each class of s is just one answer to its task, with its images under the
// task's Symmetries and its reverse. Anything but a bare board may leave the task symmetries that s lacks.
func (s *Spec) ClassesAreImages() bool {
	g := s.Grid
	return g.Len() <= MaxSymmetric && (g.Rows != g.Cols || g.WrapRows == g.WrapCols) &&
		s.Constraints().Within(constraint.Holes|constraint.Piece|constraint.Wraps|constraint.Closed|constraint.Distinct)
}

// keepsMoves reports whether sym takes all that s asks of a tour's moves to itself.
func (s *Spec) keepsMoves(sym grid.Symmetry) bool {
	g := s.Grid
	keeps := func(links []Link) bool {
		set := make(map[Link]bool, len(links))
		for _, l := range links {
			set[l.image(g, grid.Identity)] = true
		}
		return !slices.ContainsFunc(links, func(l Link) bool { return !set[l.image(g, sym)] })
	}
	image := sym.Inverse().Then(s.Symmetry).Then(sym) // the symmetry of the image of a tour
	return g.Has(sym) && (image == s.Symmetry || image == s.Symmetry.Inverse()) && keeps(s.Use) && keeps(s.Avoid)
}

// keepsNumbers reports whether m takes all that s asks of a tour's numbers to itself.
func (s *Spec) keepsNumbers(m Mapping) bool {
	g := s.Grid
	for _, c := range s.Clues {
		if at := s.At(m.index(c.Index, g.Len())); at == nil || *at != g.Image(m.Symmetry, c.At) {
			return false
		}
	}
	for _, c := range s.Choices {
		indexes := make([]int, len(c.Indexes))
		for i, index := range c.Indexes {
			indexes[m.index(i, len(indexes))] = m.index(index, g.Len())
		}
		if i, chosen := s.findChoice(g.Image(m.Symmetry, c.At)); !chosen || !slices.Equal(indexes, s.Choices[i].Indexes) {
			return false
		}
	}
	return s.keepsSums(m)
}

// index returns where m takes an index of a tour of n squares.
func (m Mapping) index(i, n int) int {
	if m.Reverses {
		return n - 1 - i
	}
	return i
}

// A Term says how many of the tours of a spec a mapping leaves as they are, for Burnside's lemma.
type Term struct {
	Symmetry grid.Symmetry // in place of the spec's, it asks for just those tours
	Times    int           // how many mappings of the Group have this term
}

// Terms returns the terms that may not be 0, the identity's first. Their sum, divided by the size of the Group, is the
// number of classes. It reports false if some term is not the count of any spec: its tours would need two symmetries at once.
func (s *Spec) Terms() (terms []Term, ok bool) {
	for _, m := range s.Group() {
		sym, some, ok := s.leftBy(m)
		if !ok {
			return nil, false
		}
		if i := slices.IndexFunc(terms, func(t Term) bool { return t.Symmetry == sym }); some && i >= 0 {
			terms[i].Times++
		} else if some {
			terms = append(terms, Term{sym, 1})
		}
	}
	return terms, true
}

// leftBy returns the symmetry that, in place of that of s, asks for just those tours of s that m leaves as they are.
// If there plainly are none, some is false; if no symmetry asks for just those, ok is.
func (s *Spec) leftBy(m Mapping) (_ grid.Symmetry, some, ok bool) {
	g, own, sym := s.Grid, s.Symmetry, min(m.Symmetry, m.Symmetry.Inverse())
	possible := func(sym grid.Symmetry) bool {
		with := Spec{Grid: g, Closed: s.Closed, Symmetry: sym}
		return g.Still(sym) || with.CheckSymmetry() == nil
	}
	switch {
	case g.Still(sym):
		return own, !m.Reverses || g.Len() == 1, true
	case !s.Unanchored() && (!m.Reverses || sym.Order() == 4), !possible(sym), !possible(sym.Then(own)):
		return own, false, true
	case s.Closed && !s.Unanchored() && !s.pinsMiddles():
		return own, false, false
	case g.Still(sym.Then(own)), own.Order() == 4 && sym <= grid.HalfTurn: // every tour has it already
		return own, true, true
	case own == grid.Identity, own == grid.HalfTurn && sym == grid.QuarterTurn:
		return sym, true, true
	}
	return own, false, !s.Closed // only one symmetry can swap the ends of an open tour
}

// pinsMiddles reports whether a symmetry that reverses the clues of a closed tour can only reverse the tour
// between its last square and its first. It could not slide the tour, unless every clue is half the tour from its image.
func (s *Spec) pinsMiddles() bool {
	n := s.Grid.Len()
	return slices.ContainsFunc(s.Clues, func(c Clue) bool { return c.Index < n/2 && n-1-2*c.Index != n-n/2 })
}
