package frontier

import (
	"math/bits"
	"sync/atomic"
)

// A pairing of k ends is stored as its rank, a number below (k-1)(k-3)...1. The leading digit says
// which of the other ends the first is paired with, and the rest is the rank of what remains.
// The ends are numbered in the order of their slots. For six of them, with 5·3·1 pairings:
//
//	┌───────────┐          0 takes 3, and so passes over 2 ends    2 × 3
//	│   ┌───────┼───┐      1 takes 4, and passes over 1          + 1 × 1
//	0   1   2   3   4   5  2 takes 5, with no choice             = rank 7
//	        └───────────┘
const (
	maxEnds       = 32 // one for each slot of a pattern
	maxShortEnds  = 20 // whose ranks are short, and fit 32 bits: 22 ends have 1.4e10 pairings
	maxTabledEnds = 14 // an array by rank takes 540 KB; for 16 ends it would take 8 MB, and seldom be in a cache
)

// pairings[k/2] is the number of pairings of k ends.
var pairings = func() (n [maxEnds/2 + 1]uint64) {
	n[0] = 1
	for pairs := 1; pairs < len(n); pairs++ {
		n[pairs] = n[pairs-1] * uint64(2*pairs-1)
	}
	return n
}()

// mates spells out a pairing: m[x] is the other end of the path from x.
type mates [maxEnds]uint8

func (m *mates) pair(x, y uint8) { m[x%maxEnds], m[y%maxEnds] = y, x }

func (m *mates) unrank(rank uint64, ends int) {
	left := uint64(1)<<ends - 1
	for pairs := ends / 2; pairs > 0; pairs-- {
		x := bits.TrailingZeros64(left)
		left &= left - 1
		others := left
		for range rank / pairings[pairs-1] {
			others &= others - 1
		}
		rank %= pairings[pairs-1]
		m.pair(uint8(x), uint8(bits.TrailingZeros64(others)))
		left ^= others & -others
	}
}

func (m *mates) rank(ends int) (rank uint64) {
	left := uint64(1)<<ends - 1
	for pairs := ends / 2; pairs > 0; pairs-- {
		mate := uint64(1) << (m[bits.TrailingZeros64(left)%maxEnds] % maxEnds)
		left &= left - 1
		rank += uint64(bits.OnesCount64(left&(mate-1))) * pairings[pairs-1]
		left ^= mate
	}
	return rank
}

// A reordering numbers some ends afresh: end x becomes to[x].
type reordering struct {
	ends uint8
	to   [maxEnds]uint8
}

func (r *reordering) apply(rank uint32) (result uint32) {
	var m, moved mates
	m.unrank(uint64(rank), int(r.ends))
	for x, to := range r.to[:r.ends] {
		moved[to] = r.to[m[x]]
	}
	return uint32(moved.rank(int(r.ends))) + firstRank
}

// reorderingTable is table for a reordering. A count has few of those, so they are tabled for two more ends.
// Closed 8x8 takes 9% longer without these tables.
func (t *opTables) reorderingTable(r reordering) []atomic.Uint32 {
	if r.ends > maxTabledEnds+2 {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	table := t.reorderings[r]
	if table == nil {
		table = t.newTable(int(r.ends))
		if table == nil {
			return nil
		}
		if t.reorderings == nil {
			t.reorderings = map[reordering][]atomic.Uint32{}
		}
		t.reorderings[r] = table
	}
	return table
}

// reorderAll sets results[i] to the result of r on the rank of entry i, which is short.
func (t *opTables) reorderAll(r reordering, results []uint32, group run) {
	table := t.reorderingTable(r)
	for i := range results {
		rank := uint32(group.rank(i))
		if table == nil {
			results[i] = r.apply(rank)
			continue
		}
		results[i] = table[rank].Load()
		if results[i] == unknown {
			results[i] = r.apply(rank)
			table[rank].Store(results[i])
		}
	}
}
