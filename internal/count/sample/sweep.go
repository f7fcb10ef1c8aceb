package sample

import (
	"bytes"
	"context"
	"encoding/binary"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/work"
)

// A layer is the population between two steps.
type layer struct {
	states []uint8   // end to end
	scores []float64 // in units of scale
	scale  magnitude

	lossy bool // some choice has been let go, in this step or before
}

// A sweep takes the steps of a plan. A step's result depends only on the layer before it, and on the seed.
type sweep struct {
	*Plan
	meter      work.Meter
	population int
	seed       uint64
	source     rand.PCG
	random     *rand.Rand

	// A score under this share of the total is raised to it. That loses no answer, but is
	// a bias. With 0, it takes its chance.
	floor  float64
	raised bool

	layer
	step    step
	choices []choice // after a step, the way to each state
	spare   []uint8
	table   []int32 // for merge

	// The offers that one state is free to take or leave, for list.
	openSlots [256]uint8
	openGains [256]float64
}

// mostChoices times the population is the most choices that are listed before they are thinned.
// A knight's states have two or three each; another piece's can have thousands.
const mostChoices = 4

const scoreBytes, wayBytes, choiceBytes, tableBytes = 8, 8, 16, 16 // a state

// Bytes returns the most memory that one estimate takes, with its garbage.
func (p *Plan) Bytes(population int) int64 {
	return 2 * int64(population) * int64(2*p.stateSize+mostChoices*choiceBytes+scoreBytes+tableBytes)
}

func (p *Plan) newSweep(ctx context.Context, population int, seed uint64) *sweep {
	s := &sweep{Plan: p, meter: work.NewMeter(ctx), population: population, seed: seed}
	s.random = rand.New(&s.source)
	s.layer = layer{states: make([]uint8, p.stateSize), scores: []float64{1}, scale: p.firstGuess}
	if !p.task.Cycle {
		s.states[0], s.states[1] = firstMate+1, firstMate+0
	}
	return s
}

// Estimate sweeps once, with about so many states. The mean of its result over all seeds is the number of answers.
// It fails only if the context ends.
func (p *Plan) Estimate(ctx context.Context, population int, seed uint64) (*big.Float, error) {
	s := p.newSweep(ctx, population, seed)
	for at := 0; at < len(p.vertex) && len(s.scores) > 0; at++ {
		if !s.advance(at) {
			return nil, s.meter.Err()
		}
	}
	return s.answers(), nil
}

// Exact returns the number of answers, apart from rounding, or nil as soon as a step has
// more choices than the population. It fails only if the context ends.
func (p *Plan) Exact(ctx context.Context, population int) (*big.Float, error) {
	return p.exact(ctx, population, faint, faint*1e30)
}

// exact is Exact, with the floor to sweep by and a far higher one to check it against.
func (p *Plan) exact(ctx context.Context, population int, lowFloor, highFloor float64) (*big.Float, error) {
	withFloor := func(floor float64) (answers *big.Float, raised bool, err error) {
		s := p.newSweep(ctx, population, 0)
		s.floor = floor
		for at := range p.vertex {
			if !s.advance(at) || s.lossy {
				return nil, false, s.meter.Err()
			}
		}
		return s.answers(), s.raised, nil
	}
	answers, raised, err := withFloor(lowFloor)
	if !raised {
		return answers, err
	}
	// What a floor adds is at most in proportion to it. So if a far higher one adds
	// little, this one added nothing that shows.
	more, _, err := withFloor(highFloor)
	if more == nil || more.Cmp(new(big.Float).Add(answers, answers)) > 0 {
		return nil, err
	}
	return answers, nil
}

// answers returns the score of the last layer, which has one state or none.
func (l *layer) answers() *big.Float {
	if len(l.scores) == 0 {
		return new(big.Float)
	}
	x := big.NewFloat(l.scores[0] * l.scale.fraction)
	return x.SetMantExp(x, l.scale.exponent)
}

// advance takes the step at a position. It reports false if the context has ended.
func (s *sweep) advance(at int) bool {
	s.setStep(&s.step, at)
	s.source.Seed(s.seed, uint64(at)*golden)
	s.choices = s.choices[:0]
	for parent := range s.scores {
		listed := len(s.choices)
		s.list(parent)
		if !s.meter.Spend(len(s.step.offers) + len(s.choices) - listed) {
			return false
		}
		if len(s.choices) > mostChoices*s.population {
			s.thin()
		}
	}
	total := s.thin()
	if len(s.choices) > 0 {
		s.scale.multiply(total)
	}
	return s.makeStates(1/total) && s.merge()
}

// golden is 2^64 over the golden ratio, whose multiples scatter.
const golden = 0x9e3779b97f4a7c15

// faint is the least share of the total that a score may have. A kind of state can fall behind
// the others at every step of a long board, and must not vanish unnoticed.
const faint = 1e-150

// thin brings the choices down to the population, and returns their total score.
func (s *sweep) thin() (total float64) {
	least := 1.0
	for i := range s.choices {
		score := s.choices[i].score
		total += score
		if score < least {
			least = score
		}
	}
	if floor := s.floor * total; least < floor {
		for i := range s.choices {
			s.choices[i].score = max(s.choices[i].score, floor)
		}
		least = floor
		s.raised = true
	}
	cut := faint * total
	if len(s.choices) > s.population {
		cut = max(cut, cutFor(s.choices, s.population, total))
	} else if least >= cut {
		return total
	}
	s.choices = thin(s.choices, cut, s.random.Float64())
	s.lossy = true
	return total
}

