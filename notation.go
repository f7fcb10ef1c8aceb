package knightstour

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/text/notation"
)

// These are the limits on text and on other results that list every square. Beyond them, the error is [ErrTooLarge].
const (
	// MaxTextLen is the length in bytes of the longest text that can be read, which is 256 MiB.
	MaxTextLen = notation.MaxText

	// MaxGridArea is the limit on rows times columns, which is 4096x4096. It applies to a board that is read from
	// text, a tour in JSON, [Tour.Grid], [Tour.Squares] and the String methods.
	MaxGridArea = notation.MaxArea
)

// A Notation says how tours and problems are written as text, for reading and for writing.
//
// The zero Notation reads every form, assumes a knight, and writes grids. [ParseTour] and [ParseProblem] are shorthands
// for it. Each field that is set leaves one thing less to infer. If a text can be read in two ways, the error is a
// [*SettingError] that names the field which would settle it.
type Notation struct {
	_ [0]func()

	// Form is the only form of tour to read, and the form to write.
	Form Form

	// Origin is the number that steps, pairs and indexes count from, in reading and in writing.
	Origin Origin

	// Board, unless it is the zero Board, is the board that the text is about.
	// A grid must then have its size, and a square without a number is empty or was never reached.
	Board Board

	// HoleMarks, if not empty, holds the marks that are holes in a grid, such as "." or "x-1". A blank is always a
	// hole, so use " " to make only blanks holes. In a tour, any other mark is a square that was never reached.
	// A positive number is always a step or a clue, so reading returns [ErrInvalid] if HoleMarks has one.
	HoleMarks string

	// Reshape, if not nil, adds to the board in the text what a text cannot show: another piece, wraps, or the
	// holes of a list. It may also enlarge the board of a list. It can refuse a board by returning an error.
	// It is called for each way to read the text, and is not called at all if Board is set.
	Reshape func(Board) (Board, error)

	// OneLine writes a list with spaces between its squares, instead of one square on each line.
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
	names:   notation.FormNames,
	options: "one of grid, moves, pairs, indexes, json",
}

// String returns the text form of f.
func (f Form) String() string { return formNames.format(f) }

// MarshalText returns the text form of f. It returns [ErrInvalid] for a value that has none.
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

// MarshalText returns the text form of o. It returns [ErrInvalid] for a value that has none.
func (o Origin) MarshalText() ([]byte, error) { return originNames.marshal(o) }

// UnmarshalText reads the text form of an Origin, in either case.
func (o *Origin) UnmarshalText(text []byte) error { return originNames.unmarshal(o, text) }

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
		BoardOf:   n.boardOf,
		HoleMarks: notation.Plain(n.HoleMarks),
		FromZero:  n.Origin == FromZero,
		FromOne:   n.Origin == FromOne,
	}
	if n.Board.Len() > 0 {
		s.On = &n.Board.grid
	}
	return s
}

var errHoleMarks = remedy("Notation.HoleMarks", invalid("marks for holes apply only to a grid in text"))

// boardOf implements notation.Settings.BoardOf.
func (n Notation) boardOf(rows, cols, layerRows int, holes []int, f notation.Form) (grid.Grid, error) {
	if f == notation.Names && n.HoleMarks != "" {
		return grid.Grid{}, errHoleMarks
	}
	if n.Board.Len() > 0 {
		return n.Board.grid, nil
	}
	shown, err := NewBoard(rows, cols)
	shown.grid.LayerRows = layerRows
	shown.grid.Holes = holes
	if err != nil || shown.Len() == 0 {
		return grid.Grid{}, cmp.Or(err, invalid("the board has no square left"))
	}
	b, err := n.reshape(shown)
	showsWidth := f == notation.Grid || f == notation.Indexes
	if err == nil && (f == notation.Grid && b.Rows() != rows || showsWidth && b.Cols() != cols) {
		err = invalid("the text shows a %s board, which cannot become %v", shown.size(), b)
	}
	return b.grid, err
}

// reshape returns the board that n asks for, when the text shows b.
func (n Notation) reshape(b Board) (Board, error) {
	switch {
	case n.Board.Len() > 0:
		return n.Board, nil
	case n.Reshape == nil:
		return b, nil
	}
	b, err := n.Reshape(b)
	return b, cmp.Or(err, b.validate())
}

// clean validates n for reading, and returns notation.Clean(text). If the text has stored JSON with the given fields
// in a code fence, clean drops the prose around it.
func (n Notation) clean(text string, fields *regexp.Regexp) (string, error) {
	cleaned, err := notation.Clean(text)
	if block := notation.SoleFence(text); err == nil && notation.IsStored(block, fields) {
		cleaned, err = notation.Clean(block)
	}
	if err == nil && strings.ContainsAny(strings.ReplaceAll(notation.Plain(n.HoleMarks), "-1", ""), "123456789") {
		err = remedy("Notation.HoleMarks", invalid("a positive number is a step or a clue, "+
			"so %.20q cannot be the marks for holes: write # for each hole", n.HoleMarks))
	}
	return cleaned, cmp.Or(textError(err), n.validate())
}

// textError gives an error of package notation its sentinel and its setting. It returns any other error as it is.
func textError(err error) error {
	switch e, ok := err.(*notation.Error); {
	case !ok:
		return err
	case e.Kind == notation.TooLarge:
		return tooLarge("%v", err)
	}
	return withSetting(fmt.Errorf("%w: %w", ErrInvalid, err))
}

// withSetting names the field of Notation that settles an error or a warning of package notation, if one does.
func withSetting(err error) error {
	if e, ok := errors.AsType[*notation.Error](err); ok && e.Kind != notation.Unreadable {
		return remedy(string(e.Kind), err)
	}
	return err
}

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
	if e.validate(value) != nil || e.names[value] == "" {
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
