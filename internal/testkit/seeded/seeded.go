// Package seeded runs property tests with a fixed seed, so that a run is repeatable. Only tests import it.
//
// To explore further, give the flags of package rapid: go test -rapid.seed=0 -rapid.checks=100000 .
package seeded

import (
	"flag"
	"strconv"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// given holds the flags of the command line, which win over the defaults here.
var given = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { names[f.Name] = true })
	return names
})

// Check tries a property on the given number of cases, or a fifth of them with -short.
// Tests that call it must not be parallel.
func Check(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	defaults := map[string]string{"rapid.seed": "1823", "rapid.checks": strconv.Itoa(cases), "rapid.nofailfile": "true"}
	for name, value := range defaults {
		if !given()[name] {
			if err := flag.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, property)
}
