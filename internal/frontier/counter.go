package frontier

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"github.com/knightstour/knightstour/internal/work"
)

// Options are the resources of a count.
type Options struct {
	Workers   int
	MaxMemory int64
	Progress  func(done, total int64) // called on the caller's goroutine; may be nil
}

// A counter is what the parts of one count share.
type counter struct {
	ctx     context.Context
	memory  *budget
	workers []*worker
	merging [3][]uint64 // scratch for successors

	minRounds int // the fewest that are worth a replay

	refuting  bool // for Refute
	allowance int  // the states that it may still make

	report        func(done, total int64)
	stage, stages int64 // every step is a stage, and so is the join
	reported      int64
}

// A worker is the scratch memory of one goroutine.
type worker struct {
	memory   *budget
	meter    work.Meter
	ops      *opTables
	sums     sums
	arcs     []arc
	firstArc [chunkSize]int32 // into each pattern of a chunk, from 1; 0 ends a list
	nextArc  []int32
	layers   [2][]uint64 // for replay
	wires    []uint64    // of the chunk being recorded
	chunk    []uint32    // being made
	top      uint32      // its share of the new table's top
	joiner
}

// maxOpTableBytes is enough for every op that can have a table: some 420 on 14 ends take 230 MB,
// and all the smaller ones 15 MB. They only save time, so they get no more than an eighth of a count's memory.
const maxOpTableBytes = 256 << 20

func newCounter(ctx context.Context, o Options) *counter {
	ops, room := new(opTables), min(o.MaxMemory/8, maxOpTableBytes)
	ops.room.Store(room)
	c := &counter{ctx: ctx, memory: &budget{limit: o.MaxMemory - room}, report: o.Progress, minRounds: minRounds}
	for range o.Workers {
		c.workers = append(c.workers, &worker{memory: c.memory, meter: work.NewMeter(ctx), ops: ops})
	}
	return c
}

// progress reports that the count is done/parts stages past the current one's start.
func (c *counter) progress(done, parts int) {
	const perStage = 256
	if now := c.stage*perStage + int64(done)*perStage/int64(parts); c.report != nil && now > c.reported {
		c.reported = now
		c.report(now, c.stages*perStage)
	}
}

// inParallel calls do for each number below n, until one call fails or the context ends.
// It uses a worker for each share of them. The first runs on the caller's goroutine.
func (c *counter) inParallel(n, share int, do func(w *worker, i int) error) error {
	var taken atomic.Int64
	errs := make([]error, max(1, min(len(c.workers), n/share)))
	run := func(id int) {
		defer taken.Store(int64(n))
		for i := int(taken.Add(1) - 1); i < n; i = int(taken.Add(1) - 1) {
			if errs[id] = cmp.Or(do(c.workers[id], i), work.Stopped(c.ctx)); errs[id] != nil {
				return
			}
		}
	}
	func() {
		var others sync.WaitGroup
		defer others.Wait()
		for id := 1; id < len(errs); id++ {
			others.Go(func() { run(id) })
		}
		run(0)
	}()
	return cmp.Or(errs...)
}
