package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/knightstour/knightstour/internal/testkit/seeded"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func squaresOf(t kt.Tour) []kt.Square {
	squares := make([]kt.Square, t.Len())
	t.Copy(squares, 0)
	return squares
}

func rect(rows, cols int) kt.Problem { return kt.Problem{Board: kt.MustBoard(rows, cols)} }

func closed(p kt.Problem) kt.Problem {
	p.Closed = true
	return p
}

func from(p kt.Problem, row, col int) kt.Problem {
	p.Start = new(kt.Sq(row, col))
	return p
}

func to(p kt.Problem, row, col int) kt.Problem {
	p.End = new(kt.Sq(row, col))
	return p
}

// A puzzle is a problem with the facts about its board that the oracle needs to make its own moves.
type puzzle struct {
	kt.Problem
	wrapRows, wrapCols bool
	links              []kt.Link // not nil on a linked board
}

func (p puzzle) GoString() string {
	return fmt.Sprintf("%dx%d %v, moves %v, wraps %v %v, start %v, end %v, closed %v, clues %v, use %v, avoid %v, choices %v, %v", p.Board.Rows(), p.Board.Cols(),
		slices.Collect(p.Board.Squares()), p.Board.Moves(), p.wrapRows, p.wrapCols, p.Start, p.End, p.Closed, p.Clues, p.Use, p.Avoid, p.Choices, p.Symmetry)
}

func (p puzzle) neighbors(s kt.Square, order []kt.Move) (near []kt.Square) {
	if p.links != nil || p.Board.Layers() > 1 {
		return p.neighborsInSpace(s, order)
	}
	rows, cols := p.Board.Rows(), p.Board.Cols()
	for _, m := range order {
		u := kt.Sq(s.Row+m.Row, s.Col+m.Col)
		if p.wrapRows {
			u.Row = (u.Row%rows + rows) % rows
		}
		if p.wrapCols {
			u.Col = (u.Col%cols + cols) % cols
		}
		if u != s && p.Board.Contains(u) && !slices.Contains(near, u) {
			near = append(near, u)
		}
	}
	return near
}

func (p puzzle) isCycle() bool {
	return p.Closed && p.Start == nil && p.End == nil && len(p.Clues)+len(p.Choices) == 0 && p.Magic == 0
}

// oracle lists the tours of p in depth-first order with no cleverness at all: it makes every path,
// and tests each whole one against the definition.
func (p puzzle) oracle(order []kt.Move) (tours [][]kt.Square) {
	all := slices.Collect(p.Board.Squares())
	solves := func(path []kt.Square) bool {
		first, last := path[0], path[len(path)-1]
		for s, number := range p.Clues {
			if path[number-1] != s {
				return false
			}
		}
		for s, numbers := range p.Choices {
			if !slices.Contains(numbers, slices.Index(path, s)+1) {
				return false
			}
		}
		made := func(l kt.Link) bool {
			apart := max(slices.Index(path, l.A)-slices.Index(path, l.B), slices.Index(path, l.B)-slices.Index(path, l.A))
			return apart == 1 || p.Closed && apart == len(path)-1
		}
		if slices.ContainsFunc(p.Avoid, made) || slices.ContainsFunc(p.Use, func(l kt.Link) bool { return !made(l) }) {
			return false
		}
		if p.Symmetry != kt.Identity && !pathHas(p.Board, p.Symmetry, path, p.Closed) || p.Magic != 0 && p.Magic&^magicOf(p.Board, path) != 0 {
			return false
		}
		return (p.Start == nil || first == *p.Start) && (p.End == nil || last == *p.End) &&
			(!p.Closed || len(path) >= 3 && slices.Contains(p.neighbors(last, order), first)) &&
			(!p.isCycle() || first == all[0] && slices.Index(all, path[1]) < slices.Index(all, last))
	}
	cell := func(s kt.Square) int { return s.Row*p.Board.Cols() + s.Col }
	near, visited := make([][]kt.Square, p.Board.Rows()*p.Board.Cols()), make([]bool, p.Board.Rows()*p.Board.Cols())
	for _, s := range all {
		near[cell(s)] = p.neighbors(s, order)
	}
	var extend func(path, next []kt.Square)
	extend = func(path, next []kt.Square) {
		if len(path) == len(all) && solves(path) {
			tours = append(tours, slices.Clone(path))
		}
		for _, s := range next {
			if at := cell(s); !visited[at] {
				visited[at] = true
				extend(append(path, s), near[at])
				visited[at] = false
			}
		}
	}
	extend(make([]kt.Square, 0, len(all)), all)
	return tours
}

