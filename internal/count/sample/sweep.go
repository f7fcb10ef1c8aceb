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

// A sweep takes the steps of a plan.
type sweep struct {
	*Plan
	meter      work.Meter
	population int
	seed       uint64
	source     rand.PCG
	random     *rand.Rand

	// The population between two steps.
	states []uint8   // end to end
	scores []float64 // in units of scale
	scale  magnitude
	lossy  bool // some choice has been dropped, in this step or before

	// A score under this fraction of the total is raised to it. That loses no answer, but it is a bias.
	// With a floor of 0, such a score is resampled like any other.
	floor  float64
	raised bool

	step    step
	choices []choice
	spare   []uint8 // for makeStates
	table   []int32 // for merge

	// The offers that one state is free to take or leave, for list.
	openSlots [256]uint8
	openGains [256]float64
}

// maxChoicesPerState times the population is the greatest number of choices that are listed before they are resampled.
// A knight's states have two or three each; another piece's can have thousands.
const maxChoicesPerState = 4

// Bytes returns the most memory that one estimate takes, with its garbage.
func (p *Plan) Bytes(population int) int64 {
	const choiceBytes, scoreAndTableBytes = 16, 24
	return 2 * int64(population) * int64(2*p.stateSize+maxChoicesPerState*choiceBytes+scoreAndTableBytes)
}

func (p *Plan) newSweep(ctx context.Context, population int, seed uint64) *sweep {
	s := &sweep{
		Plan:       p,
		meter:      work.NewMeter(ctx),
		population: population,
		seed:       seed,
		states:     make([]uint8, p.stateSize),
		scores:     []float64{1},
		scale:      p.firstGuess,
	}
	s.random = rand.New(&s.source)
	if !p.task.Cycle {
		s.states[0], s.states[1] = firstMate+1, firstMate+0 // the dummy vertices are the ends of one path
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

// exact is Exact, with the floor to sweep by and a far higher one to check it against. The floor is for long boards
// 3 or 4 wide, on which some states fall so far behind that they would otherwise have to be resampled.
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

// answers returns the score after the last step, which leaves one state or none.
func (s *sweep) answers() *big.Float {
	if len(s.scores) == 0 {
		return new(big.Float)
	}
	x := big.NewFloat(s.scores[0] * s.scale.fraction)
	return x.SetMantExp(x, s.scale.exponent)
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
		if len(s.choices) > maxChoicesPerState*s.population {
			s.resample()
		}
	}
	total := s.resample()
	if len(s.choices) > 0 {
		s.scale.multiply(total)
	}
	return s.makeStates(1/total) && s.merge()
}

// golden is 2^64 over the golden ratio, whose multiples scatter.
const golden = 0x9e3779b97f4a7c15

// faint is the least fraction of the total that a score may have. A kind of state can fall behind
// the others at every step of a long board, and must not vanish unnoticed.
const faint = 1e-150

// resample brings the choices down to the population, and returns their total score.
func (s *sweep) resample() (total float64) {
	lowest := 1.0
	for i := range s.choices {
		score := s.choices[i].score
		total += score
		if score < lowest {
			lowest = score
		}
	}
	if floor := s.floor * total; lowest < floor {
		for i := range s.choices {
			s.choices[i].score = max(s.choices[i].score, floor)
		}
		lowest = floor
		s.raised = true
	}
	threshold := faint * total
	if len(s.choices) > s.population {
		threshold = max(threshold, thresholdFor(s.choices, s.population, total))
	} else if lowest >= threshold {
		return total
	}
	s.choices = resample(s.choices, threshold, s.random.Float64())
	s.lossy = true
	return total
}

// list adds the choices of a state.
func (s *sweep) list(parent int) {
	st := &s.step
	state := s.states[parent*s.stateSize:][:s.stateSize]
	lack := lacks[state[st.slot]]
	c := choice{score: s.scores[parent] * st.leave[lack], parent: int32(parent)}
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

	// last adds a choice for each open offer from an index on, with that offer as the last edge that the vertex lacks.
	// That edge closes a cycle if it goes to the far end of the path that the vertex is on by then.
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
	case 0: // offer the last edge that it must take again, to have it tested for a subtour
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

// finishes reports whether a cycle, made by a vertex that lacks so many edges, would be a whole answer.
func (s *sweep) finishes(state []uint8, lack uint8) bool {
	return s.step.left < len(state) && bytes.Count(state, []byte{full})+int(lack) == s.step.left
}

// makeStates replaces the states by what the choices make of them, with the scores multiplied by a factor.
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

// merge adds up the states that are the same.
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
				kept++
				s.table[at] = int32(kept)
				break
			}
			if bytes.Equal(s.states[same*size:][:size], state) {
				s.scores[same] += score
				break
			}
		}
	}
	s.states = s.states[:kept*size]
	s.scores = s.scores[:kept]
	return true
}
