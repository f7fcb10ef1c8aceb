package frontier

import (
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/work"
)

// The patterns of a sweep can be followed without their pairings, for a small part of the cost.
// A set of patterns is an ascending slice. Since a step keeps patterns in order, every operation is a merge.

// maxPatterns is the most in a set, whose arcs have 32-bit indexes. A larger one is split as if memory were short.
const maxPatterns = math.MaxInt32

// successors returns the patterns that a step makes from a set, and that pass a sieve, which may be nil.
func (c *counter) successors(st *step, from []uint64, sieve *sieve) ([]uint64, error) {
	made, all, merged := &c.merging[0], &c.merging[1], &c.merging[2]
	if err := reserve(c.memory, made, len(from)); err != nil {
		return nil, err
	}
	size := 0
	for _, choice := range st.choices {
		if err := work.Stopped(c.ctx); err != nil {
			return nil, err
		}
		these := st.applyAll(choice, *made, from)
		if err := reserve(c.memory, merged, size+len(these)); err != nil {
			return nil, err
		}
		size = len(union(*merged, (*all)[:size], these))
		all, merged = merged, all
	}
	if size > maxPatterns {
		return nil, ErrMemory
	}
	return clone(c.memory, sieve.sift((*all)[:size]))
}

// applyAll writes what c makes of each pattern that allows it to dst, and returns that part of dst.
func (st *step) applyAll(c choice, dst, from []uint64) []uint64 {
	local, n := *st, 0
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
		i, j = i+oneIf(x <= y), j+oneIf(y <= x)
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
		wanted[n], wantedBy[n] = st.unshifted(pattern)-c.add, int32(j)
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
		size, i, j = size+oneIf(x == y), i+oneIf(x <= y), j+oneIf(y <= x)
	}
	return arcs[:size]
}
