package frontier

import (
	"fmt"
	"math"
	"slices"
)

// A forecast gives each step a cost, in seconds of one core, from the guessed size of its table. It paces the progress,
// says how many pieces to split a pass into, and refuses a count that is out of reach. No answer depends on it.

// TooLong is the error of a count that is forecast to take so many seconds, which is more than Options.MaxSeconds.
type TooLong float64

func (t TooLong) Error() string { return fmt.Sprintf("the count would take about %.0f s", float64(t)) }

// These are measured on closed boards from 7x10 to 9x10.
const (
	secondsAState = 15e-9
	secondsALimb  = 5e-9
	secondsAJoin  = 80e-9 // for each state of the near half's last table

	// A share s of the middle patterns needs about s^shrinkage of the states near the middle.
	shrinkage = 0.65

	// Pruning leaves about so much of a table, with no share fixed.
	partnered = 0.6

	// A step holds the table before it and part of the next, beside the saved tables and the patterns ahead.
	tablesHeld = 1.7
)

// A size is the guess at one table.
type size struct{ states, limbs float64 }

// An outlook is the sizes of the tables of a division, by stretch and by step.
type outlook [3][]size

func (d *division) outlook() (o outlook) {
	fork := guesser{sample: []uint64{0}}
	for i, s := range d.stretches() {
		g := fork
		o[i] = make([]size, len(s.steps))
		for j, st := range s.steps {
			o[i][j].states, o[i][j].limbs = g.after(st)
		}
		if s == &d.stem {
			fork = g
		}
	}
	return o
}

// forecast prices a division, and refuses it if a share is out of reach.
// Guesses are furthest out on graphs that are unlike a knight's, so a trial may lower them before any refusal.
func (c *counter) forecast(d *division, s share, pruned int) error {
	if c.refuting {
		for _, st := range d.stretches() {
			st.costs = make([]float64, len(st.steps))
		}
		return nil
	}
	o := d.outlook()
	for i, st := range d.stretches() {
		st.last = slices.Clone(o[i][max(0, len(o[i])-pruned):])
	}
	if c.price(d, s, pruned, o, 1) != nil {
		scale, err := c.trial(d, o)
		if err != nil {
			return err
		}
		if err := c.price(d, s, pruned, o, min(scale, 1)); err != nil {
			return err
		}
	}
	c.progress.plan(1, d.cost())
	return nil
}

// price sets the costs and the peak of a division, from an outlook whose tables are scaled.
func (c *counter) price(d *division, s share, pruned int, o outlook, scale float64) error {
	const wrongBy = 2 // a guess must be this far past the memory to be believed

	var peaks [3]float64
	var unpruned, joined float64
	tail := [3]int{max(len(o[1]), len(o[2]))}
	for i, tables := range o {
		for j, t := range tables {
			bytes := scale * t.states * 4 * (1 + t.limbs)
			if peaks[i] = max(peaks[i], bytes); 4*(tail[i]+len(tables)-j) > 3*pruned { // so far back, no share prunes much
				unpruned = max(unpruned, bytes)
			}
			if i < 2 {
				joined = scale * t.states * t.limbs
			}
		}
	}
	d.peak = tablesHeld * partnered * max(peaks[0], peaks[1]+peaks[2])

	passes := c.passesFor(d, s)
	for i, st := range d.stretches() {
		st.costs = make([]float64, len(st.steps))
		for j, t := range o[i] {
			st.costs[j] = scale * t.states * (secondsAState + secondsALimb*t.limbs)
			if left := tail[i] + len(st.steps) - j; left <= pruned { // a share prunes less, the further from the middle
				st.costs[j] *= partnered * passes * math.Pow(s.fraction()/passes, shrinkage*min(1, 2-2*float64(left)/float64(pruned)))
			}
		}
	}
	d.joinCost = secondsAJoin * partnered * joined * s.fraction()

	switch {
	case c.maxSeconds == 0:
	case d.cost() > c.maxSeconds:
		return TooLong(d.cost())
	case tablesHeld*unpruned > wrongBy*float64(c.memory.limit):
		return ErrMemory
	}
	return nil
}

// reprice sets the costs of a pass from its pruned patterns, which show better than any guess where its work lies.
func (d *division) reprice() {
	const (
		statesAGroup   = 1.0 / 200 // times the root of the states of the whole table
		statesAPattern = 5         // that take as long as finding its arcs
		usualChoices   = 8
	)
	for _, s := range d.stretches() {
		s.costs = make([]float64, len(s.steps))
		for j, t := range s.last[max(0, len(s.last)-len(s.steps)):] {
			states := float64(len(s.ahead[j])) * (statesAPattern + statesAGroup*math.Sqrt(t.states))
			s.costs[j] = states * (secondsAState + secondsALimb*t.limbs) * float64(usualChoices+len(s.steps[j].choices)) / (2 * usualChoices)
			if s != &d.far {
				d.joinCost = secondsAJoin * states * t.limbs
			}
		}
	}
}

// passesFor returns about how many passes a share needs, which is at least 1.
func (c *counter) passesFor(d *division, s share) float64 {
	return max(1, s.fraction()*math.Pow(d.peak/float64(max(c.memory.limit, 1)), 1/shrinkage))
}

// trial sweeps for about a second, and returns the size of the last table over what was guessed.
func (c *counter) trial(d *division, o outlook) (scale float64, err error) {
	const trialStates = 1 << 23
	d = d.copied()
	defer c.releaseDivision(d)
	scale = 1
	for s, states := c.next(d), 0; s != nil && states < trialStates; s = c.next(d) {
		if err := c.advance(s); err == ErrMemory || err == ErrTooWide {
			c.dropScratch()
			break
		} else if err != nil {
			return 0, err
		}
		all := d.stretches()
		tables := o[slices.Index(all[:], s)]
		guess := tables[len(tables)-1-len(s.steps)]
		scale, states = float64(s.table.entries)/guess.states, states+(s.table.entries+chunkSize)*int(guess.limbs)
	}
	return scale, nil
}
