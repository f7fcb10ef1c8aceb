package frontier

import (
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

func TestRanksReadBack(t *testing.T) {
	seeded.Check(t, 1000, func(t *rapid.T) {
		pairs := rapid.IntRange(1, maxEnds/2).Draw(t, "pairs")
		rank := rapid.Uint64Max(pairings[pairs]-1).Draw(t, "rank")
		var m mates
		m.unrank(rank, 2*pairs)
		for x := range uint8(2 * pairs) {
			if m[x] == x || m[m[x]] != x {
				t.Fatalf("%v is no pairing", m)
			}
		}
		if got := m.rank(2 * pairs); got != rank {
			t.Fatalf("got %d", got)
		}
	})
}

// linked does an op on a pairing that is spelled out.
func linked(o op, rank uint64) (result uint64) {
	was := map[uint8]bool{o.x: o.kind&wasEndX != 0, o.y: o.kind&wasEndY != 0}
	var before, after []uint8 // the places that are ends
	for place := uint8(0); len(before) < int(o.ends) || place <= o.y; place++ {
		wasEnd, changes := was[place]
		if wasEnd || !changes {
			before = append(before, place)
		}
		if !wasEnd {
			after = append(after, place)
		}
	}
	var m mates
	m.unrank(rank, int(o.ends))
	mate := map[uint8]uint8{}
	for x, place := range before {
		mate[place] = before[m[x]]
	}
	x, y := o.x, o.y // become the far ends of their paths
	if was[x] {
		x = mate[x]
	}
	if x == o.y {
		return closesSubtour
	} else if was[y] {
		y = mate[y]
	}
	mate[x], mate[y] = y, x
	for x, place := range after {
		m[x] = uint8(slices.Index(after, mate[place]))
	}
	return m.rank(len(after)) + firstRank
}

func TestOpsAgainstSpelledOutPairings(t *testing.T) {
	tabled, untabled := new(opTables), new(opTables)
	tabled.room.Store(1 << 28)
	seeded.Check(t, 1000, func(t *rapid.T) {
		ends, kind := 2*rapid.IntRange(1, maxEnds/2-1).Draw(t, "pairs"), rapid.Uint8Max(opKinds-1).Draw(t, "kind")
		y := rapid.IntRange(1, ends+1-bits.OnesCount8(kind)).Draw(t, "y")
		o := op{ends: uint8(ends), kind: kind, x: uint8(rapid.IntRange(0, y-1).Draw(t, "x")), y: uint8(y)}
		rank := rapid.Uint64Max(pairings[ends/2]-1).Draw(t, "rank")
		if got, again, want := tabled.apply(o, rank), untabled.apply(o, rank), linked(o, rank); got != want || again != want {
			t.Fatalf("got %d with tables and %d without; want %d", got, again, want)
		}
		if ends < maxShortEnds {
			ranks := rapid.SliceOfN(rapid.Uint32Max(uint32(pairings[ends/2]-1)), 2*ends, -1).Draw(t, "ranks")
			ranks = append(ranks, ranks...) // by then the tables know them
			results := make([]uint32, len(ranks))
			tabled.applyAll(o, results, ranks, 1)
			for i, rank := range ranks {
				if want := linked(o, uint64(rank)); uint64(results[i]) != want {
					t.Fatalf("among others, %d gives %d; want %d", rank, results[i], want)
				}
			}
		}
	})
}

// Real counts reach the sizes past maxTabledEnds only on boards too slow for a test.
func TestJoinAgainstEveryPair(t *testing.T) {
	w := newCounter(t.Context(), Options{Workers: 1, MaxMemory: 1 << 28}).workers[0]
	seeded.Check(t, 300, func(t *rapid.T) {
		k := 2 * rapid.IntRange(1, maxShortEnds/2).Draw(t, "pairs")
		draw := func() (r run, all []mates) {
			for _, rank := range rapid.SliceOfNDistinct(rapid.Uint32Max(uint32(pairings[k/2]-1)), 1, 40, rapid.ID).Draw(t, "ranks") {
				r.words, all = append(r.words, rank, 1+rank%5), append(all, mates{})
				all[len(all)-1].unrank(uint64(rank), k)
			}
			return run{r.words, 2, 1}, all
		}
		x, ours := draw()
		y, theirs := draw()
		var want uint64
		for i, a := range ours {
			for j, b := range theirs {
				var passed []uint8
				for at := uint8(0); !slices.Contains(passed, at); at = uint8(k-1) - b[uint8(k-1)-a[at]] { // the far half is mirrored
					passed = append(passed, at)
				}
				if len(passed) == k/2 {
					want += uint64(x.words[2*i+1] * y.words[2*j+1])
				}
			}
		}
		reversal := reordering{ends: uint8(k)}
		for x := range k {
			reversal.to[x] = uint8(k - 1 - x)
		}
		if x.len() > y.len() {
			x, y = y, x
		}
		w.products = make([]wide, 2)
		if err := w.joinGroups(reversal, x, y, 1); err != nil || w.products[0] != (wide{want}) {
			t.Fatalf("got %v, %v; want %d", w.products, err, want)
		}
	})
}
