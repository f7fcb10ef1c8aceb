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
		if isNew && t.KeptBy(image) && (len(group) == 0 || !t.Numbered()) {
			group = append(group, graph.Symmetry{Image: image, Reverses: reverses})
		}
	}
	for s := range grid.Symmetries {
		image, n := c.isometry(s), int32(t.Len())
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

// isometry returns the image of each vertex, or nil if s takes some vertex to none. The slice has no room to grow.
func (l *Layout) isometry(s grid.Symmetry) []int32 {
	if s.Swaps() && l.grid.Rows != l.grid.Cols {
		return nil
	}
	image := make([]int32, l.grid.Len())
	for v := range image {
		if image[v] = l.Vertex(l.grid.Image(s, l.Point(int32(v)))); image[v] == graph.None {
			return nil
		}
	}
	return image
}
