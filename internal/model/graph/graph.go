// Package graph is a problem as the engines see it: numbered vertices and edges, with no board and no piece.
// Package compile makes its tasks.
package graph

import (
	"context"
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/model/work"
)

// None stands for no vertex.
const None int32 = -1

// MaxScan is the most neighbours that are scanned as if in constant time. No piece on a flat board has more.
// A vertex with more is a hub, such as a dummy vertex or some square of a linked board.
const MaxScan = 256

// An Adjacency lists the neighbours of vertices numbered from 0. Every edge is listed from both ends.
type Adjacency struct {
	First []int32 // vertex v owns Arcs[First[v]:First[v+1]]
	Arcs  []int32
}

// Len returns the number of vertices.
func (a *Adjacency) Len() int { return len(a.First) - 1 }

// Neighbours returns the neighbours of v.
func (a *Adjacency) Neighbours(v int32) []int32 { return a.Arcs[a.First[v]:a.First[v+1]] }

// Adjacent reports whether u and v are neighbours.
func (a *Adjacency) Adjacent(u, v int32) bool {
	if a.First[u+1]-a.First[u] > a.First[v+1]-a.First[v] { // u may be a hub
		u, v = v, u
	}
	return slices.Contains(a.Neighbours(u), v)
}

// Clone returns a copy, or the error of the context.
func (a *Adjacency) Clone(ctx context.Context) (Adjacency, error) {
	arcs, err := cloned(ctx, a.Arcs, len(a.Arcs))
	return Adjacency{slices.Clone(a.First), arcs}, err
}

// Filter drops the edges that keep rejects, in place. Keep must give one answer for both directions.
func (a *Adjacency) Filter(ctx context.Context, keep func(u, v int32) bool) error {
	size, from := int32(0), int32(0)
	for v := range int32(a.Len()) {
		if err := work.Poll(ctx, v); err != nil {
			return err
		}
		for _, u := range a.Arcs[from:a.First[v+1]] {
			if keep(v, u) {
				a.Arcs[size] = u
				size++
			}
		}
		from = a.First[v+1]
		a.First[v+1] = size
	}
	a.Arcs = a.Arcs[:size]
	return nil
}

// An Edge joins two vertices, and has no direction.
type Edge struct{ U, V int32 }

// NewEdge returns the edge between two vertices, the lesser first, so that equal edges are ==.
func NewEdge(u, v int32) Edge { return Edge{min(u, v), max(u, v)} }

// A Pair is the two neighbours that a vertex has in a TwoMatching, in either order. None marks a free place.
type Pair [2]int32

// A TwoMatching is a set of edges with at most two at each vertex, so it is made of paths and cycles.
type TwoMatching []Pair

// NewTwoMatching returns the TwoMatching on n vertices that has no edges.
func NewTwoMatching(n int) TwoMatching { return slices.Repeat(TwoMatching{{None, None}}, n) }

// Has reports whether uv is one of the edges.
func (m TwoMatching) Has(u, v int32) bool { return m[u][0] == v || m[u][1] == v }

// Free returns how many more edges v can take.
func (m TwoMatching) Free(v int32) int { return int(uint32(m[v][0])>>31 + uint32(m[v][1])>>31) }

// Add adds the edge uv. Both ends must have a free place.
func (m TwoMatching) Add(u, v int32) {
	m.Replace(u, None, v)
	m.Replace(v, None, u)
}

// Remove removes the edge uv.
func (m TwoMatching) Remove(u, v int32) {
	m.Replace(u, v, None)
	m.Replace(v, u, None)
}

// Replace changes one neighbour of v, and leaves the far ends to the caller.
func (m TwoMatching) Replace(v, old, by int32) {
	if places := &m[v]; places[0] == old {
		places[0] = by
	} else {
		places[1] = by
	}
}

// Beyond returns the neighbour of v that is not from, which may be None.
func (m TwoMatching) Beyond(v, from int32) int32 { return m[v][0] ^ m[v][1] ^ from }

// Edges yields each edge once.
func (m TwoMatching) Edges(yield func(u, v int32) bool) {
	for u, places := range m {
		for _, v := range places {
			if v > int32(u) && !yield(int32(u), v) {
				return
			}
		}
	}
}

// Walk yields the vertices from first on, towards its lesser neighbour, until the path ends or the cycle closes.
func (m TwoMatching) Walk(first int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		from := int32(max(uint32(m[first][0]), uint32(m[first][1]))) // None counts as the greater
		for v := first; v != None && yield(v); {
			v, from = m.Beyond(v, from), v
			if v == first {
				return
			}
		}
	}
}
