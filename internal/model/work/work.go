// Package work keeps long jobs to their deadline and their memory.
package work

import (
	"context"
	"math"
	"runtime"
)

// Interval is the work between two looks at a context, in steps of a few nanoseconds each or vertices of a pass.
// A look costs about as much as one step, and this many take well under a millisecond.
// It is a power of 2. Only tests change it, to stop small jobs in every loop.
var Interval = 1 << 12

// Stopped returns the error of a context that has ended. Use it in place of ctx.Err:
// WebAssembly has one thread and no preemption, so a deadline passes there only if the job gives way.
func Stopped(ctx context.Context) error {
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
	return ctx.Err()
}

// Poll is Stopped for step i of a loop, and looks only now and then.
func Poll[I int | int32](ctx context.Context, i I) error {
	if (int(i)+1)&(Interval-1) != 0 {
		return nil
	}
	return Stopped(ctx)
}

// A Meter is Poll for steps of uneven cost.
type Meter struct {
	ctx        context.Context
	done, next int64
	err        error
}

// NewMeter returns a Meter that has counted nothing.
func NewMeter(ctx context.Context) Meter { return Meter{ctx: ctx, next: int64(Interval)} }

// Spend counts some steps, and reports whether the job may go on. Once false, it stays false.
func (m *Meter) Spend(steps int) bool {
	m.done += int64(steps)
	return m.done < m.next || m.Look()
}

// Look is Spend that looks at the context for certain.
func (m *Meter) Look() bool {
	m.err = Stopped(m.ctx)
	if m.err != nil {
		m.next = 0
		return false
	}
	m.next = m.done + int64(Interval)
	return true
}

// Done returns the steps counted so far.
func (m *Meter) Done() int64 { return m.done }

// Err returns why the job may not go on, as of the last look.
func (m *Meter) Err() error { return m.err }

// Scale multiplies an amount of work without overflow.
func Scale(steps, factor int) int { return int(min(int64(steps)*int64(factor), math.MaxInt)) }
