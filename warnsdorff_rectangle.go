package knightstour

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"golang.org/x/exp/constraints"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/store"
	"github.com/knightstour/knightstour/internal/model/work"
)

var errDeadEnd = errors.New("a dead end")

// walkRectangle is Warnsdorff.walk for a plain rectangle with a free end. It needs no graph, only
// a byte a square and the tour. At a dead end it returns errDeadEnd.
func walkRectangle(ctx context.Context, q *question, moves []grid.Point, outward bool) (Tour, error) {
	const bytesASquare = 5
	if err := cmp.Or(q.CheckSize(), work.Afford(bytesASquare*int64(q.Grid.Len()))); err != nil {
		return Tour{}, err
	}
	var start grid.Point
	if q.Start() != nil {
		start = *q.Start()
	}
	if store.Fits16(q.Grid) {
		return walkInto[uint16](ctx, q.Grid, start, moves, outward)
	}
	return walkInto[uint32](ctx, q.Grid, start, moves, outward)
}

// closedOff is the exit count of a square that is visited or off the board.
// Lowered eight times, it is still above any real count.
const closedOff = 32

// walkInto writes the tour as it goes, in the packed words of package store.
func walkInto[W constraints.Unsigned](ctx context.Context, g *grid.Grid, at grid.Point, moves []grid.Point, outward bool) (Tour, error) {
	exits, width := paddedExits(g.Rows, g.Cols)

	// A move's key packs, from the top: the exits of its target, a tie-break, and its place in the
	// order. A knight's moves are of one length, so the target farthest from the centre is the one
	// whose move has the greatest dot product with the way out from the centre.
	const exitsShift, bias = 40, 1 << 39
	type stride struct {
		cell int
		step W
		y, x int64
	}
	var place [8]int64 // of each of grid.Knight, plus the bias
	var strides [8]stride
	var scale int64
	if outward {
		scale = 8
	}
	steps, shift := make([]W, g.Len()), store.ColBits(g)
	for i, m := range moves {
		place[slices.Index(grid.Knight, m)] = bias + int64(i)
		strides[i] = stride{m.Row*width + m.Col, W(m.Row<<shift + m.Col), 2 * scale * int64(m.Row), 2 * scale * int64(m.Col)}
	}

	cell, step := (at.Row+2)*width+at.Col+2, W(at.Row<<shift|at.Col)
	y, x := scale*int64(2*at.Row+1-g.Rows), scale*int64(2*at.Col+1-g.Cols)
	for i := 0; ; i++ { // the last square has no exit
		steps[i], exits[cell] = step, closedOff
		// The two moves that go the given rows, and the given columns either way.
		pair := func(rows, cols int, right, left int64) int64 {
			line, outwards := (*[5]uint8)(exits[cell+rows*width-2:]), int64(rows)*y
			line[2+cols]--
			line[2-cols]--
			return min(int64(line[2+cols])<<exitsShift+(right-outwards-int64(cols)*x), int64(line[2-cols])<<exitsShift+(left-outwards+int64(cols)*x))
		}
		best := min(min(pair(-2, 1, place[0], place[7]), pair(-1, 2, place[1], place[6])), min(pair(1, 2, place[2], place[5]), pair(2, 1, place[3], place[4])))
		if best>>exitsShift >= 8 || work.Poll(ctx, i) != nil {
			if i < len(steps)-1 {
				return Tour{}, cmp.Or(ctx.Err(), errDeadEnd)
			}
			return wholeTour(store.Packed[Square](g, steps)), nil
		}
		move := &strides[best&7]
		cell, step, y, x = cell+move.cell, step+move.step, y+move.y, x+move.x
	}
}

// paddedExits returns the number of knight's moves from each square, inside a border two squares deep.
func paddedExits(rows, cols int) (exits []uint8, stride int) {
	stride = cols + 2 // the border on the right is the next row's on the left
	exits = make([]uint8, (rows+4)*stride+2)
	for i := range exits {
		exits[i] = closedOff
	}
	// How many of the two directions leave room for a step of the given length.
	room := func(at, size, step int) int { return min(at/step, 1) + min((size-1-at)/step, 1) }
	for row := range rows {
		line := exits[(row+2)*stride+2:][:cols]
		if row > 2 && row < rows-2 {
			copy(line, exits[4*stride+2:])
			continue
		}
		for col := range line {
			line[col] = uint8(room(row, rows, 1)*room(col, cols, 2) + room(row, rows, 2)*room(col, cols, 1))
		}
	}
	return exits, stride
}
