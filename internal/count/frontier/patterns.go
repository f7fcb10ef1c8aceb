package frontier

import (
	"cmp"
	"math"
	"slices"
)

// The patterns of a sweep can be followed without their pairings, for a small fraction of the cost.
// A set of patterns is an ascending slice. Since a step keeps patterns in order, every operation is a merge.

// maxPatterns limits a set, whose arcs have 32-bit indexes. A larger one is split as if memory were short.
const maxPatterns = math.MaxInt32

// successors returns the patterns that a step makes from a set, and that pass a sieve, which may be nil.
// It makes them in ranges, each of which fits the cache and needs no other.
func (c *counter) successors(st *step, from []uint64, sieve *sieve) ([]uint64, error) {
	bounds := st.rangesAfter(from)
	ranges := make([][]uint64, len(bounds)-1)
	defer freeAll(c.memory, ranges)
	err := c.inParallel(len(ranges), chunksPerWorker, 0, func(w *worker, i int) error {
		made, err := w.successorsWithin(st, from, bounds[i], bounds[i+1])
		if err == nil {
			ranges[i], err = clone(c.memory, sieve.sift(made))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	size := 0
	for _, r := range ranges {
		size += len(r)
	}
	if size > maxPatterns {
		return nil, ErrMemory
	}
	all, err := alloc[uint64](c.memory, size)
	if err != nil {
		return nil, err
	}
	all = all[:0]
	for _, r := range ranges {
		all = append(all, r...)
	}
	return all, nil
}

// rangesAfter cuts what a step makes of a set, before any shift, into ranges that come
// from about equal numbers of patterns.
func (st *step) rangesAfter(from []uint64) []uint64 {
	const stride = 1 << 10 // the patterns of a range, for each choice
	var samples []uint64
	for i := stride; i < len(from); i += stride {
		for _, c := range st.choices {
			samples = append(samples, from[i]+c.add)
		}
	}
	slices.Sort(samples)
	bounds := []uint64{0}
	for i := 0; i < len(samples); i += len(st.choices) {
		bounds = append(bounds, samples[i])
	}
	return append(bounds, math.MaxUint64)
}

// successorsWithin returns, in scratch memory, the successors of a set that are at least
// low and below high before any shift.
func (w *worker) successorsWithin(st *step, from []uint64, low, high uint64) ([]uint64, error) {
	made := &w.merging[0]
	all := &w.merging[1]
	merged := &w.merging[2]
	size := 0
	for _, c := range st.choices {
		first, _ := slices.BinarySearch(from, low-min(low, c.add))
		end, _ := slices.BinarySearch(from, high-min(high, c.add))
		if err := cmp.Or(reserve(w.memory, made, end-first), reserve(w.memory, merged, size+end-first)); err != nil {
			return nil, err
		}
		these := st.applyAll(c, *made, from[first:end])
		if len(these) > 0 {
			size = len(union(*merged, (*all)[:size], these))
			all, merged = merged, all
		}
	}
	return (*all)[:size], nil
}

// applyAll writes what c makes of each pattern that allows it to dst, and returns that part of dst.
func (st *step) applyAll(c choice, dst, from []uint64) []uint64 {
	local := *st
	n := 0
	for _, pattern := range from {
		dst[n] = local.shifted(pattern + c.add)
		n += oneIf(local.allows(c, pattern))
	}
	return dst[:n]
}

// oneIf compiles to no branch, which matters where the condition cannot be predicted.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// union writes the union of two sets to dst, and returns that part of dst.
func union(dst, a, b []uint64) []uint64 {
	n, i, j := 0, 0, 0
	for ; i < len(a) && j < len(b); n++ {
		x, y := a[i], b[j]
		dst[n] = min(x, y)
		i += oneIf(x <= y)
		j += oneIf(y <= x)
	}
	n += copy(dst[n:], a[i:])
	return dst[:n+copy(dst[n:], b[j:])]
}

// An arc says that a choice turns the pattern at one index of a set into that at an index of the next.
type arc struct{ from, to int32 }

// arcs appends the arcs of one choice into a chunk of patterns, in order.
func (st *step) arcs(arcs []arc, c choice, from, to []uint64) []arc {
	// Undo the choice on each pattern, and merge what results with from.
	// A slot that the choice cannot have raised borrows here, and so fails the mask.
	var wanted [chunkSize + 1]uint64
	var wantedBy [chunkSize + 1]int32
	n := 0
	for j, pattern := range to {
		wanted[n] = st.unshifted(pattern) - c.add
		wantedBy[n] = int32(j)
		n += oneIf(wanted[n]&c.mask == c.value)
	}
	if n == 0 {
		return arcs
	}
	size := len(arcs)
	arcs = slices.Grow(arcs, n+1)[:size+n+1]
	i, _ := slices.BinarySearch(from, wanted[0])
	for j := 0; j < n && i < len(from); {
		x, y := from[i], wanted[j]
		if i+16 < len(from) && from[i+16] < y { // a gap of over two cache lines: leap it
			skip, _ := slices.BinarySearch(from[i:], y)
			i += skip
			continue
		}
		arcs[size] = arc{int32(i), wantedBy[j]}
		size += oneIf(x == y)
		i += oneIf(x <= y)
		j += oneIf(y <= x)
	}
	return arcs[:size]
}
