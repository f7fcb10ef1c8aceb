package cover

import (
	"context"
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
)

// nearby is how many vertices a local search may visit.
const nearby = 2000

// A visit records how a search reached a vertex: by giving the seeker `from` an edge to `via`,
// which then drops its edge to this vertex, so that this vertex seeks one in turn.
type visit struct {
	epoch, from, via int32
}

// search is the working memory of augment.
type search struct {
	visits   []visit
	epoch    int32
	queue    []int32
	frontier minHeap // distance to the goal, then vertex
	trail    []int32
	keep     [2]int32 // an edge that must stay, unless both are 0
}

// Complete gives every vertex two edges. It fails with a graph.NoTour if that cannot be done,
// and with graph.ErrUndecided if odd cycles in the graph keep it from telling.
func (c *Cover) Complete(ctx context.Context) error {
	if !c.started {
		c.started = true
		if err := c.sweep(ctx); err != nil {
			return err
		}
	}
	// What the sweep leaves is a surplus of one colour here, and of the other far away.
	for stalled := 0; stalled < 20; {
		short := c.short()
		if len(short) == 0 {
			return nil
		}
		for _, v := range short {
			if err := ctx.Err(); err != nil {
				return err
			}
			if c.free(v) == 0 {
				continue
			}
			switch c.steer(v, c.nearest(v, short)) {
			case unreachable:
				return c.refute(v)
			case tangled:
				stalled++
				c.wander(v)
			}
		}
	}
	return graph.ErrUndecided
}

func (c *Cover) refute(v int32) error {
	const proof = "the moves cannot be shared out so that every square has one in and one out"
	if v >= c.real {
		return graph.NoTour(proof)
	}
	return graph.Refute("%s (%s is left short)", proof, c.task.Name(v))
}

// sweep fills the vertices in order. Those not yet reached are all free, so a vertex that
// finds its neighbours taken is seldom far from relief.
func (c *Cover) sweep(ctx context.Context) error {
	// Few choices first: a terminal with one neighbour would otherwise seek from far away.
	for v := c.real; int(v) < len(c.links); v++ {
		if c.free(v) > 0 {
			c.augment(v, nearby)
		}
	}
	for v := range c.real {
		if v%4096 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		for c.free(v) > 0 {
			if u := c.neediest(v); u != none {
				c.link(v, u)
			} else if !c.augment(v, nearby) {
				break
			}
		}
	}
	return nil
}

// neediest returns the free neighbour of v with the fewest other ways to fill up, or none.
func (c *Cover) neediest(v int32) int32 {
	best, least := none, math.MaxInt
	for _, u := range c.ring.Near(v) {
		if u >= c.real || c.free(u) == 0 || c.linked(v, u) {
			continue
		}
		slack := -c.free(u)
		for _, w := range c.ring.Near(u) {
			slack += (c.free(w) + 1) >> 1
		}
		if slack < least {
			best, least = u, slack
		}
	}
	return best
}

// short returns the vertices that lack an edge.
func (c *Cover) short() (all []int32) {
	for v := range int32(len(c.links)) {
		if c.free(v) > 0 {
			all = append(all, v)
		}
	}
	return all
}

// nearest returns a vertex near v, among a sample of those that were short, with which it could trade.
func (c *Cover) nearest(v int32, short []int32) int32 {
	best, least := v, int64(math.MaxInt64)
	for i, stride := 0, 1+len(short)/1024; i < len(short); i += stride {
		u := short[i]
		if u != v && c.free(u) > 0 && (c.task.Colour == nil || c.colour(u) != c.colour(v)) {
			if d := distance(c.point(u), c.point(v)); d < least {
				best, least = u, d
			}
		}
	}
	return best
}

// point returns the square of v; for a terminal, that of a neighbour.
func (c *Cover) point(v int32) grid.Point {
	if v >= c.real {
		v = c.ring.Near(v)[0]
	}
	return c.task.Point(v)
}

func distance(p, q grid.Point) int64 {
	return int64(max(p.Row-q.Row, q.Row-p.Row) + max(p.Col-q.Col, q.Col-p.Col))
}

