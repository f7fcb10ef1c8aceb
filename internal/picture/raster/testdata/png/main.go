// This program writes one format, so that a test can see what the linker keeps for it.
package main

import (
	"os"

	"github.com/knightstour/knightstour"
)

func main() { _ = knightstour.Picture{}.WritePNG(os.Stdout, knightstour.MustBoard(8, 8), nil) }
