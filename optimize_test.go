package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

var measures = []kt.Measure{kt.Turns, kt.Crossings, kt.AcuteAngles, kt.RightAngles, kt.ObtuseAngles}

// meetInside solves a + s(b-a) = c + t(d-c) for s and t strictly between 0 and 1.
func meetInside(a, b, c, d kt.Square) bool {
	det := (b.Row-a.Row)*(c.Col-d.Col) - (b.Col-a.Col)*(c.Row-d.Row)
	if det != 0 {
		s := float64((c.Row-a.Row)*(c.Col-d.Col)-(c.Col-a.Col)*(c.Row-d.Row)) / float64(det)
		t := float64((b.Row-a.Row)*(c.Col-a.Col)-(b.Col-a.Col)*(c.Row-a.Row)) / float64(det)
		return min(s, t) > 0 && max(s, t) < 1
	}
	// Parallel moves of these pieces that overlap share a point that is some twelfths along both.
	along := func(from, to kt.Square, i int) kt.Square {
		return kt.Sq(12*from.Row+i*(to.Row-from.Row), 12*from.Col+i*(to.Col-from.Col))
	}
	onOneLine := (b.Row-a.Row)*(c.Col-a.Col) == (b.Col-a.Col)*(c.Row-a.Row)
	for i := 0; i < 11*11 && onOneLine; i++ {
		if along(a, b, 1+i/11) == along(c, d, 1+i%11) {
			return true
		}
	}
	return false
}

// measured counts m by its definition: every pair of moves, and every angle in degrees.
func measured(path []kt.Square, m kt.Measure, closed bool) (count int) {
	n, moves := len(path), len(path)-1
	if closed {
		moves = n
	}
	at := func(i int) kt.Square { return path[i%n] }
	bearing := func(from, to kt.Square) float64 {
		return math.Atan2(float64(to.Row-from.Row), float64(to.Col-from.Col)) * 180 / math.Pi
	}
	for i := range moves {
		for j := 0; j < i && m == kt.Crossings; j++ {
			if meetInside(at(i), at(i+1), at(j), at(j+1)) {
				count++
			}
		}
		if i == n-2 && !closed {
			break
		}
		angle := math.Round(math.Abs(math.Remainder(bearing(at(i+1), at(i))-bearing(at(i+1), at(i+2)), 360)))
		if m == kt.Turns && angle != 180 || m == kt.AcuteAngles && angle < 90 ||
			m == kt.RightAngles && angle == 90 || m == kt.ObtuseAngles && angle > 90 {
			count++
		}
	}
	return count
}

// flatPuzzle draws a problem that an Optimizer supports.
func flatPuzzle(t *rapid.T) (p puzzle, ok bool) {
	p = puzzles.Draw(t, "puzzle")
	p.Choices = nil
	_, err := kt.Longest(context.Background(), p.Problem)
	if errors.Is(err, errors.ErrUnsupported) {
		p.Clues = nil
	}
	return p, !p.wrapRows && !p.wrapCols && !errors.Is(err, kt.ErrInvalid)
}

func TestOptimizerAgainstOracle(t *testing.T) {
	ctx := t.Context()
	seeded.Check(t, 600, func(t *rapid.T) {
		p, ok := flatPuzzle(t)
		if !ok {
			return
		}
		o := kt.Optimizer{Measure: rapid.SampledFrom(measures).Draw(t, "measure"), Most: rapid.Bool().Draw(t, "most")}
		ties := map[int]int64{}
		var values []int
		for _, path := range p.oracle(p.Board.Moves()) {
			values = append(values, measured(path, o.Measure, p.Closed))
			ties[values[len(values)-1]]++
		}
		value, tours, err := o.Count(ctx, p.Problem)
		if values == nil {
			if !errors.Is(err, kt.ErrNoTour) {
				t.Fatalf("got %v, want no tour", err)
			}
			return
		}
		want := slices.Min(values)
		if o.Most {
			want = slices.Max(values)
		}
		if err != nil || value != want || tours.Int64() != ties[want] {
			t.Fatalf("got %d in %v tours, %v; want %d in %d", value, tours, err, want, ties[want])
		}
		o.Progress = func(best kt.Tour, bound int) {
			if err := p.Check(best); err != nil || bound != want && bound > want != o.Most {
				t.Fatalf("the bound is %d, and the best value %d; %v", bound, want, err)
			}
		}
		tour, err := o.Solve(ctx, p.Problem)
		if err != nil || p.Check(tour) != nil || must(tour.Measure(o.Measure, p.Closed)) != want {
			t.Fatalf("%v\n%v; want %d", tour, err, want)
		}
	})
}

