package knightstour

import (
	"errors"
	"fmt"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Every error from this package matches one of these four with [errors.Is], or else matches [errors.ErrUnsupported]
// or the error of a context that has ended. The message gives the cause.
var (
	// ErrNoTour means that no tour exists. That is always proved, and the message gives the proof.
	ErrNoTour = errors.New("knightstour: no tour")

	// ErrGaveUp means that a heuristic stopped without an answer. A tour may still exist. See [StuckError].
	ErrGaveUp = errors.New("knightstour: gave up")

	// ErrInvalid means that a board, problem, setting, text or tour is malformed. See [TourError].
	ErrInvalid = errors.New("knightstour: invalid input")

	// ErrTooLarge means that the job is beyond a stated limit. It is returned before the memory is allocated.
	ErrTooLarge = errors.New("knightstour: too large")
)

// A StuckError reports that a heuristic gave up, and holds the path that it had found. It matches [ErrGaveUp].
type StuckError struct {
	Path []Square // the squares visited, in order

	reason string
}

// Error says where the path stopped.
func (e *StuckError) Error() string {
	if n := len(e.Path); n > 0 && e.reason == "" {
		return fmt.Sprintf("%v: the path stopped on %v, its square number %d", ErrGaveUp, e.Path[n-1], n)
	}
	return withReason(ErrGaveUp.Error(), e.reason)
}

// Unwrap returns [ErrGaveUp].
func (e *StuckError) Unwrap() error { return ErrGaveUp }

// A TourError reports the first fault in a sequence of squares that should be a tour. It matches [ErrInvalid].
type TourError struct {
	Number int    // the first step that is wrong or missing, from 1
	Square Square // where that step lands; for a missing step, a square that the tour leaves out

	reason  string
	setting string // one that would mend a tour that was only misread, if any
}

// Error describes the fault.
func (e *TourError) Error() string {
	const what = "knightstour: faulty tour"
	if e.Number > 0 && e.reason == "" {
		return fmt.Sprintf("%s: step %d, on %v", what, e.Number, e.Square)
	}
	return withReason(what, e.reason)
}

// Unwrap returns [ErrInvalid]. If the tour was read from text, and another setting of the [Notation] might remove the
// fault, ErrInvalid is wrapped in a [*SettingError].
func (e *TourError) Unwrap() error {
	if e.setting != "" {
		return remedy(e.setting, faulty(e.Number, e.Square, "%s", e.reason))
	}
	return ErrInvalid
}

// A SettingError is an error that the caller can avoid by changing a setting. Its message gives the cause and the
// remedy in plain words, so that a program can add the name of its own flag or control.
type SettingError struct {
	_ [0]func()

	// Setting names the field or function to use, such as "Counter.MaxMemory" or "Solve".
	Setting string

	err error
}

// Error gives the cause and the remedy.
func (e *SettingError) Error() string { return fmt.Sprint(e.err) }

// Unwrap returns the same error without its setting.
func (e *SettingError) Unwrap() error { return e.err }

// remedy marks err as one that a setting can put right.
func remedy(setting string, err error) error { return &SettingError{Setting: setting, err: err} }

// withReason allows for errors that other packages' solvers build, which have no reason.
func withReason(what, reason string) string {
	if reason == "" {
		return what
	}
	return what + ": " + reason
}

func faulty(number int, s Square, format string, args ...any) error {
	return &TourError{Number: number, Square: s, reason: fmt.Sprintf(format, args...)}
}

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrInvalid, fmt.Sprintf(format, args...))
}

func tooLarge(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrTooLarge, fmt.Sprintf(format, args...))
}

func unsupported(format string, args ...any) error {
	return fmt.Errorf("knightstour: %w: %s", errors.ErrUnsupported, fmt.Sprintf(format, args...))
}

// public turns an engine's error, which is a proof, a limit, the end of a context or a bug, into the package's.
func public(err error) error {
	if err == nil || err == errEnough {
		return err
	}
	if limit, ok := errors.AsType[work.TooLarge](err); ok {
		return tooLarge("%s", limit)
	}
	if proof, ok := errors.AsType[graph.NoTour](err); ok {
		return fmt.Errorf("%w: %s", ErrNoTour, proof)
	}
	return fmt.Errorf("knightstour: %w", err)
}
