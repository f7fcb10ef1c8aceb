package shape

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// A window is the problem that is left on some of the board when the edges elsewhere are fixed. Its vertices are those
// that still lack an edge, numbered in the order of a sweep. The fixed edges survive as mates and as costs.
type window struct {
	*search
	fixed    graph.TwoMatching
	vertices []vertex
	edges    []edge // in the order in which a sweep decides them

	// The building of a window stops once it is too large to sweep.
	frontier int   // the vertices that have an edge, and have not had their step
	bytes    int64 // about the memory of the window and its plan
}

// These are about the memory of a window and its plan, for each vertex and for each pair of edges with a cost.
const vertexBytes, pairBytes = 3000, 100

// room is the memory that a window may take. The least suits the chessboard.
func (s *search) room() int64 { return max(s.MaxMemory/2, 1<<20) }

func (w *window) tooLarge() bool { return w.frontier > maxSlots || w.bytes > w.room() }

type vertex struct {
	id    int32 // in the graph of the whole board
	lack  int   // how many edges it must still get: 1 or 2
	mate  int32 // if it lacks one, the vertex at the other end of its fixed path
	skip  int   // the cost of leaving it out, or forbidden
	edges []int // ascending
}

type edge struct {
	ends  [2]int32 // the earlier first
	cost  int      // together with the fixed edges
	pairs []pair   // the edges of the window with which it has a cost
}

type pair struct{ edge, cost int }

// side returns which end of the edge v is.
func (e *edge) side(v int32) int { return oneIf(e.ends[1] == v) }

// A rectangle is the squares from its top left corner up to, but not including, its bottom row and right column.
type rectangle struct{ top, left, bottom, right int }

// sweepOrder returns the vertices in r, a line at a time along its longer side, and then the dummy vertices.
// The bits of the orientation choose the corner to start from, and for a square, rows or columns.
func (s *search) sweepOrder(r rectangle, orientation int) (order []int32) {
	rows, cols := r.bottom-r.top, r.right-r.left
	for i := range rows * cols {
		row, col := i/cols, i%cols
		if cols > rows || cols == rows && orientation&4 != 0 {
			row, col = i%rows, i/rows
		}
		if orientation&1 != 0 {
			row = rows - 1 - row
		}
		if orientation&2 != 0 {
			col = cols - 1 - col
		}
		if v := s.Vertex(grid.Point{Row: r.top + row, Col: r.left + col}); v != graph.None {
			order = append(order, v)
		}
	}
	for dummy := s.task.Len(); dummy < s.task.Graph.Len(); dummy++ {
		order = append(order, int32(dummy))
	}
	return order
}

// newWindow frees the edges of a draft that lie among some vertices, apart from those that the task requires.
func (s *search) newWindow(draft graph.TwoMatching, order []int32) *window {
	w := &window{search: s, fixed: slices.Clone(draft)}
	place := make(map[int32]int32, len(order))
	for _, v := range order {
		place[v] = graph.None
		for _, u := range draft[v] {
			if _, inside := place[u]; inside && !s.task.Requires(u, v) {
				w.fixed.Remove(u, v)
			}
		}
	}
	for _, v := range order {
		if lack := w.fixed.Free(v); lack > 0 {
			place[v] = int32(len(w.vertices))
			skip := forbidden
			if s.Uncrossed && lack == 2 && !s.task.Needs(v) {
				skip = 1
			}
			w.vertices = append(w.vertices, vertex{id: v, lack: lack, skip: skip})
		}
	}
	var dangling []int
	for i := 0; i < len(w.vertices) && !w.tooLarge() && s.meter.Spend(len(dangling)); i++ {
		v, x := int32(i), &w.vertices[i]
		w.frontier -= oneIf(x.edges != nil)
		w.bytes += vertexBytes
		if x.lack == 1 {
			x.mate = place[w.farEnd(x.id)]
		}
		dangling = slices.DeleteFunc(dangling, func(e int) bool { return w.edges[e].ends[1] < v })
		for _, id := range s.task.Graph.Neighbours(x.id) {
			if u := place[id]; u > v && !w.fixed.Has(x.id, id) {
				dangling = w.addEdge(v, u, dangling)
			}
		}
	}
	return w
}

// farEnd returns the other end of the fixed path that ends on v.
func (w *window) farEnd(v int32) int32 {
	from := graph.None
	for w.fixed.Beyond(v, from) != graph.None && w.meter.Spend(1) {
		v, from = w.fixed.Beyond(v, from), v
	}
	return v
}

// addEdge adds the edge uv, unless it is forbidden. Of the earlier edges, it can meet only those that still dangle.
func (w *window) addEdge(u, v int32, dangling []int) []int {
	e := edge{ends: [2]int32{u, v}}
	index := len(w.edges)
	e.cost = w.costWith(w.fixed, w.onBoard(&e))
	if e.cost >= forbidden {
		return dangling
	}
	if w.isMove(w.onBoard(&e)) {
		for _, f := range dangling {
			if cost := w.pairCost(w.onBoard(&e), w.onBoard(&w.edges[f])); cost != 0 {
				w.bytes += pairBytes
				e.pairs = append(e.pairs, pair{f, cost})
				w.edges[f].pairs = append(w.edges[f].pairs, pair{index, cost})
			}
		}
		dangling = append(dangling, index)
	}
	w.frontier += oneIf(w.vertices[v].edges == nil)
	w.edges = append(w.edges, e)
	for _, end := range e.ends {
		w.vertices[end].edges = append(w.vertices[end].edges, index)
	}
	return dangling
}

func (w *window) onBoard(e *edge) graph.Edge {
	return graph.Edge{U: w.vertices[e.ends[0]].id, V: w.vertices[e.ends[1]].id}
}

// between returns the cost of two edges together.
func (w *window) between(e, f int) int {
	for _, p := range w.edges[e].pairs {
		if p.edge == f {
			return p.cost
		}
	}
	return 0
}

// angle returns the part of that cost which belongs to the vertex that the two edges share.
func (w *window) angle(e, f int) int {
	if w.measure == Crossings {
		return 0
	}
	return w.between(e, f)
}

// crossings returns the pairs of an edge whose cost belongs to no vertex.
func (w *window) crossings(e int) []pair {
	if w.measure == Crossings {
		return w.edges[e].pairs
	}
	return nil
}

// costOf returns the cost within the window of an answer that has the fixed edges.
func (w *window) costOf(answer graph.TwoMatching) (cost int) {
	has := func(e int) bool {
		move := w.onBoard(&w.edges[e])
		return answer.Has(move.U, move.V)
	}
	for e := range w.edges {
		if has(e) {
			cost += w.edges[e].cost
			for _, p := range w.edges[e].pairs {
				cost += p.cost * oneIf(p.edge < e && has(p.edge))
			}
		}
	}
	for _, x := range w.vertices {
		cost += oneIf(answer.Free(x.id) == 2)
	}
	return cost
}

// with returns the fixed edges together with some of the window's.
func (w *window) with(edges []int) graph.TwoMatching {
	all := slices.Clone(w.fixed)
	for _, e := range edges {
		move := w.onBoard(&w.edges[e])
		all.Add(move.U, move.V)
	}
	return all
}
