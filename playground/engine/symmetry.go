package main

import (
	"slices"

	"github.com/knightstour/knightstour"
)

var symmetryWords = map[knightstour.Symmetry]string{
	knightstour.QuarterTurn:        "after a quarter turn",
	knightstour.HalfTurn:           "after a half turn",
	knightstour.MirrorLeftRight:    "mirrored left to right",
	knightstour.MirrorTopBottom:    "mirrored top to bottom",
	knightstour.MirrorDiagonal:     "mirrored in the diagonal",
	knightstour.MirrorAntidiagonal: "mirrored in the antidiagonal",
}

// withImages adds the squares that the state's symmetry takes these to, once or again and again.
// One that does not fit the rectangle adds none.
func (s state) withImages(squares []knightstour.Square) []knightstour.Square {
	// The package turns tours and not squares, so this reads the rows in order, as a tour by a piece that can.
	b, err := s.rectangle().WithMoves(knightstour.Move{Col: 1}, knightstour.Move{Row: 1, Col: s.cols - 1})
	if err != nil {
		panic(err) // neither leap is empty, or longer than maxSide
	}
	rows, err := knightstour.NewTour(b, slices.Collect(b.Squares()))
	if err != nil {
		panic(err) // each step is one of the two leaps
	}
	turned := rows.Transform(s.symmetry)
	if !turned.Board().Equal(b) {
		return squares
	}
	image := func(square knightstour.Square) knightstour.Square { return turned.At(rows.Number(square) - 1) }
	all := slices.Clone(squares)
	for _, square := range squares {
		for next := image(square); next != square; next = image(next) {
			all = append(all, next)
		}
	}
	return all
}
