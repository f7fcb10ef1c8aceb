package notation

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// A box is written as its layers, with an empty line between them. Several boards, one above another, look the same.
// So unless the board is given, the grids are taken for a box only if they make a tour or a puzzle of one.

// findLayers returns the rows of each layer, or 0 unless the wider gaps cut a grid into equal parts.
// It is given the number of empty lines above each row.
func findLayers(gaps []int32) (layerRows int) {
	isWide := func(gap int32) bool { return gap > gaps[1] }
	layerRows = slices.IndexFunc(gaps[1:], isWide) + 1
	if layerRows == 0 || len(gaps)%layerRows != 0 {
		return 0
	}
	for row := 1; row < len(gaps); row++ {
		if isWide(gaps[row]) != (row%layerRows == 0) {
			return 0
		}
	}
	return layerRows
}

// isBoxPuzzle reports whether the clues of t make one puzzle of its layers. None comes twice,
// and one is too high for a layer alone.
//
// Three layers of two rows are too thin to be several boards, so they are also one flat board with its rows in pairs.
// They are a box only if they cannot be that, because two consecutive clues are a knight's move apart only in a box.
func (t *table) isBoxPuzzle() bool {
	if t.layerRows == 0 {
		return false
	}
	at := map[cell]grid.Point{}
	highest := cell(0)
	for i, c := range t.cells {
		if _, twice := at[c]; twice {
			return false
		} else if c > 0 && c != chosen {
			at[c] = t.point(i)
			highest = max(highest, c)
		}
	}
	flat := &grid.Grid{Rows: t.rows, Cols: t.cols, Moves: grid.Knight}
	box := *flat
	box.LayerRows = t.layerRows
	notFlat := t.secondBoard != nil
	for c, p := range at {
		q, given := at[c+1]
		notFlat = notFlat || given && box.Joins(p, q) && !flat.Joins(p, q)
	}
	return notFlat && t.layerRows*t.cols < int(highest) && int(highest) <= len(t.cells)
}
