package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/knightstour/knightstour"
)

// command returns a line for a POSIX shell. A problem that flags cannot state goes in as JSON.
func (q question) command() string {
	p := q.problem
	b := q.problem.Board
	words := []string{"knightstour"}
	if q.subcommand != "" {
		words = append(words, q.subcommand)
	}
	played := leadingPath(b, p.Clues)
	if hasRules(p) || len(played) < len(p.Clues) {
		return piped(storedJSON(p), slices.Concat(words, []string{"-"}, q.flags))
	}

	words = slices.Concat(words, []string{fmt.Sprintf("%dx%d", b.Rows(), b.Cols())}, pieceFlags(b), holeFlags(b))
	if p.Start != nil {
		words = append(words, "--start", b.Name(*p.Start))
	}
	if p.End != nil {
		words = append(words, "--end", b.Name(*p.End))
	}
	if p.Closed {
		words = append(words, "--closed")
	}
	if p.Symmetry != knightstour.Identity {
		words = append(words, "--symmetry", p.Symmetry.String())
	}
	if len(played) > 0 {
		words = append(words, "--played", join(played, ",", b.Name))
	}
	return join(append(words, q.flags...), " ", shellWord)
}

// checkCommand reads the pasted text as a tour.
func (s state) checkCommand() string {
	words := []string{"knightstour", "check", "-"}
	if tour, ok := s.listAsJSON(); ok {
		return piped(tour, words)
	}
	if !s.textIsJSON() {
		words = append(words, pieceFlags(s.board())...)
		if s.onBoard {
			words = append(words, holeFlags(s.board())...)
		}
	}
	if n := s.notation; n.Form != knightstour.FormAny {
		words = append(words, "--format", n.Form.String())
	}
	if n := s.notation; n.Origin != knightstour.FromAny {
		words = append(words, "--origin", n.Origin.String())
	}
	if n := s.notation; n.HoleMarks != "" {
		words = append(words, "--hole-marks="+n.HoleMarks) // a mark may be -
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
	}{s.board(), squares})
	return string(text), err == nil
}

func pieceFlags(b knightstour.Board) (words []string) {
	if p := pieceOf(b); p.name != knight.name {
		words = append(words, "--piece", p.name)
	}
	if wrap := wrapOf(b); wrap != "" {
		words = append(words, "--wrap", wrap)
	}
	return words
}

func holeFlags(b knightstour.Board) []string {
	if holes := holesOf(b); len(holes) > 0 {
		return []string{"--without", join(holes, ",", b.Name)}
	}
	return nil
}

func piped(input string, words []string) string {
	return `printf '%s\n' ` + shellWord(input) + " | " + join(words, " ", shellWord)
}

// shellWord quotes a word so that a shell takes it as it stands. Control characters, which a terminal would
// act on when the line is pasted, and which are no part of a tour, become spaces or line ends.
func shellWord(word string) string {
	const safe = "abcdefghijklmnopqrstuvwxyz0123456789,+-"
	if word != "" && strings.Trim(word, safe) == "" {
		return word
	}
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
