package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightstour/knightstour"
)

// ruleOf words all that p asks, apart from its clues, for a reader who has only its picture.
func ruleOf(p knightstour.Problem, origin knightstour.Origin) string {
	b := p.Board
	first, last := stepNumber(1, origin), stepNumber(b.Len(), origin)
	tour := "tour"
	closing := ""
	if p.Closed {
		tour = "closed tour"
		closing = fmt.Sprintf(", and %s is one move from %s", first, last)
	}
	rule := fmt.Sprintf("Find a %s%s. Number the squares from %s to %s, "+
		"so that each is one move from the one before%s. %s",
		tour, forPiece(b), first, last, closing, moveRule(b))

	leftRight, topBottom := b.Wraps()
	if leftRight {
		rule += " The left edge joins the right."
	}
	if topBottom {
		rule += " The top edge joins the bottom."
	}
	if p.Symmetry != knightstour.Identity {
		rule += " The line of the tour looks the same " + symmetryWords[p.Symmetry] + "."
	}
	if p.Magic != 0 {
		lines := strings.NewReplacer("cols", "columns", "diagonals", "two diagonals", "+", " and ")
		rule += " The " + lines.Replace(p.Magic.String()) + " all have the same sum."
	}
	rule += linkRule(b, "must make", p.Use) + linkRule(b, "must avoid", p.Avoid)
	if len(p.Use)+len(p.Avoid) > 0 { // print has no coordinates
		rule += " Columns are lettered from the left, and rows are numbered from the bottom."
	}
	return rule
}

var symmetryWords = map[knightstour.Symmetry]string{
	knightstour.QuarterTurn:        "after a quarter turn",
	knightstour.HalfTurn:           "upside down",
	knightstour.ThreeQuarterTurn:   "after a quarter turn",
	knightstour.MirrorLeftRight:    "mirrored from left to right",
	knightstour.MirrorTopBottom:    "mirrored from top to bottom",
	knightstour.MirrorDiagonal:     "mirrored in the diagonal from the top left corner",
	knightstour.MirrorAntidiagonal: "mirrored in the diagonal from the top right corner",
}

// forPiece returns " for a king" and the like, or nothing if the piece of b has no name.
func forPiece(b knightstour.Board) string {
	for _, name := range strings.Fields("knight king camel giraffe zebra wazir") {
		moves, _ := knightstour.ParsePiece(name)
		if named, _ := b.WithMoves(moves...); named.Equal(b) {
			return " for a " + name
		}
	}
	return ""
}

// moveRule says what a move is, since few readers know a zebra.
func moveRule(b knightstour.Board) string {
	var leaps []string
	for _, m := range slices.Backward(b.Moves()) {
		squares := fmt.Sprint(m.Col, " squares")
		if m.Col == 1 {
			squares = "1 square"
		}
		switch {
		case m.Row < 0 || m.Row > m.Col: // an image of another
		case m.Row == 0:
			leaps = append(leaps, squares+" straight")
		case m.Row == m.Col:
			leaps = append(leaps, squares+" diagonally")
		default:
			leaps = append(leaps, fmt.Sprintf("%s straight and then %d to the side", squares, m.Row))
		}
	}
	if leaps == nil {
		return "A move follows one of the fine lines."
	}
	rule := "A move is " + strings.Join(leaps, ", or ") + "."
	if b.Layers() > 1 {
		rule += " The grids are the layers of a box, and a move may go through the layers as it does along a row."
	}
	return rule
}

// linkRule names the moves that a tour must make or avoid, if there are any.
func linkRule(b knightstour.Board, verb string, links []knightstour.Link) string {
	if len(links) == 0 {
		return ""
	}
	var names []string
	for _, link := range links {
		names = append(names, b.Name(link.A)+"-"+b.Name(link.B))
	}
	return " The tour " + verb + " these moves, in either direction: " + strings.Join(names, ", ") + "."
}
