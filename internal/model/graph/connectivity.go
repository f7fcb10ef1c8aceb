package graph

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/work"
)

// Components returns the connected components of the squares, and a 2-colouring if the moves are bipartite.
func (t *Task) Components(ctx context.Context) (groups [][]int32, colour []uint8, err error) {
	const unseen = 2
	colour = slices.Repeat([]uint8{unseen}, t.Len())
	queue := make([]int32, 0, t.Len())
	bipartite := true
	for root := range int32(t.Len()) {
		if colour[root] != unseen {
			continue
		}
		from := len(queue)
		colour[root] = 0
		queue = append(queue, root)
		for i := from; i < len(queue); i++ {
			if err := work.Poll(ctx, i); err != nil {
				return nil, nil, err
			}
			own := colour[queue[i]]
			for _, u := range t.Neighbours(queue[i]) {
				if colour[u] == unseen {
					colour[u] = 1 - own
					queue = append(queue, u)
				} else if colour[u] == own {
					bipartite = false
				}
			}
		}
		groups = append(groups, slices.Clip(queue[from:]))
	}
	if !bipartite {
		colour = nil
	}
	return groups, colour, nil
}

// Blocks visits the biconnected components of the Graph, by Hopcroft and Tarjan's depth-first search, until visit
// returns an error. Top is the vertex by which the search entered the block, and rest holds the others in the order
// in which it met them. That slice is valid only during the call.
//
// In an augmented graph the search covers only what it can reach from Len() without passing Len()+1.
// The block of the dummy vertices comes last. Its top is Len()+1, and its rest begins with Len().
func (t *Task) Blocks(ctx context.Context, visit func(top int32, rest []int32) error) error {
	type frame struct{ v, arc int32 } // arc is the next one of v to follow
	g := &t.Graph
	meter := work.NewMeter(ctx)
	order := make([]int32, g.Len())      // when the search first met each vertex, from 1
	low := make([]int32, g.Len())        // the least order that is one edge away from the subtree of each vertex
	pending := make([]int32, 0, g.Len()) // the vertices whose block is not yet complete
	stack := make([]frame, 0, g.Len())
	met := int32(0)
	enter := func(v, arc int32) {
		met++
		order[v] = met
		low[v] = met
		pending = append(pending, v)
		stack = append(stack, frame{v, arc})
	}
	if start := int32(t.Len()); !t.Cycle { // begin with the edge between the dummy vertices, which is not listed
		enter(start+1, g.First[start+2])
		enter(start, g.First[start])
	}
	for root := int32(0); meter.Spend(1); {
		if len(stack) == 0 {
			if !t.Cycle || int(root) == g.Len() {
				break
			}
			if order[root] == 0 {
				enter(root, g.First[root])
			}
			root++
			continue
		}
		f := &stack[len(stack)-1]
		v := f.v
		for ; f.arc < g.First[v+1] && order[g.Arcs[f.arc]] != 0; f.arc++ {
			low[v] = min(low[v], order[g.Arcs[f.arc]])
		}
		if f.arc < g.First[v+1] {
			u := g.Arcs[f.arc]
			enter(u, g.First[u])
			continue
		}
		stack = stack[:len(stack)-1]
		if len(stack) == 0 {
			continue
		}
		parent := stack[len(stack)-1].v
		low[parent] = min(low[parent], low[v])
		if low[v] < order[parent] {
			continue
		}
		from := len(pending) - 1
		for pending[from] != v {
			from--
		}
		if err := visit(parent, pending[from:]); err != nil {
			return err
		}
		pending = pending[:from]
	}
	return meter.Err()
}
