package knightstour_test

import (
	"errors"
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

var symmetries = []kt.Symmetry{kt.Identity, kt.QuarterTurn, kt.HalfTurn, kt.ThreeQuarterTurn,
	kt.MirrorLeftRight, kt.MirrorTopBottom, kt.MirrorDiagonal, kt.MirrorAntidiagonal}

// imageOf is the definition of each symmetry.
func imageOf(b kt.Board, s kt.Symmetry, path ...kt.Square) (image []kt.Square) {
	for _, q := range path {
		r, c, up, left := q.Row, q.Col, b.Rows()-1-q.Row, b.Cols()-1-q.Col
		image = append(image, [...]kt.Square{{r, c}, {c, up}, {up, left}, {left, r}, {r, left}, {up, c}, {c, r}, {left, up}}[s])
	}
	return image
}

func swaps(s kt.Symmetry) bool {
	return s == kt.QuarterTurn || s == kt.ThreeQuarterTurn || s >= kt.MirrorDiagonal
}

func boardHas(b kt.Board, s kt.Symmetry) bool {
	leftRight, topBottom := b.Wraps()
	return (!swaps(s) || b.Rows() == b.Cols() && leftRight == topBottom) &&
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
