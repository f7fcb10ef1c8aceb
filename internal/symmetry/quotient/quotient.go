package quotient

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A quotient is the graph of a board in which each square is one vertex with its images under a symmetry.
//
// A vertex stands on one of its squares, its home, and the homes fill a half or a quarter of the board. The square
// that j turns take a home to is on sheet j. An edge stands for one or more ways: moves from one vertex's home to
// the other vertex, each on its own sheet. Only near the rim of the homes is that any but sheet 0.
//
//	a b c │ F E D      6 columns with a half turn: the homes are in lower case, and sheet 1 in capitals.
//	d e f │ C B A      The edge a-f has the way to f alone, and c-b has only that to B.
//
// The squares that are their own image are no vertices, and a move between two squares of one vertex is no edge.
type quotient struct {
	spec           *compile.Spec
	sheets         []grid.Symmetry // what takes a home to each sheet
	homes          *grid.Grid      // the board with holes for all other squares
	compile.Layout                 // of the homes

	graph.Adjacency
	ways     []uint8        // for each arc, a bit for each sheet that it can lead to
	table    []uint8        // the same for each pair of vertices, if they are few
	required []compile.Link // edges, between homes

	fixed  []grid.Point // the squares that are their own image
	beside [][]int32    // for each of those, the vertices a move away

	crossings, requiredCrossings []int32 // the vertices with a move between two of their squares, and those that must make it

	coloured, changesColour bool // every move changes colour; and so does the symmetry
}

// newQuotient returns the quotient of s by a symmetry, which is that of s or the identity.
func newQuotient(ctx context.Context, s *compile.Spec, by grid.Symmetry) (*quotient, error) {
	implied, err := closure(ctx, *s)
	if err != nil {
		return nil, err
	}
	whole, err := compile.Whole(ctx, implied)
	if err != nil {
		return nil, err
	}
	q := &quotient{spec: s, sheets: []grid.Symmetry{grid.Identity}}
	for len(q.sheets) < by.Order() {
		q.sheets = append(q.sheets, q.sheets[len(q.sheets)-1].Then(by))
	}
	if err := q.chooseHomes(ctx, by); err != nil {
		return nil, err
	}
	if home := q.Point(0); whole.Colour != nil {
		q.coloured, q.changesColour = true, whole.Colour[whole.Vertex(home)] != whole.Colour[whole.Vertex(s.Grid.Image(by, home))]
	}
	return q, q.connect(ctx, whole)
}

// chooseHomes sets the Layout and the fixed squares. It cuts the board the short way, which keeps the rim short.
func (q *quotient) chooseHomes(ctx context.Context, by grid.Symmetry) error {
	g := q.spec.Grid
	isHome := func(p grid.Point) bool {
		image := g.Image(by, p)
		switch {
		case by == grid.Identity:
			return true
		case by.Order() == 4:
			return p.Row < g.Rows/2 && p.Col < (g.Cols+1)/2
		case image == p:
			q.fixed = append(q.fixed, p)
		case g.Cols > g.Rows && p.Col != image.Col:
			return p.Col < image.Col
		}
		return grid.Compare(p, image) < 0
	}
	homes := *g
	homes.Holes = make([]int, 0, g.Area()-g.Len()/by.Order()+1)
	cells := make([]int32, 0, g.Len()/by.Order())
	for cell := range g.Area() {
		if err := work.Poll(ctx, cell); err != nil {
			return err
		}
		if p := g.Point(cell); g.Contains(p) && isHome(p) {
			cells = append(cells, int32(cell))
		} else {
			homes.Holes = append(homes.Holes, cell)
		}
	}
	q.Layout = compile.NewLayout(&homes, cells)
	q.homes = &homes
	return nil
}

// square returns the square of v on a sheet.
func (q *quotient) square(v int32, sheet int) grid.Point {
	return q.spec.Grid.Image(q.sheets[sheet], q.Point(v))
}

// vertexOf returns the vertex that has the square p, or graph.None if p is fixed.
func (q *quotient) vertexOf(p grid.Point) int32 {
	v := graph.None
	for _, s := range q.sheets {
		v = max(v, q.Vertex(q.spec.Grid.Image(s, p)))
	}
	return v
}

