package clue

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A state holds the numbers that each vertex may still have and the edges that it may still use,
// and can take changes back.
//
// Numbers run from 1 to n. The dummy vertices have 0 and n+1, so every square has a neighbour before it and
// one after. In a cycle, whoever may be n may be 0 too, and whoever may be 1 may be n+1.
//
// A vertex's domain is a set of bits. If colour tells which vertices are odd, the domain leaves out
// the other parity, and so 126 squares fit one word:
//
//	bit             0  1  2  3 ...
//	no parity       0  1  2  3
//	an even vertex  0  2  4  6
//	an odd vertex   1  3  5  7
//
// Once its context ends, every propagation fails. That proves nothing, so whoever
// draws a conclusion looks at meter.Err first.
type state struct {
	task  *graph.Task
	meter work.Meter
	n     int

	halved  uint8     // 1 if domains leave out the other parity
	words   int       // in a domain
	domains []uint64  // a zero word lies before and after each domain, so that a shift can carry from it
	real    [2]domain // by parity, the bits that stand for 1 to n

	vertices []vertex
	arcs     []int32

	domainChanges []domainChange // the trail of changes to domains; nil in newState, which undoes none
	edgeChanges   []edgeChange   // and to edges
	queue         []int32
	orphan        int // the last number that was left with no vertex

	// By word of a domain: the vertices that had some number there at the root, and whether assignOnce is due there.
	holders [][]int32
	due     []bool

	before, after, used []uint64 // scratch for fitBetween, with a place for each neighbour of a square
}

type domain []uint64

// A vertex keeps its neighbours in three runs: those that it must be next to, the others that it can be, and the rest.
// A change only moves a boundary after a swap inside the middle run, so moving the boundary back undoes it.
type vertex struct {
	first          int32  // of its arcs
	size           int32  // how many numbers it may have
	forced, usable uint16 // where the first two runs end
	odd            uint8
	queued         bool
	blame          float32 // 1 plus how often it has been left with nothing
}

// A domainChange is some numbers taken out of one word of a domain.
type domainChange struct {
	v, word int32
	removed uint64
}

// An edgeChange is the boundaries that a vertex had before a change.
type edgeChange struct {
	v              int32
	forced, usable uint16
}

// A mark is a point on the trails.
type mark struct{ domainChanges, edgeChanges int }

// newState returns all that follows from the task alone, and false if that leaves no answer.
func newState(ctx context.Context, t *graph.Task) (*state, bool) {
	n := t.Len()
	s := &state{
		task:     t,
		meter:    work.NewMeter(ctx),
		n:        n,
		vertices: make([]vertex, t.Graph.Len()),
		arcs:     slices.Clone(t.Graph.Arcs[:t.Graph.First[n]]),
	}
	degree := int32(0)
	for v := range n {
		degree = max(degree, t.Graph.First[v+1]-t.Graph.First[v])
	}
	s.before, s.after, s.used = make([]uint64, degree), make([]uint64, degree), make([]uint64, degree)
	oddColour, known := parity(t)
	if known {
		s.halved = 1
	}
	s.words = (n+1)>>s.halved/64 + 1
	s.domains = make([]uint64, 1+len(s.vertices)*(s.words+1))
	var all [2]domain
	for odd := range 2 {
		all[odd] = make(domain, s.words)
		s.real[odd] = make(domain, s.words)
	}
	for number := range n + 2 {
		odd := number & int(s.halved)
		isReal := number >= 1 && number <= n
		if isReal {
			s.add(s.real[odd], number)
		}
		if isReal || t.Cycle {
			s.add(all[odd], number)
		}
	}

	everyone := make([]int32, 0, n)
	for v := range int32(len(s.vertices)) {
		x := &s.vertices[v]
		x.blame = 1
		if known && t.Colour[v] == oddColour {
			x.odd = 1
		}
		if int(v) >= n {
			s.add(s.domain(v), (int(v)-n)*(n+1))
			x.queued = true // for good: a dummy vertex has nothing to learn
			continue
		}
		copy(s.domain(v), all[x.odd])
		x.first = t.Graph.First[v]
		x.usable = uint16(len(t.Graph.Neighbours(v)))
		x.size = int32(n>>s.halved + n&int(x.odd))
		s.enqueue(v)
		everyone = append(everyone, v)
	}
	s.holders = slices.Repeat([][]int32{everyone}, s.words)
	s.due = slices.Repeat([]bool{true}, s.words)
	possible := s.applyTask() && s.propagate()
	for w := range s.holders {
		s.holders[w] = slices.DeleteFunc(slices.Clone(everyone), func(v int32) bool { return s.word(v, w) == 0 })
	}
	// Nothing is undone past this point.
	s.domainChanges = []domainChange{}
	s.edgeChanges = s.edgeChanges[:0]
	return s, possible
}

