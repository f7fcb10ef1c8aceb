package knightstour_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

func symmetric(p kt.Problem, s kt.Symmetry) kt.Problem {
	p.Symmetry = s
	return p
}

func distinct(p kt.Problem) kt.Problem {
	p.Distinct = true
	return p
}

// symmetricPuzzles draws small problems with a Symmetry. The squares are those of a random walk and its images.
var symmetricPuzzles = rapid.Custom(func(t *rapid.T) puzzle {
	pieces := [][]kt.Move{{{1, 2}}, {{0, 1}}, {{0, 1}, {1, 1}}, {{1, 2}, {0, 1}}, {{1, 2}, {0, 2}}, {{1, 2}, {1, 1}}}
	moves, s := rapid.SampledFrom(pieces).Draw(t, "piece"), rapid.SampledFrom(symmetries[1:]).Draw(t, "symmetry")
	rows, cols := rapid.IntRange(2, 6).Draw(t, "rows"), rapid.IntRange(1, 6).Draw(t, "cols")
	p := puzzle{wrapRows: chance(t, 5, "wrapRows"), wrapCols: chance(t, 5, "wrapCols")}
	if swaps(s) {
		cols, p.wrapCols = rows, p.wrapRows
	}
	p.Board, p.Symmetry, p.Closed = must(kt.MustBoard(rows, cols).WithMoves(moves...)), s, !chance(t, 3, "open")
	if p.wrapRows {
		p.Board = p.Board.WrapTopBottom()
	}
	if p.wrapCols {
		p.Board = p.Board.WrapLeftRight()
	}

	holes := slices.Collect(p.Board.Squares())
	for at := rapid.SampledFrom(holes).Draw(t, "first"); ; {
		rest := slices.Clone(holes)
		for image := at; slices.Contains(rest, image); image = imageOf(p.Board, s, image)[0] {
			rest = slices.DeleteFunc(rest, func(q kt.Square) bool { return q == image })
		}
		if paths(must(p.Board.Without(rest...))) > 2e4 {
			break
		}
		holes = rest
		next := slices.DeleteFunc(p.neighbors(at, p.Board.Moves()), func(q kt.Square) bool { return !slices.Contains(holes, q) })
		if len(next) == 0 {
			break
		}
		at = rapid.SampledFrom(next).Draw(t, "next")
	}
	p.Board = must(p.Board.Without(holes...))
	tours := p.oracle(p.Board.Moves())
	if len(tours) == 0 || chance(t, 4, "plain") {
		return p
	}
	order := tours[rapid.IntRange(0, len(tours)-1).Draw(t, "tour")]
	if i := rapid.IntRange(0, len(order)-1).Draw(t, "from"); p.Closed {
		order = slices.Concat(order[i:], order[:i])
	}
	return p.constrained(t, order)
})

// paths is a rough bound on the work of the oracle.
func paths(b kt.Board) float64 {
	product := 1.0
	for s := range b.Squares() {
		product *= float64(max(1, len(slices.Collect(b.Neighbors(s)))-1))
	}
	return product
}

func TestSymmetricToursAgreeWithTheOracle(t *testing.T) {
	ctx, solved := t.Context(), map[kt.Symmetry]int{}
	seeded.Check(t, 400, func(t *rapid.T) {
		p := symmetricPuzzles.Draw(t, "puzzle")
		if len(agreeWithOracle(ctx, t, p)) > 0 && p.Board.Len() > 5 {
			solved[p.Symmetry]++
		}
	})
	if len(solved) < 5 && !testing.Short() {
		t.Errorf("too few problems had a tour: %v", solved)
	}
}

