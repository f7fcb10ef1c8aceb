// Package warnsdorff is the fast path of Warnsdorff's rule, for a knight's full rectangle with a free end. It needs no
// graph, only a byte for each square and the tour itself. The rule for every other problem is in the root package,
// and both walk the same path.
package warnsdorff

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/store"
	"github.com/knightstour/knightstour/internal/model/work"
)

// ErrDeadEnd means that the walk stopped before it had visited every square.
var ErrDeadEnd = errors.New("a dead end")

// closedOff is the exit count of a square that is visited or off the board.
// Lowered eight times, it is still above any real count.
const closedOff = 32

// Walk follows the rule from the start of s, or else from the top left corner. It breaks a tie away from the centre
// if outward is set, and then by the order of the moves. It writes the tour as it goes, in the words of package store.
func Walk[S grid.Pointlike](
	ctx context.Context, s *compile.Spec, moves []grid.Point, outward bool,
) (store.Route[S], error) {
	const bytesPerSquare = 5
	if err := cmp.Or(s.CheckSize(), work.Afford(bytesPerSquare*int64(s.Grid.Len()))); err != nil {
		return nil, err
	}
	g := s.Grid
	at := *cmp.Or(s.Start(), &grid.Point{})
	exits, width := paddedExits(g.Rows, g.Cols)

	// A move's key packs, from the top: the exits of its target, a tie-break, and its place in the
	// order. A knight's moves are of one length, so the target farthest from the centre is the one
	// whose move has the greatest dot product with the way out from the centre.
	const exitsShift, bias = 40, 1 << 39
	type stride struct {
		cell int
		step uint32
		y, x int64
	}
	var place [8]int64 // of each of grid.Knight, plus the bias
	var strides [8]stride
	var scale int64
	if outward {
		scale = 8
	}
	steps := make([]uint32, g.Len())
	shift := store.ColBits(g)
	for i, m := range moves {
		place[slices.Index(grid.Knight, m)] = bias + int64(i)
		strides[i] = stride{
			cell: m.Row*width + m.Col,
			step: uint32(m.Row<<shift + m.Col),
			y:    2 * scale * int64(m.Row),
			x:    2 * scale * int64(m.Col),
		}
	}

	cell := (at.Row+2)*width + at.Col + 2
	step := uint32(at.Row<<shift | at.Col)
	y, x := scale*int64(2*at.Row+1-g.Rows), scale*int64(2*at.Col+1-g.Cols)
	for i := 0; ; i++ { // the last square has no exit
		steps[i] = step
		exits[cell] = closedOff
		// The lesser key of the two moves that go the given rows, and the given columns either way.
		pair := func(rows, cols int, right, left int64) int64 {
			line := (*[5]uint8)(exits[cell+rows*width-2:])
			outwards := int64(rows) * y
			line[2+cols]--
			line[2-cols]--
			return min(
				int64(line[2+cols])<<exitsShift+(right-outwards-int64(cols)*x),
				int64(line[2-cols])<<exitsShift+(left-outwards+int64(cols)*x),
			)
		}
		best := min(
			min(pair(-2, 1, place[0], place[7]), pair(-1, 2, place[1], place[6])),
			min(pair(1, 2, place[2], place[5]), pair(2, 1, place[3], place[4])),
		)
		if best>>exitsShift >= 8 || work.Poll(ctx, i) != nil {
			if i < len(steps)-1 {
				return nil, cmp.Or(ctx.Err(), ErrDeadEnd)
			}
			return store.Packed[S](g, steps), nil
		}
		move := &strides[best&7]
		cell += move.cell
		step += move.step
		y, x = y+move.y, x+move.x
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
