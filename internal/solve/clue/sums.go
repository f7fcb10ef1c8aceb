package clue

import (
	"math/bits"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// addUp applies the rule that a line has its total: a vertex keeps only the numbers that the least
// and the greatest of the others can make up to it. It reports whether an answer is still possible.
func (s *state) addUp(line graph.Line) bool {
	total := line.Total + len(line.Vertices)
	least := 0
	greatest := 0
	for _, v := range line.Vertices {
		least, greatest = least+s.lowest(v), greatest+s.highest(v)
	}
	if !s.meter.Spend(len(line.Vertices)*s.words) || least > total || greatest < total {
		return false
	}
	for _, v := range line.Vertices {
		low := s.lowest(v)
		high := s.highest(v)
		if from, to := high-(greatest-total), low+(total-least); (from > low || to < high) && !s.keepRange(v, from, to) {
			return false
		}
	}
	return true
}

// highest returns the greatest number that v may have.
func (s *state) highest(v int32) int {
	odd := s.vertices[v].odd
	for w := s.words - 1; w >= 0; w-- {
		if word := s.word(v, w) & s.real[odd][w]; word != 0 {
			return s.number(w, 1<<(bits.Len64(word)-1), odd)
		}
	}
	return 0
}

// keepRange cuts v's numbers down to those from one to another, and reports whether any is left.
func (s *state) keepRange(v int32, from, to int) bool {
	odd := int(s.vertices[v].odd)
	first, past := (from-odd+int(s.halved))>>s.halved, (to-odd)>>s.halved+1 // bits of the row
	for w := range s.words {
		below := func(bit int) uint64 { return 1<<max(bit-64*w, 0) - 1 }
		if !s.keep(v, w, below(past)&^below(first)) {
			return false
		}
	}
	return true
}
