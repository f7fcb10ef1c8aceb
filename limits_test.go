package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

func firstTour(ctx context.Context, p kt.Problem) error {
	return errorOf(kt.Enumerator{}.Solve(ctx, p))
}

// A job that is cut short at any of its looks at the context says so, and never that there is no tour.
func TestAnEndedContextIsNeverAProof(t *testing.T) {
	solve := func(s kt.Solver, p kt.Problem) func(context.Context) error {
		return func(ctx context.Context) error { return errorOf(s.Solve(ctx, p)) }
	}
	pitted := kt.Problem{Board: must(kt.MustBoard(100, 100).Without(kt.Sq(7, 7), kt.Sq(20, 21)))}
	game := must(rect(100, 100).After(solved(t, kt.Tiling{}, rect(100, 100)).Squares()[:5000]...))
	corridor := withPiece(rect(1, 20_000), kt.Move{Col: 1})
	for name, job := range map[string]func(context.Context) error{
		"holes":        solve(solveFunc(kt.Solve), pitted),
		"game":         solve(solveFunc(kt.Solve), game),
		"clue":         solve(solveFunc(kt.Solve), withClues(rect(20, 20), map[kt.Square]int{{3, 3}: 101})),
		"rule":         solve(kt.Warnsdorff{}, rect(200, 200)),
		"repair":       solve(kt.Warnsdorff{Ties: kt.TiesRandom}, closed(pitted)),
		"backtracking": solve(kt.Backtracking{}, corridor),
		"listing":      func(ctx context.Context) error { return firstTour(ctx, pitted) },
		"count":        func(ctx context.Context) error { return errorOf(kt.Count(ctx, corridor)) },
		"split":        func(ctx context.Context) error { return errorOf(rect(5, 5).SplitContext(ctx, 2)) },
		"setter": func(ctx context.Context) error {
			_, _, err := kt.Setter{Level: kt.Hard}.Puzzle(ctx, rect(6, 6))
			return err
		},
	} {
		t.Run(name, func(t *testing.T) { oracle.Interrupt(t, job) })
	}
}

func TestACancelFromATraceIsTheLastEvent(t *testing.T) {
	for _, at := range []int{1, 30, 61, 70} { // while advancing, and while retreating
		for _, solver := range []func(func(kt.Event)) kt.Solver{
			func(trace func(kt.Event)) kt.Solver { return kt.Backtracking{Trace: trace} },
			func(trace func(kt.Event)) kt.Solver { return kt.Warnsdorff{Ties: kt.TiesInOrder, Trace: trace} },
		} {
			ctx, cancel := context.WithCancel(t.Context())
			events := 0
			_, err := solver(func(kt.Event) {
				if events++; events == at {
					cancel()
				}
			}).Solve(ctx, from(rect(8, 8), 5, 4))
			if cancel(); events != at || !errors.Is(err, context.Canceled) {
				t.Errorf("cancelled at event %d: %d events, and then %v", at, events, err)
			}
		}
	}
}

// Only squares beside the End can start a closed tour, and trying each of the others would take a pass over the board.
func TestBacktrackingSkipsStartsThatCannotClose(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var first kt.Square
	_, err := kt.Backtracking{Trace: func(e kt.Event) { first = e.Square; cancel() }}.Solve(ctx, closed(to(rect(300, 300), 299, 299)))
	if !errors.Is(err, context.Canceled) || first != kt.Sq(297, 298) {
		t.Errorf("it starts on %v: %v", first, err)
	}
}

// These are the figures in the documentation. All that is allocated counts, and not just the peak.
func TestBytesASquare(t *testing.T) {
	ctx, p := t.Context(), rect(300, 300)
	pitted := kt.Problem{Board: must(p.Board.Without(kt.Sq(7, 7), kt.Sq(20, 21)))}
	for name, c := range map[string]struct {
		most uint64
		job  func()
	}{
		"Warnsdorff": {6, func() { must(kt.Warnsdorff{}.Solve(ctx, p)) }},
		"repair":     {100, func() { must(kt.Warnsdorff{Ties: kt.TiesRandom, Seed: 1}.Solve(ctx, p)) }},
		"Solve":      {100, func() { must(kt.Solve(ctx, pitted)) }},
		"symmetry":   {170, func() { must(kt.Solve(ctx, symmetric(closed(rect(300, 301)), kt.HalfTurn))) }},
		"first tour": {100, func() { must(0, firstTour(ctx, p)) }},
	} {
		if got := bytesAllocatedBy(c.job) / uint64(p.Board.Len()); got > c.most {
			t.Errorf("%s takes %d bytes a square, want at most %d", name, got, c.most)
		}
	}
}

