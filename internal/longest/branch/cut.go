package branch

import (
	"cmp"
	"slices"

	"github.com/knightstour/knightstour/internal/longest/simplex"
)

// minViolation is the least by which the solution must violate a cut for it to be added as a row.
const minViolation = 0.02

// peakDecay is how much of a variable's peak is left after one more round of cuts. It was tuned on long leapers.
const peakDecay = 0.9

// A separator is the working memory of separate.
type separator struct {
	order   []int32   // the vertices with a positive value, the greatest first
	sink    []bool    // by vertex: a flow may end there, since it is connected to the root or in a cut already
	flow    []float64 // by variable, from the lesser vertex of an edge to the greater
	used    []int32   // the variables with a flow
	reached []int32   // the vertices that the last search came to
	by      []int32   // the variable of the edge by which it came to each, or none

	peak     []float64             // by variable: its greatest recent value
	capacity func(j int32) float64 // the most that may flow along an edge
}

func newSeparator(vertices, variables int) separator {
	return separator{
		sink: make([]bool, vertices),
		flow: make([]float64, variables),
		by:   slices.Repeat([]int32{none}, vertices),
		peak: make([]float64, variables),
	}
}

// separate adds rows that the solution violates, and reports whether there were any.
//
// A set of squares that no solution enters can fall into subtours in countless ways, and cutting
// them off one by one does not lower the bound. The recent solutions together connect that set.
// So a flow with their peaks as its capacities comes first, and finds the cut round all of it.
// The longest path of a zebra on a board of 7 rows needs that.
func (s *Search) separate() bool {
	for j, peak := range s.peak {
		s.peak[j] = max(peakDecay*peak, s.lp.Value(int32(j)))
	}
	before := s.lp.Rows()
	s.separateEdges()
	if s.lp.Rows() == before {
		s.separateSubtours(func(j int32) float64 { return s.peak[j] })
	}
	if s.lp.Rows() == before {
		s.separateSubtours(s.lp.Value)
	}
	return s.lp.Rows() > before
}

// separateEdges adds the violated constraints x(uv) ≤ y(v). Each is the subtour elimination constraint of the set
// {u, v} in fewer terms, which saves much time on a lost game of 30x30.
func (s *Search) separateEdges() {
	for k, e := range s.edges {
		j := int32(s.task.Graph.Len() + k)
		for _, v := range [...]int32{e.U, e.V} {
			if s.lp.Value(j) > s.lp.Value(v)+minViolation {
				s.lp.Add(simplex.Row{Terms: []simplex.Term{term(v, 1), term(j, -1)}, High: 1})
			}
		}
	}
}

// separateSubtours finds violated subtour elimination constraints by maximum flows. It sends 2y(v) from each
// vertex v to a root, and a minimum cut that blocks this flow is a violated constraint.
//
// The vertices go in order of falling value. So a set round v that also holds an earlier vertex has been tried already.
// The flow may therefore end at any earlier vertex, and most searches are short.
func (s *Search) separateSubtours(capacity func(j int32) float64) {
	s.capacity = capacity
	p := s.task
	root := none
	s.order = s.order[:0]
	for v := range int32(len(s.sink)) {
		s.sink[v] = int(v) >= p.Len()
		if p.Needs(v) {
			root = v
		}
		if s.lp.Value(v) > minViolation {
			s.order = append(s.order, v)
		}
	}
	if len(s.order) == 0 {
		return
	}
	rank := func(v int32) int { return int(s.lp.Value(v)/minViolation + 0.5) }
	slices.SortStableFunc(s.order, func(u, v int32) int { return cmp.Compare(rank(v), rank(u)) })
	if root == none {
		root = s.order[0]
	}
	s.sink[root] = true
	for _, v := range s.order {
		if !s.sink[v] && s.lp.Meter.Spend(16) && !s.flowsToSink(v) {
			s.addSubtourCut(v, root)
		}
		s.sink[v] = true
	}
}

// flowsToSink reports whether 2y(v) can flow from v to the sinks, by the method of Edmonds and Karp.
// If not, s.reached is v's side of a minimum cut.
func (s *Search) flowsToSink(v int32) bool {
	for _, j := range s.used {
		s.flow[j] = 0
	}
	s.used = s.used[:0]
	for left := 2 * s.lp.Value(v); left > minViolation; {
		end := s.augmentingPath(v)
		if end == none {
			return false
		}
		amount := left
		for u := end; u != v; u = s.across(s.by[u], u) {
			amount = min(amount, s.residual(s.by[u], s.across(s.by[u], u), u))
		}
		for u := end; u != v; u = s.across(s.by[u], u) {
			j := s.by[u]
			s.used = append(s.used, j)
			if s.across(j, u) < u {
				s.flow[j] += amount
			} else {
				s.flow[j] -= amount
			}
		}
		left -= amount
	}
	return true
}

// across returns the other end of the edge whose variable is j.
func (s *Search) across(j, v int32) int32 {
	e := s.edges[int(j)-len(s.sink)]
	return e.U ^ e.V ^ v
}

// residual returns how much more can flow along an edge.
func (s *Search) residual(j, from, to int32) float64 {
	if from < to {
		return s.capacity(j) - s.flow[j]
	}
	return s.capacity(j) + s.flow[j]
}

// augmentingPath searches breadth first from v. It returns the nearest sink to which more can flow, or none.
func (s *Search) augmentingPath(v int32) int32 {
	for _, u := range s.reached {
		s.by[u] = none
	}
	g := &s.task.Graph
	s.reached = append(s.reached[:0], v)
	s.by[v] = v
	for k := 0; k < len(s.reached); k++ {
		from := s.reached[k]
		s.lp.Meter.Spend(16)
		for i, u := range g.Neighbours(from) {
			j := s.edgeOf[int(g.First[from])+i]
			if s.by[u] == none && s.residual(j, from, u) > simplex.Tolerance {
				s.by[u] = j
				s.reached = append(s.reached, u)
				if s.sink[u] {
					return u
				}
			}
		}
	}
	return none
}

// addSubtourCut adds the subtour elimination constraint of the set S in s.reached, which has v and lacks the root,
// if the solution violates it.
//
// The constraint x(δ(S)) ≥ 2y(v) holds if the root is needed, or if S is too small to hold a cycle that exceeds the
// lower bound. Otherwise only a cycle through both v and the root must cross: x(δ(S)) ≥ 2y(v) + 2y(root) - 2.
func (s *Search) addSubtourCut(v, root int32) {
	g := &s.task.Graph
	row := simplex.Row{Terms: []simplex.Term{term(v, -2)}, High: 2 * int32(min(len(s.reached), g.Len()-len(s.reached)))}
	if !s.task.Needs(root) && len(s.reached) > s.lowerBound {
		row.Terms = append(row.Terms, term(root, -2))
		row.Low = -2
	}
	for _, from := range s.reached {
		s.sink[from] = true
		for i, u := range g.Neighbours(from) {
			if s.by[u] == none {
				row.Terms = append(row.Terms, term(s.edgeOf[int(g.First[from])+i], 1))
			}
		}
	}
	sum := 0.0
	for _, t := range row.Terms {
		sum += float64(t.Coefficient) * s.lp.Value(t.Index)
	}
	if sum < float64(row.Low)-minViolation/2 {
		s.lp.Add(row)
	}
}
