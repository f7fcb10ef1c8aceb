package compile

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/space"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Compiled is a task, with the way back from its answers to tours of the board.
type Compiled struct {
	Task *graph.Task
	Map
}

// A Map places the vertices of a task on the board, and its answers in the tour.
type Map struct {
	Grid *grid.Grid // the whole board
	Frame
	Layout
}

// Locate returns the square at an index of the tour if that is in the Frame, and otherwise its index in the answer.
func (m *Map) Locate(i int) (framed *grid.Point, index int) {
	i -= m.Shift
	if i < 0 {
		i += m.Grid.Len()
	}
	if i < len(m.Head) {
		return &m.Head[i], 0
	}
	i -= len(m.Head)
	if i >= m.grid.Len() {
		return &m.Tail[i-m.grid.Len()], 0
	}
	return nil, i
}

// Compile returns the task of s. Its error is a graph.NoTour from the quick proofs, or that of the context.
func Compile(ctx context.Context, s *Spec) (*Compiled, error) {
	if err := s.CheckClues(ctx); err != nil {
		return nil, err
	}
	f, err := fold(ctx, s)
	if err != nil {
		return nil, err
	}
	room := 0
	if !f.rest.Closed {
		room = 2*f.rest.Grid.Len() + 2 // for the dummy vertices, if each square may be only one kind of end
	}
	b, err := unconstrained(ctx, &f.rest, room)
	if err != nil {
		return nil, err
	}
	b.skipped = f.Shift + len(f.Head)
	b.squares = s.Grid.Len()
	if err := b.constrain(ctx); err != nil {
		return nil, err
	}

	c := &Compiled{Map: Map{s.Grid, f.Frame, b.Layout}}
	t := &graph.Task{
		Graph:    b.Adjacency,
		Cycle:    f.rest.Closed,
		Colour:   b.Colour,
		Required: b.Required,
		Numbers:  b.Numbers,
		Geometry: c,
	}
	if s.Magic != 0 {
		t.Sums = s.sums(&b.Layout)
	}
	c.Task = t
	if t.Cycle {
		err = c.makeCycle(ctx, b)
	} else {
		err = c.makePath(ctx, b, f)
	}
	t.Constraints = s.Constraints()&^(constraint.Clues|constraint.Choices|constraint.Distinct) |
		constraint.Clues.If(len(t.Clues) > 0) |
		constraint.Choices.If(len(t.Choices) > 0)
	return c, err
}

func (c *Compiled) makeCycle(ctx context.Context, b *BoardGraph) error {
	t := c.Task
	if len(t.Clues) == 1 && len(t.Choices) == 0 && t.Sums == nil { // a lone clue only says where to read from
		t.Origin = t.Clues[0].Vertex
		c.Shift = t.Clues[0].Index
		t.BothWays = true
		t.Clues = nil
	}
	return b.CheckCycle(ctx)
}

func (c *Compiled) makePath(ctx context.Context, b *BoardGraph, f *folded) error {
	t := c.Task
	last := b.Len() - 1
	if _, known := b.startColour(); !known && b.Colour != nil {
		// The ends differ in colour, and either could come first. Unless numbers tell
		// the two ways apart, look only for the one that starts on colour 0.
		t.BothWays = !t.Numbered()
		if !t.BothWays {
			t.Colour = nil
		}
	}
	may := func(index int, colour uint8) func(v int32) bool {
		return func(v int32) bool {
			return (!t.BothWays || b.Colour[v] == colour) &&
				b.MayBe(v, index) &&
				(f.hinge == nil || f.closes(b.Point(v), index))
		}
	}
	mayStart, mayEnd := may(0, 0), may(last, 1)
	starts, err := b.VerticesAt(ctx, 0, mayStart)
	if err != nil {
		return err
	}
	ends, err := b.VerticesAt(ctx, last, mayEnd)
	switch {
	case err != nil:
		return err
	case f.hinge != nil && min(len(starts), len(ends)) == 0:
		return graph.Refute("no free square is left beside %s, so the tour cannot close", c.Grid.Name(*f.hinge))
	case min(len(starts), len(ends)) == 0:
		return graph.NoTour("no square is left for one of the two ends of the tour")
	}
	if err := b.CheckDeadEnds(ctx, mayStart, mayEnd); err != nil {
		return err
	}

	t.Clues = slices.DeleteFunc(t.Clues, func(clue graph.Clue) bool { return clue.Index == 0 || clue.Index == last })
	if t.Colour != nil {
		t.Colour = append(t.Colour, 1-t.Colour[starts[0]], 1-t.Colour[ends[0]])
	}
	return t.Graph.Augment(ctx, starts, ends)
}

// Orders adds an order from the graph to those of the Layout, if rows and columns say little about the moves.
func (c *Compiled) Orders(ctx context.Context) ([][]int32, error) {
	orders, err := c.Layout.Orders(ctx)
	if err != nil || c.Grid.Flat() {
		return orders, err
	}
	order, err := space.Order(ctx, c.Task)
	return append(orders, order), err
}

// VerticesAt returns the vertices that may be at an index, ascending.
func (b *BoardGraph) VerticesAt(ctx context.Context, index int, may func(v int32) bool) ([]int32, error) {
	from, to := int32(0), int32(b.Len())
	if i, given := b.spec.findClue(index); given {
		from = b.Clues[i].Vertex
		to = b.Clues[i].Vertex + 1
	}
	found := make([]int32, 0, (to-from+1)/2)
	for v := from; v < to; v++ {
		if err := work.Poll(ctx, v); err != nil {
			return nil, err
		}
		if may(v) {
			found = append(found, v)
		}
	}
	return found, nil
}

// Tour returns the function from an index of the whole tour to its square, given an answer.
// A cycle with no direction of its own gets the one in which its second square comes before its last.
func (c *Compiled) Tour(path []int32) func(i int) grid.Point {
	path = c.Task.FromOrigin(path)
	return func(i int) grid.Point {
		framed, i := c.Locate(i)
		if framed != nil {
			return *framed
		}
		return c.Point(path[i])
	}
}
