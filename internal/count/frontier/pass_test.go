package frontier

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

var king = append(oracle.Leaper(0, 1), oracle.Leaper(1, 1)...)

func sumOfParts(t interface{ Fatal(...any) }, parts int, count func(part int) (*big.Int, error)) *big.Int {
	sum := new(big.Int)
	for part := 1; part <= parts; part++ {
		n, err := count(part)
		if err != nil {
			t.Fatal(part, err)
		}
		sum.Add(sum, n)
	}
	return sum
}

func TestPartsAgainstOracle(t *testing.T) {
	ctx := t.Context()
	oracle.Check(t, 80, false, func(t *rapid.T, c oracle.Case) {
		p, parts := mustPlan(t, c.Task), rapid.IntRange(2, 9).Draw(t, "parts")
		sum := sumOfParts(t, parts, func(part int) (*big.Int, error) {
			return p.Count(ctx, Options{Workers: 1, MaxMemory: plenty, Part: part, Parts: parts})
		})
		if sum.Int64() != int64(len(c.Answers)) {
			t.Fatalf("the parts sum to %v; want %d", sum, len(c.Answers))
		}
	})
}

func TestSymmetriesOfTheBand(t *testing.T) {
	for i, c := range []struct {
		p                 *Plan
		exchanges, mirror bool
	}{
		{board(t, grid.Knight, 8, 8, true), true, true},
		{board(t, grid.Knight, 8, 8, false), true, true},
		{board(t, grid.Knight, 9, 10, true), true, false},
		{board(t, grid.Knight, 7, 7, false), false, true},
		{board(t, grid.Knight, 8, 8, true, 0, 1, 62, 63), true, false},
		{board(t, grid.Knight, 8, 8, true, 0, 1), false, false},
	} {
		d, err := newCounter(t.Context(), roomy).divide(c.p)
		if err != nil || d.band.exchanges != c.exchanges || (d.band.mirror != nil) != c.mirror {
			t.Errorf("board %d: exchanges %v, mirror %v, %v", i, d.band.exchanges, d.band.mirror != nil, err)
		}
	}
}

func TestALostEdgeBreaksTheMirror(t *testing.T) {
	ctx, whole := t.Context(), board(t, grid.Knight, 6, 6, true).task
	lacking := new(big.Int)
	for _, u := range whole.Neighbours(2) {
		rest, err := whole.Restricted(ctx, func(a, b int32) bool { return min(a, b) != min(2, u) || max(a, b) != max(2, u) })
		if err != nil {
			t.Fatal(err)
		}
		n, err := mustPlan(t, rest).Count(ctx, roomy)
		if err != nil {
			t.Fatal(err)
		}
		lacking.Add(lacking, n)
	}
	if want := int64(9862 * (len(whole.Neighbours(2)) - 2)); lacking.Int64() != want { // each cycle lacks all but two of a square's edges
		t.Errorf("got %v, want %d", lacking, want)
	}
}

// The memory falls until no pass fits. Every count before that is the same, and some take several passes.
func TestPassesChangeNothing(t *testing.T) {
	for i, p := range []*Plan{
		board(t, grid.Knight, 6, 6, true), board(t, grid.Knight, 5, 6, false), board(t, grid.Knight, 6, 6, true, 0, 1), board(t, king, 5, 5, false),
	} {
		want, err := p.Count(t.Context(), roomy)
		most := 0
		for memory := int64(2 << 20); err == nil && most < 8; memory -= memory / 6 {
			c := newCounter(t.Context(), Options{Workers: 2, MaxMemory: memory})
			var got *big.Int
			if got, err = c.count(p); err == nil {
				if most = max(most, c.passes); got.Cmp(want) != 0 {
					t.Errorf("board %d in %d bytes: %v, want %v", i, memory, got, want)
				}
			}
		}
		if err != nil && err != ErrMemory || most < 2 {
			t.Errorf("board %d took at most %d passes, and then %v", i, most, err)
		}
	}
}

func TestSubregionsTileTheirRegion(t *testing.T) {
	d, err := newCounter(t.Context(), roomy).divide(board(t, grid.Knight, 10, 10, true))
	if err != nil {
		t.Fatal(err)
	}
	for _, n := range []int{2, 16, 1000} {
		var sum uint64
		for i := range n {
			weight := d.band.subregion(wholeRegion(), i, n).weight()
			if sum += weight; weight < wholeWeight/uint64(2*n) || weight > 3*wholeWeight/uint64(2*n) {
				t.Errorf("subregion %d of %d has %.2f of an even weight", i, n, float64(weight)*float64(n)/wholeWeight)
			}
		}
		if sum != wholeWeight {
			t.Errorf("%d subregions weigh %d", n, sum)
		}
	}
	if last := d.band.subregion(wholeRegion(), math.MaxInt-1, math.MaxInt); last.fraction() > 1e-8 {
		t.Errorf("the last of very many subregions is %v", last)
	}
}

func TestTheLimitOnTimeIsForOnePart(t *testing.T) {
	p, o := board(t, grid.Knight, 6, 8, true), Options{Workers: 1, MaxMemory: plenty, MaxSeconds: 1e-9}
	_, err := p.Count(t.Context(), o)
	whole, _ := errors.AsType[TooLong](err)
	o.Part, o.Parts = 50, 100
	_, err = p.Count(t.Context(), o)
	if part, _ := errors.AsType[TooLong](err); whole.Seconds < 0.005 || whole.Seconds > 0.5 ||
		part.Seconds <= 0 || part.Seconds > whole.Seconds/2 {
		t.Errorf("the whole is forecast to take %g s, and a part %g", whole.Seconds, part.Seconds)
	}
}

