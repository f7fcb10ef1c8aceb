package symmetry

import (
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// PathImages prunes a depth-first search for a symmetric tour. It holds the moves of the path together with their
// images. The tour must make all of those moves, so no square may have more than two.
// Without it, backtracking stalls on closed 10x10 with a quarter turn.
type PathImages struct {
	board *compile.BoardGraph
	spec  *compile.Spec
	moves graph.TwoMatching
	added []imageMove // the moves, in the order in which they were added
}

type imageMove struct {
	graph.Edge
	index int // in the path, of the square whose move brought this one in
}

// NewPathImages returns the PathImages of an empty path.
func NewPathImages(board *compile.BoardGraph, s *compile.Spec) *PathImages {
	return &PathImages{board: board, spec: s, moves: graph.NewTwoMatching(board.Len())}
}

// Extend reports whether a path can go on to v, and if so adds that move.
// It first forgets the moves that have been taken back.
func (m *PathImages) Extend(path []int32, v int32) bool {
	index := len(path)
	for n := len(m.added); n > 0 && m.added[n-1].index >= index; n-- {
		m.moves.Remove(m.added[n-1].U, m.added[n-1].V)
		m.added = m.added[:n-1]
	}
	if index == 0 {
		return true
	}
	// The second half of an open tour is the image of the first, backwards.
	last := m.spec.Grid.Len() - 1
	if !m.spec.Closed && 2*index >= last && m.image(v) != append(path, v)[last-index] {
		return false
	}
	u := path[index-1]
	for !m.moves.Has(u, v) {
		if m.moves.Free(u) == 0 || m.moves.Free(v) == 0 {
			return false
		}
		m.moves.Add(u, v)
		m.added = append(m.added, imageMove{graph.NewEdge(u, v), index})
		u, v = m.image(u), m.image(v)
	}
	return true
}

func (m *PathImages) image(v int32) int32 {
	return m.board.Vertex(m.spec.Grid.Image(m.spec.Symmetry, m.board.Point(v)))
}
