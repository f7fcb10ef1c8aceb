package frontier

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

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
	places := before | after
	changed := before ^ after
	x, y := changed&-changed, changed&(changed-1)
	return op{
		ends: uint8(bits.OnesCount64(before)),
		kind: uint8(wasEndX*oneIf(before&x != 0) | wasEndY*oneIf(before&y != 0)),
		x:    uint8(bits.OnesCount64(places & (x - 1))),
		y:    uint8(bits.OnesCount64(places & (y - 1))),
	}
}

// A result is a rank plus firstRank. Below that, unknown marks a place in a table that is not
// filled yet, and closesSubtour the linking of two ends of one path.
const (
	unknown = iota
	closesSubtour
	firstRank
)

// An opTables works out the results of ops, and remembers those on few ends for all the workers of one count.
// A table is filled as it is used; two workers that race to fill a place write the same value.
type opTables struct {
	tables [maxTabledEnds/2 + 1][opKinds][maxTabledEnds + 2][maxTabledEnds + 2]atomic.Pointer[[]atomic.Uint32]
	room   atomic.Int64 // bytes that new tables may still take

	mu          sync.Mutex
	reorderings map[reordering][]atomic.Uint32
}

// apply returns the result of an op on a rank.
func (t *opTables) apply(o op, rank uint64) uint64 {
	table := t.table(o)
	if table == nil {
		return t.peel(o, rank)
	}
	result := table[rank].Load()
	if result == unknown {
		result = uint32(t.peel(o, rank))
		table[rank].Store(result)
	}
	return uint64(result)
}

// applyAll sets results[i] to the result of o on ranks[i*stride]. Ranks and results are short.
func (t *opTables) applyAll(o op, results, ranks []uint32, stride int) {
	table := t.table(o)
	if table == nil {
		t.peelAll(o, results, ranks, stride)
		return
	}
	for i := range results {
		rank := ranks[i*stride]
		results[i] = table[rank].Load()
		if results[i] == unknown {
			results[i] = uint32(t.apply(o, uint64(rank)))
		}
	}
}

// A recipe is what an op does to all the pairings with one first path, which is the leading digit of their ranks:
// up to two ops on the rest of the rank, which has two ends fewer, and then a new leading digit.
type recipe struct {
	closes bool
	ops    [2]op
	n      uint8  // of ops
	adds   uint64 // the new digit, times its weight
}

// recipe returns that of a digit. For the pairing 0─3 1─4 2─5, and ops that link:
//
//	4 to 5        the first path is untouched   link them in 1─4 2─5, and put 0─3 back
//	3 to a new 6  it grows                      put 0─6 beside 1─4 2─5
//	3 to 4        it joins another              move the end 4 to 0 in 1─4 2─5
//	0 to 3        it closes
func (o op) recipe(digit uint64) (r recipe) {
	x, y := uint64(1)<<o.x, uint64(1)<<o.y
	linked := x | y
	fresh := linked &^ (x*uint64(o.kind&wasEndX) | y*uint64(o.kind/wasEndY))
	before := (uint64(1)<<(int(o.ends)+bits.OnesCount64(fresh)) - 1) &^ fresh
	after := before ^ linked
	if fresh == linked && o.x == 0 { // a new first path goes before the whole rank
		r.put(linked, after)
		r.adds += digit * o.digitWeight()
		return r
	}
	mate := uint64(2) << digit
	mate <<= oneIf(fresh&x != 0 && mate >= x)
	mate <<= oneIf(fresh&y != 0 && mate >= y)
	switch path := before&-before | mate; {
	case path == linked:
		r.closes = true
	case path&linked == 0:
		r.change(before^path, after^path)
		r.put(path, after)
	case fresh != 0:
		r.put(path^linked, after)
	default:
		r.change(before^path, after)
	}
	return r
}

// digitWeight returns that of the leading digit of the ranks that o applies to.
func (o op) digitWeight() uint64 { return pairings[max(1, o.ends/2)-1] }

func (r *recipe) change(before, after uint64) {
	r.ops[r.n] = opBetween(before, after)
	r.n++
}

// put adds a path to the others, which with it have the given ends.
func (r *recipe) put(path, ends uint64) {
	others := ends ^ path
	if path&ends&-ends == 0 { // it is not the first
		r.change(others, ends)
		return
	}
	passed := bits.OnesCount64(others & (path&(path-1) - 1))
	r.adds = uint64(passed) * pairings[bits.OnesCount64(others)/2]
}

// peel works out a result by its recipe.
func (t *opTables) peel(o op, rank uint64) uint64 {
	r := o.recipe(rank / o.digitWeight())
	return t.follow(&r, rank%o.digitWeight())
}

// follow returns the result of a recipe on the rest of a rank.
func (t *opTables) follow(r *recipe, rest uint64) uint64 {
	if r.closes {
		return closesSubtour
	}
	for _, o := range r.ops[:r.n] {
		rest = t.apply(o, rest)
		if rest == closesSubtour {
			return closesSubtour
		}
		rest -= firstRank
	}
	return rest + r.adds + firstRank
}

// peelAll is applyAll for an op with no table. Most digits need one look into that of a
// smaller op, and those looks overlap in time. That saves 3% where groups have 16 ends or more, as on 10x10.
func (t *opTables) peelAll(o op, results, ranks []uint32, stride int) {
	if len(results) < int(o.ends) {
		for i := range results {
			results[i] = uint32(t.peel(o, uint64(ranks[i*stride])))
		}
		return
	}
	var digits [maxShortEnds]struct {
		recipe
		table []atomic.Uint32
	}
	for digit := range max(2, o.ends) - 1 {
		d := &digits[digit]
		d.recipe = o.recipe(uint64(digit))
		if d.n == 1 {
			d.table = t.table(d.ops[0])
		}
	}
	weight := uint32(o.digitWeight())
	for i := range results {
		d := &digits[ranks[i*stride]/weight]
		rest := ranks[i*stride] % weight
		result := uint32(unknown)
		if d.table != nil {
			result = d.table[rest].Load()
		}
		if result == unknown {
			results[i] = uint32(t.follow(&d.recipe, uint64(rest)))
		} else {
			results[i] = result + uint32(d.adds)&-uint32(oneIf(result != closesSubtour))
		}
	}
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
	if t.room.Load() < spare*bytes {
		return nil
	}
	t.room.Add(-bytes)
	return make([]atomic.Uint32, pairings[ends/2])
}