func TestPartsHelpOnlyAShortBoard(t *testing.T) {
	for length, want := range map[int]bool{8: true, 60: false} {
		p, o := board(t, grid.Knight, 7, length, true), Options{Workers: 1, MaxMemory: 4 << 20, MaxSeconds: 1e-9}
		_, err := p.Count(t.Context(), o)
		whole, _ := errors.AsType[TooLong](err)
		o.MaxSeconds = whole.Seconds / 10
		_, err = p.Count(t.Context(), o)
		if long, ok := errors.AsType[TooLong](err); !ok || long.PartsHelp != want {
			t.Errorf("7x%d: %v, and parts help: %t", length, err, long.PartsHelp)
		}
	}
}

func TestAChunkPast32BitsIsShortOfMemory(t *testing.T) {
	w := newCounter(t.Context(), Options{Workers: 1, MaxMemory: math.MaxInt64}).workers[0]
	if err := w.growChunk(maxChunkWords); err != ErrMemory {
		t.Error(err)
	}
}

// Cutting by lines and by vertices share no middle, and the second uses no mirror.
func TestBothCutsAgree(t *testing.T) {
	for i, p := range []*Plan{
		board(t, grid.Knight, 6, 6, false), board(t, grid.Knight, 5, 7, false), board(t, grid.Knight, 6, 7, true),
		board(t, king, 5, 6, true), board(t, king, 4, 7, false), board(t, append(oracle.Leaper(1, 3), wazir...), 4, 7, true),
	} {
		byLines, err := p.Count(t.Context(), roomy)
		if err != nil {
			t.Fatal(err)
		}
		task := *p.task
		task.Geometry = inOrder{order: p.order}
		if got, err := mustPlan(t, &task).Count(t.Context(), roomy); err != nil || got.Sign() == 0 || got.Cmp(byLines) != 0 {
			t.Errorf("board %d: %v by lines, and otherwise %v, %v", i, byLines, got, err)
		}
	}
}

// A slant has other steps, slots and middle patterns than the lines that it is made from.
func TestSlantsChangeNothing(t *testing.T) {
	ctx, parts := t.Context(), Options{Workers: 2, MaxMemory: plenty, Parts: 3}
	knights := func(rows, cols int, holes ...int) *grid.Grid {
		return &grid.Grid{Rows: rows, Cols: cols, Moves: grid.Knight, Holes: holes}
	}
	for i, s := range []compile.Spec{
		{Grid: knights(6, 6), Closed: true},
		{Grid: knights(8, 6), Closed: true},
		{Grid: knights(5, 6), Closed: true},
		{Grid: knights(6, 5)},
		{Grid: knights(6, 6, 14, 15), Closed: true},
		{Grid: knights(6, 5), Clues: []compile.Clue{{}}},
		{Grid: knights(6, 5), Clues: []compile.Clue{{}, {Index: 29, At: grid.Point{Row: 5}}}},
		{Grid: &grid.Grid{Rows: 5, Cols: 5, Moves: king}},
		{Grid: &grid.Grid{Rows: 7, Cols: 6, Moves: wazir}, Closed: true},
		{Grid: &grid.Grid{Rows: 6, Cols: 4, Moves: grid.Knight, WrapCols: true}},
	} {
		p := mustPlan(t, oracle.Task(t, s))
		if d, err := newCounter(ctx, parts).divide(p); err != nil || !d.slanted {
			t.Errorf("board %d has no slant: %v", i, err)
		}
		sum := sumOfParts(t, parts.Parts, func(part int) (*big.Int, error) {
			parts.Part = part
			return p.Count(ctx, parts)
		})
		if want, err := p.Count(ctx, roomy); err != nil || want.Sign() == 0 || sum.Cmp(want) != 0 {
			t.Errorf("board %d: %v on a slant, and by lines %v, %v", i, sum, want, err)
		}
	}
}

func TestASteepSlant(t *testing.T) {
	p := board(t, grid.Knight, 6, 6, true)
	sum := sumOfParts(t, steepParts, func(part int) (*big.Int, error) {
		return p.Count(t.Context(), Options{Workers: 1, MaxMemory: plenty, Part: part, Parts: steepParts})
	})
	if sum.Int64() != 9862 {
		t.Errorf("the parts sum to %v", sum)
	}
}

// Without a sieve, a region would need all the patterns until they are pruned.
func TestASieveKeepsTheSetsOfARegionSmall(t *testing.T) {
	patterns := func(parts int) int64 {
		c := newCounter(t.Context(), Options{Workers: 1, MaxMemory: plenty, Part: 1, Parts: 2})
		d, err := c.prepare(board(t, grid.Knight, 6, 6, true))
		if err != nil {
			t.Fatal(err)
		}
		if err := c.lookAhead(d, d.band.subregion(wholeRegion(), 0, parts)); err != nil {
			t.Fatal(err)
		}
		return c.made
	}
	if whole, few := patterns(1), patterns(64); few == 0 || few > whole/4 {
		t.Errorf("one region in 64 has %d of %d patterns", few, whole)
	}
}

func TestASpareChunkIsUsedAgainWithinTheLimit(t *testing.T) {
	b := &budget{limit: 5000}
	first, _ := b.cloneChunk(make([]uint32, 1000))
	memory, live := &first[0], b.live
	b.freeChunk(&first)
	words := slices.Repeat([]uint32{7}, 990)
	second, err := b.cloneChunk(words)
	if err != nil || &second[0] != memory || !slices.Equal(second, words) || b.live != live || b.garbage != 0 {
		t.Errorf("got %v, with %d bytes live and %d of garbage", err, b.live, b.garbage)
	}
	if _, err := b.cloneChunk(words); err != ErrMemory {
		t.Errorf("a second chunk at once: %v", err)
	}
}
