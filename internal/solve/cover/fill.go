package cover

import (
	"math"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// maxPatch is how many vertices a local search may visit: a patch some 45 squares wide. Wider searches
// are left until every vertex has been filled, when their goals are known. Tuned on BenchmarkHoles.
const maxPatch = 2000

// minPatch is the same for a search that may well fail, and can be tried again.
const minPatch = maxPatch / 8

// maxStalls is how often Complete tries another search after one that odd cycles have spoilt.
// One or two tries nearly always do; the limit only has to end the loop.
const maxStalls = 20

// Complete gives every vertex two edges. It fails with a graph.NoTour if that cannot be done,
// and with graph.ErrUndecided if odd cycles in the graph keep it from telling.
func (c *Cover) Complete() error {
	if !c.filled && c.meter.Err() == nil {
		c.filled = true
		c.fill()
	}
	// What fill leaves is a surplus of one colour here, and of the other far away.
	for stalls := 0; stalls < maxStalls; {
		short := c.short()
		if len(short) == 0 || c.meter.Err() != nil {
			return c.meter.Err()
		}
		for _, v := range short {
			if c.links.Free(v) == 0 {
				continue
			}
			result := c.steer(v, c.nearest(v, short))
			switch {
			case c.meter.Err() != nil:
				return c.meter.Err()
			case result == unreachable:
				return c.refute(v)
			case result == reusesEdge:
				stalls++
				c.moveGap(v)
			}
		}
	}
	return graph.ErrUndecided
}

func (c *Cover) refute(v int32) error {
	const proof = "the moves cannot be shared out so that every square has one in and one out"
	if v >= c.squares {
		return graph.NoTour(proof)
	}
	return graph.Refute("%s (%s is left short)", proof, c.task.Name(v))
}

// fill takes the vertices in order. Those not yet reached are all free, so a vertex that
// finds its neighbours taken is seldom far from relief.
func (c *Cover) fill() {
	// Few choices first: a dummy vertex with one neighbour would otherwise seek from far away.
	for v := c.squares; int(v) < len(c.links); v++ {
		if c.links.Free(v) > 0 {
			c.augment(v, maxPatch)
		}
	}
	cost := 1 + len(c.graph.Arcs)/c.graph.Len()/16 // of a vertex: more for a piece with many moves
	for v := int32(0); v < c.squares && c.meter.Spend(cost); v++ {
		for c.links.Free(v) > 0 {
			if u := c.neediest(v); u != none {
				c.links.Add(v, u)
			} else if !c.augment(v, maxPatch) {
				break
			}
		}
	}
}

// neediest returns the free neighbour of v with the fewest other ways to fill up, or none.
func (c *Cover) neediest(v int32) int32 {
	best := none
	least := math.MaxInt
	for _, u := range c.graph.Neighbours(v) {
		if u >= c.squares || c.links.Free(u) == 0 || c.links.Has(v, u) {
			continue
		}
		slack := -c.links.Free(u)
		others := c.graph.Neighbours(u)
		if len(others) > graph.MaxScan { // a hub has plenty
			slack += len(others)
			others = nil
		}
		for _, w := range others {
			slack += (c.links.Free(w) + 1) >> 1 // 1 if w has room
		}
		if slack < least {
			best = u
			least = slack
		}
	}
	return best
}

// short returns the vertices that lack an edge.
func (c *Cover) short() (all []int32) {
	for v := int32(0); int(v) < len(c.links) && c.meter.Spend(1); v++ {
		if c.links.Free(v) > 0 {
			all = append(all, v)
		}
	}
	return all
}

// nearest returns a vertex near v, among a sample of those that were short, with which it could trade.
// It only steers a search, so a poor one costs time and nothing else.
func (c *Cover) nearest(v int32, short []int32) int32 {
	const sample = 1024
	best := v
	least := math.MaxInt
	here := c.position(v)
	stride := 1 + len(short)/sample
	for i := 0; i < len(short) && c.meter.Spend(1); i += stride {
		u := short[i]
		if u != v && c.links.Free(u) > 0 && (c.task.Colour == nil || c.task.Colour[u] != c.task.Colour[v]) {
			if d := here.distance(c.position(u)); d < least {
				best = u
				least = d
			}
		}
	}
	return best
}

type position struct{ x, y int }

// position returns where v is; for a dummy vertex, where a neighbour is.
func (c *Cover) position(v int32) (p position) {
	if v >= c.squares {
		v = c.graph.Neighbours(v)[0]
	}
	p.x, p.y = c.task.Position(v)
	return p
}

func (p position) distance(q position) int { return max(p.x-q.x, q.x-p.x) + max(p.y-q.y, q.y-p.y) }