// parity returns the colour of the vertices with odd numbers, if the task settles that.
func parity(t *graph.Task) (colour uint8, known bool) {
	switch {
	case t.Colour == nil:
		return 0, false
	case !t.Cycle:
		return t.Colour[t.Starts()[0]], true
	case len(t.Clues) > 0:
		return t.Colour[t.Clues[0].Vertex] ^ uint8(t.Clues[0].Index&1), true
	}
	return 0, false
}

// applyTask brings in the clues, the choices and the required edges, and reports whether they agree.
func (s *state) applyTask() bool {
	for _, c := range s.task.Clues {
		if !s.place(c.Vertex, c.Index+1) {
			return false
		}
	}
	allowed := make(domain, s.words)
	for _, c := range s.task.Choices {
		clear(allowed)
		for _, index := range c.Indexes {
			if s.may(c.Vertex, index+1) {
				s.add(allowed, index+1)
			}
		}
		for w, word := range allowed {
			if !s.keep(c.Vertex, w, word) || !s.meter.Spend(64) {
				return false
			}
		}
	}
	for u, v := range s.task.Required.Edges {
		s.force(u, v)
	}
	return true
}

func (s *state) domain(v int32) domain { return s.domains[1+int(v)*(s.words+1):][:s.words] }

func (s *state) word(v int32, w int) uint64 { return s.domains[1+int(v)*(s.words+1)+w] }

// number returns what the lowest of some bits stands for, in one word of a domain of some parity.
func (s *state) number(w int, these uint64, odd uint8) int {
	return (64*w+bits.TrailingZeros64(these))<<s.halved + int(odd)
}

// bit returns the word of a domain that holds a number, and its bit there.
func (s *state) bit(number int) (w int, bit uint64) {
	i := uint(number) >> s.halved
	return int(i / 64), 1 << (i % 64)
}

// add puts a number in a domain of its parity.
func (s *state) add(r domain, number int) {
	w, bit := s.bit(number)
	r[w] |= bit
}

// may reports whether v may still have a number.
func (s *state) may(v int32, number int) bool {
	w, bit := s.bit(number)
	return uint8(number)&s.halved == s.vertices[v].odd && s.domain(v)[w]&bit != 0
}

// numbers yields those from 1 to n that v may still have, ascending.
func (s *state) numbers(v int32) iter.Seq[int] {
	return func(yield func(int) bool) {
		odd := s.vertices[v].odd
		for w, word := range s.domain(v) {
			for word &= s.real[odd][w]; word != 0; word &= word - 1 {
				if !yield(s.number(w, word, odd)) {
					return
				}
			}
		}
	}
}

// lowest returns the least number that v may have.
func (s *state) lowest(v int32) int {
	for number := range s.numbers(v) {
		return number
	}
	return 0
}

// neighbours returns the neighbours that v can still be next to, those that it must be first.
func (s *state) neighbours(v int32) []int32 {
	x := &s.vertices[v]
	return s.arcs[x.first:][:x.usable]
}

func (s *state) enqueue(v int32) {
	if x := &s.vertices[v]; !x.queued {
		x.queued = true
		s.queue = append(s.queue, v)
	}
}

