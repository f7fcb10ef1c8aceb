package knightstour_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/testkit/seeded"

	kt "github.com/knightstour/knightstour"
)

type solveFunc func(context.Context, kt.Problem) (kt.Tour, error)

func (f solveFunc) Solve(ctx context.Context, p kt.Problem) (kt.Tour, error) { return f(ctx, p) }

// solvers drives every test and benchmark that holds for all of them.
var solvers = []struct {
	name string
	kt.Solver
	largest int // side of a square board that it tours from a corner in a moment
}{
	{"solve", solveFunc(kt.Solve), 10000},
	{"tiling", kt.Tiling{}, 10000},
	{"closed", kt.ClosedTour{}, 10000},
	{"warnsdorff", kt.Warnsdorff{}, 1000},
	{"enumerator", kt.Enumerator{}, 1000},
	{"backtracking", kt.Backtracking{}, 10},
	{"textbook", kt.Backtracking{NoPrune: true}, 8},
}

// solved returns the tour that s finds for p, having checked it.
func solved(t testing.TB, s kt.Solver, p kt.Problem) kt.Tour {
	t.Helper()
	tour, err := s.Solve(t.Context(), p)
	if err == nil {
		err = p.Check(tour)
	}
	if err == nil {
		_, err = kt.NewTour(p.Board, squaresOf(tour))
	}
	if err != nil {
		t.Fatalf("%T on %dx%d (%d squares) from %v to %v, closed %v: %v", s, p.Board.Rows(), p.Board.Cols(), p.Board.Len(), p.Start, p.End, p.Closed, err)
	}
	return tour
}

func wantError(t testing.TB, err, kind error, words string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.HasPrefix(err.Error(), "knightstour: ") || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v; want %q with %q", err, kind, words)
	}
}

func withClues(p kt.Problem, clues map[kt.Square]int) kt.Problem {
	p.Clues = clues
	return p
}

func TestQuickProofsGiveTheirReason(t *testing.T) {
	camel := kt.Problem{Board: must(kt.MustBoard(8, 8).WithMoves(kt.Move{Row: 1, Col: 3}))}
	mutilated := kt.Problem{Board: must(kt.MustBoard(8, 8).Without(kt.Sq(0, 0), kt.Sq(7, 7)))}
	cornered := kt.Problem{Board: must(kt.MustBoard(8, 8).Without(kt.Sq(1, 2), kt.Sq(1, 5)))}
	for words, p := range map[string]kt.Problem{
		"a2 is of the other":            from(rect(7, 7), 5, 0),
		"Schwenk's theorem":             closed(rect(4, 9)),
		"a1 and h8 are of one colour":   to(from(rect(8, 8), 7, 0), 0, 7),
		"four squares wide":             from(rect(4, 20), 1, 5),
		"centre of 3x3":                 rect(3, 3),
		"each need their move to b3":    to(from(rect(5, 20), 2, 1), 2, 10),
		"with both ends among":          to(from(rect(3, 21), 0, 2), 1, 3),
		"is cut off":                    camel,
		"32 squares of one colour":      mutilated,
		"a8 is a dead end":              closed(cornered),
		"a8 and h8 are dead ends":       from(cornered, 4, 4),
		"must be one move apart":        withClues(rect(8, 8), map[kt.Square]int{{0, 0}: 5, {0, 1}: 6}),
		"more than 2 moves apart":       withClues(rect(101, 101), map[kt.Square]int{{0, 0}: 11, {100, 100}: 13}),
		"6 on a1 has no move":           must(rect(8, 8).After(kt.Sq(5, 1), kt.Sq(7, 2), kt.Sq(6, 4), kt.Sq(4, 3), kt.Sq(6, 2), kt.Sq(7, 0))),
		"has the wrong colour for numb": withClues(rect(8, 8), map[kt.Square]int{{0, 0}: 5, {0, 2}: 10}),
	} {
		for _, s := range solvers {
			if _, err := s.Solve(t.Context(), p); !errors.Is(err, errors.ErrUnsupported) && (s.name != "closed" || p.Closed) {
				wantError(t, err, kt.ErrNoTour, words)
			}
		}
	}
}

