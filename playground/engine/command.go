package main

import (
	"encoding/json"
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
	if p.Closed {
		words += " --closed"
	}
	if p.Symmetry != knightstour.Identity {
		words += flag("symmetry", p.Symmetry.String())
	}
	words += flag("played", join(played, ",", b.Name))
	return "knightstour " + fmt.Sprintf(q.arguments, words)
}

// checkCommand reads the pasted text as a tour.
func (s state) checkCommand() string {
	words := "check -"
	if tour, ok := s.listAsJSON(); ok {
		return piped(tour, words)
	}
	if !s.textIsJSON() {
		words += pieceFlags(s.Board)
		if s.onBoard {
			words += flag("without", join(holesOf(s.Board), ",", s.Board.Name))
		}
	}
	n := s.notation
	if n.Form != knightstour.FormAny {
		words += flag("format", n.Form.String())
	}
	if n.Origin != knightstour.FromAny {
		words += flag("origin", n.Origin.String())
	}
	if n.HoleMarks != "" {
		words += " " + shellWord("--hole-marks="+n.HoleMarks) // a mark may be -
	}
	return piped(s.text, words)
}

// listAsJSON restates a list that is on the board as shaped but falls short of its edges.
// The command has no flag for the size, and would take it from the list.
func (s state) listAsJSON() (tour string, ok bool) {
	own, _ := s.notation.Examine(s.text)
	if !s.onBoard || own.Form == knightstour.FormGrid || own.Board.Rows() == s.rows && own.Board.Cols() == s.cols {
		return "", false
	}
	squares, err := s.readerNotation().ParseSquares(s.text)
	if err != nil {
		return "", false
	}
	text, err := json.Marshal(struct {
		Board   knightstour.Board    `json:"board"`
		Squares []knightstour.Square `json:"squares"`
	}{s.Board, squares})
	return string(text), err == nil
}

func pieceFlags(b knightstour.Board) string {
	if pieceName(b) == "knight" {
		return flag("wrap", wrapOf(b))
	}
	return flag("piece", pieceName(b)) + flag("wrap", wrapOf(b))
}

// flag returns a flag and its value after a space, or nothing if the value is empty. The value must need no quotes.
func flag(name, value string) string {
	if value == "" {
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
