package frontier

import (
	"cmp"
	"context"
	"slices"
)

// A step lets one vertex choose among some of its edges.
type step struct {
	choices []choice
	needTwo uint64 // bits that must be set afterwards, by vertices that have no edge left to choose
	needOne uint64 // low bits of slots that must not be empty, by vertices that have one left
	drops   bool   // the vertex is slot 0 and is done, so the window moves on
}

// A choice is a set of edges. It applies to the patterns that match value under mask.
type choice struct{ mask, value, add uint64 }

func (s *step) equal(t *step) bool {
	return s.needTwo == t.needTwo && s.needOne == t.needOne && s.drops == t.drops && slices.Equal(s.choices, t.choices)
}

// allows reports whether c applies to a pattern and leaves no vertex short.
func (s *step) allows(c choice, pattern uint64) bool {
	after := pattern + c.add
	return (pattern&c.mask^c.value)|(s.needTwo&^after)|(s.needOne&^(after|after>>1)) == 0
}

// shifted moves the window on. Like adding a choice, it keeps patterns in order.
func (s *step) shifted(pattern uint64) uint64 {
	if s.drops {
		return pattern&windowBits>>2 | pattern&^windowBits
	}
	return pattern
}

func (s *step) unshifted(pattern uint64) uint64 {
	if s.drops {
		return pattern&windowBits<<2 | pattern&^windowBits | 2
	}
	return pattern
}

// A side makes the steps of a sweep from one end of the order. Its positions count from that end.
type side struct {
	*Plan
	backwards bool
	sets      [2][]int32 // the neighbours of startBit and of endBit, ascending
	unused    []uint8    // by position, the edges that no step so far has offered
	unusedAt  [2]int     // the same for those two sets
	low       int        // the position of slot 0

	recent []*step // a long board repeats its steps, and shares them
}

// newSide starts a sweep. With swapped, the starts and ends trade bits.
func (p *Plan) newSide(backwards, swapped bool) *side {
	s := &side{Plan: p, backwards: backwards, sets: [2][]int32{p.task.Starts(), p.task.Ends()}, unused: make([]uint8, len(p.order))}
	if !p.split {
		s.sets[1] = nil
	} else if swapped {
		s.sets[0], s.sets[1] = s.sets[1], s.sets[0]
	}
	s.unusedAt = [2]int{len(s.sets[0]), len(s.sets[1])}
	for at := range s.unused {
		v := s.vertex(at)
		s.unused[at] = uint8(len(p.task.Near(v)))
		for _, set := range s.sets {
			if _, ok := slices.BinarySearch(set, v); ok {
				s.unused[at]++
			}
		}
	}
	return s
}

func (s *side) flip(at int) int {
	if s.backwards {
		return len(s.order) - 1 - at
	}
	return at
}

func (s *side) vertex(at int) int32 { return s.order[s.flip(at)] }

// step returns the step in which the vertex at a position chooses among its edges to the positions
// from first to last, or nil if it would do nothing. The terminal counts as at the vertex's own position.
func (s *side) step(at, first, last int, mayDrop bool) *step {
	st := &step{}
	bit := func(at int) uint64 { return 1 << (2 * (at - s.low)) }
	require := func(bit uint64, unused int) {
		switch unused {
		case 0:
			st.needTwo |= 2 * bit
		case 1:
			st.needOne |= bit
		}
	}
	var edges []choice
	var required uint64 // what every choice must add
	v := s.vertex(at)
	for _, u := range s.task.Near(v) {
		if to := s.flip(int(s.position[u])); to > at && to >= first && to <= last {
			s.unused[at]--
			s.unused[to]--
			edges = append(edges, choice{mask: 2 * bit(to), add: bit(to)})
			require(bit(to), int(s.unused[to]))
			if s.task.Requires(v, u) {
				required |= bit(to)
			}
		}
	}
	for i, terminal := range [...]uint64{startBit, endBit} {
		if _, ok := slices.BinarySearch(s.sets[i], v); !ok || at < first || at > last {
			continue
		}
		s.unused[at]--
		s.unusedAt[i]--
		if s.split {
			edges = append(edges, choice{mask: 3 * terminal, add: terminal})
			require(terminal, s.unusedAt[i]+1)
		} else {
			edges = append(edges, choice{mask: 2 * terminal, add: terminal})
			require(terminal, s.unusedAt[i])
		}
	}
	if st.drops = mayDrop && at == s.low && s.unused[at] == 0; len(edges) == 0 && !st.drops {
		return nil
	}
	slices.SortFunc(edges, func(a, b choice) int { return cmp.Compare(a.add, b.add) })

	own := bit(at)
	offer := func(c choice, taken int) {
		for had := max(0, 2-taken-int(s.unused[at])); had+taken <= 2 && c.add&required == required; had++ {
			st.choices = append(st.choices, choice{c.mask | 3*own, uint64(had) * own, c.add + uint64(taken)*own})
		}
	}
	offer(choice{}, 0)
	for i, a := range edges {
		offer(a, 1)
		for _, b := range edges[:i] {
			if a.add|b.add != startBit|endBit {
				offer(choice{mask: a.mask | b.mask, add: a.add + b.add}, 2)
			}
		}
	}
	if st.drops {
		s.low++
	}
	return s.shared(st)
}

func (s *side) shared(st *step) *step {
	if i := slices.IndexFunc(s.recent, st.equal); i >= 0 {
		return s.recent[i]
	}
	s.recent = append(s.recent[max(0, len(s.recent)-4*windowSlots):], st)
	return st
}

// half returns the steps for the edges whose midpoints are short of the middle of the order.
// It leaves the window on the band of vertices that the two halves share. It stops short if the context ends.
func (s *side) half(ctx context.Context) []*step {
	var steps []*step
	for at, n := 0, len(s.order); 2*at < n-1 && ctx.Err() == nil; at++ {
		if st := s.step(at, at, n-2-at, true); st != nil {
			steps = append(steps, st)
		}
	}
	return steps
}

// middle returns the steps, to follow half, for the few edges that belong to neither half.
func (s *side) middle() []*step {
	var steps []*step
	for at, n := s.low, len(s.order); 2*at <= n-1; at++ {
		if st := s.step(at, n-1-at, n-1-at, false); st != nil {
			steps = append(steps, st)
		}
	}
	return steps
}
