package grid

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/space"
)

// This file presents a box or a linked board as a rectangle. A box is its layers, one under another.

// Flat reports whether g is neither a box nor linked. Only then is a move an offset between two Points.
func (g *Grid) Flat() bool { return g.LayerRows == 0 && g.Links == nil }

// Size returns the layers, the rows of one layer and the columns.
func (g *Grid) Size() space.Cell {
	if g.LayerRows == 0 {
		return space.Cell{1, g.Rows, g.Cols}
	}
	return space.Cell{g.Rows / g.LayerRows, g.LayerRows, g.Cols}
}

// Resize is the inverse of Size.
func (g *Grid) Resize(size space.Cell) {
	g.Rows, g.Cols = size[0]*size[1], size[2]
	g.LayerRows = 0
	if size[0] > 1 {
		g.LayerRows = size[1]
	}
}

// Cell returns the layer of p, its row in that layer and its column.
func (g *Grid) Cell(p Point) space.Cell {
	if g.LayerRows == 0 {
		return space.Cell{0, p.Row, p.Col}
	}
	return space.Cell{p.Row / g.LayerRows, p.Row % g.LayerRows, p.Col}
}

// SetHoles replaces the holes with an ascending list that includes them. The new ones lose their links.
func (g *Grid) SetHoles(holes []int) {
	g.Holes = holes
	if g.Links != nil {
		g.Links = g.Links.Without(holes)
	}
}

// MovesPerSquare returns an upper bound on the mean number of moves from a square. It is at least 1.
func (g *Grid) MovesPerSquare() int {
	switch {
	case g.Links != nil:
		return len(g.Links.Arcs)/g.Len() + 1
	case g.LayerRows > 0:
		return 3 * len(g.Moves)
	}
	return len(g.Moves)
}

// Reached returns each cell that is one move from p, once, in the order of the moves. Some may be holes.
// It uses the memory of the buffer.
func (g *Grid) Reached(buffer []Point, p Point) []Point {
	reached := buffer[:0]
	if g.Links != nil {
		for _, arc := range g.Links.From(g.Index(p)) {
			reached = append(reached, g.Point(arc.To))
		}
		return reached
	}
	cell := g.Cell(p)
	layers, rows := g.Size()[0], g.Size()[1]
	for _, m := range g.Moves {
		leaps, n := space.Leaps(m.Row, m.Col)
		for i := range n {
			leap := &leaps[i]
			layer, row, col := cell[0]+leap[0], cell[1]+leap[1], cell[2]+leap[2]
			if g.WrapRows {
				row = around(cell[1], leap[1], rows)
			}
			if g.WrapCols {
				col = around(cell[2], leap[2], g.Cols)
			}
			inside := uint(layer) < uint(layers) && uint(row) < uint(rows) && uint(col) < uint(g.Cols)
			q := Point{layer*rows + row, col}
			if inside && !(g.Wraps() && (q == p || slices.Contains(reached, q))) {
				reached = append(reached, q)
			}
		}
	}
	return reached
}

// BoxSymmetries is the number of ways to rotate or reflect a box. A Symmetry s first makes axis s/16 that of the
// layers, then reverses the layers if s&8 is set, and then does the flat symmetry s%8 to each layer.
const BoxSymmetries = 6 * Symmetries

// SymmetryCount returns the number of symmetries of a grid of this kind, which are those below that number.
func (g *Grid) SymmetryCount() Symmetry {
	if g.LayerRows > 0 {
		return BoxSymmetries
	}
	return Symmetries
}

func (s Symmetry) isometry() space.Isometry {
	how := &symmetries[s%Symmetries]
	first := int(s / 16)
	m := space.Isometry{
		From:  [3]int{first, (first + 1) % 3, (first + 2) % 3},
		Flips: [3]bool{s&8 != 0, how.flipRows, how.flipCols},
	}
	if how.swaps {
		slices.Reverse(m.From[1:])
		slices.Reverse(m.Flips[1:])
	}
	return m
}

// imageInSpace is Image for a box, or for a symmetry that only a box has.
func (g *Grid) imageInSpace(s Symmetry, p Point) Point {
	image, size := s.isometry().Image(g.Cell(p), g.Size())
	return Point{image[0]*size[1] + image[1], image[2]}
}

// Admits reports whether g can be transformed by s. Nothing joins the first layer of a box to its last,
// so a wrapped axis cannot become that of the layers.
func (g *Grid) Admits(s Symmetry) bool { return !g.wraps()[s/16] }

func (g *Grid) wraps() [3]bool { return [3]bool{false, g.WrapRows, g.WrapCols} }

// CompareShapes orders the images of one grid: by their layers, then by their rows, and then with a wrap from top to
// bottom after none.
func CompareShapes(g, h *Grid) int {
	a, b := g.Size(), h.Size()
	switch {
	case a != b || g.WrapRows == h.WrapRows:
		return slices.Compare(a[:], b[:])
	case g.WrapRows:
		return 1
	}
	return -1
}
