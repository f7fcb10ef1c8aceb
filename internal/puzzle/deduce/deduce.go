// Package deduce solves a puzzle as a person would, by two rules and no guessing. They define its level.
//
// This is constraint propagation. Each number has a domain, which is the set of squares that it may be on.
//
//  1. A number can be only on a square that is one move from a possible square of each number next to it,
//     and a number with one possible square takes that square from all others. (Arc consistency, and the naked single.)
//  2. A square that only one number can be on is that number's. (The hidden single.)
//
// The rules only ever remove squares, so the order in which they are applied does not change the result.
// They must stay exactly these, and no stronger, or the levels of printed puzzles would change.
//
// A move to avoid is no move, and choices give the initial domains. A move to use is a special case of rule 1:
// a number can be on one of its squares only if a number next to it can be on the other.
package deduce

import (
	"context"
	"math/bits"
	"slices"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Supported is the kinds of constraint that the package supports.
const Supported = constraint.Graph | constraint.Clues | constraint.Choices

// Rules says how far a deduction goes.
type Rules int

// The first rule alone, and both.
const (
	FirstRule Rules = 1 + iota
	BothRules
)

// A Board is what stays the same between the puzzles of one problem.
type Board struct {
	Moves   *graph.Adjacency
	Closed  bool // the last number is next to the first
	Use     []graph.Edge
	Choices []graph.Choice
}

// Bytes returns the memory of a Solver for so many vertices, and one copy of it.
func Bytes(vertices int) int64 { return int64(vertices) * int64(vertices+512) / 4 }

// A Solver holds what the rules deduce from some clues. Those must have a solution, so no domain is ever empty.
type Solver struct {
	Board
	rules    Rules
	meter    *work.Meter
	n, words int

	domains []uint64 // the domain of each index, one after another
	size    []int32  // of each domain
	queue   []int32  // the indexes whose domains have shrunk
	queued  []bool
}

// A set has one bit for each vertex.
type set []uint64

func (s set) has(v int32) bool { return s[v/64]>>(v%64)&1 != 0 }

func (s set) add(v int32) { s[v/64] |= 1 << (v % 64) }

func (s set) all(yield func(int32) bool) {
	for w, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(int32(64*w + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// New returns a Solver with no clue, which has applied no rule yet.
// The context is that of all calls on it and its copies.
func New(ctx context.Context, b Board, rules Rules) *Solver {
	n := b.Moves.Len()
	every := make(set, (n+63)/64)
	for v := range int32(n) {
		every.add(v)
	}
	s := &Solver{
		Board:   b,
		rules:   rules,
		meter:   new(work.NewMeter(ctx)),
		n:       n,
		words:   len(every),
		domains: slices.Repeat(every, n),
		size:    slices.Repeat([]int32{int32(n)}, n),
		queued:  make([]bool, n),
	}
	s.enqueue(0) // a board may leave no choice even with no clue
	for _, c := range s.Choices {
		for i := 0; i < n && s.meter.Spend(1); i++ {
			if _, allowed := slices.BinarySearch(c.Indexes, i); !allowed {
				s.exclude(i, c.Vertex)
			}
		}
	}
	return s
}

// With returns a copy of s with more clues, to which the rules have been applied until they change nothing.
// It fails only if the context ends.
func (s Solver) With(clues []graph.Clue) (*Solver, error) {
	s.domains = slices.Clone(s.domains)
	s.size = slices.Clone(s.size)
	s.queue = slices.Clone(s.queue)
	s.queued = slices.Clone(s.queued)
	for _, c := range clues {
		s.place(c.Index, c.Vertex)
	}
	for len(s.queue) > 0 && s.meter.Spend(s.n*s.words/4) {
		taken := s.propagateMoves()
		s.nakedSingles(taken)
		s.propagateUse()
		if s.rules == BothRules && len(s.queue) == 0 {
			s.hiddenSingles()
		}
	}
	return &s, s.meter.Err()
}

// Solved reports whether the rules have placed every number. The puzzle then has just that one solution.
func (s *Solver) Solved() bool { return slices.Max(s.size) == 1 }

func (s *Solver) domain(i int) set { return s.domains[i*s.words:][:s.words] }

func (s *Solver) enqueue(i int) {
	if !s.queued[i] {
		s.queued[i] = true
		s.queue = append(s.queue, int32(i))
	}
}

// remove takes some vertices out of one word of the domain at index i.
func (s *Solver) remove(i, w int, vertices uint64) {
	vertices &= s.domain(i)[w]
	if vertices != 0 {
		s.domain(i)[w] ^= vertices
		s.size[i] -= int32(bits.OnesCount64(vertices))
		s.enqueue(i)
	}
}

func (s *Solver) exclude(i int, v int32) { s.remove(i, int(v/64), 1<<(v%64)) }

func (s *Solver) place(i int, v int32) {
	for w := range s.words {
		others := ^uint64(0)
		if w == int(v/64) {
			others ^= 1 << (v % 64)
		}
		s.remove(i, w, others)
	}
}

// beside returns the indexes next to i. At an end of an open tour, both are the one that there is.
func (s *Solver) beside(i int) [2]int {
	switch {
	case s.Closed:
		return [2]int{(i + s.n - 1) % s.n, (i + 1) % s.n}
	case i == 0:
		return [2]int{1, 1}
	case i == s.n-1:
		return [2]int{i - 1, i - 1}
	}
	return [2]int{i - 1, i + 1}
}

// propagateMoves is the first half of rule 1. It returns the vertices that have just become a whole domain.
func (s *Solver) propagateMoves() (taken set) {
	taken = make(set, s.words)
	reach := make(set, s.words)
	for next := 0; next < len(s.queue) && s.n > 1; next++ {
		i := int(s.queue[next])
		s.queued[i] = false
		if !s.meter.Spend(s.words + int(s.size[i])) {
			break
		}
		clear(reach)
		for v := range s.domain(i).all {
			if s.size[i] == 1 {
				taken.add(v)
			}
			for _, u := range s.Moves.Neighbours(v) {
				reach.add(u)
			}
		}
		for _, j := range s.beside(i) {
			for w, word := range reach {
				s.remove(j, w, ^word)
			}
		}
	}
	s.queue = s.queue[:0]
	return taken
}

// nakedSingles is the second half of rule 1.
func (s *Solver) nakedSingles(taken set) {
	for w, word := range taken {
		for i := 0; word != 0 && i < s.n; i++ {
			if s.size[i] > 1 {
				s.remove(i, w, word)
			}
		}
	}
}

// propagateUse is rule 1 for the moves to use.
func (s *Solver) propagateUse() {
	for _, move := range s.Use {
		for i := 0; i < s.n && s.meter.Spend(1); i++ {
			s.requireBeside(i, move.U, move.V)
			s.requireBeside(i, move.V, move.U)
		}
	}
}

// requireBeside removes v from the domain at index i, unless a number next to that can be on u.
func (s *Solver) requireBeside(i int, v, u int32) {
	next := s.beside(i)
	if !s.domain(next[0]).has(u) && !s.domain(next[1]).has(u) {
		s.exclude(i, v)
	}
}

// hiddenSingles is rule 2. Rule 1 must have nothing left to do, so that a taken vertex is in no other domain.
func (s *Solver) hiddenSingles() {
	open := make([]int, 0, s.n)
	held := make(set, s.words)
	contested := make(set, s.words)
	for i, size := range s.size {
		if size > 1 {
			open = append(open, i)
			for w, word := range s.domain(i) {
				contested[w] |= held[w] & word
				held[w] |= word
			}
		}
	}
	for w, word := range held {
		for k := 0; word != contested[w] && k < len(open); k++ {
			if alone := s.domain(open[k])[w] &^ contested[w]; alone != 0 {
				s.place(open[k], int32(64*w+bits.TrailingZeros64(alone)))
			}
		}
	}
}
