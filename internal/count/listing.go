package count

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve"
)

// countByListing counts the answers to t, or a part of them, one by one.
func countByListing(ctx context.Context, t *graph.Task, with Options) (*big.Int, error) {
	if with.Progress == nil {
		with.Progress = func(_, _ int64) {}
	}
	if with.Parts == 1 {
		with.Progress(0, 1) // a listing does not know how long it is
		return countListed(ctx, t, t.Symmetries(), with.Workers)
	}
	total := new(big.Int)
	p := newPartition(t, uint64(with.Parts))
	hand := (p.size-1)/p.parts + 1 // the most subproblems that a part gets
	for i := range hand {
		with.Progress(int64(i), int64(hand))
		subproblem, err := p.deal(ctx, i, uint64(with.Part-1))
		if err != nil {
			return nil, err
		}
		if subproblem == nil {
			continue
		}
		n, err := countListed(ctx, subproblem, []graph.Symmetry{{}}, with.Workers)
		if err == nil {
			total.Add(total, n)
		} else if !graph.Refuted(err) {
			return nil, err
		}
	}
	return total, nil
}

// countListed counts all the answers to t. It searches for only one of those that a group of symmetries makes alike.
func countListed(ctx context.Context, t *graph.Task, group []graph.Symmetry, workers int) (*big.Int, error) {
	total := new(big.Int)
	err := solve.List(solve.New(ctx, t), nil, graph.Listing[int]{
		Workers:   workers,
		Group:     group,
		InStrands: len(group) == 1,
		Pack:      func(batch graph.Batch) int { return batch.Count(t) },
		Yield: func(answers int) error {
			total.Add(total, big.NewInt(int64(answers)))
			return nil
		},
	})
	if err == nil && total.Sign() == 0 { // List has found an answer, so 0 would be a fault and no proof
		err = errors.New("internal error: a listing lost its first tour")
	}
	return total, err
}

// A partition divides a listing into parts. An answer has just two edges at each vertex, so a few vertices, the
// pivots, divide the task into subproblems: one for each choice of a pair of edges at each pivot. The subproblems are
// numbered, and dealt out to the parts like cards. Their sizes are uneven, so each part gets many.
type partition struct {
	task   *graph.Task
	pivots []pivot
	size   uint64 // the number of subproblems
	parts  uint64
}

// A pivot is a vertex with the pairs of neighbours that an answer may give it.
type pivot struct {
	vertex int32
	pairs  []graph.Pair
}

func newPartition(t *graph.Task, parts uint64) *partition {
	const (
		subproblemsPerPart = 16
		maxDegree          = 8 // a knight's
	)
	p := &partition{task: t, size: 1, parts: parts}
	isPivot := map[int32]bool{}
	besidePivot := map[int32]bool{}
	for _, lastResort := range []bool{false, true} {
		for v := int32(0); int(v) < t.Len() && p.size/subproblemsPerPart < parts; v++ {
			degree := uint64(len(t.Graph.Neighbours(v)))
			poor := degree > maxDegree || besidePivot[v] // many of a neighbour's choices clash with the pivot's
			overflows := degree*degree > math.MaxInt64/p.size
			if isPivot[v] || overflows || poor && !lastResort {
				continue
			}
			pairs := pairsAt(t, v)
			if len(pairs) < 2 {
				continue
			}
			p.pivots = append(p.pivots, pivot{v, pairs})
			p.size *= uint64(len(pairs))
			isPivot[v] = true
			for _, u := range t.Neighbours(v) {
				besidePivot[u] = true
			}
		}
	}
	return p
}

// pairsAt returns the pairs of v's neighbours that include all its required edges.
func pairsAt(t *graph.Task, v int32) (pairs []graph.Pair) {
	neighbours := t.Graph.Neighbours(v)
	for i, a := range neighbours {
		for _, b := range neighbours[:i] {
			if !slices.ContainsFunc(neighbours, func(u int32) bool { return u != a && u != b && t.Requires(v, u) }) {
				pairs = append(pairs, graph.Pair{a, b})
			}
		}
	}
	return pairs
}

// deal returns subproblem i of a part, both from 0. It is nil if there is none, or if it plainly has no answer.
// For each i the deal begins at a random part, or else a part might always get the same choice at some pivot.
func (p *partition) deal(ctx context.Context, i, part uint64) (*graph.Task, error) {
	first := rand.NewPCG(i, 0).Uint64() % p.parts
	number := i*p.parts + (first+part)%p.parts
	if number >= p.size {
		return nil, nil
	}
	chosen := map[int32]graph.Pair{}
	for _, pivot := range p.pivots {
		n := uint64(len(pivot.pairs))
		chosen[pivot.vertex] = pivot.pairs[number%n]
		number /= n
	}
	allows := func(v, u int32) bool {
		pair, isPivot := chosen[v]
		return !isPivot || u == pair[0] || u == pair[1]
	}
	subproblem, err := p.task.Restricted(ctx, func(u, v int32) bool { return allows(u, v) && allows(v, u) })
	if err != nil {
		return nil, err
	}
	for v := range int32(subproblem.Graph.Len()) {
		if err := work.Poll(ctx, v); err != nil {
			return nil, err
		}
		degree := len(subproblem.Graph.Neighbours(v))
		if degree == 0 || degree == 1 && int(v) < subproblem.Len() {
			return nil, nil
		}
	}
	return subproblem, nil
}
