package compile

import (
	"context"
	"math/bits"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Layout numbers the squares of a grid row by row, which makes them vertices.
type Layout struct {
	grid  *grid.Grid
	cells []int32 // the grid's Index of each vertex; nil if there is no hole, and the two are the same

	perCol uint64 // 2^63 / the columns, rounded up: a product is far quicker than a quotient
}

// NewLayout returns the layout of g, given the Index of each of its squares. That may be nil if g has no hole.
func NewLayout(g *grid.Grid, cells []int32) Layout {
	return Layout{grid: g, cells: cells, perCol: 1<<63/uint64(g.Cols) + 1}
}

// Point returns the square of v.
func (l *Layout) Point(v int32) grid.Point {
	if l.cells != nil {
		v = l.cells[v]
	}
	row, _ := bits.Mul64(l.perCol, 2*uint64(uint32(v)))
	return grid.Point{Row: int(row), Col: int(v) - int(row)*l.grid.Cols}
}

// Vertex returns the vertex on p, or graph.None.
func (l *Layout) Vertex(p grid.Point) int32 {
	holesBefore, isHole := slices.BinarySearch(l.grid.Holes, l.grid.Index(p))
	if isHole || !l.grid.Inside(p) {
		return graph.None
	}
	return int32(l.grid.Index(p) - holesBefore)
}

// Name returns the chess name of v.
func (l *Layout) Name(v int32) string { return l.grid.Name(l.Point(v)) }

// Position returns the column and the row of v.
func (l *Layout) Position(v int32) (x, y int) {
	p := l.Point(v)
	return p.Col, p.Row
}

// layOut returns the graph of g's moves, with neighbours in move order and room for so many more arcs.
func layOut(ctx context.Context, g *grid.Grid, room int) (Layout, graph.Adjacency, error) {
	l := NewLayout(g, nil)
	n := g.Len()
	vertexAt, err := l.skipHoles(ctx)
	if err != nil {
		return l, graph.Adjacency{}, err
	}
	moves := g.MovesPerSquare()
	arcs, err := work.Make[int32](ctx, n*min(n, moves)+1+room)
	if err != nil {
		return l, graph.Adjacency{}, err
	}
	first := make([]int32, n+1, n+3)
	size := 0
	meter := work.NewMeter(ctx)
	var reached []grid.Point
	for v := range int32(n) {
		if !meter.Spend(moves) {
			return l, graph.Adjacency{}, meter.Err()
		}
		if p := l.Point(v); g.Flat() && !g.Wraps() {
			size += neighbours(arcs[size:], g, vertexAt, p)
		} else {
			reached = g.Reached(reached, p)
			size += vertices(arcs[size:], g, vertexAt, reached)
		}
		first[v+1] = int32(size)
	}
	return l, graph.Adjacency{First: first, Arcs: arcs[:size]}, nil
}

// A cellMap gives the vertex on each cell. It is nil if there is no hole.
type cellMap []int32

func (m cellMap) vertex(cell int) int32 {
	if m == nil {
		return int32(cell)
	}
	return m[cell]
}

// skipHoles sets l.cells, and returns its inverse.
func (l *Layout) skipHoles(ctx context.Context) (cellMap, error) {
	holes := l.grid.Holes
	if len(holes) == 0 {
		return nil, nil
	}
	cells := make([]int32, 0, l.grid.Len())
	vertexAt := make(cellMap, l.grid.Area())
	for cell := range vertexAt {
		if err := work.Poll(ctx, cell); err != nil {
			return nil, err
		}
		if len(holes) > 0 && holes[0] == cell {
			vertexAt[cell] = graph.None
			holes = holes[1:]
		} else {
			vertexAt[cell] = int32(len(cells))
			cells = append(cells, int32(cell))
		}
	}
	l.cells = cells
	return vertexAt, nil
}

// neighbours writes the vertices a move from p to dst, and returns how many there are.
// It is the fast path for a flat grid with no wraps.
func neighbours(dst []int32, g *grid.Grid, vertexAt cellMap, p grid.Point) (n int) {
	rows, cols := g.Rows, g.Cols
	for _, m := range g.Moves {
		if row, col := p.Row+m.Row, p.Col+m.Col; uint(row) < uint(rows) && uint(col) < uint(cols) {
			u := vertexAt.vertex(row*cols + col)
			dst[n] = u
			n += 1 + int(u>>31) // None is overwritten
		}
	}
	return n
}

// vertices writes the vertices on some cells to dst, and returns how many there are.
func vertices(dst []int32, g *grid.Grid, vertexAt cellMap, cells []grid.Point) (n int) {
	for _, p := range cells {
		if u := vertexAt.vertex(g.Index(p)); u != graph.None {
			dst[n] = u
			n++
		}
	}
	return n
}

// Orders returns the vertices row by row, and column by column.
func (l *Layout) Orders(ctx context.Context) ([][]int32, error) {
	byRow, err := l.SortedByLine(ctx, l.grid.Rows, l.grid.WrapRows, func(p grid.Point) int { return p.Row })
	if err != nil {
		return nil, err
	}
	byCol, err := l.SortedByLine(ctx, l.grid.Cols, l.grid.WrapCols, func(p grid.Point) int { return p.Col })
	return [][]int32{byRow, byCol}, err
}

// SortedByLine sorts the vertices by their line, by counting.
func (l *Layout) SortedByLine(
	ctx context.Context, lines int, wrapped bool, lineOf func(grid.Point) int,
) ([]int32, error) {
	rank := func(v int32) int {
		line := lineOf(l.Point(v))
		if wrapped { // press the cylinder flat, and take lines from its two sides alternately
			return min(2*line, 2*(lines-line)-1)
		}
		return line
	}
	order := make([]int32, l.grid.Len())
	next := make([]int32, lines+1)
	for v := range int32(len(order)) {
		if err := work.Poll(ctx, v); err != nil {
			return nil, err
		}
		next[rank(v)+1]++
	}
	for line := range lines {
		if err := work.Poll(ctx, line); err != nil {
			return nil, err
		}
		next[line+1] += next[line]
	}
	for v := range int32(len(order)) {
		if err := work.Poll(ctx, v); err != nil {
			return nil, err
		}
		at := &next[rank(v)]
		order[*at] = v
		*at++
	}
	return order, nil
}
