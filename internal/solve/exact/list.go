package exact

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve/pipeline"
)

// List yields batches that together stand for every answer to t once, until Yield fails or
// the context ends. No goroutine outlives it.
//
// The guide is any answer. It comes first, and the search works outwards from it, so that even on
// a board too large to search, answers come at once.
func List[P any](ctx context.Context, t *graph.Task, guide []int32, to graph.Listing[P]) error {
	alone := len(to.Group) == 1
	if alone { // it has no images to work out, so it need not wait for the search to be set up
		if err := to.Yield(to.Pack(graph.Batch{Paths: guide, Images: to.Group})); err != nil {
			return err
		}
	}
	cycle, err := t.CycleOf(ctx, guide)
	if err != nil {
		return err
	}
	var size jobSize
	size.Store(firstJobSize)
	produce := func(ctx context.Context, hand func(*job) bool) {
		s, _ := newState(ctx, t)
		top := &top{
			state:     s,
			task:      t,
			guide:     cycle,
			leaders:   newLeaders(t, to.Group, cycle),
			inStrands: to.InStrands,
			size:      &size,
			hand:      hand,
			kernel:    kernel{ctx: ctx},
			local:     make([]uint8, t.Graph.Len()),
		}
		s.arrange = top.guideFirst
		top.search(!alone)
	}
	newWorker := func(context.Context) func(*job, func(P) bool) {
		paths := make([]int32, 0, batchSize)
		return func(j *job, send func(P) bool) {
			if j.run(t, paths, func(batch graph.Batch) bool { return send(to.Pack(batch)) }) {
				size.adjust(j.from.size(), j.kernel.nodes)
			}
		}
	}
	return pipeline.Pipeline[*job, P]{
		Workers:   to.Workers,
		Ahead:     max(1, min(jobsAhead+2*to.Workers, maxVerticesAhead/t.Len())),
		Backlog:   backlog,
		Produce:   produce,
		NewWorker: newWorker,
	}.Run(ctx, to.Yield)
}

// A top searches the top of a listing's tree, and hands out the rest as jobs.
type top struct {
	*state
	task      *graph.Task
	guide     graph.TwoMatching
	leaders   *leaders
	inStrands bool

	size   *jobSize
	hand   func(*job) bool // it reports whether the listing goes on
	kernel kernel
	local  []uint8 // scratch for the kernel's load
}

// search follows the guide down to its leaf, and then takes every other choice on that way, deepest first.
// The way is as long as the tour, so it keeps only where each fork was, and not the choices there.
// The guide itself is handed out only if withGuide is set.
func (t *top) search(withGuide bool) {
	type fork struct{ v, edges int32 }
	var forks []fork
	for t.open > 0 && t.meter.Err() == nil {
		v, images := t.judge()
		if images != nil {
			v = t.tightest()
		}
		forks = append(forks, fork{v, int32(len(t.trail))})
		t.choose(v, t.guided(v))
	}
	if t.meter.Err() != nil || withGuide && t.visit() == halt {
		return
	}
	for _, f := range slices.Backward(forks) {
		t.undo(int(f.edges))
		if t.meter.Err() != nil {
			return
		}
		choices := t.appendChoices(nil, f.v)
		t.guideFirst(f.v, choices)
		for _, c := range choices[1:] {
			t.undo(int(f.edges))
			if t.choose(f.v, c) && !t.explore(t.visit) {
				return
			}
		}
	}
}

// judge is leaders.judge, but first asks for the branches that strands need.
func (t *top) judge() (branch int32, images []graph.Symmetry) {
	if t.inStrands {
		if v := openAnchor(t.task, t.state); v != none {
			return v, nil
		}
	}
	return t.leaders.judge(t.state)
}

// guided returns the guide's choice at v. Every edge so far must be the guide's.
func (t *top) guided(v int32) choice {
	if t.need[v] == 1 {
		return choice{t.guide.Beyond(v, t.links[v][1]), none}
	}
	return choice{t.guide[v][0], t.guide[v][1]}
}

// guideFirst puts first the choices that have most of the guide's edges, since those are likeliest to lead to answers.
func (t *top) guideFirst(v int32, choices []choice) {
	edges := func(c choice) (n int) {
		for _, u := range t.guide[v] {
			if u == c.first || u == c.second {
				n++
			}
		}
		return n
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return edges(b) - edges(a) })
}

// visit returns a vertex to branch on, or once a kernel can take the rest, searches that and hands it out.
func (t *top) visit() int32 {
	branch, images := t.judge()
	if images == nil {
		return branch
	}
	if t.open > 0 && (t.open > kernelSize || len(t.outer) == 0) {
		return t.tightest()
	}
	k := &t.kernel
	start := k.load(t.state, t.local)
	var cut *strands
	if t.inStrands {
		cut = cutStrands(t.task, t.state, k, start, t.local)
		if cut == nil {
			return halt
		}
	}
	k.visit = func(p position) bool {
		k.floor = int(t.size.Load())
		j := &job{kernel: *k, from: p, images: images, strands: cut}
		j.kernel.links = slices.Clone(k.links)
		return t.hand(j)
	}
	if work.Stopped(k.ctx) != nil || !k.search(start) {
		return halt
	}
	return backtrack
}
