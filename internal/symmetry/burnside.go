package symmetry

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/symmetry/quotient"
)

// A Term says how many of the tours of a spec a mapping leaves as they are, for Burnside's lemma.
type Term struct {
	Symmetry grid.Symmetry // in place of the spec's, it asks for just those tours
	Times    int           // how many mappings of the Group have this term
}

// Terms returns the terms that may not be 0, the identity's first. Their sum, divided by the
// size of the Group, is the number of classes. It reports false if some term is not the
// count of any spec: its tours would need two symmetries at once.
func Terms(s *compile.Spec) (terms []Term, ok bool) {
	for _, m := range s.Group() {
		sym, some, ok := leftBy(s, m)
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
func leftBy(s *compile.Spec, m compile.Mapping) (_ grid.Symmetry, some, ok bool) {
	g := s.Grid
	own := s.Symmetry
	sym := min(m.Symmetry, m.Symmetry.Inverse())
	possible := func(sym grid.Symmetry) bool {
		with := compile.Spec{Grid: g, Closed: s.Closed, Symmetry: sym}
		return g.Still(sym) || quotient.Check(&with) == nil
	}
	switch {
	case g.Still(sym):
		return own, !m.Reverses || g.Len() == 1, true
	case !s.Unanchored() && (!m.Reverses || sym.Order() == 4), !possible(sym), !possible(sym.Then(own)):
		return own, false, true
	case s.Closed && !s.Unanchored() && !pinsMiddles(s):
		return own, false, false
	case g.Still(sym.Then(own)), own.Order() == 4 && sym <= grid.HalfTurn: // every tour has it already
		return own, true, true
	case own == grid.Identity, own == grid.HalfTurn && sym == grid.QuarterTurn:
		return sym, true, true
	}
	return own, false, !s.Closed // only one symmetry can swap the ends of an open tour
}

// pinsMiddles reports whether a symmetry that reverses the clues of a closed tour can only reverse the tour between
// its last square and its first. It could not slide the tour, unless every clue is half the tour from its image.
func pinsMiddles(s *compile.Spec) bool {
	n := s.Grid.Len()
	return slices.ContainsFunc(s.Clues, func(c compile.Clue) bool { return c.Index < n/2 && n-1-2*c.Index != n-n/2 })
}