// key describes what p asks, turned and perhaps reversed, in a form that can be compared.
func (p puzzle) key(s kt.Symmetry, reversed bool) map[string]bool {
	n, facts := p.Board.Len(), map[string]bool{}
	add := func(what string, squares []kt.Square, numbers ...int) {
		numbers = slices.Clone(numbers)
		for i := 0; i < len(numbers) && reversed; i++ {
			numbers[i] = n + 1 - numbers[i]
		}
		slices.Sort(numbers)
		facts[fmt.Sprint(what, imageOf(p.Board, s, squares...), slices.Compact(numbers))] = true
	}
	for at, number := range p.Clues {
		add("clue", []kt.Square{at}, number)
	}
	for at, numbers := range p.Choices {
		add("choice", []kt.Square{at}, numbers...)
	}
	if p.Start != nil {
		add("clue", []kt.Square{*p.Start}, 1)
	}
	if p.End != nil {
		add("clue", []kt.Square{*p.End}, n)
	}
	for i, l := range slices.Concat(p.Use, p.Avoid) {
		add(fmt.Sprint("move", i < len(p.Use)), []kt.Square{l.A, l.B})
		add(fmt.Sprint("move", i < len(p.Use)), []kt.Square{l.B, l.A})
	}
	for at := range p.Board.Squares() {
		image := imageOf(p.Board, p.Symmetry, at)[0]
		add("image", []kt.Square{at, image})
		add("image", []kt.Square{image, at})
	}
	return facts
}

// classOf returns a function that names the class of each tour of p, by the definition.
func (p puzzle) classOf() func([]kt.Square) string {
	var images []func([]kt.Square) []kt.Square
	for _, s := range symmetries {
		for _, reversed := range []bool{false, true} {
			if boardHas(p.Board, s) && maps.Equal(p.key(s, reversed), p.key(kt.Identity, false)) {
				images = append(images, func(path []kt.Square) []kt.Square {
					if path = imageOf(p.Board, s, path...); reversed {
						slices.Reverse(path)
					}
					return path
				})
			}
		}
	}
	first := slices.Collect(p.Board.Squares())[0]
	return func(path []kt.Square) string {
		var names []string
		for _, image := range images {
			u := image(path)
			if i := slices.Index(u, first); p.isCycle() {
				u = slices.Concat(u[i:], u[:i])
			}
			names = append(names, fmt.Sprint(u))
		}
		return slices.Min(names)
	}
}

// balanced gives p the image of each of its clues and choices, where that fits, so that it often maps to itself.
func (p puzzle) balanced(s kt.Symmetry) puzzle {
	if !boardHas(p.Board, s) {
		return p
	}
	q, n := p, p.Board.Len()
	if q.Clues, q.Choices, q.Use = map[kt.Square]int{}, map[kt.Square][]int{}, nil; p.Start != nil {
		q.End = &imageOf(p.Board, s, *p.Start)[0]
	}
	for at := range p.Board.Squares() {
		image := imageOf(p.Board, s, at)[0]
		if number, ok := p.Clues[at]; ok {
			q.Clues[at], q.Clues[image] = number, n+1-number
		}
		for _, number := range p.Choices[at] {
			q.Choices[at] = append(q.Choices[at], number)
			q.Choices[image] = append(q.Choices[image], n+1-number)
		}
	}
	if _, err := q.After(); err != nil {
		return p
	}
	return q
}

func TestDistinctToursAgreeWithTheOracle(t *testing.T) {
	ctx, merged := t.Context(), 0
	seeded.Check(t, 250, func(t *rapid.T) {
		p := symmetricPuzzles.Draw(t, "puzzle")
		if chance(t, 2, "balanced") {
			p = p.balanced(p.Symmetry)
		}
		if !chance(t, 3, "symmetric") {
			p.Symmetry = kt.Identity
		}
		classOf, tours, want := p.classOf(), map[string]bool{}, map[string]bool{}
		for _, path := range p.oracle(p.Board.Moves()) {
			tours[fmt.Sprint(path)], want[classOf(path)] = true, true
		}
		if len(want) < len(tours) {
			merged++
		}
		p.Distinct = true
		for _, listed := range [][][]kt.Square{collect(t, kt.Tours(ctx, p.Problem)), collect(t, kt.Backtracking{}.Tours(ctx, p.Problem))} {
			got := map[string]bool{}
			for _, path := range listed {
				got[classOf(path)] = tours[fmt.Sprint(path)]
			}
			if len(listed) != len(want) || !maps.Equal(got, want) {
				t.Fatalf("listed %d tours of %d classes, want %d", len(listed), len(got), len(want))
			}
		}
		if got, err := kt.Count(ctx, p.Problem); err != nil || got.Int64() != int64(len(want)) {
			t.Fatalf("Count = %v, %v; want %d", got, err, len(want))
		}
	})
	if merged < 10 {
		t.Errorf("only %d problems had two tours of one class", merged)
	}
}

