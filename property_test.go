package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

// fataler is a *testing.T or a *rapid.T.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

// collect returns the squares of each tour, and checks that the ways to read a tour agree.
func collect(t fataler, tours iter.Seq2[kt.Tour, error]) (all [][]kt.Square) {
	t.Helper()
	var kept []kt.Tour
	for tour, err := range tours {
		if err != nil {
			t.Fatalf("listing: %v", err)
		}
		kept = append(kept, tour)
	}
	for _, tour := range kept {
		all = append(all, verify(t, tour))
	}
	return all
}

// verify returns the squares of a tour, having checked them and every way to read them.
func verify(t fataler, tour kt.Tour) []kt.Square {
	t.Helper()
	squares, backwards := squaresOf(tour), squaresOf(tour.Reverse())
	if _, err := kt.NewTour(tour.Board(), squares); err != nil {
		t.Fatalf("%v: %v", squares, err)
	}
	for i, s := range tour.All() {
		if s != squares[i] || s != tour.At(i) || tour.Number(s) != i+1 || s != backwards[len(squares)-1-i] || tour.Reverse().Number(s) != len(squares)-i {
			t.Fatalf("All, Copy, At, Number and Reverse disagree at index %d of %v", i, squares)
		}
	}
	return squares
}

func sameSet(t fataler, what string, want, got [][]kt.Square) {
	t.Helper()
	sorted := func(tours [][]kt.Square) [][]kt.Square {
		return slices.SortedFunc(slices.Values(tours), func(a, b []kt.Square) int {
			return slices.CompareFunc(a, b, func(s, u kt.Square) int { return (s.Row-u.Row)<<16 + s.Col - u.Col })
		})
	}
	if want, got := sorted(want), sorted(got); !slices.EqualFunc(want, got, slices.Equal) {
		t.Fatalf("%s (-want +got):\n%s", what, cmp.Diff(want, got))
	}
}

func TestEveryMethodAgreesWithTheOracle(t *testing.T) {
	ctx := t.Context()
	seeded.Check(t, 2000, func(t *rapid.T) { agreeWithOracle(ctx, t, puzzles.Draw(t, "puzzle")) })
}

// agreeWithOracle tries every method on p, and returns its tours.
func agreeWithOracle(ctx context.Context, t *rapid.T, p puzzle) [][]kt.Square {
	order := rapid.Permutation(p.Board.Moves()).Draw(t, "moves")
	want := p.oracle(order)

	for _, noPrune := range []bool{false, true} {
		got := collect(t, kt.Backtracking{Order: order, NoPrune: noPrune}.Tours(ctx, p.Problem))
		if !slices.EqualFunc(want, got, slices.Equal) {
			t.Fatalf("Backtracking, NoPrune %v (-want +got):\n%s", noPrune, cmp.Diff(want, got, cmpopts.EquateEmpty()))
		}
	}
	sameSet(t, "Tours", want, collect(t, kt.Tours(ctx, p.Problem)))
	if got, err := kt.Count(ctx, p.Problem); err != nil || got.Int64() != int64(len(want)) {
		t.Fatalf("Count = %v, %v; want %d", got, err, len(want))
	}

	var inParts [][]kt.Square
	for _, part := range must(p.Split(rapid.IntRange(1, 12).Draw(t, "parts"))) {
		inParts = append(inParts, collect(t, kt.Tours(ctx, part))...)
	}
	sameSet(t, "Split", want, inParts)

	ties := rapid.SampledFrom([]kt.TieBreak{kt.TiesOutward, kt.TiesInOrder, kt.TiesRandom}).Draw(t, "ties")
	for _, s := range []struct {
		kt.Solver
		excuses []error
	}{
		{solveFunc(kt.Solve), nil},
		{kt.Backtracking{Order: order}, nil},
		{kt.Enumerator{}, nil},
		{kt.Tiling{}, []error{errors.ErrUnsupported}},
		{kt.Warnsdorff{Order: order, Ties: ties}, []error{errors.ErrUnsupported, kt.ErrGaveUp}},
		{kt.Warnsdorff{Order: order, Ties: ties, NoRepair: true}, []error{errors.ErrUnsupported, kt.ErrGaveUp}},
	} {
		tour, err := s.Solve(ctx, p.Problem)
		switch {
		case slices.ContainsFunc(s.excuses, func(excuse error) bool { return errors.Is(err, excuse) }):
		case len(want) == 0 && errors.Is(err, kt.ErrNoTour):
		case err != nil || len(want) == 0:
			t.Fatalf("%T: got %v, and there are %d tours", s.Solver, err, len(want))
		case p.Check(tour) != nil:
			t.Fatalf("%T: %v: %v", s.Solver, verify(t, tour), p.Check(tour))
		default:
			verify(t, tour)
		}
	}
	return want
}

func TestTraceReplaysToTheAnswer(t *testing.T) {
	ctx, replayed := t.Context(), map[string]int{}
	seeded.Check(t, 1000, func(t *rapid.T) {
		p := puzzles.Draw(t, "puzzle").Problem
		var path []kt.Square
		replay := func(e kt.Event) {
			if !e.Retreat {
				path = append(path, e.Square)
			}
			if e.Number != len(path) || path[e.Number-1] != e.Square {
				t.Fatalf("event %+v on the path %v", e, path)
			}
			if e.Retreat {
				path = path[:len(path)-1]
			}
		}
		for _, s := range []kt.Solver{kt.Backtracking{Trace: replay}, kt.Warnsdorff{Trace: replay, Ties: kt.TiesInOrder}} {
			path = nil
			tour, err := s.Solve(ctx, p)
			want := squaresOf(tour)
			if stuck, ok := errors.AsType[*kt.StuckError](err); ok {
				want = stuck.Path
			} else if errors.Is(err, kt.ErrNoTour) || errors.Is(err, errors.ErrUnsupported) {
				continue
			} else if err != nil {
				t.Fatalf("%T: %v", s, err)
			}
			if !slices.Equal(path, want) {
				t.Fatalf("%T: the events give %v, and the solver %v", s, path, want)
			}
			if err == nil {
				replayed[fmt.Sprintf("%T", s)]++
			}
		}
	})
	if len(replayed) != 2 || slices.Min(slices.Collect(maps.Values(replayed))) < 20 {
		t.Errorf("too few tours were replayed: %v", replayed)
	}
}
