package frontier

import (
	"errors"
	"math"
	"math/bits"
	"slices"
)

// Some way along a long board, the steps and the states become periodic: they repeat every row or two, and only the
// counts change. One period is recorded as its additions, which are a product of sparse transfer matrices. It is
// replayed for all the others, with no more work on patterns or pairings. Closed 5x100 takes over three times as long
// without that.

// A recording is the wiring of each step of a period. The last leads back to the entries that the first reads.
type recording struct {
	wirings    []wiring
	maxEntries int // that a step makes
}

// A wiring is the additions of one step, between entries numbered through their whole tables.
type wiring struct {
	entries int        // that the step makes
	chunks  [][]uint64 // of wires, each from<<32 | to
}

// errNotPeriodic means that what seemed a period cannot be replayed. Plain steps go on from where it began.
var errNotPeriodic = errors.New("the states do not repeat")

const (
	// To record a period is to take its steps and then wire them, about twice the work, so two periods gain nothing.
	minPeriods  = 3
	neverReplay = math.MaxInt

	// Colours repeat after two rows, and a row is no longer than the window.
	maxPeriod = 2 * windowSlots
)

// A periodDetector guesses where periods begin, from the sizes of tables. A guess takes no time in the
// length of the board, and record checks it.
type periodDetector struct {
	minPeriods int
	sizes      []int // the entries of the latest tables
}

// periodAt is called before each step of a stretch. It returns the length of a period that seems to begin, or 0.
func (r *periodDetector) periodAt(s *stretch) int {
	r.sizes = append(r.sizes[max(0, len(r.sizes)-2*maxPeriod):], s.table.entries)
	sizes := r.sizes
	now := len(sizes) - 1
	for length := 1; length <= min(now/2, (len(s.steps)-1)/r.minPeriods) && sizes[now] > 0; length++ {
		steps := s.steps[:length*r.minPeriods]
		sameSizes := sizes[now] == sizes[now-length] && sizes[now-1] == sizes[now-1-length]
		if sameSizes && slices.Equal(steps[length:], steps[:len(steps)-length]) {
			r.sizes = nil // so that plain steps follow a wrong guess
			return length
		}
	}
	return 0
}

// replay takes a stretch through periods of a length while its steps repeat, and leaves at least one step.
// With an error, the stretch is as it was.
func (c *counter) replay(s *stretch, length int) error {
	var (
		r      recording
		counts planes
	)
	defer func() { c.releaseReplay(&r, counts) }()
	period := s.steps[:length]
	done := 0
	if err := c.record(&r, period, s.table); err != nil {
		return err
	}
	if err := c.checkHeadroom(&r, s.table.entries); err != nil {
		return err
	}
	if err := counts.load(c.memory, s.table); err != nil {
		return err
	}
	for done+length < len(s.steps) && slices.Equal(s.steps[done:done+length], period) {
		err := c.inParallel(len(counts), 1, 0, func(w *worker, limb int) error { return w.play(&r, counts[limb]) })
		if err != nil {
			return err
		}
		if err := counts.carry(c.memory); err != nil {
			return err
		}
		done += length
		c.progress.add(s.cost(done-length, done))
	}
	next, err := c.recounted(s.table, counts)
	if err == nil {
		c.moveOn(s, done, next)
		c.replayed += done
	}
	return err
}

func (c *counter) releaseReplay(r *recording, counts planes) {
	freeAll(c.memory, counts)
	for _, wires := range r.wirings {
		freeAll(c.memory, wires.chunks)
	}
	for _, w := range c.workers {
		freeAll(c.memory, w.layers[:])
		free(c.memory, &w.wires)
	}
}

// planes holds the counts of a table by limb, and then by entry. A limb has 64 bits here,
// so each plane goes through a period on its own, and carries wait until the end of it.
type planes [][]uint64

func (p *planes) grow(memory *budget, entries int) error {
	plane, err := alloc[uint64](memory, entries)
	*p = append(*p, plane)
	return err
}

