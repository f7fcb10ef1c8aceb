package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

// allows reports whether a path, of any length, does what p asks of a longest one.
func allows(p kt.Problem, path []kt.Square) bool {
	n := len(path)
	made := func(l kt.Link) bool {
		a, b := slices.Index(path, l.A), slices.Index(path, l.B)
		return min(a, b) >= 0 && (max(a-b, b-a) == 1 || p.Closed && max(a-b, b-a) == n-1)
	}
	if p.Start != nil && path[0] != *p.Start || p.End != nil && path[n-1] != *p.End {
		return false
	}
	given := map[int]bool{1: p.Start != nil}
	for _, number := range p.Clues {
		given[number] = true
	}
	played := 0
	for given[played+1] {
		played++
	}
	for s, number := range p.Clues {
		if number > played {
			number -= p.Board.Len() - n
		}
		if number < 1 || number > n || path[number-1] != s {
			return false
		}
	}
	return (!p.Closed || n >= 3 && slices.Contains(slices.Collect(p.Board.Neighbors(path[0])), path[n-1])) &&
		!slices.ContainsFunc(p.Avoid, made) && !slices.ContainsFunc(p.Use, func(l kt.Link) bool { return !made(l) })
}

// mostSquares makes every path, and returns the length of the longest that p allows.
func mostSquares(p kt.Problem) (most int) {
	near := map[kt.Square][]kt.Square{}
	for s := range p.Board.Squares() {
		near[s] = slices.Collect(p.Board.Neighbors(s))
	}
	var extend func(path, next []kt.Square)
	extend = func(path, next []kt.Square) {
		if len(path) > most && allows(p, path) {
			most = len(path)
		}
		for _, s := range next {
			if most < p.Board.Len() && !slices.Contains(path, s) {
				extend(append(path, s), near[s])
			}
		}
	}
	extend(make([]kt.Square, 0, p.Board.Len()), slices.Collect(p.Board.Squares()))
	return most
}

// checkPath fails unless tour is a path on p's board that p allows.
func checkPath(t fataler, p kt.Problem, tour kt.Tour) {
	path := tour.Squares()
	if _, err := kt.NewTour(tour.Board(), path); err != nil || !allows(p, path) || slices.ContainsFunc(path, func(s kt.Square) bool { return !p.Board.Contains(s) }) {
		t.Fatalf("%v\nis no path of\n%v\n%v", tour, p, err)
	}
}

func TestLongestAgainstBruteForce(t *testing.T) {
	seeded.Check(t, 800, func(t *rapid.T) {
		p := puzzles.Draw(t, "puzzle").Problem
		p.Choices = nil
		tour, err := kt.Longest(context.Background(), p)
		if errors.Is(err, errors.ErrUnsupported) {
			p.Clues = nil
			tour, err = kt.Longest(context.Background(), p)
		}
		if errors.Is(err, kt.ErrInvalid) {
			return
		}
		if want := mostSquares(p); tour.Len() != want || want == 0 && !errors.Is(err, kt.ErrNoTour) || want > 0 && err != nil {
			t.Fatalf("got %d squares and %v, want %d", tour.Len(), err, want)
		} else if want > 0 {
			checkPath(t, p, tour)
		}
	})
}

func TestLongestOfRectangles(t *testing.T) {
	for want, p := range map[int]kt.Problem{
		1: rect(1, 9), 8: rect(3, 3), 14: rect(3, 5), 15: rect(4, 4), 48: from(rect(7, 7), 0, 1), 50: rect(2, 100), 64: rect(8, 8),
		198: closed(rect(4, 50)), 3998: closed(rect(4, 1000)), 10200: closed(rect(101, 101)), 79: to(from(rect(8, 10), 0, 0), 4, 4),
	} {
		tour, err := kt.Longest(t.Context(), p)
		if err != nil || tour.Len() != want {
			t.Fatalf("%s: got %d squares and %v, want %d", describe(p), tour.Len(), err, want)
		}
		checkPath(t, p, tour)
	}
}

