// Package random draws answers to a task, as nearly uniformly as it can afford. It takes the first method that fits:
//
//	method      chances                       for                            engine
//	sweep       exactly equal                 narrow boards                  frontier.Drawer
//	listing     exactly equal                 tasks with few answers         solve.List
//	chain       equal, as far as tests tell   up to 4,096 vertices           shuffle.Chain
//	shuffle     varied, but not uniform       larger tasks, in linear time   shuffle.Cover, then package cover
//
// A Numbered task is listed if it can be. Otherwise the methods above draw from its relaxation. If enough of those
// draws meet the numbers, the others are rejected. If not, each draw is the start of a randomized search.
//
// This file chooses the method, and exact.go sets up the two exact ones. Package symmetry draws symmetric tours.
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
	"github.com/knightstour/knightstour/internal/solve/cover"
)

// A Policy is the thresholds by which a method is chosen. An exact method may take about a second to set up.
type Policy struct {
	// MinWideFrontier is the width from which a knight's full rectangle goes straight to the chain: a side of 7.
	// That spares one draw of 8x8 the exact methods, which would take 50 times as long to fail.
	MinWideFrontier int

	// Diagram limits the sweeps. Cycle covers are drawn on at most MaxCoverVertices, past which few are one cycle.
	Diagram          frontier.DiagramLimits
	MaxCoverVertices int

	// A listing is tried if its estimated cost is at most MaxListingCost. It is kept if its answers have at most
	// MaxListed vertices together.
	MaxListingCost float64
	MaxListed      int

	// PilotWork is the draws times vertices for which rejection sampling is tried, to see whether it accepts enough.
	PilotWork int

	// MaxChainVertices limits the chain, whose steps take linear time.
	MaxChainVertices int
}

// Default is the policy of the library.
var Default = Policy{
	MinWideFrontier:  15,
	Diagram:          frontier.DiagramLimits{Layer: 1 << 18, States: 1 << 22, Arcs: 1 << 30},
	MaxCoverVertices: 1 << 10,
	MaxListingCost:   1e7,
	MaxListed:        1 << 24,
	PilotWork:        1 << 19,
	MaxChainVertices: 64 * 64,
}

const (
	// minAccepted is how many draws of its pilot run rejection sampling must accept.
	minAccepted = 4

	// maxChainWork limits the steps times vertices of one draw, for a large task whose shuffled cover will not merge.
	maxChainWork = 1 << 30
)

// Hasty returns the policy for a caller that needs few draws, and can do without exact ones. It sets up in
// milliseconds, so an easy puzzle of 6x6 is set in that time, and not in half a second.
func (p Policy) Hasty() Policy {
	p.Diagram.Layer /= 64
	p.MaxListingCost /= 64
	p.PilotWork /= 64
	return p
}

// A Source returns a new random answer each time. It fails only if the context ends.
// A cycle that is not Numbered, and an answer that counts both ways, come in no particular direction.
type Source func() ([]int32, error)

// NewSource returns a source of answers to t. Its errors are those of [solve.Solver.Find].
func (p Policy) NewSource(ctx context.Context, t *graph.Task, rng *rand.Rand) (Source, error) {
	solver := solve.New(ctx, t)
	answer, err := solver.Find()
	if err != nil {
		return nil, err
	}
	if !t.Numbered() {
		return p.UnnumberedSource(ctx, t, answer, rng)
	}
	source, err := p.listingSource(ctx, t, answer, rng)
	if err != graph.ErrUndecided {
		return source, err
	}
	relaxed, err := p.UnnumberedSource(ctx, t.Unnumbered(), answer, rng)
	if err != nil {
		return nil, err
	}
	source, err = p.numberingSource(t, relaxed, rng)
	if err != graph.ErrUndecided {
		return source, err
	}
	return func() ([]int32, error) {
		guide, err := relaxed()
		if err != nil {
			return nil, err
		}
		path, err := solver.TryFrom(guide, rng.Uint64(), solve.Forever)
		if _, tooLarge := errors.AsType[work.TooLarge](err); tooLarge { // the annealer has failed this time
			return slices.Clone(answer), nil
		}
		answer = slices.Clone(path)
		return path, err
	}, nil
}

