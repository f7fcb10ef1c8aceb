// Package space holds what is particular to the boards that are not a piece on a flat rectangle:
//
//	box.go    the cells, leaps and symmetries of a box in three dimensions
//	links.go  the moves of a linked board, which can be any graph
//	order.go  an order of the vertices for a sweep, found from the graph alone
//
// Package grid presents both kinds of board as a rectangle, so the rest of the library seldom tells them apart.
package space

// A Cell is a layer, a row within that layer and a column. It is a place, an offset or the size of a box.
type Cell [3]int

// Leaps returns the leaps in a box that one move of a flat piece stands for: within the layer, and then across the
// layers along a column and along a row. Only the first n count, so that all the moves of a piece give each leap once.
func Leaps(rows, cols int) (leaps [3]Cell, n int) {
	leaps = [3]Cell{{0, rows, cols}, {rows, cols, 0}, {rows, 0, cols}}
	switch {
	case rows == 0:
		return leaps, 1
	case cols == 0:
		return leaps, 2
	}
	return leaps, 3
}

// An Isometry rotates or reflects a box. Axis i of the image is axis From[i] of the box, backwards if Flips[i].
type Isometry struct {
	From  [3]int
	Flips [3]bool
}

// Permute returns something that has a value for each axis, with its axes in the order of the image.
func Permute[T int | bool](m Isometry, values [3]T) [3]T {
	return [3]T{values[m.From[0]], values[m.From[1]], values[m.From[2]]}
}

// Image returns where m takes a cell of a box, and the size of the box that it is then in.
func (m Isometry) Image(cell, size Cell) (image, imageSize Cell) {
	image, imageSize = Permute(m, cell), Permute(m, size)
	for axis, flips := range m.Flips {
		if flips {
			image[axis] = imageSize[axis] - 1 - image[axis]
		}
	}
	return image, imageSize
}
