package compile

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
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
	add := func(m graph.Symmetry) {
		isNew := !slices.ContainsFunc(group, func(s graph.Symmetry) bool { return slices.Equal(s.Image, m.Image) })
		if isNew && t.KeptBy(m.Image) && (len(group) == 0 || !t.Numbered()) {
			group = append(group, m)
		}
	}
	for s := range grid.Symmetries {
		if image := c.isometry(s); image != nil {
			add(graphSymmetry(image, t.Cycle, false))
			if !t.Cycle && c.Grid.Len() == t.Len() {
				add(graphSymmetry(image, t.Cycle, true))
			}
		}
	}
	return group
}

// graphSymmetry adds to an isometry the images of the dummy vertices, if there are any.
func graphSymmetry(image []int32, cycle, reverses bool) graph.Symmetry {
	switch n := int32(len(image)); {
	case cycle:
	case reverses:
		image = append(image, n+1, n)
	default:
		image = append(image, n, n+1)
	}
	return graph.Symmetry{Image: image, Reverses: reverses}
}

// isometry returns the image of each vertex, or nil if s takes some vertex to none. The slice has no room to grow.
func (l *Layout) isometry(s grid.Symmetry) []int32 {
	if !l.grid.KeepsSize(s) {
		return nil
	}
	image := make([]int32, l.grid.Len())
	for v := range image {
		image[v] = l.Vertex(l.grid.Image(s, l.Point(int32(v))))
		if image[v] == graph.None {
			return nil
		}
	}
	return image
}
