package frontier

import (
	"math"
	"math/bits"
	"slices"
	"sync"
)

// chunkSize is how many groups are made, stored and given to a worker together. It is bounded
// above by the scratch arrays of that length, which must stay in the nearest cache, and below by the search and the
// allocation that each chunk costs.
const chunkSize = 256

// chunksPerWorker is the least work for which a goroutine is started: with one chunk
// each, there would be nothing to even out.
const chunksPerWorker = 2

// A table holds the count of every state between two steps, in groups of one pattern.
// A group is made from the few groups of the table before whose patterns lead to its own,
// so the work is sequential in memory, needs no hash table, and splits freely among workers.
type table struct {
	patterns []uint64 // of each group, ascending

	// A chunk holds where each of its groups starts and the last one stops, and then the groups.
	// A group is a heading and a run of entries: the rank of a pairing, and a count in 32-bit limbs, lowest first.
	// The heading is twice the limbs, plus 1 if each rank is long and takes a second word.
	// The offsets count words from the start of the chunk. With two groups:
	//
	//	word  0   1   2    3   4      5       6      7       8   9      10    11
	//	    │ 3 │ 8 │ 12 │ 2 │ rank │ count │ rank │ count │ 4 │ rank │ low │ high │
	//	     offsets      group 0                           group 1
	//
	// A group has no words if every way to its pattern closes a subtour. Its ranks are in no order, and no count is 0.
	chunks [][]uint32

	entries int
	bytes   int64 // of the chunks
	holders int   // each of which will release it
}

// maxChunkWords keeps offsets within 32 bits. A larger chunk is split as if memory were short.
const maxChunkWords = math.MaxInt32

func newTable(patterns []uint64, chunks int) *table {
	return &table{patterns: patterns, chunks: make([][]uint32, chunks), holders: 1}
}

// shared returns the table, or nil, for one more holder.
func (t *table) shared() *table {
	if t != nil {
		t.holders++
	}
	return t
}

// A run is some entries, each of stride words that end in the limbs.
type run struct {
	words         []uint32
	stride, limbs int
}

// heading returns the first word of a group.
func heading(limbs int, long bool) uint32 { return uint32(2*limbs + oneIf(long)) }

func (r run) long() bool { return r.stride > r.limbs+1 }

func (r run) len() int {
	if r.stride == 2 { // which spares a division
		return len(r.words) >> 1
	}
	return len(r.words) / r.stride
}

// rankWords returns the one word of a short rank, or the two of a long one.
func (r run) rankWords(i int) []uint32 { return r.words[i*r.stride:][:r.stride-r.limbs] }

func (r run) rank(i int) uint64 {
	rank := uint64(r.words[i*r.stride])
	if r.long() {
		rank |= uint64(r.words[i*r.stride+1]) << 32
	}
	return rank
}

func (r run) count(i int) []uint32 { return r.words[(i+1)*r.stride-r.limbs:][:r.limbs] }

func (t *table) group(i int) run {
	chunk := t.chunks[uint(i)/chunkSize]
	words := chunk[chunk[uint(i)%chunkSize]:chunk[uint(i)%chunkSize+1]]
	if len(words) == 0 {
		return run{nil, 2, 1}
	}
	limbs := int(words[0] / 2)
	return run{words[1:], 1 + int(words[0]%2) + limbs, limbs}
}

// limbs returns the greatest number that any group has.
func (t *table) limbs() int {
	limbs := 1
	for i := range t.patterns {
		limbs = max(limbs, t.group(i).limbs)
	}
	return limbs
}

func (t *table) eachCount(visit func(entry int, count []uint32)) {
	entry := 0
	for i := range t.patterns {
		group := t.group(i)
		for k := range group.len() {
			visit(entry, group.count(k))
			entry++
		}
	}
}

// firstTable returns the one state before any edge is chosen.
func (c *counter) firstTable() (*table, error) {
	patterns, err := alloc[uint64](c.memory, 1)
	if err != nil {
		return nil, err
	}
	t := newTable(patterns, 1)
	t.entries = 1
	t.chunks[0], err = clone(c.memory, []uint32{2, 5, heading(1, false), 0, 1})
	return t, err
}

// release gives up one hold on a table, which may be nil.
func (c *counter) release(t *table) {
	if t == nil {
		return
	}
	t.holders--
	if t.holders == 0 {
		free(c.memory, &t.patterns)
		for i := range t.chunks {
			c.memory.freeChunk(&t.chunks[i])
		}
	}
}

// nextTable returns the table that a step makes, on the given patterns. With an error
// too, it is the caller's to release.
//
// A choice only adds to a pattern. So the chunks are made from the last to the first, and if nobody else holds
// the table before, its own chunks are freed once they are above all that are left to make.
func (c *counter) nextTable(st *step, from *table, patterns []uint64, cost float64) (*table, error) {
	to := newTable(patterns, chunksOf(len(patterns)))
	var mu sync.Mutex
	left := len(to.chunks)     // the new chunks from this one on are made
	needed := len(from.chunks) // the old chunks from this one on are freed
	err := c.inParallel(len(to.chunks), chunksPerWorker, cost, func(w *worker, i int) error {
		i = len(to.chunks) - 1 - i
		chunk, entries, err := w.makeChunk(st, from, chunkOf(patterns, i))
		mu.Lock()
		defer mu.Unlock()
		to.chunks[i] = chunk
		to.entries += entries
		to.bytes += bytesOf[uint32](len(chunk))
		for left > 1 && to.chunks[left-1] != nil {
			left--
		}
		highest := st.unshifted(patterns[min(len(patterns), left*chunkSize)-1])
		for ; from.holders == 1 && needed > 0 && from.patterns[(needed-1)*chunkSize] > highest; needed-- {
			c.memory.freeChunk(&from.chunks[needed-1])
		}
		return err
	})
	c.memory.dropSpares()
	return to, err
}

