package knightstour_test

import (
	"context"
	"errors"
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
	t.Parallel()
	moves := kt.MustBoard(1, 1).Moves()
	for _, p := range []kt.Problem{from(rect(5, 5), 2, 2), from(rect(6, 6), 0, 0), closed(rect(3, 10)), to(rect(4, 7), 3, 3), from(rect(5, 6), 1, 1)} {
		for turn := range 2 {
			order, steps := slices.Concat(moves[6*turn:], moves[:6*turn]), 0
			pruned := solved(t, kt.Backtracking{Order: order, Trace: func(kt.Event) { steps++ }}, p)
			if textbook := solved(t, kt.Backtracking{Order: order, NoPrune: true}, p); !pruned.Equal(textbook) {
				t.Errorf("pruned:\n%v\ntextbook:\n%v", pruned, textbook)
			}
			ctx, cancel := context.WithCancel(t.Context())
			_, err := kt.Backtracking{Order: order, NoPrune: true, Trace: func(kt.Event) {
				if steps--; steps < 0 {
					cancel()
				}
			}}.Solve(ctx, p)
			if cancel(); !errors.Is(err, context.Canceled) {
				t.Errorf("%v: the textbook takes no more steps: %v", p.Board, err)
			}
		}
	}
}

func TestBacktrackingGoesAMillionDeep(t *testing.T) {
	corridor := must(kt.MustBoard(1, 1_000_000).WithMoves(kt.Move{Col: 1}))
	solved(t, kt.Backtracking{}, kt.Problem{Board: corridor})
}

// The textbook search advances once for each path from its start, whether or not there is a tour.
func TestNoProofsTriesEveryPath(t *testing.T) {
	for _, p := range []kt.Problem{rect(3, 3), rect(3, 5), closed(rect(3, 5)), closed(rect(4, 4)), rect(4, 4), rect(1, 2)} {
		var paths func(path ...kt.Square) int
		paths = func(path ...kt.Square) int {
			n := 1
			for s := range p.Board.Neighbors(path[len(path)-1]) {
				if !slices.Contains(path, s) {
					n += paths(append(path, s)...)
				}
			}
			return n
		}
		events := 0
		s := kt.Backtracking{NoPrune: true, NoProofs: true, Trace: func(kt.Event) { events++ }}
		wantError(t, errorOf(s.Solve(t.Context(), from(p, 0, 1))), kt.ErrNoTour, "a complete search")
		if want := 2 * paths(kt.Sq(0, 1)); events != want {
			t.Errorf("%v: %d advances and retreats, want %d", p.Board, events, want)
		}
	}
}
