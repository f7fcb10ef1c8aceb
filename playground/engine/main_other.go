//go:build !js

package main

import (
	"fmt"
	"os"
)

// main answers each argument as a request, so that the engine can be tried and profiled without a browser.
func main() {
	for _, request := range os.Args[1:] {
		respond(request, func(reply string) { fmt.Println(reply) })
	}
}
