package knightstour

import (
	"context"
	"errors"
	"fmt"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/text/notation"
	"github.com/knightstour/knightstour/internal/text/printer"
)

// ParseTour reads a knight's tour and its board, in any [Form]: a numbered grid, the stored JSON, or a list of names
// ("a3 -> c2"), of pairs ("(0, 0), (1, 2)") or of indexes ("1 7 9"). Numbers may count from 0 or from 1. A grid without
// holes may stand on one line, or give the index of each square's successor. If a text could be several of these,
// ParseTour takes the one that is a tour.
//
// In a grid, any mark or blank is a hole. The cells may be separated by spaces, tabs, commas, semicolons, bars or box
// lines, or be a nested list or a LaTeX matrix. Titles, rule lines and labels are ignored.
//
// A box is its layers with an empty line between them, or a list of names such as "c3@2". Several grids of one size are
// taken for a box only if they make a tour of one.
//
// A list cannot tell a hole from a square that was never reached. Its board is therefore the smallest rectangle that
// holds it, and it must fill that rectangle. For holes in a list, or for another piece, use [Board.ParseTour] or a
// [Notation]. The file docs/reference/formats.md has the full rules.
//
// If the tour is readable but wrong, ParseTour returns a [*TourError] whose message uses the text's own numbers. If the
// text is unreadable or ambiguous, it returns [ErrInvalid] with the line, the cause and the remedy. Beyond [MaxTextLen]
// or [MaxGridArea] it returns [ErrTooLarge]. Within those limits, time and memory are linear in the length of the text.
func ParseTour(text string) (Tour, error) { return Notation{}.ParseTour(text) }

// ParseTour reads a tour of b, written as for the function [ParseTour]. The shape and the piece are those of b, and
// nothing is inferred. A grid must have the size of b, and a square without a number was never reached.
func (b Board) ParseTour(text string) (Tour, error) {
	if err := b.validate(); err != nil {
		return Tour{}, err
	}
	return Notation{Board: b}.ParseTour(text)
}

// ParseTour is the function [ParseTour] with the settings of n.
func (n Notation) ParseTour(text string) (Tour, error) {
	read, err := n.Examine(text)
	return read.Tour, err
}

// A Reading is what [Notation.Examine] made of a text.
type Reading struct {
	_ [0]func()

	Form  Form
	Board Board

	// Tour is the zero Tour if the text has a fault, which is an error of type [*TourError].
	Tour Tour

	// Path is nil unless the text has a fault. It then holds the squares before the fault, which are
	// legal moves on Board. They are a game so far, which suits [Problem.After] or a [Picture].
	Path []Square

	// Warning, if not nil, names an assumption that the moves cannot confirm, such as that "." is a hole and
	// not a square that was never reached. It is a [*SettingError] if a setting would decide the matter.
	Warning error
}

// Examine is like [Notation.ParseTour], but also says how the text was understood.
// With a [*TourError] it still returns the Reading, so that a faulty or unfinished tour can be shown.
func (n Notation) Examine(text string) (Reading, error) {
	text, err := n.clean(text, notation.TourFields)
	switch {
	case err != nil:
		return Reading{}, err
	case n.Form == FormJSON || n.Form == FormAny && notation.IsStored(text, notation.TourFields):
		return n.storedTour(text)
	}
	best, err := n.settings().ReadTour(text, func(r notation.Reading) bool {
		_, err := checkReading(r)
		return err == nil
	})
	if err != nil {
		return Reading{}, textError(err)
	}
	found, err := checkReading(best)
	if fault, ok := errors.AsType[*TourError](err); ok {
		n.suggest(fault, best)
	}
	return found, err
}

// checkReading returns the tour that r gives, or the fault that comes first along it, in the text's own numbers.
func checkReading(r notation.Reading) (checked Reading, err error) {
	b := Board{grid: r.Board}
	checked = Reading{Form: Form(r.Form), Board: b, Warning: withSetting(r.Warning)}
	legal := min(r.Len, 1)
	for legal < r.Len && legal <= b.Len() && r.IsLegal(legal) { // A list may be far longer than its board.
		legal++
	}
	if r.Form == notation.Grid && legal == b.Len() && legal == r.Len && r.Flaw == "" && b.grid.Contains(r.At(0)) {
		// A grid repeats no square, so this is a tour, and a large one needs no second copy.
		checked.Tour, err = storeTour(context.Background(), &b.grid, r.At)
		return checked, err
	}
	path := make([]Square, min(legal+1, r.Len))
	for i := range path {
		path[i] = Square(r.At(i))
	}
	checked.Tour, err = NewTour(b, path)
	switch fault, _ := errors.AsType[*TourError](err); {
	case fault != nil && fault.Number > b.Len() && r.Len >= 2*b.Len() && b.Len() > 2:
		err = invalid("line %d: the list that starts here goes on after a whole tour of %v: give one tour at a time",
			r.Line, b)
	case fault != nil && fault.Number <= len(path):
		// A 0 on a hole is not in the path, and a grid repeats no square, so only these faults need other words.
		switch i, s := fault.Number-1, fault.Square; {
		case r.Form >= notation.Pairs:
			written := printer.AppendSquares(nil, &b.grid, r.Form, r.First, path[i:i+1], "")
			fault.reason += fmt.Sprintf("; step %d is %s", fault.Number, written)
		case r.First == 0 && !b.Contains(s):
			fault.reason = fmt.Sprintf("%d is on %s, which %s", i, b.Name(s), b.absence(s))
		case r.First == 0:
			fault.reason = fmt.Sprintf("%d to %d is not %s (%s to %s)", i-1, i, b.aMove(), b.Name(path[i-1]), b.Name(s))
		}
	case r.Flaw != "":
		// Of two squares with one number, blame the one that the tour does not lead to.
		s := Square(r.Suspects[0])
		if len(path) == 0 || b.grid.Joins(r.At(len(path)-1), s.point()) {
			s = Square(r.Suspects[len(r.Suspects)-1])
		}
		err = faulty(len(path)+1, s, "%s (see %s)", r.Flaw, b.Name(s))
	case err == nil && r.Returns:
		err = Problem{Board: b, Closed: true}.Check(checked.Tour)
	}
	return checked.withFault(path, err)
}