func (p *planes) load(memory *budget, t *table) error {
	for range t.limbs() {
		if err := p.grow(memory, t.entries); err != nil {
			return err
		}
	}
	t.eachCount(func(entry int, count []uint32) {
		for limb, value := range count {
			(*p)[limb][entry] = uint64(value)
		}
	})
	return nil
}

// carry brings every limb back to 32 bits.
func (p *planes) carry(memory *budget) error {
	highest := (*p)[len(*p)-1]
	if slices.Max(highest) > math.MaxUint32/2 { // with a carry from below, it may overflow
		if err := p.grow(memory, len(highest)); err != nil {
			return err
		}
	}
	for limb := range len(*p) - 1 {
		low, high := (*p)[limb], (*p)[limb+1]
		for entry, value := range low {
			low[entry] = value & math.MaxUint32
			high[entry] += value >> 32
		}
	}
	return nil
}

// checkHeadroom makes sure that a period multiplies a limb by less than 2^31.
func (c *counter) checkHeadroom(r *recording, entries int) error {
	plane, err := alloc[uint64](c.memory, entries)
	if err != nil {
		return err
	}
	defer free(c.memory, &plane)
	for entry := range plane {
		plane[entry] = 1
	}
	// Counts from ones are numbers of ways through a few rows, which are far from 2^64.
	if err := c.workers[0].play(r, plane); err != nil {
		return err
	}
	if slices.Max(plane) > math.MaxUint32/2 {
		return errNotPeriodic
	}
	return nil
}

// play takes one plane through one period.
func (w *worker) play(r *recording, plane []uint64) error {
	from := plane
	for i, wires := range r.wirings {
		if err := reserve(w.memory, &w.layers[i%2], r.maxEntries); err != nil {
			return err
		}
		to := w.layers[i%2][:wires.entries]
		clear(to)
		for _, chunk := range wires.chunks {
			if !w.meter.Spend(len(chunk)) {
				return w.meter.Err()
			}
			addAlong(chunk, from, to)
		}
		from = to
	}
	copy(plane, from)
	return nil
}

// addAlong is where a long count spends its time. On its own, it keeps everything in registers.
//
//go:noinline
func addAlong(wires, from, to []uint64) {
	for _, wire := range wires {
		to[uint32(wire)] += from[wire>>32]
	}
}

// record takes the steps once from start, to learn their wirings. It fails unless they lead only to states of start.
func (c *counter) record(r *recording, steps []*step, start *table) error {
	at := &stretch{steps: steps, table: start.shared(), costs: make([]float64, len(steps))}
	defer c.replaceTable(at, nil)
	last := steps[len(steps)-1]
	for _, st := range steps[:len(steps)-1] {
		from := at.table.shared() // so that the step leaves it whole, to be wired
		err := c.advance(at)
		if err == nil {
			err = c.wire(r, st, from, at.table)
		}
		c.release(from)
		if err != nil {
			return err
		}
	}
	patterns, err := c.successors(last, at.table.patterns, nil)
	if err != nil {
		return err
	}
	defer free(c.memory, &patterns)
	if !slices.Equal(patterns, start.patterns) {
		return errNotPeriodic
	}
	return c.wire(r, last, at.table, start)
}

// A numbered is a table with the number of the first entry of each group.
type numbered struct {
	*table
	first []uint32
}

func (c *counter) number(t *table) (numbered, error) {
	first, err := alloc[uint32](c.memory, len(t.patterns))
	for i := 1; i < len(first); i++ {
		first[i] = first[i-1] + uint32(t.group(i-1).len())
	}
	return numbered{t, first}, err
}

