package heldkarp

import (
	"iter"
	"slices"
)

// An edge costs under 2^(2*digitBits), so two passes of a radix sort order the edges.
const (
	digitBits = 8
	digits    = 1 << digitBits
	maxPrice  = 1<<(2*digitBits-1) - 1
)

// sortEdges puts the cheapest first. If the context ends, it spoils them.
func (s *trees) sortEdges(prices []int32) {
	var low, high places
	for chunk := range s.chunks(s.edges) {
		countDigits(&low, &high, chunk, prices)
	}
	for d := range digits {
		low[d+1], high[d+1] = low[d+1]+low[d], high[d+1]+high[d]
	}
	for chunk := range s.chunks(s.edges) {
		low.deal(s.spare, chunk, prices, 0)
	}
	for chunk := range s.chunks(s.spare) {
		high.deal(s.edges, chunk, prices, digitBits)
	}
}

// A places holds, for each value of one digit of the cost, where the next edge with that value goes.
type places [digits + 1]int32

// countDigits and deal lose their registers if they are inlined, and a round then takes 6% longer.
//
//go:noinline
func countDigits(low, high *places, edges []edge, prices []int32) {
	for _, e := range edges {
		cost := uint32(prices[e.u] + prices[e.v])
		low[cost%digits+1]++
		high[cost/digits%digits+1]++
	}
}

//go:noinline
func (p *places) deal(dst, edges []edge, prices []int32, shift uint) {
	for _, e := range edges {
		at := &p[uint32(prices[e.u]+prices[e.v])>>(shift&31)%digits]
		dst[*at] = e
		*at++
	}
}

// chunks yields the edges some at a time, until the context ends.
func (s *trees) chunks(edges []edge) iter.Seq[[]edge] {
	return func(yield func([]edge) bool) {
		for chunk := range slices.Chunk(edges, 1<<12) {
			if !s.meter.Spend(len(chunk)/4) || !yield(chunk) {
				return
			}
		}
	}
}
