package frontier

import (
	"cmp"
	"slices"
)

// A stepper makes the steps of a sweep from one side of the order. Its positions count from that side.
// It looks no further than the window, so it costs nothing to start.
type stepper struct {
	*Plan
	backwards bool
	dummyBits [2]uint64 // the bit for an edge to each of the task's dummy vertices; 0 where the other stands for both
	low       int       // the position of slot 0
	slots     []uint8   // by position, if the window does not shift

	// owns, if not nil, picks the edges that the sweep offers. It gets v twice for an edge from v to the dummy vertex.
	owns func(v, u int32) bool

	// The edges that no step so far has offered: of the vertices in reach, by position
	// modulo their number, and of the dummy vertices.
	unoffered      []int
	dummyUnoffered [2]int

	draft  step
	edges  []choice // the draft's edges, each as the choice of it alone
	recent []*step  // a long board repeats its steps, and shares them
}

// newStepper starts a sweep. With swapped, the starts and ends trade bits. The slots may be nil.
func (p *Plan) newStepper(backwards, swapped bool, slots []uint8) *stepper {
	s := &stepper{
		Plan:           p,
		backwards:      backwards,
		slots:          slots,
		dummyUnoffered: [2]int{len(p.task.Starts()), len(p.task.Ends())},
	}
	s.unoffered = make([]int, max(windowSlots, len(slots)))
	switch {
	case !p.directed:
		s.dummyBits = [2]uint64{startBit, 0}
	case swapped:
		s.dummyBits = [2]uint64{endBit, startBit}
	default:
		s.dummyBits = [2]uint64{startBit, endBit}
	}
	for at := range s.unoffered {
		s.enter(at)
	}
	return s
}

// enter brings a position into the window.
func (s *stepper) enter(at int) {
	if at >= len(s.order) {
		return
	}
	v := s.vertex(at)
	edges := len(s.task.Graph.Neighbours(v))
	if !s.directed { // its edges to the two dummy vertices are one
		edges = min(edges, len(s.task.Neighbours(v))+1)
	}
	s.unoffered[at%len(s.unoffered)] = edges
}

// flip converts between the plan's positions and the stepper's.
func (s *stepper) flip(at int) int {
	if s.backwards {
		return len(s.order) - 1 - at
	}
	return at
}

func (s *stepper) vertex(at int) int32 { return s.order[s.flip(at)] }

func (s *stepper) offers(v, u int32) bool { return s.owns == nil || s.owns(v, u) }

// bit returns the low bit of a position's slot.
func (s *stepper) bit(at int) uint64 {
	if s.slots != nil {
		return 1 << (2 * s.slots[at])
	}
	return 1 << (2 * (at - s.low))
}

// next returns the step in which the vertex at a position chooses among its edges to later
// ones and to the dummy vertex, and then may leave the window. It is nil if it would do
// nothing. The step is overwritten by the next call: see keep.
func (s *stepper) next(at int, leaves bool) *step {
	s.draft = step{choices: s.draft.choices[:0]}
	s.edges = s.edges[:0]
	required := s.offerSquares(at)
	if v := s.vertex(at); s.offers(v, v) {
		s.offerDummies(v)
	}
	if len(s.edges) == 0 && !leaves {
		return nil
	}
	left := &s.unoffered[at%len(s.unoffered)]
	*left -= len(s.edges)
	s.listChoices(s.bit(at), *left, required)
	switch {
	case leaves && s.slots != nil:
		s.draft.empties = 2 * s.bit(at)
	case leaves:
		s.draft.shifts = true
		s.enter(s.low + windowSlots)
		s.low++
	}
	return &s.draft
}

// offerSquares gives the draft a vertex's edges to later ones. It returns what the required ones add.
func (s *stepper) offerSquares(at int) (required uint64) {
	v := s.vertex(at)
	for _, u := range s.task.Neighbours(v) {
		if to := s.flip(int(s.position[u])); to > at && s.offers(v, u) {
			bit := s.bit(to)
			left := &s.unoffered[to%len(s.unoffered)]
			*left--
			s.edges = append(s.edges, choice{mask: 2 * bit, add: bit})
			s.draft.demand(bit, *left)
			if s.task.Requires(v, u) {
				required |= bit
			}
		}
	}
	return required
}

// offerDummies gives the draft a vertex's edges to the dummy vertex.
func (s *stepper) offerDummies(v int32) {
	for _, dummy := range s.task.Graph.Neighbours(v)[len(s.task.Neighbours(v)):] {
		i := int(dummy) - len(s.order)
		bit := s.dummyBits[i]
		left := &s.dummyUnoffered[i]
		*left--
		switch {
		case s.directed: // each bit is a slot that takes one edge, as if its second were yet to come
			s.edges = append(s.edges, choice{mask: 3 * bit, add: bit})
			s.draft.demand(bit, *left+1)
		case bit != 0:
			s.edges = append(s.edges, choice{mask: 2 * bit, add: bit})
			s.draft.demand(bit, *left)
		}
	}
}

// listChoices gives the draft each way to take up to two of its edges, the required ones among them.
// The vertex has the slot own, and so many edges left for other steps.
func (s *stepper) listChoices(own uint64, left int, required uint64) {
	list := func(c choice, taken int) {
		for had := max(0, 2-taken-left); had+taken <= 2 && c.add&required == required; had++ {
			s.draft.choices = append(s.draft.choices, choice{
				mask:  c.mask | 3*own,
				value: uint64(had) * own,
				add:   c.add + uint64(taken)*own,
			})
		}
	}
	// Steps that do the same must be equal, whatever the order of their edges.
	slices.SortFunc(s.edges, func(a, b choice) int { return cmp.Compare(a.add, b.add) })
	list(choice{}, 0)
	for i, a := range s.edges {
		list(a, 1)
		for _, b := range s.edges[:i] {
			if a.add|b.add != startBit|endBit { // a tour of one square
				list(choice{mask: a.mask | b.mask, add: a.add + b.add}, 2)
			}
		}
	}
}

// keep returns a lasting step that equals the draft. Equal steps within a period of each other are one pointer.
// Where holes make them all differ they outweigh the board, so they are charged to the budget.
func (s *stepper) keep(memory *budget) (*step, error) {
	for _, st := range slices.Backward(s.recent) {
		if st.equal(&s.draft) {
			return st, nil
		}
	}
	const stepBytes, choiceBytes = 48, 24
	if err := memory.take(stepBytes + choiceBytes*int64(len(s.draft.choices))); err != nil {
		return nil, err
	}
	st := s.draft
	st.choices = slices.Clone(st.choices)
	s.recent = append(s.recent[max(0, len(s.recent)-2*maxPeriod):], &st)
	return &st, nil
}
