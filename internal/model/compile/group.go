package compile

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Mapping rotates or reflects a tour, and may reverse it.
type Mapping struct {
	Symmetry grid.Symmetry
	Reverses bool
}

// Group returns the mappings that take s to itself, the identity first. Two tours are of one class if one of them
// maps one to the other. None reverses an Unanchored tour, which has no direction.
func (s *Spec) Group() (group []Mapping) {
	for sym := range s.Grid.SymmetryCount() {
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
			set[l.Image(g, grid.Identity)] = true
		}
		return !slices.ContainsFunc(links, func(l Link) bool { return !set[l.Image(g, sym)] })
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
		i, chosen := s.findChoice(g.Image(m.Symmetry, c.At))
		if !chosen || !slices.Equal(indexes, s.Choices[i].Indexes) {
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
