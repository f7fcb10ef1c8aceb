package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/knightstour/knightstour"
)

// An order is the order in which a solver tries the moves: by name, or move by move.
type order struct {
	name  string
	moves []knightstour.Move
}

// Decode reads the next argument even if it opens with a minus sign, as half of all moves do.
// Brackets are ignored, so that a table of moves can be pasted from a program.
func (o *order) Decode(ctx *kong.DecodeContext) error {
	text := ctx.Scan.Pop().String()
	if text == "clockwise" || text == "dictionary" {
		o.name = text
		return nil
	}
	bad := fmt.Errorf(`%q is not an order: `+
		`write clockwise, dictionary, or each move as row,col, as in "2,1 1,2 -1,2 ..."`, text)
	numbers := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\r\n,;()[]{}", r) })
	if len(numbers) == 0 || len(numbers)%2 != 0 {
		return bad
	}
	for pair := range slices.Chunk(numbers, 2) {
		row, rowErr := strconv.Atoi(pair[0])
		col, colErr := strconv.Atoi(pair[1])
		if rowErr != nil || colErr != nil {
			return bad
		}
		o.moves = append(o.moves, knightstour.Move{Row: row, Col: col})
	}
	return nil
}

func (o order) given() bool { return o.name != "" || o.moves != nil }

// resolve sets the moves of dictionary order for the piece of b. Clockwise is the board's own order, and needs none.
func (o *order) resolve(b knightstour.Board) error {
	if o.name != "dictionary" {
		return nil
	}

	// Moves in this order reach squares row by row, so that depth-first order is dictionary order.
	o.moves = b.Moves()
	slices.SortFunc(o.moves, func(m, n knightstour.Move) int { return cmp.Or(m.Row-n.Row, m.Col-n.Col) })
	leftRight, topBottom := b.Wraps()
	return refuseIf(leftRight || topBottom,
		"--order dictionary does not apply to a wrapped board, where no order of the moves gives it")
}
