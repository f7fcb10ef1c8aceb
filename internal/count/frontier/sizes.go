package frontier

import (
	"math"
	"math/rand/v2"
)

// A guesser follows a small sample of patterns through the steps, and guesses the size of each table from two bounds.
// There are no more states than sets of edges that lead to them, nor than the window has room for.
// It is a value, so a copy goes on from a fork.
type guesser struct {
	sample   []uint64 // nil once it has died out or gone far enough; then every step is taken to be like the recent ones
	steps    int
	roomUsed float64 // the share of the states that fit the window which occur

	ways         float64 // log2 of the sets of edges so far
	growth, room float64 // the recent mean of what a step adds to ways, and of the states that fit
}

const (
	sampleSize   = 200
	sampledSteps = 1000
	recentSteps  = 30

	// These fit the tables of knights on boards 5 to 8 wide within a factor of about two.
	waysExponent = 0.86
	roomUsed     = 0.22

	// On a slant, more of the window has been offered only an edge or two.
	roomUsedOnASlant = 0.05
)

// after takes a step. It returns the states that it makes, and the limbs of each.
func (g *guesser) after(st *step) (states, limbs float64) {
	growth, room := g.growth, g.room
	if made := g.follow(st); len(made) > 0 {
		growth, room = math.Log2(float64(len(made))/float64(len(g.sample))), statesLike(made)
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
	g.ways = g.ways + growth
	g.growth = g.growth + weight*(growth-g.growth)
	g.room = g.room + weight*(room-g.room)
	states = max(1, 1/(math.Exp2(-waysExponent*g.ways)+1/(g.roomUsed*room)))
	return states, 1 + max(0, g.ways-math.Log2(states)-24)/32 // many counts need a second limb when their mean has 24 bits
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
		empty = empty | ^(p | p>>1)
		ends = ends | p
		full = full | p>>1
	}
	byEnds := [33]float64{1}
	for slot := range len(byEnds) - 1 {
		has := func(bits uint64) float64 { return float64(bits >> (2 * slot) & 1) }
		for k := slot + 1; k >= 0; k-- {
			byEnds[k] *= has(empty) + has(full)
			if k > 0 {
				byEnds[k] += has(ends) * byEnds[k-1]
			}
		}
	}
	for k, ways := 0, 1.0; k < len(byEnds); k, ways = k+2, ways*float64(k+1) {
		states += byEnds[k] * ways
	}
	return states
}
