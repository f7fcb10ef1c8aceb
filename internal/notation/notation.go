// Package notation reads boards and tours as people write them. It knows nothing of moves.
//
// Text becomes lines (lines.go, nested.go), and the lines are either a list of square names (names.go)
// or a grid. A grid loses its titles (titles.go), rule lines (rules.go) and labels (labels.go),
// is cut into cells (layout.go, spaced.go) that make a table (table.go), and only then is given a meaning
// as a tour (tour.go) or a problem (problem.go). Each step is a fixed number of passes over the text.
//
// docs/formats.md states the rules for users.
package notation

import "fmt"

const (
	// MaxText is the longest text, in bytes. The grid of the largest tour that prints takes 144 MiB.
	MaxText = 256 << 20

	// MaxArea bounds rows times columns.
	MaxArea = 1 << 24
)

// An Error says why a text cannot be read, and what to do about it. Every error here is one.
type Error struct {
	Kind Kind
	Line int // from 1; 0 if no one line is at fault

	reason string
}

// A Kind sorts errors by what a caller can do about them.
type Kind int

const (
	Unreadable   Kind = iota // the text must change
	UnclearMarks             // it does not say which marks are holes, and MarkHoles can
	TooLarge                 // it is past MaxText or MaxArea
)

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.reason
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.reason)
}

func (k Kind) at(line int32, format string, args ...any) error {
	return &Error{Kind: k, Line: int(line), reason: fmt.Sprintf(format, args...)}
}

func tooManySquares(line int32) error {
	return TooLarge.at(line, "a board read from text can have at most %d squares (4096x4096), holes included", MaxArea)
}

// A size is the rows and columns that a grid is known to have. Either is 0 if unknown.
type size struct{ rows, cols int }