// wire adds to a recording the step between two tables.
func (c *counter) wire(r *recording, st *step, from, to *table) error {
	if uint64(max(from.entries, to.entries)) > math.MaxUint32 {
		return errNotPeriodic
	}
	sources, err := c.number(from)
	if err != nil {
		return err
	}
	defer free(c.memory, &sources.first)
	targets, err := c.number(to)
	if err != nil {
		return err
	}
	defer free(c.memory, &targets.first)
	chunks := make([][]uint64, len(to.chunks))
	r.wirings = append(r.wirings, wiring{to.entries, chunks})
	r.maxEntries = max(r.maxEntries, to.entries)
	return c.inParallel(len(chunks), chunksPerWorker, 0, func(w *worker, i int) (err error) {
		chunks[i], err = w.wireChunk(st, sources, targets, i)
		return err
	})
}

// wireChunk is makeChunk that notes each addition, and does not make it.
func (w *worker) wireChunk(st *step, from, to numbered, chunk int) ([]uint64, error) {
	patterns := chunkOf(to.patterns, chunk)
	if err := reserve(w.memory, &w.wires, w.findArcs(st, from.table, patterns)); err != nil {
		return nil, err
	}
	wires := w.wires[:0]
	for j, pattern := range patterns {
		if w.inflows[j].additions == 0 {
			continue
		}
		group := chunk*chunkSize + j
		after := endsOf(st.unshifted(pattern))
		additions := w.inflows[j].additions + to.group(group).len()
		if err := w.sums.begin(w.memory, bits.OnesCount64(after), additions, 1); err != nil {
			return nil, err
		}
		w.indexGroup(to.group(group), int(to.first[group]))
		indexed := w.sums.n
		for i := w.inflows[j].first; i > 0; i = w.nextArc[i-1] {
			source := w.arcs[i-1].from
			places := w.transform(from.group(int(source)), endsOf(from.patterns[source]), after)
			first := int(from.first[source])
			w.sums.touch(places)
			for k, place := range places {
				if place != closesSubtour {
					wires = append(wires, uint64(first+k)<<32|w.sums.totals[place])
				}
			}
		}
		w.sums.forget()
		if w.sums.n > indexed { // a pairing that the group lacks
			return nil, errNotPeriodic
		}
	}
	return clone(w.memory, wires)
}

// indexGroup borrows the totals of w.sums, to hold the number of the entry for each pairing of a group.
func (w *worker) indexGroup(group run, first int) {
	places := w.transform(group, 0, 0)
	w.sums.touch(places)
	for k, place := range places {
		w.sums.totals[place] = uint64(first + k)
	}
}

// recounted returns a table with the states of t and the given counts.
func (c *counter) recounted(t *table, counts planes) (_ *table, err error) {
	made := newTable(nil, len(t.chunks))
	entry := 0
	limbs := len(counts)
	defer func() {
		if err != nil {
			c.release(made)
		}
	}()
	made.patterns, err = clone(c.memory, t.patterns)
	if err != nil {
		return nil, err
	}
	for i := range t.chunks {
		groups := len(chunkOf(t.patterns, i))
		size := groups + 1
		for j := range groups {
			old := t.group(i*chunkSize + j)
			size += min(old.len(), 1) + old.len()*(old.stride-old.limbs+limbs)
		}
		if size > maxChunkWords {
			return nil, ErrMemory
		}
		made.chunks[i], err = alloc[uint32](c.memory, size)
		if err != nil {
			return nil, err
		}
		chunk := made.chunks[i][:groups+1]
		for j := range groups {
			chunk[j] = uint32(len(chunk))
			old := t.group(i*chunkSize + j)
			if old.len() > 0 {
				chunk = append(chunk, heading(limbs, old.long()))
			}
			for k := range old.len() {
				chunk = append(chunk, old.rankWords(k)...)
				for _, plane := range counts {
					chunk = append(chunk, uint32(plane[entry]))
				}
				entry++
			}
		}
		chunk[groups] = uint32(size)
		made.bytes += bytesOf[uint32](size)
	}
	made.entries = entry
	return made, nil
}