// UnnumberedSource is NewSource for a task that is not Numbered, given one of its answers.
func (p Policy) UnnumberedSource(ctx context.Context, t *graph.Task, answer []int32, rng *rand.Rand) (Source, error) {
	if t.Len() < 3 {
		return p.listingSource(ctx, t, answer, rng)
	}
	plan, err := frontier.NewPlan(ctx, t)
	if err != nil {
		return nil, err
	}
	wide := t.Constraints.Within(constraint.Start|constraint.End|constraint.Closed) && plan.Width >= p.MinWideFrontier
	if !wide {
		source, err := p.sweepSource(ctx, t, plan, rng)
		if err == graph.ErrUndecided {
			source, err = p.listingSource(ctx, t, answer, rng)
		}
		if err != graph.ErrUndecided {
			return source, err
		}
	}

	steps := int(min(shuffle.MixingSteps(t.Graph.Len()), maxChainWork/int64(t.Len())))
	if t.Len() <= p.MaxChainVertices {
		return shuffle.NewChain(ctx, t, answer, steps, !wide, rng.Uint64()).Draw, nil
	}
	return func() ([]int32, error) {
		path, err := shuffleAndMerge(ctx, t, answer, rng)
		if err == graph.ErrUndecided {
			path, err = shuffle.NewChain(ctx, t, answer, steps, !wide, rng.Uint64()).Draw()
		}
		answer = slices.Clone(path)
		return path, err
	}, nil
}

// shuffleAndMerge shuffles an answer as a cycle cover, and merges the cycles into one.
// It returns graph.ErrUndecided if they will not merge.
func shuffleAndMerge(ctx context.Context, t *graph.Task, answer []int32, rng *rand.Rand) ([]int32, error) {
	edges, err := t.CycleOf(ctx, answer)
	if err != nil {
		return nil, err
	}
	if err := shuffle.Cover(ctx, t, edges, rng.Uint64()); err != nil {
		return nil, err
	}
	cycles := cover.New(ctx, t, rng.Uint64())
	cycles.Adopt(edges)
	return cycles.Solve(solve.Default.FirstMerges)
}

// numberingSource draws from the relaxation of t, numbers the draw in a way chosen uniformly at random, and rejects it
// if that is no answer to t. It returns graph.ErrUndecided if too few draws would be accepted.
func (p Policy) numberingSource(t *graph.Task, relaxed Source, rng *rand.Rand) (Source, error) {
	// A step of the chain takes longer on a large board.
	// A clue accepts about 2 tours in n, or many more if it is near another.
	n := t.Len()
	tries := float64(p.PilotWork) / float64(n) / (1 + float64(n)/256)
	if t.Sums != nil || math.Pow(float64(n)/2, float64(len(t.Clues))) >= 128*tries {
		return nil, graph.ErrUndecided
	}
	return rejectionSource(int(tries), func() ([]int32, error) {
		path, err := relaxed()
		if err != nil {
			return nil, err
		}
		return numberAtRandom(t, path, rng), nil
	})
}

// numberAtRandom returns an answer to t.Unnumbered() if it meets the clues and choices of t, or else nil. It first
// gives a cycle a random direction, and a first vertex that is random too unless a clue settles it.
func numberAtRandom(t *graph.Task, path []int32, rng *rand.Rand) []int32 {
	if n := len(path); t.Cycle {
		if rng.IntN(2) == 0 {
			slices.Reverse(path)
		}
		first := rng.IntN(n)
		if len(t.Clues) > 0 {
			first = (slices.Index(path, t.Clues[0].Vertex) - t.Clues[0].Index + n) % n
		}
		path = slices.Concat(path[first:], path[:first])
	}
	missesClue := func(c graph.Clue) bool { return path[c.Index] != c.Vertex }
	missesChoice := func(c graph.Choice) bool { return !slices.Contains(c.Indexes, slices.Index(path, c.Vertex)) }
	if slices.ContainsFunc(t.Clues, missesClue) || slices.ContainsFunc(t.Choices, missesChoice) {
		return nil
	}
	return path
}

// rejectionSource takes a source that returns nil for a draw that it rejects, and returns one that draws until it
// accepts. It first makes a pilot run of so many tries, and returns graph.ErrUndecided if that accepts too few.
func rejectionSource(tries int, propose Source) (Source, error) {
	for accepted := 0; accepted < minAccepted; tries-- {
		if tries == 0 {
			return nil, graph.ErrUndecided
		}
		path, err := propose()
		if err != nil {
			return nil, err
		}
		if path != nil {
			accepted++
		}
	}
	return func() (path []int32, err error) {
		for path == nil && err == nil {
			path, err = propose()
		}
		return path, err
	}, nil
}
