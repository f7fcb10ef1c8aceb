package knightstour

import (
	"fmt"
	"strings"
)

// A Level says how hard a puzzle is. It is defined, for good, by two rules that a person can follow:
//
//  1. A number can be only on a square that is one move from a possible square of each number next to it,
//     and a number with one possible square takes that square from all others.
//  2. A square that only one number can be on is that number's.
//
// Its text form, in JSON too, is "easy", "medium" or "hard".
type Level int

const (
	// Easy is a puzzle that rule 1 alone solves.
	Easy Level = 1 + iota
	// Medium is one that needs both rules.
	Medium
	// Hard is one that needs more, such as trying a square and seeing that it fails.
	Hard
)

var levelNames = [...]string{Easy: "easy", Medium: "medium", Hard: "hard"}

// String returns the text form, or "Level(7)" for a value that has none.
func (l Level) String() string {
	if l < Easy || l > Hard {
		return fmt.Sprintf("Level(%d)", int(l))
	}
	return levelNames[l]
}

// MarshalText returns the text form. That of the zero Level is empty, and any other has none and is [ErrInvalid].
func (l Level) MarshalText() ([]byte, error) {
	if l < 0 || l > Hard {
		return nil, invalid("%d is not a level: use easy, medium or hard", int(l))
	}
	return []byte(levelNames[l]), nil
}

// UnmarshalText reads the text form, in either case.
func (l *Level) UnmarshalText(text []byte) error {
	for level, name := range levelNames {
		if strings.EqualFold(strings.TrimSpace(string(text)), name) {
			*l = Level(level)
			return nil
		}
	}
	return invalid("%.40q is not a level: write easy, medium or hard", text)
}
