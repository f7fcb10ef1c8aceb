package work

import (
	"cmp"
	"sync"
	"sync/atomic"
)

// InParallel calls do for each number below n, in order, on so many workers, until one call fails.
// Worker 0 runs on the caller's goroutine. No goroutine outlives the call, even if that worker panics.
func InParallel(workers, n int, do func(worker, i int) error) error {
	var taken atomic.Int64
	errs := make([]error, max(1, workers))
	run := func(worker int) {
		defer taken.Store(int64(n))
		for errs[worker] == nil {
			i := int(taken.Add(1) - 1)
			if i >= n {
				return
			}
			errs[worker] = do(worker, i)
		}
	}

	var others sync.WaitGroup
	defer others.Wait()
	for worker := 1; worker < workers; worker++ {
		others.Go(func() { run(worker) })
	}
	run(0)
	others.Wait()
	return cmp.Or(errs...)
}