// puzzles draws small problems of every kind. Their squares are those of a random walk, often with
// its mirror images, so that many have tours and many have symmetry.
var puzzles = rapid.Custom(func(t *rapid.T) puzzle {
	pieces := [][]kt.Move{{{1, 2}}, {{1, 2}}, {{1, 2}}, {{0, 1}}, {{0, 1}, {1, 1}}, {{1, 2}, {0, 2}}, {{2, 3}, {0, 1}}}
	moves := rapid.SampledFrom(pieces).Draw(t, "piece")
	rows, cols := rapid.IntRange(1, 6).Draw(t, "rows"), rapid.IntRange(1, 6).Draw(t, "cols")
	p := puzzle{wrapRows: chance(t, 5, "wrapRows"), wrapCols: chance(t, 5, "wrapCols")}
	p.Board = must(kt.MustBoard(rows, cols).WithMoves(moves...))
	if p.wrapRows {
		p.Board = p.Board.WrapTopBottom()
	}
	if p.wrapCols {
		p.Board = p.Board.WrapLeftRight()
	}
	limit := 18
	if len(moves) > 1 || p.wrapRows || p.wrapCols {
		limit = 9
	}

	all, mirrored := slices.Collect(p.Board.Squares()), chance(t, 3, "mirrored")
	walk := []kt.Square{rapid.SampledFrom(all).Draw(t, "first")}
	holes := slices.DeleteFunc(slices.Clone(all), func(s kt.Square) bool { return s == walk[0] })
	for len(all)-len(holes) < limit && len(holes) > 0 {
		next := slices.DeleteFunc(p.neighbors(walk[len(walk)-1], p.Board.Moves()), func(s kt.Square) bool { return slices.Contains(walk, s) })
		if len(next) == 0 {
			if !chance(t, 3, "leap") {
				break
			}
			next = holes
		}
		s := rapid.SampledFrom(next).Draw(t, "next")
		walk = append(walk, s)
		holes = slices.DeleteFunc(holes, func(u kt.Square) bool { return u == s || mirrored && u == kt.Sq(rows-1-s.Row, cols-1-s.Col) })
	}
	p.Board, p.Closed = must(p.Board.Without(holes...)), chance(t, 3, "closed")

	// Constraints follow the walk, from some point of it, or else are anywhere.
	order := append(walk, slices.DeleteFunc(slices.Collect(p.Board.Squares()), func(s kt.Square) bool { return slices.Contains(walk, s) })...)
	return p.constrained(t, order)
})

func chance(t *rapid.T, in int, label string) bool { return rapid.IntRange(1, in).Draw(t, label) == in }

