package frontier

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
)

// maxTracedStates bounds the states that Find holds at once.
const maxTracedStates = 1 << 24

const swept = graph.NoTour("a sweep through every partial tour found none that can be completed")

type state struct {
	pattern uint64
	rank    uint32
}

// A traced is a state with one way to reach it from the layer before.
type traced struct {
	state
	parent int32
	added  uint64 // by the choice
}

// A beam sweeps the whole board, and keeps at most width states of each layer.
type beam struct {
	*Plan
	steps []*step
	width int
	ops   *opTables
	seen  map[state]struct{}
	lossy bool // some state has been let go
}

// Find sweeps once with at most width states in a layer, in time linear in the length of the board.
// It returns an answer, a graph.NoTour if no state had to be let go, or graph.ErrUndecided.
func (p *Plan) Find(ctx context.Context, width int) ([]int32, error) {
	n := len(p.order)
	// Only every stride'th layer is kept. The others are made again on the way back.
	stride := int(math.Sqrt(float64(n))) + 1
	b := &beam{Plan: p, width: min(width, maxTracedStates/(2*stride)), ops: new(opTables), seen: map[state]struct{}{}}
	b.ops.room.Store(maxOpTableBytes / 16)

	side, layer := p.newSide(false, false), []traced{{}}
	var kept [][]traced
	for at := 0; at < n && len(layer) > 0; at++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if at%stride == 0 {
			kept = append(kept, layer)
		}
		b.steps = append(b.steps, side.step(at, at, n-1, true))
		var done bool
		if layer, done = b.next(at, layer); done {
			return b.retrace(ctx, kept, stride)
		}
	}
	if b.lossy {
		return nil, graph.ErrUndecided
	}
	return nil, swept
}

// next returns the layer after the step at a position. If that step can finish the tour, it returns that alone.
func (b *beam) next(at int, from []traced) (layer []traced, done bool) {
	st, finished := b.steps[at], uint64(math.MaxUint64)
	if left := len(b.order) - at; left <= windowSlots {
		finished = 2*lowBits&(uint64(1)<<(2*left)-1) | b.terminalDone()
	}
	clear(b.seen)
	layer = make([]traced, 0, len(from)+len(from)/2)
	for i, source := range from {
		for _, c := range st.choices {
			if !st.allows(c, source.pattern) {
				continue
			}
			before, after := endsOf(source.pattern), endsOf(source.pattern+c.add)
			if bits.OnesCount64(after) > maxEnds {
				b.lossy = true
				continue
			}
			result := [1]uint32{source.rank + firstRank}
			if before != after {
				b.ops.applyAll(opBetween(before, after), result[:], []uint32{source.rank}, 1)
			}
			made := traced{state{st.shifted(source.pattern + c.add), result[0] - firstRank}, int32(i), c.add}
			if source.pattern+c.add == finished {
				return []traced{made}, true
			}
			if _, seen := b.seen[made.state]; !seen && result[0] != closesLoop {
				b.seen[made.state], layer = struct{}{}, append(layer, made)
			}
		}
	}
	if len(layer) > b.width {
		rand.New(rand.NewPCG(uint64(at), uint64(b.width))).Shuffle(len(layer), func(i, j int) { layer[i], layer[j] = layer[j], layer[i] })
		layer, b.lossy = slices.Clone(layer[:b.width]), true
	}
	return layer, false
}

// retrace returns the answer that the last step finished.
func (b *beam) retrace(ctx context.Context, kept [][]traced, stride int) ([]int32, error) {
	n := int32(len(b.order))
	links, degree := make(graph.Links, n+2), make([]uint8, n+2)
	link := func(u, v int32) {
		links[u][degree[u]], links[v][degree[v]] = v, u
		degree[u]++
		degree[v]++
	}
	link(n, n+1)
	index := int32(0)
	for segment, layer := range slices.Backward(kept) {
		var layers [][]traced
		first := segment * stride
		for at := first; at < min(first+stride, len(b.steps)); at++ {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			layer, _ = b.next(at, layer)
			layers = append(layers, layer)
		}
		for i, layer := range slices.Backward(layers) {
			v := b.order[first+i]
			for edges := layer[index].added &^ 3; edges != 0; edges &= edges - 1 {
				switch edge := edges & -edges; {
				case edge < startBit:
					link(v, b.order[first+i+bits.TrailingZeros64(edge)/2])
				case edge == startBit && degree[n] < 2:
					link(v, n)
				default:
					link(v, n+1)
				}
			}
			index = layer[index].parent
		}
	}
	return b.task.Path(ctx, links)
}
