// Package exact is the complete search: it decides, lists and estimates the cycles of a task's ring.
//
// It follows the idea of Knuth's SSHAM (The Art of Computer Programming, section 7.2.2.4). Edges are
// chosen anywhere on the board, and form paths that grow together. A vertex is bare with no chosen
// edge, outer with one and inner with two; the two outer ends of a path are mates. An edge can be
// chosen while both its ends are open (not inner) and are not mates, so no edge is ever struck out.
// A vertex with just as many such edges as it needs takes them, and the search branches on the
// outer vertex that has fewest.
//
// The package ignores a task's Pins.
package exact

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
)

const none = graph.None

// A state is a partial cycle that can be extended and taken back.
type state struct {
	ring  *graph.Adjacency
	need  []uint8     // 2 bare, 1 outer, 0 inner
	mate  []int32     // of an open vertex; a bare one is its own
	exits []int32     // open neighbours, the mate included
	links graph.Links // links[v][need[v]:] are the chosen edges
	open  int

	outer []int32 // the outer vertices, the latest mostly last
	place []int32 // of each in outer

	trail   []joint
	suspect []int32 // vertices that may have no choice left

	failed  func(v int32)     // if not nil, told of each vertex that runs out of edges
	arrange func(of []choice) // if not nil, reorders the choices at a branch
}

// A joint is a chosen edge, with the mates that its ends had before.
type joint struct{ u, v, mateU, mateV int32 }

// A choice gives a vertex the edges that it still needs: to first, and to second unless that is none.
type choice struct{ first, second int32 }

// newState returns the state with every forced edge chosen, and false if there is no cycle.
func newState(t *graph.Task, ring *graph.Adjacency) (*state, bool) {
	n := ring.Len()
	s := &state{
		ring: ring, open: n, need: slices.Repeat([]uint8{2}, n), links: make(graph.Links, n),
		mate: make([]int32, n), exits: make([]int32, n), place: make([]int32, n), suspect: make([]int32, n),
	}
	for v := range int32(n) {
		s.mate[v], s.exits[v], s.suspect[v] = v, int32(len(ring.Near(v))), v
	}
	if !t.Cycle {
		s.join(int32(n-2), int32(n-1))
	}
	return s, s.propagate()
}

func (s *state) join(u, v int32) {
	mateU, mateV := s.mate[u], s.mate[v]
	s.trail = append(s.trail, joint{u, v, mateU, mateV})
	s.mate[mateU], s.mate[mateV] = mateV, mateU
	s.take(u, v)
	s.take(v, u)
	s.suspect = append(s.suspect, mateU, mateV)
}

func (s *state) take(v, u int32) {
	s.need[v]--
	s.links[v][s.need[v]] = u
	if s.need[v] == 1 {
		s.addOuter(v)
		return
	}
	s.removeOuter(v)
	s.open--
	for _, w := range s.ring.Near(v) {
		if s.exits[w]--; s.exits[w] <= 2 && s.need[w] > 0 {
			s.suspect = append(s.suspect, w)
		}
	}
}

// undo takes back all but the first n edges.
func (s *state) undo(n int) {
	for len(s.trail) > n {
		j := s.trail[len(s.trail)-1]
		s.trail = s.trail[:len(s.trail)-1]
		s.release(j.v)
		s.release(j.u)
		s.mate[j.mateU], s.mate[j.mateV] = j.u, j.v
	}
}

func (s *state) release(v int32) {
	if s.need[v]++; s.need[v] == 2 {
		s.removeOuter(v)
		return
	}
	s.addOuter(v)
	s.open++
	for _, w := range s.ring.Near(v) {
		s.exits[w]++
	}
}

func (s *state) addOuter(v int32) {
	s.place[v], s.outer = int32(len(s.outer)), append(s.outer, v)
}

func (s *state) removeOuter(v int32) {
	last := s.outer[len(s.outer)-1]
	s.outer[s.place[v]], s.place[last] = last, s.place[v]
	s.outer = s.outer[:len(s.outer)-1]
}

// usable reports whether the open vertex v can still take its edge to u.
func (s *state) usable(v, u int32) bool { return s.need[u] > 0 && s.mate[v] != u }

// propagate chooses every forced edge, and reports false if that leaves a vertex short.
func (s *state) propagate() bool {
	for len(s.suspect) > 0 && s.open > 2 {
		v := s.suspect[len(s.suspect)-1]
		s.suspect = s.suspect[:len(s.suspect)-1]
		if s.need[v] == 0 || s.exits[v] > 2 {
			continue
		}
		options, some := uint8(0), none
		for _, u := range s.ring.Near(v) {
			if s.usable(v, u) {
				options, some = options+1, u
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
	if s.open == 2 && s.ring.Joined(s.outer[0], s.outer[1]) { // one path holds every vertex: close it
		s.join(s.outer[0], s.outer[1])
	}
	s.suspect = s.suspect[:0]
	return s.open != 2
}

// appendChoices appends every way to complete the open vertex v, in the order of its neighbours.
func (s *state) appendChoices(choices []choice, v int32) []choice {
	near := s.ring.Near(v)
	for i, u := range near {
		if !s.usable(v, u) {
			continue
		}
		if s.need[v] == 1 {
			choices = append(choices, choice{u, none})
			continue
		}
		for _, w := range near[i+1:] {
			if s.need[w] > 0 && (s.mate[u] != w || s.open == 3) {
				choices = append(choices, choice{u, w})
			}
		}
	}
	return choices
}

// choose completes v, and reports whether a cycle is still possible.
func (s *state) choose(v int32, c choice) bool {
	s.join(v, c.first)
	if c.second != none {
		s.join(v, c.second)
	}
	return s.propagate()
}

// recent returns the candidates for a branch. On a large board these are only the latest outer
// vertices, which keeps a step cheap and the work in one place.
func (s *state) recent() []int32 {
	if len(s.outer) == 0 { // nothing is chosen yet
		return []int32{0}
	}
	return s.outer[max(0, len(s.outer)-64):]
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

// What a visitor can return in place of a vertex to branch on.
const (
	backtrack int32 = -1
	halt      int32 = -2
)

// explore searches depth first, calling visit at each state that propagation does not refute.
// It reports whether it ran to the end, and leaves the state as visit last saw it if not.
func (s *state) explore(ctx context.Context, visit func() int32) bool {
	type frame struct {
		v              int32
		edges, choices int // the lengths of the trail and of choices on entry
	}
	var frames []frame
	var choices []choice // of all the frames, each one's next last
	for alive := true; ctx.Err() == nil; {
		if alive {
			v := visit()
			if v == halt {
				return false
			}
			if v != backtrack {
				from := len(choices)
				frames, choices = append(frames, frame{v, len(s.trail), from}), s.appendChoices(choices, v)
				if s.arrange != nil {
					s.arrange(choices[from:])
				}
				slices.Reverse(choices[from:])
			}
		}
		for len(frames) > 0 && frames[len(frames)-1].choices == len(choices) {
			frames = frames[:len(frames)-1]
		}
		if len(frames) == 0 {
			return true
		}
		top, next := frames[len(frames)-1], choices[len(choices)-1]
		choices = choices[:len(choices)-1]
		s.undo(top.edges)
		alive = s.choose(top.v, next)
	}
	return false
}
