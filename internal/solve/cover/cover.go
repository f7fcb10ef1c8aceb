// Package cover finds tours of large irregular boards in nearly linear time, and about 30 bytes a vertex.
//
// A cover gives every vertex of the task's Graph two edges, and so is a set of cycles. It is also known as a
// 2-factor. A tour is a cover with one cycle. Finding a cover is a matching problem, and so is easy. If there is no
// cover, there is no tour.
//
//  1. Fill (fill.go): take the vertices in order, and give each its edges to neighbours that have room.
//  2. Augment (augment.go): a vertex that is still short takes an edge from a full neighbour, which leaves
//     another vertex short, and so on until two short vertices meet. If none can, that is the proof.
//  3. Merge (merge.go): join two cycles wherever an edge of each lies on a 4-cycle. This is known as patching.
//  4. Shake (merge.go): force an edge out of each cycle that would not join, repair the cover as in 2, and go to 3.
//
// Steps 3 and 4 are a heuristic: they can run out of rounds on a board that has a tour.
// At all times no vertex has more than two edges, and the required edges are among them.
//
// A worked case, with ═ and ║ for the edges of the cover:
//
//	a ═ b ─ c ═ d          a ═ b ═ c ═ d
//	║   ║   ║   ║    ──►   ║   │   │   ║      Say fill makes two cycles. The edges bf and cg lie on
//	e ═ f ─ g ═ h          e ═ f ═ g ═ h      the 4-cycle b c g f, so merge swaps them for bc and fg.
//
// A complete cover also tells which edges no tour can use (usable.go). One that leaves vertices out
// serves the longest path (partial.go).
package cover

import (
	"context"
	"math/rand/v2"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Supported is the kinds of constraint that the package supports.
const Supported = constraint.Graph

const none = graph.None

// A Cover is a set of edges, at most two at each vertex, on its way to being a tour.
//
// Once its context ends, every pass and every search stops short. That proves nothing,
// so whoever draws a conclusion looks at meter.Err first.
type Cover struct {
	ctx   context.Context
	meter work.Meter

	task    *graph.Task
	graph   *graph.Adjacency
	squares int32 // vertices from here on are dummy vertices
	links   graph.TwoMatching
	rng     *rand.Rand

	filled bool
	rounds int // of merging, so far

	search

	// These are set by merge.
	cycles  graph.UnionFind // each set is the vertices of one cycle
	outside []int32         // the vertices that are not on the longest cycle
}

// New returns a cover with only the required edges. The context is that of all its calls.
// If that has ended, the cover may have no links at all.
func New(ctx context.Context, t *graph.Task, seed uint64) *Cover {
	c := &Cover{
		ctx:     ctx,
		meter:   work.NewMeter(ctx),
		task:    t,
		graph:   &t.Graph,
		squares: int32(t.Len()),
		rng:     rand.New(rand.NewPCG(seed, 1)),
	}
	c.links, _ = work.Make[graph.Pair](ctx, t.Graph.Len())
	c.visits, _ = work.Make[visit](ctx, t.Graph.Len())
	if !c.meter.Look() {
		return c
	}
	for v := 0; v < len(c.links) && c.meter.Spend(1); v++ {
		c.links[v] = graph.Pair{none, none}
		if t.Required != nil {
			c.links[v] = t.Required[v]
		}
	}
	if !t.Cycle {
		c.links.Add(c.squares, c.squares+1)
	}
	return c
}

// Follow gives a new cover the moves of a path that begins on one of the task's starts,
// as far as the required edges leave room. Most of them survive into the tour.
func (c *Cover) Follow(path []int32) {
	offer := func(u, v int32) {
		if c.links.Free(u) > 0 && c.links.Free(v) > 0 && !c.links.Has(u, v) {
			c.links.Add(u, v)
		}
	}
	if !c.task.Cycle && c.meter.Err() == nil {
		offer(c.squares, path[0])
	}
	for i := 1; i < len(path) && c.meter.Spend(1); i++ {
		offer(path[i-1], path[i])
	}
}

// Adopt makes a new cover take over a set of edges, which has the required ones.
func (c *Cover) Adopt(links graph.TwoMatching) { c.links, c.filled = links, true }

// Solve works for at most the given number of rounds, each linear in the size of the board.
// It returns an answer, a graph.NoTour, or graph.ErrUndecided; after that it can be called again.
func (c *Cover) Solve(rounds int) ([]int32, error) {
	if err := c.Complete(); err != nil {
		return nil, err
	}
	for range rounds {
		single := c.merge()
		if err := c.meter.Err(); err != nil {
			return nil, err
		}
		if single {
			return c.task.Path(c.ctx, c.links)
		}
		c.rounds++
		c.shakeCycles()
	}
	return nil, graph.ErrUndecided
}
