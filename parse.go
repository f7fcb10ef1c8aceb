package knightstour

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/text/notation"
)

// ParseTour reads a knight's tour, and its board, in any [Form]: a numbered grid, the stored JSON,
// or a list of names ("a3 -> c2"), of pairs ("(0, 0), (1, 2)") or of indexes ("1 7 9"). Numbers may
// count from 0 or from 1. A grid without holes may stand on one line, or give the index of each square's
// successor. Where a text could be several of these, it is the one that is a tour.
//
// In a grid, any mark or blank is a hole. Its cells may be split by spaces, tabs, commas, semicolons, bars
// or box lines, or be a nested list or a LaTeX matrix. Titles, rule lines and labels change nothing.
// A list is on the smallest rectangle that holds it and must fill that, since it cannot tell a hole from a
// square never reached. For holes in a list, or another piece, use [Board.ParseTour] or a [Notation].
// The file docs/formats.md has the full rules.
//
// A tour that is plainly readable but wrong is a [*TourError], whose message uses the text's own numbers.
// Unreadable or ambiguous text is [ErrInvalid], with the line, the cause and the remedy. Past [MaxTextLen]
// or [MaxGridArea] it is [ErrTooLarge]; below those, time and memory are linear in the text.
func ParseTour(text string) (Tour, error) { return Notation{}.ParseTour(text) }

// ParseTour reads a tour of b, written as for the function [ParseTour]. The shape and the piece are b's,
// and nothing is inferred: a grid must be b's size, and a square without a number was never reached.
func (b Board) ParseTour(text string) (Tour, error) {
	if err := b.validate(); err != nil {
		return Tour{}, err
	}
	return Notation{Board: b}.ParseTour(text)
}

// ParseTour is the function [ParseTour] with n's settings.
func (n Notation) ParseTour(text string) (Tour, error) {
	read, err := n.Examine(text)
	return read.Tour, err
}

// ParseProblem reads a problem from its stored JSON, or a board for a knight, with its clues,
// from a grid laid out as for [ParseTour] or with one character a cell:
//
//	. 0 _ ?         an empty square; use one of these throughout
//	# x - or blank  a hole
//	1, 2, 3 ...     a clue; 1 goes in Clues too, and Start stays nil
//	2/3/5           the Choices of a square
//
// It is the call for input that cannot be trusted. The problem that it returns is well formed, and JSON is
// read strictly: an unknown or repeated field, a wrong type or two clues for one square is [ErrInvalid].
// So is ambiguous text, with the line, the cause and the remedy: two different marks for an empty square,
// no empty square at all, or several boards. The limits are ParseTour's, but a board in JSON has none.
func ParseProblem(text string) (Problem, error) { return Notation{}.ParseProblem(text) }

// ParseProblem reads clues for b from a grid of b's size. The shape and the piece are b's, and nothing
// is inferred: a positive number is a clue, 2/3/5 is choices, and any mark or blank may stand for an empty square.
// A grid that tells holes from empty squares, and has a hole where b has a square, is [ErrInvalid].
// So is JSON with another board.
func (b Board) ParseProblem(text string) (Problem, error) {
	if err := b.validate(); err != nil {
		return Problem{}, err
	}
	return Notation{Board: b}.ParseProblem(text)
}

// ParseProblem is the function [ParseProblem] with n's settings. Form does not apply.
func (n Notation) ParseProblem(text string) (p Problem, err error) {
	if text, err = n.clean(text, problemFields); err != nil {
		return Problem{}, err
	}
	if isStored(text, problemFields) {
		p, err = n.storedProblem(text)
	} else {
		p, err = n.drawnProblem(text)
	}
	if err == nil {
		_, err = p.spec()
	}
	if err != nil {
		return Problem{}, err
	}
	return p, nil
}

func (n Notation) drawnProblem(text string) (Problem, error) {
	read, err := notation.ReadProblem[Square](text, n.settings())
	if err != nil {
		return Problem{}, textError(err)
	}
	b, err := n.boardOf(read.Rows, read.Cols, read.Holes, FormGrid)
	if err == nil && read.GuessedLabels && slices.Contains(b.Moves(), Move{0, 1}) {
		err = invalid("for this piece, the numbers along an edge may be clues or labels: label both the ranks and the files (a, b, c ...), or give the problem as JSON")
	}
	return Problem{Board: b, Clues: read.Clues, Choices: read.Choices}, err
}

// ParseSquare is [Board.ParseSquare] on n.Board, except that a pair counts from 1 if n.Origin is [FromOne].
func (n Notation) ParseSquare(text string) (Square, error) {
	var s Square
	if n.Origin != FromOne || s.UnmarshalText([]byte(text)) != nil {
		return n.Board.ParseSquare(text)
	}
	s = Sq(s.Row-1, s.Col-1)
	if !n.Board.grid.Inside(s.point()) {
		return Square{}, invalid("%.40s is off the %s board, counting from 1", text, n.Board.size())
	}
	return s, nil
}

// ParseSquares reads a short list for [Notation.ParseSquare], such as "a1,b3" or "(0,0) -> (1,2)".
// The squares need not be a path.
func (n Notation) ParseSquares(text string) ([]Square, error) {
	items, err := notation.SplitSquares(text)
	if err != nil {
		return nil, textError(err)
	}
	squares := make([]Square, len(items))
	for i, item := range items {
		if squares[i], err = n.ParseSquare(item); err != nil {
			return nil, err
		}
	}
	return squares, nil
}

// clean is notation.Clean, except that of stored JSON in a code fence it keeps only that, without the prose around it.
func (n Notation) clean(text string, fields *regexp.Regexp) (string, error) {
	cleaned, err := notation.Clean(text)
	if block := soleFence(text); err == nil && isStored(block, fields) {
		cleaned, err = notation.Clean(block)
	}
	if err != nil {
		return "", textError(err)
	}
	if strings.ContainsAny(strings.ReplaceAll(notation.Plain(n.HoleMarks), "-1", ""), "123456789") {
		return "", remedy("Notation.HoleMarks", invalid("a positive number is a step or a clue, "+
			"so %.20q cannot be the marks for holes: write # for each hole", n.HoleMarks))
	}
	return cleaned, n.validate()
}

var errHoleMarks = remedy("Notation.HoleMarks", invalid("marks for holes apply only to a grid in text"))

// boardOf returns the board of a text in the given form. The holes are as in a grid.Grid.
func (n Notation) boardOf(rows, cols int, holes []int, f Form) (Board, error) {
	if n.Board.Len() > 0 {
		return n.Board, nil
	}
	shown, err := NewBoard(rows, cols)
	shown.grid.Holes = holes
	if err != nil || shown.Len() == 0 {
		return Board{}, cmp.Or(err, invalid("the board has no square left"))
	}
	b, err := n.reshape(shown)
	if err == nil && (f == FormGrid && b.Rows() != rows || (f == FormGrid || f == FormIndexes) && b.Cols() != cols) {
		err = invalid("the text shows a %s board, which cannot become %v", shown.size(), b)
	}
	return b, err
}

func (n Notation) reshape(b Board) (Board, error) {
	if n.Reshape == nil || n.Board.Len() > 0 {
		return b, nil
	}
	b, err := n.Reshape(b)
	return b, cmp.Or(err, b.validate())
}
