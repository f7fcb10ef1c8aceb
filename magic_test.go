package knightstour_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

func ExampleMagic() {
	p := kt.Problem{Board: kt.MustBoard(8, 8), Magic: kt.MagicRows | kt.MagicCols}
	tour, err := kt.Solve(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	sums := make([]int, 8)
	for i, s := range tour.All() {
		sums[s.Row] += i + 1
	}
	fmt.Println(tour.Magic(), sums)

	p.Board = kt.MustBoard(8, 9)
	_, err = kt.Solve(context.Background(), p)
	fmt.Println(err)
	// Output:
	// rows+cols [260 260 260 260 260 260 260 260]
	// knightstour: no tour: the numbers add up to 2628, which cannot be shared equally among 8 rows
}

// magicOf is Tour.Magic by the definition.
func magicOf(b kt.Board, path []kt.Square) (m kt.Magic) {
	rows, cols, down, up, total := make([]int, b.Rows()), make([]int, b.Cols()), 0, 0, 0
	for i, s := range path {
		rows[s.Row] += i + 1
		cols[s.Col] += i + 1
		if total += i + 1; s.Row == s.Col {
			down += i + 1
		}
		if s.Row+s.Col == b.Rows()-1 {
			up += i + 1
		}
	}
	if len(slices.Compact(rows)) == 1 {
		m |= kt.MagicRows
	}
	if len(slices.Compact(cols)) == 1 {
		m |= kt.MagicCols
	}
	if b.Rows() == b.Cols() && down == up && down*b.Rows() == total {
		m |= kt.MagicDiagonals
	}
	return m
}

func TestMagicAgreesWithTheOracle(t *testing.T) {
	ctx, some := t.Context(), 0
	seeded.Check(t, 150, func(t *rapid.T) {
		shape := rapid.SampledFrom([][2]int{{3, 3}, {3, 3}, {2, 4}, {4, 2}, {2, 2}, {1, 5}, {1, 1}}).Draw(t, "shape")
		moves := rapid.SampledFrom([][]kt.Move{{{0, 1}, {1, 1}}, {{0, 1}, {1, 2}}, {{1, 1}, {1, 2}}, {{0, 1}}}).Draw(t, "piece")
		p := puzzle{Problem: withPiece(rect(shape[0], shape[1]), moves...)}
		if shape[0] == 3 && chance(t, 4, "hole") {
			p.Board = must(p.Board.Without(kt.Sq(1, 1)))
		}
		p.Closed, p.Magic = chance(t, 3, "closed"), kt.Magic(rapid.SampledFrom([]int{1, 1, 2, 2, 3, 4, 5}).Draw(t, "magic"))
		if shape[0] != shape[1] {
			p.Magic = max(1, p.Magic&^kt.MagicDiagonals)
		}
		if chance(t, 3, "symmetric") {
			p.Symmetry = rapid.SampledFrom([]kt.Symmetry{kt.HalfTurn, kt.MirrorLeftRight, kt.MirrorTopBottom}).Draw(t, "symmetry")
		}
		if chance(t, 3, "clue") {
			p.Clues = map[kt.Square]int{{}: rapid.IntRange(1, p.Board.Len()).Draw(t, "number")}
		}
		if all := p.oracle(p.Board.Moves()); p.Clues == nil && len(all) > 0 && chance(t, 2, "constrained") {
			p = p.constrained(t, rapid.SampledFrom(all).Draw(t, "tour"))
		}
		tours := agreeWithOracle(ctx, t, p)
		for _, path := range tours {
			if got := must(kt.NewTour(p.Board, path)).Magic(); got != magicOf(p.Board, path) {
				t.Fatalf("Magic of %v is %v", path, got)
			}
		}
		if tour, err := (kt.Random{}).Solve(ctx, p.Problem); len(tours) > 0 && (err != nil || p.Check(tour) != nil) {
			t.Fatalf("Random: %v, %v", tour, err)
		}
		p.Distinct, some = true, some+min(len(tours), 1)
		if listed, counted := len(collect(t, kt.Tours(ctx, p.Problem))), must(kt.Count(ctx, p.Problem)); counted.Int64() != int64(listed) {
			t.Fatalf("%d classes are listed, and %v counted", listed, counted)
		}
	})
	if some < 10 {
		t.Errorf("only %d problems had a tour", some)
	}
}

func magic(p kt.Problem, m kt.Magic) kt.Problem {
	p.Magic = m
	return p
}

// The counts are four times those of OEIS A309273 and A328872.
func TestPublishedMagicCounts(t *testing.T) {
	t.Parallel()
	for want, p := range map[int64]kt.Problem{36: rect(4, 7), 64: rect(4, 8), 1068: rect(4, 11), 2432: rect(4, 12), 352: rect(6, 6)} {
		if got, err := kt.Count(t.Context(), magic(p, kt.MagicCols)); err != nil || got.Int64() != want {
			t.Errorf("%v: %v, %v; want %d", p.Board, got, err, want)
		}
	}
	sum := int64(0)
	for part := 1; part <= 3; part++ {
		sum += must(kt.Counter{Part: part, Parts: 3}.Count(t.Context(), magic(rect(4, 8), kt.MagicCols))).Int64()
	}
	if sum != 64 {
		t.Errorf("the parts of 4x8 sum to %d", sum)
	}
}

func TestMagicProofsAndFaults(t *testing.T) {
	both := kt.MagicRows | kt.MagicCols
	for _, c := range []struct {
		p     kt.Problem
		want  error
		words string
	}{
		{magic(rect(20_000, 20_001), kt.MagicRows), kt.ErrNoTour, "shared equally among 20000 rows"},
		{magic(rect(10_002, 10_006), both), kt.ErrNoTour, "half the sum of the odd numbers"},
		{magic(rect(7, 7), kt.MagicCols), kt.ErrNoTour, "is odd where it must be even"},
		{magic(kt.Problem{Board: must(kt.MustBoard(5, 3).Without(kt.Sq(0, 0), kt.Sq(0, 1), kt.Sq(0, 2)))}, kt.MagicCols|kt.MagicRows), kt.ErrNoTour, "shared equally"},
		{magic(rect(200, 200), both), kt.ErrTooLarge, "at most 10000 squares"},
		{magic(rect(8, 12), kt.MagicDiagonals), kt.ErrInvalid, "only a square board"},
		{magic(rect(8, 8), 8), kt.ErrInvalid, "8 is not a set"},
	} {
		if _, err := kt.Solve(t.Context(), c.p); !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%v: %v", c.p.Board, err)
		}
	}
	plain := solved(t, kt.Tiling{}, rect(8, 8))
	if fault, ok := errors.AsType[*kt.TourError](magic(rect(8, 8), both).Check(plain)); !ok || !strings.Contains(fault.Error(), "must add up to 260") {
		t.Errorf("Check: %v", fault)
	}
}

