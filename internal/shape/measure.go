package shape

import (
	"math"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Measure is something to count along a tour. The values are those of the public type.
type Measure uint8

// The measures.
const (
	Turns Measure = iota
	Crossings
	AcuteAngles
	RightAngles
	ObtuseAngles
)

// Of counts m along the tour of g whose squares are at(0), at(1) and so on.
func (m Measure) Of(g *grid.Grid, at func(i int) grid.Point, closed bool) int {
	cells := &grid.Grid{Rows: g.Rows, Cols: g.Cols, Moves: g.Moves} // with no holes, a vertex is its cell
	drawing := newDrawing(cells, compile.NewLayout(cells, nil), m, 1)
	vertex := func(i int) int32 { return int32(g.Index(at(i % g.Len()))) }
	moves := g.Len()
	if !closed {
		moves--
	}
	made := graph.NewTwoMatching(g.Area())
	total := m.offset(g.Len(), closed)
	for i := range moves {
		total += drawing.add(made, vertex(i), vertex(i+1))
	}
	return total
}

// offset is what the measure adds to the costs of a tour's pairs of moves. Turns are counted as all the angles less
// the straight ones, because few pairs of moves are straight, and a sweep remembers only moves that may still cost.
func (m Measure) offset(squares int, closed bool) int {
	switch {
	case m != Turns:
		return 0
	case closed:
		return squares
	}
	return max(squares-2, 0)
}

// A drawing gives a cost to each pair of edges, by how they lie on the board. An edge to a dummy vertex has none.
type drawing struct {
	compile.Layout
	measure Measure
	weight  int // the cost of one of the things that are measured
	grid    *grid.Grid
	reach   int // the most rows or columns in a move
}

func newDrawing(g *grid.Grid, layout compile.Layout, m Measure, weight int) *drawing {
	d := &drawing{Layout: layout, measure: m, weight: weight, grid: g}
	for _, move := range g.Moves {
		d.reach = max(d.reach, move.Row)
	}
	return d
}

// maxPairs bounds the pairs of moves of a tour that have the measure. Turns count the other way, and give 0.
func (d *drawing) maxPairs() int {
	pairs := float64(d.grid.Len() * oneIf(d.measure != Turns))
	if d.measure == Crossings {
		pairs *= math.Pow(float64(3*d.reach+1), 2)
	}
	return int(min(pairs, math.MaxInt/2))
}

func (d *drawing) isMove(e graph.Edge) bool { return int(max(e.U, e.V)) < d.grid.Len() }

// pairCost returns the cost of two different moves together.
func (d *drawing) pairCost(e, f graph.Edge) int {
	if d.measure == Crossings {
		return d.weight * oneIf(cross(d.Point(e.U), d.Point(e.V), d.Point(f.U), d.Point(f.V)))
	}
	if e.V == f.U || e.V == f.V {
		e.U, e.V = e.V, e.U
	}
	if e.U == f.V {
		f.U, f.V = f.V, f.U
	}
	if e.U != f.U {
		return 0
	}
	corner := d.Point(e.U)
	a, b := d.Point(e.V).Sub(corner), d.Point(f.V).Sub(corner)
	switch d.measure {
	case Turns:
		return -d.weight * oneIf(dot(a, b) < 0 && area(a, b) == 0)
	case AcuteAngles:
		return d.weight * oneIf(dot(a, b) > 0)
	case RightAngles:
		return d.weight * oneIf(dot(a, b) == 0)
	}
	return d.weight * oneIf(dot(a, b) < 0)
}

// costWith returns the cost of an edge together with each of some others.
func (d *drawing) costWith(others graph.TwoMatching, e graph.Edge) (cost int) {
	if !d.isMove(e) {
		return 0
	}
	addAt := func(u, above int32) {
		for _, v := range others[u] {
			if f := (graph.Edge{U: u, V: v}); v > above && d.isMove(f) {
				cost += d.pairCost(e, f)
			}
		}
	}
	if d.measure != Crossings {
		addAt(e.U, graph.None)
		addAt(e.V, graph.None)
		return cost
	}
	// Each move that may cross e is met once, at its upper end.
	p, q := d.Point(e.U), d.Point(e.V)
	for row := max(min(p.Row, q.Row)-d.reach, 0); row <= max(p.Row, q.Row); row++ {
		for col := max(min(p.Col, q.Col)-d.reach, 0); col <= min(max(p.Col, q.Col)+d.reach, d.grid.Cols-1); col++ {
			if u := d.Vertex(grid.Point{Row: row, Col: col}); u != graph.None {
				addAt(u, u)
			}
		}
	}
	return cost
}

// add adds the edge uv to some others, and returns what that adds to their cost.
func (d *drawing) add(edges graph.TwoMatching, u, v int32) int {
	cost := d.costWith(edges, graph.Edge{U: u, V: v})
	edges.Add(u, v)
	return cost
}

// cross reports whether the segments ab and cd meet at a point inside both.
func cross(a, b, c, d grid.Point) bool {
	ab, cd := b.Sub(a), d.Sub(c)
	if area(ab, cd) == 0 { // parallel, so they must overlap on one line
		from, to := dot(ab, c.Sub(a)), dot(ab, d.Sub(a))
		return area(ab, c.Sub(a)) == 0 && max(from, to) > 0 && min(from, to) < dot(ab, ab)
	}
	return area(ab, c.Sub(a))*area(ab, d.Sub(a)) < 0 && area(cd, a.Sub(c))*area(cd, b.Sub(c)) < 0
}

func dot(a, b grid.Point) int64 { return int64(a.Row*b.Row + a.Col*b.Col) }

// area returns the signed area of the parallelogram on two offsets.
func area(a, b grid.Point) int64 { return int64(a.Row*b.Col - a.Col*b.Row) }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
