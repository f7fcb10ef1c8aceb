package sample

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A state is a row of slots, a byte each. A vertex has a slot from the step that first offers it an edge
// until its own, and the dummy vertices have the first two throughout. A slot holds one of these:
const (
	bare      = 0 // no edge; or the slot is not in use
	full      = 1 // two edges
	firstMate = 2 // firstMate+s: one edge, on a path whose other end is in slot s

	maxSlots = math.MaxUint8 + 1 - firstMate
)

// lacks gives the number of edges that a vertex still needs, by what its slot holds.
var lacks = func() (lacks [256]uint8) {
	for held := range lacks {
		lacks[held] = 1
	}
	lacks[bare], lacks[full] = 2, 0
	return lacks
}()

// ErrTooWide means that a state would need more slots than a byte can name.
var ErrTooWide = errors.New("too wide to sample")

// A Plan is a way to sweep a task. Any number of sweeps may use it at once.
type Plan struct {
	task *graph.Task
	*order
	odds []float32 // of each arc of the Graph

	slot      []uint8 // of each vertex of the Graph
	stateSize int     // the slots, rounded up to whole words

	dummyWays  [][]ways // of each dummy vertex, by its edges to the squares from each position on
	firstGuess magnitude
}

// PlanBytes is what NewPlans takes for each vertex of a knight's board, with its garbage.
const PlanBytes = 270

// NewPlans returns two plans, which sweep t from opposite sides. It has at least two vertices.
// The error is ErrTooWide, or that of the context.
func NewPlans(ctx context.Context, t *graph.Task) (plans [2]*Plan, err error) {
	along, across, err := ordersOf(ctx, t)
	if err != nil {
		return plans, err
	}
	for i := range plans {
		p := &Plan{task: t}
		p.order, err = newOrder(ctx, t, along.cornered(t, across))
		if err != nil {
			return plans, err
		}
		if err := p.giveSlots(ctx); err != nil {
			return plans, err
		}
		plans[i] = p
		slices.Reverse(along.vertex)
	}
	odds, err := oddsOf(ctx, t)
	if err != nil {
		return plans, err
	}
	for _, p := range plans {
		if err := p.guessBy(ctx, odds); err != nil {
			return plans, err
		}
	}
	return plans, nil
}

// giveSlots gives each vertex a slot, and uses those of earlier vertices again.
func (p *Plan) giveSlots(ctx context.Context) error {
	const none = math.MaxUint8
	t := p.task
	slots := 0
	p.slot = slices.Repeat([]uint8{none}, t.Graph.Len())
	var free []uint8
	give := func(v int32) {
		last := len(free) - 1
		switch {
		case p.slot[v] != none:
		case last >= 0:
			p.slot[v] = free[last]
			free = free[:last]
		default:
			p.slot[v] = uint8(slots)
			slots++
		}
	}
	for dummy := t.Len(); dummy < t.Graph.Len(); dummy++ {
		give(int32(dummy))
	}
	for at, v := range p.vertex {
		if err := work.Poll(ctx, at); err != nil {
			return err
		}
		give(v)
		for _, u := range t.Neighbours(v) {
			give(u)
		}
		if slots > maxSlots {
			return ErrTooWide
		}
		free = append(free, p.slot[v])
	}
	p.stateSize = (slots + 7) &^ 7
	return nil
}

// guessBy works out the factors of the guess that a step cannot find from a few arcs.
func (p *Plan) guessBy(ctx context.Context, odds []float32) error {
	t := p.task
	meter := work.NewMeter(ctx)
	p.odds = odds
	p.firstGuess = magnitude{fraction: 1}
	for dummy := int32(t.Len()); int(dummy) < t.Graph.Len(); dummy++ {
		oddsAt := make([]float32, t.Len())
		for i, v := range t.Graph.Neighbours(dummy) {
			if !meter.Spend(1) {
				return meter.Err()
			}
			oddsAt[p.position[v]] = odds[int(t.Graph.First[dummy])+i]
		}
		from := make([]ways, t.Len()+1)
		from[t.Len()] = noEdges
		for at, o := range slices.Backward(oddsAt) {
			if !meter.Spend(1) {
				return meter.Err()
			}
			from[at] = from[at+1].with(o)
		}
		p.dummyWays = append(p.dummyWays, from)
		p.firstGuess.multiply(from[0][1])
	}
	for v := range int32(t.Len()) {
		if !meter.Spend(len(t.Graph.Neighbours(v))) {
			return meter.Err()
		}
		p.firstGuess.multiply(p.waysFrom(0, v)[2])
	}
	return nil
}

// waysFrom returns the ways of a vertex by its edges to the vertices from a position on.
func (p *Plan) waysFrom(at int, v int32) ways {
	t := p.task
	if int(v) >= t.Len() {
		return p.dummyWays[int(v)-t.Len()][at]
	}
	w := noEdges
	for i, u := range t.Graph.Neighbours(v) {
		if int(p.position[u]) >= at {
			w = w.with(p.odds[int(t.Graph.First[v])+i])
		}
	}
	return w
}

// A step lets one vertex choose among its edges to later ones. Here and in an offer, an array of three is indexed by
// the number of edges that a vertex lacks, and a float64 is a factor by which the guess changes.
type step struct {
	slot   uint8
	leave  [3]float64 // for the step's vertex, which leaves the guess
	offers []offer
	left   int // the vertices of the Graph that come later
}

// An offer is an edge that a step may take, to a vertex that it may leave with too few edges to come.
type offer struct {
	slot uint8
	must [3]bool    // it must be taken
	open [3]uint8   // 1 if it may be taken or not
	base [3]float64 // if it is passed over; or taken, if it must be
	gain [3]float64 // on top of that, if it is taken by choice; 0 if it cannot be
}

// setStep makes st the step at a position.
func (p *Plan) setStep(st *step, at int) {
	t := p.task
	v := p.vertex[at]
	*st = step{slot: p.slot[v], offers: st.offers[:0], left: t.Graph.Len() - at - 1}
	for lack, w := range p.waysFrom(at, v) {
		if w > 0 {
			st.leave[lack] = 1 / w
		}
	}
	for _, u := range t.Graph.Neighbours(v) {
		if int(p.position[u]) < at {
			continue
		}
		o := offer{slot: p.slot[u]}
		before := p.waysFrom(at, u)
		after := p.waysFrom(at+1, u)
		for lack, w := range before {
			var pass, take float64
			if w > 0 && !t.Requires(v, u) {
				pass = after[lack] / w
			}
			if w > 0 && lack > 0 {
				take = after[lack-1] / w
			}
			o.must[lack] = pass == 0
			if o.must[lack] {
				o.base[lack] = take
			} else {
				o.base[lack] = pass
				o.gain[lack] = take / pass
				if take > 0 {
					o.open[lack] = 1
				}
			}
		}
		st.offers = append(st.offers, o)
	}
}

// A magnitude is fraction × 2^exponent, for numbers past the range of a float64.
type magnitude struct {
	fraction float64
	exponent int
}

func (m *magnitude) multiply(x float64) {
	fraction, exponent := math.Frexp(m.fraction * x)
	*m = magnitude{fraction, m.exponent + exponent}
}
