package draw

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// The sums of a path's numbers stand right of their rows and above their columns, away from the coordinates.
type sums struct {
	rows, cols []int // nil if they are not shown
	size       float64
	band       Point // the room that they take to the right and above
}

const sumGap = 10 // from the board, in pixels

func (l *layout) addUp() sums {
	s := sums{rows: make([]int, l.Rows), cols: make([]int, l.Cols)}
	for i, p := range l.path {
		s.rows[p.Row] += l.shown(i + 1)
		s.cols[p.Col] += l.shown(i + 1)
	}
	widest := func(sums []int) float64 { return ems(strconv.Itoa(slices.Max(sums))) }
	s.size = math.Floor(min(0.28*l.cell, 0.9*l.cell/widest(s.cols), titleSize))
	s.band = Point{math.Ceil(s.size*widest(s.rows)) + sumGap, s.size + sumGap}
	return s
}

// sumTexts writes the sums, in bold along a side where they are all equal.
func (l *layout) sumTexts(s sums) (texts []Shape) {
	write := func(sums []int, class string, anchor Anchor, at func(i int) Point) {
		for i, sum := range sums {
			text := centred(Style{class, Shade(0)}, strconv.Itoa(sum), at(i), anchor, s.size)
			text.Bold = slices.Min(sums) == slices.Max(sums)
			texts = append(texts, text)
		}
	}
	write(s.rows, "sum row", Right, func(row int) Point {
		return Point{l.reach.Max.X + s.band.X, l.centre(grid.Point{Row: row}).Y}
	})
	write(s.cols, "sum column", Middle, func(col int) Point {
		return Point{l.centre(grid.Point{Col: col}).X, l.reach.Min.Y - sumGap - s.size/2}
	})
	return texts
}

func (s sums) describe() string {
	if s.rows == nil {
		return ""
	}
	return fmt.Sprintf(" Row sums, from the top: %v. Column sums: %v.", s.rows, s.cols)
}
