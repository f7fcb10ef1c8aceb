package frontier

import (
	"iter"
	"math/bits"
	"slices"
)

// chunkSize is how many groups are made, stored and shared out together. It is bounded
// above by the scratch arrays of that length, 5 KB on the stack, and below by the search and the
// allocation that each chunk costs.
const chunkSize = 256

// chunksPerWorker is the least work for which a goroutine is started: with one chunk each, there would be nothing to even out.
const chunksPerWorker = 2

// A table holds the count of every state between two steps, in groups of one pattern.
// A group is made from the few groups of the table before whose patterns lead to its own,
// so the work is sequential in memory, needs no hash table, and splits freely among workers.
type table struct {
	patterns []uint64 // of each group, ascending

	// A chunk holds where each of its groups starts and the last one stops, and then the groups.
	// A group is a run of entries: the rank of a pairing, and a count in 32-bit limbs, lowest first.
	// The offsets count words from the start of the chunk. With two groups, and one limb:
	//
	//	word  0   1   2   3      4       5      6       7      8
	//	    │ 3 │ 7 │ 9 │ rank │ count │ rank │ count │ rank │ count │
	//	     offsets     group 0                       group 1
	//
	// A group is empty if every way to its pattern closes a loop. Its ranks are in no order.
	chunks [][]uint32
	limbs  int
	top    uint32 // no count has a greater highest limb
}

// A run is some entries.
type run struct {
	words []uint32
	limbs int
}

func (r run) len() int { return int(uint32(len(r.words)) / uint32(r.limbs+1)) }

func (r run) rank(i int) uint32 { return r.words[i*(r.limbs+1)] }

func (r run) count(i int) []uint32 { return r.words[i*(r.limbs+1)+1:][:r.limbs] }

func (t *table) group(i int) run {
	chunk := t.chunks[uint(i)/chunkSize]
	return run{chunk[chunk[uint(i)%chunkSize]:chunk[uint(i)%chunkSize+1]], t.limbs}
}

// body returns all the entries of a chunk.
func (t *table) body(chunk []uint32) run { return run{chunk[chunk[0]:], t.limbs} }

func (t *table) entries() (n int) {
	for _, chunk := range t.chunks {
		n += t.body(chunk).len()
	}
	return n
}

// numbering returns the function from a group to the number of entries before it in the table.
func (t *table) numbering() func(group int) int {
	before := make([]int, len(t.chunks)+1)
	for i, chunk := range t.chunks {
		before[i+1] = before[i] + t.body(chunk).len()
	}
	return func(group int) int {
		chunk := t.chunks[group/chunkSize]
		return before[group/chunkSize] + run{chunk[chunk[0]:chunk[group%chunkSize]], t.limbs}.len()
	}
}

func (t *table) eachCount(visit func(entry int, count []uint32)) {
	entry := 0
	for _, chunk := range t.chunks {
		for i, all := 0, t.body(chunk); i < all.len(); i, entry = i+1, entry+1 {
			visit(entry, all.count(i))
		}
	}
}

// firstTable returns the one state before any edge is chosen.
func (c *counter) firstTable() (*table, error) {
	patterns, err := alloc[uint64](c.memory, 1)
	if err != nil {
		return nil, err
	}
	chunk, err := clone(c.memory, []uint32{2, 4, 0, 1})
	return &table{patterns, [][]uint32{chunk}, 1, 1}, err
}

func (c *counter) release(t *table) {
	free(c.memory, &t.patterns)
	freeAll(c.memory, t.chunks)
}

// nextTable returns the table that a step makes, on the given patterns. With an error too, it is the caller's to release.
func (c *counter) nextTable(st *step, from *table, patterns []uint64) (*table, error) {
	to := &table{patterns: patterns, chunks: make([][]uint32, chunksOf(len(patterns))), limbs: from.limbs}
	// For each choice, fewer than maxEnds pairings can merge into one.
	if (uint64(from.top)+1)*uint64(len(st.choices))*maxEnds > 1<<32 {
		to.limbs++
	}
	for _, w := range c.workers {
		w.top = 0
	}
	err := c.inParallel(len(to.chunks), chunksPerWorker, func(w *worker, i int) (err error) {
		to.chunks[i], err = w.makeChunk(st, from, chunkOf(patterns, i), to.limbs)
		return err
	})
	for _, w := range c.workers {
		to.top |= w.top
	}
	return to, err
}

func chunksOf(patterns int) int { return (patterns + chunkSize - 1) / chunkSize }

func chunkOf(patterns []uint64, i int) []uint64 {
	return patterns[i*chunkSize : min(len(patterns), (i+1)*chunkSize)]
}

// findArcs finds the arcs into a chunk of patterns, and threads those into each as a list.
func (w *worker) findArcs(st *step, from *table, patterns []uint64) {
	w.arcs = w.arcs[:0]
	for _, c := range st.choices {
		w.arcs = st.arcs(w.arcs, c, from.patterns, patterns)
	}
	clear(w.firstArc[:])
	w.nextArc = slices.Grow(w.nextArc[:0], len(w.arcs))[:len(w.arcs)]
	for i, a := range w.arcs {
		w.nextArc[i], w.firstArc[a.to] = w.firstArc[a.to], int32(i+1)
	}
}

// arcsInto yields the groups that lead to one pattern of the chunk.
func (w *worker) arcsInto(j int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := w.firstArc[j]; i > 0 && yield(int(w.arcs[i-1].from)); i = w.nextArc[i-1] {
		}
	}
}

// countAdditions counts the entries that the arcs bring to each pattern of the chunk, and to all.
func (w *worker) countAdditions(from *table, each *[chunkSize]int) (all int) {
	for _, a := range w.arcs {
		n := from.group(int(a.from)).len()
		each[a.to] += n
		all += n
	}
	return all
}

// transform returns what becomes of each pairing of a group when its ends change. The results are w.sums's.
func (w *worker) transform(group run, before, after uint64) []uint32 {
	results := w.sums.results[:group.len()]
	if before != after {
		w.ops.applyAll(opBetween(before, after), results, group.words, group.limbs+1)
		return results
	}
	for i := range results {
		results[i] = group.rank(i) + firstRank
	}
	return results
}

// makeChunk returns the groups that a step makes for a chunk of patterns.
func (w *worker) makeChunk(st *step, from *table, patterns []uint64, limbs int) ([]uint32, error) {
	w.findArcs(st, from, patterns)
	var additions [chunkSize]int
	size, most := len(patterns)+1, w.countAdditions(from, &additions)
	if err := reserve(w.memory, &w.chunk, size+most*(1+limbs)); err != nil {
		return nil, err
	}

	for j, pattern := range patterns {
		w.chunk[j] = uint32(size)
		if additions[j] == 0 {
			continue
		}
		after := endsOf(st.unshifted(pattern))
		if err := w.sums.begin(w.memory, bits.OnesCount64(after), additions[j], from.limbs); err != nil {
			return nil, err
		}
		for source := range w.arcsInto(j) {
			group := from.group(source)
			w.sums.addEntries(w.transform(group, endsOf(from.patterns[source]), after), group.words)
		}
		n, top := w.sums.drainEntries(w.chunk[size:], limbs)
		size, w.top = size+n, w.top|top
	}
	w.chunk[len(patterns)] = uint32(size)
	return clone(w.memory, w.chunk[:size])
}
