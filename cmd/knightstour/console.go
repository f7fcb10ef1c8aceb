package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"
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

	// readAs is the board that was read from a file, if any. A "no tour" may come of how that was understood.
	readAs string

	// whyNone is why there is no tour, if the command can say that in better words than the library.
	whyNone string

	// saving is held while a temporary file exists, so that the program does not end and leave it there.
	saving sync.Mutex

	// hasLastWords says that the command will give its best so far once it is told to stop.
	hasLastWords atomic.Bool
}

// note tells the user something that is no part of the output.
func (con *console) note(format string, args ...any) {
	fmt.Fprintf(con.stderr, prefix+format+"\n", args...)
}

// noteNone follows a count of 0 with the board, if that was read from a file.
func (con *console) noteNone() {
	if con.readAs != "" {
		con.note("no tour (read as %s)", con.readAs)
	}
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
