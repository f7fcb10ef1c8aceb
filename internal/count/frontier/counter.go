package frontier

import (
	"cmp"
	"context"

	"github.com/knightstour/knightstour/internal/model/work"
)

// Options are the resources of a count, and which part of it is wanted.
type Options struct {
	Workers     int
	MaxMemory   int64
	Progress    func(done, total int64) // called on the caller's goroutine; may be nil
	Part, Parts int                     // from 1; both 0 for the whole
	MaxSeconds  float64                 // of one core, as forecast; 0 for no limit
}

// A counter holds what all the steps and passes of one count have in common.
type counter struct {
	ctx      context.Context
	memory   *budget
	workers  []*worker
	progress progress

	part, parts int    // from 1
	wanted      region // by that part
	maxSeconds  float64
	minPeriods  int // that are worth a replay

	refuting  bool // the caller is Refute
	maxStates int  // that Refute may make

	made     int64 // states and patterns so far
	passes   int   // so far
	replayed int   // steps so far
}

// A worker is the scratch memory of one goroutine.
type worker struct {
	memory  *budget
	meter   work.Meter
	ops     *opTables
	sums    sums
	merging [3][]uint64 // for successors
	arcs    []arc
	inflows [chunkSize]inflow
	nextArc []int32
	layers  [2][]uint64 // for replay
	wires   []uint64    // of the chunk being recorded
	chunk   []uint32    // being made
	joiner
}

// maxOpTableBytes is enough for the ops that are much used: some 420 on 14 ends take 230 MB, and all the
// smaller ones 15 MB. They only save time, so they get no more than an eighth of a count's memory.
const maxOpTableBytes = 384 << 20

func newCounter(ctx context.Context, o Options) *counter {
	ops := new(opTables)
	room := min(o.MaxMemory/8, maxOpTableBytes)
	ops.room.Store(room)
	uncounted := min(o.MaxMemory/16, 8<<20) // sieves, arcs, the lists of chunks, and small gaps in the heap
	c := &counter{
		ctx:        ctx,
		memory:     &budget{limit: o.MaxMemory - room - uncounted},
		progress:   progress{report: o.Progress},
		part:       max(o.Part, 1),
		parts:      max(o.Parts, 1),
		maxSeconds: o.MaxSeconds,
		minPeriods: minPeriods,
	}
	for range o.Workers {
		c.workers = append(c.workers, &worker{memory: c.memory, meter: work.NewMeter(ctx), ops: ops})
	}
	return c
}

// inParallel calls do for each number below n, until one call fails or the context ends.
// It uses at most one worker for every batch of numbers. The first worker runs on the caller's goroutine, and
// reports the progress. The cost is that of all the calls together.
func (c *counter) inParallel(n, batch int, cost float64, do func(w *worker, i int) error) error {
	reported := 0
	err := work.InParallel(min(len(c.workers), n/batch), n, func(id, i int) error {
		err := cmp.Or(do(c.workers[id], i), work.Stopped(c.ctx))
		if id == 0 && err == nil {
			c.progress.add(cost * float64(i+1-reported) / float64(n))
			reported = i + 1
		}
		return err
	})
	c.progress.add(cost * float64(n-reported) / float64(max(n, 1)))
	return err
}
