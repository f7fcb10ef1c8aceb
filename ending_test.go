package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"
	"testing"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// A call is a public function applied to a problem. It returns its answer as text.
type call = func(context.Context) (string, error)

func callOf[T any](f func(context.Context, kt.Problem) (T, error), p kt.Problem) call {
	return func(ctx context.Context) (string, error) {
		answer, err := f(ctx, p)
		return fmt.Sprint(answer), err
	}
}

// listingCall takes the first few tours. Those that come before the context's error must be right too.
func listingCall(list func(context.Context, kt.Problem) iter.Seq2[kt.Tour, error], most int, p kt.Problem) call {
	return func(ctx context.Context) (string, error) {
		var tours []kt.Tour
		for tour, err := range atMost(most, list(ctx, p)) {
			if err == nil {
				err = p.Check(tour)
			}
			if err != nil {
				return "", err
			}
			tours = append(tours, tour)
		}
		return fmt.Sprint(tours), nil
	}
}

// longestCall also checks the path that comes with the context's error.
func longestCall(t *testing.T, p kt.Problem) call {
	return func(ctx context.Context) (string, error) {
		path, err := kt.Longest(ctx, p)
		if path.Len() > 0 {
			checkPath(t, p, path)
		}
		return fmt.Sprint(path.Len()), err
	}
}

