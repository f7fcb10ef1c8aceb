package cover

import (
	"context"
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
)

// nearby is how many vertices a local search may visit.
const nearby = 2000

// A visit records how a search reached a vertex: by giving the seeker `from` an edge to `via`,
// which then drops its edge to this vertex, so that this vertex seeks one in turn.
type visit struct {
	epoch, from, via, root int32
}

// search is the working memory of augment.
type search struct {
	visits []visit
	epoch  int32
	queue  []int32
	trail  []int32
	keep   [2]int32 // an edge that must stay, unless both are 0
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
	for stalled := 0; stalled < 20; {
		seekers := c.seekers()
		if len(seekers) == 0 {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		gained, reached := c.augment(math.MaxInt, seekers...)
		if !reached {
			return c.refute(seekers[0])
		}
		if gained == 0 {
			stalled++
			c.wander(seekers[0])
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
			c.augment(nearby, v)
		}
	}
	for v := range c.real {
		if v%4096 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		for c.free(v) > 0 {
			if u := c.neediest(v); u != none {
				c.link(v, u)
			} else if gained, _ := c.augment(nearby, v); gained == 0 {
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

// seekers returns vertices that lack an edge: those of one colour, where there are colours,
// since the others are what they look for.
func (c *Cover) seekers() []int32 {
	var all []int32
	for v := range int32(len(c.links)) {
		if c.free(v) > 0 && (len(all) == 0 || c.colour(v) == c.colour(all[0])) {
			all = append(all, v)
		}
	}
	return all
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

// augment searches breadth first from all the roots at once, through at most limit vertices, and
// gives each root one more edge where it can. If it reached no free vertex, none can be reached.
func (c *Cover) augment(limit int, roots ...int32) (gained int, reached bool) {
	if c.epoch++; c.epoch == math.MaxInt32 {
		clear(c.visits)
		c.epoch = 1
	}
	c.queue = append(c.queue[:0], roots...)
	for _, v := range roots {
		c.visits[v] = visit{c.epoch, none, none, v}
	}
	for i := 0; i < len(c.queue) && i < limit && gained < len(roots); i++ {
		x := c.queue[i]
		root := c.visits[x].root
		if c.visits[root].root == none { // already served
			continue
		}
		for _, y := range c.ring.Near(x) {
			if c.linked(x, y) {
				continue
			}
			if c.free(y) > 0 {
				if reached = true; c.flip(x, y) {
					gained++
					c.visits[root].root = none
					break
				}
			}
			for _, p := range c.links[y] {
				if p != none && c.visits[p].epoch != c.epoch && !c.fixed(y, p) && c.keep != [2]int32{min(y, p), max(y, p)} {
					c.visits[p] = visit{c.epoch, x, y, root}
					c.queue = append(c.queue, p)
				}
			}
		}
	}
	return gained, reached
}

// flip applies the alternating path that ends in the new edge xy. The path can be stale, or in a
// graph with odd cycles can use an edge twice; then flip changes nothing and reports false.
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
