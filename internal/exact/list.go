package exact

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/knightstour/knightstour/internal/graph"
)

const (
	batchSize = 4096 // vertices, over all the paths of a batch
	backlog   = 32   // batches that a job may run ahead of the reader

	// A job should be worth a goroutine's wake-up, and its tours should fit its backlog.
	minJobNodes, maxJobNodes = 1 << 10, 1 << 12

	// On a larger ring, each job's copy of the links costs more than its search.
	maxParallelRing = 1 << 12
)

// A Batch is some answers, each of which stands for its images too.
type Batch struct {
	Paths  []int32 // end to end
	Images []graph.Symmetry
}

// A Listing is a way to take in the answers to a task, as packets of type P.
type Listing[P any] struct {
	Workers int
	Group   []graph.Symmetry // the task's Symmetries
	Pack    func(Batch) P    // runs on any worker, and must not keep the batch's Paths
	Yield   func(P) error    // runs on the caller's goroutine, in order
}

// A job is a subtree for a worker. The reader takes the jobs in the order that they were made,
// and a subtree's order depends only on its position, so the listing is the same however it is cut.
type job[P any] struct {
	kernel  kernel
	from    position
	images  []graph.Symmetry
	packets chan P
}

type lister[P any] struct {
	Listing[P]
	task          *graph.Task
	ctx           context.Context
	todo, ordered chan *job[P]
	jobSize       atomic.Int32 // the open vertices of a job, steered by the workers
}

// List yields batches that together stand for every answer to t once, until Yield fails or
// the context ends. No goroutine outlives it.
//
// The guide is any answer. It comes first, and the search works outwards from it, so that even on
// a board too large to search, answers come at once.
func List[P any](ctx context.Context, t *graph.Task, guide []int32, to Listing[P]) error {
	workers := to.Workers
	inner, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()

	lead := 48 + 2*workers // jobs ahead of the reader
	if t.Len() > maxParallelRing {
		workers, lead = 1, 1
	}
	l := &lister[P]{Listing: to, task: t, ctx: inner, todo: make(chan *job[P], lead), ordered: make(chan *job[P], lead)}
	l.jobSize.Store(24)
	running.Go(func() {
		defer close(l.todo)
		defer close(l.ordered)
		l.produce(t.Links(guide))
	})
	for range workers {
		running.Go(func() {
			paths := make([]int32, 0, max(batchSize, t.Len()))
			for j := range l.todo {
				l.work(j, paths)
				runtime.Gosched() // the reader is the bottleneck, and must not wait behind a worker for a core
			}
		})
	}
	for j := range l.ordered {
		for packet := range j.packets {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err := to.Yield(packet); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func (l *lister[P]) stopped() bool { return l.ctx.Err() != nil }

// produce searches the top of the tree, and hands out the rest as jobs.
func (l *lister[P]) produce(guide graph.Links) {
	ring := l.task.Ring().Clone()
	for v, links := range guide { // the guide's edges are the first choice everywhere
		near := ring.Near(int32(v))
		front := 0
		for i, u := range near {
			if u == links[0] || u == links[1] {
				near[front], near[i] = u, near[front]
				front++
			}
		}
	}
	s, _ := newState(l.task, ring)
	leaders, local := newLeaders(l.task, ring, l.Group, guide), make([]uint8, ring.Len())

	var images []graph.Symmetry
	top := kernel{stopped: l.stopped}
	top.visit = func(p position) bool {
		top.floor = int(l.jobSize.Load())
		j := &job[P]{kernel: top, from: p, images: images, packets: make(chan P, backlog)}
		j.kernel.links = slices.Clone(top.links)
		l.todo <- j // workers drain it even after the context ends
		return send(l.ctx, l.ordered, j)
	}
	onGuide := true // a kernel does not know the guide, so it waits until that has been found
	s.explore(l.ctx, func() int32 {
		var branch int32
		if branch, images = leaders.judge(s); images == nil {
			return branch
		}
		if s.open > 0 && (onGuide || s.open > kernelSize || len(s.outer) == 0) {
			return s.tightest()
		}
		onGuide = false
		if !top.search(top.load(s, local)) {
			return halt
		}
		return backtrack
	})
}

func (l *lister[P]) work(j *job[P], paths []int32) {
	defer close(j.packets)
	flush := func() bool {
		batch := Batch{paths, j.images}
		paths = paths[:0]
		return len(batch.Paths) == 0 || send(l.ctx, j.packets, l.Pack(batch))
	}
	k := &j.kernel
	k.floor, k.nodes = 0, 0
	k.visit = func(position) bool {
		paths = l.task.AppendPath(paths, k.links)
		return len(paths)+l.task.Len() <= batchSize || flush()
	}
	if l.stopped() || !k.search(j.from) || !flush() {
		return
	}
	switch size := l.jobSize.Load(); {
	case k.nodes < minJobNodes && size < kernelSize && j.from.size() > int(size)-4:
		l.jobSize.Store(size + 1)
	case k.nodes > maxJobNodes:
		l.jobSize.Store(int32(j.from.size() - 1))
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