// Wherever its context ends, a call does not panic, and gives either the context's error or its usual answer.
// Between them the problems reach every engine. Package decide tests those that join in only after long work.
func TestEndingAtAnyMoment(t *testing.T) {
	var (
		counter    = kt.Counter{Workers: 1}.Count
		enumerator = kt.Enumerator{Workers: 1}.Tours
		estimator  = kt.Estimator{Workers: 1, Precision: 0.5}.Estimate
		random     = kt.Random{Seed: 1}.Tours
	)
	split := func(ctx context.Context, p kt.Problem) ([]kt.Problem, error) { return p.SplitContext(ctx, 3) }
	setter := func(level kt.Level) func(context.Context, kt.Problem) (kt.Problem, error) {
		return func(ctx context.Context, p kt.Problem) (kt.Problem, error) {
			puzzle, _, err := kt.Setter{Level: level}.Puzzle(ctx, p)
			return puzzle, err
		}
	}
	var (
		rng        = rand.New(rand.NewPCG(1, 1))
		holes      = holed(t, rng, 8, 8, 0.1)
		game       = must(rect(6, 6).After(solved(t, kt.Tiling{}, rect(6, 6)).Squares()[:12]...))
		puzzle     = must(setter(kt.Medium)(t.Context(), rect(5, 5)))
		oneClue    = withClues(rect(6, 6), map[kt.Square]int{{2, 2}: 17})
		columns    = from(magic(rect(4, 7), kt.MagicCols), 0, 0)
		turned     = symmetric(closed(rect(6, 6)), kt.QuarterTurn)
		corridor   = withPiece(rect(2, 12), kt.Move{Col: 1})
		impossible = withClues(rect(6, 6), map[kt.Square]int{{0, 0}: 5, {0, 2}: 10})
		linked     = rect(3, 7)
	)
	chosen := rect(5, 5)
	chosen.Choices = map[kt.Square][]int{{2, 2}: {5, 9, 13}}
	linked.Use = []kt.Link{link(0, 0, 1, 2)}
	linked.Avoid = []kt.Link{link(0, 3, 2, 4)}

	for _, c := range []struct {
		name string
		call call
	}{
		{"Solve/holes", callOf(kt.Solve, holes)},
		{"Solve/game", callOf(kt.Solve, game)},
		{"Solve/links", callOf(kt.Solve, linked)},
		{"Solve/zebra", callOf(kt.Solve, withPiece(rect(10, 10), kt.Move{Row: 2, Col: 3}))},
		{"Solve/no tour", callOf(kt.Solve, withPiece(rect(8, 8), kt.Move{Row: 1, Col: 4}))},
		{"Solve/one clue", callOf(kt.Solve, oneClue)},
		{"Solve/choices", callOf(kt.Solve, chosen)},
		{"Solve/puzzle", callOf(kt.Solve, puzzle)},
		{"Solve/magic", callOf(kt.Solve, columns)},
		{"Solve/symmetry", callOf(kt.Solve, turned)},
		{"Solve/symmetry and clues", callOf(kt.Solve, withClues(turned, map[kt.Square]int{{0, 0}: 1, {0, 5}: 10}))},
		{"ClosedTour", callOf(kt.ClosedTour{}.Solve, holes)},
		{"Tiling", callOf(kt.Tiling{}.Solve, rect(20, 20))},
		{"Warnsdorff/rectangle", callOf(kt.Warnsdorff{}.Solve, rect(20, 20))},
		{"Warnsdorff/repair", callOf(kt.Warnsdorff{Ties: kt.TiesRandom, Trace: func(kt.Event) {}}.Solve, holes)},
		{"Warnsdorff/clues, no tour", callOf(kt.Warnsdorff{}.Solve, impossible)},
		{"Backtracking/Solve", callOf(kt.Backtracking{}.Solve, puzzle)},
		{"Backtracking/Tours", listingCall(kt.Backtracking{}.Tours, 20, rect(3, 4))},
		{"Enumerator/Solve", callOf(kt.Enumerator{}.Solve, holes)},
		{"Tours/all", listingCall(kt.Tours, 20, rect(3, 4))},
		{"Tours/strands", listingCall(enumerator, 3, rect(10, 10))},
		{"Tours/clue", listingCall(enumerator, 3, oneClue)},
		{"Tours/magic", listingCall(enumerator, 3, columns)},
		{"Tours/symmetry", listingCall(enumerator, 20, turned)},
		{"Tours/distinct", listingCall(enumerator, 20, distinct(rect(3, 4)))},
		{"Count/open", callOf(kt.Count, rect(3, 8))},
		{"Count/closed", callOf(counter, closed(rect(5, 6)))},
		{"Count/long", callOf(counter, corridor)},
		{"Count/part", callOf(kt.Counter{Workers: 1, Part: 1, Parts: 2}.Count, closed(rect(5, 6)))},
		{"Count/puzzle", callOf(counter, puzzle)},
		{"Count/magic", callOf(counter, columns)},
		{"Count/symmetry", callOf(counter, turned)},
		{"Count/mirror", callOf(counter, symmetric(closed(rect(3, 10)), kt.MirrorLeftRight))},
		{"Count/distinct", callOf(counter, distinct(rect(3, 4)))},
		{"Estimate", callOf(estimator, closed(rect(5, 6)))},
		{"Random/few tours", listingCall(random, 2, rect(3, 4))},
		{"Random/narrow", listingCall(random, 2, closed(rect(3, 30)))},
		{"Random/wide", callOf(kt.Random{}.Solve, closed(rect(10, 10)))},
		{"Random/symmetry", listingCall(random, 2, turned)},
		{"Longest/tour", longestCall(t, holes)},
		{"Longest/closed", longestCall(t, closed(rect(4, 6)))},
		{"Longest/holes", longestCall(t, pitted(rng, 8, 0.3))},
		{"Longest/lost game", longestCall(t, randomGame(rng, rect(7, 7), 15))},
		{"Longest/links", longestCall(t, closed(linked))},
		{"Hints", callOf(kt.Hints, game)},
		{"Grade", callOf(kt.Grade, puzzle)},
		{"Setter/easy", callOf(setter(kt.Easy), rect(3, 4))},
		{"Setter/hard", callOf(setter(kt.Hard), rect(3, 7))},
		{"SplitContext", callOf(split, rect(3, 7))},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := c.call(t.Context())
			none := strings.HasSuffix(c.name, "no tour")
			if none != errors.Is(err, kt.ErrNoTour) || !none && err != nil {
				t.Fatal(err)
			}
			oracle.EndAtEveryLook(t, c.call)
			oracle.EndAtEveryPlace(t, c.call)
		})
	}
}
