package graph

import "slices"

// Ring returns a graph whose Hamiltonian cycles are the task's answers, so that an engine
// need only know cycles.
//
// A path task gains two vertices, the terminals: Len() neighbours the starts and Len()+1 the ends.
// The edge between the terminals is in every cycle, and is not listed.
func (t *Task) Ring() *Adjacency {
	if t.Cycle {
		return &t.Adjacency
	}
	n := int32(t.Len())
	first := make([]int32, 1, n+3)
	arcs := make([]int32, 0, len(t.arcs)+2*len(t.Starts)+2*len(t.Ends))
	starts, ends := t.Starts, t.Ends
	for v := range n {
		arcs = append(arcs, t.Near(v)...)
		if len(starts) > 0 && starts[0] == v {
			arcs, starts = append(arcs, n), starts[1:]
		}
		if len(ends) > 0 && ends[0] == v {
			arcs, ends = append(arcs, n+1), ends[1:]
		}
		first = append(first, int32(len(arcs)))
	}
	arcs = append(append(arcs, t.Starts...), t.Ends...)
	return &Adjacency{append(first, int32(len(arcs)-len(t.Ends)), int32(len(arcs))), arcs}
}

// Links holds the two neighbours that each vertex of a ring has in a cycle.
type Links [][2]int32

// AppendPath appends the answer that a Hamiltonian cycle of the ring stands for.
func (t *Task) AppendPath(paths []int32, links Links) []int32 {
	n := t.Len()
	paths = slices.Grow(paths, n)
	path := paths[len(paths):][:n]
	// Walk inwards from both ends at once: the two chains of loads overlap.
	before, after := int32(n), int32(n+1)
	var head, tail int32
	if t.Cycle {
		head, tail = 0, links[0][1]
		before, after = tail, head
	} else {
		head, tail = links.beyond(before, after), links.beyond(after, before)
	}
	for i, j := 0, n-1; i <= j; i, j = i+1, j-1 {
		path[i], path[j] = head, tail
		head, before = links.beyond(head, before), head
		tail, after = links.beyond(tail, after), tail
	}
	return paths[:len(paths)+n]
}

// beyond returns the neighbour of v that is not from.
func (l Links) beyond(v, from int32) int32 { return l[v][0] ^ l[v][1] ^ from }

// Links returns the cycle of the ring that an answer stands for.
func (t *Task) Links(path []int32) Links {
	if n := int32(t.Len()); !t.Cycle {
		path = append(slices.Clip(path), n+1, n)
	}
	links := make(Links, len(path))
	before := path[len(path)-1]
	for _, v := range path {
		links[v][0], links[before][1], before = before, v, v
	}
	return links
}

// Restricted returns the task with only those edges of its ring that keep accepts.
func (t *Task) Restricted(keep func(u, v int32) bool) *Task {
	n := int32(t.Len())
	g := &Graph{Adjacency{first: make([]int32, 1, n+1)}, t.Grid, t.cells}
	for v := range n {
		for _, u := range t.Near(v) {
			if keep(v, u) {
				g.arcs = append(g.arcs, u)
			}
		}
		g.first = append(g.first, int32(len(g.arcs)))
	}
	rest := *t
	rest.Graph = g
	rest.Starts = slices.DeleteFunc(slices.Clone(t.Starts), func(v int32) bool { return !keep(v, n) })
	rest.Ends = slices.DeleteFunc(slices.Clone(t.Ends), func(v int32) bool { return !keep(v, n+1) })
	return &rest
}