func TestUncrossedAgainstOracle(t *testing.T) {
	ctx := t.Context()
	seeded.Check(t, 600, func(t *rapid.T) {
		p, ok := flatPuzzle(t)
		if !ok {
			return
		}
		want := 0
		var extend func(path, next []kt.Square)
		extend = func(path, next []kt.Square) {
			if len(path) > want && allows(p.Problem, path) && measured(path, kt.Crossings, p.Closed) == 0 {
				want = len(path)
			}
			for _, s := range next {
				clear := !slices.Contains(path, s)
				for i := 1; i < len(path) && clear; i++ {
					clear = !meetInside(path[i-1], path[i], path[len(path)-1], s)
				}
				if clear {
					extend(append(path, s), p.neighbors(s, p.Board.Moves()))
				}
			}
		}
		extend(nil, slices.Collect(p.Board.Squares()))
		path, err := kt.LongestUncrossed(ctx, p.Problem)
		if path.Len() != want || want == 0 && !errors.Is(err, kt.ErrNoTour) || want > 0 && err != nil {
			t.Fatalf("got %d squares and %v, want %d", path.Len(), err, want)
		}
		if want > 0 {
			checkPath(t, p.Problem, path)
			if crossings := measured(path.Squares(), kt.Crossings, p.Closed); crossings > 0 {
				t.Fatalf("%v\nhas %d crossings", path, crossings)
			}
		}
	})
}

// Moves to use that close a subtour leave that cycle or nothing.
func TestUncrossedWithRequiredCycles(t *testing.T) {
	square := func(col int) []kt.Link {
		return []kt.Link{link(0, col, 0, col+1), link(0, col+1, 1, col+1), link(1, col+1, 1, col), link(1, col, 0, col)}
	}
	p := closed(withPiece(rect(2, 6), kt.Move{Col: 1}))
	for _, c := range []struct {
		use  []kt.Link
		want int
	}{
		{square(4), 4},
		{slices.Concat(square(0), square(4)), 0},
		{append(square(4), link(0, 0, 0, 1)), 0},
		{append(square(0), link(0, 4, 0, 5)), 0},
	} {
		p.Use = c.use
		if path, err := kt.LongestUncrossed(t.Context(), p); path.Len() != c.want || errors.Is(err, kt.ErrNoTour) != (c.want == 0) {
			t.Errorf("%v: got %d squares, %v; want %d", c.use, path.Len(), err, c.want)
		}
	}
}

func TestMeasure(t *testing.T) {
	for _, p := range []kt.Problem{closed(rect(12, 9)), withPiece(rect(7, 9), kt.Move{Col: 1}, kt.Move{Col: 2}, kt.Move{Row: 2, Col: 3})} {
		tour := solved(t, kt.Warnsdorff{Ties: kt.TiesRandom}, p)
		for _, m := range measures {
			for _, closed := range []bool{false, p.Closed} {
				if got, want := must(tour.Measure(m, closed)), measured(tour.Squares(), m, closed); got != want {
					t.Errorf("%v, closed %v: got %d, want %d", m, closed, got, want)
				}
			}
		}
	}
	open := solved(t, kt.Tiling{}, rect(5, 5))
	wantError(t, errorOf(open.Measure(kt.Turns, true)), kt.ErrInvalid, "does not close")
	wantError(t, errorOf(open.Measure(9, false)), kt.ErrInvalid, "measure")
	wantError(t, errorOf(kt.Tour{}.Measure(kt.Turns, false)), kt.ErrInvalid, "empty")
	wantError(t, errorOf(must(kt.Solve(t.Context(), rect(5000, 5000))).Measure(kt.Turns, false)), kt.ErrTooLarge, "5000x5000")
	torus := kt.Problem{Board: kt.MustBoard(4, 5).WrapLeftRight()}
	wantError(t, errorOf(solved(t, kt.Backtracking{}, torus).Measure(kt.Turns, false)), errors.ErrUnsupported, "straight")
	wantError(t, errorOf(kt.Optimizer{}.Solve(t.Context(), torus)), errors.ErrUnsupported, "wrapped")
}

// The figures for 8x8 are from Knuth's census (pre-fascicle 8a, answers 158 and 160), and the lengths from OEIS
// A003192 and A157416.
func TestPublishedBestTours(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		kt.Optimizer
		value int
		tours int64
	}{
		{kt.Optimizer{Measure: kt.Turns}, 45, 112},
		{kt.Optimizer{Measure: kt.ObtuseAngles}, 4, 4},
		{kt.Optimizer{Measure: kt.AcuteAngles, Most: true}, 42, 56},
	} {
		value, tours, err := c.Count(t.Context(), closed(rect(8, 8)))
		if err != nil || value != c.value || tours.Int64() != c.tours {
			t.Errorf("%v: got %d in %v tours, %v; want %d in %d", c.Measure, value, tours, err, c.value, c.tours)
		}
	}
	for want, p := range map[int]kt.Problem{11: rect(5, 5), 18: rect(6, 6), 12: closed(rect(6, 6))} {
		if path, err := kt.LongestUncrossed(t.Context(), p); err != nil || path.Len() != want {
			t.Errorf("%v: got %d squares, %v; want %d", p.Board, path.Len(), err, want)
		}
	}
}

