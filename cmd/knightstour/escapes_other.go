//go:build !windows

package main

import "os"

// readsEscapes is false only on Windows. Elsewhere TERM tells.
func readsEscapes(*os.File) bool { return true }