func TestEverySolverRefusesBadProblems(t *testing.T) {
	holed := kt.Problem{Board: must(kt.MustBoard(6, 6).Without(kt.Sq(2, 2)))}
	for words, p := range map[string]kt.Problem{
		"board is empty":        {},
		"off the 8x8 board":     from(rect(8, 8), 8, 0),
		"the end, c4, is a hol": to(holed, 2, 2),
		"both a8":               to(from(rect(8, 8), 0, 0), 0, 0),
		"run from 1 to 64":      withClues(rect(8, 8), map[kt.Square]int{{0, 0}: 65}),
		"given to both":         withClues(rect(8, 8), map[kt.Square]int{{0, 0}: 5, {1, 1}: 5}),
		"but its clue is 5":     withClues(from(rect(8, 8), 0, 0), map[kt.Square]int{{0, 0}: 5}),
	} {
		for _, s := range solvers {
			_, err := s.Solve(t.Context(), p)
			wantError(t, err, kt.ErrInvalid, words)
		}
		_, err := kt.Count(t.Context(), p)
		wantError(t, err, kt.ErrInvalid, words)
		_, err = p.Split(4)
		wantError(t, err, kt.ErrInvalid, words)
	}
}

func TestBadSettings(t *testing.T) {
	moves := kt.MustBoard(8, 8).Moves()
	for _, s := range []kt.Solver{
		kt.Backtracking{Order: moves[1:]},
		kt.Backtracking{Order: append(moves[1:], moves[1])},
		kt.Warnsdorff{Order: []kt.Move{}},
		kt.Warnsdorff{Ties: 3},
		kt.Enumerator{Workers: -1},
	} {
		_, err := s.Solve(t.Context(), rect(8, 8))
		wantError(t, err, kt.ErrInvalid, "")
	}
}

func TestSearchesRefuseHugeBoards(t *testing.T) {
	for _, s := range solvers {
		if _, err := s.Solve(t.Context(), rect(40000, 40000)); s.largest < 10000 {
			wantError(t, err, kt.ErrTooLarge, "40000x40000")
		} else if err != nil {
			t.Errorf("%s: %v", s.name, err)
		}
	}
}

func TestEverySolverHeedsTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, s := range solvers {
		_, err := s.Solve(ctx, rect(8, 8))
		wantError(t, err, context.Canceled, "")
	}

	// This search would never end by itself.
	ctx, cancel = context.WithCancel(t.Context())
	defer cancel()
	_, err := kt.Backtracking{NoPrune: true, Trace: func(kt.Event) { cancel() }}.Solve(ctx, rect(40, 40))
	wantError(t, err, context.Canceled, "")
}

func TestClosedTourChecksItsSolver(t *testing.T) {
	open := solveFunc(func(ctx context.Context, p kt.Problem) (kt.Tour, error) {
		return kt.Solve(ctx, to(from(rect(8, 8), 0, 0), 0, 7))
	})
	_, err := kt.ClosedTour{Using: open}.Solve(t.Context(), rect(8, 8))
	wantError(t, err, kt.ErrInvalid, "does not close")
	for _, s := range solvers[:6] {
		if !solved(t, kt.ClosedTour{Using: s}, from(rect(6, 6), 2, 3)).Closed() {
			t.Errorf("using %s: the tour is open", s.name)
		}
	}
}

// holed returns a closed problem with about the given share of holes. It has a tour,
// because the holes are detours cut out of one.
func holed(t testing.TB, rng *rand.Rand, rows, cols int, share float64) kt.Problem {
	p := closed(rect(rows, cols))
	path := squaresOf(solved(t, kt.Tiling{}, p))
	var holes []kt.Square
	for pass := 0; pass < 100 && float64(len(holes)) < share*float64(rows*cols); pass++ {
		kept := path[:0]
		for i := 0; i < len(path); i++ {
			kept = append(kept, path[i])
			j := i + 3 + 2*rng.IntN(3)
			if j < len(path) && rng.Float64() < share/2 && slices.Contains(slices.Collect(p.Board.Neighbors(path[i])), path[j]) {
				holes, i = append(holes, path[i+1:j]...), j-1
			}
		}
		path = kept
	}
	p.Board = must(p.Board.Without(holes...))
	return p
}

func TestBoardsWithHoles(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, size := range [][2]int{{10, 10}, {30, 30}, {120, 120}, {3, 400}, {300, 5}, {6, 300}} {
		for _, share := range []float64{0.02, 0.1, 0.25} {
			p := holed(t, rng, size[0], size[1], share)
			tour := solved(t, solveFunc(kt.Solve), p)
			p.Closed, p.Start = false, new(tour.At(tour.Len()/3))
			solved(t, solveFunc(kt.Solve), p)
			solved(t, kt.Enumerator{}, p)
		}
	}
}

func TestOtherPiecesAndWraps(t *testing.T) {
	for _, b := range []kt.Board{
		must(kt.MustBoard(10, 10).WithMoves(kt.Move{Row: 2, Col: 3})),
		must(kt.MustBoard(30, 30).WithMoves(kt.Move{Row: 1, Col: 4})),
		must(kt.MustBoard(41, 41).WithMoves(kt.Move{Col: 1}, kt.Move{Row: 1, Col: 1})),
		must(kt.MustBoard(15, 15).WithMoves(kt.Move{Row: 1, Col: 2}, kt.Move{Row: 1, Col: 3})),
		kt.MustBoard(33, 33).WrapLeftRight().WrapTopBottom(),
		kt.MustBoard(5, 101).WrapLeftRight(),
	} {
		solved(t, kt.ClosedTour{}, kt.Problem{Board: b})
		solved(t, kt.Warnsdorff{}, kt.Problem{Board: b})
	}
}

