package compile

import (
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
)

// MaxSymmetric is the most squares on which symmetry is used. A listing of a larger board
// never finishes, so it gains nothing from leaving out the images of what it has found.
const MaxSymmetric = 256

// Symmetries returns the reflections, rotations and reversals that map the task to itself, each once,
// the identity first. If the task is Numbered, or the board too large, it returns the identity alone.
func (c *Compiled) Symmetries() []graph.Symmetry {
	t := c.Task
	if c.Grid.Len() > MaxSymmetric {
		return []graph.Symmetry{{}}
	}
	var group []graph.Symmetry
	add := func(image []int32, reverses bool) {
		isNew := !slices.ContainsFunc(group, func(s graph.Symmetry) bool { return slices.Equal(s.Image, image) })
		if isNew && preserves(t, image) && (len(group) == 0 || !t.Numbered()) {
			group = append(group, graph.Symmetry{Image: image, Reverses: reverses})
		}
	}
	for kind := range 8 {
		image, n := c.isometry(kind&1 != 0, kind&2 != 0, kind&4 != 0), int32(t.Len())
		switch {
		case image == nil:
		case t.Cycle:
			add(image, false)
		default:
			if add(append(image, n, n+1), false); c.Grid.Len() == t.Len() {
				add(append(image, n+1, n), true)
			}
		}
	}
	return group
}

// isometry returns the image of each vertex when the rectangle is flipped and then transposed as
// asked, or nil if that takes some vertex to none. The slice has no room to grow.
func (l *Layout) isometry(flipRows, flipCols, transpose bool) []int32 {
	if transpose && l.grid.Rows != l.grid.Cols {
		return nil
	}
	image := make([]int32, l.grid.Len())
	for v := range image {
		p := l.Point(int32(v))
		if flipRows {
			p.Row = l.grid.Rows - 1 - p.Row
		}
		if flipCols {
			p.Col = l.grid.Cols - 1 - p.Col
		}
		if transpose {
			p = grid.Point{Row: p.Col, Col: p.Row}
		}
		if image[v] = l.Vertex(p); image[v] == graph.None {
			return nil
		}
	}
	return image
}

// preserves reports whether a permutation of the ring takes edges to edges, and required ones to required ones.
func preserves(t *graph.Task, image []int32) bool {
	for v := range int32(t.Len()) {
		for _, u := range t.Ring.Near(v) {
			if !t.Ring.Joined(image[v], image[u]) || t.Requires(v, u) != t.Requires(image[v], image[u]) {
				return false
			}
		}
	}
	return true
}