func TestListedToursOfAGameShareTheMovesPlayed(t *testing.T) {
	path := solved(t, kt.Warnsdorff{}, rect(100, 100)).Squares()
	game, tours := must(rect(100, 100).After(path[:len(path)-60]...)), 0
	bytes := bytesAllocatedBy(func() {
		for tour, err := range atMost(2000, kt.Enumerator{Workers: 1}.Tours(t.Context(), game)) {
			tours += min(must(tour, err).Len(), 1)
		}
	})
	if tours < 2000 || bytes > 20<<20 { // whole boards would be 40 MB for these alone
		t.Errorf("%d tours take %d bytes", tours, bytes)
	}
	for _, squares := range collect(t, atMost(3, kt.Tours(t.Context(), game))) {
		if err := game.Check(must(kt.NewTour(game.Board, squares))); err != nil {
			t.Error(err)
		}
	}
}

func TestAJobThatCannotFitGOMEMLIMITIsRefused(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(200 << 20))
	ctx, p := t.Context(), rect(2000, 2000)
	pitted := kt.Problem{Board: must(p.Board.Without(kt.Sq(7, 7), kt.Sq(20, 21)))}
	bytes := bytesAllocatedBy(func() {
		for _, err := range []error{
			errorOf(kt.Solve(ctx, pitted)), firstTour(ctx, p), errorOf(kt.Backtracking{}.Solve(ctx, p)),
			errorOf(kt.Warnsdorff{Ties: kt.TiesRandom}.Solve(ctx, p)), errorOf(kt.Count(ctx, rect(3, 2_000_000))),
		} {
			wantError(t, err, kt.ErrTooLarge, "GOMEMLIMIT allows 200 MiB")
		}
	})
	if bytes > 1<<20 {
		t.Errorf("the refusals took %d bytes", bytes)
	}
	solved(t, kt.Warnsdorff{}, rect(100, 100))
}

// A careless step in any of these takes work or memory in the square of its size.
// So four times the size may cost only a little over four times as much.
func TestLongThinRequests(t *testing.T) {
	for name, request := range map[string]func(ctx context.Context, scale int){
		"corridor": func(ctx context.Context, scale int) {
			if got := must(kt.Count(ctx, withPiece(rect(1, 10_000*scale), kt.Move{Col: 1}))); got.Int64() != 2 {
				t.Errorf("a corridor has %v tours", got)
			}
		},
		"repeated moves": func(_ context.Context, scale int) {
			b := kt.MustBoard(2, 127)
			if got := must(b.WithMoves(slices.Repeat([]kt.Move{{1, 2}, {-2, 1}}, 75_000*scale)...)); !got.Equal(b) {
				t.Errorf("repeated moves give %v", got)
			}
		},
	} {
		cost := func(scale int) (looks int, bytes uint64) {
			bytes = bytesAllocatedBy(func() { looks = oracle.Looks(func(ctx context.Context) { request(ctx, scale) }) })
			return looks, bytes
		}
		smallLooks, smallBytes := cost(1)
		looks, bytes := cost(4)
		if looks > 6*smallLooks || bytes > 6*smallBytes {
			t.Errorf("%s: the looks grow from %d to %d, and the bytes from %d to %d",
				name, smallLooks, looks, smallBytes, bytes)
		}
	}

	// A hoop has fewer tours than the parts that are asked for.
	const mostLooks = 12_000 // about twice what the split needs
	hoop := kt.Problem{Board: kt.MustBoard(2, 127).WrapLeftRight()}
	parts, err := hoop.SplitContext(oracle.EndingAfter(mostLooks), 1000)
	if err != nil {
		t.Fatal(err)
	}
	tours := 0
	for _, part := range parts {
		tours += len(collect(t, kt.Tours(t.Context(), part)))
	}
	if tours != 2*254 {
		t.Errorf("the parts of a hoop have %d tours", tours)
	}
}

// These have a cover and no local obstacle, so only a weighted count of the moves refutes them within the limit.
func TestProblemsThatOnlyALinearProgramRefutes(t *testing.T) {
	for looks, p := range map[int]kt.Problem{
		50:  withPiece(rect(8, 8), kt.Move{Row: 1, Col: 4}),
		500: withPiece(rect(16, 16), kt.Move{Row: 2, Col: 5}),
	} {
		wantError(t, errorOf(kt.Solve(oracle.EndingAfter(looks), p)), kt.ErrNoTour, "a weighted count of the moves")
		if count, err := kt.Count(oracle.EndingAfter(looks), p); err != nil || count.Sign() != 0 {
			t.Errorf("within %d looks, Count gives %v, %v", looks, count, err)
		}
		for tour, err := range kt.Tours(oracle.EndingAfter(looks), p) {
			t.Errorf("within %d looks, Tours gives %v, %v", looks, tour, err)
		}
	}
}

