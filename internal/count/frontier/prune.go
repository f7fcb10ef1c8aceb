package frontier

import (
	"slices"
	"sort"
)

// Most states near the middle have no partner, or belong to another pass, and patterns alone show which. So the
// patterns of the last steps are worked out first and pruned from the middle backwards, and only the rest get a
// group.
//
//	                        ┌→ near.ahead[0] → … → near's last
//	stem.ahead[0] → … → fork                           ⇅ partners
//	                        └→ far.ahead[0]  → … → far's last

// prunedSteps is how many steps of a half are pruned: two windows, or four rows for a knight.
// The vertices of the band get all their edges within one window of it, so pruning fades beyond
// that, while each further step holds one more set of patterns in memory.
// On a slant the band gets edges from the start, so every step is pruned.
func (k *cut) prunedSteps() int {
	if near, far := k.slants[0], k.slants[1]; near != nil {
		return max(near.size, far.size)
	}
	return 2 * (k.Width + 1)
}

// lookAhead works out the patterns after each remaining step that may lead to a region, or to its partners.
func (c *counter) lookAhead(d *division, r region) error {
	var near, far []box
	for _, prefix := range r {
		near = append(near, boxOf(prefix.mask, prefix.value))
		far = append(far, boxOf(d.band.toFar.apply(prefix.mask), d.band.partner(prefix.value)))
	}
	nearSieves := sievesFor(d.near.steps, near)
	farSieves := sievesFor(d.far.steps, far)
	sieves := [][]*sieve{sievesFor(d.stem.steps, append(near, far...)), nearSieves, farSieves}
	for i, s := range d.stretches() {
		for j, st := range s.steps {
			patterns, err := c.successors(st, d.before(s, j), sieves[i][j])
			if err != nil {
				return err
			}
			s.ahead = append(s.ahead, patterns)
			c.progress.add(1)
			if err := c.spend(len(patterns)); err != nil {
				return err
			}
		}
	}
	return nil
}

// before returns the patterns before step i of a stretch, or after its last.
func (d *division) before(s *stretch, i int) []uint64 {
	switch {
	case i > 0:
		return s.ahead[i-1]
	case s.table != nil:
		return s.table.patterns
	}
	return d.before(&d.stem, len(d.stem.steps))
}

// prune removes from the sets ahead every pattern that leads to none that is joined.
// For each half it keeps marks on one set, which are 1 for the patterns that are needed.
func (c *counter) prune(d *division, r region) (err error) {
	var marks [2][]uint8
	defer freeAll(c.memory, marks[:])
	near := d.before(&d.near, len(d.near.steps))
	far := d.before(&d.far, len(d.far.steps))
	for i, set := range [][]uint64{near, far} {
		marks[i], err = alloc[uint8](c.memory, len(set))
		if err != nil {
			return err
		}
	}
	err = c.inParallel(chunksOf(len(near)), chunksPerWorker, 0, func(_ *worker, chunk int) error {
		for i, pattern := range chunkOf(near, chunk) {
			if d.band.standsFor(r, pattern) == 0 {
				continue
			}
			if j, ok := slices.BinarySearch(far, d.band.partner(pattern)); ok {
				marks[0][chunk*chunkSize+i] = 1
				marks[1][j] = 1
			}
		}
		return nil
	})
	for i, half := range []*stretch{&d.near, &d.far} {
		if err == nil {
			err = c.pruneBackwards(d, half, &marks[i])
		}
	}
	if err != nil || len(d.stem.steps) == 0 {
		return err
	}
	for i, mark := range marks[1] {
		marks[0][i] |= mark
	}
	return c.pruneBackwards(d, &d.stem, &marks[0])
}

// pruneBackwards prunes the sets of a stretch, given marks on its last. It leaves marks on the set before its first.
func (c *counter) pruneBackwards(d *division, s *stretch, marks *[]uint8) (err error) {
	for i, st := range slices.Backward(s.steps) {
		if err := c.keepMarked(&s.ahead[i], *marks); err != nil {
			return err
		}
		c.progress.add(1)
		free(c.memory, marks)
		set := d.before(s, i)
		*marks, err = alloc[uint8](c.memory, len(set))
		if err != nil {
			return err
		}
		if err := c.markSources(st, set, s.ahead[i], *marks); err != nil {
			return err
		}
	}
	return nil
}

// markSources marks each pattern of a set that a step turns into one of the targets.
// Each block of the set is one worker's to mark.
func (c *counter) markSources(st *step, set, targets []uint64, marks []uint8) error {
	const block = 1 << 13 // patterns, which fit the cache
	below := func(pattern uint64) int {
		return sort.Search(len(targets), func(j int) bool { return st.unshifted(targets[j]) >= pattern })
	}
	return c.inParallel((len(set)+block-1)/block, chunksPerWorker, 0, func(w *worker, i int) error {
		sources := set[i*block : min(len(set), (i+1)*block)]
		marks := marks[i*block:]
		for _, choice := range st.choices {
			first := below(sources[0] + choice.add)
			end := below(sources[len(sources)-1] + choice.add + 1)
			for chunk := range slices.Chunk(targets[first:end], chunkSize) {
				w.arcs = st.arcs(w.arcs[:0], choice, sources, chunk)
				for _, a := range w.arcs {
					marks[a.from] = 1
				}
			}
		}
		return nil
	})
}

// keepMarked shrinks a set to its marked patterns.
func (c *counter) keepMarked(set *[]uint64, marks []uint8) (err error) {
	all := *set
	n := 0
	for i, pattern := range all {
		all[n] = pattern
		n += int(marks[i])
	}
	if n < len(all) {
		defer free(c.memory, &all)
		*set, err = clone(c.memory, all[:n])
	}
	return err
}
