package graph

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Task asks for a Hamiltonian cycle of its Graph: one that passes through every vertex.
//
// For an open tour the Graph is augmented with two dummy vertices, so that the tour is a cycle too. Vertex Len()
// neighbours every square that the tour may start on, and Len()+1 every one that it may end on. The edge between the
// dummy vertices is in every cycle, and the Graph does not list it.
//
//	start ── ... ── end
//	  │              │
//	Len() ═══════ Len()+1
//
// An engine's answer is a path: the vertices below Len() in order. That of a Cycle may begin
// anywhere and run either way, unless the task is Numbered.
type Task struct {
	Constraints constraint.Set
	Cycle       bool      // there are no dummy vertices
	Graph       Adjacency // neighbours are in move order, and then the dummy vertices

	// Colour is nil unless every edge of the Graph joins colour 0 to colour 1.
	Colour []uint8

	// Required is nil, or the edges that an answer must have. They close no subtour, which is a
	// cycle that misses some vertex, and a vertex with two of them has no other edge.
	Required TwoMatching

	// BothWays means that each answer stands for two tours: itself and its reverse.
	BothWays bool

	// Origin is where a cycle that is not Numbered is read from.
	Origin int32

	Numbers
	Geometry
}

// Geometry is what the compiler knows of the board and an engine cannot tell from the graph.
// None of it changes which answers there are. Most tasks need only a little, so it is worked out on demand.
type Geometry interface {
	// Name returns what the user calls a vertex.
	Name(v int32) string
	// Position returns coordinates in which neighbours are close together.
	Position(v int32) (x, y int)
	// Orders returns some orders of the vertices in which neighbours are close together.
	Orders(ctx context.Context) ([][]int32, error)
	// Symmetries returns a group of maps from the task's answers to themselves, the
	// identity first. The slice is the caller's.
	Symmetries() []Symmetry
}

// A Symmetry turns each answer to a task into another. A cycle's Origin does not count against one.
type Symmetry struct {
	Image    []int32 // of each vertex of the Graph; nil for the identity, if that is the whole group
	Reverses bool    // it swaps the dummy vertices, so the image of a path is read backwards
}

// AppendImage appends the answer that s turns a path into.
func (s Symmetry) AppendImage(paths, path []int32) []int32 {
	paths = append(paths, path...)
	image := paths[len(paths)-len(path):]
	for i := 0; i < len(image) && s.Image != nil; i++ {
		image[i] = s.Image[image[i]]
	}
	if s.Reverses {
		slices.Reverse(image)
	}
	return paths
}

// Len returns the number of vertices that are squares, which is the length of an answer.
func (t *Task) Len() int {
	if t.Cycle {
		return t.Graph.Len()
	}
	return t.Graph.Len() - 2
}

// Bytes estimates the memory that the task holds, its Geometry included.
func (t *Task) Bytes() int64 {
	return 4*int64(len(t.Graph.Arcs)) + 9*int64(t.Graph.Len()) + 8*int64(len(t.Required))
}

// Neighbours returns the neighbours of v that are squares.
func (t *Task) Neighbours(v int32) []int32 {
	near := t.Graph.Neighbours(v)
	for n := int32(t.Len()); len(near) > 0 && near[len(near)-1] >= n; {
		near = near[:len(near)-1]
	}
	return near
}

// Positions returns where each vertex of the Graph is in an order of the squares, with the dummy vertices last,
// and the farthest that an edge between squares reaches in it.
func (t *Task) Positions(ctx context.Context, order []int32) (position []int32, reach int, err error) {
	position = make([]int32, t.Graph.Len())
	for dummy := t.Len(); dummy < t.Graph.Len(); dummy++ {
		position[dummy] = int32(dummy)
	}
	for at, v := range order {
		if err := work.Poll(ctx, at); err != nil {
			return nil, 0, err
		}
		position[v] = int32(at)
	}
	for v := range int32(t.Len()) {
		if err := work.Poll(ctx, v); err != nil {
			return nil, 0, err
		}
		for _, u := range t.Neighbours(v) {
			reach = max(reach, int(position[u]-position[v]))
		}
	}
	return position, reach, nil
}

// Symmetries returns those of the Geometry's that hold of this very task, which may be a
// subproblem of the one that was compiled.
func (t *Task) Symmetries() []Symmetry {
	return slices.DeleteFunc(t.Geometry.Symmetries(), func(s Symmetry) bool {
		return s.Image != nil && !t.KeptBy(s.Image)
	})
}

// KeptBy reports whether a permutation of the Graph takes edges to edges, and required ones to required ones.
func (t *Task) KeptBy(image []int32) bool {
	for v := range int32(t.Len()) {
		for _, u := range t.Graph.Neighbours(v) {
			if !t.Graph.Adjacent(image[v], image[u]) || t.Requires(v, u) != t.Requires(image[v], image[u]) {
				return false
			}
		}
	}
	return true
}

// Starts returns the vertices that a path may start on, ascending; nil for a cycle.
func (t *Task) Starts() []int32 { return t.besideDummy(0) }

// Ends returns the vertices that a path may end on, ascending; nil for a cycle.
func (t *Task) Ends() []int32 { return t.besideDummy(1) }

func (t *Task) besideDummy(i int) []int32 {
	if t.Cycle {
		return nil
	}
	return t.Graph.Neighbours(int32(t.Len() + i))
}

// Requires reports whether uv is a required edge, or the edge between the dummy vertices.
func (t *Task) Requires(u, v int32) bool {
	return int(min(u, v)) >= t.Len() || t.Required != nil && t.Required.Has(u, v)
}

// RequiredEdges yields each edge that Requires holds for.
func (t *Task) RequiredEdges(yield func(u, v int32) bool) {
	if n := int32(t.Len()); t.Cycle || yield(n, n+1) {
		t.Required.Edges(yield)
	}
}

// Completes reports whether a path from one of the starts, which repeats no vertex, is an answer to t.Unnumbered().
func (t *Task) Completes(path []int32) bool {
	n := len(path)
	if n < t.Len() {
		return false
	}
	before, after := path[n-1], path[0]
	if !t.Cycle {
		before, after = int32(n), int32(n+1)
	}
	if !t.Graph.Adjacent(path[n-1], after) {
		return false
	}
	for i := 0; i < n && t.Required != nil; i++ {
		next := after
		if i < n-1 {
			next = path[i+1]
		}
		for _, u := range t.Required[path[i]] {
			if u != None && u != before && u != next {
				return false
			}
		}
		before = path[i]
	}
	return true
}

// Unnumbered returns the relaxation of the task that drops its Numbers. Every answer to t is an answer to that.
func (t *Task) Unnumbered() *Task {
	relaxed := *t
	relaxed.Numbers = Numbers{}
	relaxed.Constraints = t.Constraints & constraint.Graph
	return &relaxed
}

// Restricted returns the task with only those edges of its Graph that keep accepts.
func (t *Task) Restricted(ctx context.Context, keep func(u, v int32) bool) (*Task, error) {
	edges, err := t.Graph.Clone(ctx)
	if err != nil {
		return nil, err
	}
	rest := *t
	rest.Graph = edges
	return &rest, rest.Graph.Filter(ctx, keep)
}
