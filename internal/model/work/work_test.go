package work

import (
	"bytes"
	"cmp"
	"context"
	"runtime/debug"
	"testing"
)

func TestMeterStaysStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	m := NewMeter(ctx)
	if !m.Spend(3*Interval) || m.Done() != 3*int64(Interval) {
		t.Fatalf("it stopped by itself, or counts %d", m.Done())
	}
	if cancel(); m.Spend(Interval) || m.Spend(0) || m.Err() != context.Canceled {
		t.Errorf("after a cancel: %v", m.Err())
	}
}

// In WebAssembly this would run for ever if a look did not give way to other goroutines, such as a deadline's.
func TestABusyLoopGivesWay(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	i := 0
	for Poll(ctx, i) == nil {
		i++
	}
	if ctx.Err() != context.Canceled {
		t.Error(ctx.Err())
	}
}

func TestMakeAndCopy(t *testing.T) {
	src, err := Make[byte](t.Context(), 5_000_001)
	src[len(src)-1] = 7
	dst := make([]byte, len(src))
	if err := cmp.Or(err, Copy(t.Context(), dst, src)); err != nil || !bytes.Equal(dst, src) {
		t.Errorf("the copy differs: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if cancel(); Copy(ctx, dst, src) != context.Canceled {
		t.Error("a long copy goes on after a cancel")
	}
}

func TestMemoryFollowsTheLimit(t *testing.T) {
	if narrowAddresses && (DefaultMemory() > 1<<30 || Afford(3<<30) == nil) {
		t.Errorf("with 32-bit addresses, the default is %d", DefaultMemory())
	}
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(64 << 20))
	if DefaultMemory() != 64<<20 || Afford(64<<20) != nil || Afford(64<<20+1) == nil {
		t.Errorf("the default is %d; 64 MiB: %v", DefaultMemory(), Afford(64<<20))
	}
}