// Longest soon stops looking for a whole tour of these, and goes on with that question open.
func TestLongestWhenATourIsSlowToDecide(t *testing.T) {
	none := withPiece(rect(10, 20), kt.Move{Row: 2, Col: 5})
	wantError(t, errorOf(kt.Solve(t.Context(), none)), kt.ErrNoTour, "")
	soon := kt.Problem{Board: must(kt.MustBoard(4, 119).Without(kt.Sq(0, 47), kt.Sq(2, 118)))}
	late := kt.Problem{Board: must(kt.MustBoard(4, 247).Without(kt.Sq(0, 48), kt.Sq(3, 228)))} // after several turns
	for want, p := range map[int]kt.Problem{199: none, soon.Board.Len(): soon, late.Board.Len(): late} {
		path, err := kt.Longest(t.Context(), p)
		if err != nil || path.Len() != want {
			t.Fatalf("%s: got %d squares and %v, want %d", describe(p), path.Len(), err, want)
		}
		checkPath(t, p, path)
	}
}

func TestLongestRefusesNumbers(t *testing.T) {
	clued, chosen := closed(rect(5, 5)), closed(rect(5, 5)) // that they have no tour is beside the point
	clued.Clues, chosen.Choices = map[kt.Square]int{kt.Sq(2, 2): 9}, map[kt.Square][]int{kt.Sq(2, 2): {9}}
	for _, p := range []kt.Problem{clued, chosen} {
		if _, err := kt.Longest(t.Context(), p); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%v: got %v", p, err)
		}
	}
}

func TestLongestKeepsItsBestWhenStopped(t *testing.T) {
	p, before, kept := pitted(rand.New(rand.NewPCG(1, 1)), 14, 0.3), 0, false
	oracle.Interrupt(t, func(ctx context.Context) error {
		tour, err := kt.Longest(ctx, p)
		if tour.Len() < before {
			t.Errorf("more time gave %d squares, after %d", tour.Len(), before)
		}
		if before = tour.Len(); before > 0 {
			checkPath(t, p, tour)
			kept = kept || err != nil
		}
		return err
	})
	if !kept {
		t.Error("no run that was stopped had a path")
	}
}

// pitted returns a square board on which each square has a chance of being a hole.
func pitted(rng *rand.Rand, side int, chance float64) kt.Problem {
	b := kt.MustBoard(side, side)
	return kt.Problem{Board: must(b.Without(slices.DeleteFunc(slices.Collect(b.Squares()), func(kt.Square) bool { return rng.Float64() > chance })...))}
}

// randomGame returns a game of up to so many random moves.
func randomGame(rng *rand.Rand, p kt.Problem, moves int) kt.Problem {
	var played []kt.Square
	for next := slices.Collect(p.Board.Squares()); len(next) > 0 && len(played) < moves; {
		played = append(played, next[rng.IntN(len(next))])
		next = slices.DeleteFunc(slices.Collect(p.Board.Neighbors(played[len(played)-1])), func(s kt.Square) bool { return slices.Contains(played, s) })
	}
	return must(p.After(played...))
}

func BenchmarkLongest(b *testing.B) {
	run := func(name string, count int, draw func(*rand.Rand) kt.Problem) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				rng := rand.New(rand.NewPCG(1, 1))
				for range count {
					must(kt.Longest(b.Context(), draw(rng)))
				}
			}
			perUnit(b, count, "board")
		})
	}
	for _, p := range []kt.Problem{closed(rect(4, 50)), closed(rect(101, 101)), closed(rect(1001, 1001))} {
		run(describe(p), 1, func(*rand.Rand) kt.Problem { return p })
	}
	for _, side := range []int{8, 12} {
		run(fmt.Sprintf("kind=game/size=%dx%[1]d", side), 100, func(rng *rand.Rand) kt.Problem { return randomGame(rng, rect(side, side), 1+rng.IntN(side*side/2)) })
		run(fmt.Sprintf("kind=holes/size=%dx%[1]d", side), 100, func(rng *rand.Rand) kt.Problem { return pitted(rng, side, 0.2) })
	}
}
