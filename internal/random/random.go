package random

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/random/shuffle"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/solve/clue"
	"github.com/knightstour/knightstour/internal/solve/cover"
)

// A Policy is the part of a Policy for random answers. An exact method may take about a second to set up.
type Policy struct {
	// OpenWidth is the frontier from which a knight's full rectangle goes straight to the chain: a side of 7.
	OpenWidth int

	// Diagram bounds the sweeps. That of covers is tried on up to LongestCovers vertices, past which few are one cycle.
	Diagram       frontier.DiagramLimits
	LongestCovers int

	// A listing is kept if it has at most Listed vertices in all its answers. It is tried
	// if it should cost under Listing.
	Listed  int
	Listing float64

	// To draw and reject is tried for PilotWork vertices, or until PilotHits are kept.
	PilotWork, PilotHits int

	// LongestChain is the most vertices for the chain on tours, whose steps take time in that number.
	// A larger task has its cover shuffled; if that will not merge, the chain gets ChainWork steps times vertices.
	LongestChain int
	ChainWork    int64

	// SharedVertices is the most, over all the cases of a symmetric spec, for which the share of each is estimated.
	// The estimates take ShareWork states in all.
	SharedVertices, ShareWork int
}

// Default is the policy of the library.
var Default = Policy{
	OpenWidth:      15,
	Diagram:        frontier.DiagramLimits{Layer: 1 << 18, States: 1 << 22, Arcs: 1 << 30},
	LongestCovers:  1 << 10,
	Listed:         1 << 24,
	Listing:        1e7,
	PilotWork:      1 << 19,
	PilotHits:      4,
	LongestChain:   64 * 64,
	ChainWork:      1 << 30,
	SharedVertices: 400,
	ShareWork:      1 << 22,
}

// Hasty returns the policy for a caller that needs few draws, and can do without exact
// ones. It sets up in milliseconds.
func (p Policy) Hasty() Policy {
	p.Diagram.Layer = p.Diagram.Layer / 64
	p.Listing = p.Listing / 64
	p.PilotWork = p.PilotWork / 64
	return p
}

// A Source returns a new random answer each time. It fails only if the context ends.
// A cycle that is not Numbered, and an answer that counts both ways, come in no particular direction.
type Source func() ([]int32, error)

// Draws returns a source of answers to t, by the most nearly uniform method that is affordable. Its errors are Find's.
func (p Policy) Draws(ctx context.Context, t *graph.Task, rng *rand.Rand) (Source, error) {
	solver := solve.New(ctx, t)
	first, err := solver.Find()
	switch {
	case err != nil:
		return nil, err
	case !t.Numbered():
		return p.DrawMoves(ctx, t, first, rng)
	}
	if source, err := p.drawFromListing(ctx, t, first, rng); err != graph.ErrUndecided {
		return source, err
	}
	loose, err := p.DrawMoves(ctx, t.Unnumbered(), first, rng)
	if err != nil {
		return nil, err
	}
	// A step of the chain takes longer on a large board. A clue keeps about 2 tours in n,
	// or many more if it is near another.
	n := float64(t.Len())
	if tries := float64(p.PilotWork) / n / (1 + n/256); math.Pow(n/2, float64(len(t.Clues))) < 128*tries && t.Sums == nil {
		if source, err := p.rejecting(int(tries), numbering(t, loose, rng)); err != graph.ErrUndecided {
			return source, err
		}
	}

	return func() ([]int32, error) { // varied, and no more than that
		guide, err := loose()
		if err != nil {
			return nil, err
		}
		path, err := solver.TryFrom(guide, rng.Uint64(), solve.Forever)
		if _, tooLarge := errors.AsType[work.TooLarge](err); tooLarge { // the annealer has been less lucky this time
			return slices.Clone(first), nil
		}
		first = slices.Clone(path)
		return path, err
	}, nil
}

// DrawMoves is Draws for a task that is not Numbered, and has the given answer.
func (p Policy) DrawMoves(ctx context.Context, t *graph.Task, answer []int32, rng *rand.Rand) (Source, error) {
	if t.Len() < 3 {
		return p.drawFromListing(ctx, t, answer, rng)
	}
	plan, err := frontier.NewPlan(ctx, t)
	if err != nil {
		return nil, err
	}
	open := t.Constraints.Within(constraint.Start|constraint.End|constraint.Closed) && plan.Width >= p.OpenWidth
	if !open {
		source, err := p.drawFromSweep(ctx, t, plan, rng)
		if err == graph.ErrUndecided {
			source, err = p.drawFromListing(ctx, t, answer, rng)
		}
		if err != graph.ErrUndecided {
			return source, err
		}
	}

	steps := shuffle.Steps(t.Graph.Len())
	chain := func() *shuffle.Chain {
		return shuffle.NewChain(ctx, t, answer, int(min(steps, p.ChainWork/int64(t.Len()))), !open, rng.Uint64())
	}
	if t.Len() <= p.LongestChain {
		return chain().Draw, nil
	}
	return func() ([]int32, error) {
		path, err := p.reshuffle(ctx, t, answer, rng)
		if err == graph.ErrUndecided {
			path, err = chain().Draw()
		}
		answer = slices.Clone(path)
		return path, err
	}, nil
}

