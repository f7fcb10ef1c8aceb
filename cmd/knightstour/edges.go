package main

import (
	"errors"
	"regexp"
	"slices"

	"github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/notation"
)

// Numbers that count along a whole edge of a grid are read as labels, since a knight's cannot lie that way.
// Those of a piece that steps to the next square can, and this file keeps them from being dropped unseen.

// fileLetters matches a line that labels the files, and so settles the size.
var fileLetters = regexp.MustCompile(`(?im)^[^\w\n]*a(?:[^\w\n]+b\b|bc|[^\w\n]*$)`)

// sizesWithEdges returns the larger boards on which the grid has more numbers, if the piece makes that matter.
func (f *boardFlags) sizesWithEdges(text string) (boards []knightstour.Board) {
	steps := func(m knightstour.Move) bool { return m.Row*m.Row+m.Col*m.Col == 1 }
	if !slices.ContainsFunc(f.Piece.moves, steps) || fileLetters.MatchString(text) {
		return nil
	}
	_, b, err := markHoles(text, "")
	if err != nil {
		return nil
	}
	read := func(rows, cols int) (notation.Tour[knightstour.Square], error) {
		return notation.ReadTour[knightstour.Square](text, &grid.Grid{Rows: rows, Cols: cols})
	}
	inner, _ := read(b.Rows(), b.Cols())
	for rows := b.Rows(); rows <= b.Rows()+2; rows++ {
		for cols := b.Cols(); cols <= b.Cols()+2; cols++ {
			// An edge that counts from 0 or 1 always lengthens the numbering or breaks it. A blank margin does not.
			if outer, err := read(rows, cols); err == nil && (len(outer.Path) != len(inner.Path) || outer.Flaw != inner.Flaw) {
				boards = append(boards, knightstour.MustBoard(rows, cols))
			}
		}
	}
	return boards
}

// checkEdges refuses a problem that could be read at two sizes.
func (f *boardFlags) checkEdges(text string) error {
	if len(f.sizesWithEdges(text)) > 0 {
		return errors.New("for this piece, the numbers along an edge may be clues or labels: label both the ranks and the files (a, b, c ...), or give the problem as JSON")
	}
	return nil
}

// tourToTheEdges reads a tour that takes in what would pass for labels. Labels make no tour by chance.
func (f *boardFlags) tourToTheEdges(text string) (knightstour.Tour, bool) {
	for _, b := range f.sizesWithEdges(text) {
		if b, err := f.reshape(b); err == nil {
			if tour, err := b.ParseTour(text); err == nil {
				return tour, true
			}
		}
	}
	return knightstour.Tour{}, false
}
