package frontier

import (
	"context"
	"hash/maphash"
	"math"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A diagram is a layered decision diagram: a sweep from one side to the other that keeps its arcs, which say what state
// each choice leads to. Each path through it is one answer. Without pairings it has far fewer states, and each path is
// one cycle cover.
type diagram struct {
	*Plan
	stages []*stage // by position. On a long board the layers repeat, and share their stages.
	last   *layer
}

// A node is a state of a diagram.
type node struct{ pattern, rank uint64 }

// closed is the rank of a state whose cycle is whole. It can only wait for the sweep to end.
const closed = math.MaxUint64

// A layer is the states between two steps.
type layer struct {
	nodes []node
	after map[*step]*stage
}

func newLayer(nodes []node) *layer { return &layer{nodes, map[*step]*stage{}} }

// A stage is the arcs of one step from one layer. State i has those from first[i] to first[i+1].
type stage struct {
	step    *step
	first   []int32
	targets []int32
	choices []uint16
	to      *layer

	before, after []float64 // the weights of the two layers, when a Drawer last computed them
}

// DiagramLimits limits a diagram, and with it the time that is lost on one that turns out too large.
type DiagramLimits struct {
	Layer  int   // states in one layer
	States int   // in all the layers that differ; each takes about 40 bytes
	Arcs   int64 // over the whole sweep, which is the work of weighing it
}

type diagramBuilder struct {
	meter work.Meter
	ops   *opTables         // nil for a diagram without pairings
	index map[node]int32    // of each node in the layer being made
	known map[uint64]*layer // by the sum of the hashes of their nodes
	seed  maphash.Seed
}

// newDiagram returns graph.ErrUndecided if the diagram is past its limits.
func (p *Plan) newDiagram(ctx context.Context, pairings bool, limits DiagramLimits) (*diagram, error) {
	const memory = 64 << 20 // for steps, and again for ops
	b := &diagramBuilder{meter: work.NewMeter(ctx), known: map[uint64]*layer{}, seed: maphash.MakeSeed()}
	if pairings {
		b.ops = new(opTables)
		b.ops.room.Store(memory)
	}
	d := &diagram{Plan: p, last: newLayer([]node{{}})}
	stepper := p.newStepper(false, false, nil)
	steps := &budget{limit: memory}
	for at := range p.order {
		stepper.next(at, true)
		st, err := stepper.keep(steps)
		if err != nil {
			return nil, graph.ErrUndecided
		}
		next := d.last.after[st]
		if next == nil {
			next, err = b.stage(d.last, st, min(limits.Layer, limits.States))
			if err != nil {
				return nil, err
			}
			d.last.after[st] = next
			limits.States -= len(next.to.nodes)
		}
		limits.Arcs -= int64(len(next.targets))
		if limits.Arcs < 0 {
			return nil, graph.ErrUndecided
		}
		d.stages = append(d.stages, next)
		d.last = next.to
		if !b.meter.Spend(len(st.choices)) {
			return nil, b.meter.Err()
		}
	}
	return d, nil
}

// stage takes a step from a layer, if that makes at most maxStates.
func (b *diagramBuilder) stage(from *layer, st *step, maxStates int) (*stage, error) {
	s := &stage{step: st, first: make([]int32, 1, len(from.nodes)+1), to: newLayer(nil)}
	b.index = make(map[node]int32, len(from.nodes))
	hash := uint64(0)
	for _, source := range from.nodes {
		for i, c := range st.choices {
			if !st.allows(c, source.pattern) {
				continue
			}
			rank, ok := b.rankAfter(source, c)
			if !ok {
				continue
			}
			state := node{st.shifted(source.pattern + c.add), rank}
			target, seen := b.index[state]
			if !seen {
				target = int32(len(b.index))
				b.index[state] = target
				s.to.nodes = append(s.to.nodes, state)
				hash += maphash.Comparable(b.seed, state)
			}
			s.targets = append(s.targets, target)
			s.choices = append(s.choices, uint16(i))
		}
		s.first = append(s.first, int32(len(s.targets)))
		if len(b.index) > maxStates {
			return nil, graph.ErrUndecided
		}
		if !b.meter.Spend(len(st.choices)) {
			return nil, b.meter.Err()
		}
	}
	if !b.redirect(s, b.known[hash]) {
		b.known[hash] = s.to
	}
	return s, nil
}

// rankAfter returns the pairing that a choice leaves, and false if it closes a subtour or comes
// after the cycle has closed.
func (b *diagramBuilder) rankAfter(source node, c choice) (rank uint64, ok bool) {
	if b.ops == nil || c.add == 0 {
		return source.rank, true
	}
	if source.rank == closed {
		return closed, false
	}
	before, after := endsOf(source.pattern), endsOf(source.pattern+c.add)
	result := b.ops.apply(opBetween(before, after), source.rank)
	if result == closesSubtour {
		return closed, after == 0
	}
	return result - firstRank, true
}

// redirect makes a new stage lead to an earlier layer, if that has exactly the same states.
// So the diagram of a long board takes no more memory than that of a short one.
func (b *diagramBuilder) redirect(s *stage, earlier *layer) bool {
	if earlier == nil || len(earlier.nodes) != len(b.index) {
		return false
	}
	place := make([]int32, len(earlier.nodes))
	for i, state := range earlier.nodes {
		ours, found := b.index[state]
		if !found {
			return false
		}
		place[ours] = int32(i)
	}
	for i, target := range s.targets {
		s.targets[i] = place[target]
	}
	s.to = earlier
	return true
}
