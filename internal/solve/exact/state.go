package exact

import (
	"context"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

const none = graph.None

// A state is a partial cycle that can be extended and taken back.
//
// Once its context ends, every choice fails and undo does nothing. That proves nothing,
// so whoever draws a conclusion looks at meter.Err first.
type state struct {
	graph *graph.Adjacency
	meter work.Meter

	need  []uint8           // 2 bare, 1 outer, 0 inner
	mate  []int32           // of an open vertex; a bare one is its own
	exits []int32           // open neighbours, the mate included
	links graph.TwoMatching // links[v][need[v]:] are the chosen edges
	open  int               // how many vertices are bare or outer

	outer []int32 // the outer vertices, the latest mostly last
	place []int32 // of each in outer

	trail   []joint // every chosen edge, in order
	suspect []int32 // vertices that may have no choice left; empty between choices

	failed  func(v int32)              // if not nil, told of each vertex that runs out of edges
	arrange func(v int32, of []choice) // if not nil, reorders the choices at a branch
}

// A joint is a chosen edge, with the mates that its ends had before.
type joint struct{ u, v, mateU, mateV int32 }

// A choice gives a vertex the edges that it still needs: to first, and to second unless that is none.
type choice struct{ first, second int32 }

// newState returns the state with every required and forced edge chosen, and false if there is no cycle.
func newState(ctx context.Context, t *graph.Task) (*state, bool) {
	n := t.Graph.Len()
	s := &state{
		graph: &t.Graph,
		meter: work.NewMeter(ctx),
		open:  n,
		need:  make([]uint8, n),
		mate:  make([]int32, n),
		exits: make([]int32, n),
		place: make([]int32, n),
	}
	s.links, _ = work.Make[graph.Pair](ctx, n)
	trail, _ := work.Make[joint](ctx, n)
	s.trail = trail[:0]
	if !s.meter.Look() {
		return s, false
	}
	for v := int32(0); int(v) < n && s.meter.Spend(1); v++ {
		s.need[v] = 2
		s.mate[v] = v
		s.exits[v] = int32(len(t.Graph.Neighbours(v)))
		if s.exits[v] <= 2 {
			s.suspect = append(s.suspect, v)
		}
	}
	for u, v := range t.RequiredEdges {
		if !s.meter.Spend(1) {
			break
		}
		if s.mate[u] != v { // otherwise it closes the whole tour, which is left to propagate
			s.join(u, v)
		}
	}
	return s, s.meter.Err() == nil && s.propagate()
}

// join chooses the edge uv, which must be usable. The paths that end at u and v become one.
func (s *state) join(u, v int32) {
	mateU, mateV := s.mate[u], s.mate[v]
	s.trail = append(s.trail, joint{u, v, mateU, mateV})
	s.mate[mateU], s.mate[mateV] = mateV, mateU
	s.take(u, v)
	s.take(v, u)
	s.suspect = append(s.suspect, mateU, mateV)
}

// exitsPerStep is how many counts of exits can be changed in one step of the meter. A dummy vertex may change millions.
const exitsPerStep = 16

// take gives v its edge to u.
func (s *state) take(v, u int32) {
	s.need[v]--
	s.links[v][s.need[v]] = u
	if s.need[v] == 1 {
		s.addOuter(v)
		return
	}
	s.removeOuter(v)
	s.open--
	neighbours := s.graph.Neighbours(v)
	s.meter.Spend(len(neighbours) / exitsPerStep)
	for _, w := range neighbours {
		s.exits[w]--
		if s.exits[w] <= 2 && s.need[w] > 0 {
			s.suspect = append(s.suspect, w)
		}
	}
}

// undo takes back all but the first n edges.
func (s *state) undo(n int) {
	for len(s.trail) > n && s.meter.Spend(1) {
		j := s.trail[len(s.trail)-1]
		s.trail = s.trail[:len(s.trail)-1]
		s.release(j.v)
		s.release(j.u)
		s.mate[j.mateU], s.mate[j.mateV] = j.u, j.v
	}
}

// release is the inverse of take.
func (s *state) release(v int32) {
	s.need[v]++
	if s.need[v] == 2 {
		s.removeOuter(v)
		return
	}
	s.addOuter(v)
	s.open++
	neighbours := s.graph.Neighbours(v)
	s.meter.Spend(len(neighbours) / exitsPerStep)
	for _, w := range neighbours {
		s.exits[w]++
	}
}

func (s *state) addOuter(v int32) {
	s.place[v] = int32(len(s.outer))
	s.outer = append(s.outer, v)
}

func (s *state) removeOuter(v int32) {
	last := s.outer[len(s.outer)-1]
	s.outer[s.place[v]] = last
	s.place[last] = s.place[v]
	s.outer = s.outer[:len(s.outer)-1]
}

// usable reports whether the open vertex v can still take its edge to u.
func (s *state) usable(v, u int32) bool { return s.need[u] > 0 && s.mate[v] != u }

// propagate chooses every forced edge, and reports false if that leaves a vertex short.
func (s *state) propagate() bool {
	for len(s.suspect) > 0 && s.open > 2 {
		if !s.meter.Spend(1) {
			return false
		}
		v := s.suspect[len(s.suspect)-1]
		s.suspect = s.suspect[:len(s.suspect)-1]
		if s.need[v] == 0 || s.exits[v] > 2 {
			continue
		}
		options := uint8(0)
		some := none
		for _, u := range s.graph.Neighbours(v) {
			if s.usable(v, u) {
				options++
				some = u
			}
		}
		if options == s.need[v] {
			s.join(v, some)
		} else if options < s.need[v] {
			if s.failed != nil {
				s.failed(v)
			}
			s.suspect = s.suspect[:0]
			return false
		}
	}
	if s.open == 2 && s.graph.Adjacent(s.outer[0], s.outer[1]) { // one path holds every vertex: close it
		s.join(s.outer[0], s.outer[1])
	}
	s.suspect = s.suspect[:0]
	return s.open != 2
}

// appendChoices appends every way to complete the open vertex v, in the order of its neighbours.
func (s *state) appendChoices(choices []choice, v int32) []choice {
	neighbours := s.graph.Neighbours(v)
	for i, u := range neighbours {
		if !s.usable(v, u) {
			continue
		}
		if s.need[v] == 1 {
			choices = append(choices, choice{u, none})
			continue
		}
		for _, w := range neighbours[i+1:] {
			if s.need[w] > 0 && (s.mate[u] != w || s.open == 3) {
				choices = append(choices, choice{u, w})
			}
		}
	}
	return choices
}

// choose completes v, and reports whether a cycle is still possible.
func (s *state) choose(v int32, c choice) bool {
	if !s.meter.Spend(1) {
		return false
	}
	s.join(v, c.first)
	if c.second != none {
		s.join(v, c.second)
	}
	return s.propagate()
}

// candidates is how many outer vertices compete for a branch: all of them, on a board that a kernel could take.
const candidates = kernelSize

// recent returns the candidates for a branch. On a large board these are only the latest outer
// vertices, which keeps a step cheap and the work in one place.
func (s *state) recent() []int32 {
	if len(s.outer) == 0 { // nothing is chosen yet
		return []int32{0}
	}
	return s.outer[max(0, len(s.outer)-candidates):]
}

// tightest returns the candidate with the fewest exits.
func (s *state) tightest() int32 {
	best := none
	for _, v := range s.recent() {
		if best == none || s.exits[v] <= s.exits[best] {
			best = v
		}
	}
	return best
}
