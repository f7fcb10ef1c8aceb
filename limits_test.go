package knightstour_test

import (
	"context"
	"errors"
	"runtime/debug"
	"slices"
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

// Branch and cut refutes these too, but not within the limit, which is about twice what prices need.
func TestProblemsThatOnlyPricesRefute(t *testing.T) {
	for looks, p := range map[int]kt.Problem{
		50:  withPiece(rect(8, 8), kt.Move{Row: 1, Col: 4}),
		500: withPiece(rect(16, 16), kt.Move{Row: 2, Col: 5}),
	} {
		wantError(t, errorOf(kt.Solve(oracle.EndingAfter(looks), p)), kt.ErrNoTour, "the most crowded are")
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
