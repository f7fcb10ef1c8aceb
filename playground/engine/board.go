package main

// These functions describe a board in the terms of the page's controls and the command's flags.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightstour/knightstour"
)

// pieceNames are the pieces that the page offers by name.
var pieceNames = []string{"knight", "camel", "giraffe", "zebra", "king"}

// readPiece also accepts a space in place of a plus sign, because that is how an address is decoded.
func (s *state) readPiece(text string) (err error) {
	pieces := strings.Fields(strings.NewReplacer("+", " ", ", ", ",").Replace(text))
	s.leaps, err = knightstour.ParsePiece(strings.Join(pieces, "+"))
	return err
}

// leapsOf returns one move for each set of moves that are rotations and reflections of each other.
func leapsOf(b knightstour.Board) []knightstour.Move {
	return slices.DeleteFunc(b.Moves(), func(m knightstour.Move) bool { return m.Row < 0 || m.Row > m.Col })
}

// pieceName returns the board's piece as [knightstour.ParsePiece] reads it.
func pieceName(b knightstour.Board) string {
	for _, name := range pieceNames {
		if leaps, _ := knightstour.ParsePiece(name); slices.Equal(leaps, leapsOf(b)) {
			return name
		}
	}
	return join(leapsOf(b), "+", func(m knightstour.Move) string { return knightstour.Square(m).String() })
}

func wrapOf(b knightstour.Board) string {
	leftRight, topBottom := b.Wraps()
	switch {
	case leftRight && topBottom:
		return "both"
	case leftRight:
		return "left-right"
	case topBottom:
		return "top-bottom"
	}
	return ""
}

func holesOf(b knightstour.Board) []knightstour.Square {
	return slices.DeleteFunc(slices.Collect(knightstour.MustBoard(b.Rows(), b.Cols()).Squares()), b.Contains)
}

func isMove(b knightstour.Board, from, to knightstour.Square) bool {
	return slices.Contains(slices.Collect(b.Neighbors(from)), to)
}

func checkSize(rows, cols int) error {
	if max(rows, cols) > maxSide {
		return fmt.Errorf("a board of %dx%d is too large for this page, which goes up to %[3]dx%[3]d",
			rows, cols, maxSide)
	}
	return nil
}

func checkNoHole(b knightstour.Board, square knightstour.Square) error {
	if !b.Contains(square) {
		return fmt.Errorf("%s is a hole", b.Name(square))
	}
	return nil
}
