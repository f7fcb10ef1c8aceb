package knightstour

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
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

var formNames = enum[Form]{
	noun:    "a form",
	names:   []string{"any", "grid", "moves", "pairs", "indexes", "json"},
	options: "one of grid, moves, pairs, indexes, json",
}

// String returns the text form of f.
func (f Form) String() string { return formNames.format(f) }

// MarshalText returns the text form of f. A value that is no Form is [ErrInvalid].
func (f Form) MarshalText() ([]byte, error) { return formNames.marshal(f) }

// UnmarshalText reads the text form of a Form, in either case.
func (f *Form) UnmarshalText(text []byte) error { return formNames.unmarshal(f, text) }

// An Origin is the number of the first step, row, column or index. Its text form is "any", "0" or "1".
type Origin uint8

const (
	FromAny  Origin = iota // in reading, whichever fits; in writing, 0 for pairs, and 1 for steps and indexes
	FromZero               // everything counts from 0, so that 0 in a problem is a clue
	FromOne                // everything counts from 1, so that 0 in a tour is a mark
)

var originNames = enum[Origin]{
	noun:    "an origin",
	names:   []string{"any", "0", "1"},
	options: "one of 0, 1",
}

// String returns the text form of o.
func (o Origin) String() string { return originNames.format(o) }

// MarshalText returns the text form of o. A value that is no Origin is [ErrInvalid].
func (o Origin) MarshalText() ([]byte, error) { return originNames.marshal(o) }

// UnmarshalText reads the text form of an Origin, in either case.
func (o *Origin) UnmarshalText(text []byte) error { return originNames.unmarshal(o, text) }

// An enum holds the text form of an enumeration, and implements its String, MarshalText and UnmarshalText methods.
type enum[E ~uint8 | ~int] struct {
	noun  string   // with its article, such as "a level"
	names []string // indexed by value

	// These two are optional, and end the messages for an unknown name and for an unknown value.
	options     string // what to write, if that is not "one of" all the names
	valueAdvice string
}

func (e enum[E]) validate(value E) error {
	if uint(value) >= uint(len(e.names)) {
		return invalid("%d is not %s%s", value, e.noun, e.valueAdvice)
	}
	return nil
}

// format returns the name of value, or else its type and number, as in "Level(7)".
func (e enum[E]) format(value E) string {
	if uint(value) >= uint(len(e.names)) || e.names[value] == "" {
		return fmt.Sprintf("%s(%d)", reflect.TypeFor[E]().Name(), value)
	}
	return e.names[value]
}

func (e enum[E]) marshal(value E) ([]byte, error) {
	if err := e.validate(value); err != nil {
		return nil, err
	}
	return []byte(e.names[value]), nil
}

func (e enum[E]) unmarshal(value *E, text []byte) error {
	i := slices.Index(e.names, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		options := cmp.Or(e.options, "one of "+strings.Join(e.names, ", "))
		return invalid("%.40q is not %s: write %s", text, e.noun, options)
	}
	*value = E(i)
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
