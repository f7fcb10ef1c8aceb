package frontier

import (
	"errors"
	"math/bits"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
)

// ErrMemory means that a sweep would pass its memory limit.
var ErrMemory = errors.New("over the memory limit")

// ErrTooWide means that the halves of a sweep meet in more ends than can be joined.
var ErrTooWide = errors.New("the frontier is too wide")

// A budget keeps the large slices of a sweep, and those that it has dropped but the collector has
// not yet freed, within a limit. It goes by these alone, and never by the heap, which is also the caller's.
type budget struct {
	mu                   sync.Mutex
	limit, live, garbage int64

	// held is the most that the sweep may have from the system, gaps included.
	held int64

	// Some of the garbage is chunks of tables, by capacity, for the next table to use.
	// They are still in a cache, while new memory would first have to be got from the system.
	// That saves a count of gigabytes about 4% of its time.
	spare map[int][][]uint32
}

// take is called before the memory is allocated.
func (b *budget) take(bytes int64) error {
	bytes = rounded(bytes)
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.live+bytes > b.limit {
		return ErrMemory
	}
	b.live += bytes
	if bytes >= largeSlice {
		b.held += bytes
	}
	switch slack := max(b.limit/32, minSlack); {
	case b.held-slack > b.limit:
		b.spare = nil
		b.garbage = 0
		b.held = 0
		debug.FreeOSMemory()
	case b.live+b.garbage > b.limit:
		b.spare = nil
		b.garbage = 0
		runtime.GC()
	}
	b.held = max(b.held, b.live+b.garbage)
	return nil
}

const (
	// A largeSlice may fit none of the gaps that others have left in the heap.
	largeSlice = 4 << 20

	// Gaps go back to the system only when they could take the sweep well past its limit. To get them again is slow.
	minSlack = 256 << 20
)

// drop is called with the same size once nothing refers to the memory.
func (b *budget) drop(bytes int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.discard(rounded(bytes))
}

// discard counts some live bytes as garbage, or the reverse if they are negative. The caller holds the lock.
func (b *budget) discard(bytes int64) {
	b.live -= bytes
	b.garbage += bytes
}

// rounded allows for the allocator's size classes, which waste up to an eighth, and its pages of 8 KiB.
func rounded(bytes int64) int64 { return bytes + min(bytes/8, 8<<10) }

// A word is an element of the slices that a budget counts.
type word interface{ uint8 | uint32 | uint64 }

func bytesOf[W word](n int) int64 { return int64(n) * int64(bits.Len64(uint64(^W(0)))/8) }

// alloc returns n zero words.
func alloc[W word](b *budget, n int) ([]W, error) {
	if err := b.take(bytesOf[W](n)); err != nil {
		return nil, err
	}
	return make([]W, n), nil
}

// free gives back a slice from alloc.
func free[W word](b *budget, s *[]W) {
	bytes := bytesOf[W](cap(*s))
	*s = nil
	b.drop(bytes)
}

func freeAll[W word](b *budget, all [][]W) {
	for i := range all {
		free(b, &all[i])
	}
}

// reserve makes a scratch slice at least n long. If it has to grow, it comes back all zero.
func reserve[W word](b *budget, s *[]W, n int) (err error) {
	if n > len(*s) {
		free(b, s)
		*s, err = alloc[W](b, n+n/4)
	}
	return err
}

// clone returns a copy of scratch that takes no more memory than it needs.
func clone[W word](b *budget, scratch []W) ([]W, error) {
	if err := b.take(bytesOf[W](len(scratch))); err != nil {
		return nil, err
	}
	s := make([]W, len(scratch))
	copy(s, scratch) // straight after make, this spares the clearing
	return s, nil
}

// cloneChunk is clone for a chunk of a table, which may have up to an eighth more capacity.
func (b *budget) cloneChunk(scratch []uint32) (chunk []uint32, err error) {
	grain := 1 << max(0, bits.Len(uint(len(scratch)))-4)
	size := (len(scratch) + grain - 1) &^ (grain - 1)
	chunk = b.takeSpare(size)
	if chunk == nil {
		chunk, err = alloc[uint32](b, size)
		if err != nil {
			return nil, err
		}
	}
	return append(chunk[:0], scratch...), nil
}

// takeSpare returns nil if there is none of that capacity.
func (b *budget) takeSpare(size int) []uint32 {
	b.mu.Lock()
	defer b.mu.Unlock()
	spare := b.spare[size]
	last := len(spare) - 1
	if last < 0 {
		return nil
	}
	chunk := spare[last]
	b.spare[size] = slices.Delete(spare, last, last+1)
	b.discard(-rounded(bytesOf[uint32](size)))
	return chunk
}

// freeChunk is free for a chunk, which nothing else may refer to. It keeps the chunk as a spare.
func (b *budget) freeChunk(chunk *[]uint32) {
	b.mu.Lock()
	defer b.mu.Unlock()
	size := cap(*chunk)
	if size == 0 {
		return
	}
	if b.spare == nil {
		b.spare = map[int][][]uint32{}
	}
	b.spare[size] = append(b.spare[size], *chunk)
	*chunk = nil
	b.discard(rounded(bytesOf[uint32](size)))
}

// dropSpares leaves to the collector the chunks that a step had no use for.
func (b *budget) dropSpares() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.spare = nil
}
