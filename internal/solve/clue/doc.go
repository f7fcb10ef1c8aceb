// Package clue solves tasks that say where some numbers go: clues in the middle of the tour, choices and sums.
//
// For each vertex it keeps the numbers that the vertex may have, which are its domain, and the edges that it may use.
// It narrows them by constraint propagation, with four rules:
//
//  1. A vertex lies between two different neighbours, one with the number before its own and one with the
//     number after. A number or an edge that is part of no such fit goes. The last two edges are forced.
//  2. A vertex with one number takes it from all others.
//  3. A number that only one vertex may have is that vertex's.
//  4. If a line has a total, a vertex keeps only the numbers that the others of the line can make up to it.
//
// When no rule changes anything, the search picks an edge, or a number once a vertex's edges are
// settled, and tries first with it and then without. The invariant is that no rule removes anything that
// some answer below this point of the search has. So a vertex or a number that is left with nothing
// refutes that point, and if every domain has one number, they are an answer.
//
// A worked case, an open tour of a piece that steps to the next square, with 1 and 4 given:
//
//	1 ─ a ─ b      By colour a and c are even, and b and d are odd. 4 is taken, so a and c are 2 or 6.
//	│   │   │      b has two edges, so it lies between a and 4: it is 3 or 5, and so is d.
//	c ─ d ─ 4      The search forces the edge from 1 to a. Then a is 2, b is 3, d is 5 and c is 6.
//	               Without that edge it finds the other answer, 1 c d 4 b a.
//
// The files:
//
//	state.go      domains and edges, with undo
//	rules.go      the first three rules, and
//	sums.go       the fourth
//	search.go     the complete search: find, list and estimate
//	believer.go   a heuristic for large puzzles, which searches only the likely numbers
//	trellis.go    the walks that the domains allow, and
//	belief.go     belief propagation: how likely the walks make each number
//	anneal.go     simulated annealing, for a few clues on a board of any size
package clue

import (
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// Supported is the kinds of constraint that the package supports.
const Supported = constraint.Graph | constraint.Clues | constraint.Choices | constraint.Magic

// MaxVertices bounds the task of a Search, since its domains take memory in the square of that.
const MaxVertices = 10_000

// Bytes estimates the memory of a Search: its domains, and a trail that empties each of them in a few cuts a word.
func Bytes(t *graph.Task) int64 { return int64(t.Len()) * int64(t.Len()+200) }
