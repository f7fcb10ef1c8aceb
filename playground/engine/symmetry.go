package main

import (
	"slices"

	"github.com/knightstour/knightstour"
)

var symmetryWords = map[knightstour.Symmetry]string{
	knightstour.QuarterTurn:        "after a quarter turn",
	knightstour.ThreeQuarterTurn:   "after a quarter turn",
	knightstour.HalfTurn:           "after a half turn",
	knightstour.MirrorLeftRight:    "mirrored left to right",
	knightstour.MirrorTopBottom:    "mirrored top to bottom",
	knightstour.MirrorDiagonal:     "mirrored in the diagonal",
	knightstour.MirrorAntidiagonal: "mirrored in the antidiagonal",
}

// withImages adds the squares that the state's symmetry takes these to, once or again and again.
// A symmetry that does not fit the rectangle adds none.
func (s state) withImages(squares []knightstour.Square) []knightstour.Square {
	// The library transforms tours and not squares, so this reads the rows in order, as a tour by a piece that can.
	// Neither call can fail: the two leaps are short and not empty, and each step is one of them.
	b, _ := s.rectangle().WithMoves(knightstour.Move{Col: 1}, knightstour.Move{Row: 1, Col: s.cols - 1})
	rows, _ := knightstour.NewTour(b, slices.Collect(b.Squares()))
	images := rows.Transform(s.Symmetry)
	if images.Board().Equal(b) {
		for i := range 3 * len(squares) { // a square has at most three images
			squares = append(squares, images.At(rows.Number(squares[i])-1))
		}
	}
	return squares
}
