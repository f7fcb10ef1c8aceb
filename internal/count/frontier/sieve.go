package frontier

import "math/bits"

// A pass needs only the patterns that can lead to its region. Pruning finds just those, but from sets that are
// already made. A sieve keeps the sets small while they are being made, by what each slot shows on its own: it
// is no higher than it must end, and no lower than the steps to come can make up.
// It is for counts in little memory: without it, the sets of open 7x7 do not fit in 64 MiB.

// A box is the patterns in which each slot is within some bounds.
type box [windowSlots]struct{ low, high uint8 }

// boxOf returns the box of the patterns that match a value under a mask.
func boxOf(mask, value uint64) (b box) {
	for slot := range b {
		b[slot].high = 2
		if mask>>(2*slot)&3 != 0 {
			degree := uint8(value >> (2 * slot) & 3)
			b[slot].low, b[slot].high = degree, degree
		}
	}
	return b
}

// undo makes b hold every pattern that a step can turn into one of its own.
func (b *box) undo(st *step) {
	if st.shifts {
		copy(b[1:], b[:])
		b[0].low, b[0].high = 0, 2
	}
	if st.empties != 0 {
		slot := bits.TrailingZeros64(st.empties) / 2
		b[slot].low, b[slot].high = 0, 2
	}
	var adds uint64
	for _, c := range st.choices {
		adds |= c.add
	}
	for slot := range b {
		b[slot].low -= min(b[slot].low, uint8(adds>>(2*slot)&3))
	}
}

// A sieve passes the patterns of some boxes. For each byte of a pattern, it has a bit for each box that allows it.
// If there are over 64 boxes they share bits, which lets more through.
type sieve slotMap

// newSieve returns nil if it would pass everything.
func newSieve(boxes []box) *sieve {
	var allowing [32][4]uint64
	for i, b := range boxes {
		if b == boxOf(0, 0) {
			return nil
		}
		for slot := range allowing {
			for degree := range uint8(4) {
				if slot >= len(b) || b[slot].low <= degree && degree <= b[slot].high {
					allowing[slot][degree] |= 1 << (i % 64)
				}
			}
		}
	}
	s := new(sieve)
	for i := range s {
		for b := range s[i] {
			s[i][b] = allowing[4*i][b&3] & allowing[4*i+1][b>>2&3] & allowing[4*i+2][b>>4&3] & allowing[4*i+3][b>>6]
		}
	}
	return s
}

// sift drops from a set, in place, the patterns that do not pass.
func (s *sieve) sift(set []uint64) []uint64 {
	if s == nil {
		return set
	}
	n := 0
	for _, p := range set {
		set[n] = p
		n += oneIf(s[0][uint8(p)]&s[1][uint8(p>>8)]&s[2][uint8(p>>16)]&s[3][uint8(p>>24)]&
			s[4][uint8(p>>32)]&s[5][uint8(p>>40)]&s[6][uint8(p>>48)]&s[7][p>>56] != 0)
	}
	return set[:n]
}

// sievesFor returns the sieve after each of some steps, given the boxes after the last.
// It leaves those before the first.
func sievesFor(steps []*step, boxes []box) []*sieve {
	sieves := make([]*sieve, len(steps))
	for i := len(steps) - 1; i >= 0; i-- {
		sieves[i] = newSieve(boxes)
		for j := range boxes {
			boxes[j].undo(steps[i])
		}
	}
	return sieves
}