// list adds the choices of a state.
func (s *sweep) list(parent int) {
	st := &s.step
	state := s.states[parent*s.stateSize:][:s.stateSize]
	lack := lacks[state[st.slot]]
	c := choice{s.scores[parent] * st.leave[lack], way{parent: int32(parent)}}
	slots := &s.openSlots
	gains := &s.openGains
	open := uint8(0)
	for i := range st.offers {
		o := &st.offers[i]
		theirs := lacks[state[o.slot]]
		c.score *= o.base[theirs]
		if o.must[theirs] {
			if c.edges == lack || o.base[theirs] == 0 {
				return
			}
			c.to[c.edges] = o.slot
			c.edges++
		}
		slots[open] = o.slot
		gains[open] = o.gain[theirs]
		open += o.open[theirs]
	}
	c.score += faint * faint // so that no product comes to 0
	if lack == 0 {
		s.choices = append(s.choices, c)
		return
	}

	// last adds a choice for each open offer, from one on, as the last edge that the vertex lacks.
	// That edge makes a loop if it goes to the far end of the path that the vertex is on by then.
	last := func(c choice, from uint8) {
		far := state[st.slot]
		if lack == 2 {
			far = state[c.to[0]]
		}
		for i := from; i < open; i++ {
			if far != firstMate+slots[i] || s.finishes(state, lack) {
				d := c
				d.score = c.score * gains[i]
				d.edges = lack
				d.to[lack-1] = slots[i]
				s.choices = append(s.choices, d)
			}
		}
	}
	switch lack - c.edges {
	case 0: // offer the last edge that it must take again, to have it tested for a loop
		slots[0] = c.to[lack-1]
		gains[0] = 1
		open = 1
		last(c, 0)
	case 1:
		last(c, 0)
	case 2:
		for i := range open {
			d := c
			d.score = c.score * gains[i]
			d.to[0] = slots[i]
			last(d, i+1)
		}
	}
}

// finishes reports whether a loop, made by a vertex that lacks so many edges, would be a whole answer.
func (s *sweep) finishes(state []uint8, lack uint8) bool {
	return s.step.left < len(state) && bytes.Count(state, []byte{full})+int(lack) == s.step.left
}

// makeStates replaces the layer by what the choices make of it, with the scores multiplied by a factor.
func (s *sweep) makeStates(factor float64) bool {
	size := s.stateSize
	own := s.step.slot
	states := slices.Grow(s.spare[:0], size*len(s.choices))[:size*len(s.choices)]
	s.scores = slices.Grow(s.scores[:0], len(s.choices))[:len(s.choices)]
	for i := range s.choices {
		if !s.meter.Spend(1) {
			return false
		}
		c := &s.choices[i]
		state := states[i*size:][:size]
		old := s.states[int(c.parent)*size:][:size]
		copy(state, old)
		if c.edges > 0 {
			// The vertex joins two paths, perhaps of one vertex each. Their far ends become mates.
			a := own
			b := c.to[0]
			if c.edges == 2 {
				a = c.to[1]
			}
			farA, farB := farEnd(old, a), farEnd(old, b)
			state[a], state[b] = full, full
			if farA != b {
				state[farA], state[farB] = firstMate+farB, firstMate+farA
			}
		}
		state[own] = bare
		s.scores[i] = c.score * factor
	}
	s.states, s.spare = states, s.states
	return true
}

// farEnd returns the slot at the other end of the path from a slot that is not full.
func farEnd(state []uint8, slot uint8) uint8 {
	far := state[slot] - firstMate
	if state[slot] == bare {
		far = slot
	}
	return far
}

// merge adds up the states that are the same. Each keeps one of its ways, in proportion to their scores.
func (s *sweep) merge() bool {
	size := s.stateSize
	tableBits := bits.Len(uint(2 * len(s.scores)))
	s.table = slices.Grow(s.table[:0], 1<<tableBits)[:1<<tableBits]
	clear(s.table) // it holds indexes from 1
	kept := 0
	for i, score := range s.scores {
		if !s.meter.Spend(1) {
			return false
		}
		state := s.states[i*size:][:size]
		hash := uint64(0)
		for at := 0; at < size; at += 8 {
			hash = (bits.RotateLeft64(hash, 29) ^ binary.LittleEndian.Uint64(state[at:])) * golden
		}
		for at := int(hash >> (64 - tableBits)); ; at = (at + 1) & (len(s.table) - 1) {
			same := int(s.table[at]) - 1
			if same < 0 {
				copy(s.states[kept*size:], state)
				s.scores[kept] = score
				s.choices[kept] = s.choices[i]
				kept++
				s.table[at] = int32(kept)
				break
			}
			if bytes.Equal(s.states[same*size:][:size], state) {
				s.scores[same] += score
				if s.random.Float64()*s.scores[same] < score {
					s.choices[same] = s.choices[i]
				}
				break
			}
		}
	}
	s.states = s.states[:kept*size]
	s.scores = s.scores[:kept]
	s.choices = s.choices[:kept]
	return true
}
