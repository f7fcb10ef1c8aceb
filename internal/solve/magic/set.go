package magic

import "math/bits"

// A set holds vertices, or indexes, below MaxVertices.
type set struct{ low, high uint64 }

// only[i] is the set of i alone, and below[i] that of all below i.
var only, below = func() (only [MaxVertices]set, below [MaxVertices + 1]set) {
	for i := range only {
		only[i] = set{1 << i, 0}
		if i >= 64 {
			only[i] = set{0, 1 << (i - 64)}
		}
		below[i+1] = below[i].or(only[i])
	}
	return only, below
}()

func setOf(vertices []int32) (s set) {
	for _, v := range vertices {
		s = s.or(only[v])
	}
	return s
}

func (s set) and(t set) set     { return set{s.low & t.low, s.high & t.high} }
func (s set) or(t set) set      { return set{s.low | t.low, s.high | t.high} }
func (s set) without(t set) set { return set{s.low &^ t.low, s.high &^ t.high} }
func (s set) empty() bool       { return s.low|s.high == 0 }
func (s set) has(i int) bool    { return !s.and(only[i&(MaxVertices-1)]).empty() }
func (s set) len() int          { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// first returns the least member of a set that has one.
func (s set) first() int {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low)
	}
	return 64 + bits.TrailingZeros64(s.high)&63
}

// last returns the greatest member of a set that has one.
func (s set) last() int {
	if s.high != 0 {
		return 63 + bits.Len64(s.high)
	}
	return (bits.Len64(s.low) - 1) & 63
}

// rest returns s without its least member.
func (s set) rest() set {
	if s.low != 0 {
		return set{s.low & (s.low - 1), s.high}
	}
	return set{0, s.high & (s.high - 1)}
}

func (s set) all(yield func(int) bool) {
	for ; !s.empty(); s = s.rest() {
		if !yield(s.first()) {
			return
		}
	}
}
