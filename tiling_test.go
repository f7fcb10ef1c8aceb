package knightstour_test

import (
	"errors"
	"math"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

// Counting knows nothing of how Tiling builds, and a board padded with holes gets none of the
// proofs for rectangles. So each checks the other.
func TestTilingSaysNoExactlyWhereThereIsNoTour(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{1, 5}, {2, 5}, {3, 3}, {3, 4}, {3, 7}, {3, 14}, {15, 3}, {4, 4}, {4, 7}, {5, 5}, {6, 5}} {
		p, padded := rect(size[0], size[1]), rect(size[0], size[1]+1)
		for row := range size[0] {
			padded.Board = must(padded.Board.Without(kt.Sq(row, size[1])))
		}
		squares := slices.Collect(p.Board.Squares())
		for i, s := range squares {
			for _, u := range squares[i:] {
				if padded.Start, padded.End = &s, &u; s == u {
					padded.End = nil
				}
				exists := must(kt.Count(t.Context(), padded)).Sign() > 0
				for _, ends := range [][2]*kt.Square{{padded.Start, padded.End}, {padded.End, padded.Start}} { // a tour's reverse is one too
					if p.Start, p.End = ends[0], ends[1]; exists {
						solved(t, kt.Tiling{}, p)
					} else {
						wantError(t, errorOf(kt.Tiling{}.Solve(t.Context(), p)), kt.ErrNoTour, "")
					}
				}
			}
		}
	}
}

func TestTilingClosesWhereSchwenkSays(t *testing.T) {
	t.Parallel()
	for rows := 1; rows <= 16; rows++ {
		for cols := 1; cols <= 16; cols++ {
			p, m, n := closed(rect(rows, cols)), min(rows, cols), max(rows, cols)
			if m*n%2 == 1 || m < 3 || m == 4 || m == 3 && n < 10 {
				wantError(t, errorOf(kt.Tiling{}.Solve(t.Context(), p)), kt.ErrNoTour, "Schwenk")
				continue
			}
			for s := range p.Board.Squares() {
				solved(t, kt.Tiling{}, from(p, s.Row, s.Col))
				solved(t, kt.Tiling{}, to(p, s.Row, s.Col))
			}
		}
	}
}

// somewhere favours the rim, where constructions go wrong.
func somewhere(t *rapid.T, b kt.Board) *kt.Square {
	along := func(size int) int {
		at := rapid.IntRange(0, size-1).Draw(t, "at")
		return rapid.SampledFrom([]int{at, size - 1 - at, size/2 + at/2}).Draw(t, "side")
	}
	return new(kt.Sq(along(b.Rows()), along(b.Cols())))
}

func TestTilingAtRandomSizesAndEnds(t *testing.T) {
	ctx := t.Context()
	seeded.Check(t, 2000, func(t *rapid.T) {
		width := rapid.OneOf(rapid.IntRange(3, 12), rapid.IntRange(3, 60), rapid.IntRange(3, int(math.Sqrt(math.MaxInt))-1)).Draw(t, "width")
		longest := math.MaxInt / width
		length := rapid.OneOf(rapid.IntRange(15, 120), rapid.IntRange(15, longest), rapid.Just(longest)).Draw(t, "length")
		p := rect(width, length)
		if rapid.Bool().Draw(t, "standing") {
			p = rect(length, width)
		}
		if p.Start, p.End = somewhere(t, p.Board), somewhere(t, p.Board); *p.Start == *p.End {
			p.End = nil
		}
		tour, err := kt.Tiling{}.Solve(ctx, p)
		if errors.Is(err, kt.ErrNoTour) {
			colour := func(s *kt.Square) int { return (s.Row + s.Col) % 2 }
			if width >= 6 && p.End != nil && colour(p.Start)+colour(p.End) == 1-p.Board.Len()%2 {
				t.Fatal(err)
			}
			return
		}
		if err := errors.Join(err, p.Check(tour)); err != nil {
			t.Fatal(err)
		}
		if tour.Len() < 5000 {
			verify(t, tour)
		}
		run := make([]kt.Square, 100)
		for range 10 {
			s := *somewhere(t, p.Board)
			i := tour.Number(s) - 1
			got := run[:tour.Copy(run, i)]
			if _, err := (kt.Problem{Board: p.Board}).After(got...); err != nil || got[0] != s {
				t.Fatalf("from %v, number %d: %v, %v", s, i+1, got, err)
			}
			for k, u := range got {
				if tour.At(i+k) != u || tour.Number(u) != i+k+1 {
					t.Fatalf("At, Number and Copy disagree at index %d", i+k)
				}
			}
		}
	})
}

func TestToursAreSafeToShare(t *testing.T) {
	for _, s := range []kt.Solver{kt.Tiling{}, kt.Warnsdorff{}} {
		tour := solved(t, s, rect(40, 40))
		var readers sync.WaitGroup
		for range 4 {
			readers.Go(func() {
				for i, square := range tour.All() {
					if tour.Number(square) != i+1 {
						t.Errorf("%T: %v is not number %d", s, square, i+1)
					}
				}
			})
		}
		readers.Wait()
	}
}
