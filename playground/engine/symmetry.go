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
func (s state) withImages(squares []knightstour.Square) []knightstour.Square {
	all := slices.Clone(squares)
	for _, square := range squares {
		for image := s.image(square); image != square; image = s.image(image) {
			all = append(all, image)
		}
	}
	return all
}

// image returns where the state's symmetry takes a square. One that does not fit the rectangle takes it nowhere.
func (s state) image(square knightstour.Square) knightstour.Square {
	row, col := square.Row, square.Col
	flippedRow, flippedCol := s.rows-1-row, s.cols-1-col
	switch s.symmetry {
	case knightstour.HalfTurn:
		return knightstour.Sq(flippedRow, flippedCol)
	case knightstour.MirrorLeftRight:
		return knightstour.Sq(row, flippedCol)
	case knightstour.MirrorTopBottom:
		return knightstour.Sq(flippedRow, col)
	}
	if s.rows == s.cols {
		switch s.symmetry {
		case knightstour.QuarterTurn, knightstour.ThreeQuarterTurn: // each is the other thrice
			return knightstour.Sq(col, flippedRow)
		case knightstour.MirrorDiagonal:
			return knightstour.Sq(col, row)
		case knightstour.MirrorAntidiagonal:
			return knightstour.Sq(flippedCol, flippedRow)
		}
	}
	return square
}
