package frontier

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// A pairing of k ends is stored as its rank, a number below (k-1)(k-3)...1. The leading digit says
// which of the other ends the first is paired with, and the rest is the rank of what remains.
// The ends are numbered in the order of their slots. For six of them, with 5·3·1 pairings:
//
//	┌───────────┐          0 takes 3, which is number 2 of 1 2 3 4 5    2 × 3
//	│   ┌───────┼───┐      1 takes 4, which is number 1 of 2 4 5      + 1 × 1
//	0   1   2   3   4   5  2 takes 5, with no choice                  = rank 7
//	        └───────────┘
const (
	maxEnds       = 20 // 22 have 1.4e10 pairings, and so no 32-bit rank
	maxTabledEnds = 16 // an array by rank takes 8 MB for each op; for 18 ends it would take 138 MB
)

// pairings[k/2] is the number of pairings of k ends.
var pairings = func() (n [maxEnds/2 + 1]uint32) {
	n[0] = 1
	for pairs := 1; pairs < len(n); pairs++ {
		n[pairs] = n[pairs-1] * uint32(2*pairs-1)
	}
	return n
}()

// mates spells out a pairing of some set of places, given as a bit mask: m[x] is the other end of the path from x.
type mates [32]uint8

func (m *mates) pair(x, y uint8) { m[x&31], m[y&31] = y, x }

func (m *mates) unrank(rank, places uint32) {
	for pairs := bits.OnesCount32(places) / 2; pairs > 0; pairs-- {
		x := bits.TrailingZeros32(places)
		places &= places - 1
		others := places
		for range rank / pairings[pairs-1] {
			others &= others - 1
		}
		rank %= pairings[pairs-1]
		m.pair(uint8(x), uint8(bits.TrailingZeros32(others)))
		places ^= others & -others
	}
}

func (m *mates) rank(places uint32) (rank uint32) {
	for pairs := bits.OnesCount32(places) / 2; pairs > 0; pairs-- {
		mate := uint32(1) << (m[bits.TrailingZeros32(places)&31] & 31)
		places &= places - 1
		rank += uint32(bits.OnesCount32(places&(mate-1))) * pairings[pairs-1]
		places ^= mate
	}
	return rank
}

// An op maps the pairings of some ends to new ones. Every choice of edges does at most one thing to
// a pairing: it links two places x < y, each of which was an end and now is not, or the reverse.
// So it starts a path (neither was an end), extends one (one was), or makes one of two (both were).
type op struct {
	ends uint8 // before
	kind uint8
	x, y uint8 // among the places that are ends before or after
}

const (
	wasEndX = 1 << iota
	wasEndY
	opKinds
)

// opBetween returns the op that goes with a change in the ends of a pattern, which must differ.
func opBetween(before, after uint64) op {
	places, changed := before|after, before^after
	x, y := changed&-changed, changed&(changed-1)
	o := op{ends: uint8(bits.OnesCount64(before)), x: uint8(bits.OnesCount64(places & (x - 1))), y: uint8(bits.OnesCount64(places & (y - 1)))}
	if before&x != 0 {
		o.kind |= wasEndX
	}
	if before&y != 0 {
		o.kind |= wasEndY
	}
	return o
}

// A result is a rank plus firstRank. Below that, unknown marks a place in a table that is not
// filled yet, and closesLoop the linking of two ends of one path.
const (
	unknown = iota
	closesLoop
	firstRank
)

func (o op) apply(rank uint32) (result uint32) {
	var m mates
	linked := uint32(1)<<o.x | 1<<o.y
	fresh := linked &^ (uint32(o.kind&wasEndX)<<o.x | uint32(o.kind>>1)<<o.y)
	before := (uint32(1)<<(int(o.ends)+bits.OnesCount32(fresh)) - 1) &^ fresh
	m[o.x&31], m[o.y&31] = o.x, o.y // a place with no edge is its own mate
	if m.unrank(rank, before); m[o.x&31] == o.y {
		return closesLoop
	}
	m.pair(m[o.x&31], m[o.y&31])
	return m.rank(before^linked) + firstRank
}

// An opTables remembers the results of ops, for all the workers of one count. A table is filled
// as it is used; two workers that race to fill a place write the same value.
type opTables struct {
	tables [maxTabledEnds/2 + 1][opKinds][maxTabledEnds + 2][maxTabledEnds + 2]atomic.Pointer[[]atomic.Uint32]
	room   atomic.Int64 // bytes that new tables may still take

	mu          sync.Mutex
	reorderings map[reordering][]atomic.Uint32
}

// table returns the memory of an op, or nil if it has none.
func (t *opTables) table(o op) []atomic.Uint32 {
	if o.ends > maxTabledEnds {
		return nil
	}
	slot := &t.tables[o.ends/2][o.kind][o.x][o.y]
	if slot.Load() == nil {
		table := t.newTable(int(o.ends))
		if table == nil {
			return nil
		}
		slot.CompareAndSwap(nil, &table)
	}
	return *slot.Load()
}

// newTable returns a place for each pairing of some ends, or nil if there is no room.
func (t *opTables) newTable(ends int) []atomic.Uint32 {
	const spare = 8 // tables of the same size: large ones must leave room for the smaller, which save more
	bytes := 4 * int64(pairings[ends/2])
	if ends > maxTabledEnds || t.room.Load() < spare*bytes {
		return nil
	}
	t.room.Add(-bytes)
	return make([]atomic.Uint32, pairings[ends/2])
}

// applyAll sets results[i] to the result of o on ranks[i*stride].
func (t *opTables) applyAll(o op, results, ranks []uint32, stride int) {
	table := t.table(o)
	if table == nil {
		for i := range results {
			results[i] = o.apply(ranks[i*stride])
		}
		return
	}
	for i := range results {
		rank := ranks[i*stride]
		result := table[rank].Load()
		if result == unknown {
			result = o.apply(rank)
			table[rank].Store(result)
		}
		results[i] = result
	}
}

// A reordering numbers some ends afresh: end x becomes to[x].
type reordering struct {
	ends uint8
	to   [maxEnds]uint8
}

func (r *reordering) apply(rank uint32) (result uint32) {
	var m, moved mates
	all := uint32(1)<<r.ends - 1
	m.unrank(rank, all)
	for x, to := range r.to[:r.ends] {
		moved[to] = r.to[m[x]]
	}
	return moved.rank(all) + firstRank
}

// reorderingTable is table for a reordering.
func (t *opTables) reorderingTable(r reordering) []atomic.Uint32 {
	t.mu.Lock()
	defer t.mu.Unlock()
	table := t.reorderings[r]
	if table == nil {
		if table = t.newTable(int(r.ends)); table == nil {
			return nil
		}
		if t.reorderings == nil {
			t.reorderings = map[reordering][]atomic.Uint32{}
		}
		t.reorderings[r] = table
	}
	return table
}

// reorderAll sets results[i] to the result of r on the rank of entry i.
func (t *opTables) reorderAll(r reordering, results []uint32, group run) {
	table := t.reorderingTable(r)
	for i := range results {
		rank := group.rank(i)
		if table == nil {
			results[i] = r.apply(rank)
		} else if results[i] = table[rank].Load(); results[i] == unknown {
			results[i] = r.apply(rank)
			table[rank].Store(results[i])
		}
	}
}