// A wazir never crosses its path, so every tour is the best, and there are more than fit in a word.
func TestBestToursPastAWord(t *testing.T) {
	p := closed(withPiece(rect(4, 60), kt.Move{Col: 1}))
	value, tours, err := kt.Optimizer{Measure: kt.Crossings}.Count(t.Context(), p)
	want := must(kt.Count(t.Context(), p))
	if err != nil || value != 0 || tours.Cmp(want) != 0 || want.Cmp(new(big.Int).SetUint64(math.MaxUint64)) < 0 {
		t.Errorf("got %d in %v tours, %v; want 0 in %v", value, tours, err, want)
	}
}

// improvements returns what Progress is given until a tour is as good as a target. It checks each tour on the way.
func improvements(t *testing.T, o kt.Optimizer, p kt.Problem, target int) (seen []string, err error) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := math.MaxInt
	o.Progress = func(best kt.Tour, bound int) {
		value := must(best.Measure(o.Measure, p.Closed))
		if p.Check(best) != nil || value > last || bound > value {
			t.Fatalf("%d with the bound %d comes after %d", value, bound, last)
		}
		last = value
		seen = append(seen, fmt.Sprint(best.Squares(), bound))
		if value <= target {
			cancel()
		}
	}
	tour, err := o.Solve(ctx, p)
	if got := must(tour.Measure(o.Measure, p.Closed)); got != last {
		t.Errorf("Solve returns %d, and Progress was last given %d", got, last)
	}
	return seen, err
}

func TestOptimizerIsTheSameForAnyWorkers(t *testing.T) {
	t.Parallel()
	o, p := kt.Optimizer{Measure: kt.Turns, Workers: 1}, closed(rect(8, 8))
	want, _ := improvements(t, o, p, -1)
	o.Workers = 3
	if got, err := improvements(t, o, p, -1); err != nil || !slices.Equal(got, want) {
		t.Errorf("three workers give %d reports, %v, which differ from the %d of one", len(got), err, len(want))
	}
}

// The first of these boards needs the sweep along the last side, and the second is too wide for any but windows.
func TestOptimizerOnLargeBoards(t *testing.T) {
	t.Parallel()
	wide := rect(257, 257)
	for target, p := range map[int]kt.Problem{
		185: closed(rect(20, 20)),
		must(solved(t, kt.Tiling{}, wide).Measure(kt.Turns, false)) - 5: wide,
	} {
		if _, err := improvements(t, kt.Optimizer{}, p, target); !errors.Is(err, context.Canceled) {
			t.Errorf("%v: %v", p.Board, err)
		}
	}
}

func TestOptimizerKeepsToItsMemory(t *testing.T) {
	seen, err := improvements(t, kt.Optimizer{Measure: kt.Crossings, MaxMemory: 1 << 20}, closed(rect(8, 8)), -1)
	wantError(t, err, kt.ErrGaveUp, "1 MiB")
	if len(seen) < 2 {
		t.Errorf("only %d reports", len(seen))
	}
	farApart := to(from(rect(300, 300), 0, 0), 299, 299)
	wantError(t, errorOf(kt.LongestUncrossed(t.Context(), farApart)), kt.ErrGaveUp, "too wide")
	if _, err := (kt.Optimizer{MaxMemory: 1}).Solve(t.Context(), withPiece(rect(1, 1000), kt.Move{Col: 1})); err != nil {
		t.Errorf("a tour with no turn is the best, but the error is %v", err)
	}
	leaper := withPiece(rect(100, 100), kt.Move{Row: 1, Col: 2}, kt.Move{Row: 20, Col: 21})
	allocated := bytesAllocatedBy(func() {
		_, err = kt.Optimizer{Measure: kt.Crossings, MaxMemory: 1 << 20}.Solve(t.Context(), leaper)
	})
	if !errors.Is(err, kt.ErrGaveUp) || allocated > 32<<20 {
		t.Errorf("long leaps take %d bytes: %v", allocated, err)
	}
	wantError(t, errorOf(kt.Optimizer{MaxMemory: -1}.Solve(t.Context(), rect(5, 5))), kt.ErrInvalid, "MaxMemory")
}

// On these boards a sweep of the whole finds no path, or is too wide to make.
func TestUncrossedOnLargeBoards(t *testing.T) {
	t.Parallel()
	for _, p := range []kt.Problem{closed(from(rect(20, 20), 10, 10)), from(rect(300, 300), 150, 150)} {
		path, err := kt.LongestUncrossed(oracle.EndingAfter(10_000), p)
		if !errors.Is(err, context.Canceled) || path.Len() < 50 || measured(path.Squares(), kt.Crossings, p.Closed) > 0 {
			t.Fatalf("%v: %d squares, %v", p.Board, path.Len(), err)
		}
		checkPath(t, p, path)
	}
}

// The best closed tour of 12x12 in nmamano/MinCrossingsKnightsTour has 80 turns, and its bound is 76.
func TestRecordTourOf12x12(t *testing.T) {
	tour := must(kt.MustBoard(12, 12).ParseTour(string(must(os.ReadFile("testdata/12x12-77-turns.txt")))))
	path := verify(t, tour)
	if turns := measured(path, kt.Turns, true); turns != 77 || !allows(closed(rect(12, 12)), path) {
		t.Errorf("it has %d turns, and is closed: %v", turns, tour.Closed())
	}
}
