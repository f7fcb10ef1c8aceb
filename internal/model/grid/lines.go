package grid

import "iter"

// Lines is a set of kinds of line whose numbers must add up alike.
type Lines uint8

// The kinds. The diagonals are the two long ones of a square grid.
const (
	AllRows Lines = 1 << iota
	AllCols
	Diagonals
)

// Count returns how many lines a grid has of these kinds.
func (k Lines) Count(g *Grid) int { return g.Rows*int(k&1) + g.Cols*int(k>>1&1) + 2*int(k>>2&1) }

// Through yields the lines of these kinds that p lies on. They are numbered from 0: rows, then columns, then diagonals.
func (k Lines) Through(g *Grid, p Point) iter.Seq[int] {
	return func(yield func(int) bool) {
		if k&AllRows != 0 && !yield(p.Row) {
			return
		}
		if k&AllCols != 0 && !yield((k&AllRows).Count(g)+p.Col) {
			return
		}
		diagonal := (k &^ Diagonals).Count(g)
		if k&Diagonals != 0 && p.Row == p.Col && !yield(diagonal) {
			return
		}
		if k&Diagonals != 0 && p.Row+p.Col == g.Rows-1 {
			yield(diagonal + 1)
		}
	}
}

// Kind returns the kind of a line, and which of that kind it is.
func (k Lines) Kind(g *Grid, line int) (Lines, int) {
	for _, kind := range [...]Lines{AllRows, AllCols} {
		if n := (k & kind).Count(g); line >= n {
			line -= n
		} else {
			return kind, line
		}
	}
	return Diagonals, line
}

// MagicSum returns the sum that a line must have if the numbers are 1 to Len, and reports whether it is whole.
// The area must be below 2^31.
func (k Lines) MagicSum(g *Grid, line int) (sum int64, whole bool) {
	n, among := int64(g.Len()), int64(g.Rows)
	if kind, _ := k.Kind(g, line); kind == AllCols {
		among = int64(g.Cols)
	}
	return n * (n + 1) / 2 / among, n*(n+1)/2%among == 0
}

// Sums returns the sum of the numbers on each line, given the square at each index.
func (k Lines) Sums(g *Grid, at func(i int) Point) []int64 {
	sums := make([]int64, k.Count(g))
	for i := range g.Len() {
		for line := range k.Through(g, at(i)) {
			sums[line] += int64(i + 1)
		}
	}
	return sums
}

// Wrong returns the first line whose sum is not its MagicSum, or -1.
func (k Lines) Wrong(g *Grid, sums []int64) int {
	for line, sum := range sums {
		if wanted, whole := k.MagicSum(g, line); sum != wanted || !whole {
			return line
		}
	}
	return -1
}

// LineName returns what the user calls a line: by its first cell, since rows are counted
// from the top in one notation and from the bottom in another.
func (k Lines) LineName(g *Grid, line int) string {
	switch kind, i := k.Kind(g, line); kind {
	case AllRows:
		return "the row of " + g.Name(Point{i, 0})
	case AllCols:
		return "the column of " + g.Name(Point{0, i})
	default:
		return "the diagonal from " + g.Name(Point{0, i * (g.Cols - 1)})
	}
}
