package branch

import (
	"cmp"
	"slices"

	"github.com/knightstour/knightstour/internal/longest/simplex"
)

// shortfall is the least by which the shares must break a cut for it to be worth a row.
const shortfall = 0.02

// fading is how much of a variable's peak is left after one more round of cuts. It was tuned on long leapers.
const fading = 0.9

// A separator is the working memory of cut.
type separator struct {
	order   []int32   // the vertices that have a share, the greatest first
	linked  []bool    // by vertex: its share can flow to the root, or it is in a cut already
	flow    []float64 // by variable, from the lesser vertex of an edge to the greater
	used    []int32   // the variables with a flow
	reached []int32   // the vertices that the last search came to
	by      []int32   // the variable of the edge by which it came to each, or none

	peak     []float64             // by variable: its greatest recent value
	capacity func(j int32) float64 // the most that may flow along an edge
}

func newSeparator(vertices, variables int) separator {
	return separator{
		linked: make([]bool, vertices),
		flow:   make([]float64, variables),
		by:     slices.Repeat([]int32{none}, vertices),
		peak:   make([]float64, variables),
	}
}

// cut adds rows that the shares break, and reports whether there were any.
//
// A region that no solution enters can fall into subtours in countless ways, and to cut those never lowers the bound.
// The recent solutions together connect the region. So a flow along their peaks comes first,
// and finds the cut round all of it.
func (s *Search) cut() bool {
	for j, peak := range s.peak {
		s.peak[j] = max(fading*peak, s.lp.Value(int32(j)))
	}
	before := s.lp.Rows()
	s.cutEdges()
	if s.lp.Rows() == before {
		s.cutSets(func(j int32) float64 { return s.peak[j] })
	}
	if s.lp.Rows() == before {
		s.cutSets(s.lp.Value)
	}
	return s.lp.Rows() > before
}

// cutEdges says that an edge has no greater share than its ends. That is the cut round those two, in fewer terms.
func (s *Search) cutEdges() {
	for k, e := range s.edges {
		j := int32(s.part.Graph.Len() + k)
		for _, v := range e {
			if s.lp.Value(j) > s.lp.Value(v)+shortfall {
				s.lp.Add(simplex.Row{Terms: []simplex.Term{{Index: v, Weight: 1}, {Index: j, Weight: -1}}, High: 1})
			}
		}
	}
}

// cutSets sends twice the share of each vertex along the edges to a root. What blocks that is a cut.
// A set round v that also holds a vertex done before, whose share is no less, has been tried.
// So the flow may end at any such vertex, and most searches are short.
func (s *Search) cutSets(capacity func(j int32) float64) {
	s.capacity = capacity
	p := s.part
	root := none
	s.order = s.order[:0]
	for v := range int32(len(s.linked)) {
		s.linked[v] = int(v) >= p.Len()
		if p.Needs(v) {
			root = v
		}
		if s.lp.Value(v) > shortfall {
			s.order = append(s.order, v)
		}
	}
	if len(s.order) == 0 {
		return
	}
	s.rng.Shuffle(len(s.order), func(i, j int) { s.order[i], s.order[j] = s.order[j], s.order[i] })
	rank := func(v int32) int { return int(s.lp.Value(v)/shortfall + 0.5) }
	slices.SortStableFunc(s.order, func(u, v int32) int { return cmp.Compare(rank(v), rank(u)) })
	if root == none {
		root = s.order[0]
	}
	s.linked[root] = true
	for _, v := range s.order {
		if !s.linked[v] && s.lp.Meter.Spend(16) && !s.drains(v) {
			s.cutReached(v, root)
		}
		s.linked[v] = true
	}
}

// drains reports whether twice the share of v can flow to linked vertices. If not, s.reached is the set that blocks it.
func (s *Search) drains(v int32) bool {
	for _, j := range s.used {
		s.flow[j] = 0
	}
	s.used = s.used[:0]
	for left := 2 * s.lp.Value(v); left > shortfall; {
		end := s.seek(v)
		if end == none {
			return false
		}
		amount := left
		for u := end; u != v; u = s.across(s.by[u], u) {
			amount = min(amount, s.room(s.by[u], s.across(s.by[u], u), u))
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
	e := s.edges[int(j)-len(s.linked)]
	return e[0] ^ e[1] ^ v
}

// room returns how much more can flow along an edge.
func (s *Search) room(j, from, to int32) float64 {
	if from < to {
		return s.capacity(j) - s.flow[j]
	}
	return s.capacity(j) + s.flow[j]
}

// seek returns the nearest linked vertex to which more can flow from v, or none.
func (s *Search) seek(v int32) int32 {
	for _, u := range s.reached {
		s.by[u] = none
	}
	ring := &s.part.Graph
	s.reached = append(s.reached[:0], v)
	s.by[v] = v
	for k := 0; k < len(s.reached); k++ {
		from := s.reached[k]
		s.lp.Meter.Spend(16)
		for i, u := range ring.Neighbours(from) {
			if j := s.edgeOf[int(ring.First[from])+i]; s.by[u] == none && s.room(j, from, u) > simplex.Tolerance {
				s.by[u] = j
				s.reached = append(s.reached, u)
				if s.linked[u] {
					return u
				}
			}
		}
	}
	return none
}

// cutReached adds the row that says that a cycle through v has two edges out of s.reached, which lacks the root.
//
// That holds if the root is needed, or if the set is too small to hold a cycle that passes the floor. If the rest is,
// the same holds for a cycle through the root. Otherwise it holds only for a cycle through both.
func (s *Search) cutReached(v, root int32) {
	ring := &s.part.Graph
	row := simplex.Row{High: 2 * int32(min(len(s.reached), ring.Len()-len(s.reached)))}
	switch {
	case s.part.Needs(root) || len(s.reached) <= s.floor:
		row.Terms = []simplex.Term{{Index: v, Weight: -2}}
	case ring.Len()-len(s.reached) <= s.floor:
		row.Terms = []simplex.Term{{Index: root, Weight: -2}}
	default:
		row.Terms = []simplex.Term{{Index: v, Weight: -2}, {Index: root, Weight: -2}}
		row.Low = -2
	}
	for _, from := range s.reached {
		s.linked[from] = true
		for i, u := range ring.Neighbours(from) {
			if s.by[u] == none {
				row.Terms = append(row.Terms, simplex.Term{Index: s.edgeOf[int(ring.First[from])+i], Weight: 1})
			}
		}
	}
	sum := 0.0
	for _, t := range row.Terms {
		sum += float64(t.Weight) * s.lp.Value(t.Index)
	}
	if sum < float64(row.Low)-shortfall/2 {
		s.lp.Add(row)
	}
}
