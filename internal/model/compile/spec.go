// Package compile turns a board and its constraints into a task. It makes
// the graph from the geometry, and it holds the proofs that take no more than one pass over the board.
//
// Most constraints are only changes to the graph. A hole is no vertex; another piece or a wrap is
// other edges; a move to avoid is no edge; a move to use is a required edge, and so is the move
// between two clues in a row. Clues that open or finish the tour are holes too, so a game in
// progress is a smaller board with a start. What is left over is the task's Numbers.
package compile

import (
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Spec is a valid problem. Indexes count along the tour from 0.
type Spec struct {
	Grid       *grid.Grid
	Closed     bool
	Clues      []Clue   // ascending by index, the start and the end among them
	Use, Avoid []Link   // moves of the grid; none is in both
	Choices    []Choice // row by row

	Symmetry grid.Symmetry // the identity, or one that the grid has and that moves some square
	Distinct bool          // see Group
	Magic    grid.Lines
}

// A Clue fixes the square at one index.
type Clue struct {
	Index int
	At    grid.Point
}

// A Link is a move in either direction.
type Link [2]grid.Point

// Image returns the move that s takes l to, with its ends in order.
func (l Link) Image(g *grid.Grid, s grid.Symmetry) Link {
	a, b := g.Image(s, l[0]), g.Image(s, l[1])
	if grid.Compare(a, b) > 0 {
		return Link{b, a}
	}
	return Link{a, b}
}

// A Choice keeps a square to some indexes.
type Choice struct {
	At      grid.Point
	Indexes []int // ascending
}

// Constraints returns the kinds of constraint that s has.
func (s *Spec) Constraints() constraint.Set {
	opening, finish := s.Opening(), s.finish()
	return constraint.Holes.If(len(s.Grid.Holes) > 0) |
		constraint.Piece.If(!s.Grid.IsKnight() && s.Grid.Links == nil) |
		constraint.Box.If(s.Grid.LayerRows > 0) |
		constraint.Links.If(s.Grid.Links != nil) |
		constraint.Wraps.If(s.Grid.Wraps()) |
		constraint.Start.If(opening > 0) |
		constraint.End.If(finish > 0) |
		constraint.Closed.If(s.Closed) |
		constraint.Played.If(opening > 1 || finish > 1) |
		constraint.Clues.If(opening+finish < len(s.Clues)) |
		constraint.Use.If(len(s.Use) > 0) |
		constraint.Avoid.If(len(s.Avoid) > 0) |
		constraint.Choices.If(len(s.Choices) > 0) |
		constraint.Symmetry.If(s.Symmetry != grid.Identity) |
		constraint.Distinct.If(s.Distinct) |
		constraint.Magic.If(s.Magic != 0)
}

// Opening returns how many squares in a row are given from the first on. That is the lowest index with no clue.
func (s *Spec) Opening() (n int) {
	for n < len(s.Clues) && s.Clues[n].Index == n {
		n++
	}
	return n
}

// finish returns how many squares in a row are given up to the last.
func (s *Spec) finish() (n int) {
	for n < len(s.Clues) && s.Clues[len(s.Clues)-1-n].Index == s.Grid.Len()-1-n {
		n++
	}
	return n
}

// Start returns the first square, or nil if it is not given.
func (s *Spec) Start() *grid.Point { return s.At(0) }

// End returns the last square, or nil if it is not given.
func (s *Spec) End() *grid.Point { return s.At(s.Grid.Len() - 1) }

// At returns the square at an index, or nil if it is not given.
func (s *Spec) At(index int) *grid.Point {
	if i, ok := s.findClue(index); ok {
		return &s.Clues[i].At
	}
	return nil
}

func (s *Spec) findClue(index int) (int, bool) {
	return slices.BinarySearchFunc(s.Clues, index, func(c Clue, index int) int { return c.Index - index })
}

func (s *Spec) findChoice(at grid.Point) (int, bool) {
	return slices.BinarySearchFunc(s.Choices, at, func(c Choice, at grid.Point) int { return grid.Compare(c.At, at) })
}

// With returns s with one more clue, and reports false if the clues so far contradict it.
func (s Spec) With(clue Clue) (Spec, bool) {
	i, given := s.findClue(clue.Index)
	if given {
		return s, s.Clues[i] == clue
	}
	free := !slices.ContainsFunc(s.Clues, func(c Clue) bool { return c.At == clue.At })
	s.Clues = slices.Insert(slices.Clip(s.Clues), i, clue)
	return s, free
}

// Excluding returns s with a square kept from one index.
func (s Spec) Excluding(clue Clue) Spec {
	i, chosen := s.findChoice(clue.At)
	rest := Choice{At: clue.At}
	for index := range s.Grid.Len() {
		if index != clue.Index && (!chosen || slices.Contains(s.Choices[i].Indexes, index)) {
			rest.Indexes = append(rest.Indexes, index)
		}
	}
	s.Choices = slices.Clone(s.Choices)
	if !chosen {
		s.Choices = slices.Insert(s.Choices, i, rest)
	}
	s.Choices[i] = rest
	return s
}

// Unanchored reports whether s asks for a cycle and gives it no first square and no direction.
func (s *Spec) Unanchored() bool { return s.Closed && len(s.Clues)+len(s.Choices) == 0 && s.Magic == 0 }

// Consecutive reports whether two indexes are a move apart in every tour.
func (s *Spec) Consecutive(i, j int) bool {
	apart := max(i-j, j-i)
	return apart == 1 || s.Closed && apart == s.Grid.Len()-1
}

// CheckSize refuses a board that is too large to search. Vertices and arcs must each fit an int32.
func (s *Spec) CheckSize() error {
	const maxArea, maxArcs = 1 << 25, 1 << 28 // 5792x5792, for a knight
	if area := min(maxArea, maxArcs/s.Grid.MovesPerSquare()); s.Grid.Area() > area {
		return work.Refuse("a search takes at most %d squares, and the board is %s; "+
			"past that, the one thing possible is a tour of a plain rectangle by tiling",
			area, s.Grid.SizeName())
	}
	return nil
}

// Bytes estimates the memory of a job that compiles s, and takes so much more for each square that is left to visit.
func (s *Spec) Bytes(more int64) int64 {
	left := s.Grid.Len()
	// A square has its own arcs, those of the dummy vertices, its cell, its colour and where its arcs begin.
	perSquare := 4*min(s.Grid.MovesPerSquare(), left) + 17
	if s.Symmetry != grid.Identity {
		// Add the quotient and a case, each half as large as the graph, and a lifted tour.
		return int64(left)*(2*int64(perSquare)+more) + 32*int64(s.Grid.Area())
	}
	left -= min(s.Opening()+s.finish(), left)
	return int64(left)*(int64(perSquare)+more) + 4*int64(s.Grid.Area())
}

// Candidates yields the free squares that may be at an index, row by row.
// They are few if a clue is next to that index, since each is then a move from it.
func (s *Spec) Candidates(index int) (squares iter.Seq[grid.Point], few bool) {
	clued := make(map[grid.Point]bool, len(s.Clues))
	all := s.Grid.Squares
	for _, c := range s.Clues {
		clued[c.At] = true
		if s.Consecutive(c.Index, index) {
			all = slices.Values(slices.SortedFunc(s.Grid.Neighbours(c.At), grid.Compare))
			few = true
		}
	}
	return func(yield func(grid.Point) bool) {
		for p := range all {
			if !clued[p] && !yield(p) {
				return
			}
		}
	}, few
}
