// Package component divides the search for a longest path among the biconnected components of the board.
package component

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Component asks for the longest cycle of its ring, which may leave squares out.
//
// Its engines deal in cycles of the ring, as lists of three or more vertices. The terminals are
// among them, so the cycle of a path is 2 longer than the path. The ring may be in several pieces,
// and Required may close a loop.
type Component struct {
	graph.Task

	// Anchor is graph.None, or a vertex that an answer must have though no required edge says so.
	Anchor int32

	whole []int32 // what each square is in the part that all were cut from; nil in that one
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

// AllNeeded returns how many vertices every answer has, the terminals among them.
func (p *Component) AllNeeded() (count int) {
	for v := range int32(p.Graph.Len()) {
		if p.Needs(v) {
			count++
		}
	}
	return count
}

// Step returns the least by which the lengths of two cycles can differ.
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

// Ceiling returns a length that no cycle passes. A cycle takes the colours in turn,
// and a dead end, a square with one move, can only come next to a terminal.
func (p *Component) Ceiling(ctx context.Context) (int, error) {
	var count, deadEnds, ends [2]int
	for v := range int32(p.Graph.Len()) {
		if err := work.Poll(ctx, v); err != nil {
			return 0, err
		}
		own, other := 0, 0
		if p.Colour != nil {
			own, other = int(p.Colour[v]), int(1-p.Colour[v])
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

// alternating returns the longest cycle that so many vertices of each colour can make, the terminals
// among them, if a path has so many ends of each. Ends of one colour leave it a vertex behind the other.
func alternating(count, ends [2]int) int {
	for c := range ends {
		if ends[c] == 2 {
			return 2*min(count[c], count[1-c]-1) + 1
		}
	}
	return 2 * min(count[0], count[1])
}

// Answer returns the squares of a cycle, as vertices of the part that p was cut from. A path runs from its start.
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
	for i := 0; i < len(path) && p.whole != nil; i++ {
		path[i] = p.whole[path[i]]
	}
	return path
}

// Induced returns the part with only the given squares, which include all that it needs. It sorts them
// and keeps them, so that square i of the result is squares[i].
func (p *Component) Induced(ctx context.Context, squares []int32) (*Component, error) {
	least := slices.Min(squares)
	n := int32(len(squares))
	meter := work.NewMeter(ctx)
	image := slices.Repeat([]int32{graph.None}, int(slices.Max(squares)-least+1))
	for _, v := range squares {
		image[v-least] = 0
	}
	squares, arcs := squares[:0], 0
	for i := range image {
		if v := least + int32(i); image[i] != graph.None {
			image[i], squares, arcs = int32(len(squares)), append(squares, v), arcs+len(p.Graph.Neighbours(v))
		}
	}
	imageOf := func(v int32) int32 {
		if terminal := v - int32(p.Len()); terminal >= 0 {
			return n + terminal
		} else if v < least || int(v-least) >= len(image) {
			return graph.None
		}
		return image[v-least]
	}

	q := &Component{
		Task:   graph.Task{Constraints: p.Constraints, Cycle: p.Cycle, Geometry: inset{p.Geometry, squares}},
		Anchor: imageOf(p.Anchor),
		whole:  squares,
	}
	q.Graph = graph.Adjacency{First: make([]int32, 1, n+3), Arcs: make([]int32, 0, arcs+2*len(squares))}
	if p.Required != nil {
		q.Required = graph.NewTwoMatching(len(squares) + 2)
	}
	if p.whole != nil {
		q.whole = make([]int32, n)
	}
	var ends [2][]int32
	for i, v := range squares {
		if !meter.Spend(1) {
			return nil, meter.Err()
		}
		for _, u := range p.Graph.Neighbours(v) {
			u = imageOf(u)
			if u != graph.None {
				q.Graph.Arcs = append(q.Graph.Arcs, u)
			}
			if u >= n {
				ends[u-n] = append(ends[u-n], int32(i))
			}
		}
		q.Graph.First = append(q.Graph.First, int32(len(q.Graph.Arcs)))
		if p.Required != nil {
			q.Required[i] = [2]int32{imageOf(p.Required[v][0]), imageOf(p.Required[v][1])}
		}
		if p.Colour != nil {
			q.Colour = append(q.Colour, p.Colour[v])
		}
		if p.whole != nil {
			q.whole[i] = p.whole[v]
		}
	}
	for _, near := range ends[:p.Graph.Len()-p.Len()] {
		q.Graph.Arcs = append(q.Graph.Arcs, near...)
		q.Graph.First = append(q.Graph.First, int32(len(q.Graph.Arcs)))
	}
	if p.Colour != nil {
		q.Colour = append(q.Colour, p.Colour[p.Len():]...)
	}
	return q, nil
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