// No closed tour of a strip four wide exists, and nothing local shows it.
func TestLongNarrowBoardWithNoTour(t *testing.T) {
	p := closed(kt.Problem{Board: must(kt.MustBoard(4, 300).Without(kt.Sq(0, 100), kt.Sq(1, 100), kt.Sq(2, 200), kt.Sq(3, 200)))})
	_, err := kt.Solve(t.Context(), p)
	wantError(t, err, kt.ErrNoTour, "")
}

// Covers exist here and no obstacle is local, so the proof must take in the whole length.
func TestLongNarrowBoardThatOnlyABoundRefutes(t *testing.T) {
	p := rect(3, 200)
	for name := range strings.FieldsSeq("cw1 bx3 bg1 ez1 fs3 ep3 ej2 ff1 bv2 bd3 ai3 ac2 cu1 au2 bj2 ag2 r2 dx3 i1 ef3 ga3 fq2") {
		p.Board = must(p.Board.Without(must(p.Board.ParseSquare(name))))
	}
	wantError(t, errorOf(kt.Solve(t.Context(), p)), kt.ErrNoTour, "a weighted count of the moves")
}

// The generalized Petersen graph GP(n, 2) has no Hamiltonian cycle if n is 5 mod 6 (Alspach, 1983).
// No weighted count shows that, and a search takes exponential time.
func TestLongNarrowGraphThatASweepRefutes(t *testing.T) {
	const n = 125
	var links []kt.Link
	for i := range n {
		outer, inner := kt.Sq(0, i), kt.Sq(1, i)
		links = append(links, kt.Link{A: outer, B: inner},
			kt.Link{A: outer, B: kt.Sq(0, (i+1)%n)}, kt.Link{A: inner, B: kt.Sq(1, (i+2)%n)})
	}
	p := kt.Problem{Board: must(kt.MustBoard(2, n).WithLinks(links...)), Closed: true}
	wantError(t, errorOf(kt.Solve(t.Context(), p)), kt.ErrNoTour, "a sweep through every partial tour")
}

// These turn on squares that have only two usable moves.
func TestTightCluePuzzles(t *testing.T) {
	solved(t, solveFunc(kt.Solve), withClues(rect(8, 8), map[kt.Square]int{{1, 6}: 52, {2, 7}: 38, {3, 1}: 55, {4, 4}: 41, {5, 0}: 14, {5, 2}: 8, {6, 2}: 61, {6, 7}: 58}))
	none := map[kt.Square]int{{0, 1}: 51, {0, 2}: 20, {0, 4}: 16, {1, 5}: 14, {2, 1}: 49, {3, 6}: 39, {5, 4}: 55, {6, 3}: 3, {6, 6}: 42, {7, 3}: 60}
	wantError(t, errorOf(kt.Solve(t.Context(), withClues(rect(8, 8), none))), kt.ErrNoTour, "complete search")
}

// cluesFrom returns the open problem with some numbers of a random tour as its clues.
func cluesFrom(t testing.TB, rng *rand.Rand, side, clues int) kt.Problem {
	p := rect(side, side)
	tour := solved(t, kt.Warnsdorff{Ties: kt.TiesRandom, Seed: rng.Uint64()}, from(p, rng.IntN(side/2)*2, rng.IntN(side/2)*2))
	p.Clues = map[kt.Square]int{}
	for _, i := range rng.Perm(tour.Len())[:clues] {
		p.Clues[tour.At(i)] = i + 1
	}
	return p
}

func TestCluePuzzles(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for clues := 1; clues <= 40; clues++ {
		solved(t, solveFunc(kt.Solve), cluesFrom(t, rng, 8, clues))
	}
}

func TestFewCluesOnALargeBoard(t *testing.T) {
	solved(t, solveFunc(kt.Solve), withClues(rect(30, 30), map[kt.Square]int{{3, 3}: 101, {25, 4}: 450, {14, 14}: 777}))

	// Past the complete search, only the heuristic is left, and nothing can be listed.
	p := withClues(rect(101, 100), map[kt.Square]int{{50, 50}: 5000})
	solved(t, solveFunc(kt.Solve), p)
	wantError(t, errorOf(kt.Enumerator{}.Solve(t.Context(), p)), kt.ErrTooLarge, "10000 squares")
}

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
