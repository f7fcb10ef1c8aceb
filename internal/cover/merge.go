package cover

import "context"

// cycles is the working memory of merge: a union-find forest over the cycles of a complete cover.
type cycles struct {
	label   []int32 // of each vertex
	parent  []int32 // of each label
	size    []int32 // of each root
	outside []int32 // the vertices that are not on the longest cycle
}

func (c *cycles) cycleOf(v int32) int32 {
	l := c.label[v]
	for c.parent[l] != l {
		c.parent[l] = c.parent[c.parent[l]]
		l = c.parent[l]
	}
	return l
}

// relabel finds the cycles afresh.
func (c *Cover) relabel() {
	c.label, c.parent, c.size, c.outside = c.label[:0], c.parent[:0], c.size[:0], c.outside[:0]
	for v := range int32(len(c.links)) {
		c.label, c.outside = append(c.label, none), append(c.outside, v)
	}
	for v := range int32(len(c.links)) {
		l, size := int32(len(c.parent)), int32(0)
		for at, from := v, c.links[v][0]; c.label[at] == none; size++ {
			c.label[at] = l
			at, from = c.links[at][0]^c.links[at][1]^from, at
		}
		if size > 0 {
			c.parent, c.size = append(c.parent, l), append(c.size, size)
		}
	}
}

// merge joins cycles for as long as a swap of two edges will, and reports whether one is left.
func (c *Cover) merge() bool {
	c.relabel()
	longest := int32(0)
	for l, size := range c.size {
		if size > c.size[longest] {
			longest = int32(l)
		}
	}
	for left, before := len(c.size), 0; left != before; {
		before = left
		kept := c.outside[:0]
		for _, u := range c.outside {
			ours := c.cycleOf(u)
			if ours == longest {
				continue
			}
			kept = append(kept, u)
			theirs := c.splice(u, ours)
			if theirs == none {
				continue
			}
			if left--; left == 1 {
				return true
			}
			if theirs != longest && c.size[ours] > c.size[theirs] {
				ours, theirs = theirs, ours
			}
			c.parent[ours] = theirs
			c.size[theirs] += c.size[ours]
		}
		c.outside = kept
	}
	return len(c.size) == 1
}

// splice looks for edges uw of our cycle and vx of another that lie on a 4-cycle, and swaps them
// for uv and wx, which joins the two. It returns the other cycle, or none.
func (c *Cover) splice(u, ours int32) int32 {
	for _, v := range c.ring.Near(u) {
		theirs := c.cycleOf(v)
		if theirs == ours {
			continue
		}
		for _, w := range c.links[u] {
			for _, x := range c.links[v] {
				if !c.fixed(u, w) && !c.fixed(v, x) && c.ring.Joined(w, x) {
					c.replace(u, w, v)
					c.replace(v, x, u)
					c.replace(w, u, x)
					c.replace(x, v, w)
					return theirs
				}
			}
		}
	}
	return none
}

// shakeCycles changes each cycle that merge left outside the longest, somewhere at random.
func (c *Cover) shakeCycles(ctx context.Context) {
	const tries = 8
	c.rng.Shuffle(len(c.outside), func(i, j int) { c.outside[i], c.outside[j] = c.outside[j], c.outside[i] })
	// Most repairs are close by. A rare one crosses the board, so now and then the search may too.
	limit := nearby / 8 * min(c.rounds&-c.rounds, 1<<10) * min(c.rounds&-c.rounds, 1<<10)
	tried := make([]uint8, len(c.parent))
	for _, u := range c.outside {
		ours := c.cycleOf(u)
		near := c.ring.Near(u)
		for i, from := 0, c.rng.IntN(len(near)); i < len(near) && tried[ours] < tries; i++ {
			if v := near[(from+i)%len(near)]; c.cycleOf(v) != ours && !c.linked(u, v) {
				if tried[ours]++; c.force(u, v, limit) {
					tried[ours] = tries
				}
				if ctx.Err() != nil {
					return
				}
			}
		}
	}
}

// force puts the edge uv into the cover and mends the rest, or changes nothing and reports false.
func (c *Cover) force(u, v int32, limit int) bool {
	w, x := c.dropOne(u), c.dropOne(v)
	c.link(u, v)
	c.keep = [2]int32{min(u, v), max(u, v)}
	mended := c.augment(w, limit)
	c.keep = [2]int32{}
	if !mended {
		c.unlink(u, v)
		c.link(u, w)
		c.link(v, x)
	}
	return mended
}

// dropOne cuts one of the two edges of v at random, and returns its other end.
func (c *Cover) dropOne(v int32) int32 {
	i := c.rng.IntN(2)
	if c.fixed(v, c.links[v][i]) {
		i = 1 - i
	}
	u := c.links[v][i]
	c.unlink(v, u)
	return u
}
