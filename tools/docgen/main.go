// Docgen plots docs/solve.svg. Run it with go generate, from the root of the module.
//
// The plot is made from docs/solve.bench, which is the output of
//
//	go test -run '^$' -bench '^BenchmarkSolve$' .
//
// The other pictures under docs are drawn by the command, in the directives of this file.
package main

//go:generate -command tour go run ../../cmd/knightstour
//go:generate tour 8 --solver warnsdorff --closed --start c3 -o ../../docs/tour.svg
//go:generate tour 6x38 --solver tiling --start 2,9 --end 3,27 -o ../../docs/tiling.svg
//go:generate tour syllables.txt --words --solver backtracking -o ../../docs/labels.svg
//go:generate -command search go run ../../cmd/knightstour --solver enumerator
//go:generate search 10 --closed --symmetry quarter-turn -o ../../docs/quarter-turn.svg
//go:generate search 7x10 --closed --symmetry mirror-left-right -o ../../docs/mirror.svg
//go:generate search 7 --symmetry half-turn -o ../../docs/half-turn.svg
//go:generate search 8 --closed --symmetry half-turn --magic rows+cols --start c7 --sums -o ../../docs/magic.svg

import (
	"log"
	"os"
)

func main() {
	benchmarks, err := os.ReadFile("docs/solve.bench")
	if err != nil {
		log.Fatal(err)
	}
	curves, err := readCurves(string(benchmarks))
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile("docs/solve.svg", plot(curves), 0o666); err != nil {
		log.Fatal(err)
	}
}
