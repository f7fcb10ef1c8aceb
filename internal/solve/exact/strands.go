package exact

import "github.com/knightstour/knightstour/internal/model/graph"

// A strands is the paths of a state, written out once for all the answers that its kernel finds.
// Each bare vertex is a strand by itself. Ends is indexed by the kernel's vertices.
//
// The path that holds the anchor, which is the dummy vertices or a cycle's Origin, is cut there
// into the first strand of every answer and the last.
type strands struct {
	graph.Strands
	first int32             // the open end of the first strand
	mate  [kernelSize]uint8 // as it was at the load: the far end of each strand
}

// openAnchor returns a vertex that must be inner before strands can be cut, or none.
func openAnchor(t *graph.Task, s *state) int32 {
	first, last := t.Origin, t.Origin
	if !t.Cycle {
		first, last = int32(t.Len()), int32(t.Len()+1)
	}
	for v := first; v <= last; v++ {
		if s.need[v] > 0 {
			return v
		}
	}
	return none
}

// cutStrands returns the strands of s, or nil if the context ends. The kernel has just been loaded
// from s, which set start and local. It is given links of its own, in which a strand is one edge.
func cutStrands(t *graph.Task, s *state, k *kernel, start position, local []uint8) *strands {
	open := start.size()
	c := &strands{mate: start.mate}
	c.Vertices = make([]int32, 0, t.Len())
	c.Ends = make([]graph.Span, max(open, 1))

	// follow writes out the path from v, away from a neighbour, up to an open vertex or the last of all.
	follow := func(v, from int32) (span graph.Span, end uint8) {
		span.From = int32(len(c.Vertices))
		c.Vertices = append(c.Vertices, v)
		for s.need[v] == 0 && len(c.Vertices) < t.Len() && s.meter.Spend(1) {
			v, from = s.links.Beyond(v, from), v
			c.Vertices = append(c.Vertices, v)
		}
		span.To = int32(len(c.Vertices) - 1)
		c.Count++
		return span, local[v]
	}

	first, last, beforeFirst, afterLast := ends(t, s.links)
	head, headEnd := follow(first, beforeFirst)
	if open == 0 {
		c.Ends[0] = head
	} else {
		tail, tailEnd := follow(last, afterLast)
		c.first = int32(headEnd)
		c.Ends[headEnd] = head
		c.Ends[tailEnd] = reversed(tail)
		k.links = make(graph.TwoMatching, open)
		for i, v := range k.vertex[:open] {
			switch mate := c.mate[i]; {
			case uint8(i) == headEnd || uint8(i) == tailEnd || mate < uint8(i):
			case mate == uint8(i):
				c.Ends[i], _ = follow(v, none)
			default:
				c.Vertices = append(c.Vertices, v)
				span, _ := follow(s.links[v][1], v)
				span.From--
				c.Ends[i], c.Ends[mate] = span, reversed(span)
			}
			k.vertex[i] = int32(i)
			k.links[i][1] = int32(c.mate[i])
		}
	}
	k.links = k.links[:open]
	if s.meter.Err() != nil {
		return nil
	}
	return c
}

// ends returns the first and last vertices of an answer, and the neighbour of each that is outside it.
// A cycle runs towards the lesser neighbour of its Origin.
func ends(t *graph.Task, links graph.TwoMatching) (first, last, beforeFirst, afterLast int32) {
	if t.Cycle {
		last = max(links[t.Origin][0], links[t.Origin][1])
		return t.Origin, last, last, t.Origin
	}
	n := int32(t.Len())
	return links.Beyond(n, n+1), links.Beyond(n+1, n), n, n + 1
}

func reversed(s graph.Span) graph.Span { return graph.Span{From: s.To, To: s.From} }

// appendOrder appends the answer that the kernel's links stand for.
func (c *strands) appendOrder(orders []int32, links graph.TwoMatching) []int32 {
	orders = append(orders, c.first)
	if c.Count == 1 {
		return orders
	}
	from := c.first
	v := links[c.first][0]
	for range c.Count - 1 {
		orders = append(orders, v)
		if mate := int32(c.mate[v&63]); mate != v {
			from, v = v, mate
		}
		from, v = v, links.Beyond(v, from)
	}
	return orders
}