// constrained adds constraints of any kind, most of which some order of the squares meets.
func (p puzzle) constrained(t *rapid.T, order []kt.Square) puzzle {
	if chance(t, 4, "shuffled") {
		order = rapid.Permutation(order).Draw(t, "order")
	}
	if chance(t, 3, "start") {
		p.Start = &order[0]
	}
	if chance(t, 3, "end") {
		p.End = &order[len(order)-1]
	}
	if chance(t, 2, "clues") {
		p.Clues = map[kt.Square]int{}
		for range rapid.IntRange(1, 2).Draw(t, "runs") {
			first := rapid.IntRange(0, len(order)-1).Draw(t, "run")
			for i := first; i < len(order) && (i == first || chance(t, 2, "longer")); i++ {
				p.Clues[order[i]] = i + 1
			}
		}
	}
	for chance(t, 3, "a move") {
		i := rapid.IntRange(0, len(order)-1).Draw(t, "from")
		near := p.neighbors(order[i], p.Board.Moves())
		if len(near) == 0 {
			break
		}
		link := kt.Link{A: order[i], B: rapid.SampledFrom(near).Draw(t, "to")}
		if all := slices.Concat(p.Use, p.Avoid); slices.Contains(all, link) || slices.Contains(all, kt.Link{A: link.B, B: link.A}) {
			continue
		}
		if onWalk := link.B == order[(i+1)%len(order)] || link.B == order[(i+len(order)-1)%len(order)]; onWalk != chance(t, 4, "contrary") {
			p.Use = append(p.Use, link)
		} else {
			p.Avoid = append(p.Avoid, link)
		}
	}
	for p.Choices = map[kt.Square][]int{}; chance(t, 4, "a choice"); {
		i := rapid.IntRange(0, len(order)-1).Draw(t, "chosen")
		if p.Choices[order[i]] = rapid.SliceOfN(rapid.IntRange(1, len(order)), 0, 5).Draw(t, "numbers"); !chance(t, 4, "contrary") {
			p.Choices[order[i]] = append(p.Choices[order[i]], i+1)
		}
	}
	return p
}

// fataler is a *testing.T or a *rapid.T.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

// collect returns the squares of each tour, and checks that the ways to read a tour agree.
func collect(t fataler, tours iter.Seq2[kt.Tour, error]) (all [][]kt.Square) {
	t.Helper()
	var kept []kt.Tour
	for tour, err := range tours {
		if err != nil {
			t.Fatalf("listing: %v", err)
		}
		kept = append(kept, tour)
	}
	for _, tour := range kept {
		all = append(all, verify(t, tour))
	}
	return all
}

// verify returns the squares of a tour, having checked them and every way to read them.
func verify(t fataler, tour kt.Tour) []kt.Square {
	t.Helper()
	squares, backwards := squaresOf(tour), squaresOf(tour.Reverse())
	if _, err := kt.NewTour(tour.Board(), squares); err != nil {
		t.Fatalf("%v: %v", squares, err)
	}
	for i, s := range tour.All() {
		if s != squares[i] || s != tour.At(i) || tour.Number(s) != i+1 || s != backwards[len(squares)-1-i] || tour.Reverse().Number(s) != len(squares)-i {
			t.Fatalf("All, Copy, At, Number and Reverse disagree at index %d of %v", i, squares)
		}
	}
	return squares
}

func sameSet(t fataler, what string, want, got [][]kt.Square) {
	t.Helper()
	sorted := func(tours [][]kt.Square) [][]kt.Square {
		return slices.SortedFunc(slices.Values(tours), func(a, b []kt.Square) int {
			return slices.CompareFunc(a, b, func(s, u kt.Square) int { return (s.Row-u.Row)<<16 + s.Col - u.Col })
		})
	}
	if want, got := sorted(want), sorted(got); !slices.EqualFunc(want, got, slices.Equal) {
		t.Fatalf("%s (-want +got):\n%s", what, cmp.Diff(want, got))
	}
}

func TestEveryMethodAgreesWithTheOracle(t *testing.T) {
	ctx := t.Context()
	seeded.Check(t, 2000, func(t *rapid.T) { agreeWithOracle(ctx, t, puzzles.Draw(t, "puzzle")) })
}

