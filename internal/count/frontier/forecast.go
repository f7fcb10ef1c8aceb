package frontier

import (
	"fmt"
	"math"
)

// A forecast gives each step a cost, in seconds of one core, from the guessed size of its table. It refuses a count
// that is out of reach, says into how many subregions to split a pass, and paces the progress. No answer depends on
// it, and it need only be right within a factor of a few.
//
// The rule is that a step takes time in proportion to the bytes that it makes. To refit the constants here and in
// sizes.go, run
//
//	go test -run '^$' -bench Forecast ./internal/count/frontier
//
// which reports each of them as measured.

// TooLong is the error of a count that is forecast to take more than Options.MaxSeconds.
type TooLong struct {
	Seconds   float64
	PartsHelp bool // one of manyParts would not be refused
}

// manyParts is about as many jobs as anyone would run.
const manyParts = 1 << 16

func (t TooLong) Error() string { return fmt.Sprintf("the count would take about %.0f s", t.Seconds) }

const (
	stateBytes = 8 // with a count of one limb

	// secondsPerByte is for a table as guessed, which is before pruning. That leaves about 0.6 of the largest tables.
	secondsPerByte     = 0.6 * secondsPerByteMade
	secondsPerByteMade = 2.5e-9

	// A region with a fraction f of the middle patterns needs about f^shrinkage of the states near the middle.
	shrinkage = 0.65
)

// forecast gives a division its costs, and refuses it if the wanted region is out of reach.
func (c *counter) forecast(d *division) error {
	for _, s := range d.stretches() {
		s.costs = make([]float64, len(s.steps))
	}
	if c.refuting {
		return nil
	}
	if d.peak == 0 {
		d.guessSizes()
	}
	if c.setCosts(d, 1) != nil {
		scale, err := c.calibrate(d)
		if err != nil {
			return err
		}
		d.peak *= scale
		if err := c.setCosts(d, scale); err != nil {
			return err
		}
	}
	for _, s := range d.stretches() {
		s.sizes = nil
	}
	c.progress.plan(1, d.cost())
	return nil
}

// setCosts sets the costs of a division, with its guessed sizes multiplied by a scale. The error is a refusal.
func (c *counter) setCosts(d *division, scale float64) error {
	const (
		joinSteps = 3   // a join takes about as long as so many of the last step
		margin    = 1.2 // a step holds about 1.7 tables, so this allows for a guess that is twice too high
	)
	passes := c.passesFor(d, c.wanted)
	unpruned := 0.0 // the bytes of the largest table that no region can shrink much
	for _, s := range d.stretches() {
		left := len(s.steps)
		if s == &d.stem {
			left += max(len(d.near.steps), len(d.far.steps))
		}
		for i, size := range s.sizes {
			bytes := scale * size
			s.costs[i] = secondsPerByte * bytes
			if s != &d.far {
				d.joinCost = joinSteps * s.costs[i] * c.wanted.fraction()
			}
			// Pruning has its full effect in the later half of a pass, and fades to nothing at the start.
			distance := float64(left-i) / float64(d.prunedSteps)
			if distance <= 1 {
				s.costs[i] *= passes * math.Pow(c.wanted.fraction()/passes, shrinkage*min(1, 2-2*distance))
			}
			if distance > 0.75 {
				unpruned = max(unpruned, bytes)
			}
		}
	}
	switch {
	case c.maxSeconds == 0:
	case d.cost() > c.maxSeconds:
		return TooLong{Seconds: d.cost()}
	case unpruned > margin*float64(c.memory.limit):
		return ErrMemory
	}
	return nil
}

// passesFor returns about how many passes a region needs, which is at least 1.
func (c *counter) passesFor(d *division, r region) float64 {
	return max(1, r.fraction()*math.Pow(d.peak/float64(max(c.memory.limit, 1)), 1/shrinkage))
}

// calibrate sweeps for about a second, and returns the size of the last table over its guess, but at most 1.
// It is for graphs that are unlike a knight's. The guess is tens of times too high for a wazir, whose paths
// cannot cross, and so its counts would be refused when they are within reach.
func (c *counter) calibrate(d *division) (scale float64, err error) {
	const maxBytes, bytesPerStep = 1 << 26, 1 << 11
	d = d.copied()
	defer c.releaseDivision(d)
	scale = 1
	made := int64(0)
	for s := c.next(d); s != nil && made < maxBytes; s = c.next(d) {
		guess := s.sizes[len(s.sizes)-len(s.steps)]
		err := c.advance(s)
		if err == ErrMemory {
			c.dropScratch()
			break
		}
		if err != nil {
			return 0, err
		}
		scale = min(float64(s.table.bytes)/guess, 1)
		made += s.table.bytes + bytesPerStep
	}
	return scale, nil
}
