package frontier

import (
	"errors"
	"math/bits"
	"runtime"
	"sync"
)

// ErrMemory means that a sweep would pass its memory limit.
var ErrMemory = errors.New("over the memory limit")

// ErrTooWide means that the halves of a sweep meet in more ends than can be joined.
var ErrTooWide = errors.New("the frontier is too wide")

// A budget keeps the large slices of a sweep, and those that it has dropped but the collector has
// not yet freed, within a limit.
type budget struct {
	mu                   sync.Mutex
	limit, live, garbage int64
}

// take is called before the memory is allocated.
func (b *budget) take(bytes int64) error {
	bytes = rounded(bytes)
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.live+bytes > b.limit {
		return ErrMemory
	}
	if b.live += bytes; b.live+b.garbage > b.limit {
		runtime.GC()
		b.garbage = 0
	}
	return nil
}

// drop is called with the same size once nothing refers to the memory.
func (b *budget) drop(bytes int64) {
	bytes = rounded(bytes)
	b.mu.Lock()
	defer b.mu.Unlock()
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
