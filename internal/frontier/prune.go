package frontier

import (
	"slices"

	"github.com/knightstour/knightstour/internal/work"
)

// Most states near the middle have no partner, and patterns alone show which. So the patterns of the
// last steps are worked out first and pruned from the middle backwards, and only the rest get a group.
//
//	near.ahead[0] → … → near.last → middle.ahead[0] → … → joined  ⇄  far.last ← … ← far.ahead[0]

// prunedSteps is how many steps of a half are pruned: two windows, or four rows for a knight.
// The vertices of the band get all their edges within one window of it, so pruning fades beyond
// that, while each further step holds one more set of patterns in memory.
func (p *Plan) prunedSteps() int { return 2 * (p.Width + 1) }

// lookAhead works out the patterns after each remaining step of a stretch, from those before the first.
func (c *counter) lookAhead(s *stretch, patterns []uint64) (err error) {
	for _, st := range s.steps {
		if patterns, err = c.successors(st, patterns); err != nil {
			return err
		}
		s.ahead = append(s.ahead, patterns)
		if err := c.spend(len(patterns)); err != nil {
			return err
		}
	}
	return nil
}

// last returns the patterns after all the steps of a stretch, which has at least one.
func (s *stretch) last() *[]uint64 { return &s.ahead[len(s.ahead)-1] }

// joined returns the patterns that are joined to the far half's.
func (d *division) joined() *[]uint64 {
	if len(d.middle.steps) == 0 {
		return d.near.last()
	}
	return d.middle.last()
}

// prune removes from the sets ahead every pattern that leads to none with a partner.
func (c *counter) prune(d *division) error {
	if err := c.lookAhead(d.middle, *d.near.last()); err != nil {
		return err
	}
	freeAll(c.memory, c.merging[:]) // that was the last use of successors
	if err := c.keepMarked(d.joined(), c.partneredIn(d.band, *d.far.last())); err != nil {
		return err
	}
	if err := c.pruneBackwards(d.middle); err != nil {
		return err
	}
	for _, half := range d.halves() {
		if err := c.pruneLast(d, half); err != nil {
			return err
		}
		if err := c.pruneBackwards(half); err != nil {
			return err
		}
	}
	return nil
}

// pruneLast prunes the last set of a half, once the middle is pruned. A half that is both near and far keeps what either needs.
func (c *counter) pruneLast(d *division, half *stretch) error {
	if half.last() == d.joined() {
		return nil
	}
	var needs []marker
	if half == d.near {
		needs = append(needs, c.leadingTo(d.middle.steps[0], d.middle.ahead[0]))
	}
	if half == d.far {
		needs = append(needs, c.partneredIn(d.band, *d.joined()))
	}
	return c.keepMarked(half.last(), needs...)
}

// pruneBackwards prunes each set of a stretch to what leads to its last.
func (c *counter) pruneBackwards(s *stretch) error {
	for i := len(s.ahead) - 1; i > 0; i-- {
		if err := c.keepMarked(&s.ahead[i-1], c.leadingTo(s.steps[i], s.ahead[i])); err != nil {
			return err
		}
	}
	return nil
}

// A marker sets marks[i] to 1 if set[i] is needed.
type marker func(set []uint64, marks []uint8) error

// partneredIn marks each pattern whose partner is among theirs.
func (c *counter) partneredIn(b band, theirs []uint64) marker {
	return func(set []uint64, marks []uint8) error {
		return c.inParallel(chunksOf(len(set)), chunksPerWorker, func(_ *worker, chunk int) error {
			for i, pattern := range chunkOf(set, chunk) {
				if _, ok := slices.BinarySearch(theirs, b.partner(pattern)); ok {
					marks[chunk*chunkSize+i] = 1
				}
			}
			return nil
		})
	}
}

// leadingTo marks each pattern that a step turns into one of to.
func (c *counter) leadingTo(st *step, to []uint64) marker {
	return func(set []uint64, marks []uint8) error {
		var arcs []arc
		for chunk := range slices.Chunk(to, chunkSize) {
			if err := work.Stopped(c.ctx); err != nil {
				return err
			}
			for _, choice := range st.choices {
				arcs = st.arcs(arcs[:0], choice, set, chunk)
				for _, a := range arcs {
					marks[a.from] = 1
				}
			}
		}
		return nil
	}
}

// keepMarked shrinks a set to the patterns that some marker picks out.
func (c *counter) keepMarked(set *[]uint64, markers ...marker) error {
	marks, err := alloc[uint8](c.memory, len(*set))
	if err != nil {
		return err
	}
	defer free(c.memory, &marks)
	for _, mark := range markers {
		if err := mark(*set, marks); err != nil {
			return err
		}
	}
	all, n := *set, 0
	defer free(c.memory, &all)
	for i, pattern := range all {
		all[n] = pattern
		n += int(marks[i])
	}
	*set, err = clone(c.memory, all[:n])
	return err
}
