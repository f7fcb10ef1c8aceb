package main

import (
	"errors"
	"strings"

	"github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/notation"
)

var errHoleMarks = errors.New("--hole-marks applies only to a grid in text: name holes with --without")

// markHoles rewrites a grid with # for the given marks, and returns the board that has just those holes.
func markHoles(text, marks string) (clean string, b knightstour.Board, err error) {
	if read, err := notation.ReadTour[knightstour.Square](text, nil); err == nil && read.Listed {
		return "", b, errHoleMarks
	}
	if clean, err = notation.MarkHoles(text, marks); err != nil {
		return "", b, err
	}
	var holes []knightstour.Square
	rows := strings.Fields(clean)
	for row := range rows {
		for col, cell := range strings.Split(rows[row], ",") {
			if cell == "#" {
				holes = append(holes, knightstour.Sq(row, col))
			}
		}
	}

	// The labels are gone, and file letters keep the next reading from finding more.
	files := make([]string, strings.Count(rows[0], ",")+1)
	for col := range files {
		files[col] = grid.File(col)
	}
	b, err = holedBoard(len(rows), len(files), holes)
	return clean + strings.Join(files, ","), b, err
}