// withFault completes r, which is a reading of path, with the error that was found in it, if any.
func (r Reading) withFault(path []Square, err error) (Reading, error) {
	if fault, ok := errors.AsType[*TourError](err); ok {
		r.Tour = Tour{}
		r.Path = path[:fault.Number-1]
	} else if err != nil {
		r = Reading{}
	}
	return r, err
}

// suggest adds another explanation to a fault that may come from how the text was understood.
func (n Notation) suggest(fault *TourError, r notation.Reading) {
	switch {
	case r.Guess == notation.AsSuccessors:
		fault.reason += "; each number was taken for the index of its square's successor"
	case r.Form != notation.Grid && n.Board.Len() == 0 && fault.Number > r.Len && len(r.Board.Holes) == 0:
		fault.reason += "; if the squares left out are holes, write the tour as a grid or say where they are"
		fault.setting = "Notation.Reshape"
	case r.Form == notation.Grid && r.First == 0 && fault.Number == 2 && r.Len > 1 && n.Origin == FromAny:
		fromOne := r
		fromOne.First = 1
		fromOne.Len--
		fromOne.At = func(i int) grid.Point { return r.At(i + 1) }
		_, err := checkReading(fromOne)
		if later, ok := errors.AsType[*TourError](err); ok {
			fault.reason += "; if 0 is a square never reached, " + later.reason
		}
		if n.Board.Len() == 0 {
			fault.reason += "; if 0 is a hole, write # for it or say which marks are holes"
			fault.setting = "Notation.HoleMarks"
		}
	}
}

// ParseProblem reads a problem from its stored JSON, or reads a board for a knight and its clues from a grid.
// The grid is laid out as for [ParseTour], or has one character for each cell:
//
//	. 0 _ ?         an empty square; use one of these throughout
//	# x - or blank  a hole
//	1, 2, 3 ...     a clue; 1 goes in Clues too, and Start stays nil
//	2/3/5           the Choices of a square
//
// Several grids of one size are the layers of a box, if no clue comes twice and some clue is too high for one layer.
//
// Use ParseProblem for input that cannot be trusted. The problem that it returns is well formed, and it reads JSON
// strictly: it returns [ErrInvalid] for an unknown or repeated field, a wrong type, or two clues for one square.
// It also returns ErrInvalid, with the line, the cause and the remedy, for ambiguous text: two different marks for an
// empty square, no empty square at all, or several boards. The limits are those of ParseTour, except that a board in
// JSON may have any size.
func ParseProblem(text string) (Problem, error) { return Notation{}.ParseProblem(text) }

// ParseProblem reads clues for b from a grid of the same size. The shape and the piece are those of b, and nothing is
// inferred. A positive number is a clue, 2/3/5 gives choices, and any mark or blank may stand for an empty square.
//
// ParseProblem returns [ErrInvalid] if the grid tells holes from empty squares and has a hole where b has a square,
// or if the text is JSON with another board.
func (b Board) ParseProblem(text string) (Problem, error) {
	if err := b.validate(); err != nil {
		return Problem{}, err
	}
	return Notation{Board: b}.ParseProblem(text)
}

// ParseProblem is the function [ParseProblem] with the settings of n. It ignores n.Form.
func (n Notation) ParseProblem(text string) (p Problem, err error) {
	text, err = n.clean(text, notation.ProblemFields)
	if err != nil {
		return Problem{}, err
	}
	if notation.IsStored(text, notation.ProblemFields) {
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
	return Problem{Board: Board{grid: read.Board}, Clues: read.Clues, Choices: read.Choices}, textError(err)
}

// ParseSquare is like [Board.ParseSquare] on n.Board, except that a pair counts from 1 if n.Origin is [FromOne].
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

// ParseSquares reads a short list of squares, such as "a1,b3" or "(0,0) -> (1,2)".
// It reads each as [Notation.ParseSquare] does. The squares need not form a path.
func (n Notation) ParseSquares(text string) ([]Square, error) {
	items, err := notation.SplitSquares(text)
	if err != nil {
		return nil, textError(err)
	}
	squares := make([]Square, len(items))
	for i, item := range items {
		squares[i], err = n.ParseSquare(item)
		if err != nil {
			return nil, err
		}
	}
	return squares, nil
}
