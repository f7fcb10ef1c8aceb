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

func statusOf(err error) exitStatus {
	_, faulty := errors.AsType[*knightstour.TourError](err)
	_, denied := errors.AsType[denial](err)
	switch {
	case err == nil:
		return exitDone
	case faulty, denied, errors.Is(err, knightstour.ErrNoTour):
		return exitNo
	case errors.Is(err, errStopped), errors.Is(err, knightstour.ErrGaveUp), errors.Is(err, knightstour.ErrTooLarge):
		return exitUnanswered
	}
	return exitBadInput
}

// flagFor gives the flag that stands for each [knightstour.SettingError.Setting].
var flagFor = map[string]string{
	"Counter.MaxMemory":  "--max-memory",
	"Counter.Parts":      "--part",
	"Estimator":          "--estimate",
	"Notation.Form":      "--format",
	"Notation.HoleMarks": "--hole-marks",
	"Notation.Origin":    "--origin",
	"Notation.Reshape":   "--without",
	"Picture.WriteSVG":   "-o FILE.svg",
	"Problem.Distinct":   "--distinct",
	"Setter.Level":       "--level",
	"Solve":              "--solver auto",
}

const prefix = "knightstour: "

// message is the line that reports err.
func message(err error) string { return prefix + wording(err, "") }

// ownPrefix matches the library's prefix on an error of its own, or on one that is quoted after a flag.
var ownPrefix = regexp.MustCompile(`^(--[a-z-]+: )?` + prefix)

// wording is the text of err without the library's prefix, and with the flag for a remedy after that remedy.
// It follows the wrapped errors inwards, to where the library began to speak. So whatever was put
// around that, such as a file's name, is never searched or changed.
func wording(err error, flag string) string {
	switch e := err.(type) {
	case *knightstour.SettingError:
		flag = flagFor[e.Setting]
	case *knightstour.StuckError:
		flag = flagFor["Solve"]
	}
	text := err.Error()
	inner := errors.Unwrap(err)
	if joined, ok := err.(interface{ Unwrap() []error }); ok { // kong returns a command's error so
		inner = joined.Unwrap()[0]
	}
	if inner != nil && inner.Error() == text { // only a label on the same words
		return wording(inner, flag)
	}
	if flag != "" {
		flag = " (" + flag + ")"
	}
	if inner != nil && inner != errors.ErrUnsupported { // which alone has the prefix outside it
		if before, after, found := strings.Cut(text, inner.Error()); found {
			return before + wording(inner, "") + after + flag
		}
	}
	return ownPrefix.ReplaceAllString(text, "$1") + flag
}
