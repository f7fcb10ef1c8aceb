package graph

import (
	"slices"

	"github.com/knightstour/knightstour/internal/grid"
)

// A Symmetry turns each answer to a task into another.
type Symmetry struct {
	Image    []int32 // of each vertex of the ring
	Reverses bool    // it swaps the terminals, so the image of a path is read backwards
}

// MaxSymmetric is the most squares on which symmetry is used.
const MaxSymmetric = 256

// Symmetries returns the group of reflections, rotations and reversals that map the task to itself,
// each once, the identity first. A cycle's Origin does not count against one. With Pins, or on a
// board too large for a listing ever to finish, it returns the identity alone.
func (t *Task) Symmetries() []Symmetry {
	if len(t.Pins) > 0 || t.Squares() > MaxSymmetric {
		identity := make([]int32, t.Len()+2)
		for v := range identity {
			identity[v] = int32(v)
		}
		return []Symmetry{{Image: identity}}
	}
	var group []Symmetry
	for _, image := range t.isometries() {
		if t.Cycle {
			group = append(group, Symmetry{Image: image})
			continue
		}
		n := int32(t.Len())
		if mapsOnto(image, t.Starts, t.Starts) && mapsOnto(image, t.Ends, t.Ends) {
			group = append(group, Symmetry{Image: append(slices.Clip(image), n, n+1)})
		}
		if t.Squares() == t.Len() && t.Shift == 0 && mapsOnto(image, t.Starts, t.Ends) && mapsOnto(image, t.Ends, t.Starts) {
			group = append(group, Symmetry{Image: append(slices.Clip(image), n+1, n), Reverses: true})
		}
	}
	return group
}

// isometries returns the distinct ways in which turning and flipping the rectangle maps the graph to itself.
func (g *Graph) isometries() [][]int32 {
	var found [][]int32
	for kind := range 8 {
		image := g.isometry(kind&1 != 0, kind&2 != 0, kind&4 != 0)
		if image != nil && !slices.ContainsFunc(found, func(other []int32) bool { return slices.Equal(other, image) }) {
			found = append(found, image)
		}
	}
	return found
}

// isometry returns the image of each vertex when the rectangle is flipped and then transposed as
// asked, or nil if that does not map the graph to itself.
func (g *Graph) isometry(flipRows, flipCols, transpose bool) []int32 {
	if transpose && (g.Grid.Rows != g.Grid.Cols || g.Grid.WrapRows != g.Grid.WrapCols) {
		return nil
	}
	image := make([]int32, g.Len())
	for v := range image {
		p := g.Point(int32(v))
		if flipRows {
			p.Row = g.Grid.Rows - 1 - p.Row
		}
		if flipCols {
			p.Col = g.Grid.Cols - 1 - p.Col
		}
		if transpose {
			p = grid.Point{Row: p.Col, Col: p.Row}
		}
		// Every piece is symmetric, so where the squares agree the moves do.
		if image[v] = g.Vertex(p); image[v] == None {
			return nil
		}
	}
	return image
}

// mapsOnto reports whether image takes the ascending set from onto the ascending set to.
func mapsOnto(image, from, to []int32) bool {
	return len(from) == len(to) && !slices.ContainsFunc(from, func(v int32) bool {
		_, found := slices.BinarySearch(to, image[v])
		return !found
	})
}
