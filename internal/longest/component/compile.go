package component

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Partial is the task of a longest path, with the way back from its answers to the board.
//
// The clues of its spec run on from the first square, or back from the last. A short path has no square with the
// last number, so the clues that run back count from the path's own end. Both kinds become required moves.
type Partial struct {
	Component *Component
	compile.Layout
	spec *compile.Spec
}

// Compile returns the task of the longest path of s. The quick proofs for tours do not hold for it,
// so its error is a graph.NoTour only if the moves that s demands contradict each other.
func Compile(ctx context.Context, s *compile.Spec) (c *Partial, err error) {
	b, err := compile.Unproved(ctx, s)
	if err != nil {
		return nil, err
	}
	c = &Partial{Layout: b.Layout, spec: s}
	c.Component = &Component{Anchor: graph.None, Task: graph.Task{
		Constraints: s.Constraints(),
		Cycle:       s.Closed,
		Graph:       b.Adjacency,
		Required:    b.Required,
		Geometry:    c,
	}}
	if s.Closed {
		if len(b.Clues) > 0 {
			c.Component.Anchor = b.Clues[0].Vertex
		}
		return c, nil
	}
	mayEnd := func(v int32) bool { return b.Required == nil || b.Required.Free(v) > 0 }
	starts, err := b.VerticesAt(ctx, 0, mayEnd)
	if err != nil {
		return nil, err
	}
	ends, err := b.VerticesAt(ctx, b.Len()-1, mayEnd)
	if err != nil {
		return nil, err
	}
	return c, c.Component.Graph.Augment(ctx, starts, ends)
}

// Symmetries returns the identity alone, since no engine of a longest path uses more.
func (c *Partial) Symmetries() []graph.Symmetry { return []graph.Symmetry{{}} }

// Tour returns the board with holes where an answer does not go, and the function from an index to its square.
// It takes over the answer.
func (c *Partial) Tour(path []int32) (*grid.Grid, func(i int) grid.Point) {
	g := *c.spec.Grid
	visited := make([]bool, c.spec.Grid.Area())
	for _, v := range path {
		visited[g.Index(c.Point(v))] = true
	}
	holes := slices.Grow([]int(nil), g.Area()-len(path))
	for cell := range visited {
		if !visited[cell] {
			holes = append(holes, cell)
		}
	}
	g.SetHoles(holes)
	if c.spec.Closed {
		path = c.numbered(path)
	}
	return &g, func(i int) grid.Point { return c.Point(path[i]) }
}

// numbered returns a cycle from the square and in the direction that the clues give.
// With no clue, it chooses them as Compiled.Tour would.
func (c *Partial) numbered(cycle []int32) []int32 {
	s := c.spec
	from := func(v int32, second, last *grid.Point) []int32 {
		at := slices.Index(cycle, v)
		path := slices.Concat(cycle[at:], cycle[:at])
		backwards := path[1] > path[len(path)-1]
		if second != nil {
			backwards = path[1] != c.Vertex(*second)
		} else if last != nil {
			backwards = path[1] == c.Vertex(*last)
		}
		if backwards {
			slices.Reverse(path[1:])
		}
		return path
	}
	switch {
	case s.Start() != nil:
		return from(c.Component.Anchor, s.At(1), s.End())
	case s.End() != nil:
		path := from(c.Vertex(*s.End()), s.At(s.Grid.Len()-2), nil)
		slices.Reverse(path)
		return path
	}
	return from(slices.Min(cycle), nil, nil)
}
