package frontier

import (
	"runtime"
	"testing"
)

// collections returns how many times f forces the collector to run.
func collections(f func()) uint32 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.NumForcedGC - before.NumForcedGC
}

func TestBudgetCollectsOnlyForItsOwnGarbage(t *testing.T) {
	runtime.KeepAlive(make([]byte, 2*minSlack)) // the caller's own gap in the heap
	runtime.GC()
	const slice = 30 << 20
	b := &budget{limit: 100 << 20}
	churn := func() {
		if err := b.take(slice); err != nil {
			t.Fatal(err)
		}
		b.drop(slice)
	}
	for i, want := range []uint32{0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0} {
		if got := collections(churn); got != want {
			t.Errorf("slice %d: %d collections, want %d", i, got, want)
		}
	}
	// The twelfth slice could be the one that takes the gaps past the limit and the slack.
	if got := collections(churn); got != 1 || b.held != rounded(slice) {
		t.Errorf("%d collections left %d bytes held", got, b.held)
	}
}
