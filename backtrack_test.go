package knightstour_test

import (
	"slices"
	"strings"
	"testing"

	kt "github.com/knightstour/knightstour"
)

func numbersOf(t kt.Tour) string { return strings.Join(strings.Fields(t.String()), " ") }

// This order is promised for good.
func TestBacktrackingOrderIsFixed(t *testing.T) {
	const want = "1 20 17 12 3 16 11 2 7 18 21 24 19 4 13 10 15 6 23 8 25 22 9 14 5"
	if got := numbersOf(solved(t, kt.Backtracking{}, rect(5, 5))); got != want {
		t.Errorf("got %s", got)
	}
}

func TestPruningKeepsTheFirstTourAndSavesWork(t *testing.T) {
	moves := kt.MustBoard(1, 1).Moves()
	for _, p := range []kt.Problem{from(rect(5, 5), 2, 2), from(rect(6, 6), 0, 0), closed(rect(3, 10)), to(rect(4, 7), 3, 3), from(rect(5, 6), 2, 1)} {
		for turn := range 2 {
			var steps [2]int
			var tours [2]kt.Tour
			for i := range tours {
				order := slices.Concat(moves[6*turn:], moves[:6*turn])
				tours[i] = solved(t, kt.Backtracking{Order: order, NoPrune: i == 1, Trace: func(kt.Event) { steps[i]++ }}, p)
			}
			if !tours[0].Equal(tours[1]) || steps[0] >= steps[1] {
				t.Errorf("pruned, in %d steps:\n%v\ntextbook, in %d:\n%v", steps[0], tours[0], steps[1], tours[1])
			}
		}
	}
}

func TestBacktrackingGoesAMillionDeep(t *testing.T) {
	corridor := must(kt.MustBoard(1, 1_000_000).WithMoves(kt.Move{Col: 1}))
	solved(t, kt.Backtracking{}, kt.Problem{Board: corridor})
}
