// Docgen writes the pictures under docs. Run it with go generate, from the root of the module.
//
// The plot is made from docs/solve.bench, which is the output of
//
//	go test -run '^$' -bench '^BenchmarkSolve$' .
package main

import (
	"bytes"
	"context"
	"errors"
	"log"
	"os"

	"github.com/knightstour/knightstour"
)

func main() {
	chessboard := knightstour.Problem{Board: knightstour.MustBoard(8, 8), Start: new(knightstour.Sq(5, 2)), Closed: true}
	strip := knightstour.Problem{Board: knightstour.MustBoard(6, 38), Start: new(knightstour.Sq(2, 9)), End: new(knightstour.Sq(3, 27))}
	err := errors.Join(
		drawTour("docs/tour.svg", knightstour.Warnsdorff{}, chessboard),
		drawTour("docs/tiling.svg", knightstour.Tiling{}, strip),
		drawPlot("docs/solve.svg", "docs/solve.bench"),
	)
	if err != nil {
		log.Fatal(err)
	}
}

func drawTour(file string, solver knightstour.Solver, p knightstour.Problem) error {
	tour, err := solver.Solve(context.Background(), p)
	if err != nil {
		return err
	}
	path := make([]knightstour.Square, tour.Len())
	tour.Copy(path, 0)
	var svg bytes.Buffer
	if err := (knightstour.Picture{}).WriteSVG(&svg, p.Board, path); err != nil {
		return err
	}
	return os.WriteFile(file, svg.Bytes(), 0o666)
}

func drawPlot(file, benchmarks string) error {
	text, err := os.ReadFile(benchmarks)
	if err != nil {
		return err
	}
	curves, err := readCurves(string(text))
	if err != nil {
		return err
	}
	return os.WriteFile(file, plot(curves), 0o666)
}