// These have covers by the thousand, and so few tours that neither merging nor the exact search meets one.
func TestBoardsWithVeryFewTours(t *testing.T) {
	t.Parallel()
	for _, p := range []kt.Problem{withPiece(rect(18, 18), kt.Move{Row: 1, Col: 6}), withPiece(rect(18, 41), kt.Move{Row: 4, Col: 5})} {
		solved(t, solveFunc(kt.Solve), p)
	}
}

// These tests bound work by the looks at the context. Each bound is about twice what is needed.

func TestRandomSetsUpWithBoundedWork(t *testing.T) {
	t.Parallel()
	halfTurn := closed(rect(14, 15))
	halfTurn.Symmetry = kt.HalfTurn
	for _, c := range []struct {
		name    string
		problem kt.Problem
		looks   int
	}{
		{"a listing that must decide the ends first", withPiece(rect(9, 9), kt.Move{Row: 1, Col: 4}), 3000},
		{"the shares of a symmetry", halfTurn, 16000},
		{"a sweep whose weights converge", closed(rect(5, 2000)), 3500},
	} {
		tour, err := kt.Random{Seed: 1}.Solve(oracle.EndingAfter(c.looks), c.problem)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if err := c.problem.Check(tour); err != nil {
			t.Errorf("%s: %v", c.name, err)
		}
	}
}

// On 7 rows, a zebra's moves from rows 0, 1, 5 and 6 all lead to the other three. A path of 6n+1 squares on n columns
// would take the two kinds of row in turn. It also takes the colours in turn, so it would stay in half of the board.
// The search needs the cut round the whole of the other half.
func TestLongestFindsTheCutRoundHalfTheBoard(t *testing.T) {
	t.Parallel()
	zebra := kt.Move{Row: 2, Col: 3}
	for _, c := range []struct {
		problem kt.Problem
		want    int
	}{
		{withPiece(rect(7, 19), zebra), 114},
		{withPiece(rect(7, 25), zebra), 150},
		{withPiece(rect(7, 37), zebra), 222},
		{withPiece(closed(rect(7, 25)), zebra), 148},
	} {
		tour, err := kt.Longest(oracle.EndingAfter(5000), c.problem)
		if err != nil || tour.Len() != c.want {
			t.Fatalf("%s: got %d squares and %v, want %d", describe(c.problem), tour.Len(), err, c.want)
		}
		checkPath(t, c.problem, tour)
	}
}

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
	countBest := func(ctx context.Context, p kt.Problem) (string, error) {
		value, tours, err := kt.Optimizer{Workers: 1}.Count(ctx, p)
		return fmt.Sprint(value, tours), err
	}
	setter := func(level kt.Level) func(context.Context, kt.Problem) (kt.Problem, error) {
		return func(ctx context.Context, p kt.Problem) (kt.Problem, error) {
			puzzle, _, err := kt.Setter{Level: level}.Puzzle(ctx, p)
			return puzzle, err
		}
	}
	byDifficulty := func(ctx context.Context, p kt.Problem) (kt.Problem, error) {
		puzzle, _, err := kt.Setter{Difficulty: 3}.Puzzle(ctx, p)
		return puzzle, err
	}
	reasons := func(ctx context.Context, p kt.Problem) (steps []kt.Step, err error) {
		for step, err := range kt.Explain(ctx, p) {
			if err != nil {
				return nil, err
			}
			steps = append(steps, step)
		}
		return steps, nil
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
		{"Optimizer/Solve", callOf(kt.Optimizer{Measure: kt.Crossings, Workers: 1}.Solve, rect(3, 4))},
		{"Optimizer/Count", callOf(countBest, closed(rect(3, 10)))},
		{"LongestUncrossed", callOf(kt.LongestUncrossed, rect(3, 4))},
		{"Longest/tour", longestCall(t, holes)},
		{"Longest/closed", longestCall(t, closed(rect(4, 6)))},
		{"Longest/holes", longestCall(t, pitted(rng, 8, 0.3))},
		{"Longest/lost game", longestCall(t, randomGame(rng, rect(7, 7), 15))},
		{"Longest/links", longestCall(t, closed(linked))},
		{"Hints", callOf(kt.Hints, game)},
		{"Grade", callOf(kt.Grade, puzzle)},
		{"Setter/easy", callOf(setter(kt.Easy), rect(3, 4))},
		{"Setter/hard", callOf(setter(kt.Hard), rect(3, 7))},
		{"Setter/difficulty", callOf(byDifficulty, rect(3, 7))},
		{"Explain/medium", callOf(reasons, puzzle)},
		{"Explain/hard", callOf(reasons, must(setter(kt.Hard)(t.Context(), rect(5, 5))))},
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
