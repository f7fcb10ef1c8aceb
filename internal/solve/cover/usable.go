package cover

import "github.com/knightstour/knightstour/internal/model/graph"

// Usable returns the task with only those edges that some cover uses, since no tour uses any other, and with those
// that every cover uses required. If those close a subtour, it becomes a component of the Graph by itself. It
// returns the task as it is unless the cover is complete and the board has two colours.
//
// Direct the cover's edges from colour 1 to colour 0, and the others the other way. Any two covers
// differ by directed cycles, so an edge is in one cover and not in another only if its ends are in one
// strongly connected component (Régin's filter).
func (c *Cover) Usable() (*graph.Task, error) {
	if c.task.Colour == nil || len(c.short()) > 0 || c.meter.Err() != nil {
		return c.task, c.meter.Err()
	}
	component := c.components()
	if err := c.meter.Err(); err != nil {
		return nil, err
	}
	t, err := c.task.Restricted(c.ctx, func(u, v int32) bool {
		return c.links.Has(u, v) || component[u] == component[v]
	})
	if err != nil {
		return nil, err
	}
	t.Required = graph.NewTwoMatching(len(c.links))
	for u, v := range c.links.Edges {
		if !c.meter.Spend(1) {
			break
		}
		if v < c.squares && (component[u] != component[v] || c.task.Requires(u, v)) {
			t.Required.Add(u, v)
		}
	}
	return t, c.meter.Err()
}

// components returns a label for the strongly connected component of each vertex. It is
// Tarjan's algorithm, on a stack of its own.
func (c *Cover) components() []int32 {
	type frame struct{ v, next, order int32 }
	const unseen, done = 0, 1 << 30
	low := make([]int32, len(c.links)) // once a vertex is done, its component plus done
	var frames []frame
	var waiting []int32
	seen := int32(0)
	enter := func(v int32) {
		seen++
		low[v] = seen
		frames = append(frames, frame{v, 0, seen})
		waiting = append(waiting, v)
	}
	for root := range int32(len(low)) {
		if low[root] == unseen {
			enter(root)
		}
		for len(frames) > 0 {
			if !c.meter.Spend(1) {
				return nil
			}
			top := &frames[len(frames)-1]
			v := top.v
			neighbours := c.graph.Neighbours(v)
			if int(top.next) < len(neighbours) {
				switch u := neighbours[top.next]; {
				case c.links.Has(v, u) != (c.task.Colour[v] == 1) || c.task.Requires(v, u):
					top.next++
				case low[u] == unseen:
					enter(u) // and then come back to this edge
				default:
					low[v] = min(low[v], low[u])
					top.next++
				}
				continue
			}
			for closing := low[v] == top.order; closing; {
				u := waiting[len(waiting)-1]
				low[u] = top.order + done
				waiting = waiting[:len(waiting)-1]
				closing = u != v
			}
			frames = frames[:len(frames)-1]
		}
	}
	return low
}
