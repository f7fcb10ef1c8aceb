package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"github.com/knightstour/knightstour"
)

// A console is the standard streams, and what is at their other ends.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	stdoutIsTerminal bool
	stdoutIsFile     bool
	stderrIsTerminal bool
	noColour         bool
	dumb             bool // the terminal of stderr knows no escape codes

	// ticks, if not nil, stands for the clock that paces progress bars and flushes.
	ticks <-chan time.Time

	// readAs describes the board that was read from a file, if any. A "no tour" repeats it, in case it was misread.
	readAs string

	// whyNone is why there is no tour, if the command can say that in better words than the library.
	whyNone string

	// saving is held while a temporary file exists, so that the program does not end and leave it there.
	saving sync.Mutex

	// hasPartialResult means that the command will print its best result so far when it is told to stop.
	hasPartialResult atomic.Bool
}

// note tells the user something that is no part of the output.
func (con *console) note(format string, args ...any) {
	fmt.Fprintf(con.stderr, prefix+format+"\n", args...)
}

// println prints one line of output.
func (con *console) println(line string) error {
	_, err := fmt.Fprintln(con.stdout, line)
	return err
}

// printCount prints a count or an estimate. If that shows that there is no tour, it also notes how the board was read.
func (con *console) printCount(count fmt.Stringer, noTour bool) error {
	err := con.println(count.String())
	if err == nil && noTour && con.readAs != "" {
		con.note("no tour (read as %s)", con.readAs)
	}
	return err
}

// explain adds to a "no tour" what the command knows and the library does not. It returns any other error unchanged.
func (con *console) explain(err error) error {
	if !errors.Is(err, knightstour.ErrNoTour) {
		return err
	}
	if con.whyNone != "" {
		err = fmt.Errorf("%w: %s", knightstour.ErrNoTour, con.whyNone)
	}
	if con.readAs != "" {
		err = fmt.Errorf("%w (read as %s)", err, con.readAs)
	}
	return err
}

func systemConsole() *console {
	stdout, err := os.Stdout.Stat()
	dumb := os.Getenv("TERM") == "dumb"
	return &console{
		stdin:            os.Stdin,
		stdout:           os.Stdout,
		stderr:           os.Stderr,
		stdoutIsTerminal: term.IsTerminal(int(os.Stdout.Fd())),
		stdoutIsFile:     err == nil && stdout.Mode().IsRegular(),
		stderrIsTerminal: term.IsTerminal(int(os.Stderr.Fd())),
		noColour:         dumb || !readsEscapes(os.Stdout) || os.Getenv("NO_COLOR") != "",
		dumb:             dumb || !readsEscapes(os.Stderr),
	}
}