func (c *Cover) colour(v int32) uint8 {
	switch {
	case c.task.Colour == nil:
		return 0
	case v >= c.real:
		return 1 - c.task.Colour[c.ring.Near(v)[0]]
	}
	return c.task.Colour[v]
}

// An outcome is how a search for one more edge went.
type outcome int

const (
	unreachable outcome = iota // no free vertex is in reach: if the search was whole, no cover exists
	tangled                    // one is, by a path that uses an edge twice
	gained
)

func (c *Cover) begin(root int32) {
	if c.epoch++; c.epoch == math.MaxInt32 {
		clear(c.visits)
		c.epoch = 1
	}
	c.visits[root], c.queue = visit{c.epoch, none, none}, append(c.queue[:0], root)
}

// expand gives the seeker x an edge to a free neighbour, or else queues the vertices from which it could take one.
func (c *Cover) expand(x int32) (result outcome) {
	for _, y := range c.ring.Near(x) {
		if c.linked(x, y) {
			continue
		}
		if c.free(y) > 0 {
			if result = tangled; c.flip(x, y) {
				return gained
			}
		}
		for _, p := range c.links[y] {
			if p != none && c.visits[p].epoch != c.epoch && !c.fixed(y, p) && c.keep != [2]int32{min(y, p), max(y, p)} {
				c.visits[p] = visit{c.epoch, x, y}
				c.queue = append(c.queue, p)
			}
		}
	}
	return result
}

// augment gives root one more edge, if a breadth-first search through at most limit vertices finds the way.
func (c *Cover) augment(root int32, limit int) bool {
	c.begin(root)
	for i := 0; i < len(c.queue) && i < limit; i++ {
		if c.expand(c.queue[i]) == gained {
			return true
		}
	}
	return false
}

// steer is augment with no limit, trying first the vertices that are nearest to a goal.
// It crosses a large board along a line, where a breadth-first search would fill it.
func (c *Cover) steer(root, goal int32) (result outcome) {
	c.begin(root)
	target := c.point(goal)
	for c.frontier = c.frontier[:0]; result != gained; {
		for _, v := range c.queue {
			c.frontier.push(distance(c.point(v), target)<<32 | int64(v))
		}
		if c.queue = c.queue[:0]; len(c.frontier) == 0 {
			break
		}
		result = max(result, c.expand(int32(c.frontier.pop())))
	}
	return result
}

// flip applies the alternating path that ends in the new edge xy. In a graph with odd cycles
// the path can use an edge twice; then flip changes nothing and reports false.
func (c *Cover) flip(x, y int32) bool {
	trail := append(c.trail[:0], y, x)
	for at := c.visits[x]; at.from != none; at = c.visits[at.from] {
		trail = append(trail, at.via, at.from)
	}
	slices.Reverse(trail) // seeker, its new neighbour, the next seeker, and so on
	c.trail = trail

	i := 0
	for ; i+2 < len(trail) && c.pass(trail[i], trail[i+1], trail[i+2]); i += 2 {
	}
	if i+2 == len(trail) && c.free(x) > 0 && c.free(y) > 0 && !c.linked(x, y) {
		c.link(x, y)
		return true
	}
	for ; i > 0; i -= 2 {
		c.pass(trail[i], trail[i-1], trail[i-2])
	}
	return false
}

// pass moves an edge of y from p to x, if it can.
func (c *Cover) pass(x, y, p int32) bool {
	if c.free(x) == 0 || c.linked(x, y) || !c.linked(y, p) {
		return false
	}
	c.unlink(y, p)
	c.link(x, y)
	return true
}

// wander moves the lack of an edge from v to somewhere at random, so that the next search differs.
func (c *Cover) wander(v int32) {
	for range 16 {
		near := c.ring.Near(v)
		y := near[c.rng.IntN(len(near))]
		if p := c.links[y][c.rng.IntN(2)]; p != none && !c.fixed(y, p) && c.pass(v, y, p) {
			v = p
		}
	}
}
