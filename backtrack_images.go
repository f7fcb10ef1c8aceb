package knightstour

import (
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// pathImages prunes a search for a symmetric tour. It holds the moves of a path together with their images,
// which the tour must make too, and so no square may have more than two.
type pathImages struct {
	board    *compile.BoardGraph
	spec     *compile.Spec
	moves    graph.TwoMatching
	byLength []imageMove // the moves, in the order that they were added
}

type imageMove struct{ u, v, index int32 } // the index is that of the square whose move brought it in

// extend reports whether a path can go on to v, and if so adds that move. It forgets the moves that have been taken back.
func (m *pathImages) extend(path []int32, v int32) bool {
	index := int32(len(path))
	for n := len(m.byLength); n > 0 && m.byLength[n-1].index >= index; n-- {
		m.moves.Remove(m.byLength[n-1].u, m.byLength[n-1].v)
		m.byLength = m.byLength[:n-1]
	}
	if index == 0 {
		return true
	}
	g, s := m.spec.Grid, m.spec.Symmetry
	image := func(v int32) int32 { return m.board.Vertex(g.Image(s, m.board.Point(v))) }
	if last := int32(g.Len() - 1); !m.spec.Closed && 2*index >= last && image(v) != append(path, v)[last-index] {
		return false
	}
	for u := path[index-1]; !m.moves.Has(u, v); u, v = image(u), image(v) {
		if m.moves.Free(u) == 0 || m.moves.Free(v) == 0 {
			return false
		}
		m.moves.Add(u, v)
		m.byLength = append(m.byLength, imageMove{u, v, index})
	}
	return true
}

// hasSymmetry reports whether t has the symmetry that q asks for.
func (q *question) hasSymmetry(t Tour) bool {
	if q.Symmetry == grid.Identity {
		return true
	}
	_, lacks := t.moveWithoutImage(q.Symmetry, q.Closed)
	return !lacks
}
