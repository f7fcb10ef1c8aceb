package frontier

import (
	"math"
	"math/bits"
)

// Once a pass has its patterns and their arcs, only the size of the groups is unknown. They grow with the
// ends of their patterns. And each is the union of those that its arcs come from, so a step with a arcs to
// a pattern makes them about a^e times as large. The exponent e is from 0, where those are alike, to 1,
// where they share no pairing, and it changes slowly. So the steps so far show how large the tables ahead
// will be: on knights' boards 7 to 10 wide, mostly within a third from four steps before the largest, and
// too low from further back. No answer depends on it.

// A shape is what pruning shows of the table after a step.
type shape struct {
	arcs   float64 // to a pattern, in the mean; at least 1
	spread float64 // of its patterns
}

// spread returns a number that the groups of some patterns are in proportion to, other things being equal.
func spread(patterns []uint64) float64 {
	const perEnd, sample = 1.5, 256
	ends, n := 0, 0
	for i := 0; i < len(patterns); i, n = i+1+len(patterns)/sample, n+1 {
		ends += bits.OnesCount64(endsOf(patterns[i]))
	}
	return math.Pow(perEnd, float64(ends)/float64(max(n, 1)))
}

// density returns the mean bytes of a table's groups over their spread, which is not 0.
func (t *table) density() float64 {
	return float64(t.bytes+1) / float64(len(t.patterns)+1) / spread(t.patterns)
}

// A trend is two sums of logarithms over the recent steps, whose ratio is the exponent.
type trend struct{ growth, arcs float64 }

// advanceLearning is advance for a stretch that is pruned, and takes the step into the division's trend.
func (c *counter) advanceLearning(d *division, s *stretch) error {
	const kept = 0.6 // of the steps before
	before := s.table.density()
	arcs := s.shapes[0].arcs
	if err := c.advance(s); err != nil {
		return err
	}
	d.trend = trend{kept*d.trend.growth + math.Log(s.table.density()/before), kept*d.trend.arcs + math.Log(arcs)}
	return nil
}

// exponent errs on the low side, the more so after few steps: it is better to try a pass
// that fails than to split one that would fit.
func (t trend) exponent() float64 { return max(0, min(t.growth/(t.arcs+0.5), 1)) }

// expect sets the costs of what is left of a pass, in bytes read and written, and returns the bytes of
// the tables after each step of the stem, and then after each turn of the two halves.
func (d *division) expect() (bytes []float64) {
	const (
		fading   = 0.9 // of the exponent, at each step: groups fill up
		arcCost  = 40  // finding one takes as long as so many bytes
		joinCost = 10  // for each byte of the near half's last table
	)
	type prospect struct{ density, exponent, bytes float64 }
	follow := func(s *stretch, p prospect, sums []float64) prospect {
		if s.table != nil {
			p.density = s.table.density()
			p.bytes = float64(s.table.bytes)
		}
		s.costs = make([]float64, len(s.steps))
		for turn := range sums {
			if i := turn - len(sums) + len(s.steps); i >= 0 { // the half with fewer steps waits
				patterns := float64(len(s.ahead[i]))
				shape := s.shapes[i]
				read := patterns * shape.arcs * (arcCost + p.density*shape.spread)
				p.density *= math.Pow(shape.arcs, p.exponent)
				p.bytes, p.exponent = patterns*p.density*shape.spread, fading*p.exponent
				s.costs[i] = read + p.bytes
			}
			sums[turn] += p.bytes
		}
		return p
	}
	stem := len(d.stem.steps)
	bytes = make([]float64, stem+max(len(d.near.steps), len(d.far.steps)))
	fork := follow(&d.stem, prospect{exponent: d.trend.exponent()}, bytes[:stem])
	follow(&d.far, fork, bytes[stem:])
	d.joinCost = joinCost * follow(&d.near, fork, bytes[stem:]).bytes
	return bytes
}
