package frontier

import (
	"math"
	"math/rand/v2"
)

// guessSizes sets the sizes of a division's tables, and its peak.
func (d *division) guessSizes() {
	fork := guesser{sample: []uint64{0}, occupancy: occupancy}
	if d.slanted {
		fork.occupancy = slantedOccupancy
	}
	var peaks [3]float64
	for i, s := range d.stretches() {
		g := fork
		s.sizes = make([]float64, len(s.steps))
		for j, st := range s.steps {
			s.sizes[j] = g.bytesAfter(st)
			peaks[i] = max(peaks[i], s.sizes[j])
		}
		if s == &d.stem {
			fork = g
		}
	}
	d.peak = max(peaks[0], peaks[1]+peaks[2]) // pruning saves about as much as it takes to hold two tables in a step
}

// A guesser follows a small sample of patterns through the steps, and guesses the size of each table from two bounds.
// There are no more states than sets of edges that lead to them, nor than the window has room for.
// It is a value, so a copy goes on from a fork.
type guesser struct {
	// sample is nil once it has died out or gone far enough. Then every step is taken to be like the recent ones.
	sample    []uint64
	steps     int
	occupancy float64 // the fraction of the states that fit the window which occur

	ways   float64 // log2 of the number of sets of edges so far
	growth float64 // the recent mean of what a step adds to ways
	room   float64 // the recent mean of the states that fit the window
}

const (
	sampleSize   = 200
	sampledSteps = 1000
	recentSteps  = 30

	// These fit the tables of knights on boards 5 to 8 wide within a factor of about two.
	// See forecast.go to refit them.
	waysExponent     = 0.86 // while the window is far from full, the states are the sets of edges to this power
	occupancy        = 0.22
	slantedOccupancy = 0.05 // more of a slant's window has been offered only an edge or two
)

// bytesAfter takes a step, and returns the size of the table that it makes.
func (g *guesser) bytesAfter(st *step) float64 {
	growth := g.growth
	room := g.room
	if made := g.follow(st); len(made) > 0 {
		growth = math.Log2(float64(len(made)) / float64(len(g.sample)))
		room = statesLike(made)
		rng := rand.New(rand.NewPCG(uint64(g.steps), 1))
		g.sample = make([]uint64, sampleSize)
		for i := range g.sample {
			g.sample[i] = made[rng.IntN(len(made))]
		}
	} else {
		g.sample = nil
	}
	g.steps++
	weight := 1 / float64(min(g.steps, recentSteps))
	g.ways += growth
	g.growth += weight * (growth - g.growth)
	g.room += weight * (room - g.room)
	states := max(1, 1/(math.Exp2(-waysExponent*g.ways)+1/(g.occupancy*room)))
	extraBits := max(0, g.ways-math.Log2(states)-24) // many counts need a second limb when their mean has 24 bits
	return states * (stateBytes + extraBits/8)
}

// follow returns all that a step makes of the sample.
func (g *guesser) follow(st *step) (made []uint64) {
	if g.sample == nil || g.steps >= sampledSteps {
		return nil
	}
	scratch := make([]uint64, len(g.sample))
	for _, c := range st.choices {
		made = append(made, st.applyAll(c, scratch, g.sample)...)
	}
	return made
}

// statesLike returns the number of states in which each slot has a degree that it has in some of the patterns.
func statesLike(patterns []uint64) (states float64) {
	var empty, ends, full uint64
	for _, p := range patterns {
		empty |= ^(p | p>>1)
		ends |= p
		full |= p >> 1
	}
	byEnds := [maxEnds + 1]float64{1} // the number of patterns with each number of ends
	for slot := range len(byEnds) - 1 {
		has := func(bits uint64) float64 { return float64(bits >> (2 * slot) & 1) }
		for k := slot + 1; k >= 0; k-- {
			byEnds[k] *= has(empty) + has(full)
			if k > 0 {
				byEnds[k] += has(ends) * byEnds[k-1]
			}
		}
	}
	for pairs, ways := range pairings {
		states += byEnds[2*pairs] * float64(ways)
	}
	return states
}
