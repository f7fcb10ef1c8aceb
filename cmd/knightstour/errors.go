package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/notation"
)

// An exitStatus is part of the command's interface: scripts rely on these values.
type exitStatus int

const (
	exitDone       exitStatus = 0
	exitNo         exitStatus = 1 // no tour, or a faulty tour
	exitBadInput   exitStatus = 2 // also bad usage, and a file that cannot be read or written
	exitUnanswered exitStatus = 3 // gave up, timed out, interrupted or too large
)

var errStopped = errors.New("stopped")

func tooLarge(format string, args ...any) error {
	return fmt.Errorf("%w: %s", knightstour.ErrTooLarge, fmt.Sprintf(format, args...))
}

func statusOf(err error) exitStatus {
	_, faulty := errors.AsType[*knightstour.TourError](err)
	text, _ := errors.AsType[*notation.Error](err)
	switch {
	case err == nil:
		return exitDone
	case faulty, errors.Is(err, knightstour.ErrNoTour):
		return exitNo
	case errors.Is(err, errStopped), errors.Is(err, knightstour.ErrGaveUp), errors.Is(err, knightstour.ErrTooLarge),
		text != nil && text.Kind == notation.TooLarge:
		return exitUnanswered
	}
	return exitBadInput
}

// inCommandTerms rewords the package's remedies, which name Go identifiers.
var inCommandTerms = strings.NewReplacer(
	"knightstour: ", "",
	", or use Board.ParseProblem", "",
	", or use Board.ParseTour", "",
	"or use Board.ParseTour", "or name them with --without",
	"read the grid as a tour", "read the grid as a tour with knightstour check",
	"decode it as JSON", "give its JSON with nothing before or after it",
	"use the default solver", "use --solver auto",
	"the default solver will tell", "--solver auto will tell",
	"or allow more", "or raise --max-memory",
)

// message is the line that reports err.
func message(err error) string {
	line := "knightstour: " + inCommandTerms.Replace(err.Error())
	if text, ok := errors.AsType[*notation.Error](err); ok && text.Kind == notation.UnclearMarks {
		line += ", or say which marks are holes with --hole-marks"
	}
	return line
}
