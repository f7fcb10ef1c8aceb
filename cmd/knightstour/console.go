package main

import (
	"io"
	"os"
	"sync"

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
	dumb             bool // the terminal knows no escape codes

	// readAs is the board that was read from a file, if any. A "no tour" may come of how that was understood.
	readAs string

	// saving is held while a temporary file exists, so that the program does not end and leave it there.
	saving sync.Mutex
}

func systemConsole() *console {
	stdout, err := os.Stdout.Stat()
	dumb := os.Getenv("TERM") == "dumb"
	return &console{
		stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr,

		stdoutIsTerminal: term.IsTerminal(int(os.Stdout.Fd())),
		stdoutIsFile:     err == nil && stdout.Mode().IsRegular(),
		stderrIsTerminal: term.IsTerminal(int(os.Stderr.Fd())),
		noColour:         dumb || os.Getenv("NO_COLOR") != "",
		dumb:             dumb,
	}
}
