package cover

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// relabel finds the cycles afresh, and returns how many there are and the longest.
// It goes through the vertices in order, since following a long cycle would miss the cache at every step.
func (c *Cover) relabel() (count int, longest int32) {
	c.cycles = slices.Grow(c.cycles[:0], len(c.links))[:len(c.links)]
	for v, links := range c.links {
		if !c.meter.Spend(1) {
			return 0, none
		}
		root := int32(v)
		c.cycles[v] = -1
		for _, u := range links {
			if int(u) > v {
				continue
			}
			if other := c.cycles.Find(u); other != root {
				root = c.cycles.Union(other, root)
				continue
			}
			count++ // the edge closes a cycle
			if count == 1 || c.cycles.Size(root) > c.cycles.Size(longest) {
				longest = root
			}
		}
	}
	c.outside = slices.Grow(c.outside[:0], len(c.links)-c.cycles.Size(longest))
	for v := int32(0); int(v) < len(c.links) && c.meter.Spend(1); v++ {
		if c.cycles[v] != longest && c.cycles.Find(v) != longest {
			c.outside = append(c.outside, v)
		}
	}
	return count, longest
}

// merge joins cycles for as long as a swap of two edges will, and reports whether one is left.
func (c *Cover) merge() bool {
	left, longest := c.relabel()
	for before := 0; left != before && left > 1; {
		before = left
		kept := c.outside[:0]
		for _, u := range c.outside {
			if !c.meter.Spend(1) {
				return false
			}
			ours := c.cycles.Find(u)
			if ours == longest {
				continue
			}
			kept = append(kept, u)
			if theirs := c.splice(u, ours); theirs != none {
				root := c.cycles.Union(ours, theirs)
				if theirs == longest {
					longest = root
				}
				left--
			}
		}
		c.outside = kept
	}
	return left == 1
}

// splice looks for edges uw of our cycle and vx of another that lie on a 4-cycle, and swaps them
// for uv and wx, which joins the two. It returns the other cycle, or none.
func (c *Cover) splice(u, ours int32) int32 {
	for _, v := range c.graph.Neighbours(u) {
		theirs := c.cycles.Find(v)
		if theirs == ours {
			continue
		}
		for _, w := range c.links[u] {
			for _, x := range c.links[v] {
				if !c.task.Requires(u, w) && !c.task.Requires(v, x) && c.graph.Adjacent(w, x) {
					c.links.Replace(u, w, v)
					c.links.Replace(v, x, u)
					c.links.Replace(w, u, x)
					c.links.Replace(x, v, w)
					return theirs
				}
			}
		}
	}
	return none
}

// shakeCycles gives each cycle that merge left outside the longest an edge that leads out of it.
// That may join it to another, or split either; in any case merge has new swaps to try.
func (c *Cover) shakeCycles() {
	// Most repairs are close by. A rare one crosses the board, so now and then the search may cross it too. The radius
	// is the greatest power of two that divides the round, so each radius gets about the same amount of time.
	const maxTries = 8 // for each cycle
	const maxRadius = 1 << 10
	radius := min(c.rounds&-c.rounds, maxRadius)
	tried := map[int32]int{} // by cycle
	c.rng.Shuffle(len(c.outside), func(i, j int) {
		if c.meter.Spend(1) {
			c.outside[i], c.outside[j] = c.outside[j], c.outside[i]
		}
	})
	for _, u := range c.outside {
		if !c.meter.Spend(1) {
			return
		}
		ours := c.cycles.Find(u)
		neighbours := c.graph.Neighbours(u)
		from := c.rng.IntN(len(neighbours))
		for i := 0; i < len(neighbours) && tried[ours] < maxTries; i++ {
			if v := neighbours[(from+i)%len(neighbours)]; c.cycles.Find(v) != ours && !c.links.Has(u, v) {
				tried[ours]++
				if c.force(u, v, minPatch*radius*radius) {
					tried[ours] = maxTries
				}
			}
		}
	}
}

// force puts the edge uv into the cover and repairs the rest, or changes nothing and reports false.
func (c *Cover) force(u, v int32, limit int) bool {
	w := c.dropOne(u)
	x := c.dropOne(v)
	c.links.Add(u, v)
	c.keep = graph.NewEdge(u, v)
	repaired := c.augment(w, limit)
	c.keep = graph.Edge{}
	if !repaired {
		c.links.Remove(u, v)
		c.links.Add(u, w)
		c.links.Add(v, x)
	}
	return repaired
}

// dropOne cuts one of the two edges of v at random, and returns its other end.
// They are not both required, or v would have no other edge to take.
func (c *Cover) dropOne(v int32) int32 {
	i := c.rng.IntN(2)
	if c.task.Requires(v, c.links[v][i]) {
		i = 1 - i
	}
	u := c.links[v][i]
	c.links.Remove(v, u)
	return u
}
