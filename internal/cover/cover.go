// Package cover finds tours of large irregular boards in nearly linear time.
//
// It first gives every vertex of the task's ring two edges, by augmenting paths. That covers the
// board with cycles, or proves that no tour exists. Then it merges the cycles into one. Merging is
// a heuristic: it can run out of rounds on a board that has a tour.
package cover

import (
	"context"
	"math/rand/v2"

	"github.com/knightstour/knightstour/internal/graph"
)

const none = graph.None

// A Cover is a set of edges, at most two at each vertex, on its way to being a tour.
type Cover struct {
	task  *graph.Task
	ring  *graph.Adjacency
	real  int32       // vertices from here on are terminals
	links graph.Links // none marks a free place
	rng   *rand.Rand

	started bool
	rounds  int // of merging, so far

	search
	cycles
}

// New returns an empty cover. It ignores the task's Pins.
func New(t *graph.Task, ring *graph.Adjacency, seed uint64) *Cover {
	c := &Cover{task: t, ring: ring, real: int32(t.Len()), links: make(graph.Links, ring.Len()), rng: rand.New(rand.NewPCG(seed, 1))}
	for v := range c.links {
		c.links[v] = [2]int32{none, none}
	}
	if !t.Cycle {
		c.link(c.real, c.real+1)
	}
	c.visits = make([]visit, ring.Len())
	return c
}

// Follow starts a new cover from the moves of a path that begins on one of the task's starts.
// Most of them survive into the tour.
func (c *Cover) Follow(path []int32) {
	if !c.task.Cycle {
		c.link(c.real, path[0])
	}
	for i := 1; i < len(path); i++ {
		c.link(path[i-1], path[i])
	}
}

// Solve works for at most the given number of rounds, each linear in the size of the board.
// It returns an answer, a graph.NoTour, or graph.ErrUndecided; after that it can be called again.
func (c *Cover) Solve(ctx context.Context, rounds int) ([]int32, error) {
	if err := c.Complete(ctx); err != nil {
		return nil, err
	}
	for range rounds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if c.merge() {
			return c.task.AppendPath(nil, c.links), nil
		}
		c.rounds++
		c.shakeCycles(ctx)
	}
	return nil, graph.ErrUndecided
}

// free returns how many more edges v can take.
func (c *Cover) free(v int32) int {
	l := &c.links[v]
	return int(uint32(l[0])>>31 + uint32(l[1])>>31)
}

func (c *Cover) linked(u, v int32) bool { return c.links[u][0] == v || c.links[u][1] == v }

func (c *Cover) link(u, v int32) {
	c.replace(u, none, v)
	c.replace(v, none, u)
}

func (c *Cover) unlink(u, v int32) {
	c.replace(u, v, none)
	c.replace(v, u, none)
}

func (c *Cover) replace(v, old, by int32) {
	if l := &c.links[v]; l[0] == old {
		l[0] = by
	} else {
		l[1] = by
	}
}

// fixed reports whether uv is the edge between the terminals, which must never be cut.
func (c *Cover) fixed(u, v int32) bool { return u >= c.real && v >= c.real }
