package exact

import (
	"sync/atomic"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// These were tuned on BenchmarkTours, with two cores.
const (
	batchSize = 4096 // vertices, over all the paths of a batch: its page then stays in the first-level cache
	backlog   = 32   // batches that a job may run ahead of the reader
	jobsAhead = 48   // of the reader, and two more for each worker

	// maxVerticesAhead limits the jobs ahead on a large board, where each may hold its own strands.
	maxVerticesAhead = 1 << 20

	// A job should be worth a goroutine's wake-up, and its tours should fit its backlog.
	minJobNodes = 1 << 10
	maxJobNodes = 1 << 12

	firstJobSize = 24 // open vertices, until the workers have measured some jobs
)

// A job is a subtree for a worker. The reader takes the jobs in the order that they were made,
// and a subtree's order depends only on its position, so the listing is the same however it is cut.
type job struct {
	kernel  kernel
	from    position
	images  []graph.Symmetry
	strands *strands // nil if answers are whole paths
}

// A jobSize is the number of open vertices that the next job should have. The workers adjust it, since the nodes that
// a job of one size takes depend on the piece. With a fixed size, a giraffe's tours of 10x10 take twice as long.
type jobSize struct{ atomic.Int32 }

// adjust changes the size, given the nodes that a job with so many open vertices took.
func (s *jobSize) adjust(open, nodes int) {
	const slack = 4 // propagation can take a job this far below the size asked for
	switch size := int(s.Load()); {
	case nodes < minJobNodes && size < kernelSize && open > size-slack:
		s.Store(int32(size + 1))
	case nodes > maxJobNodes:
		s.Store(int32(open - 1))
	}
}

// run searches a job and sends its answers. It reports whether it got to the end. Paths is scratch.
func (j *job) run(t *graph.Task, paths []int32, send func(graph.Batch) bool) bool {
	flush := func() bool {
		batch := graph.Batch{Paths: paths, Images: j.images}
		paths = paths[:0]
		if j.strands != nil {
			batch.Strands = &j.strands.Strands
		}
		return len(batch.Paths) == 0 || send(batch)
	}
	k := &j.kernel
	k.floor = 0
	k.nodes = 0
	k.visit = func(position) bool {
		before := len(paths)
		if j.strands != nil {
			paths = j.strands.appendOrder(paths, k.links)
		} else {
			paths = t.AppendPath(paths, k.links)
		}
		return 2*len(paths)-before <= batchSize || flush()
	}
	return k.search(j.from) && flush()
}
