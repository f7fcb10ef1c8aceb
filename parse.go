package knightstour

import (
	"errors"
	"fmt"

	"github.com/knightstour/knightstour/internal/notation"
)

// ParseTour reads a knight's tour, and its board, from a numbered grid or a list of square names.
//
// A grid is numbered from 0 or from 1, and any other mark or blank in it is a hole. Its cells may be
// split by spaces, tabs, commas, semicolons, bars or box lines, or be a nested list. Titles, rule lines
// and labels change nothing. A list, such as "a1 -> b3 -> c1", is on the smallest rectangle that holds it
// and must fill that, since a list cannot tell a hole from a square never reached. For a list on a board
// with holes, or for another piece, use [Board.ParseTour]. The file docs/formats.md has the full rules.
//
// A tour that is readable but wrong is a [*TourError], whose message uses the text's own numbers.
// Unreadable or ambiguous text is [ErrInvalid], with the line, the cause and the remedy.
// Text over 256 MiB, or a grid of over 16,777,216 cells, is [ErrTooLarge];
// below that, time and memory are linear in the text.
func ParseTour(text string) (Tour, error) {
	read, err := notation.ReadTour[Square](text, nil)
	if err != nil {
		return Tour{}, textError(err)
	}
	b, err := drawnBoard(read.Rows, read.Cols, read.Holes)
	if err != nil {
		return Tour{}, err
	}
	t, err := b.tourAsRead(read)
	if fault, ok := errors.AsType[*TourError](err); ok {
		switch {
		case read.Listed && fault.Number > len(read.Path):
			fault.reason += "; if the squares left out are holes, write the tour as a grid or use Board.ParseTour"
		case read.First == 0 && fault.Number == 2 && len(read.Path) > 1:
			fault.reason += "; if 0 is a hole, write # for it"
		}
	}
	return t, err
}

// ParseTour reads a tour of b, written as for the function [ParseTour]. The shape and the piece are b's,
// and nothing is inferred: a grid must be b's size, and a square without a number was never reached.
func (b Board) ParseTour(text string) (Tour, error) {
	if err := b.validate(); err != nil {
		return Tour{}, err
	}
	read, err := notation.ReadTour[Square](text, &b.grid)
	if err != nil {
		return Tour{}, textError(err)
	}
	return b.tourAsRead(read)
}

// ParseProblem reads a board for a knight, with its clues, from a grid laid out as for [ParseTour]
// or with one character a cell:
//
//	. 0 _ ?         an empty square; use one of these throughout
//	# x - or blank  a hole
//	1, 2, 3 ...     a clue; 1 goes in Clues too, and Start stays nil
//
// Ambiguous text is [ErrInvalid], with the line, the cause and the remedy: two different marks for
// an empty square, no empty square at all, or several boards side by side. The limits are ParseTour's.
func ParseProblem(text string) (Problem, error) {
	read, err := notation.ReadProblem[Square](text, nil)
	if err != nil {
		return Problem{}, textError(err)
	}
	b, err := drawnBoard(read.Rows, read.Cols, read.Holes)
	if err != nil {
		return Problem{}, err
	}
	return b.withClues(read.Clues)
}

// ParseProblem reads clues for b from a grid of b's size. The shape and the piece are b's, and nothing
// is inferred: a positive number is a clue, and any mark or blank may stand for an empty square.
// A grid that tells holes from empty squares, and has a hole where b has a square, is [ErrInvalid].
func (b Board) ParseProblem(text string) (Problem, error) {
	if err := b.validate(); err != nil {
		return Problem{}, err
	}
	read, err := notation.ReadProblem[Square](text, &b.grid)
	if err != nil {
		return Problem{}, textError(err)
	}
	return b.withClues(read.Clues)
}

// textError gives an error from package notation its sentinel.
func textError(err error) error {
	if e, ok := errors.AsType[*notation.Error](err); ok && e.Kind == notation.TooLarge {
		return fmt.Errorf("%w: %w", ErrTooLarge, err)
	}
	return fmt.Errorf("%w: %w", ErrInvalid, err)
}

func drawnBoard(rows, cols int, holes []Square) (Board, error) {
	b, err := NewBoard(rows, cols)
	if err != nil || len(holes) == 0 {
		return b, err
	}
	return b.Without(holes...)
}

func (b Board) withClues(clues map[Square]int) (Problem, error) {
	p := Problem{Board: b, Clues: clues}
	if _, err := p.spec(); err != nil {
		return Problem{}, err
	}
	return p, nil
}

// tourAsRead checks what a text claims, and reports the fault that comes first along the tour.
func (b Board) tourAsRead(read notation.Tour[Square]) (Tour, error) {
	path := read.Path
	t, err := NewTour(b, path)
	fault, _ := errors.AsType[*TourError](err)
	switch {
	case fault != nil && fault.Number <= len(path):
		// A 0 on a hole is not in the path, and a grid repeats no square: these are the faults left.
		if n, s := fault.Number-1, fault.Square; read.First == 0 && !b.Contains(s) {
			fault.reason = fmt.Sprintf("%d is on %s, which %s", n, b.Name(s), b.absence(s))
		} else if read.First == 0 {
			fault.reason = fmt.Sprintf("%d to %d is not %s (%s to %s)", n-1, n, b.aMove(), b.Name(path[n-1]), b.Name(s))
		}
	case read.Flaw != "":
		// Of two squares with one number, blame the one that the tour does not lead to.
		s := read.Suspects[0]
		if len(path) == 0 || b.grid.Joins(path[len(path)-1].point(), s.point()) {
			s = read.Suspects[len(read.Suspects)-1]
		}
		return Tour{}, faulty(len(path)+1, s, "%s (see %s)", read.Flaw, b.Name(s))
	case err == nil && read.Returns:
		if err := (Problem{Board: b, Closed: true}).Check(t); err != nil {
			return Tour{}, err
		}
	}
	return t, err
}
