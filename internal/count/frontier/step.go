package frontier

import "slices"

// A step lets one vertex choose among some of its edges.
type step struct {
	choices []choice
	needTwo uint64 // bits that must be set afterwards, by vertices that have no edge left to choose
	needOne uint64 // low bits of slots that must not be empty, by vertices that have one left
	shifts  bool   // the vertex is slot 0 and is done, so the window moves on
	empties uint64 // or it is done, and this much is taken from its slot, which another will use
}

// A choice is a set of edges, for a vertex that already has a certain number. It applies to the patterns
// that match value under mask, and adds to them. Here slot 0 has one edge, and takes another to slot 2:
//
//	slot    2  1  0
//	mask   10 00 11    slot 2 must not be full,
//	value  00 00 01    and slot 0 must hold 1;
//	add    01 00 01    each gains an edge.
type choice struct{ mask, value, add uint64 }

func (s *step) equal(t *step) bool {
	return s.needTwo == t.needTwo && s.needOne == t.needOne && s.shifts == t.shifts && s.empties == t.empties &&
		slices.Equal(s.choices, t.choices)
}

// demand makes the step refuse to leave a slot short, given the edges that its vertex has yet to be offered.
func (s *step) demand(slot uint64, unoffered int) {
	switch unoffered {
	case 0:
		s.needTwo |= 2 * slot
	case 1:
		s.needOne |= slot
	}
}

// allows reports whether c applies to a pattern and leaves no vertex short.
func (s *step) allows(c choice, pattern uint64) bool {
	after := pattern + c.add
	return (pattern&c.mask^c.value)|(s.needTwo&^after)|(s.needOne&^(after|after>>1)) == 0
}

// shifted drops the vertex that is done, if any. Like adding a choice, it keeps patterns in order.
func (s *step) shifted(pattern uint64) uint64 {
	if s.shifts {
		return pattern&windowBits>>2 | pattern&^windowBits
	}
	return pattern - s.empties
}

// unshifted undoes shifted. The vertex that left had two edges.
func (s *step) unshifted(pattern uint64) uint64 {
	if s.shifts {
		return pattern&windowBits<<2 | pattern&^windowBits | 2
	}
	return pattern + s.empties
}
