package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"testing"

	kt "github.com/knightstour/knightstour"
)

func ExampleRandom() {
	p := kt.Problem{Board: kt.MustBoard(8, 8), Closed: true}
	for seed := range uint64(3) { // for a new tour on each run, take the seed from math/rand/v2
		tour, err := kt.Random{Seed: seed}.Solve(context.Background(), p)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(tour.Len(), tour.Closed())
	}
	// Output:
	// 64 true
	// 64 true
	// 64 true
}

// A sample answers questions about more tours than could ever be listed. The true share is 8.7%.
func ExampleRandom_Tours() {
	drawn, closed := 0, 0
	for tour, err := range (kt.Random{Seed: 1}).Tours(context.Background(), kt.Problem{Board: kt.MustBoard(8, 8)}) {
		if err != nil {
			log.Fatal(err)
		}
		if tour.Closed() {
			closed++
		}
		if drawn++; drawn == 4000 {
			break
		}
	}
	fmt.Printf("about %.0f0%% of the chessboard's tours close\n", 10*float64(closed)/float64(drawn))
	// Output: about 10% of the chessboard's tours close
}

// draws returns so many random tours.
func draws(t testing.TB, p kt.Problem, seed uint64, n int) (tours []kt.Tour) {
	for tour, err := range (kt.Random{Seed: seed}).Tours(t.Context(), p) {
		if err != nil || p.Check(tour) != nil {
			t.Fatalf("%v: %v", p, err)
		}
		if tours = append(tours, tour); len(tours) == n {
			break
		}
	}
	return tours
}

// The share of draws that meet one more constraint must be the share that Count gives.
func TestRandomAgreesWithCount(t *testing.T) {
	t.Parallel()
	use := func(p kt.Problem, a, b kt.Square) kt.Problem {
		p.Use = []kt.Link{{A: a, B: b}}
		return p
	}
	for _, c := range [][2]kt.Problem{
		{rect(4, 9), from(rect(4, 9), 0, 0)},
		{rect(3, 40), from(rect(3, 40), 1, 0)},
		{from(closed(rect(5, 6)), 0, 0), to(from(closed(rect(5, 6)), 0, 0), 1, 2)},
		{closed(rect(7, 8)), use(closed(rect(7, 8)), kt.Sq(0, 3), kt.Sq(2, 4))},
	} {
		const n = 2000
		met := 0.0
		for _, tour := range draws(t, c[0], 1, n) {
			if c[1].Check(tour) == nil {
				met++
			}
		}
		all, _ := must(kt.Count(t.Context(), c[0])).Float64()
		some, _ := must(kt.Count(t.Context(), c[1])).Float64()
		if want := n * some / all; math.Abs(met-want) > 4*math.Sqrt(want*(1-some/all))+1 {
			t.Errorf("%v: %.0f of %d draws, want about %.0f", c[1], met, n, want)
		}
	}
}

// A grain would favour some of the four lines along which a knight moves.
func TestLargeRandomToursHaveNoGrain(t *testing.T) {
	t.Parallel()
	squares, lines := draws(t, rect(121, 121), 1, 1)[0].Squares(), map[[2]int]float64{}
	for i, s := range squares[1:] {
		rows, cols := s.Row-squares[i].Row, s.Col-squares[i].Col
		lines[[2]int{rows * rows, rows * cols}] += 4 / float64(len(squares))
	}
	for line, share := range lines {
		if math.Abs(share-1) > 0.06 {
			t.Errorf("the line %v has %.2f of its share", line, share)
		}
	}
}

func TestRandomRepeatsForASeed(t *testing.T) {
	p := rect(9, 9)
	first, again, other := draws(t, p, 7, 2), must(kt.Random{Seed: 7}.Solve(t.Context(), p)), draws(t, p, 8, 1)
	if !first[0].Equal(again) || first[0].Equal(first[1]) || first[0].Equal(other[0]) {
		t.Error("the same seed must give the same tour, and other draws other tours")
	}
	if _, err := (kt.Random{}).Solve(t.Context(), rect(4, 4)); !errors.Is(err, kt.ErrNoTour) || len(draws(t, rect(4, 4), 1, 1)) > 0 {
		t.Errorf("4x4: %v", err)
	}
}

func BenchmarkRandom(b *testing.B) {
	for _, side := range []int{6, 8, 20, 1000} {
		b.Run(fmt.Sprintf("size=%dx%d", side, side), func(b *testing.B) {
			b.ReportAllocs()
			for _, err := range (kt.Random{}).Tours(b.Context(), closed(rect(side, side))) {
				if err != nil {
					b.Fatal(err)
				}
				if !b.Loop() {
					break
				}
			}
		})
	}
}

// A half turn of these boards can slide a cycle along itself or reverse it, and each kind must have its share.
func TestRandomSymmetricToursAgreeWithCount(t *testing.T) {
	t.Parallel()
	for _, p := range []kt.Problem{closed(rect(6, 7)), closed(rect(18, 5)), rect(5, 7)} {
		const n = 1000
		p.Symmetry = kt.HalfTurn
		some, met := p, 0.0
		some.Use = []kt.Link{{A: kt.Sq(p.Board.Rows()/2, 2), B: kt.Sq(p.Board.Rows()/2-1, 4)}}
		for _, tour := range draws(t, p, 1, n) {
			if some.Check(tour) == nil {
				met++
			}
		}
		share := float64(must(kt.Count(t.Context(), some)).Int64()) / float64(must(kt.Count(t.Context(), p)).Int64())
		if math.Abs(met-n*share) > 4*math.Sqrt(n*share*(1-share))+1 {
			t.Errorf("%v: %.0f of %d draws, want about %.0f", some, met, n, n*share)
		}
	}
}
