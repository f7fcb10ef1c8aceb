package knightstour_test

import (
	"context"
	"iter"
	"slices"
	"testing"
	"testing/synctest"

	kt "github.com/knightstour/knightstour"
)

func atMost(n int, tours iter.Seq2[kt.Tour, error]) iter.Seq2[kt.Tour, error] {
	return func(yield func(kt.Tour, error) bool) {
		seen := 0
		for tour, err := range tours {
			if seen++; !yield(tour, err) || seen == n {
				return
			}
		}
	}
}

// These boards have every symmetry, and tours that are their own images.
func TestToursAreThoseOfBacktracking(t *testing.T) {
	t.Parallel()
	wazir := kt.Problem{Board: must(kt.MustBoard(4, 4).WithMoves(kt.Move{Col: 1}))}
	for _, p := range []kt.Problem{
		rect(5, 5), rect(3, 8), rect(6, 4), from(rect(5, 5), 2, 2), closed(rect(6, 6)), closed(to(rect(3, 12), 1, 5)), wazir, closed(wazir),
		closed(withClues(rect(5, 6), map[kt.Square]int{{2, 2}: 7})), withClues(rect(5, 5), map[kt.Square]int{{2, 2}: 13}),
	} {
		sameSet(t, "Tours", collect(t, kt.Backtracking{}.Tours(t.Context(), p)), collect(t, kt.Tours(t.Context(), p)))
	}
}

// Past 64 squares the search has two stages, and past 256 tours are stored in another way.
func TestToursOfLongBoardsMatchTheirCount(t *testing.T) {
	t.Parallel()
	for _, length := range []int{40, 130} {
		ladder := kt.Problem{Board: must(kt.MustBoard(2, length).WithMoves(kt.Move{Col: 1}))}
		for _, p := range []kt.Problem{ladder, closed(ladder), closed(to(ladder, 1, 7)), from(ladder, 0, 3)} {
			distinct := map[string]bool{}
			listed := 0
			for tour, err := range kt.Tours(t.Context(), p) {
				if err := p.Check(must(tour, err)); err != nil {
					t.Fatal(err)
				}
				distinct[tour.String()], listed = true, listed+1
			}
			if want := must(kt.Count(t.Context(), p)).Int64(); int64(listed) != want || len(distinct) != listed {
				t.Errorf("2x%d: %d tours, %d distinct, want %d", length, listed, len(distinct), want)
			}
		}
	}
}

func TestOrderDoesNotDependOnWorkers(t *testing.T) {
	for _, p := range []kt.Problem{rect(5, 6), closed(rect(8, 8)), from(rect(10, 10), 4, 4)} {
		var want []kt.Square
		for _, workers := range []int{1, 2, 7} {
			var got []kt.Square
			for tour, err := range atMost(60_000, kt.Enumerator{Workers: workers}.Tours(t.Context(), p)) {
				got = append(got, must(tour, err).At(tour.Len()/2), tour.At(tour.Len()-9))
			}
			if want == nil {
				want = got
			} else if !slices.Equal(want, got) {
				t.Errorf("%s: the order with %d workers is not that with one", describe(p), workers)
			}
		}
	}
}

func TestToursOfALargeBoardComeAtOnce(t *testing.T) {
	if got := len(collect(t, atMost(50, kt.Tours(t.Context(), closed(rect(80, 80)))))); got != 50 {
		t.Errorf("%d tours", got)
	}
}

// A bubble fails the test if a goroutine started in it is still there at the end.
func TestNoGoroutineOutlivesTheLoop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, n := range []int{1, 5000} {
			if got := len(collect(t, atMost(n, kt.Tours(context.Background(), rect(8, 8))))); got != n {
				t.Errorf("%d tours, want %d", got, n)
			}
		}
	})
}

func TestCancelEndsAListingWithOneError(t *testing.T) {
	p := withClues(rect(6, 6), map[kt.Square]int{{0, 0}: 9})
	for _, list := range []func(context.Context) iter.Seq2[kt.Tour, error]{
		func(ctx context.Context) iter.Seq2[kt.Tour, error] { return kt.Tours(ctx, rect(8, 8)) },
		func(ctx context.Context) iter.Seq2[kt.Tour, error] { return kt.Tours(ctx, p) },
		func(ctx context.Context) iter.Seq2[kt.Tour, error] { return kt.Backtracking{}.Tours(ctx, rect(8, 8)) },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		var errs []error
		for _, err := range list(ctx) {
			errs = append(errs, err)
			cancel()
		}
		if cancel(); len(errs) != 2 || errs[0] != nil {
			t.Fatalf("got %v, want a tour and then an error", errs)
		}
		wantError(t, errs[1], context.Canceled, "")
	}
}

func TestSplitMakesPartsOfSimilarSize(t *testing.T) {
	t.Parallel()
	for _, p := range []kt.Problem{closed(rect(6, 7)), from(rect(6, 6), 0, 0)} {
		parts, total := must(p.Split(30)), must(kt.Count(t.Context(), p)).Int64()
		var sum, largest int64
		for _, part := range parts {
			size := must(kt.Count(t.Context(), part)).Int64()
			sum, largest = sum+size, max(largest, size)
		}
		if len(parts) < 30 || len(parts) > 37 || sum != total || largest > total/8 {
			t.Errorf("%s: %d parts with %d of %d tours, the largest %d", describe(p), len(parts), sum, total, largest)
		}
	}
	wantError(t, errorOf(rect(6, 6).Split(0)), kt.ErrInvalid, "0 parts")
	wantError(t, errorOf(rect(6, 6).Split(10_001)), kt.ErrTooLarge, "10000 parts")
	wantError(t, errorOf(rect(33, 32).Split(2)), kt.ErrTooLarge, "1024 squares")
}
