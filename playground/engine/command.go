package main

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/knightstour/knightstour"
)

// command returns a line for a POSIX shell. A problem that flags cannot state goes in as JSON.
func (q question) command() string {
	p := q.problem
	b := p.Board
	played := leadingPath(b, p.Clues)
	if hasRules(p) || len(played) < len(p.Clues) {
		return piped(storedJSON(p), fmt.Sprintf(q.arguments, "-"))
	}

	words := fmt.Sprintf("%dx%d", b.Rows(), b.Cols()) + pieceFlags(b) + flag("without", join(holesOf(b), ",", b.Name))
	if p.Start != nil {
		words += flag("start", b.Name(*p.Start))
	}
	if p.End != nil {
		words += flag("end", b.Name(*p.End))
	}
	words += ruleFlags(p)
	words += flag("played", join(played, ",", b.Name))
	return "knightstour " + fmt.Sprintf(q.arguments, words)
}

// checkCommand reads the pasted text as a tour.
func (s state) checkCommand() string {
	words := "check -" + ruleFlags(s.Problem)
	if s.onBoard && !s.textShowsBoard() {
		return piped(s.tourAsJSON(), words)
	}
	if !s.textIsJSON() {
		words += pieceFlags(s.Board)
		if s.onBoard {
			words += flag("without", join(holesOf(s.Board), ",", s.Board.Name))
		}
	}
	words += flag("format", s.notation.Form.String())
	words += flag("origin", s.notation.Origin.String())
	if marks := s.notation.HoleMarks; marks != "" {
		words += " " + shellWord("--hole-marks="+marks) // a mark may be -
	}
	return piped(s.text, words)
}

// textShowsBoard reports whether the command, given the holes, the piece and the wraps, reads the text on the
// board as shaped. It has no flag for the size, and it takes any mark in a grid for one more hole.
func (s state) textShowsBoard() bool {
	n := s.notation
	n.Reshape = func(b knightstour.Board) (knightstour.Board, error) {
		b, _ = b.Without(s.holes...) // if a hole is off b, the boards differ anyway
		return s.reshape(b)
	}
	r, _ := n.Examine(s.text)
	return r.Board.Equal(s.Board)
}

// tourAsJSON restates the text together with the board as shaped. A faulty grid goes only as far as its fault.
func (s state) tourAsJSON() string {
	n := s.readerNotation()
	r, _ := n.Examine(s.text)
	squares, err := n.ParseSquares(s.text)
	if err != nil || r.Form != knightstour.FormMoves || r.Tour.Len() > 0 {
		squares = pathOf(r)
	}
	return storedJSON(struct {
		Board   knightstour.Board    `json:"board"`
		Squares []knightstour.Square `json:"squares"`
	}{s.Board, squares})
}

func ruleFlags(p knightstour.Problem) (words string) {
	if p.Closed {
		words = " --closed"
	}
	return words + flag("symmetry", p.Symmetry.String())
}

func pieceFlags(b knightstour.Board) string {
	return flag("piece", pieceName(b)) + flag("wrap", wrapOf(b))
}

// flag returns a flag and its value after a space, or nothing if the command assumes that value.
// The value must need no quotes.
func flag(name, value string) string {
	switch value {
	case "", "any", "identity", "knight":
		return ""
	}
	return " --" + name + " " + value
}

func piped(input, arguments string) string {
	return `printf '%s\n' ` + shellWord(input) + " | knightstour " + arguments
}

// shellWord quotes a word so that a shell takes it as it stands. Control characters, which a terminal would
// act on when the line is pasted, and which are no part of a tour, become spaces or line ends.
func shellWord(word string) string {
	word = strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return '\n'
		case r != '\n' && r != '\t' && unicode.IsControl(r):
			return ' '
		}
		return r
	}, strings.ReplaceAll(word, "\r\n", "\n"))
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