// agreeWithOracle tries every method on p, and returns its tours.
func agreeWithOracle(ctx context.Context, t *rapid.T, p puzzle) [][]kt.Square {
	order := rapid.Permutation(p.Board.Moves()).Draw(t, "moves")
	want := p.oracle(order)

	for _, noPrune := range []bool{false, true} {
		got := collect(t, kt.Backtracking{Order: order, NoPrune: noPrune}.Tours(ctx, p.Problem))
		if !slices.EqualFunc(want, got, slices.Equal) {
			t.Fatalf("Backtracking, NoPrune %v (-want +got):\n%s", noPrune, cmp.Diff(want, got, cmpopts.EquateEmpty()))
		}
		if len(want) > 0 {
			continue
		}
		got = collect(t, kt.Backtracking{Order: order, NoPrune: noPrune, NoProofs: true}.Tours(ctx, p.Problem))
		if len(got) > 0 {
			t.Fatalf("NoProofs, NoPrune %v: there is no tour, and it found %v", noPrune, got)
		}
	}
	sameSet(t, "Tours", want, collect(t, kt.Tours(ctx, p.Problem)))
	if got, err := kt.Count(ctx, p.Problem); err != nil || got.Int64() != int64(len(want)) {
		t.Fatalf("Count = %v, %v; want %d", got, err, len(want))
	}

	var inParts [][]kt.Square
	for _, part := range must(p.Split(rapid.IntRange(1, 12).Draw(t, "parts"))) {
		inParts = append(inParts, collect(t, kt.Tours(ctx, part))...)
	}
	sameSet(t, "Split", want, inParts)

	ties := rapid.SampledFrom([]kt.TieBreak{kt.TiesOutward, kt.TiesInOrder, kt.TiesRandom}).Draw(t, "ties")
	for _, s := range []struct {
		kt.Solver
		excuses []error
	}{
		{solveFunc(kt.Solve), nil},
		{kt.Backtracking{Order: order}, nil},
		{kt.Backtracking{NoProofs: true}, nil},
		{kt.Warnsdorff{Ties: ties, NoProofs: true}, []error{errors.ErrUnsupported, kt.ErrGaveUp}},
		{kt.Warnsdorff{Choose: lastOfTied}, []error{errors.ErrUnsupported, kt.ErrGaveUp}},
		{kt.Enumerator{}, nil},
		{kt.Tiling{}, []error{errors.ErrUnsupported}},
		{kt.Warnsdorff{Order: order, Ties: ties}, []error{errors.ErrUnsupported, kt.ErrGaveUp}},
		{kt.Warnsdorff{Order: order, Ties: ties, NoRepair: true}, []error{errors.ErrUnsupported, kt.ErrGaveUp}},
	} {
		tour, err := s.Solve(ctx, p.Problem)
		switch {
		case slices.ContainsFunc(s.excuses, func(excuse error) bool { return errors.Is(err, excuse) }):
		case len(want) == 0 && errors.Is(err, kt.ErrNoTour):
		case err != nil || len(want) == 0:
			t.Fatalf("%T: got %v, and there are %d tours", s.Solver, err, len(want))
		case p.Check(tour) != nil:
			t.Fatalf("%T: %v: %v", s.Solver, verify(t, tour), p.Check(tour))
		default:
			verify(t, tour)
		}
	}
	return want
}

func TestTraceReplaysToTheAnswer(t *testing.T) {
	ctx, replayed := t.Context(), map[string]int{}
	seeded.Check(t, 1000, func(t *rapid.T) {
		p := puzzles.Draw(t, "puzzle").Problem
		var path []kt.Square
		replay := func(e kt.Event) {
			if !e.Retreat {
				path = append(path, e.Square)
			}
			if e.Number != len(path) || path[e.Number-1] != e.Square {
				t.Fatalf("event %+v on the path %v", e, path)
			}
			if e.Retreat {
				path = path[:len(path)-1]
			}
		}
		for _, s := range []kt.Solver{
			kt.Backtracking{Trace: replay},
			kt.Warnsdorff{Trace: replay, Ties: kt.TiesInOrder},
			kt.Warnsdorff{Trace: replay, Choose: lastOfTied, NoProofs: true},
		} {
			path = nil
			tour, err := s.Solve(ctx, p)
			want := squaresOf(tour)
			if stuck, ok := errors.AsType[*kt.StuckError](err); ok {
				want = stuck.Path
			} else if errors.Is(err, kt.ErrNoTour) || errors.Is(err, errors.ErrUnsupported) {
				continue
			} else if err != nil {
				t.Fatalf("%T: %v", s, err)
			}
			if !slices.Equal(path, want) {
				t.Fatalf("%T: the events give %v, and the solver %v", s, path, want)
			}
			if err == nil {
				replayed[fmt.Sprintf("%T", s)]++
			}
		}
	})
	if len(replayed) != 2 || slices.Min(slices.Collect(maps.Values(replayed))) < 20 {
		t.Errorf("too few tours were replayed: %v", replayed)
	}
}
