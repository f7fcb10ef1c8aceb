package frontier

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/work"
)

// maxFindMemory bounds Find, at a quarter of the usual memory of a count.
const maxFindMemory = 1 << 30

type state struct {
	pattern uint64
	rank    uint32
}

// A traced is a state with one way to reach it from the layer before. A layer is the states between two steps.
type traced struct {
	state
	parent int32
	added  uint64 // by the choice
}

const (
	tracedBytes    = 32
	candidateBytes = 4 * tracedBytes // in a slice and a map, both with room to grow
)

// A beam sweeps the whole board, and keeps a random sample of each layer. It saves only every
// stride'th layer, and makes the others again on the way back, so it holds 2√n layers for n vertices.
type beam struct {
	*Plan
	meter  work.Meter
	ops    *opTables
	steps  []*step
	stride int
	saved  [][]traced

	keeps, considers int // the most states in a layer, after and before the sample is taken
	candidates       []traced
	seen             map[state]struct{}
	lossy            bool // some state has been let go, so that to find nothing proves nothing
}

// Find sweeps once with at most so many states in a layer, in time linear in the length of the board.
// It returns an answer, a graph.NoTour if no state had to be let go, graph.ErrUndecided or the context's error.
func (p *Plan) Find(ctx context.Context, states int) ([]int32, error) {
	return p.find(ctx, states, min(maxFindMemory, work.DefaultMemory()))
}

// find gives half of the memory to layers, a quarter to candidates, an eighth to steps and a little to ops.
func (p *Plan) find(ctx context.Context, states int, memory int64) ([]int32, error) {
	n := len(p.order)
	b := &beam{Plan: p, meter: work.NewMeter(ctx), ops: new(opTables), stride: int(math.Sqrt(float64(n))) + 1, seen: map[state]struct{}{}}
	b.keeps, b.considers = min(states, int(memory/2/tracedBytes)/(2*b.stride)), int(memory/4/candidateBytes)
	b.ops.room.Store(memory / 64)
	b.steps = make([]*step, 0, n)

	stepper, stepMemory, layer := p.newStepper(false, false), &budget{limit: memory / 8}, []traced{{}}
	for at := 0; at < n && len(layer) > 0; at++ {
		if at%b.stride == 0 {
			b.saved = append(b.saved, layer)
		}
		stepper.next(at, at, n-1, true)
		st, err := stepper.keep(stepMemory)
		if err != nil {
			return nil, graph.ErrUndecided
		}
		b.steps = append(b.steps, st)
		var done bool
		if layer, done, err = b.next(at, layer); err != nil {
			return nil, err
		} else if done {
			return b.retrace(ctx)
		}
	}
	if b.lossy {
		return nil, graph.ErrUndecided
	}
	return nil, swept
}

// finished returns the pattern of a tour that the step at a position finishes: every vertex from there on is full.
// If that step cannot be the last, it returns one that does not occur.
func (b *beam) finished(at int) uint64 {
	const never = math.MaxUint64
	left := len(b.order) - at
	if left > windowSlots {
		return never
	}
	for _, v := range b.order[at+1:] {
		for _, u := range b.task.Near(v) {
			if int(b.position[u]) > at && b.task.Requires(u, v) { // the tour would lack an edge that is yet to be offered
				return never
			}
		}
	}
	return 2*lowBits&(uint64(1)<<(2*left)-1) | b.terminalDone()
}

// next returns the layer after the step at a position, the same each time. If that step can finish the tour, it returns that alone.
func (b *beam) next(at int, from []traced) (layer []traced, done bool, err error) {
	if !b.meter.Look() {
		return nil, false, b.meter.Err()
	}
	st, finished := b.steps[at], b.finished(at)
	clear(b.seen)
	b.candidates = b.candidates[:0]
	for i, source := range from {
		if !b.meter.Spend(len(st.choices)) {
			return nil, false, b.meter.Err()
		}
		for _, c := range st.choices {
			switch {
			case !st.allows(c, source.pattern):
			case source.pattern+c.add == finished:
				return []traced{{parent: int32(i), added: c.add}}, true, nil
			default:
				b.consider(st, c, source.state, int32(i))
			}
		}
	}
	if layer = b.candidates; len(layer) > b.keeps {
		rand.New(rand.NewPCG(uint64(at), uint64(b.keeps))).Shuffle(len(layer), func(i, j int) { layer[i], layer[j] = layer[j], layer[i] })
		layer, b.lossy = layer[:b.keeps], true
	}
	return slices.Clone(layer), false, nil
}

// consider adds what a choice makes of a state to the candidates, unless it closes a loop or is there already.
func (b *beam) consider(st *step, c choice, source state, parent int32) {
	before, after := endsOf(source.pattern), endsOf(source.pattern+c.add)
	if bits.OnesCount64(after) > maxEnds || len(b.candidates) >= b.considers {
		b.lossy = true
		return
	}
	result := [1]uint32{source.rank + firstRank}
	if before != after {
		b.ops.applyAll(opBetween(before, after), result[:], []uint32{source.rank}, 1)
	}
	made := state{st.shifted(source.pattern + c.add), result[0] - firstRank}
	if _, seen := b.seen[made]; !seen && result[0] != closesLoop {
		b.seen[made], b.candidates = struct{}{}, append(b.candidates, traced{made, parent, c.add})
	}
}

// retrace returns the answer that the last step finished, by following its parents back.
func (b *beam) retrace(ctx context.Context) ([]int32, error) {
	n := int32(len(b.order))
	links := graph.NoLinks(int(n) + 2)
	links.Add(n, n+1)
	index := int32(0)
	for i, layer := range slices.Backward(b.saved) {
		var layers [][]traced
		first := i * b.stride
		for at := first; at < min(first+b.stride, len(b.steps)); at++ {
			var err error
			if layer, _, err = b.next(at, layer); err != nil {
				return nil, err
			}
			layers = append(layers, layer)
		}
		for j, layer := range slices.Backward(layers) {
			b.link(links, first+j, layer[index].added)
			index = layer[index].parent
		}
	}
	return b.task.Path(ctx, links)
}

// link adds the edges that the vertex at a position chose.
func (b *beam) link(links graph.Links, at int, added uint64) {
	v, n := b.order[at], int32(len(b.order))
	for edges := added &^ 3; edges != 0; edges &= edges - 1 { // slot 0 is the vertex itself
		switch edge := edges & -edges; {
		case edge < startBit:
			links.Add(v, b.order[at+bits.TrailingZeros64(edge)/2])
		case edge == startBit && links.Free(n) > 0:
			links.Add(v, n)
		default:
			links.Add(v, n+1)
		}
	}
}