func TestMagicText(t *testing.T) {
	for m := range kt.Magic(8) {
		p, err := kt.ParseProblem(string(must(json.Marshal(magic(rect(4, 4), m)))))
		var read kt.Magic
		if err != nil || p.Magic != m || read.UnmarshalText([]byte(m.String())) != nil || read != m {
			t.Errorf("%v reads back as %v and %v: %v", m, p.Magic, read, err)
		}
	}
	var m kt.Magic
	if err := m.UnmarshalText([]byte(" Columns, rows ")); err != nil || m != kt.MagicRows|kt.MagicCols {
		t.Errorf("%v, %v", m, err)
	}
	for _, text := range []string{"", "rows+", "3", "none+rows"} {
		if err := m.UnmarshalText([]byte(text)); !errors.Is(err, kt.ErrInvalid) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func BenchmarkMagic(b *testing.B) {
	b.Run("job=solve/size=8x8", func(b *testing.B) {
		for b.Loop() {
			must(kt.Solve(b.Context(), magic(rect(8, 8), kt.MagicRows|kt.MagicCols)))
		}
	})
	b.Run("job=count/size=4x14", func(b *testing.B) {
		for b.Loop() {
			must(kt.Count(b.Context(), magic(rect(4, 14), kt.MagicCols)))
		}
	})
}
