package compile

import (
	"bytes"
	"context"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A BoardGraph is the graph of a spec, with its constraints. It has no dummy vertices yet.
type BoardGraph struct {
	graph.Adjacency
	Layout
	graph.Numbers

	Colour   []uint8           // nil unless every move changes colour
	Required graph.TwoMatching // nil if no edge is; there is room for two dummy vertices

	spec    *Spec
	clued   []bool // by vertex; nil without clues
	ones    int    // vertices of colour 1
	skipped int    // the index that the user's tour gives to the first vertex
	squares int    // in the user's tour
}

// Whole returns the graph of every square of s, for a method that walks the board as a textbook does.
// Its error is a graph.NoTour from the quick proofs, or that of the context.
func Whole(ctx context.Context, s *Spec) (*BoardGraph, error) {
	if err := s.CheckClues(ctx); err != nil {
		return nil, err
	}
	b, err := unconstrained(ctx, s, 0)
	if err == nil {
		err = b.constrain(ctx)
	}
	if err != nil {
		return nil, err
	}
	if s.Closed {
		return b, b.CheckCycle(ctx)
	}
	mayStart := func(v int32) bool { return b.MayBe(v, 0) }
	mayEnd := func(v int32) bool { return b.MayBe(v, b.Len()-1) }
	return b, b.CheckDeadEnds(ctx, mayStart, mayEnd)
}

// Constrained is Whole for a graph that the caller has made, which it takes over. It does not look for dead ends.
func Constrained(ctx context.Context, s *Spec, layout Layout, moves graph.Adjacency) (*BoardGraph, error) {
	b := &BoardGraph{Adjacency: moves, Layout: layout, spec: s, squares: s.Grid.Len()}
	return b, b.constrain(ctx)
}

// Unproved is Whole for a path that need not visit every square, so the quick proofs for tours do not apply.
// Its error is a graph.NoTour only if the moves that s demands contradict each other.
func Unproved(ctx context.Context, s *Spec) (*BoardGraph, error) {
	played := *s
	played.Use = nil // a short path may use a move between two clues that are far apart in a tour
	if err := played.CheckClues(ctx); err != nil {
		return nil, err
	}
	b, err := unconstrained(ctx, s, 4*s.Grid.Len()) // with room for the dummy vertices
	if err != nil {
		return nil, err
	}
	return b, inOrder(ctx, b.placeNumbers, b.requireMoves, b.dropMoves)
}

// unconstrained returns the graph of every move on the grid of s, with room for so many more arcs.
func unconstrained(ctx context.Context, s *Spec, room int) (*BoardGraph, error) {
	layout, moves, err := layOut(ctx, s.Grid, room)
	return &BoardGraph{Adjacency: moves, Layout: layout, spec: s, squares: s.Grid.Len()}, err
}

// Refuted is Whole for a spec that the quick proofs refute, so that a lesson can search it all the same.
// The graph has no colours. Constraints that contradict each other are applied only as far as they go,
// so a path through every square has still to be checked. The only error is that of the context.
func Refuted(ctx context.Context, s *Spec) (*BoardGraph, error) {
	b, err := unconstrained(ctx, s, 0)
	if err != nil {
		return nil, err
	}
	for _, step := range []func(context.Context) error{b.placeNumbers, b.requireMoves, b.dropMoves} {
		if err := step(ctx); err != nil && !graph.Refuted(err) {
			return nil, err
		}
	}
	return b, nil
}

// constrain applies b.spec to the graph, and colours it.
func (b *BoardGraph) constrain(ctx context.Context) error {
	return inOrder(ctx,
		b.placeNumbers,
		b.requireMoves,
		b.checkRequiredSubtours,
		b.dropMoves,
		b.checkCluesCanMove,
		b.colourIn,
		b.checkColours,
	)
}

// inOrder takes some steps until one fails.
func inOrder(ctx context.Context, steps ...func(context.Context) error) error {
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (b *BoardGraph) placeNumbers(ctx context.Context) error {
	if clues := b.spec.Clues; len(clues) > 0 {
		b.clued = make([]bool, b.Len())
		b.Clues = make([]graph.Clue, len(clues))
	}
	for i, c := range b.spec.Clues {
		if err := work.Poll(ctx, i); err != nil {
			return err
		}
		b.Clues[i] = graph.Clue{Index: c.Index, Vertex: b.Vertex(c.At)}
		b.clued[b.Clues[i].Vertex] = true
	}
	for _, c := range b.spec.Choices {
		if v := b.Vertex(c.At); v != graph.None && !b.IsClued(v) { // the spec's proofs have seen to the others
			if len(c.Indexes) == 0 {
				return graph.Refute("every number that %s may have is on another square", b.Name(v))
			}
			b.Choices = append(b.Choices, graph.Choice{Vertex: v, Indexes: c.Indexes})
		}
	}
	return nil
}

// IsClued reports whether a clue gives v its number.
func (b *BoardGraph) IsClued(v int32) bool { return b.clued != nil && b.clued[v] }

// number returns what the user calls an index.
func (b *BoardGraph) number(index int) int { return (index+b.skipped)%b.squares + 1 }

// requireMoves sets Required to the moves to use, and those between clues in a row.
func (b *BoardGraph) requireMoves(ctx context.Context) error {
	meter := work.NewMeter(ctx)
	require := func(u, v int32) error {
		if b.Required == nil {
			b.Required = graph.NewTwoMatching(b.Len() + 2)
		}
		if !meter.Spend(1) || b.Required.Has(u, v) {
			return meter.Err()
		}
		for _, end := range [...]int32{u, v} {
			if b.Required.Free(end) == 0 {
				return graph.Refute("the tour would have to make three moves at %s, and a square has two", b.Name(end))
			}
		}
		b.Required.Add(u, v)
		return nil
	}
	for i, c := range b.Clues {
		if next := b.Clues[(i+1)%len(b.Clues)]; next != c && b.spec.Consecutive(c.Index, next.Index) {
			if err := require(c.Vertex, next.Vertex); err != nil {
				return err
			}
		}
	}
	for _, link := range b.spec.Use {
		if err := require(b.Vertex(link[0]), b.Vertex(link[1])); err != nil {
			return err
		}
	}
	return nil
}

// dropMoves removes the moves to avoid, and the others of a square that has both its moves required.
func (b *BoardGraph) dropMoves(ctx context.Context) error {
	if b.Required == nil && len(b.spec.Avoid) == 0 {
		return nil
	}
	avoided := make(map[graph.Edge]bool, len(b.spec.Avoid))
	touched := make([]bool, b.Len())
	for i, link := range b.spec.Avoid {
		if err := work.Poll(ctx, i); err != nil {
			return err
		}
		if u, v := b.Vertex(link[0]), b.Vertex(link[1]); u != graph.None && v != graph.None {
			avoided[graph.NewEdge(u, v)] = true
			touched[u], touched[v] = true, true
		}
	}
	isEnd := func(v int32) bool {
		return b.Clues[0] == graph.Clue{Index: 0, Vertex: v} ||
			b.Clues[len(b.Clues)-1] == graph.Clue{Index: b.Len() - 1, Vertex: v}
	}
	full := func(v int32) bool { // an end of an open tour has only one move
		free := b.Required.Free(v)
		return free == 0 || free == 1 && !b.spec.Closed && b.IsClued(v) && isEnd(v)
	}
	return b.Filter(ctx, func(u, v int32) bool {
		if b.Required != nil && (full(u) || full(v)) {
			return b.Required.Has(u, v)
		}
		return !touched[u] || !touched[v] || !avoided[graph.NewEdge(u, v)]
	})
}

// MayBe reports whether clues, choices, colour and required moves let v be at an index.
func (b *BoardGraph) MayBe(v int32, index int) bool {
	if i, given := b.spec.findClue(index); given && b.Clues[i].Vertex != v || !given && b.IsClued(v) {
		return false
	}
	if colour, known := b.startColour(); known && b.Colour[v] != colour^uint8(index&1) {
		return false
	}
	isEnd := !b.spec.Closed && (index == 0 || index == b.Len()-1)
	return b.Chooses(v, index) && !(isEnd && b.Required != nil && b.Required.Free(v) == 0)
}

// startColour returns the colour of the vertices at even indexes, unless either would do.
func (b *BoardGraph) startColour() (colour uint8, known bool) {
	switch {
	case b.Colour == nil:
		return 0, false
	case b.Len()%2 == 1:
		return uint8(2 * b.ones / b.Len()), true
	case len(b.Clues) > 0:
		return b.Colour[b.Clues[0].Vertex] ^ uint8(b.Clues[0].Index&1), true
	}
	return 0, false
}

// colourIn gives the vertices the colours 0 and 1 so that every move changes colour, if that can be done.
// A graph with several components has no tour, and gets the proof.
func (b *BoardGraph) colourIn(ctx context.Context) error {
	n := b.Len()
	if g := b.spec.Grid; g.Plain() && min(g.Rows, g.Cols) > 3 && b.Required == nil && len(b.spec.Avoid) == 0 {
		b.Colour = chequered(g)
		b.ones = n / 2
		return nil
	}
	parts, colour, err := (&graph.Task{Graph: b.Adjacency, Cycle: true}).Components(ctx)
	if len(parts) > 1 {
		lost, rest := parts[1][0], parts[0][0]
		if 2*len(parts[0]) < n {
			lost, rest = rest, lost
		}
		return graph.Refute("%s is cut off: no moves over free squares lead to it from %s", b.Name(lost), b.Name(rest))
	}
	b.Colour = colour
	b.ones = bytes.Count(colour, []uint8{1})
	return err
}

// chequered copies rows whole, which is too quick to need a poll.
func chequered(g *grid.Grid) []uint8 {
	colour := make([]uint8, g.Area(), g.Area()+2)
	for col := range g.Cols {
		colour[col], colour[g.Cols+col] = uint8(col&1), uint8(^col&1)
	}
	for done := 2 * g.Cols; done < len(colour); done *= 2 {
		copy(colour[done:], colour[:done])
	}
	return colour
}