// reshuffle shuffles an answer as a cover, and merges that. It returns graph.ErrUndecided if the merge fails.
func (p Policy) reshuffle(ctx context.Context, t *graph.Task, answer []int32, rng *rand.Rand) ([]int32, error) {
	links, err := t.CycleOf(ctx, answer)
	if err != nil {
		return nil, err
	}
	if err := shuffle.Cover(ctx, t, links, rng.Uint64()); err != nil {
		return nil, err
	}
	covers := cover.New(ctx, t, rng.Uint64())
	covers.Adopt(links)
	return covers.Solve(solve.Default.FirstMerges)
}

// drawFromSweep draws covers and rejects those with several cycles, or if too many have, draws answers.
func (p Policy) drawFromSweep(ctx context.Context, t *graph.Task, plan *frontier.Plan, rng *rand.Rand) (Source, error) {
	if !plan.Fits() {
		return nil, graph.ErrUndecided
	}
	const stateBytes = 100 // with its arcs and weights
	p.Diagram.States = int(min(int64(p.Diagram.States), work.DefaultMemory()/2/stateBytes))
	for _, covers := range [...]bool{true, false} {
		if covers && t.Len() > p.LongestCovers {
			continue
		}
		drawer, err := plan.NewDrawer(ctx, covers, p.Diagram)
		if err == frontier.ErrTooManyCycles {
			continue
		} else if err != nil { // answers take more states than covers
			return nil, err
		}
		// A cover is drawn some eight times as fast as a chain draws.
		draw := func() ([]int32, error) { return drawer.Draw(rng) }
		if !covers {
			return draw, nil
		}
		if source, err := p.rejecting(8*p.PilotWork/t.Len(), draw); err != graph.ErrUndecided {
			return source, err
		}
	}
	return nil, graph.ErrUndecided
}

// rejecting tries a source that returns nil for a draw that it rejects. If it keeps enough,
// the result draws until it keeps one; otherwise the error is graph.ErrUndecided.
func (p Policy) rejecting(tries int, draw Source) (Source, error) {
	for hits := 0; hits < p.PilotHits; tries-- {
		if tries == 0 {
			return nil, graph.ErrUndecided
		}
		if path, err := draw(); err != nil {
			return nil, err
		} else if path != nil {
			hits++
		}
	}
	return func() (path []int32, err error) {
		for path == nil && err == nil {
			path, err = draw()
		}
		return path, err
	}, nil
}

// numbering turns a source for t.Unnumbered() into one for t that rejects. Each way to
// number a cycle has the same chance.
func numbering(t *graph.Task, loose Source, rng *rand.Rand) Source {
	return func() ([]int32, error) {
		path, err := loose()
		if err != nil {
			return nil, err
		}
		kept := t.AppendNumberings(nil, path)
		way := rng.IntN(t.Numberings())
		if n := len(path); way < len(kept)/n {
			return kept[way*n:][:n], nil
		}
		return nil, nil
	}
}

// drawFromListing lists every answer, or returns graph.ErrUndecided if there are too many.
func (p Policy) drawFromListing(ctx context.Context, t *graph.Task, answer []int32, rng *rand.Rand) (Source, error) {
	const probeWork = 1 << 14 // probes times vertices
	n := t.Len()
	if n > solve.Default.MaxClueVertices {
		return nil, graph.ErrUndecided
	}
	if cost, err := solve.New(ctx, t).ListingCost(max(10, probeWork/n), 2*p.Listing); err != nil {
		return nil, err
	} else if cost > p.Listing {
		return nil, graph.ErrUndecided
	}

	var all [][]int32
	keep := func(paths []int32) error {
		all = slices.AppendSeq(all, slices.Chunk(slices.Clone(paths), n))
		if len(all)*n > p.Listed {
			return graph.ErrUndecided
		}
		return nil
	}
	spell := func(batch graph.Batch) []int32 {
		paths := make([]int32, 0, batch.Count(t)*n)
		for path := range batch.All(t) {
			paths = append(paths, path...)
		}
		return paths
	}
	var err error
	if t.Numbered() && t.Sums == nil { // the estimate can be far too low, so the search has a limit too
		err = clue.NewSearch(ctx, t).List(answer, int64(2*p.Listing/clue.NodeCost(t)), keep)
	} else {
		// With symmetries or in strands, the search decides the ends of a path first. That can save most of its work.
		group := t.Symmetries()
		err = solve.List(solve.New(ctx, t), answer, graph.Listing[[]int32]{
			Workers:   1,
			Group:     group,
			InStrands: len(group) == 1,
			Pack:      spell,
			Yield:     keep,
		})
	}
	return func() ([]int32, error) { return slices.Clone(all[rng.IntN(len(all))]), nil }, err
}
