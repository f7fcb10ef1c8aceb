// Package notation reads boards and tours as people write them.
//
// A text allows a few readings, and [Settings.ReadTour] chooses among them by their moves (choose.go):
//
//	0 6 8 1      a grid of step numbers, in which 0 to 1 is no knight's move
//	7 9 2 11     six pairs, from (0,6) to (10,4)
//	5 3 10 4     twelve indexes, on a board of any width: on 3x4 they are a tour
//
// Every text is first made plain (clean.go). A list is the squares or numbers in it, wherever they stand
// (item.go, scan.go), and list.go and by_square.go give their readings. A grid (grid.go) loses its brackets
// (nested.go), titles (titles.go, strays.go), rule lines (rules.go) and labels (labels.go), and is cut
// (layout.go, spaced.go, cut.go) into a table (table.go). Only then is it given a meaning, as a tour (tour.go)
// or a problem (problem.go, choices.go), and perhaps as a box (layers.go). Stored JSON takes none of these steps after
// the first (json.go).
//
// Each step before the table turns text into text with the same line numbers. Nothing is stored for
// a line or a token, so memory is a small multiple of the text. docs/reference/formats.md has the rules for users.
//
// Several steps begin with a quick test that the text needs them at all. Those tests are for reading a grid of
// millions of squares, where each saves a pass over the text.
package notation

import (
	"fmt"

	"github.com/knightstour/knightstour/internal/model/grid"
)

const (
	// MaxText is the longest text, in bytes. The grid of the largest tour that prints takes 144 MiB.
	MaxText = 256 << 20

	// MaxArea bounds rows times columns.
	MaxArea = 1 << 24
)

// A Form is a way to write a tour.
type Form uint8

const (
	AnyForm Form = iota
	Grid
	Names
	Pairs
	Indexes
)

// FormNames holds the name of each Form, and last that of JSON, which has only one reading.
var FormNames = []string{"any", "grid", "moves", "pairs", "indexes", "json"}

// Settings are what the caller knows about a text. Each rules out some readings.
type Settings struct {
	On        *grid.Grid // the board, or nil
	HoleMarks string     // if not empty, the marks that are holes
	Form      Form

	FromZero, FromOne bool // what numbers count from; neither, if unknown

	// BoardOf returns the board, with its piece, of a text in the given form that shows the given size and holes.
	// The numbers are as in a grid.Grid. An error refuses that reading, and may be returned to the caller as it is.
	BoardOf func(rows, cols, layerRows int, holes []int, f Form) (grid.Grid, error)

	hasChoices bool // a cell such as 2/3/5 is allowed
}

func (s Settings) allows(f Form) bool { return s.Form == AnyForm || s.Form == f }

// An Error says why a text cannot be read, and what to do about it.
type Error struct {
	Kind Kind

	reason string
}

// A Kind sorts errors by what a caller can do about them. If a public setting can settle one, its Kind names that.
type Kind string

const (
	Unreadable    Kind = "unreadable" // the text must change
	TooLarge      Kind = "too large"  // it is past MaxText or MaxArea
	UnclearForm   Kind = "Notation.Form"
	UnclearOrigin Kind = "Notation.Origin"
	UnclearBoard  Kind = "Notation.Board"
	UnclearMarks  Kind = "Notation.HoleMarks"
)

func (e *Error) Error() string { return e.reason }

// at returns an error about a line, which counts from 1. It is 0 if no one line is at fault.
func (k Kind) at(line int, format string, args ...any) error {
	reason := fmt.Sprintf(format, args...)
	if line > 0 {
		reason = fmt.Sprintf("line %d: %s", line, reason)
	}
	return &Error{k, reason}
}

var errTooManySquares = TooLarge.at(0,
	"a board read from text can have at most %d squares (4096x4096), holes included", MaxArea)
