package frontier

import "slices"

// A stretch is some steps that are still to take, with the table before the first.
type stretch struct {
	steps  []*step
	costs  []float64 // of each step, as forecast or expected
	table  *table
	ahead  [][]uint64 // the patterns after each step, once they are known
	shapes []shape    // of the same, once they are pruned
}

// cost returns that of some steps.
func (s *stretch) cost(from, to int) (sum float64) {
	for _, cost := range s.costs[from:to] {
		sum += cost
	}
	return sum
}

// A division is the steps of both halves. The stem is those that they begin with alike, and is swept once.
// Then the sweep forks: the stem gives up its table to the other two, which have none until then.
type division struct {
	stem, near, far stretch
	cut             *cut
	band            *band
	stepBytes       int64

	sizes    outlook // until the forecast is made
	trend    trend
	joinCost float64
	peak     float64 // the bytes that the whole would take in one pass, as forecast
}

func (d *division) stretches() [3]*stretch { return [...]*stretch{&d.stem, &d.near, &d.far} }

// divide cuts a plan by lines, unless that loses much of the stem. If the count is to be shared out, the lines
// are swept on a slant. That may change the parts, so for them it depends on the task alone.
func (c *counter) divide(p *Plan) (*division, error) {
	const slantFrom = 2 // times the memory; two or three passes are quicker line by line
	lines, err := p.cutByLines(c.ctx)
	if err != nil {
		return nil, err
	}
	var best *division
	for _, k := range []*cut{lines, p.cutByVertices()} {
		if k == nil || best != nil && len(best.far.steps) <= p.Width {
			continue
		}
		d, err := c.divideAt(k)
		if err != nil {
			return nil, err
		}
		if best == nil || len(d.stem.steps) > len(best.stem.steps)+p.Width {
			best = d
		}
	}
	if !c.refuting {
		best.guessSizes()
	}
	if best.cut == lines && (c.parts > 1 || best.sizes.peak(1) > slantFrom*float64(c.memory.limit)) {
		if k := lines.slanted(c.parts); k != nil {
			if best, err = c.divideAt(k); err != nil {
				return nil, err
			}
			best.guessSizes()
		}
	}
	return best, c.memory.take(best.stepBytes)
}

func (c *counter) divideAt(k *cut) (*division, error) {
	memory := &budget{limit: c.memory.limit} // the division may not be kept
	near, err := k.steps(c.ctx, memory, false, false, nil)
	if err != nil {
		return nil, err
	}
	var far []*step
	stem := -1
	swapped := false
	for _, swaps := range []bool{false, true} { // a symmetry may take the starts to themselves, or to the ends
		if swaps && (!k.directed || stem == len(near)) {
			break
		}
		steps, err := k.steps(c.ctx, memory, true, swaps, near)
		if err != nil {
			return nil, err
		}
		n := 0
		for n < min(len(near), len(steps)) && near[n] == steps[n] {
			n++
		}
		if n > stem {
			far, stem, swapped = steps, n, swaps
		}
	}
	d := &division{cut: k, band: k.newBand(swapped, stem == len(near) && stem == len(far)), stepBytes: memory.live}
	d.stem.steps, d.near.steps, d.far.steps = near[:stem], near[stem:], slices.Clone(far[stem:])
	return d, nil
}

// next returns the stretch that takes the next step, or nil if none is left. The halves keep level with each other.
func (c *counter) next(d *division) *stretch {
	if len(d.stem.steps) > 0 {
		return &d.stem
	}
	if d.stem.table != nil {
		d.near.table, d.far.table, d.stem.table = d.stem.table, d.stem.table.shared(), nil
	}
	switch {
	case len(d.far.steps) > len(d.near.steps):
		return &d.far
	case len(d.near.steps) > 0:
		return &d.near
	}
	return nil
}

// copied returns the division as it stands, with a hold on its tables and nothing ahead.
func (d *division) copied() *division {
	same := *d
	for _, s := range same.stretches() {
		s.table = s.table.shared()
		s.ahead = nil
		s.shapes = nil
	}
	return &same
}

// steps returns how many are left.
func (d *division) steps() int { return len(d.stem.steps) + len(d.near.steps) + len(d.far.steps) }

// bytes returns the size of the tables.
func (d *division) bytes() (sum int64) {
	for _, s := range d.stretches() {
		if t := s.table; t != nil && (s != &d.far || t != d.near.table) {
			sum += t.bytes + bytesOf[uint64](len(t.patterns))
		}
	}
	return sum
}

// cost returns that of the steps that are left, and of the join.
func (d *division) cost() float64 {
	sum := d.joinCost
	for _, s := range d.stretches() {
		sum += s.cost(0, len(s.steps))
	}
	return sum
}

func (c *counter) releaseDivision(d *division) {
	for _, s := range d.stretches() {
		c.replaceTable(s, nil)
		freeAll(c.memory, s.ahead)
	}
}
