package exact

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/knightstour/knightstour/internal/graph"
)

const (
	batchSize = 4096 // vertices, over all the paths of a batch
	backlog   = 32   // batches that a job may run ahead of the reader

	// A job should be worth a goroutine's wake-up, and its tours should fit its backlog.
	minJobNodes, maxJobNodes = 1 << 10, 1 << 13

	// On a larger ring, each job's copy of the links costs more than its search.
	maxParallelRing = 1 << 12
)

// A Batch is some answers, each of which stands for its images too.
type Batch struct {
	Paths  []int32 // end to end
	Images []graph.Symmetry
}

// A job is a subtree for a worker. The reader takes the jobs in the order that they were made,
// and a subtree's order depends only on its position, so the listing is the same however it is cut.
type job struct {
	kernel  kernel
	from    position
	images  []graph.Symmetry
	batches chan Batch
}

type lister struct {
	task          *graph.Task
	ctx           context.Context
	todo, ordered chan *job
	jobSize       atomic.Int32 // the open vertices of a job, steered by the workers
}

// List calls yield with batches that together stand for every answer to t once, until it returns
// false or the context ends. No goroutine outlives it.
//
// The group is t's Symmetries or a subgroup. The guide is any answer. It comes first, and the search
// works outwards from it, so that even on a board too large to search, answers come at once.
func List(ctx context.Context, t *graph.Task, group []graph.Symmetry, guide []int32, workers int, yield func(Batch) bool) error {
	if t.Len() > maxParallelRing {
		workers = 1
	}
	inner, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()

	l := &lister{task: t, ctx: inner, todo: make(chan *job, 4*workers), ordered: make(chan *job, 4*workers)}
	l.jobSize.Store(24)
	running.Go(func() {
		defer close(l.todo)
		defer close(l.ordered)
		l.produce(group, t.Links(guide))
	})
	for range workers {
		running.Go(func() {
			for j := range l.todo {
				l.work(j)
			}
		})
	}
	for j := range l.ordered {
		for batch := range j.batches {
			if ctx.Err() != nil || !yield(batch) {
				return ctx.Err()
			}
		}
	}
	return ctx.Err()
}

func (l *lister) stopped() bool { return l.ctx.Err() != nil }

// produce searches the top of the tree, and hands out the rest as jobs.
func (l *lister) produce(group []graph.Symmetry, guide graph.Links) {
	ring := l.task.Ring()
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
	leaders, local := newLeaders(l.task, ring, group, guide), make([]uint8, ring.Len())

	var images []graph.Symmetry
	top := kernel{stopped: l.stopped}
	top.visit = func(p *position) bool {
		top.floor = int(l.jobSize.Load())
		j := &job{kernel: top, from: *p, images: images, batches: make(chan Batch, backlog)}
		j.kernel.links = slices.Clone(top.links)
		l.todo <- j // workers drain it even after the context ends
		return send(l.ctx, l.ordered, j)
	}
	onGuide := true // a kernel does not know the guide, so it waits until that has been found
	s.explore(func() int32 {
		if l.stopped() {
			return halt
		}
		var branch int32
		if branch, images = leaders.judge(s); images == nil {
			return branch
		}
		if s.open > 0 && (onGuide || s.open > kernelSize || len(s.outer) == 0) {
			return s.tightest()
		}
		onGuide = false
		if p := top.load(s, local); !top.search(&p) {
			return halt
		}
		return backtrack
	})
}

func (l *lister) work(j *job) {
	defer close(j.batches)
	var paths []int32
	flush := func() bool {
		batch := Batch{paths, j.images}
		paths = nil
		return len(batch.Paths) == 0 || send(l.ctx, j.batches, batch)
	}
	k := &j.kernel
	k.floor, k.nodes = 0, 0
	k.visit = func(*position) bool {
		if paths == nil {
			paths = make([]int32, 0, batchSize)
		}
		paths = l.task.AppendPath(paths, k.links)
		return len(paths)+l.task.Len() <= batchSize || flush()
	}
	if l.stopped() || !k.search(&j.from) || !flush() {
		return
	}
	switch size := l.jobSize.Load(); {
	case k.nodes < minJobNodes && size < kernelSize && j.from.size() > int(size)-4:
		l.jobSize.Store(size + 1)
	case k.nodes > maxJobNodes:
		l.jobSize.Store(int32(j.from.size() - 1))
	}
}

func send[T *job | Batch](ctx context.Context, to chan<- T, item T) bool {
	select {
	case to <- item:
		return true
	case <-ctx.Done():
		return false
	}
}