func TestPublishedSymmetricCounts(t *testing.T) {
	for _, c := range []struct {
		kt.Problem
		want int64
	}{
		// Jelliss, Knight's Tour Notes
		{distinct(closed(rect(6, 6))), 1245},
		{symmetric(closed(rect(6, 6)), kt.HalfTurn), 78},
		{symmetric(closed(rect(6, 6)), kt.QuarterTurn), 10},
		{distinct(symmetric(closed(rect(6, 6)), kt.QuarterTurn)), 5},
		// Knuth, The Art of Computer Programming, pre-fascicle 8a, answer 138
		{symmetric(closed(rect(6, 7)), kt.HalfTurn), 564},
		{symmetric(closed(rect(30, 3)), kt.HalfTurn), 248816},
		{symmetric(closed(rect(6, 9)), kt.MirrorTopBottom), 20582},
		// OEIS A169769, A169777, A328341 and A328340
		{distinct(closed(rect(3, 30))), 31542464952},
		{distinct(rect(3, 15)), 460022},
		{distinct(rect(4, 9)), 47478},
		{distinct(symmetric(rect(4, 13), kt.HalfTurn)), 2821},
	} {
		last := int64(0)
		got, err := kt.Counter{Progress: func(done, total int64) {
			if done < last || done > total {
				t.Errorf("progress went from %d to %d of %d", last, done, total)
			}
			last = done
		}}.Count(t.Context(), c.Problem)
		if err != nil || got.Int64() != c.want {
			t.Errorf("%v\nCount = %v, %v; want %d", c.Problem, got, err, c.want)
		}
	}
}

func TestPartsOfASymmetricCountSumToIt(t *testing.T) {
	for want, p := range map[int64]kt.Problem{
		78: symmetric(closed(rect(6, 6)), kt.HalfTurn), 20582: symmetric(closed(rect(6, 9)), kt.MirrorTopBottom), 112: distinct(rect(5, 5)),
	} {
		sum := int64(0)
		for part := range 3 {
			sum += must(kt.Counter{Part: part + 1, Parts: 3}.Count(t.Context(), p)).Int64()
		}
		if sum != want {
			t.Errorf("the parts sum to %d, want %d", sum, want)
		}
	}
}

// framed returns a square board without a square in its middle.
func framed(side, hole int) kt.Problem {
	var holes []kt.Square
	for i := range hole * hole {
		holes = append(holes, kt.Sq((side-hole)/2+i/hole, (side-hole)/2+i%hole))
	}
	return kt.Problem{Board: must(kt.MustBoard(side, side).Without(holes...))}
}

func TestLargeSymmetricToursComeAtOnce(t *testing.T) {
	king := kt.Problem{Board: must(kt.MustBoard(24, 24).WithMoves(kt.Move{0, 1}, kt.Move{1, 1}))}
	for _, p := range []kt.Problem{
		symmetric(closed(rect(42, 42)), kt.QuarterTurn),
		symmetric(closed(rect(40, 40)), kt.HalfTurn),
		symmetric(closed(rect(22, 15)), kt.MirrorTopBottom),
		symmetric(from(closed(rect(24, 25)), 3, 4), kt.HalfTurn),
		symmetric(from(rect(25, 25), 2, 2), kt.HalfTurn),
		symmetric(closed(framed(40, 20)), kt.HalfTurn),
		symmetric(closed(king), kt.MirrorLeftRight),
		symmetric(closed(king), kt.QuarterTurn),
		distinct(symmetric(closed(rect(24, 24)), kt.HalfTurn)),
		distinct(rect(19, 19)),
		distinct(closed(rect(20, 20))),
	} {
		seen := map[string]bool{}
		for tour, err := range kt.Tours(t.Context(), p) {
			if err := p.Check(must(tour, err)); err != nil || !pathHas(p.Board, p.Symmetry, verify(t, tour), p.Closed) {
				t.Fatalf("%v: %v", p.Board, err)
			}
			if p.Distinct {
				tour = tour.Canonical()
			}
			if key := tour.String(); seen[key] {
				t.Fatalf("%v: a tour comes twice", p.Board)
			} else if seen[key] = true; len(seen) == 8 {
				break
			}
		}
		if len(seen) < 8 {
			t.Errorf("%v with %v has %d tours", p.Board, p.Symmetry, len(seen))
		}
	}
}

