package main

import (
	"os"
	"syscall"
)

// readsEscapes is false for a console that would show escape codes as text.
// The console's mode is shared with the shell, so the command leaves it as it is.
func readsEscapes(f *os.File) bool {
	const enableVirtualTerminalProcessing = 4
	var mode uint32
	err := syscall.GetConsoleMode(syscall.Handle(f.Fd()), &mode)
	return err != nil || mode&enableVirtualTerminalProcessing != 0
}
