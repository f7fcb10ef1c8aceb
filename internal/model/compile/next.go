package compile

import (
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// Next returns the lowest index that no clue gives, or the length of the tour if all are given.
func (s *Spec) Next() int { return s.opening() }

// Candidates yields the free squares that may be at an index, row by row.
// They are few if a clue is next to that index, since each is then a move from it.
func (s *Spec) Candidates(index int) (squares iter.Seq[grid.Point], few bool) {
	clued := make(map[grid.Point]bool, len(s.Clues))
	squares = s.Grid.Squares
	for _, c := range s.Clues {
		if clued[c.At] = true; s.inRow(c.Index, index) {
			squares, few = slices.Values(slices.SortedFunc(s.Grid.Neighbours(c.At), grid.Compare)), true
		}
	}
	all := squares
	return func(yield func(grid.Point) bool) {
		for p := range all {
			if !clued[p] && !yield(p) {
				return
			}
		}
	}, few
}
