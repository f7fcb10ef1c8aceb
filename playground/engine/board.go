package main

// What the page asks of a board, beyond its own methods.

import (
	"fmt"
	"slices"

	"github.com/knightstour/knightstour"
)

func wrapOf(b knightstour.Board) string {
	switch leftRight, topBottom := b.Wraps(); {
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

func checkSize(rows, cols int) error {
	if rows > maxSide || cols > maxSide {
		return fmt.Errorf("a board of %dx%d is too large for this page, which goes up to %[3]dx%[3]d", rows, cols, maxSide)
	}
	return nil
}

func checkNoHole(b knightstour.Board, square knightstour.Square) error {
	if !b.Contains(square) {
		return fmt.Errorf("%s is a hole", b.Name(square))
	}
	return nil
}
