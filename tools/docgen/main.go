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
//go:generate tour 3x4 --start d2 --solver backtracking-textbook --animate-search -o ../../docs/search.svg
//go:generate tour puzzle 5 --difficulty 2 --seed 7 --style print -o ../../docs/puzzle.svg
//go:generate tour 10 --closed --symmetry quarter-turn -o ../../docs/quarter-turn.svg
//go:generate tour 8 --closed --symmetry half-turn --magic rows+cols --start c7 --sums -o ../../docs/magic.svg
//go:generate tour 6 --longest --uncrossed -o ../../docs/uncrossed.svg
//go:generate tour 24 --closed --seed 1 --style line -o ../../docs/line.svg
//go:generate tour 7x10 --closed --symmetry mirror-left-right --style line -o ../../docs/mirror.svg
//go:generate tour ../../docs/guides/heart.txt --closed -o ../../docs/heart.svg
//go:generate tour 2x3x4 --closed -o ../../docs/box.svg
//go:generate tour check ../../testdata/12x12-77-turns.txt --style line -o ../../docs/best-12.svg
//go:generate tour check 18x18-123-turns.txt --style line -o ../../docs/best-18.svg
//go:generate tour check 16x16-120-crossings.txt --style line -o ../../docs/best-16.svg

// The command fails at a dead end, after it has drawn it.
//go:generate -command sh sh -c
//go:generate sh "! go run ../../cmd/knightstour 8 --start e3 --solver warnsdorff-textbook -o ../../docs/dead-end.svg"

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