func TestSymmetryIsRefutedAtAnySize(t *testing.T) {
	side := int(math.Sqrt(math.MaxInt)) / 8 * 4
	for reason, p := range map[string]kt.Problem{
		"which is of the other colour":   symmetric(closed(rect(side, side)), kt.QuarterTurn),
		"at most two squares in place":   symmetric(closed(rect(side, side)), kt.MirrorDiagonal),
		"every move changes colour":      symmetric(closed(rect(side, side+1)), kt.MirrorTopBottom),
		"doing it twice":                 symmetric(rect(side+1, side+1), kt.QuarterTurn),
		"only its middle square":         symmetric(rect(side, side+1), kt.MirrorLeftRight),
		"joins a square to its image":    symmetric(rect(side, side), kt.HalfTurn),
		"the centre square four moves":   symmetric(closed(kt.Problem{Board: kt.MustBoard(side+1, side+1).WrapLeftRight().WrapTopBottom()}), kt.QuarterTurn),
		"swaps the ends of an open tour": symmetric(to(from(rect(side+1, side+1), 0, 0), 0, 2), kt.HalfTurn),
	} {
		if _, err := kt.Solve(t.Context(), p); !errors.Is(err, kt.ErrNoTour) || !strings.Contains(err.Error(), reason) {
			t.Errorf("%v with %v: %v; want %q", p.Board, p.Symmetry, err, reason)
		}
	}
	if _, err := kt.Solve(t.Context(), symmetric(closed(rect(side, side)), kt.HalfTurn)); !errors.Is(err, kt.ErrTooLarge) {
		t.Errorf("a huge half turn: %v", err)
	}
}

