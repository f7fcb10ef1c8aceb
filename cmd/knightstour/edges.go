package main

import (
	"errors"
	"slices"

	"github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/notation"
)

// Numbers that count along a whole edge of a grid are read as labels, since a knight's cannot lie that way.
// Those of a piece that steps to the next square can, and this file keeps them from being dropped unseen.

// sizesWithEdges returns the larger sizes at which text reads as a grid, if the piece makes that matter.
func (f *boardFlags) sizesWithEdges(text string) (boards []knightstour.Board) {
	if !slices.ContainsFunc(f.Piece.moves, func(m knightstour.Move) bool { return m.Row*m.Row+m.Col*m.Col == 1 }) {
		return nil
	}
	_, inner, err := markHoles(text, "")
	if err != nil {
		return nil
	}
	for rows := inner.Rows(); rows <= inner.Rows()+2; rows++ {
		for cols := inner.Cols(); cols <= inner.Cols()+2; cols++ {
			if rows == inner.Rows() && cols == inner.Cols() {
				continue
			}
			if _, err := notation.ReadTour[knightstour.Square](text, &grid.Grid{Rows: rows, Cols: cols}); err == nil {
				boards = append(boards, knightstour.MustBoard(rows, cols))
			}
		}
	}
	return boards
}

// checkEdges refuses a problem that could be read at two sizes.
func (f *boardFlags) checkEdges(text string) error {
	if len(f.sizesWithEdges(text)) > 0 {
		return errors.New("for this piece, an edge of the grid may be part of the board or its labels: write the file letters a, b, c ... under the board's columns")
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