// keep cuts one word of v's domain down to the allowed bits, and reports whether v has a number left.
func (s *state) keep(v int32, w int, allowed uint64) bool {
	x := &s.vertices[v]
	removed := s.domain(v)[w] & s.real[x.odd][w] &^ allowed
	if removed == 0 {
		return true
	}
	s.remove(v, w, removed)
	x.size -= int32(bits.OnesCount64(removed))
	if x.size == 0 {
		x.blame++
		return false
	}
	if s.task.Cycle {
		for _, twin := range [...]struct{ real, copy int }{{s.n, 0}, {1, s.n + 1}} {
			if s.may(v, twin.copy) && !s.may(v, twin.real) {
				w, bit := s.bit(twin.copy)
				s.remove(v, w, bit)
			}
		}
	}
	s.due[w] = true
	if x.size == 1 {
		last, _ := s.bit(s.lowest(v))
		s.due[last] = true
	}
	s.enqueue(v)
	for _, u := range s.neighbours(v) {
		s.enqueue(u)
	}
	return true
}

func (s *state) remove(v int32, w int, removed uint64) {
	s.domain(v)[w] ^= removed
	if s.domainChanges != nil {
		s.domainChanges = append(s.domainChanges, domainChange{v, int32(w), removed})
	}
}

// place gives v a number, and reports whether it could have it.
func (s *state) place(v int32, number int) bool {
	if !s.may(v, number) {
		return false
	}
	at, bit := s.bit(number)
	for w := range s.words {
		if w != at {
			s.keep(v, w, 0)
		}
	}
	return s.keep(v, at, bit)
}

// exclude takes a number from v, and reports whether it has another.
func (s *state) exclude(v int32, number int) bool {
	w, bit := s.bit(number)
	return s.keep(v, w, ^bit)
}

// force puts the usable edge uv in the answer.
func (s *state) force(u, v int32) {
	s.shift(u, v, true)
	s.shift(v, u, true)
}

// drop rules out the edge uv, which is not forced.
func (s *state) drop(u, v int32) {
	s.shift(u, v, false)
	s.shift(v, u, false)
}

// shift moves u from the middle run of v's neighbours, if it is there, to the first or
// the last. A dummy vertex keeps no neighbours.
func (s *state) shift(v, u int32, toForced bool) {
	x := &s.vertices[v]
	middle := s.neighbours(v)[x.forced:]
	i := slices.Index(middle, u)
	if i < 0 {
		return
	}
	s.edgeChanges = append(s.edgeChanges, edgeChange{v, x.forced, x.usable})
	if toForced {
		middle[0], middle[i] = u, middle[0]
		x.forced++
	} else {
		middle[len(middle)-1], middle[i] = u, middle[len(middle)-1]
		x.usable--
	}
	s.enqueue(v)
}

func (s *state) mark() mark { return mark{len(s.domainChanges), len(s.edgeChanges)} }

// undo goes back to a mark, which must be from the end of a propagation.
func (s *state) undo(to mark) {
	for _, c := range s.domainChanges[to.domainChanges:] {
		x := &s.vertices[c.v]
		s.domain(c.v)[c.word] |= c.removed
		x.size += int32(bits.OnesCount64(c.removed & s.real[x.odd][c.word]))
	}
	for _, m := range slices.Backward(s.edgeChanges[to.edgeChanges:]) {
		s.vertices[m.v].forced = m.forced
		s.vertices[m.v].usable = m.usable
	}
	for _, v := range s.queue {
		s.vertices[v].queued = false
	}
	clear(s.due)
	s.domainChanges = s.domainChanges[:to.domainChanges]
	s.edgeChanges = s.edgeChanges[:to.edgeChanges]
	s.queue = s.queue[:0]
}

// path returns the answer, once every vertex has one number.
func (s *state) path() []int32 {
	path := make([]int32, s.n)
	for v := range int32(s.n) {
		path[s.lowest(v)-1] = v
	}
	return path
}
