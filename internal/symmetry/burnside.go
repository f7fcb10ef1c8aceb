package symmetry

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/symmetry/quotient"
)

// A Term is a term of the sum in Burnside's lemma: the number of tours of a spec that a mapping fixes.
type Term struct {
	Symmetry grid.Symmetry // in place of the spec's own, it asks for exactly those tours
	Times    int           // how many mappings of the Group have this term
}

// Terms returns the terms that may not be 0, beginning with that of the identity. Their sum, divided by the size of
// the Group, is the number of classes. Terms reports false if some term is not the count of any spec, because its
// tours would need two symmetries at once.
func Terms(s *compile.Spec) (terms []Term, ok bool) {
	for _, m := range s.Group() {
		sym, some, ok := fixedBy(s, m)
		if !ok {
			return nil, false
		}
		if !some {
			continue
		}
		if i := slices.IndexFunc(terms, func(t Term) bool { return t.Symmetry == sym }); i >= 0 {
			terms[i].Times++
		} else {
			terms = append(terms, Term{sym, 1})
		}
	}
	return terms, true
}

// fixedBy returns the symmetry that, in place of that of s, asks for exactly those tours of s that m fixes.
// If there are plainly no such tours, some is false. If no symmetry asks for exactly those, ok is false.
func fixedBy(s *compile.Spec, m compile.Mapping) (_ grid.Symmetry, some, ok bool) {
	g := s.Grid
	own := s.Symmetry
	sym := min(m.Symmetry, m.Symmetry.Inverse())
	possible := func(sym grid.Symmetry) bool {
		return g.Still(sym) || quotient.Check(&compile.Spec{Grid: g, Closed: s.Closed, Symmetry: sym}) == nil
	}
	switch {
	case m.Symmetry >= grid.Symmetries: // it moves the layers of a box, which no spec can ask for
		return own, false, false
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

// pinsMiddles reports whether a symmetry that reverses the clues of a closed tour must reverse the tour between its
// last square and its first. The symmetry could slide the tour instead only if every clue were half the tour from its
// image.
func pinsMiddles(s *compile.Spec) bool {
	n := s.Grid.Len()
	return slices.ContainsFunc(s.Clues, func(c compile.Clue) bool { return c.Index < n/2 && n-1-2*c.Index != n-n/2 })
}