func chunksOf(patterns int) int { return (patterns + chunkSize - 1) / chunkSize }

func chunkOf(patterns []uint64, i int) []uint64 {
	return patterns[i*chunkSize : min(len(patterns), (i+1)*chunkSize)]
}

// An inflow is what the arcs bring to one pattern of a chunk.
type inflow struct {
	first     int32 // of its list of arcs, from 1; 0 ends a list
	additions int
	limbs     int
}

// findArcs finds the arcs into a chunk of patterns, threads those into each as a list, and returns all their additions.
func (w *worker) findArcs(st *step, from *table, patterns []uint64) (additions int) {
	w.arcs = w.arcs[:0]
	for _, c := range st.choices {
		w.arcs = st.arcs(w.arcs, c, from.patterns, patterns)
	}
	clear(w.inflows[:len(patterns)])
	w.nextArc = slices.Grow(w.nextArc[:0], len(w.arcs))[:len(w.arcs)]
	for i, a := range w.arcs {
		in := &w.inflows[a.to]
		group := from.group(int(a.from))
		w.nextArc[i] = in.first
		*in = inflow{int32(i + 1), in.additions + group.len(), max(in.limbs, group.limbs)}
		additions += group.len()
	}
	return additions
}

// transform returns the place in w.sums for each pairing of a group when its ends change. The slice is w.sums's.
func (w *worker) transform(group run, before, after uint64) []uint32 {
	places := w.sums.places[:group.len()]
	switch {
	case before == after:
		for i := range places {
			places[i] = w.sums.place(group.rank(i) + firstRank)
		}
	case group.long() || w.sums.long:
		o := opBetween(before, after)
		for i := range places {
			places[i] = w.sums.place(w.ops.apply(o, group.rank(i)))
		}
	default:
		w.ops.applyAll(opBetween(before, after), places, group.words, group.stride)
		w.sums.toPlaces(places)
	}
	return places
}

// makeChunk returns the groups that a step makes for a chunk of patterns, and how many entries they have.
func (w *worker) makeChunk(st *step, from *table, patterns []uint64) (chunk []uint32, entries int, err error) {
	w.findArcs(st, from, patterns)
	size := len(patterns) + 1
	if err := reserve(w.memory, &w.chunk, size); err != nil {
		return nil, 0, err
	}
	for j, pattern := range patterns {
		w.chunk[j] = uint32(size)
		in := w.inflows[j]
		after := endsOf(st.unshifted(pattern))
		if in.additions == 0 {
			continue
		}
		ends := bits.OnesCount64(after)
		if err := w.sums.begin(w.memory, ends, in.additions, in.limbs); err != nil {
			return nil, 0, err
		}
		maxEntries := int64(min(uint64(in.additions), pairings[ends/2]))
		maxSize := int64(size) + 1 + maxEntries*int64(in.limbs+2+oneIf(w.sums.long))
		if maxSize > int64(len(w.chunk)) {
			if err := w.growChunk(maxSize); err != nil {
				return nil, 0, err
			}
		}
		if !w.meter.Spend(in.additions) {
			return nil, 0, w.meter.Err()
		}
		for i := in.first; i > 0; i = w.nextArc[i-1] {
			source := int(w.arcs[i-1].from)
			w.addGroup(from.group(source), endsOf(from.patterns[source]), after)
		}
		limbs := w.sums.limbsNeeded()
		words := w.sums.drainEntries(w.chunk[size+1:], limbs)
		if words > 0 {
			w.chunk[size] = heading(limbs, w.sums.long)
			size += 1 + words
			entries += w.sums.n
		}
	}
	w.chunk[len(patterns)] = uint32(size)
	chunk, err = w.memory.cloneChunk(w.chunk[:size])
	return chunk, entries, err
}

// growChunk makes room for so many words, and keeps those that are there.
func (w *worker) growChunk(words int64) error {
	words += words / 4
	if words > maxChunkWords {
		return ErrMemory
	}
	grown, err := alloc[uint32](w.memory, int(words))
	if err == nil {
		copy(grown, w.chunk)
		free(w.memory, &w.chunk)
		w.chunk = grown
	}
	return err
}

// addGroup adds to w.sums the entries of a group whose ends change.
func (w *worker) addGroup(group run, before, after uint64) {
	s := &w.sums
	switch {
	case !s.plain():
		s.addEntries(w.transform(group, before, after), group)
	case before == after && s.hashBits == 0:
		s.addUnchanged(group.words)
	default:
		s.totals[closesSubtour] = 1 // so that it is never listed
		s.addPlain(w.transform(group, before, after), group)
	}
}
