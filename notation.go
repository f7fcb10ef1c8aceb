package knightstour

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/text/notation"
)

// Limits on what is spelt out whole. Past either, the error is [ErrTooLarge].
const (
	// MaxTextLen is the longest text that can be read, in bytes: 256 MiB.
	MaxTextLen = notation.MaxText

	// MaxGridArea bounds rows times columns, at 4096x4096, for a board read from text,
	// a tour in JSON, [Tour.Grid], [Tour.Squares] and the String methods.
	MaxGridArea = notation.MaxArea
)

// A Notation says how tours and problems are written as text, for reading and for writing.
//
// The zero Notation reads every form, for a knight, and writes grids; [ParseTour] and [ParseProblem]
// are its shorthands. Each field that is set is one thing less to infer. Where a text can be read in two
// ways, the error is a [*SettingError] that names the field which settles it.
type Notation struct {
	_ [0]func()

	// Form is the only form of tour to read, and the form to write.
	Form Form

	// Origin is what step numbers, pairs and indexes count from, in reading and in writing.
	Origin Origin

	// Board, unless it is the zero Board, is the board that the text is about.
	// A grid must be its size, and a square without a number is empty, or was never reached.
	Board Board

	// HoleMarks, if not empty, holds the marks that are holes in a grid, such as "." or "x-1".
	// A blank is always one, so " " means no others. In a tour, any other mark is a square never reached.
	// A positive number is always a step or a clue, so to name one here is [ErrInvalid].
	HoleMarks string

	// Reshape, if not nil, gives the board in the text what a text cannot show: another piece, wraps,
	// or the holes of a list, whose board it may also enlarge. Its error refuses the board.
	// It is called for each way to read the text, and not at all if Board is set.
	Reshape func(Board) (Board, error)

	// OneLine writes a list with spaces between its squares, and not a square a line.
	OneLine bool
}

// A Form is a way to write a tour. Its text form is its name in lower case, without "Form".
type Form uint8

const (
	FormAny     Form = iota // in reading, whichever fits; in writing, FormGrid
	FormGrid                // the step number of each square, row by row
	FormMoves               // the names of the squares in order: a3 c2 a1
	FormPairs               // their rows and columns, from the top left: 0,0 1,2 2,0
	FormIndexes             // their places when the rectangle is counted row by row: 1 7 9
	FormJSON                // what [Tour.MarshalJSON] writes
)

var formNames = []string{"any", "grid", "moves", "pairs", "indexes", "json"}

// String returns the text form of f.
func (f Form) String() string { return nameIn(formNames, "Form", f) }

// MarshalText returns the text form of f. A value that is no Form is [ErrInvalid].
func (f Form) MarshalText() ([]byte, error) { return marshalName(formNames, "a form", f) }

// UnmarshalText reads the text form of a Form, in either case.
func (f *Form) UnmarshalText(text []byte) error { return setByName(formNames, "a form", f, text) }

// An Origin is the number of the first step, row, column or index. Its text form is "any", "0" or "1".
type Origin uint8

const (
	FromAny  Origin = iota // in reading, whichever fits; in writing, 0 for pairs, and 1 for steps and indexes
	FromZero               // everything counts from 0, so that 0 in a problem is a clue
	FromOne                // everything counts from 1, so that 0 in a tour is a mark
)

var originNames = []string{"any", "0", "1"}

// String returns the text form of o.
func (o Origin) String() string { return nameIn(originNames, "Origin", o) }

// MarshalText returns the text form of o. A value that is no Origin is [ErrInvalid].
func (o Origin) MarshalText() ([]byte, error) { return marshalName(originNames, "an origin", o) }

// UnmarshalText reads the text form of an Origin, in either case.
func (o *Origin) UnmarshalText(text []byte) error {
	return setByName(originNames, "an origin", o, text)
}

func nameIn[E ~uint8](names []string, typeName string, e E) string {
	if int(e) >= len(names) {
		return fmt.Sprintf("%s(%d)", typeName, uint8(e))
	}
	return names[e]
}

func marshalName[E ~uint8](names []string, what string, e E) ([]byte, error) {
	if int(e) >= len(names) {
		return nil, invalid("%d is not %s", uint8(e), what)
	}
	return []byte(names[e]), nil
}

func setByName[E ~uint8](names []string, what string, e *E, text []byte) error {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return invalid("%.40q is not %s: write one of %s", text, what, strings.Join(names[1:], ", "))
	}
	*e = E(i)
	return nil
}

func (n Notation) validate() error {
	if n.Form > FormJSON || n.Origin > FromOne {
		return invalid("there is no notation with the form %v and the origin %v", n.Form, n.Origin)
	}
	return nil
}

// first returns the number that the given form counts from, when it is written.
func (n Notation) first(f Form) int {
	if n.Origin == FromZero || n.Origin == FromAny && f == FormPairs {
		return 0
	}
	return 1
}

// settings returns n as package notation takes it. Its forms have the same values.
func (n Notation) settings() notation.Settings {
	s := notation.Settings{
		Form:      notation.Form(n.Form),
		HoleMarks: notation.Plain(n.HoleMarks),
		FromZero:  n.Origin == FromZero,
		FromOne:   n.Origin == FromOne,
	}
	if n.Board.Len() > 0 {
		s.On = &n.Board.grid
	}
	return s
}

// textError gives an error from package notation its sentinel, and the setting that settles it.
func textError(err error) error {
	if e, ok := errors.AsType[*notation.Error](err); ok && e.Kind == notation.TooLarge {
		return tooLarge("%v", err)
	}
	return withSetting(fmt.Errorf("%w: %w", ErrInvalid, err))
}

func withSetting(err error) error {
	switch e, _ := errors.AsType[*notation.Error](err); {
	case e != nil && e.Kind == notation.UnclearMarks:
		return remedy("Notation.HoleMarks", err)
	case e != nil && e.Kind == notation.UnclearOrigin:
		return remedy("Notation.Origin", err)
	}
	return err
}
