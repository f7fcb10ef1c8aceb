// Package component is the task of a longest path. It compiles one (compile.go), divides it among the biconnected
// components of the board (divide.go), and bounds the length in each by counting squares.
package component

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Component asks for the longest cycle of its Graph, which may leave squares out.
//
// Its engines work with cycles, as lists of three or more vertices. The dummy vertices are among them, so the cycle of
// a path is 2 longer than the path. Unlike the task of a tour, the Graph may be disconnected, and Required may close
// a subtour.
type Component struct {
	graph.Task

	// Anchor is graph.None, or a vertex that an answer must have though no required edge says so.
	Anchor int32

	original []int32 // the number of each square in the undivided Component; nil in that one
}

// Needs reports whether every answer has v.
func (p *Component) Needs(v int32) bool {
	return int(v) >= p.Len() || v == p.Anchor || p.Required != nil && p.Required.Free(v) < 2
}

// Needed returns how many of the vertices every answer has.
func (p *Component) Needed(vertices []int32) (count int) {
	for _, v := range vertices {
		if p.Needs(v) {
			count++
		}
	}
	return count
}

// AllNeeded returns how many vertices every answer has, the dummy vertices among them.
func (p *Component) AllNeeded() (count int) {
	for v := range int32(p.Graph.Len()) {
		if p.Needs(v) {
			count++
		}
	}
	return count
}

// Step returns the least difference between the lengths of two cycles, which is 2 in a bipartite graph.
func (p *Component) Step() int {
	if p.Colour == nil {
		return 1
	}
	return 2
}

// Fit rounds a length down to one that the colours allow.
func (p *Component) Fit(length int) int {
	switch n := p.Len(); {
	case p.Colour == nil:
		return length
	case !p.Cycle && p.Colour[n] == p.Colour[n+1]:
		return (length - 1) | 1
	}
	return length &^ 1
}

// UpperBound returns a length that no cycle exceeds. A cycle alternates between the colours,
// and a dead end, which is a square with one move, can only come next to a dummy vertex. Lost games have many.
func (p *Component) UpperBound(ctx context.Context) (int, error) {
	var count, deadEnds, ends [2]int
	for v := range int32(p.Graph.Len()) {
		if err := work.Poll(ctx, v); err != nil {
			return 0, err
		}
		var own, other int
		if p.Colour != nil {
			own = int(p.Colour[v])
			other = 1 - own
		}
		if int(v) >= p.Len() {
			count[own]++
			ends[other]++
		} else if len(p.Neighbours(v)) < 2 {
			deadEnds[own]++
		} else {
			count[own]++
		}
	}
	for c := range count {
		count[c] += min(deadEnds[c], ends[c])
	}
	if p.Colour == nil {
		return count[0], nil
	}
	return alternating(count, ends), nil
}

// alternating returns the longest cycle that so many vertices of each colour can make, the dummy vertices
// among them, if a path has so many ends of each. Ends of one colour leave it a vertex behind the other.
func alternating(count, ends [2]int) int {
	for c := range ends {
		if ends[c] == 2 {
			return 2*min(count[c], count[1-c]-1) + 1
		}
	}
	return 2 * min(count[0], count[1])
}

// Answer returns the squares of a cycle, as vertices of the undivided Component. A path runs from its start.
func (p *Component) Answer(cycle []int32) []int32 {
	path := slices.Clone(cycle)
	if n := int32(p.Len()); !p.Cycle {
		at := slices.Index(path, n)
		path = slices.Concat(path[at+1:], path[:at])
		if path[0] == n+1 {
			slices.Reverse(path)
		}
		path = path[:len(path)-1]
	}
	for i := 0; i < len(path) && p.original != nil; i++ {
		path[i] = p.original[path[i]]
	}
	return path
}

// Induced returns the subgraph induced by the given squares, which must include all that p needs.
// It sorts the slice and keeps it, so that square i of the result is squares[i].
func (p *Component) Induced(ctx context.Context, squares []int32) (*Component, error) {
	n := int32(len(squares))
	imageOf := p.renumber(squares)
	q := &Component{
		Task:     graph.Task{Constraints: p.Constraints, Cycle: p.Cycle, Geometry: inset{p.Geometry, squares}},
		Anchor:   imageOf(p.Anchor),
		original: make([]int32, n),
	}
	vertices := slices.Clip(squares)
	if !p.Cycle {
		vertices = append(vertices, int32(p.Len()), int32(p.Len()+1))
	}
	arcs := 0
	for i, v := range squares {
		arcs += len(p.Graph.Neighbours(v)) + 2
		q.original[i] = v
		if p.original != nil {
			q.original[i] = p.original[v]
		}
	}
	q.Graph = graph.Adjacency{First: make([]int32, 1, n+3), Arcs: make([]int32, 0, arcs)}
	if p.Required != nil {
		q.Required = graph.NewTwoMatching(len(squares) + 2)
	}
	for i, v := range vertices {
		if err := work.Poll(ctx, i); err != nil {
			return nil, err
		}
		for _, u := range p.Graph.Neighbours(v) {
			if image := imageOf(u); image != graph.None {
				q.Graph.Arcs = append(q.Graph.Arcs, image)
			}
		}
		q.Graph.First = append(q.Graph.First, int32(len(q.Graph.Arcs)))
		if p.Required != nil && i < len(squares) {
			q.Required[i] = graph.Pair{imageOf(p.Required[v][0]), imageOf(p.Required[v][1])}
		}
		if p.Colour != nil {
			q.Colour = append(q.Colour, p.Colour[v])
		}
	}
	return q, nil
}

// renumber sorts some squares, by a counting sort. It returns the function from each vertex of p
// to its number in the subgraph that they induce, or graph.None.
func (p *Component) renumber(squares []int32) func(v int32) int32 {
	first := slices.Min(squares)
	image := slices.Repeat([]int32{graph.None}, int(slices.Max(squares)-first+1))
	for _, v := range squares {
		image[v-first] = 0
	}
	n := int32(0)
	for i := range image {
		if image[i] != graph.None {
			image[i] = n
			squares[n] = first + int32(i)
			n++
		}
	}
	return func(v int32) int32 {
		if dummy := v - int32(p.Len()); dummy >= 0 {
			return n + dummy
		}
		if v < first || int(v-first) >= len(image) {
			return graph.None
		}
		return image[v-first]
	}
}

// An inset is the graph.Geometry of some of the squares of another.
type inset struct {
	outer   graph.Geometry
	squares []int32
}

func (g inset) Name(v int32) string          { return g.outer.Name(g.squares[v]) }
func (g inset) Position(v int32) (x, y int)  { return g.outer.Position(g.squares[v]) }
func (g inset) Symmetries() []graph.Symmetry { return []graph.Symmetry{{}} }

func (g inset) Orders(context.Context) ([][]int32, error) {
	order := make([]int32, len(g.squares))
	for v := range order {
		order[v] = int32(v)
	}
	return [][]int32{order}, nil
}
