package frontier

import (
	"fmt"
	"math"
	"slices"
)

// A forecast gives each step a cost, in seconds of one core, from the guessed size of its table. It refuses a count
// that is out of reach, and paces the progress until a pass has a trend to go by. No answer depends on it.

// TooLong is the error of a count that is forecast to take more than Options.MaxSeconds.
type TooLong struct {
	Seconds   float64
	PartsHelp bool // one of manyParts would not be refused
}

// manyParts is about as many jobs as anyone would run.
const manyParts = 1 << 16

func (t TooLong) Error() string { return fmt.Sprintf("the count would take about %.0f s", t.Seconds) }

// These are measured on closed boards from 7x10 to 9x10.
const (
	secondsAState = 15e-9
	secondsALimb  = 5e-9
	secondsAJoin  = 80e-9 // for each state of the near half's last table

	// A region s of the middle patterns needs about s^shrinkage of the states near the middle.
	shrinkage = 0.65

	// Pruning leaves about so much of a table, with no region fixed.
	partnered = 0.6

	// A step holds the table before it and part of the next, beside the saved tables and the patterns ahead.
	tablesHeld = 1.7
)

// A size is the guess at one table.
type size struct{ states, limbs float64 }

func (t size) bytes() float64 { return t.states * 4 * (1 + t.limbs) }

// An outlook is the sizes of the tables of a division, by stretch and by step.
type outlook [3][]size

func (d *division) guessSizes() {
	o := &d.sizes
	fork := guesser{sample: []uint64{0}, roomUsed: roomUsed}
	if d.cut.slants[0] != nil {
		fork.roomUsed = roomUsedOnASlant
	}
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
}

// peak returns the most bytes that one pass over the whole would take, if the tables are scaled.
func (o outlook) peak(scale float64) float64 {
	var most [3]float64
	for i, tables := range o {
		for _, t := range tables {
			most[i] = max(most[i], t.bytes())
		}
	}
	return scale * tablesHeld * partnered * max(most[0], most[1]+most[2])
}

// forecast gives a division its costs, and refuses it if a region is out of reach.
// Guesses are furthest out on graphs that are unlike a knight's, so a trial may lower them before any refusal.
func (c *counter) forecast(d *division, s region) error {
	if c.refuting {
		for _, st := range d.stretches() {
			st.costs = make([]float64, len(st.steps))
		}
		return nil
	}
	if c.setCosts(d, s, 1) != nil {
		scale, err := c.trial(d)
		if err != nil {
			return err
		}
		if err := c.setCosts(d, s, min(scale, 1)); err != nil {
			return err
		}
	}
	d.sizes = outlook{}
	c.progress.plan(1, d.cost())
	return nil
}

// setCosts sets the costs and the peak of a division, with its guessed tables scaled.
func (c *counter) setCosts(d *division, s region, scale float64) error {
	const wrongBy = 2 // a guess must be this far past the memory to be believed

	var unpruned, joined float64
	o := d.sizes
	pruned := d.cut.prunedSteps()
	tail := [3]int{max(len(o[1]), len(o[2]))}
	for i, tables := range o {
		for j, t := range tables {
			if 4*(tail[i]+len(tables)-j) > 3*pruned { // so far back, no region prunes much
				unpruned = max(unpruned, scale*t.bytes())
			}
			if i < 2 {
				joined = scale * t.states * t.limbs
			}
		}
	}
	d.peak = o.peak(scale)

	passes := c.passesFor(d, s)
	for i, st := range d.stretches() {
		st.costs = make([]float64, len(st.steps))
		for j, t := range o[i] {
			st.costs[j] = scale * t.states * (secondsAState + secondsALimb*t.limbs)
			if left := tail[i] + len(st.steps) - j; left <= pruned { // a region prunes less, the further from the middle
				st.costs[j] *= partnered * passes * math.Pow(s.fraction()/passes, shrinkage*min(1, 2-2*float64(left)/float64(pruned)))
			}
		}
	}
	d.joinCost = secondsAJoin * partnered * joined * s.fraction()

	switch {
	case c.maxSeconds == 0:
	case d.cost() > c.maxSeconds:
		return TooLong{Seconds: d.cost()}
	case tablesHeld*unpruned > wrongBy*float64(c.memory.limit):
		return ErrMemory
	}
	return nil
}

// passesFor returns about how many passes a region needs, which is at least 1.
func (c *counter) passesFor(d *division, s region) float64 {
	return max(1, s.fraction()*math.Pow(d.peak/float64(max(c.memory.limit, 1)), 1/shrinkage))
}

// trial sweeps for about a second, and returns the size of the last table over what was guessed.
func (c *counter) trial(d *division) (scale float64, err error) {
	const trialStates = 1 << 23
	d = d.copied()
	defer c.releaseDivision(d)
	scale = 1
	for s, states := c.next(d), 0; s != nil && states < trialStates; s = c.next(d) {
		if err := c.advance(s); err == ErrMemory {
			c.dropScratch()
			break
		} else if err != nil {
			return 0, err
		}
		all := d.stretches()
		tables := d.sizes[slices.Index(all[:], s)]
		guess := tables[len(tables)-1-len(s.steps)]
		scale = float64(s.table.entries) / guess.states
		states = states + (s.table.entries+chunkSize)*int(guess.limbs)
	}
	return scale, nil
}
