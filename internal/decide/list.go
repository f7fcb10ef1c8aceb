package decide

import (
	"context"
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/clue"
	"github.com/knightstour/knightstour/internal/cover"
	"github.com/knightstour/knightstour/internal/exact"
	"github.com/knightstour/knightstour/internal/graph"
)

// List yields batches that together stand for every answer to t once, until Yield fails.
// The error is that one, or one of Find's. It is nil only if an answer was yielded.
func List[P any](ctx context.Context, p Policy, t *graph.Task, to graph.Listing[P]) error {
	return listFrom(ctx, p, t, nil, to)
}

// listFrom is List, but begins with the given answer, if it is not nil, and goes on to those most like it.
func listFrom[P any](ctx context.Context, p Policy, t *graph.Task, guide []int32, to graph.Listing[P]) error {
	byNumbers, err := p.route(t)
	if p.suitsMagic(t) {
		if plan, _, err := p.magicCost(ctx, t, magicProbes); err != nil {
			return err
		} else if plan != nil {
			return listMagic(ctx, plan, to)
		}
	}
	var search *clue.Search
	if byNumbers {
		search, err = p.newSearch(ctx, t)
	}
	if err == nil && guide == nil {
		guide, err = p.Find(ctx, t)
	}
	if err != nil {
		return err
	}
	if !byNumbers {
		return exact.List(ctx, t, guide, to)
	}
	switch sifts, err := p.siftsFaster(ctx, t, search); {
	case err != nil:
		return err
	case sifts:
		return exact.List(ctx, t.Unnumbered(), guide, sifted(t, to))
	}
	return search.List(guide, math.MaxInt64, func(path []int32) error { return to.Yield(to.Pack(graph.Batch{Paths: path, Images: to.Group})) })
}

// siftsFaster reports whether to list a task as if it had no numbers, and keep the answers that meet them.
// A node of that search is far cheaper, so it wins where the numbers rule out little.
func (p Policy) siftsFaster(ctx context.Context, t *graph.Task, search *clue.Search) (bool, error) {
	const probes = 10
	if t.Len() > p.LargestSifting || t.Sums != nil {
		return false, nil
	}
	searching, err := searchCost(t, search, probes, p.LongestSifting)
	if err != nil || searching < p.SiftingSetUp {
		return false, err
	}
	sifting, err := exact.Estimate(ctx, t.Unnumbered(), 10*probes, searching)
	return sifting < searching, err
}

// sifted returns the listing of t.Unnumbered() that passes on just the answers to t.
func sifted[P any](t *graph.Task, to graph.Listing[P]) graph.Listing[P] {
	pack := to.Pack
	to.InStrands, to.Pack = false, func(batch graph.Batch) P {
		var kept []int32
		for path := range slices.Chunk(batch.Paths, t.Len()) {
			kept = t.AppendNumberings(kept, path)
		}
		return pack(graph.Batch{Paths: kept, Images: batch.Images})
	}
	return to
}

// listingCost estimates the cost of List, and stops at a ceiling. It is rough, and tends to be low.
func (p Policy) listingCost(ctx context.Context, t *graph.Task, probes int, ceiling float64) (float64, error) {
	byNumbers, err := p.route(t)
	if err != nil {
		return 0, err
	}
	if !byNumbers {
		return exact.Estimate(ctx, t, probes, ceiling)
	} else if p.suitsMagic(t) {
		_, cost, err := p.magicCost(ctx, t, magicProbes)
		return min(cost, ceiling), err
	}
	search, err := p.newSearch(ctx, t)
	if err != nil {
		return 0, err
	}
	return searchCost(t, search, max(1, probes/10), ceiling)
}

func searchCost(t *graph.Task, search *clue.Search, probes int, ceiling float64) (float64, error) {
	nodes, err := search.Estimate(probes, ceiling/nodeCost(t))
	return nodes * nodeCost(t), err
}

// nodeCost is the measured cost of a node of the clue search, which looks at each row of each vertex a few times.
func nodeCost(t *graph.Task) float64 { return float64(t.Len()) * float64(t.Len()+200) / 400 }

// Size estimates how long t takes to list, to compare it with tasks like it. It is a graph.NoTour
// if a little work shows that t has no answer, and 1 if that work leaves no choice.
func (p Policy) Size(ctx context.Context, t *graph.Task, probes int) (float64, error) {
	const fewProbes, noCeiling = 16, 1e300
	if p.suitsMagic(t) {
		return p.magicSize(ctx, t, probes)
	}
	loose := t.Unnumbered() // a probe of the clue search costs too much, and the numbers are much the same in each task
	if err := cover.New(ctx, loose, 0).Complete(); err != nil && err != graph.ErrUndecided {
		return 0, err
	}
	size, err := exact.Estimate(ctx, loose, min(probes, fewProbes), noCeiling)
	if more := int(min(float64(probes), size/float64(4*t.Len()))); err == nil && more > fewProbes { // probing must cost less than listing would
		size, err = exact.Estimate(ctx, loose, more, noCeiling)
	}
	if err == nil && size == 0 {
		return 0, graph.Exhausted
	}
	return size, err
}
