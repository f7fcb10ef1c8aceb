package knightstour

import (
	"context"

	"golang.org/x/exp/constraints"

	"github.com/knightstour/knightstour/internal/grid"
)

// sprint is Warnsdorff.walk for a plain rectangle with a free end. It needs no graph, only a byte
// a square. It reports false at a dead end, and when the context ends.
func sprint(ctx context.Context, q *question, moves []grid.Point, outward bool) (Tour, bool) {
	var start grid.Point
	if q.start != nil {
		start = *q.start
	}
	if q.board.packsInto16() {
		return sprintInto[uint16](ctx, q.board, start, moves, outward)
	}
	return sprintInto[uint32](ctx, q.board, start, moves, outward)
}

// closedOff is the exit count of a square that is visited or off the board.
// Lowered eight times, it is still above any real count.
const closedOff = 32

func sprintInto[W constraints.Unsigned](ctx context.Context, b Board, at grid.Point, moves []grid.Point, outward bool) (Tour, bool) {
	exits, stride := paddedExits(b.Rows(), b.Cols())

	// A move's key packs, from the top: the exits of its target, a tie-break, and its place in the
	// order. A knight's moves are of one length, so the target farthest from the centre is the one
	// whose move has the greatest dot product with the way out from the centre.
	const exitsShift, bias = 40, 1 << 39
	var offsets [8]int
	var perRow, perCol, base [8]int64
	for i, m := range moves {
		offsets[i], base[i] = m.Row*stride+m.Col, bias+int64(i)
		if outward {
			perRow[i], perCol[i] = int64(-8*m.Row), int64(-8*m.Col)
		}
	}

	steps, shift := make([]W, b.Len()), b.colBits()
	for i := 0; ; i++ { // the last square has no exit
		steps[i] = W(at.Row)<<(shift&31) | W(at.Col)
		cell := (at.Row+2)*stride + at.Col + 2
		exits[cell] = closedOff
		y, x := int64(2*at.Row+1-b.Rows()), int64(2*at.Col+1-b.Cols())
		key := func(k int) int64 {
			target := &exits[cell+offsets[k]]
			*target--
			return int64(*target)<<exitsShift + (base[k] + perRow[k]*y + perCol[k]*x)
		}
		best := min(min(min(key(0), key(1)), min(key(2), key(3))), min(min(key(4), key(5)), min(key(6), key(7))))
		if best>>exitsShift >= 8 || i%65536 == 65535 && ctx.Err() != nil {
			return packedTour(b, steps), i == len(steps)-1
		}
		at = at.Add(moves[best&7])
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
