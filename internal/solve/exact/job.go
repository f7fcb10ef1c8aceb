package exact

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// These were tuned on BenchmarkTours, with two cores.
const (
	batchSize = 4096 // vertices, over all the paths of a batch: its page then stays in the first-level cache
	backlog   = 32   // batches that a job may run ahead of the reader
	lead      = 48   // jobs ahead of the reader, and two more for each worker

	// A job should be worth a goroutine's wake-up, and its tours should fit its backlog.
	minJobNodes, maxJobNodes = 1 << 10, 1 << 12
	firstJobSize             = 24 // open vertices, until the workers have measured some jobs
)

// leadVertices bounds the jobs ahead on a large ring, where each may hold its own strands.
const leadVertices = 1 << 20

// A job is a subtree for a worker. The reader takes the jobs in the order that they were made,
// and a subtree's order depends only on its position, so the listing is the same however it is cut.
type job struct {
	kernel  kernel
	from    position
	images  []graph.Symmetry
	strands *strands // nil if answers are whole paths
}

// A crew is the workers of a listing, as the top of the tree sees them.
type crew interface {
	// jobSize is how many open vertices the next job should have.
	jobSize() int
	// hand gives out a job, and reports whether the listing goes on.
	hand(job) bool
}

// A pipeline carries jobs from the top of the tree to the workers, and their packets in order to the reader.
//
//	top ──► todo ─────► workers ──► each job's own packets
//	  └───► ordered ──► the reader, which drains one job after another
type pipeline[P any] struct {
	graph.Listing[P]
	ctx           context.Context
	task          *graph.Task
	todo, ordered chan *handed[P]
	size          atomic.Int32 // the open vertices of a job, steered by the workers
}

type handed[P any] struct {
	job
	packets chan P
}

// share runs produce on a goroutine of its own, and yields the answers of the jobs that it hands out.
func share[P any](ctx context.Context, t *graph.Task, to graph.Listing[P], produce func(context.Context, crew)) error {
	inner, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()

	ahead := max(1, min(lead+2*to.Workers, leadVertices/t.Len()))
	p := &pipeline[P]{
		Listing: to,
		task:    t,
		ctx:     inner,
		todo:    make(chan *handed[P], ahead),
		ordered: make(chan *handed[P], ahead),
	}
	p.size.Store(firstJobSize)
	running.Go(func() {
		defer close(p.todo)
		defer close(p.ordered)
		produce(inner, p)
	})
	for range min(to.Workers, ahead) {
		running.Go(func() {
			paths := make([]int32, 0, batchSize)
			for j := range p.todo {
				p.work(j, paths)
				runtime.Gosched() // the reader is the bottleneck, and must not wait behind a worker for a core
			}
		})
	}
	for j := range p.ordered {
		for packet := range j.packets {
			if err := work.Stopped(ctx); err != nil {
				return err
			}
			if err := to.Yield(packet); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func (p *pipeline[P]) jobSize() int { return int(p.size.Load()) }

func (p *pipeline[P]) hand(j job) bool {
	h := &handed[P]{j, make(chan P, backlog)}
	h.kernel.links = slices.Clone(j.kernel.links)
	p.todo <- h // workers drain it even after the context ends
	return send(p.ctx, p.ordered, h)
}

// work searches a job to its end. Paths is scratch.
func (p *pipeline[P]) work(j *handed[P], paths []int32) {
	defer close(j.packets)
	flush := func() bool {
		batch := graph.Batch{Paths: paths, Images: j.images}
		paths = paths[:0]
		if j.strands != nil {
			batch.Strands = &j.strands.Strands
		}
		return len(batch.Paths) == 0 || send(p.ctx, j.packets, p.Pack(batch))
	}
	k := &j.kernel
	k.floor, k.nodes = 0, 0
	k.visit = func(position) bool {
		before := len(paths)
		if j.strands != nil {
			paths = j.strands.appendOrder(paths, k.links)
		} else {
			paths = p.task.AppendPath(paths, k.links)
		}
		return 2*len(paths)-before <= batchSize || flush()
	}
	if p.ctx.Err() == nil && k.search(j.from) && flush() {
		p.steer(j.from.size(), k.nodes)
	}
}

// steer changes the size of the jobs to come, given the nodes that one of some size took.
func (p *pipeline[P]) steer(open, nodes int) {
	const slack = 4 // propagation can take a job this far below the size asked for
	switch size := p.jobSize(); {
	case nodes < minJobNodes && size < kernelSize && open > size-slack:
		p.size.Store(int32(size + 1))
	case nodes > maxJobNodes:
		p.size.Store(int32(open - 1))
	}
}

func send[T any](ctx context.Context, to chan<- T, item T) bool {
	select {
	case to <- item:
		return true
	case <-ctx.Done():
		return false
	}
}
