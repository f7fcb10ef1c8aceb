package clue

import (
	"math/bits"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// addUpLines applies addUp to every line, and reports whether an answer is still possible.
func (s *state) addUpLines() bool {
	if s.task.Sums == nil {
		return true
	}
	for _, line := range s.task.Sums.Lines {
		if !s.addUp(line) {
			return false
		}
	}
	return true
}

// addUp applies the rule that a line has its total: a vertex keeps only the numbers that the least
// and the greatest of the others can make up to it. It reports whether an answer is still possible.
func (s *state) addUp(line graph.Line) bool {
	total := line.Total + len(line.Vertices)
	least := 0
	greatest := 0
	for _, v := range line.Vertices {
		least += s.lowest(v)
		greatest += s.highest(v)
	}
	if !s.meter.Spend(len(line.Vertices)*s.words) || least > total || greatest < total {
		return false
	}
	for _, v := range line.Vertices {
		low := s.lowest(v)
		high := s.highest(v)
		from := high - (greatest - total)
		to := low + (total - least)
		if (from > low || to < high) && !s.keepRange(v, from, to) {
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
	first := (from - odd + int(s.halved)) >> s.halved // the first bit to keep
	past := (to-odd)>>s.halved + 1                    // one past the last
	for w := range s.words {
		below := func(bit int) uint64 { return 1<<max(bit-64*w, 0) - 1 }
		if !s.keep(v, w, below(past)&^below(first)) {
			return false
		}
	}
	return true
}
