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
	"strings"

	"github.com/knightstour/knightstour"
)

func main() {
	chessboard := knightstour.Problem{
		Board:  knightstour.MustBoard(8, 8),
		Start:  new(knightstour.Sq(5, 2)),
		Closed: true,
	}
	strip := knightstour.Problem{
		Board: knightstour.MustBoard(6, 38),
		Start: new(knightstour.Sq(2, 9)),
		End:   new(knightstour.Sq(3, 27)),
	}
	magic := symmetric(8, 8, true, knightstour.HalfTurn)
	magic.Magic, magic.Start = knightstour.MagicRows|knightstour.MagicCols, new(knightstour.Sq(1, 2))
	err := errors.Join(
		drawTour("docs/tour.svg", "", knightstour.Warnsdorff{}, chessboard),
		drawTour("docs/tiling.svg", "", knightstour.Tiling{}, strip),
		drawTour("docs/labels.svg", "a knight can vis it ev ery square and nev er twice", knightstour.Backtracking{}, knightstour.Problem{Board: knightstour.MustBoard(3, 4)}),
		drawTour("docs/quarter-turn.svg", "", knightstour.Enumerator{}, symmetric(10, 10, true, knightstour.QuarterTurn)),
		drawTour("docs/mirror.svg", "", knightstour.Enumerator{}, symmetric(7, 10, true, knightstour.MirrorLeftRight)),
		drawTour("docs/half-turn.svg", "", knightstour.Enumerator{}, symmetric(7, 7, false, knightstour.HalfTurn)),
		drawTour("docs/magic.svg", "", knightstour.Enumerator{}, magic),
		drawPlot("docs/solve.svg", "docs/solve.bench"),
	)
	if err != nil {
		log.Fatal(err)
	}
}

func symmetric(rows, cols int, closed bool, s knightstour.Symmetry) knightstour.Problem {
	return knightstour.Problem{Board: knightstour.MustBoard(rows, cols), Closed: closed, Symmetry: s}
}

// drawTour lays the words, if there are any, along the tour.
func drawTour(file, words string, solver knightstour.Solver, p knightstour.Problem) error {
	tour, err := solver.Solve(context.Background(), p)
	if err != nil {
		return err
	}
	picture := knightstour.Picture{Labels: map[knightstour.Square]string{}, Sums: p.Magic != 0}
	for i, word := range strings.Fields(words) {
		picture.Labels[tour.At(i)] = word
	}
	var svg bytes.Buffer
	if err := picture.WriteSVG(&svg, p.Board, tour.Squares()); err != nil {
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
