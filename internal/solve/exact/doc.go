// Package exact is the complete search: it finds, lists and estimates the cycles of a task's Graph.
// It takes exponential time, and about 70 bytes a vertex.
//
// It follows the idea of Knuth's SSHAM (The Art of Computer Programming, section 7.2.2.4). Edges are
// chosen anywhere on the board, and form paths that grow together. A vertex is bare with no chosen
// edge, outer with one and inner with two. Bare and outer vertices are open. The two outer ends of
// a path are mates.
//
//  1. Choose the task's required edges.
//  2. Propagate: a vertex with just as many usable edges as it needs takes them. One with fewer is a dead end.
//  3. If one path holds every vertex, join its ends, if they are neighbours. That is an answer.
//  4. Otherwise pick an open vertex, and for each way to give it its edges, go on from 2.
//
// Two invariants make this cheap. The chosen edges never hold a subtour. And an edge is usable exactly
// while both its ends are open and are not mates, so no edge is ever struck out: a branch gives
// a vertex all its edges, which rules out its others.
//
// A worked case, on this graph:
//
//	a ─ b ─ c      a has two edges, so it takes ab and ad; now b and d are mates.
//	│   │   │      c takes cb and cf, so b is inner; now d and f are mates.
//	d ─ e ─ f      e has lost b, so it takes ed. One path holds all, and ef closes it. No branch was needed.
//
// The files build on one another:
//
//	state.go     steps 1 to 3, on any size of board, with undo
//	explore.go   step 4
//	find.go      one answer, learning where to branch
//	estimate.go  the size of the whole search
//	kernel.go    steps 2 to 4 again, in machine words, for the last 64 open vertices
//	list.go      every answer: the top of the tree, in order
//	job.go       the rest of the tree, on many cores
//	strands.go   answers that take no time in the size of the board
//	symmetry.go  symmetry breaking: one answer of each set of mirror images
package exact

import "github.com/knightstour/knightstour/internal/model/constraint"

// Supported is the kinds of constraint that the package supports.
const Supported = constraint.Graph
