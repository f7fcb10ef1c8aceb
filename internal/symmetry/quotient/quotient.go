// Package quotient reduces a symmetric problem to plain tasks on the quotient of the board, and lifts their answers
// back to tours.
//
// The quotient is a voltage graph, and the board is its covering graph. Each vertex is an orbit: a square together with
// its images under the symmetry. One square of each orbit is its representative, and the representatives fill a half
// or a quarter of the board. The square that a representative becomes after j applications of the symmetry is on
// sheet j. A move from the representative of u to the square of v on sheet j gives the edge uv the voltage j. An edge
// can have several voltages, and only an edge near the rim of the representatives has any but 0.
//
//	a b c │ F E D      Six columns with a half turn. The representatives are in lower case, and sheet 1 in capitals.
//	d e f │ C B A      The edge a-f has the voltage 0, and c-b has the voltage 1.
//
// A square that is its own image is fixed, and is not a vertex. A move between two squares of one orbit is a
// crossing, and is not an edge.
//
// A symmetry can act on a tour in two ways:
//
//	it slides a closed tour along itself     a b c A B C       a cycle of the quotient, followed 2 or 4 times
//	it reverses a tour                       a b c C B A       a path of the quotient, there and back
//
// A path turns back at a middle, which is a crossing (c to C) or a fixed square (c x C). An open tour has one middle,
// and a closed tour has another between A and a. A cycle lifts to a single tour only if its net voltage, the sum along
// it, is odd. Otherwise it lifts to subtours. If every move and the symmetry both change colour, then either all
// cycles lift to tours or none does.
//
// [Cases] makes a task for each way in which the symmetry can act (cases.go, numbers.go). A [Lifter] turns answers into
// tours (lift.go), and a [Seam] divides a case until all of its answers lift alike (seam.go). [Check] has the proofs
// that need no graph (check.go).
package quotient

