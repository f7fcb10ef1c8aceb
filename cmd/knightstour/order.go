package main

import (
	"cmp"
	"errors"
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

// on returns the order for the piece of b, or nil for the board's own.
func (o order) on(b knightstour.Board) ([]knightstour.Move, error) {
	if o.name != "dictionary" {
		return o.moves, nil
	}
	if leftRight, topBottom := b.Wraps(); leftRight || topBottom {
		return nil, errors.New("--order dictionary does not apply to a wrapped board, " +
			"where no order of the moves gives it")
	}
	// Moves in this order reach squares row by row, so that depth-first order is dictionary order.
	return slices.SortedFunc(slices.Values(b.Moves()), func(m, n knightstour.Move) int {
		return cmp.Or(cmp.Compare(m.Row, n.Row), cmp.Compare(m.Col, n.Col))
	}), nil
}
