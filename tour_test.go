package knightstour_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	kt "github.com/knightstour/knightstour"
)

var tour3x4 = []kt.Square{{0, 0}, {1, 2}, {2, 0}, {0, 1}, {1, 3}, {2, 1}, {0, 2}, {2, 3}, {1, 1}, {0, 3}, {2, 2}, {1, 0}}

func wantFault(t *testing.T, err error, number int, s kt.Square, words string) {
	t.Helper()
	wantError(t, err, kt.ErrInvalid, words)
	if fault, ok := errors.AsType[*kt.TourError](err); !ok || fault.Number != number || fault.Square != s {
		t.Errorf("got %#v, want a fault at number %d on %v", err, number, s)
	}
}

func TestNewTourNamesTheFirstFault(t *testing.T) {
	b := kt.MustBoard(3, 4)
	with := func(i int, s kt.Square) error {
		return errorOf(kt.NewTour(b, slices.Replace(slices.Clone(tour3x4), i, i+1, s)))
	}
	wantFault(t, with(2, kt.Sq(3, 1)), 3, kt.Sq(3, 1), "off the 3x4 board")
	wantFault(t, with(2, kt.Sq(0, 0)), 3, kt.Sq(0, 0), "a3 comes twice, as 1 and as 3")
	wantFault(t, with(2, kt.Sq(2, 2)), 3, kt.Sq(2, 2), "2 to 3 is not a knight's move")
	wantFault(t, errorOf(kt.NewTour(b, tour3x4[:11])), 12, kt.Sq(1, 0), "never reaches a2")
	wantError(t, errorOf(kt.NewTour(kt.Board{}, nil)), kt.ErrInvalid, "empty")
}

func TestTourReads(t *testing.T) {
	squares := slices.Clone(tour3x4)
	tour := must(kt.NewTour(kt.MustBoard(3, 4), squares))
	clear(squares)
	if diff := cmp.Diff(tour3x4, verify(t, tour)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if diff := cmp.Diff([][]int{{1, 4, 7, 10}, {12, 9, 2, 5}, {3, 6, 11, 8}}, must(tour.Grid())); diff != "" {
		t.Errorf("Grid (-want +got):\n%s", diff)
	}
	if want := " 1  4  7 10\n12  9  2  5\n 3  6 11  8"; tour.String() != want {
		t.Errorf("String is\n%s", tour)
	}
	if tour.Closed() || tour.Number(kt.Sq(3, 0)) != 0 || tour.Equal(tour.Reverse()) || !tour.Equal(must(kt.NewTour(tour.Board(), tour3x4))) {
		t.Error("Closed, Number or Equal is wrong")
	}
}

func TestZeroTour(t *testing.T) {
	var zero kt.Tour
	for range zero.All() {
		t.Error("All yields a square")
	}
	if zero.Len() != 0 || zero.Closed() || zero.String() != "" || zero.Number(kt.Sq(0, 0)) != 0 || zero.Copy(make([]kt.Square, 1), 0) != 0 ||
		!zero.Equal(zero.Reverse()) || len(must(zero.Grid())) != 0 || !zero.Board().Equal(kt.Board{}) {
		t.Error("the zero Tour is not empty")
	}
}

// Each kind of storage has its own way to copy a stretch, forwards and backwards.
func TestCopyOfEveryStretch(t *testing.T) {
	for _, s := range []kt.Solver{kt.Warnsdorff{}, kt.Enumerator{}, kt.Tiling{}} {
		forwards := solved(t, s, closed(rect(7, 22)))
		for _, tour := range []kt.Tour{forwards, forwards.Reverse()} {
			all, buffer := verify(t, tour), make([]kt.Square, 30)
			for from := range len(all) + 1 {
				for size := range len(buffer) {
					if got := buffer[:tour.Copy(buffer[:size], from)]; !slices.Equal(got, all[from:min(from+size, len(all))]) {
						t.Fatalf("%T: %d squares from %d are %v", s, size, from, got)
					}
				}
			}
		}
	}
}

func TestIndexOutOfRangePanics(t *testing.T) {
	tour := solved(t, kt.Enumerator{}, rect(5, 5))
	for i, call := range []func(){func() { tour.At(-1) }, func() { tour.At(25) }, func() { tour.Copy(nil, -1) }, func() { tour.Copy(nil, 26) }} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("call %d did not panic", i)
				}
			}()
			call()
		}()
	}
}

func TestHugeTourIsNotSpelledOut(t *testing.T) {
	tour := must(kt.Solve(t.Context(), closed(rect(4097, 4096))))
	wantError(t, errorOf(tour.Grid()), kt.ErrTooLarge, "4097x4096")
	if _, err := json.Marshal(tour); !errors.Is(err, kt.ErrTooLarge) {
		t.Errorf("JSON: got %v, want ErrTooLarge", err)
	}
	if want := "closed tour of 4097x4096, a4097 to b4095"; tour.String() != want {
		t.Errorf("String = %q, want %q", tour, want)
	}
}

func TestCheck(t *testing.T) {
	p, tour := rect(3, 4), must(kt.NewTour(kt.MustBoard(3, 4), tour3x4))
	if err := withClues(to(from(p, 0, 0), 1, 0), map[kt.Square]int{{1, 3}: 5}).Check(tour); err != nil {
		t.Error(err)
	}
	wantFault(t, from(p, 1, 0).Check(tour), 1, kt.Sq(0, 0), "must be on a2")
	wantFault(t, to(p, 0, 0).Check(tour), 12, kt.Sq(1, 0), "must be on a3")
	wantFault(t, withClues(p, map[kt.Square]int{{1, 3}: 7}).Check(tour), 7, kt.Sq(0, 2), "must be on d2")
	wantFault(t, closed(p).Check(tour), 12, kt.Sq(1, 0), "does not close")
	wantError(t, rect(4, 3).Check(tour), kt.ErrInvalid, "differs")
	wantError(t, p.Check(kt.Tour{}), kt.ErrInvalid, "empty")
}

func TestAfter(t *testing.T) {
	p := withClues(rect(3, 4), map[kt.Square]int{{1, 3}: 5})
	game := must(p.After(tour3x4[:2]...))
	if diff := cmp.Diff(map[kt.Square]int{{0, 0}: 1, {1, 2}: 2, {1, 3}: 5}, game.Clues); diff != "" || len(p.Clues) != 1 {
		t.Errorf("the original has %v; the copy (-want +got):\n%s", p.Clues, diff)
	}
	wantFault(t, errorOf(p.After(kt.Sq(0, 0), kt.Sq(1, 1))), 2, kt.Sq(1, 1), "not a knight's move")
	wantFault(t, errorOf(p.After(kt.Sq(1, 3), kt.Sq(1, 3))), 1, kt.Sq(1, 3), "its clue is 5")
	wantFault(t, errorOf(p.After(kt.Sq(0, 0), kt.Sq(1, 1), kt.Sq(1, 3))), 2, kt.Sq(1, 1), "not a knight's move")
	wantFault(t, errorOf(from(p, 2, 0).After(kt.Sq(0, 0))), 1, kt.Sq(0, 0), "1 is on a3, but must be on a1")
	p.End = new(kt.Sq(1, 2))
	wantFault(t, errorOf(p.After(kt.Sq(0, 0), kt.Sq(1, 2))), 2, kt.Sq(1, 2), "its clue is 12")
}
