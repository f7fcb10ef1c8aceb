package frontier

import (
	"math/bits"
	"slices"
)

// chunkSize is how many groups are made, stored and shared out together.
const chunkSize = 256

// A table holds the count of every state between two steps, in groups of one pattern.
// A group is made from the few groups of the table before whose patterns lead to its own,
// so the work is sequential in memory, needs no hash table, and splits freely among workers.
type table struct {
	patterns []uint64

	// A chunk holds where each of its groups starts and the last one stops, and then the groups.
	// A group is a run of entries: the rank of a pairing, and a count in 32-bit limbs, lowest first.
	chunks [][]uint32
	limbs  int
	top    uint32 // no count has a greater highest limb
}

func (t *table) group(i int) []uint32 {
	chunk := t.chunks[i/chunkSize]
	return chunk[chunk[i%chunkSize]:chunk[i%chunkSize+1]]
}

// firstTable returns the one state before any edge is chosen.
func (s *sweep) firstTable() (*table, error) {
	patterns, err := alloc[uint64](s.memory, 1)
	if err != nil {
		return nil, err
	}
	chunk, err := kept(s.memory, []uint32{2, 4, 0, 1})
	return &table{patterns, [][]uint32{chunk}, 1, 1}, err
}

func (s *sweep) release(t *table) {
	free(s.memory, &t.patterns)
	for i := range t.chunks {
		free(s.memory, &t.chunks[i])
	}
}

// next returns the table that a step makes, on the given patterns.
func (s *sweep) next(st *step, from *table, patterns []uint64) (*table, error) {
	to := &table{patterns: patterns, chunks: make([][]uint32, chunksOf(len(patterns))), limbs: from.limbs}
	// For each choice, fewer than maxEnds pairings can merge into one.
	if (uint64(from.top)+1)*uint64(len(st.choices))*maxEnds > 1<<32 {
		to.limbs++
	}
	for _, w := range s.workers {
		w.top = 0
	}
	err := s.inParallel(len(to.chunks), func(w *worker, i int) (err error) {
		to.chunks[i], err = w.makeChunk(st, from, chunkOf(patterns, i), to.limbs)
		return err
	})
	for _, w := range s.workers {
		to.top |= w.top
	}
	return to, err
}

func chunksOf(patterns int) int { return (patterns + chunkSize - 1) / chunkSize }

func chunkOf(patterns []uint64, i int) []uint64 {
	return patterns[i*chunkSize : min(len(patterns), (i+1)*chunkSize)]
}

func (w *worker) makeChunk(st *step, from *table, patterns []uint64, limbs int) ([]uint32, error) {
	w.arcs = w.arcs[:0]
	for _, c := range st.choices {
		w.arcs = st.arcs(w.arcs, c, from.patterns, patterns)
	}
	// Thread the arcs of each group into a list, and bound its size.
	var first [chunkSize]int32
	var entries [chunkSize]int
	w.nextArc = slices.Grow(w.nextArc[:0], len(w.arcs))[:len(w.arcs)]
	stride, size := 1+from.limbs, len(patterns)+1
	for i, a := range w.arcs {
		w.nextArc[i], first[a.to] = first[a.to], int32(i+1)
		entries[a.to] += len(from.group(int(a.from)))
	}
	words := 0
	for _, n := range entries {
		words += n
	}
	if err := reserve(w.memory, &w.chunk, size+words/stride*(1+limbs)); err != nil {
		return nil, err
	}

	for j, pattern := range patterns {
		w.chunk[j] = uint32(size)
		if entries[j] == 0 {
			continue
		}
		after := endsOf(st.unshifted(pattern))
		if err := w.sums.begin(w.memory, bits.OnesCount64(after), entries[j]/stride, from.limbs); err != nil {
			return nil, err
		}
		for i := first[j]; i > 0; i = w.nextArc[i-1] {
			source := int(w.arcs[i-1].from)
			group := from.group(source)
			results := w.sums.results[:len(group)/stride]
			if before := endsOf(from.patterns[source]); before != after {
				w.ops.applyAll(opBetween(before, after), results, group, stride)
			} else {
				for k := range results {
					results[k] = group[k*stride] + firstRank
				}
			}
			w.sums.addEntries(results, group)
		}
		n, top := w.sums.drainEntries(w.chunk[size:], limbs)
		size, w.top = size+n, w.top|top
	}
	w.chunk[len(patterns)] = uint32(size)
	return kept(w.memory, w.chunk[:size])
}
