package cover

import (
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// A short vertex gains an edge along an alternating path. The root takes an edge to a full neighbour y,
// y drops its edge to some p, and now p is the seeker. The path ends when a seeker has a neighbour with room.
//
//	root ─ y ═ p ─ q     becomes     root ═ y ─ p ═ q
//
// If a cover exists, its difference from the edges in hand holds such a path from every short vertex.
// So if no seeker in reach has a neighbour with room, there is no cover.
// Where every move changes colour, a shortest path never uses an edge twice. Elsewhere it can.

// A visit records how a search reached a vertex: by giving the seeker `from` an edge to `via`,
// which then drops its edge to this vertex, so that this vertex seeks one in turn.
type visit struct {
	epoch, from, via int32
}

// search is the working memory of augment.
type search struct {
	visits       []visit // by vertex; those with an older epoch are from earlier searches
	epoch        int32
	queue        []int32 // seekers
	nearestFirst minHeap // seekers, as distance to the goal<<32 | vertex
	trail        []int32
	resume       [2]int     // for each dummy vertex, where among its neighbours takeFree goes on
	keep         graph.Edge // an edge that must stay, unless both are 0
}

// An outcome is how a search for one more edge went.
type outcome int

const (
	unreachable outcome = iota // no free vertex is in reach: if the search was whole, no cover exists
	reusesEdge                 // one is, by a path that uses an edge twice
	gained
)

// begin starts a search, with root as its only seeker.
func (c *Cover) begin(root int32) {
	c.epoch++
	if c.epoch == math.MaxInt32 {
		clear(c.visits)
		c.epoch = 1
	}
	c.visits[root] = visit{c.epoch, none, none}
	c.queue = append(c.queue[:0], root)
}

// expand gives the seeker x an edge to a free neighbour, or else queues the vertices from which it could take one.
func (c *Cover) expand(x int32) (result outcome) {
	if x >= c.squares && c.takeFree(x) {
		return gained
	}
	neighbours := c.graph.Neighbours(x)
	isHub := x >= c.squares || len(neighbours) > graph.MaxScan
	for _, y := range neighbours {
		if isHub && !c.meter.Spend(1) {
			break
		}
		if c.links.Has(x, y) {
			continue
		}
		if c.links.Free(y) > 0 {
			result = reusesEdge
			if c.flip(x, y) {
				return gained
			}
		}
		for _, p := range c.links[y] {
			if p != none && c.visits[p].epoch != c.epoch && !c.task.Requires(y, p) && c.keep != graph.NewEdge(y, p) {
				c.visits[p] = visit{c.epoch, x, y}
				c.queue = append(c.queue, p)
			}
		}
	}
	return result
}

// takeFree gives a dummy vertex that is a seeker an edge to a free neighbour. It may neighbour half the board,
// and while fill runs the free ones are all ahead, so it goes on from where it last found one.
// Otherwise an open tour of a long corridor takes quadratic time.
func (c *Cover) takeFree(dummy int32) bool {
	neighbours := c.graph.Neighbours(dummy)
	at := &c.resume[dummy-c.squares]
	for range neighbours {
		y := neighbours[*at]
		if c.links.Free(y) > 0 && !c.links.Has(dummy, y) && c.flip(dummy, y) {
			return true
		}
		*at++
		if *at == len(neighbours) {
			*at = 0
		}
		if !c.meter.Spend(1) {
			break
		}
	}
	return false
}

// augment gives root one more edge, if a breadth-first search through at most limit vertices finds the way.
func (c *Cover) augment(root int32, limit int) bool {
	c.begin(root)
	for i := 0; i < len(c.queue) && i < limit && c.meter.Spend(1); i++ {
		if c.expand(c.queue[i]) == gained {
			return true
		}
	}
	return false
}

// steer is augment with no limit, as a best-first search: it tries first the vertices that are nearest to a goal.
// It crosses a large board along a line, where a breadth-first search would fill it.
func (c *Cover) steer(root, goal int32) (result outcome) {
	c.begin(root)
	target := c.position(goal)
	c.nearestFirst = c.nearestFirst[:0]
	for result != gained && c.meter.Spend(1) {
		for _, v := range c.queue {
			if !c.meter.Spend(1) { // a dummy vertex can queue half the board at once
				return result
			}
			c.nearestFirst.push(int64(target.distance(c.position(v)))<<32 | int64(v))
		}
		c.queue = c.queue[:0]
		if len(c.nearestFirst) == 0 {
			break
		}
		result = max(result, c.expand(int32(c.nearestFirst.pop())))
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

	// Pass the edges along one at a time, and take them all back if one cannot go.
	i := 0
	for i+2 < len(trail) && c.pass(trail[i], trail[i+1], trail[i+2]) {
		i += 2
	}
	if i+2 == len(trail) && c.links.Free(x) > 0 && c.links.Free(y) > 0 && !c.links.Has(x, y) {
		c.links.Add(x, y)
		return true
	}
	for ; i > 0; i -= 2 {
		c.pass(trail[i], trail[i-1], trail[i-2])
	}
	return false
}

// pass moves an edge of y from p to x, if it can.
func (c *Cover) pass(x, y, p int32) bool {
	if c.links.Free(x) == 0 || c.links.Has(x, y) || !c.links.Has(y, p) {
		return false
	}
	c.links.Remove(y, p)
	c.links.Add(x, y)
	return true
}

// moveGap moves the lack of an edge a few random steps from v, so that the next search differs.
func (c *Cover) moveGap(v int32) {
	const steps = 16
	for range steps {
		v = c.steal(v)
	}
}

// steal tries to give v an edge at the cost of a random vertex, and returns the one that is then short.
func (c *Cover) steal(v int32) int32 {
	neighbours := c.graph.Neighbours(v)
	y := neighbours[c.rng.IntN(len(neighbours))]
	p := c.links[y][c.rng.IntN(2)]
	if p != none && !c.task.Requires(y, p) && c.pass(v, y, p) {
		return p
	}
	return v
}
