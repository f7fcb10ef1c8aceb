package heldkarp

import (
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// An edge costs under 2^(2*digitBits), so two passes of a radix sort order the edges.
const (
	digitBits     = 8
	digits        = 1 << digitBits
	maxMultiplier = 1<<(2*digitBits-1) - 1
)

// sortEdges puts the cheapest edges first. If the context ends, it spoils them.
// It is a radix sort, because that takes linear time and can look at the context as it goes.
func (s *trees) sortEdges(multipliers []int32) {
	var low, high places
	for chunk := range s.chunks(s.edges) {
		countDigits(&low, &high, chunk, multipliers)
	}
	for d := range digits {
		low[d+1] += low[d]
		high[d+1] += high[d]
	}
	for chunk := range s.chunks(s.edges) {
		low.deal(s.spare, chunk, multipliers, 0)
	}
	for chunk := range s.chunks(s.spare) {
		high.deal(s.edges, chunk, multipliers, digitBits)
	}
}

// A places holds, for each value of one digit of the cost, where the next edge with that value goes.
type places [digits + 1]int32

// countDigits and deal lose their registers if they are inlined, and an iteration then takes 6% longer.
//
//go:noinline
func countDigits(low, high *places, edges []graph.Edge, multipliers []int32) {
	for _, e := range edges {
		cost := uint32(multipliers[e.U] + multipliers[e.V])
		low[cost%digits+1]++
		high[cost/digits%digits+1]++
	}
}

//go:noinline
func (p *places) deal(dst, edges []graph.Edge, multipliers []int32, shift uint) {
	for _, e := range edges {
		at := &p[uint32(multipliers[e.U]+multipliers[e.V])>>(shift&31)%digits]
		dst[*at] = e
		*at++
	}
}

// chunks yields the edges some at a time, until the context ends.
func (s *trees) chunks(edges []graph.Edge) iter.Seq[[]graph.Edge] {
	return func(yield func([]graph.Edge) bool) {
		for chunk := range slices.Chunk(edges, 1<<12) {
			if !s.meter.Spend(len(chunk)/4) || !yield(chunk) {
				return
			}
		}
	}
}
