package work

import (
	"context"
	"fmt"
	"math/bits"
	"runtime"
	"runtime/debug"
)

// TooLarge says which limit a job is past, in the user's terms.
type TooLarge string

func (limit TooLarge) Error() string { return string(limit) }

// Refuse formats a TooLarge.
func Refuse(format string, args ...any) error { return TooLarge(fmt.Sprintf(format, args...)) }

// narrowAddresses holds on WebAssembly too, whose int has 64 bits and whose memory has 32.
const narrowAddresses = bits.UintSize == 32 || runtime.GOARCH == "wasm"

// DefaultMemory is what a job may take for tables that it can do without, or that grow as it runs:
// 4 GiB, 1 GiB where an address has 32 bits, or GOMEMLIMIT if that is less.
func DefaultMemory() int64 {
	if narrowAddresses {
		return min(1<<30, debug.SetMemoryLimit(-1))
	}
	return min(4<<30, debug.SetMemoryLimit(-1))
}

// Afford returns a TooLarge if a job of that many bytes cannot fit in GOMEMLIMIT, or in the address space.
func Afford(bytes int64) error {
	const mebibyte, addressable = 1 << 20, 2 << 30
	if bytes < mebibyte { // less than the runtime takes for itself
		return nil
	}
	if limit := debug.SetMemoryLimit(-1); bytes > limit {
		return Refuse("this takes about %d MiB of memory, and GOMEMLIMIT allows %d MiB",
			bytes/mebibyte+1, limit/mebibyte)
	}
	if narrowAddresses && bytes > addressable {
		return Refuse("this takes about %d MiB of memory, which is too much for 32-bit addresses", bytes/mebibyte+1)
	}
	return nil
}

// Make is make for a slice with an element for each square or move. It fails only if the context ends.
//
// The runtime clears memory that it has used before, and to fault a gigabyte back in takes seconds that
// cannot be polled. So a large slice is made aside. If the context ends first, the runtime finishes that alone.
func Make[T any](ctx context.Context, n int) ([]T, error) {
	if err := ctx.Err(); err != nil { // at any size, so that small tests meet what a large board does
		return nil, err
	}
	const quick = 1 << 22 // elements: some tens of milliseconds at the worst
	if n < quick {
		return make([]T, n), nil
	}
	made := make(chan []T, 1)
	go func() { made <- make([]T, n) }()
	select {
	case s := <-made:
		return s, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Copy is copy, and stops if the context ends.
func Copy[T any](ctx context.Context, dst, src []T) error {
	stretch := 16 * Interval
	for ; len(src) > stretch; dst, src = dst[stretch:], src[stretch:] {
		copy(dst, src[:stretch])
		if Stopped(ctx) != nil {
			return ctx.Err()
		}
	}
	copy(dst, src)
	return nil
}
