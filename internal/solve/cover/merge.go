package cover

import "slices"

// cycles is the working memory of merge: a union-find forest whose trees are the cycles of a complete cover.
type cycles struct {
	parent  []int32 // of each vertex; for a root, minus the length of its cycle
	outside []int32 // the vertices that are not on the longest cycle
}

// cycleOf returns the root that stands for the cycle of v.
func (c *cycles) cycleOf(v int32) int32 {
	root := v
	for c.parent[root] >= 0 {
		root = c.parent[root]
	}
	if v != root {
		c.parent[v] = root
	}
	return root
}

// unite joins two roots, and returns the one that remains.
func (c *cycles) unite(a, b int32) int32 {
	if c.parent[a] > c.parent[b] {
		a, b = b, a
	}
	c.parent[a] += c.parent[b]
	c.parent[b] = a
	return a
}

// relabel finds the cycles afresh, and returns how many there are and the longest.
// It goes through the vertices in order, since following a long cycle would miss the cache at every step.
func (c *Cover) relabel() (count int, longest int32) {
	c.parent = slices.Grow(c.parent[:0], len(c.links))[:len(c.links)]
	for v, links := range c.links {
		if !c.meter.Spend(1) {
			return 0, none
		}
		root := int32(v)
		c.parent[v] = -1
		for _, u := range links {
			if int(u) > v {
				continue
			}
			if other := c.cycleOf(u); other != root {
				root = c.unite(other, root)
			} else if count++; count == 1 || c.parent[root] < c.parent[longest] { // the edge closes a cycle
				longest = root
			}
		}
	}
	c.outside = slices.Grow(c.outside[:0], len(c.links)+int(c.parent[longest]))
	for v := int32(0); int(v) < len(c.links) && c.meter.Spend(1); v++ {
		if c.parent[v] != longest && c.cycleOf(v) != longest {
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
			ours := c.cycleOf(u)
			if ours == longest {
				continue
			}
			kept = append(kept, u)
			if theirs := c.splice(u, ours); theirs != none {
				if root := c.unite(ours, theirs); theirs == longest {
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
	for _, v := range c.ring.Neighbours(u) {
		theirs := c.cycleOf(v)
		if theirs == ours {
			continue
		}
		for _, w := range c.links[u] {
			for _, x := range c.links[v] {
				if !c.task.Requires(u, w) && !c.task.Requires(v, x) && c.ring.Adjacent(w, x) {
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
	// Most mends are close by. A rare one crosses the board, so now and then the search may too:
	// the radius is the greatest power of two that divides the round, and each radius gets a like share of the time.
	const tries, widestRadius = 8, 1 << 10
	radius := min(c.rounds&-c.rounds, widestRadius)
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
		ours := c.cycleOf(u)
		near := c.ring.Neighbours(u)
		for i, from := 0, c.rng.IntN(len(near)); i < len(near) && tried[ours] < tries; i++ {
			if v := near[(from+i)%len(near)]; c.cycleOf(v) != ours && !c.links.Has(u, v) {
				tried[ours]++
				if c.force(u, v, smallestPatch*radius*radius) {
					tried[ours] = tries
				}
			}
		}
	}
}

// force puts the edge uv into the cover and mends the rest, or changes nothing and reports false.
func (c *Cover) force(u, v int32, limit int) bool {
	w, x := c.dropOne(u), c.dropOne(v)
	c.links.Add(u, v)
	c.keep = edge(u, v)
	mended := c.augment(w, limit)
	c.keep = [2]int32{}
	if !mended {
		c.links.Remove(u, v)
		c.links.Add(u, w)
		c.links.Add(v, x)
	}
	return mended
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
