package frontier

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/seeded"
)

func TestRanksReadBack(t *testing.T) {
	seeded.Check(t, 1000, func(t *rapid.T) {
		pairs := rapid.IntRange(1, maxEnds/2).Draw(t, "pairs")
		rank, all := rapid.Uint32Max(pairings[pairs]-1).Draw(t, "rank"), uint32(1)<<(2*pairs)-1
		var m mates
		m.unrank(rank, all)
		for x := range uint8(2 * pairs) {
			if m[x] == x || m[m[x]] != x {
				t.Fatalf("%v is no pairing", m)
			}
		}
		if got := m.rank(all); got != rank {
			t.Fatalf("got %d", got)
		}
	})
}

// Real counts reach the sizes past maxTabledEnds only on boards too slow for a test.
func TestJoinAgainstEveryPair(t *testing.T) {
	w := newCounter(t.Context(), Options{Workers: 1, MaxMemory: 1 << 28}).workers[0]
	seeded.Check(t, 300, func(t *rapid.T) {
		k := 2 * rapid.IntRange(1, maxEnds/2).Draw(t, "pairs")
		draw := func() (r run, all []mates) {
			for _, rank := range rapid.SliceOfNDistinct(rapid.Uint32Max(pairings[k/2]-1), 1, 40, rapid.ID).Draw(t, "ranks") {
				r.words, all = append(r.words, rank, 1+rank%5), append(all, mates{})
				all[len(all)-1].unrank(rank, 1<<k-1)
			}
			return run{r.words, 1}, all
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
