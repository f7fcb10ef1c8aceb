package main

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/knightstour/knightstour"
)

// An exitStatus is part of the command's interface: scripts rely on these values.
type exitStatus int

const (
	exitDone       exitStatus = 0
	exitNo         exitStatus = 1 // no tour, a faulty tour, or a denial
	exitBadInput   exitStatus = 2 // also bad usage, and a file that cannot be read or written
	exitUnanswered exitStatus = 3 // gave up, timed out, interrupted or too large
)

var errStopped = errors.New("stopped")

// A denial is why the answer to a question is no: a puzzle has several solutions, or two tours differ.
type denial string

func (d denial) Error() string { return string(d) }

func tooLarge(format string, args ...any) error {
	return fmt.Errorf("%w: %s", knightstour.ErrTooLarge, fmt.Sprintf(format, args...))
}

// about names the flag or the file that caused err. It returns nil if err is nil.
func about(subject string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", subject, err)
}

// refuseIf returns an error if the flags are misused. In a list of these, cmp.Or picks the first that applies.
func refuseIf(misused bool, format string, args ...any) error {
	if !misused {
		return nil
	}
	return fmt.Errorf(format, args...)
}

// faultIn returns the fault of a tour that err reports, or nil.
func faultIn(err error) *knightstour.TourError {
	fault, _ := errors.AsType[*knightstour.TourError](err)
	return fault
}

func statusOf(err error) exitStatus {
	_, denied := errors.AsType[denial](err)
	switch {
	case err == nil:
		return exitDone
	case faultIn(err) != nil, denied, errors.Is(err, knightstour.ErrNoTour):
		return exitNo
	case errors.Is(err, errStopped), errors.Is(err, knightstour.ErrGaveUp), errors.Is(err, knightstour.ErrTooLarge):
		return exitUnanswered
	}
	return exitBadInput
}

// flagFor gives the flag that stands for each [knightstour.SettingError.Setting].
var flagFor = map[string]string{
	"Counter.MaxMemory":   "--max-memory",
	"Counter.Parts":       "--part",
	"Estimator":           "--estimate",
	"Notation.Form":       "--format",
	"Notation.HoleMarks":  "--hole-marks",
	"Notation.Origin":     "--origin",
	"Notation.Reshape":    "--without",
	"Optimizer.MaxMemory": "--max-memory",
	"Picture.WriteSVG":    "-o FILE.svg",
	"Problem.Distinct":    "--distinct",
	"Setter.Difficulty":   "--difficulty",
	"Setter.Level":        "--level",
	"Solve":               "--solver auto",
}

const prefix = "knightstour: "

// ownPrefix matches the library's prefix on an error of its own, or on one that is quoted after a flag.
var ownPrefix = regexp.MustCompile(`^(--[a-z-]+: )?` + prefix)

// wording returns the text of err without the library's prefix. After each remedy that the library suggests, it adds
// the flag for that remedy. It unwraps err until it reaches the library's own error, so the text around that error,
// such as a file's name, is never searched or changed. The flag argument is for the recursion, and starts empty.
func wording(err error, flag string) string {
	switch e := err.(type) {
	case *knightstour.SettingError:
		flag = flagFor[e.Setting]
	case *knightstour.StuckError:
		flag = flagFor["Solve"]
	}
	text := err.Error()
	inner := errors.Unwrap(err)
	if inner != nil && inner.Error() == text { // the wrapper adds no text
		return wording(inner, flag)
	}
	if flag != "" {
		flag = " (" + flag + ")"
	}
	if inner != nil && inner != errors.ErrUnsupported { // the library's prefix stands before ErrUnsupported
		if before, after, found := strings.Cut(text, inner.Error()); found {
			return before + wording(inner, "") + after + flag
		}
	}
	return ownPrefix.ReplaceAllString(text, "$1") + flag
}
