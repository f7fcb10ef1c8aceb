package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightstour/knightstour"
)

// describeTour gives, for instance, "open tour of 8x8 with 28 holes, a3 to a4".
func describeTour(t knightstour.Tour) string {
	b, kind := t.Board(), "open"
	if t.Closed() {
		kind = "closed"
	}
	return fmt.Sprintf("%s tour of %s, %s to %s", kind, describeBoard(b), b.Name(t.At(0)), b.Name(t.At(t.Len()-1)))
}

// describeBoard names the wraps and the piece as their flags do.
func describeBoard(b knightstour.Board) string {
	text := describeSize(b)
	switch holes := b.Rows()*b.Cols() - b.Len(); {
	case holes == 1:
		text += " with 1 hole"
	case holes > 1:
		text += fmt.Sprintf(" with %d holes", holes)
	}

	switch leftRight, topBottom := b.Equal(b.WrapLeftRight()), b.Equal(b.WrapTopBottom()); {
	case leftRight && topBottom:
		text += ", wrapped both ways"
	case leftRight:
		text += ", wrapped left-right"
	case topBottom:
		text += ", wrapped top-bottom"
	}

	if !hasKnight(b) {
		var leaps []string
		for _, m := range b.Moves() {
			if 0 <= m.Row && m.Row <= m.Col { // the rest are reflections
				leaps = append(leaps, knightstour.Square(m).String())
			}
		}
		text += ", for the piece " + strings.Join(leaps, "+")
	}
	return text
}

func describeSize(b knightstour.Board) string { return fmt.Sprintf("%dx%d", b.Rows(), b.Cols()) }

func hasKnight(b knightstour.Board) bool {
	return slices.Equal(b.Moves(), knightstour.MustBoard(1, 1).Moves())
}
