package frontier

import (
	"errors"
	"math"
	"slices"
)

// Some way along a long board, the steps and the states come round again every row or two, and only
// the counts change. A loop is one such round reduced to its additions, to be replayed for all the others.
type loop struct {
	wirings []wiring // of each step; the last leads back to the entries that the first reads
	widest  int      // entries in a layer
}

// A wiring is the additions of one step, between entries numbered through their whole tables.
type wiring struct {
	entries int        // that the step makes
	chunks  [][]uint64 // each element is from<<32 | to
}

// errNoLoop means that the states do not come round after all.
var errNoLoop = errors.New("the states do not repeat")

// A loop is worth building for at least this many rounds, and is looked for up to this many steps.
const (
	minRounds    = 3
	longestRound = 2 * windowSlots
)

// period returns the length of a round if one seems to begin now, and how often its steps repeat.
// sizes holds the entries of each table so far, and steps are those to come.
func period(sizes []int, steps []*step) (length, rounds int) {
	now := len(sizes) - 1
	for length = 1; length <= min(now/2, longestRound) && sizes[now] > 0; length++ {
		if sizes[now] != sizes[now-length] || sizes[now-1] != sizes[now-1-length] {
			continue
		}
		same := length
		for same < len(steps) && steps[same] == steps[same-length] {
			same++
		}
		if rounds = min(same, len(steps)) / length; rounds >= minRounds {
			return length, rounds
		}
	}
	return 0, 0
}

// repeat returns the table after the given rounds of steps. It leaves start as it is.
func (s *sweep) repeat(steps []*step, start *table, rounds int) (*table, error) {
	l := &loop{}
	defer func() {
		for _, w := range l.wirings {
			freeAll(s.memory, w.chunks)
		}
	}()
	if err := s.wireRound(l, steps, start); err != nil {
		return nil, err
	}

	// Each limb of the counts is a plane that goes round on its own, and carries wait until the end.
	var planes [][]uint64
	defer func() { freeAll(s.memory, planes) }()
	entries := start.entries()
	addPlane := func() error {
		plane, err := alloc[uint64](s.memory, entries)
		planes = append(planes, plane)
		return err
	}
	if err := addPlane(); err != nil {
		return nil, err
	}
	if err := s.checkHeadroom(l, planes[0]); err != nil {
		return nil, err
	}
	for len(planes) < start.limbs {
		if err := addPlane(); err != nil {
			return nil, err
		}
	}
	start.eachCount(func(entry int, count []uint32) {
		for limb, value := range count {
			planes[limb][entry] = uint64(value)
		}
	})
	for round := range rounds {
		if err := s.inParallel(len(planes), 1, func(w *worker, limb int) error { return w.replay(l, planes[limb]) }); err != nil {
			return nil, err
		}
		if slices.Max(planes[len(planes)-1]) > math.MaxUint32/2 { // with a carry from below, it may overflow
			if err := addPlane(); err != nil {
				return nil, err
			}
		}
		for limb := range len(planes) - 1 {
			low, high := planes[limb], planes[limb+1]
			for entry, value := range low {
				low[entry], high[entry] = value&math.MaxUint32, high[entry]+value>>32
			}
		}
		s.progress((round+1)*len(steps), 1)
	}
	return s.recounted(start, planes)
}

// checkHeadroom makes sure that a round multiplies a limb by less than 2^31. It overwrites plane.
func (s *sweep) checkHeadroom(l *loop, plane []uint64) error {
	for entry := range plane {
		plane[entry] = 1
	}
	// Counts from ones are numbers of ways through a few rows, which are far from 2^64.
	if err := s.workers[0].replay(l, plane); err != nil {
		return err
	}
	if slices.Max(plane) > math.MaxUint32/2 {
		return errNoLoop
	}
	return nil
}

// replay takes one plane through one round.
func (w *worker) replay(l *loop, plane []uint64) error {
	from := plane
	for i, wires := range l.wirings {
		if err := reserve(w.memory, &w.layers[i%2], l.widest); err != nil {
			return err
		}
		to := w.layers[i%2][:wires.entries]
		clear(to)
		for _, chunk := range wires.chunks {
			for _, wire := range chunk {
				to[uint32(wire)] += from[wire>>32]
			}
		}
		from = to
	}
	copy(plane, from)
	return nil
}

// wireRound takes the steps once from start, to learn their wirings.
func (s *sweep) wireRound(l *loop, steps []*step, start *table) error {
	from := &leg{table: start, borrowed: true}
	defer s.replace(from, nil)
	for i, st := range steps {
		patterns, err := s.successors(st, from.table.patterns)
		if err != nil {
			return err
		}
		to := start
		if i < len(steps)-1 {
			to, err = s.next(st, from.table, patterns)
		} else {
			if !slices.Equal(patterns, start.patterns) {
				err = errNoLoop
			}
			free(s.memory, &patterns)
		}
		if err == nil {
			err = s.wire(l, st, from.table, to)
		}
		if to != start {
			s.replace(from, to)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// wire adds to the loop the step between two tables.
func (s *sweep) wire(l *loop, st *step, from, to *table) error {
	chunks, sources, targets := make([][]uint64, len(to.chunks)), from.numbering(), to.numbering()
	l.wirings, l.widest = append(l.wirings, wiring{to.entries(), chunks}), max(l.widest, to.entries())
	return s.inParallel(len(chunks), chunksPerWorker, func(w *worker, chunk int) (err error) {
		var wires []uint64
		entryOf := map[uint32]int{} // by result
		patterns := chunkOf(to.patterns, chunk)
		w.findArcs(st, from, patterns)
		for j, pattern := range patterns {
			target, first := to.group(chunk*chunkSize+j), targets(chunk*chunkSize+j)
			clear(entryOf)
			for k := range target.len() {
				entryOf[target.rank(k)+firstRank] = first + k
			}
			for a := range w.arcsInto(j) {
				source, first := from.group(a), sources(a)
				if err := reserve(w.memory, &w.sums.results, source.len()); err != nil {
					return err
				}
				for k, result := range w.transform(source, endsOf(from.patterns[a]), endsOf(st.unshifted(pattern))) {
					if entry, ok := entryOf[result]; ok {
						wires = append(wires, uint64(first+k)<<32|uint64(entry))
					} else if result != closesLoop {
						return errNoLoop
					}
				}
			}
		}
		chunks[chunk], err = kept(w.memory, wires)
		return err
	})
}

// recounted returns a table with the states of t and the counts in planes.
func (s *sweep) recounted(t *table, planes [][]uint64) (_ *table, err error) {
	made := &table{chunks: make([][]uint32, len(t.chunks)), limbs: len(planes)}
	defer func() {
		if err != nil {
			s.release(made)
		}
	}()
	if made.patterns, err = kept(s.memory, t.patterns); err != nil {
		return nil, err
	}
	for i, old := range t.chunks {
		header := int(old[0])
		moved := func(at int) int { return header + (at-header)/(t.limbs+1)*(made.limbs+1) }
		if made.chunks[i], err = alloc[uint32](s.memory, moved(len(old))); err != nil {
			return nil, err
		}
		for j, at := range old[:header] {
			made.chunks[i][j] = uint32(moved(int(at)))
		}
		for at := header; at < len(old); at += t.limbs + 1 {
			made.chunks[i][moved(at)] = old[at]
		}
	}
	made.eachCount(func(entry int, count []uint32) {
		for limb := range count {
			count[limb] = uint32(planes[limb][entry])
		}
		made.top |= count[len(count)-1]
	})
	return made, nil
}
