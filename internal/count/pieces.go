package count

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// pieces cuts a listing into parts. An answer has just two edges at each vertex, so a few vertices, the pivots,
// cut the answers into pieces: one for each choice of a pair of edges at each. The pieces are numbered,
// and dealt out to the parts in rounds. Their sizes are uneven, so each part gets many.
type pieces struct {
	task         *graph.Task
	pivots       []pivot
	count, parts uint64
}

// A pivot is a vertex with the pairs of neighbours that an answer may give it.
type pivot struct {
	vertex int32
	pairs  [][2]int32
}

const (
	piecesAPart = 16
	mostPairs   = 28 // a knight's; a vertex with more is a pivot only if it must be
)

func newPieces(t *graph.Task, parts int) *pieces {
	p := &pieces{task: t, count: 1, parts: uint64(parts)}
	beside := map[int32]bool{} // a pivot's neighbours make poor ones, since many of their choices clash with its own
	for _, choosy := range []bool{true, false} {
		for v := int32(0); int(v) < t.Len() && p.count/piecesAPart < p.parts; v++ {
			edges := uint64(len(t.Graph.Neighbours(v)))
			if choosy && (beside[v] || edges*(edges-1)/2 > mostPairs) || edges*edges > math.MaxInt64/p.count ||
				slices.ContainsFunc(p.pivots, func(q pivot) bool { return q.vertex == v }) {
				continue
			}
			if pairs := pairsAt(t, v); len(pairs) > 1 {
				p.pivots = append(p.pivots, pivot{v, pairs})
				p.count = p.count * uint64(len(pairs))
				for _, u := range t.Neighbours(v) {
					beside[u] = true
				}
			}
		}
	}
	return p
}

// pairsAt returns the pairs of v's neighbours that have all its required edges.
func pairsAt(t *graph.Task, v int32) (pairs [][2]int32) {
	near := t.Graph.Neighbours(v)
	for i, a := range near {
		for _, b := range near[:i] {
			if !slices.ContainsFunc(near, func(u int32) bool { return u != a && u != b && t.Requires(v, u) }) {
				pairs = append(pairs, [2]int32{a, b})
			}
		}
	}
	return pairs
}

func (p *pieces) rounds() int { return int((p.count-1)/p.parts + 1) }

// deal returns the piece that a part, from 0, gets in a round, or nil if it gets none that can have an answer.
// Each round begins with a random part, or else a part might always get the same choice at some pivot.
func (p *pieces) deal(ctx context.Context, round, part int) (*graph.Task, error) {
	number := uint64(round)*p.parts + (uint64(part)+rand.NewPCG(uint64(round), 0).Uint64()%p.parts)%p.parts
	if number >= p.count {
		return nil, nil
	}
	chosen := map[int32][2]int32{}
	for _, pivot := range p.pivots {
		n := uint64(len(pivot.pairs))
		chosen[pivot.vertex] = pivot.pairs[number%n]
		number = number / n
	}
	allows := func(v, u int32) bool {
		pair, isPivot := chosen[v]
		return !isPivot || u == pair[0] || u == pair[1]
	}
	piece, err := p.task.Restricted(ctx, func(u, v int32) bool { return allows(u, v) && allows(v, u) })
	if err != nil {
		return nil, err
	}
	for v := range int32(piece.Graph.Len()) {
		if err := work.Poll(ctx, v); err != nil {
			return nil, err
		}
		if edges := len(piece.Graph.Neighbours(v)); edges == 0 || edges == 1 && int(v) < piece.Len() {
			return nil, nil
		}
	}
	return piece, nil
}