func TestSymmetryMustSuitTheBoard(t *testing.T) {
	for reason, p := range map[string]kt.Problem{
		"8 is not a symmetry":     symmetric(rect(6, 6), 8),
		"needs a square board":    symmetric(rect(6, 5), kt.QuarterTurn),
		"both pairs of edges":     {Board: kt.MustBoard(6, 6).WrapLeftRight(), Symmetry: kt.MirrorDiagonal},
		"takes the hole a6 to f1": {Board: must(kt.MustBoard(6, 6).Without(kt.Sq(0, 0))), Symmetry: kt.HalfTurn},
	} {
		if _, err := kt.Solve(t.Context(), p); !errors.Is(err, kt.ErrInvalid) || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

func TestCheckNamesAMoveWithNoImage(t *testing.T) {
	p, passed := symmetric(closed(rect(3, 10)), kt.HalfTurn), 0
	for tour, err := range kt.Tours(t.Context(), closed(rect(3, 10))) {
		fault, faulty := errors.AsType[*kt.TourError](p.Check(must(tour, err)))
		if faulty == pathHas(p.Board, p.Symmetry, squaresOf(tour), true) || faulty && tour.At(fault.Number-1) != fault.Square {
			t.Fatalf("%v\n%v", fault, tour)
		} else if !faulty {
			passed++
		}
	}
	if passed != 4 {
		t.Errorf("%d tours pass, want 4", passed)
	}
}

func TestSymmetryIsStoredAndShown(t *testing.T) {
	p := distinct(symmetric(rect(3, 4), kt.HalfTurn))
	const stored = `{"board":{"rows":3,"cols":4},"symmetry":"half-turn","distinct":true}`
	if got := string(must(json.Marshal(p))); got != stored {
		t.Errorf("got %s", got)
	}
	if q, err := kt.ParseProblem(stored); err != nil || q.Symmetry != kt.HalfTurn || !q.Distinct {
		t.Errorf("got %v, %v", q, err)
	}
	for _, value := range []string{`"half"`, `""`, `2`, `["half-turn"]`} {
		if _, err := kt.ParseProblem(strings.Replace(stored, `"half-turn"`, value, 1)); !errors.Is(err, kt.ErrInvalid) {
			t.Errorf("the symmetry %s: %v", value, err)
		}
	}
	if !strings.HasSuffix(p.String(), "Find a tour of 3x4, with the symmetry half-turn. Tours that are images of each other count as one.") {
		t.Errorf("got %v", p)
	}
}

func TestSymmetricJobsStopWhenAsked(t *testing.T) {
	oracle.Interrupt(t, func(ctx context.Context) error {
		_, err := kt.Solve(ctx, symmetric(closed(rect(100, 100)), kt.HalfTurn))
		return err
	})
	oracle.Interrupt(t, func(ctx context.Context) error {
		n, err := kt.Count(ctx, distinct(closed(rect(6, 6))))
		if err == nil && n.Int64() != 1245 {
			t.Errorf("Count = %v", n)
		}
		return err
	})
}

func TestBacktrackingPrunesForASymmetry(t *testing.T) {
	const ampleLooks = 2000
	p := symmetric(closed(rect(10, 10)), kt.QuarterTurn)
	if _, err := (kt.Backtracking{}).Solve(oracle.EndingAfter(ampleLooks), p); err != nil {
		t.Error(err)
	}
}

// The quotient does not know on which of its images a clue must be, so most of its answers do not lift.
func TestSymmetricToursWithAFewClues(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		`{"board":{"rows":11,"cols":11},"start":"10,10","clues":{"10,5":28,"3,9":71},"symmetry":"half-turn"}`,
		`{"board":{"rows":14,"cols":14},"closed":true,"clues":{"11,10":160,"6,10":83,"9,11":157},"symmetry":"half-turn"}`,
		`{"board":{"rows":8,"cols":8,"wrapLeftRight":true},"end":"4,7","closed":true,"clues":{"2,6":3,"3,4":4},"symmetry":"half-turn"}`,
	} {
		solved(t, solveFunc(kt.Solve), must(kt.ParseProblem(text)))
	}
}

var symmetries = []kt.Symmetry{kt.Identity, kt.QuarterTurn, kt.HalfTurn, kt.ThreeQuarterTurn,
	kt.MirrorLeftRight, kt.MirrorTopBottom, kt.MirrorDiagonal, kt.MirrorAntidiagonal}

// imageOf is the definition of each symmetry.
func imageOf(b kt.Board, s kt.Symmetry, path ...kt.Square) (image []kt.Square) {
	rows := b.Rows() / b.Layers()
	imageRows := rows
	if swaps(s) {
		imageRows = b.Cols()
	}
	for _, q := range path {
		r, c := q.Row%rows, q.Col
		up, left := rows-1-r, b.Cols()-1-c
		u := [...]kt.Square{{r, c}, {c, up}, {up, left}, {left, r}, {r, left}, {up, c}, {c, r}, {left, up}}[s]
		image = append(image, kt.Sq(q.Row/rows*imageRows+u.Row, u.Col))
	}
	return image
}

func swaps(s kt.Symmetry) bool {
	return s == kt.QuarterTurn || s == kt.ThreeQuarterTurn || s >= kt.MirrorDiagonal
}

func boardHas(b kt.Board, s kt.Symmetry) bool {
	leftRight, topBottom := b.Wraps()
	return (!swaps(s) || b.Rows() == b.Layers()*b.Cols() && leftRight == topBottom) &&
		!slices.ContainsFunc(imageOf(b, s, slices.Collect(b.Squares())...), func(q kt.Square) bool { return !b.Contains(q) })
}

func movesOf(path []kt.Square, closed bool) map[kt.Link]bool {
	moves := map[kt.Link]bool{}
	for i, a := range path {
		if b := path[(i+1)%len(path)]; closed || i+1 < len(path) {
			moves[kt.Link{A: a, B: b}], moves[kt.Link{A: b, B: a}] = true, true
		}
	}
	return moves
}

func pathHas(b kt.Board, s kt.Symmetry, path []kt.Square, closed bool) bool {
	return boardHas(b, s) && maps.Equal(movesOf(path, closed), movesOf(imageOf(b, s, path...), closed))
}

func TestToursTurnAndRenumber(t *testing.T) {
	ctx, symmetric := t.Context(), 0
	seeded.Check(t, 1000, func(t *rapid.T) {
		solver := rapid.SampledFrom([]kt.Solver{solveFunc(kt.Solve), kt.Enumerator{}}).Draw(t, "solver")
		tour, err := solver.Solve(ctx, puzzles.Draw(t, "puzzle").Problem)
		if err != nil {
			return
		}
		canonical := tour.Canonical()
		verify(t, canonical)
		for range 4 {
			b, s := tour.Board(), rapid.SampledFrom(symmetries).Draw(t, "symmetry")
			want := imageOf(b, s, squaresOf(tour)...)
			if tour = tour.Transform(s); tour.Board().Equal(b) != boardHas(b, s) {
				t.Fatalf("%v takes %v to %v", s, b, tour.Board())
			}
			if rapid.Bool().Draw(t, "reverse") {
				tour = tour.Reverse()
				slices.Reverse(want)
			}
			i := rapid.IntRange(0, len(want)-1).Draw(t, "from")
			if renumbered, err := tour.From(want[i]); errors.Is(err, kt.ErrInvalid) == tour.Closed() {
				t.Fatalf("From on %v: %v", want, err)
			} else if err == nil {
				tour, want = renumbered, slices.Concat(want[i:], want[:i])
			}
			if got := verify(t, tour); !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
			own := slices.DeleteFunc(slices.Clone(symmetries[1:]), func(s kt.Symmetry) bool { return !pathHas(tour.Board(), s, want, tour.Closed()) })
			if symmetric += min(len(own), 1); !slices.Equal(own, tour.Symmetries()) {
				t.Fatalf("Symmetries of %v = %v, want %v", want, tour.Symmetries(), own)
			}
			if !tour.Canonical().Equal(canonical) {
				t.Fatalf("two canonical tours:\n%v\n%v", canonical, tour.Canonical())
			}
		}
	})
	if symmetric < 100 {
		t.Errorf("only %d tours had a symmetry", symmetric)
	}
}

// People store these, so they must never change.
func TestCanonicalIsTheFirstInTheDictionary(t *testing.T) {
	for _, p := range []kt.Problem{rect(4, 3), rect(7, 3), closed(rect(6, 5)), from(rect(5, 5), 2, 2)} {
		for tour, err := range kt.Tours(t.Context(), p) {
			var all [][]kt.Square
			for _, s := range symmetries {
				if b := must(tour, err).Board(); b.Rows() != b.Cols() && !swaps(s) {
					continue
				}
				for _, u := range []kt.Tour{tour, tour.Reverse()} {
					path := imageOf(p.Board, s, squaresOf(u)...)
					for i := 0; i == 0 || i < len(path) && tour.Closed(); i++ {
						all = append(all, slices.Concat(path[i:], path[:i]))
					}
				}
			}
			want := slices.MinFunc(all, func(a, b []kt.Square) int {
				return slices.CompareFunc(a, b, func(x, y kt.Square) int { return (x.Row-y.Row)*100 + x.Col - y.Col })
			})
			if got := squaresOf(tour.Canonical()); !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	}
	cylinder := must(kt.Solve(t.Context(), kt.Problem{Board: kt.MustBoard(5, 5).WrapTopBottom()}))
	if leftRight, topBottom := cylinder.Canonical().Board().Wraps(); !leftRight || topBottom {
		t.Errorf("the canonical cylinder is %v", cylinder.Canonical().Board())
	}
}

func TestHugeToursTurnAtOnce(t *testing.T) {
	const cols = math.MaxInt / 6 * 2
	tour := must(kt.Solve(t.Context(), closed(rect(3, cols))))
	turned, start := tour, kt.Sq(cols/2, 1)
	for range 1001 {
		turned = turned.Transform(kt.QuarterTurn)
	}
	turned = must(turned.From(start))
	before := imageOf(tour.Board(), kt.QuarterTurn, tour.At(tour.Number(kt.Sq(1, cols/2))-2))[0]
	if last := turned.Len() - 1; turned.At(0) != start || turned.At(last) != before || turned.Number(before) != last+1 || turned.Symmetries() != nil {
		t.Errorf("it runs from %v to %v, want %v to %v", turned.At(0), turned.At(last), start, before)
	}
}

func TestSymmetryText(t *testing.T) {
	for _, s := range symmetries {
		var read kt.Symmetry
		if err := read.UnmarshalText(must(s.MarshalText())); err != nil || read != s {
			t.Errorf("%v reads back as %v, %v", s, read, err)
		}
	}
	bad := kt.Symmetry(8)
	if _, err := bad.MarshalText(); !errors.Is(err, kt.ErrInvalid) || !errors.Is(bad.UnmarshalText([]byte("half")), kt.ErrInvalid) || bad.String() != "Symmetry(8)" {
		t.Errorf("%v: %v", bad, err)
	}
	var none kt.Tour
	if _, err := none.From(kt.Sq(0, 0)); !errors.Is(err, kt.ErrInvalid) || none.Transform(kt.HalfTurn).Canonical().Len() > 0 || none.Symmetries() != nil {
		t.Errorf("the zero Tour: %v", err)
	}
}
