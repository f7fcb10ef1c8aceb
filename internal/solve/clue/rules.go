package clue

import "slices"

// propagate applies the rules until none changes anything, and reports whether an answer is still possible.
// The local rules go first, since assignOnce looks at many vertices.
func (s *state) propagate() bool {
	for {
		for next := 0; next < len(s.queue); next++ {
			if next == len(s.vertices) { // keep the queue short
				s.queue = s.queue[:copy(s.queue, s.queue[next:])]
				next = 0
			}
			v := s.queue[next]
			if !s.meter.Spend(s.words) || !s.fitBetween(v) {
				return false
			}
			s.vertices[v].queued = false
		}
		s.queue = s.queue[:0]
		w := slices.Index(s.due, true)
		if w < 0 {
			if !s.addUpLines() {
				return false
			}
			if len(s.queue) == 0 {
				return true
			}
			continue
		}
		s.due[w] = false
		if !s.meter.Spend(len(s.holders[w])/8) || !s.assignOnce(w) {
			return false
		}
	}
}

// fitBetween applies the rule that v lies between two different neighbours, one with the number before
// its own and one with the number after, and that any neighbour it is forced to is one of the two.
// It leaves v just the numbers and the edges that are part of such a fit.
func (s *state) fitBetween(v int32) bool {
	x := &s.vertices[v]
	neighbours := s.neighbours(v)
	if x.forced > 2 || len(neighbours) < 2 {
		x.blame++
		return false
	}
	fitting := neighbours
	if x.forced == 2 {
		fitting = neighbours[:2]
	}
	// Shifted so, a neighbour's domain has a bit for each number of v that it could come before, or after.
	up := uint64(1 - x.odd)
	down := uint64(1 - s.halved + x.odd)
	before := s.before[:len(fitting)]
	after := s.after[:len(fitting)]
	used := s.used[:len(neighbours)]
	clear(used)
	for w, numbers := range s.domain(v) {
		numbers &= s.real[x.odd][w]
		if numbers == 0 {
			continue
		}
		var oneBefore, twoBefore, oneAfter, twoAfter uint64 // the numbers for which so many neighbours would do
		for i, u := range fitting {
			word := (*[3]uint64)(s.domains[int(u)*(s.words+1)+w:])
			b := (word[1]<<(up&1) | word[0]>>63&up) & numbers
			a := (word[1]>>(down&1) | (word[2]&down)<<63) & numbers
			before[i], after[i] = b, a
			twoBefore |= oneBefore & b
			oneBefore |= b
			twoAfter |= oneAfter & a
			oneAfter |= a
		}
		var fits uint64
		if x.forced > 0 {
			for i := 1; i < len(before); i++ {
				these := before[i]&after[0] | after[i]&before[0]
				fits |= these
				used[i] |= these
			}
		} else {
			for i, b := range before {
				a := after[i]
				these := b&(twoAfter|oneAfter&^a) | a&(twoBefore|oneBefore&^b)
				fits |= these
				used[i] |= these
			}
		}
		if fits != numbers && !s.keep(v, w, fits) {
			return false
		}
	}
	s.keepEdges(v, used)
	return true
}

// keepEdges drops each edge of v that no fit used, and forces the last two. A number is left, so two are.
func (s *state) keepEdges(v int32, used []uint64) {
	x := &s.vertices[v]
	neighbours := s.neighbours(v)
	for i := len(neighbours) - 1; i >= int(x.forced); i-- { // a drop disturbs only the neighbours after it
		if used[i] == 0 {
			s.drop(v, neighbours[i])
		}
	}
	for x.usable == 2 && x.forced < 2 {
		s.force(v, neighbours[x.forced])
	}
}

// assignOnce applies, to the numbers in one word of the domains, the rules that a number belongs to just one vertex:
// a vertex with one number takes it from all others, and a number that only one vertex may have is that vertex's.
func (s *state) assignOnce(w int) bool {
	shared, taken, ok := s.tally(w)
	if !ok {
		return false
	}
	for _, v := range s.holders[w] {
		x := &s.vertices[v]
		word := s.word(v, w)
		odd := x.odd & 1
		switch alone := word &^ shared[odd] & s.real[odd][w]; {
		case x.size == 1:
		case alone != 0: // any other is now nobody's, which the next tally sees
			s.place(v, s.number(w, alone, odd))
		case word&taken[odd] != 0 && !s.keep(v, w, ^taken[odd]):
			return false
		}
	}
	return true
}

// tally returns, for each parity, the numbers of a word that several vertices may have, and those
// that are taken for certain. It reports false if one is nobody's, or is taken twice.
func (s *state) tally(w int) (shared, taken [2]uint64, ok bool) {
	var held [2]uint64
	for _, v := range s.holders[w] {
		x := &s.vertices[v]
		word := s.word(v, w)
		odd := x.odd & 1
		shared[odd] |= held[odd] & word
		held[odd] |= word
		if x.size != 1 {
			continue
		}
		if taken[odd]&word != 0 {
			x.blame++
			return shared, taken, false
		}
		taken[odd] |= word
	}
	for odd := range uint8(2) {
		if nobodys := s.real[odd][w] &^ held[odd]; nobodys != 0 {
			s.orphan = s.number(w, nobodys, odd)
			return shared, taken, false
		}
	}
	return shared, taken, true
}
