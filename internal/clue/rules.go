package clue

import "math/bits"

// propagate applies the rules until none changes anything, and reports whether an answer is still possible.
// The local rules go first, since sharing out looks at every vertex.
func (s *state) propagate() bool {
	for {
		for next := 0; next < len(s.queue); next++ {
			if next == len(s.vertices) { // keep the queue short
				s.queue, next = s.queue[:copy(s.queue, s.queue[next:])], 0
			}
			v := s.queue[next]
			if !s.meter.Spend(s.words) || !s.fitBetween(v) {
				return false
			}
			s.vertices[v].queued = false
		}
		if s.queue = s.queue[:0]; s.shared {
			return true
		}
		if s.shared = true; !s.meter.Spend(s.n*s.words/8) || !s.shareOut() {
			return false
		}
	}
}

// maxDegree is more than the neighbours of a square, terminals included.
const maxDegree = 256

// fitBetween applies the rule that v lies between two different neighbours, one with the number before
// its own and one with the number after, and that any neighbour it is forced to is one of the two.
// It leaves v just the numbers and the edges that are part of such a fit.
func (s *state) fitBetween(v int32) bool {
	x, near := &s.vertices[v], s.near(v)
	if x.forced > 2 || len(near) < 2 {
		x.blame++
		return false
	}
	fitting := near
	if x.forced == 2 {
		fitting = near[:2]
	}
	// Shifted so, a neighbour's row has a bit for each number of v that it could come before, or after.
	up, down := uint64(1-x.odd), uint64(1-s.halved+x.odd)
	before, after, used := s.before[:len(fitting)], s.after[:len(fitting)], s.used[:len(near)]
	clear(used)
	for w, numbers := range s.row(v) {
		if numbers &= s.real[x.odd][w]; numbers == 0 {
			continue
		}
		var oneBefore, twoBefore, oneAfter, twoAfter uint64 // the numbers for which so many neighbours would do
		for i, u := range fitting {
			word := (*[3]uint64)(s.rows[int(u)*(s.words+1)+w:])
			b, a := (word[1]<<(up&1)|word[0]>>63&up)&numbers, (word[1]>>(down&1)|(word[2]&down)<<63)&numbers
			before[i], after[i] = b, a
			oneBefore, twoBefore = oneBefore|b, twoBefore|oneBefore&b
			oneAfter, twoAfter = oneAfter|a, twoAfter|oneAfter&a
		}
		var fits uint64
		if x.forced > 0 {
			for i := 1; i < len(before); i++ {
				these := before[i]&after[0] | after[i]&before[0]
				fits, used[i] = fits|these, used[i]|these
			}
		} else {
			for i, b := range before {
				a := after[i]
				these := b&(twoAfter|oneAfter&^a) | a&(twoBefore|oneBefore&^b)
				fits, used[i] = fits|these, used[i]|these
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
	x, near := &s.vertices[v], s.near(v)
	for i := len(near) - 1; i >= int(x.forced); i-- { // a drop disturbs only the neighbours after it
		if used[i] == 0 {
			s.drop(v, near[i])
		}
	}
	for x.usable == 2 && x.forced < 2 {
		s.force(v, near[x.forced])
	}
}

// shareOut applies the rules that a number belongs to just one vertex: a vertex with one number takes it
// from all others, and a number that only one vertex may have is that vertex's.
func (s *state) shareOut() bool {
	if !s.tally() {
		return false
	}
	for v := range int32(s.n) {
		x := &s.vertices[v]
		if x.size == 1 {
			continue
		}
		twice, taken := s.twice[x.odd], s.taken[x.odd]
		for w, word := range s.row(v) {
			if alone := word &^ twice[w] & s.real[x.odd][w]; alone != 0 {
				if alone&(alone-1) != 0 || !s.place(v, (64*w+bits.TrailingZeros64(alone))<<s.halved+int(x.odd)) {
					x.blame++
					return false
				}
				break // a second one in another word is now nobody's, which the next tally sees
			}
			if word&taken[w] != 0 && !s.keep(v, w, ^taken[w]) {
				return false
			}
		}
	}
	return true
}

// tally works out which numbers some vertex may have, which two may, and which are taken for certain.
// It reports false if one is nobody's, or is taken twice.
func (s *state) tally() bool {
	for odd := range 2 {
		clear(s.once[odd])
		clear(s.twice[odd])
		clear(s.taken[odd])
	}
	for v := range int32(s.n) {
		x := &s.vertices[v]
		once, twice, taken := s.once[x.odd], s.twice[x.odd], s.taken[x.odd]
		for w, word := range s.row(v) {
			twice[w] |= once[w] & word
			once[w] |= word
			if x.size == 1 {
				if taken[w]&word != 0 {
					x.blame++
					return false
				}
				taken[w] |= word
			}
		}
	}
	for odd, real := range s.real {
		for w, word := range real {
			if nobodys := word &^ s.once[odd][w]; nobodys != 0 {
				s.orphan = (64*w+bits.TrailingZeros64(nobodys))<<s.halved + odd
				return false
			}
		}
	}
	return true
}
