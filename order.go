package knightstour

import (
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// A moveOrder is the order in which a classic method tries the moves, or nil for the board's own.
type moveOrder []grid.Point

// ordered checks that order is nil, or a permutation of b's moves.
func (b Board) ordered(order []Move) (moveOrder, error) {
	if order == nil || b.Len() == 0 {
		return nil, nil
	}
	own, moves := b.grid.Moves, make(moveOrder, len(order))
	for i, m := range order {
		moves[i] = grid.Point(m)
	}
	if len(moves) != len(own) || slices.ContainsFunc(own, func(m grid.Point) bool { return !slices.Contains(moves, m) }) {
		names := make([]string, len(own))
		for i, m := range own {
			names[i] = Square(m).String()
		}
		return nil, invalid("the move order must give each of these moves once: %s", strings.Join(names, " "))
	}
	return moves, nil
}

// apply returns q with its moves in that order. A tour is stored with the Grid of q itself.
func (o moveOrder) apply(q *question) *question {
	if o == nil {
		return q
	}
	ordered := *q
	ordered.Grid = new(*q.Grid)
	ordered.Grid.Moves = o
	return &ordered
}
