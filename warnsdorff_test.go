package knightstour_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

// textbookRule is Warnsdorff's rule as it is usually taught.
func textbookRule(b kt.Board, at kt.Square) (path []kt.Square) {
	for visited := map[kt.Square]bool{}; !visited[at]; {
		path, visited[at] = append(path, at), true
		fewest := 9
		for s := range b.Neighbors(at) {
			exits := 0
			for u := range b.Neighbors(s) {
				if !visited[u] {
					exits++
				}
			}
			if !visited[s] && exits < fewest {
				at, fewest = s, exits
			}
		}
	}
	return path
}

func TestWarnsdorffInOrderIsTheTextbookRule(t *testing.T) {
	deadEnds := 0
	for _, b := range []kt.Board{kt.MustBoard(8, 8), kt.MustBoard(6, 9), kt.MustBoard(8, 5).WrapLeftRight()} {
		for s := range b.Squares() {
			tour, err := kt.Warnsdorff{Ties: kt.TiesInOrder, NoRepair: true}.Solve(t.Context(), kt.Problem{Board: b, Start: &s})
			got := squaresOf(tour)
			if stuck, ok := errors.AsType[*kt.StuckError](err); ok {
				wantError(t, err, kt.ErrGaveUp, "a tour may still exist")
				got, deadEnds = stuck.Path, deadEnds+1
			}
			sameSet(t, "path", [][]kt.Square{textbookRule(b, s)}, [][]kt.Square{got})
		}
	}
	if deadEnds == 0 {
		t.Error("no start met a dead end")
	}
}

// A Trace turns off the fast path for plain rectangles, which must not change the tour.
func TestWarnsdorffFastPathAgreesWithTheGeneralOne(t *testing.T) {
	ctx := t.Context()
	seeded.Check(t, 300, func(t *rapid.T) {
		rows, cols := rapid.IntRange(6, 40).Draw(t, "rows"), rapid.IntRange(6, 300).Draw(t, "cols")
		p := from(rect(rows, cols), rapid.IntRange(0, (rows-1)/2).Draw(t, "row")*2, rapid.IntRange(0, (cols-1)/2).Draw(t, "col")*2)
		w := kt.Warnsdorff{Order: rapid.Permutation(p.Board.Moves()).Draw(t, "order"), Ties: kt.TieBreak(rapid.IntRange(0, 1).Draw(t, "ties"))}
		fast := must(w.Solve(ctx, p))
		if w.Trace = func(kt.Event) {}; !fast.Equal(must(w.Solve(ctx, p))) {
			t.Fatal("the tours differ")
		}
	})
}

func TestWarnsdorffFinishesFromEveryStart(t *testing.T) {
	t.Parallel()
	for rows := 6; rows <= 11; rows++ {
		for cols := rows; cols <= 11; cols++ {
			for s := range kt.MustBoard(rows, cols).Squares() {
				for _, ties := range []kt.TieBreak{kt.TiesOutward, kt.TiesInOrder, kt.TiesRandom} {
					if w, p := (kt.Warnsdorff{Ties: ties}), rect(rows, cols); rows*cols%2 == 0 {
						solved(t, w, closed(from(p, s.Row, s.Col)))
						solved(t, w, closed(to(p, s.Row, s.Col)))
						solved(t, w, to(from(p, s.Row, s.Col), max(s.Row-1, 1-s.Row), s.Col))
					} else if (s.Row+s.Col)%2 == 0 {
						solved(t, w, from(p, s.Row, s.Col))
						solved(t, w, to(p, s.Row, s.Col))
					}
				}
			}
		}
	}
	solved(t, kt.Warnsdorff{Ties: kt.TiesRandom}, from(rect(301, 301), 150, 150))
	solved(t, kt.Warnsdorff{}, rect(300, 300))
}

func TestWarnsdorffTakesCluesOnlyAtTheEnds(t *testing.T) {
	for _, p := range []kt.Problem{rect(8, 8), closed(rect(8, 8))} {
		solved(t, kt.Warnsdorff{}, withClues(p, map[kt.Square]int{{3, 3}: 1, {4, 5}: 2}))
		solved(t, kt.Warnsdorff{}, withClues(p, map[kt.Square]int{{3, 3}: 63, {4, 5}: 64}))
		wantError(t, errorOf(kt.Warnsdorff{}.Solve(t.Context(), withClues(p, map[kt.Square]int{{3, 3}: 30}))), errors.ErrUnsupported, "use the default solver")
	}
}

func TestWarnsdorffSeeds(t *testing.T) {
	seededTour := func(seed uint64) kt.Tour {
		return solved(t, kt.Warnsdorff{Ties: kt.TiesRandom, Seed: seed}, rect(8, 8))
	}
	if !seededTour(1).Equal(seededTour(1)) || seededTour(1).Equal(seededTour(2)) {
		t.Error("one seed should give one tour, and another seed another")
	}
}

func TestNoProofsWalksIntoTheDeadEnd(t *testing.T) {
	for _, b := range []kt.Board{kt.MustBoard(5, 5), kt.MustBoard(4, 4), kt.MustBoard(3, 3), kt.MustBoard(1, 2)} {
		for _, noRepair := range []bool{false, true} {
			start := kt.Sq(0, 1)
			w := kt.Warnsdorff{Ties: kt.TiesInOrder, NoRepair: noRepair, NoProofs: true}
			_, err := w.Solve(t.Context(), kt.Problem{Board: b, Start: &start})
			stuck, ok := errors.AsType[*kt.StuckError](err)
			if !ok {
				t.Fatalf("%v: %v", b, err)
			}
			sameSet(t, "path", [][]kt.Square{textbookRule(b, start)}, [][]kt.Square{stuck.Path})
		}
	}
}

func TestNoProofsLeavesNoAnswerToAProof(t *testing.T) {
	ctx := t.Context()
	seeded.Check(t, 1000, func(t *rapid.T) {
		p := puzzles.Draw(t, "puzzle").Problem
		if _, err := (kt.Warnsdorff{NoProofs: true}).Solve(ctx, p); errors.Is(err, kt.ErrNoTour) {
			t.Fatalf("Warnsdorff: %v", err)
		}
		_, err := kt.Backtracking{NoProofs: true}.Solve(ctx, p)
		if err != nil && !strings.Contains(err.Error(), "a complete search") {
			t.Fatalf("Backtracking: %v", err)
		}
	})
}

func lastOfTied(tied []kt.Square) int { return len(tied) - 1 }

func TestChooseIsGivenTheTiesInMoveOrder(t *testing.T) {
	p := from(rect(8, 8), 0, 0)
	backwards := p.Board.Moves()
	slices.Reverse(backwards)
	want := solved(t, kt.Warnsdorff{Ties: kt.TiesInOrder, Order: backwards}, p)
	if got := solved(t, kt.Warnsdorff{Choose: lastOfTied}, p); !got.Equal(want) {
		t.Errorf("got\n%v\nwant\n%v", got, want)
	}
	for _, index := range []int{-1, 2} {
		w := kt.Warnsdorff{Choose: func([]kt.Square) int { return index }}
		wantError(t, errorOf(w.Solve(t.Context(), p)), kt.ErrInvalid, "it was given 2 squares")
	}
}
