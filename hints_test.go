package knightstour_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

func TestHintsAgainstBruteForce(t *testing.T) {
	seeded.Check(t, 300, func(t *rapid.T) {
		p := puzzles.Draw(t, "puzzle")
		got, err := kt.Hints(context.Background(), p.Problem)
		if errors.Is(err, kt.ErrInvalid) {
			return
		}
		given := map[int]bool{1: p.Start != nil}
		given[p.Board.Len()] = given[p.Board.Len()] || p.End != nil
		for _, number := range p.Clues {
			given[number] = true
		}
		next, tours := 0, p.oracle(p.Board.Moves())
		for given[next+1] {
			next++
		}
		want := slices.DeleteFunc(slices.Collect(p.Board.Squares()), func(s kt.Square) bool {
			return !slices.ContainsFunc(tours, func(tour []kt.Square) bool { return p.isCycle() || next < len(tour) && tour[next] == s })
		})
		if !slices.Equal(got, want) || len(tours) == 0 && !errors.Is(err, kt.ErrNoTour) || len(tours) > 0 && err != nil {
			t.Fatalf("got %v and %v, want %v", got, err, want)
		}
	})
}

func TestHintsWithNoStartAgreeWithSolve(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	problems := []kt.Problem{rect(4, 20), rect(9, 9), to(rect(3, 14), 1, 2), closed(rect(6, 6))}
	for range 40 {
		problems = append(problems, pitted(rng, 7, 0.1))
	}
	for _, p := range problems {
		want := slices.DeleteFunc(slices.Collect(p.Board.Squares()), func(s kt.Square) bool {
			_, err := kt.Solve(t.Context(), from(p, s.Row, s.Col))
			return err != nil
		})
		if got, err := kt.Hints(t.Context(), p); !slices.Equal(got, want) || len(want) == 0 != errors.Is(err, kt.ErrNoTour) {
			t.Errorf("%v\ngot %v and %v, want %v", p, got, err, want)
		}
	}
	if _, err := kt.Hints(t.Context(), rect(5000, 5000)); !errors.Is(err, kt.ErrTooLarge) {
		t.Errorf("5000x5000: got %v", err)
	}
}

// BenchmarkHints plays 8x8 by a random hint at each move, and asks for the starts of a large board with a hole.
func BenchmarkHints(b *testing.B) {
	b.Run("kind=game/size=8x8", func(b *testing.B) {
		rng := rand.New(rand.NewPCG(1, 1))
		for b.Loop() {
			for played := []kt.Square(nil); len(played) < 64; {
				hints := must(kt.Hints(b.Context(), must(rect(8, 8).After(played...))))
				played = append(played, hints[rng.IntN(len(hints))])
			}
		}
		perUnit(b, 64, "move")
	})
	b.Run("kind=starts/size=100x100", func(b *testing.B) {
		p := kt.Problem{Board: must(kt.MustBoard(100, 100).Without(kt.Sq(50, 50)))}
		for b.Loop() {
			must(kt.Hints(b.Context(), p))
		}
	})
}
