package frontier

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
)

// Options are the resources of a count.
type Options struct {
	Workers   int
	MaxMemory int64
	Progress  func(done, total int64) // called on the caller's goroutine; may be nil
}

// A sweep is what the parts of one count share.
type sweep struct {
	ctx     context.Context
	memory  *budget
	workers []*worker
	merging [3][]uint64 // scratch for successors

	deciding  bool // for Refute
	allowance int  // the states that it may still make

	report        func(done, total int64)
	stage, stages int64 // every step is a stage, and so is the join
	reported      int64
}

// A worker is the scratch memory of one goroutine.
type worker struct {
	memory   *budget
	ops      *opTables
	sums     sums
	arcs     []arc
	firstArc [chunkSize]int32 // into each pattern of a chunk, from 1
	nextArc  []int32
	layers   [2][]uint64 // for replay
	chunk    []uint32
	top      uint32
	joiner
}

// maxOpTableBytes is enough for every op that can have a table.
const maxOpTableBytes = 256 << 20

func newSweep(ctx context.Context, o Options) *sweep {
	ops, room := new(opTables), min(o.MaxMemory/8, maxOpTableBytes)
	ops.room.Store(room)
	s := &sweep{ctx: ctx, memory: &budget{limit: o.MaxMemory - room}, report: o.Progress}
	for range o.Workers {
		s.workers = append(s.workers, &worker{memory: s.memory, ops: ops})
	}
	return s
}

// progress reports that the sweep is done/parts stages past the current one's start.
func (s *sweep) progress(done, parts int) {
	const perStage = 256
	if now := s.stage*perStage + int64(done)*perStage/int64(parts); s.report != nil && now > s.reported {
		s.reported = now
		s.report(now, s.stages*perStage)
	}
}

// inParallel calls do for each number below n, until one call fails or the context ends.
// It uses a worker for each share of them. The first runs on the caller's goroutine.
func (s *sweep) inParallel(n, share int, do func(w *worker, i int) error) error {
	var taken atomic.Int64
	errs := make([]error, max(1, min(len(s.workers), n/share)))
	work := func(id int) {
		defer taken.Store(int64(n))
		for i := int(taken.Add(1) - 1); i < n; i = int(taken.Add(1) - 1) {
			if errs[id] = cmp.Or(do(s.workers[id], i), s.ctx.Err()); errs[id] != nil {
				return
			}
		}
	}
	func() {
		var others sync.WaitGroup
		defer others.Wait()
		for id := 1; id < len(errs); id++ {
			others.Go(func() { work(id) })
		}
		work(0)
	}()
	return cmp.Or(errs...)
}