// connect finds the edges and the crossings, and what is beside each fixed square.
func (q *quotient) connect(ctx context.Context, whole *compile.BoardGraph) error {
	n := q.homes.Len()
	places := slices.Repeat([]int32{graph.None}, whole.Len()) // of each square: its vertex times 4, plus its sheet
	for v := range int32(n) {
		if err := work.Poll(ctx, v); err != nil {
			return err
		}
		for sheet := range q.sheets {
			places[whole.Vertex(q.square(v, sheet))] = v<<2 | int32(sheet)
		}
	}
	arcs := len(whole.Arcs) / len(q.sheets)
	q.First = make([]int32, 1, n+1)
	q.Arcs = make([]int32, 0, arcs)
	q.ways = make([]uint8, 0, arcs)
	for v := range int32(n) {
		if err := work.Poll(ctx, v); err != nil {
			return err
		}
		if err := q.connectOne(v, whole, places); err != nil {
			return err
		}
	}
	for _, p := range q.fixed {
		var beside []int32
		for _, u := range whole.Neighbours(whole.Vertex(p)) {
			if places[u] != graph.None {
				beside = append(beside, places[u]>>2)
			} else if whole.Required != nil && whole.Required.Has(u, whole.Vertex(p)) {
				return graph.Refute("no tour with %v can make the move from %s to %s", q.spec.Symmetry, q.spec.Grid.Name(p), whole.Name(u))
			}
		}
		slices.Sort(beside)
		q.beside = append(q.beside, slices.Compact(beside))
	}
	if n <= compile.MaxSymmetric {
		q.table = make([]uint8, n*n)
		for v := range n {
			for i, u := range q.Neighbours(int32(v)) {
				q.table[v*n+int(u)] = q.ways[int(q.First[v])+i]
			}
		}
	}
	return nil
}

// connectOne appends the arcs of the next vertex. An edge with a way that is required has no other.
func (q *quotient) connectOne(v int32, whole *compile.BoardGraph, places []int32) error {
	home := whole.Vertex(q.Point(v))
	from := len(q.Arcs)
	for _, w := range whole.Neighbours(home) {
		u, way := places[w]>>2, uint8(1)<<(places[w]&3)
		if u == v {
			q.crossings = append(q.crossings, v)
		} else if i := slices.Index(q.Arcs[from:], u); i >= 0 {
			q.ways[from+i] |= way
		} else if u != graph.None {
			q.Arcs = append(q.Arcs, u)
			q.ways = append(q.ways, way)
		}
	}
	q.First = append(q.First, int32(len(q.Arcs)))
	if whole.Required == nil {
		return nil
	}
	for _, w := range whole.Required[home] {
		if w == graph.None || places[w] == graph.None {
			continue
		}
		u := places[w] >> 2
		if u == v {
			q.requiredCrossings = append(q.requiredCrossings, v)
			continue
		}
		// Two required ways of one edge would make a short loop with their images, and Whole has refuted those.
		q.ways[from+slices.Index(q.Arcs[from:], u)] = 1 << (places[w] & 3)
		q.required = append(q.required, compile.Link{q.Point(v), q.Point(u)})
	}
	return nil
}

// The ways to the odd sheets, as bits.
const oddWays = 0b1010

// waysOf returns the ways of the edge from u to v.
func (q *quotient) waysOf(u, v int32) uint8 {
	if q.table != nil {
		return q.table[int(u)*q.Len()+int(v)]
	}
	return q.ways[int(q.First[u])+slices.Index(q.Neighbours(u), v)]
}

func firstWay(ways uint8) int { return bits.TrailingZeros8(ways) }

// Orders adds to those of the homes an order that crosses the seam a little at a time.
func (q *quotient) Orders(ctx context.Context) ([][]int32, error) {
	orders, err := q.Layout.Orders(ctx)
	switch s := q.spec.Symmetry; {
	case err != nil:
	case s.Swaps(): // from the corner to the centre, so that the two rims keep pace
		diagonals, err := q.SortedByLine(ctx, 2*q.homes.Rows, false, func(p grid.Point) int { return p.Row + p.Col })
		return append(orders, diagonals), err
	case s == grid.HalfTurn && q.Len() <= compile.MaxSymmetric:
		return slices.Insert(orders, 0, q.cornerToCorner(slices.Clone(orders[0]))), nil
	}
	return orders, err
}

// cornerToCorner sorts the vertices of a half turn by xy/(|x|+|y|), from the centre of the board. That is the same for
// a square and its image, and its lines bend round one corner, lie along the two axes, and then bend round the other.
// So a sweep has a quarter of the board on each side, and no seam. On a board that is nearly square, none is narrower.
func (q *quotient) cornerToCorner(order []int32) []int32 {
	fraction := func(v int32) (over, under int64) {
		p := q.Point(v)
		x, y := int64(2*p.Col-q.homes.Cols+1), int64(2*p.Row-q.homes.Rows+1)
		return x * y, max(x, -x) + max(y, -y)
	}
	slices.SortStableFunc(order, func(u, v int32) int {
		a, b := fraction(u)
		c, d := fraction(v)
		return cmp.Compare(a*d, c*b)
	})
	return order
}
