// Package graph compiles a problem to numbered vertices, so that holes, other pieces and
// wrapped edges are all the same to the engines, and finds the quick proofs that it has no tour.
package graph

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/knightstour/knightstour/internal/grid"
)

// None stands for no vertex.
const None int32 = -1

// pollEvery is how many vertices a pass takes between looks at its context.
const pollEvery = 1 << 12

// NoTour is a proof that no tour exists, in the user's terms.
type NoTour string

func (proof NoTour) Error() string { return string(proof) }

// Refute formats a NoTour.
func Refute(format string, args ...any) error { return NoTour(fmt.Sprintf(format, args...)) }

// Exhausted is the proof that a complete search leaves behind.
const Exhausted = NoTour("a complete search found none")

// ErrUndecided means that an engine spent its budget and proved nothing.
var ErrUndecided = errors.New("undecided")

// An Adjacency lists the neighbours of vertices numbered from 0. Every edge is listed from both ends.
type Adjacency struct {
	first []int32 // vertex v owns arcs[first[v]:first[v+1]]
	arcs  []int32
}

// Len returns the number of vertices.
func (a *Adjacency) Len() int { return len(a.first) - 1 }

// Near returns the neighbours of v.
func (a *Adjacency) Near(v int32) []int32 { return a.arcs[a.first[v]:a.first[v+1]] }

// Clone returns a copy whose lists of neighbours can be reordered.
func (a *Adjacency) Clone() *Adjacency { return &Adjacency{a.first, slices.Clone(a.arcs)} }

// Joined reports whether u and v are neighbours.
func (a *Adjacency) Joined(u, v int32) bool {
	// A ring's terminals come last and can have very many neighbours.
	return slices.Contains(a.Near(min(u, v)), max(u, v))
}

// A Graph has one vertex for each square of a grid, numbered row by row, with neighbours in move order.
type Graph struct {
	Adjacency
	Grid  *grid.Grid
	cells []int32 // the Grid.Index of each vertex
}

// New compiles g, whose area and number of arcs must each fit an int32.
// It fails only if the context ends.
func New(ctx context.Context, g *grid.Grid) (*Graph, error) {
	n := g.Len()
	cells, vertexAt := make([]int32, 0, n), make([]int32, g.Area())
	holes := g.Holes
	for cell := range vertexAt {
		if len(holes) > 0 && holes[0] == cell {
			vertexAt[cell], holes = None, holes[1:]
		} else {
			vertexAt[cell], cells = int32(len(cells)), append(cells, int32(cell))
		}
	}

	first, arcs := make([]int32, n+1), make([]int32, n*min(n, len(g.Moves))+1)
	graph, size := &Graph{Grid: g, cells: cells}, 0
	for v := range int32(n) {
		if v%pollEvery == pollEvery-1 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if p := graph.Point(v); g.Wraps() {
			size += wrappedNeighbours(arcs[size:], g, vertexAt, p)
		} else {
			size += neighbours(arcs[size:], g, vertexAt, p)
		}
		first[v+1] = int32(size)
	}
	graph.Adjacency = Adjacency{first, arcs[:size]}
	return graph, nil
}

// neighbours writes the vertices a move from p to dst, and returns how many there are.
func neighbours(dst []int32, g *grid.Grid, vertexAt []int32, p grid.Point) (n int) {
	rows, cols := g.Rows, g.Cols
	for _, m := range g.Moves {
		if row, col := p.Row+m.Row, p.Col+m.Col; uint(row) < uint(rows) && uint(col) < uint(cols) {
			u := vertexAt[row*cols+col]
			dst[n] = u
			n += 1 + int(u>>31) // None is overwritten
		}
	}
	return n
}

func wrappedNeighbours(dst []int32, g *grid.Grid, vertexAt []int32, p grid.Point) (n int) {
	for _, m := range g.Moves {
		if q, ok := g.Step(p, m); ok {
			if u := vertexAt[g.Index(q)]; u != None && !slices.Contains(dst[:n], u) {
				dst[n] = u
				n++
			}
		}
	}
	return n
}

// Point returns the square of v.
func (g *Graph) Point(v int32) grid.Point {
	cell, cols := uint32(g.cells[v]), uint32(g.Grid.Cols)
	return grid.Point{Row: int(cell / cols), Col: int(cell % cols)}
}

// Vertex returns the vertex on p, or None.
func (g *Graph) Vertex(p grid.Point) int32 {
	if g.Grid.Inside(p) {
		if v, ok := slices.BinarySearch(g.cells, int32(g.Grid.Index(p))); ok {
			return int32(v)
		}
	}
	return None
}

// Name returns the chess name of v.
func (g *Graph) Name(v int32) string { return g.Grid.Name(g.Point(v)) }

// Colours gives the vertices the colours 0 and 1 so that every move changes colour, or returns nil
// if that cannot be done. A graph in several parts has no tour, and gets the proof.
func (g *Graph) Colours(ctx context.Context) ([]uint8, error) {
	if rows, cols := g.Grid.Rows, g.Grid.Cols; g.Grid.Plain() && min(rows, cols) > 3 {
		return chequered(rows, cols), nil
	}
	const unseen = 2
	colour := slices.Repeat([]uint8{unseen}, g.Len())
	colour[0] = 0
	// Vertices are taken in order as far as possible, which is kind to the cache.
	// Only those that are reached after their turn wait on the stack.
	var stack []int32
	reached, alternates := 0, true
	for turn := range int32(g.Len()) {
		if colour[turn] != unseen {
			stack = append(stack, turn)
		}
		for ; len(stack) > 0; reached++ {
			v := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if reached%pollEvery == pollEvery-1 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			own := colour[v]
			for _, u := range g.Near(v) {
				if colour[u] == own {
					alternates = false
				} else if colour[u] == unseen {
					if colour[u] = 1 - own; u < turn {
						stack = append(stack, u)
					}
				}
			}
		}
	}
	if reached < g.Len() {
		lost, rest := int32(slices.Index(colour, unseen)), int32(0)
		if 2*reached < g.Len() {
			lost, rest = rest, lost
		}
		return nil, Refute("%s is cut off: no moves over free squares lead to it from %s", g.Name(lost), g.Name(rest))
	}
	if !alternates {
		return nil, nil
	}
	return colour, nil
}

func chequered(rows, cols int) []uint8 {
	colour := make([]uint8, rows*cols)
	for row := range rows {
		for col := range cols {
			colour[row*cols+col] = uint8(row^col) & 1
		}
	}
	return colour
}
