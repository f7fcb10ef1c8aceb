package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightstour/knightstour"
)

type piece struct {
	name  string // as the command's --piece takes it
	leaps []knightstour.Move
}

var knight = piece{"knight", []knightstour.Move{{Row: 1, Col: 2}}}

var namedPieces = []piece{
	knight,
	{"camel", []knightstour.Move{{Row: 1, Col: 3}}},
	{"giraffe", []knightstour.Move{{Row: 1, Col: 4}}},
	{"zebra", []knightstour.Move{{Row: 2, Col: 3}}},
	{"king", []knightstour.Move{{Row: 0, Col: 1}, {Row: 1, Col: 1}}},
}

// parsePiece reads names or leaps, joined by + or, since an address reads + as one, a space.
func parsePiece(text string) (piece, error) {
	var leaps []knightstour.Move
	for part := range strings.FieldsSeq(strings.NewReplacer("+", " ", ", ", ",").Replace(strings.ToLower(text))) {
		var leap knightstour.Square // a move is written as a square is
		if i := slices.IndexFunc(namedPieces, func(p piece) bool { return p.name == part }); i >= 0 {
			leaps = append(leaps, namedPieces[i].leaps...)
		} else if leap.UnmarshalText([]byte(part)) == nil {
			leaps = append(leaps, knightstour.Move(leap))
		} else {
			return piece{}, fmt.Errorf("%s is not a piece: write a leap such as 2,3, or several joined by +", quoted(part))
		}
	}
	b, err := knightstour.MustBoard(1, 1).WithMoves(leaps...)
	if err != nil {
		return piece{}, err
	}
	return pieceOf(b), nil
}

func pieceOf(b knightstour.Board) piece {
	leaps := slices.DeleteFunc(b.Moves(), func(m knightstour.Move) bool { return m.Row < 0 || m.Row > m.Col })
	for _, p := range namedPieces {
		if slices.Equal(p.leaps, leaps) {
			return p
		}
	}
	return piece{join(leaps, "+", func(m knightstour.Move) string { return knightstour.Square(m).String() }), leaps}
}
