package graph

import (
	"context"
	"errors"
	"fmt"
)

// NoTour is a proof that no tour exists, in the user's terms.
type NoTour string

func (proof NoTour) Error() string { return string(proof) }

// Refute formats a NoTour.
func Refute(format string, args ...any) error { return NoTour(fmt.Sprintf(format, args...)) }

// Refuted reports whether err is a NoTour.
func Refuted(err error) bool {
	_, ok := errors.AsType[NoTour](err)
	return ok
}

// Exhausted is the proof that a complete search leaves behind.
const Exhausted = NoTour("a complete search found none")

// ErrUndecided means that an engine spent its budget and proved nothing.
var ErrUndecided = errors.New("undecided")

// CheckCuts refutes a task that has a cut vertex: a square that is the only way into a region
// which the tour must both enter and leave.
func (t *Task) CheckCuts(ctx context.Context) error {
	others := t.Graph.Len() - 1
	reached := 0
	err := t.Blocks(ctx, func(top int32, rest []int32) error {
		reached += len(rest)
		if len(rest) == others || int(top) >= t.Len() {
			return nil
		}
		return Refute("%s is the only way in and out of the part of the board with %s, "+
			"and the tour cannot end in there", t.Name(top), t.Name(rest[0]))
	})
	if err == nil && reached < others {
		return NoTour("the board is in several parts")
	}
	return err
}
