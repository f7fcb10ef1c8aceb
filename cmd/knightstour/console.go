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

	// saving is held while a temporary file exists, so that the program does not end and leave it there.
	saving sync.Mutex
}

func systemConsole() *console {
	stdout, err := os.Stdout.Stat()
	return &console{
		stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr,

		stdoutIsTerminal: term.IsTerminal(int(os.Stdout.Fd())),
		stdoutIsFile:     err == nil && stdout.Mode().IsRegular(),
		stderrIsTerminal: term.IsTerminal(int(os.Stderr.Fd())),
		noColour:         os.Getenv("NO_COLOR") != "",
	}
}
