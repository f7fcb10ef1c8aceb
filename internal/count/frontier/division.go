package frontier

import "slices"

// A stretch is some steps that are still to take, with the table before the first.
type stretch struct {
	steps []*step
	table *table
	ahead [][]uint64 // the patterns after each step, once they are known
	costs []float64  // of each step, as forecast
	sizes []float64  // the guessed bytes of the table after each step, until the forecast is made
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
	band            *band
	slanted         bool
	prunedSteps     int // how many of the last steps of each half are in a pass
	stepBytes       int64

	joinCost float64 // as forecast
	peak     float64 // the bytes that the whole count would take in one pass, as forecast
}

func (d *division) stretches() [3]*stretch { return [...]*stretch{&d.stem, &d.near, &d.far} }

// divide cuts a plan by lines, unless that loses much of the stem. If the count needs many regions, the lines are
// swept on a slant. A slant changes the regions, so for a count in parts the choice does not depend on the memory.
func (c *counter) divide(p *Plan) (*division, error) {
	const maxPeak = 2 // times the memory; two or three passes are quicker line by line
	lines, err := p.cutByLines(c.ctx)
	if err != nil {
		return nil, err
	}
	var best *division
	byLines := false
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
			byLines = k == lines
		}
	}
	if c.parts == 1 && !c.refuting {
		best.guessSizes()
	}
	if byLines && (c.parts > 1 || best.peak > maxPeak*float64(c.memory.limit)) {
		if k := lines.slanted(c.parts); k != nil {
			best, err = c.divideAt(k)
			if err != nil {
				return nil, err
			}
		}
	}
	return best, c.memory.take(best.stepBytes)
}

// divideAt makes the steps of both halves of a cut, with as long a stem as it can.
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
		alike := 0
		for alike < min(len(near), len(steps)) && near[alike] == steps[alike] {
			alike++
		}
		if alike > stem {
			far = steps
			stem = alike
			swapped = swaps
		}
	}
	return &division{
		stem:        stretch{steps: near[:stem]},
		near:        stretch{steps: near[stem:]},
		far:         stretch{steps: slices.Clone(far[stem:])},
		band:        k.newBand(swapped, stem == len(near) && stem == len(far)),
		slanted:     k.slants[0] != nil,
		prunedSteps: k.prunedSteps(),
		stepBytes:   memory.live,
	}, nil
}

// next returns the stretch that takes the next step, or nil if none is left. The halves keep level with each other.
func (c *counter) next(d *division) *stretch {
	if len(d.stem.steps) > 0 {
		return &d.stem
	}
	if d.stem.table != nil {
		d.near.table = d.stem.table
		d.far.table = d.stem.table.shared()
		d.stem.table = nil
	}
	switch {
	case len(d.far.steps) > len(d.near.steps):
		return &d.far
	case len(d.near.steps) > 0:
		return &d.near
	}
	return nil
}

// copied returns a copy of a division that has nothing ahead, with its own hold on the tables.
func (d *division) copied() *division {
	same := *d
	for _, s := range same.stretches() {
		s.table = s.table.shared()
	}
	return &same
}

// steps returns how many are left.
func (d *division) steps() int { return len(d.stem.steps) + len(d.near.steps) + len(d.far.steps) }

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