import (
	"context"
	"math/bits"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A quotient is the voltage graph of a board under a symmetry.
type quotient struct {
	spec           *compile.Spec
	sheets         []grid.Symmetry // the symmetry that takes a representative to each sheet
	domain         *grid.Grid      // the fundamental domain: the board with only the representatives
	compile.Layout                 // of the domain

	graph.Adjacency
	voltages []voltageSet   // of each arc
	required []compile.Link // the required edges, between representatives

	fixed       []grid.Point // the squares that are their own image
	besideFixed [][]int32    // for each of those, the vertices a move away, ascending

	crossings         []int32 // the vertices that have a crossing, ascending
	requiredCrossings []int32 // those whose crossing the tour must make

	bipartite     bool // every move changes colour
	changesColour bool // the symmetry does too
}

// A voltageSet has bit j set for the voltage j.
type voltageSet = uint8

const (
	onlyZero    voltageSet = 0b0001
	oddVoltages voltageSet = 0b1010
)

func lowest(set voltageSet) int { return bits.TrailingZeros8(set) }

// newQuotient returns the quotient of s by its Symmetry, or the proof that s has no tour.
//
// A task needs three vertices for a cycle. So a board with fewer orbits gets the trivial quotient, which is the board
// itself, and the Lifter checks each answer for the symmetry.
func newQuotient(ctx context.Context, s *compile.Spec) (*quotient, error) {
	if err := Check(s); err != nil {
		return nil, err
	}
	closure, err := symmetricClosure(ctx, *s)
	if err != nil {
		return nil, err
	}
	board, err := compile.Whole(ctx, closure)
	if err != nil {
		return nil, err
	}
	by := s.Symmetry
	if s.Grid.Len()/by.Order() < 3 {
		by = grid.Identity
	}
	q := &quotient{spec: s, sheets: []grid.Symmetry{grid.Identity}, bipartite: board.Colour != nil}
	for sheet := by; sheet != grid.Identity; sheet = sheet.Then(by) {
		q.sheets = append(q.sheets, sheet)
	}
	if err := q.chooseDomain(ctx, by); err != nil {
		return nil, err
	}
	p := q.Point(0)
	q.changesColour = q.bipartite && board.Colour[board.Vertex(p)] != board.Colour[board.Vertex(s.Grid.Image(by, p))]
	return q, q.connect(ctx, board)
}

// trivial reports whether the quotient is the board itself.
func (q *quotient) trivial() bool { return len(q.sheets) == 1 }

// chooseDomain sets the domain, its Layout and the fixed squares.
// It cuts the board the short way, which keeps the seam short.
func (q *quotient) chooseDomain(ctx context.Context, by grid.Symmetry) error {
	g := q.spec.Grid
	represents := func(p grid.Point) bool {
		image := g.Image(by, p)
		switch {
		case by == grid.Identity:
			return true
		case by.Order() == 4:
			return g.Cell(p)[1] < g.Cols/2 && p.Col < (g.Cols+1)/2
		case image == p:
			q.fixed = append(q.fixed, p)
		case g.Cols > g.Rows && p.Col != image.Col:
			return p.Col < image.Col
		}
		return grid.Compare(p, image) < 0
	}
	domain := *g
	orbits := g.Len() / by.Order()
	domain.Holes = make([]int, 0, g.Area()-orbits+1)
	cells := make([]int32, 0, orbits)
	for cell := range g.Area() {
		if err := work.Poll(ctx, cell); err != nil {
			return err
		}
		if p := g.Point(cell); g.Contains(p) && represents(p) {
			cells = append(cells, int32(cell))
		} else {
			domain.Holes = append(domain.Holes, cell)
		}
	}
	q.domain = &domain
	q.Layout = compile.NewLayout(&domain, cells)
	return nil
}

// square returns the square of v on a sheet.
func (q *quotient) square(v int32, sheet int) grid.Point {
	return q.spec.Grid.Image(q.sheets[sheet], q.Point(v))
}

// orbit returns the vertex that has the square p, or graph.None if p is fixed.
func (q *quotient) orbit(p grid.Point) int32 {
	v := graph.None
	for _, s := range q.sheets {
		v = max(v, q.Vertex(q.spec.Grid.Image(s, p)))
	}
	return v
}

// A projection is where a square of the board lies in the quotient: its vertex times 4, plus its sheet.
// That of a fixed square is -1, whose vertex is graph.None.
type projection int32

func (p projection) vertex() int32       { return int32(p >> 2) }
func (p projection) voltage() voltageSet { return 1 << (p & 3) }

// connect finds the edges, the crossings, and the vertices beside each fixed square.
func (q *quotient) connect(ctx context.Context, board *compile.BoardGraph) error {
	n := int32(q.domain.Len())
	projections := slices.Repeat([]projection{-1}, board.Len())
	for v := range n {
		if err := work.Poll(ctx, v); err != nil {
			return err
		}
		for sheet := range q.sheets {
			projections[board.Vertex(q.square(v, sheet))] = projection(4*int(v) + sheet)
		}
	}
	arcs := len(board.Arcs) / len(q.sheets)
	q.First = make([]int32, 1, n+1)
	q.Arcs = make([]int32, 0, arcs)
	q.voltages = make([]voltageSet, 0, arcs)
	for v := range n {
		if err := work.Poll(ctx, v); err != nil {
			return err
		}
		q.addVertex(v, board, projections)
	}
	for _, p := range q.fixed {
		var beside []int32
		for _, w := range board.Neighbours(board.Vertex(p)) {
			if u := projections[w].vertex(); u != graph.None {
				beside = append(beside, u)
			} else if board.Required != nil && board.Required.Has(w, board.Vertex(p)) {
				return graph.Refute("no tour with %v can make the move from %s to %s",
					q.spec.Symmetry, q.spec.Grid.Name(p), board.Name(w))
			}
		}
		slices.Sort(beside)
		q.besideFixed = append(q.besideFixed, beside)
	}
	return nil
}

// addVertex appends the arcs of v, which is the next vertex. An edge with a required move keeps only that voltage.
func (q *quotient) addVertex(v int32, board *compile.BoardGraph, projections []projection) {
	representative := board.Vertex(q.Point(v))
	first := len(q.Arcs)
	for _, w := range board.Neighbours(representative) {
		to := projections[w]
		u := to.vertex()
		if u == v {
			q.crossings = append(q.crossings, v)
		} else if i := slices.Index(q.Arcs[first:], u); i >= 0 {
			q.voltages[first+i] |= to.voltage()
		} else if u != graph.None {
			q.Arcs = append(q.Arcs, u)
			q.voltages = append(q.voltages, to.voltage())
		}
	}
	q.First = append(q.First, int32(len(q.Arcs)))
	if board.Required == nil {
		return
	}
	for _, w := range board.Required[representative] {
		if w == graph.None {
			continue
		}
		if u := projections[w].vertex(); u == v {
			q.requiredCrossings = append(q.requiredCrossings, v)
		} else if u != graph.None {
			// Two required moves of one edge would close a subtour with their images, which Whole has refuted.
			q.voltages[q.arc(v, u)] = projections[w].voltage()
			q.required = append(q.required, compile.Link{q.Point(v), q.Point(u)})
		}
	}
}

// arc returns the index of the arc from u to v.
func (q *quotient) arc(u, v int32) int { return int(q.First[u]) + slices.Index(q.Neighbours(u), v) }
