package oracle

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A watched context reports each look, which is a call of Err.
type watched struct {
	context.Context
	onLook func()
}

func (w *watched) Err() error {
	w.onLook()
	return w.Context.Err()
}

// EndingAfter returns a context that ends once its Err has been called so many times.
// Jobs look at their context after a fixed amount of work, so this is a deadline that needs no clock.
func EndingAfter(looks int) context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	var seen atomic.Int64
	return &watched{ctx, func() {
		if seen.Add(1) > int64(looks) {
			cancel()
		}
	}}
}

// Looks returns how often a job looks at its context, which is a measure of its work.
func Looks(job func(ctx context.Context)) int {
	var looks atomic.Int64
	job(&watched{context.Background(), func() { looks.Add(1) }})
	return int(looks.Load())
}

// Interrupt runs a job that has an answer, and ends its context ever later until it finishes.
// Every run that is cut short must say so, and at least some must be.
func Interrupt(t *testing.T, job func(ctx context.Context) error) {
	t.Helper()
	for looks := 0; ; looks += 1 + looks/4 {
		switch err := job(EndingAfter(looks)); {
		case err == nil && looks < 3:
			t.Fatalf("it looks at its context only %d times", looks)
		case err == nil:
			return
		case !errors.Is(err, context.Canceled):
			t.Fatalf("stopped after %d looks, it says: %v", looks, err)
		}
	}
}

// A Job is a call that returns its answer as text.
type Job = func(context.Context) (string, error)

// EndAtEveryLook runs a job to its end, and then ends it at its nth look at the context, for each n.
// Each of those runs must return the context's error, or else what the first run did.
func EndAtEveryLook(t *testing.T, job Job) {
	t.Helper()
	var want string
	for n := range Looks(func(ctx context.Context) { want = outcome(ctx, job) }) {
		endAt(t, n, job, want)
	}
}

// EndAtEveryPlace is EndAtEveryLook with the job made to look after every step. A small job then stops in
// the loops where otherwise only a large one can. There are too many looks to try them all, so it tries the first,
// middle and last from each place in the code. Tests that call it must not be parallel.
func EndAtEveryPlace(t *testing.T, job Job) {
	t.Helper()
	usual := work.Interval
	defer func() { work.Interval = usual }()
	work.Interval = 1

	type place [5]uintptr // the innermost calls
	var (
		mu      sync.Mutex
		looks   int
		looksAt = map[place][]int{}
	)
	note := func() {
		const plumbing = 4 // Callers, note, Err and work.Stopped
		var here place
		runtime.Callers(plumbing, here[:])
		mu.Lock()
		defer mu.Unlock()
		looksAt[here] = append(looksAt[here], looks)
		looks++
	}
	want := outcome(&watched{t.Context(), note}, job)

	var chosen []int
	for _, at := range looksAt {
		chosen = append(chosen, at[0], at[len(at)/2], at[len(at)-1])
	}
	slices.Sort(chosen)
	for _, n := range slices.Compact(chosen) {
		endAt(t, n, job, want)
	}
}

const stopped = "the error of the context"

func endAt(t *testing.T, looks int, job Job, want string) {
	t.Helper()
	defer func() {
		if r := recover(); r != nil {
			t.Fatalf("ended after %d looks, it panics: %v\n%s", looks, r, debug.Stack())
		}
	}()
	if got := outcome(EndingAfter(looks), job); got != stopped && got != want {
		t.Fatalf("ended after %d looks, it gives\n%s\nwant %s, or\n%s", looks, got, stopped, want)
	}
}

func outcome(ctx context.Context, job Job) string {
	answer, err := job(ctx)
	if errors.Is(err, context.Canceled) {
		return stopped
	}
	return fmt.Sprintf("%s (error: %v)", answer, err)
}

// EndEach ends each job at every look and at every place. Left alone, a job must succeed or, if its name ends in
// "refutes", return a proof.
func EndEach(t *testing.T, jobs map[string]Job) {
	for name, job := range jobs {
		t.Run(name, func(t *testing.T) {
			_, err := job(t.Context())
			if refutes := strings.HasSuffix(name, "refutes"); refutes != graph.Refuted(err) || !refutes && err != nil {
				t.Fatal(err)
			}
			EndAtEveryLook(t, job)
			EndAtEveryPlace(t, job)
		})
	}
}
