package shape

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// A state is some bytes. The first says whether the cycle has closed. Then comes a slot for each vertex of the
// frontier, which holds bare, full, or the slot of its mate. Last comes a bit for each chosen edge that is remembered.
const (
	closedSlot = 0
	bare, full = 0, 1
	firstSlot  = 2
	maxSlots   = 256
)

// unit is the bound that stands for a cost of 1.
const (
	unitBits = 10
	unit     = 1 << unitBits
)

// forbidden is the cost of what may not be. It is more than any answer costs.
const forbidden = 1 << 20

// A score is the cost of a state so far, with a lower bound and a guess at the cost of an answer through it.
type score struct {
	bound int64 // in units
	guess float32
	cost  int32
}

func exactly(cost int) score {
	if cost >= forbidden {
		return score{bound: impossible}
	}
	return score{int64(cost) * unit, float32(cost), int32(cost)}
}

// impossible is the bound of a state that leads to no answer.
const impossible = 1 << 52

func (s score) plus(t score) score {
	return score{s.bound + t.bound, s.guess + t.guess, s.cost + t.cost}
}
func (s score) minus(t score) score {
	return score{s.bound - t.bound, s.guess - t.guess, s.cost - t.cost}
}

// A plan is the steps of a sweep of a window, one for each vertex.
//
// What is still to pay from a state is a sum: a term for each later vertex, by the edges that it lacks, and a term for
// each edge that is remembered. A step changes few terms, and the plan holds those changes.
type plan struct {
	*window
	steps        []step
	slots, bytes int // of a state
	start        score
}

type step struct {
	slot     uint8
	entering [][2]uint8 // the slots of two mates that are new to the frontier
	leave    [3]score   // by the edges that the vertex lacks
	skip     score
	exits    []exit
	memories []memory
}

// An exit is an edge from a step's vertex to a later one. Its arrays go by the edges that the later one lacks.
type exit struct {
	edge         int
	slot, waitOn uint8 // the edge is open only once the slot waitOn is full, unless that is closedSlot
	leave, take  [3]score
	remember     [3]bit
	withEarlier  []score // the cost with each exit before it
}

// A memory is what a step does to a state that remembers a certain edge.
type memory struct {
	bit
	expires bool
	leave   score
	effects []effect
}

// An effect is what a remembered edge adds to taking an exit.
type effect struct {
	exit int
	score
	forgets bool
}

// A bit is a place among the bits of a state. The zero bit is none.
type bit struct {
	index int32
	mask  uint8
}

// A pool hands out the lowest numbers that are free.
type pool []bool

func (p *pool) take() int {
	i := slices.Index(*p, false)
	if i < 0 {
		i = len(*p)
		*p = append(*p, false)
	}
	(*p)[i] = true
	return i
}

// A planner makes the steps of a plan, in order.
type planner struct {
	*plan
	slotOf  []uint8
	beliefs *messages
	toPay   [][][3]score // by vertex, by how many of its edges are decided, and by the edges that it lacks

	next    int   // the first edge that is not decided
	decided []int // by vertex, how many of its edges are
	live    []remembered
	places  pool // among the bits
}

// A remembered is an edge that has a bit in the state.
type remembered struct {
	edge, place int
	term        score
}

// newPlan returns the plan of a window, or nil if it is too large or the context ends.
func newPlan(w *window, temperature float64) *plan {
	if w.tooLarge() {
		return nil
	}
	p := &planner{plan: &plan{window: w, steps: make([]step, len(w.vertices))}, decided: make([]int, len(w.vertices))}
	p.giveSlots()
	if p.slots > maxSlots || !w.meter.Look() {
		return nil
	}
	p.beliefs = w.beliefs(temperature)
	for v := 0; v < len(w.vertices) && w.meter.Spend(maxSlots); v++ {
		p.toPay = append(p.toPay, p.vertexTerms(int32(v)))
		p.start = p.start.plus(p.toPay[v][0][w.vertices[v].lack])
	}
	for v := 0; v < len(w.vertices) && w.meter.Spend(maxSlots); v++ {
		p.planStep(v)
	}
	if w.meter.Err() != nil {
		return nil
	}
	p.bytes = (p.slots + (len(p.places)+7)/8 + 7) &^ 7
	return p.plan
}

func (p *planner) planStep(v int) {
	st, x := &p.steps[v], &p.vertices[v]
	st.slot = p.slotOf[v]
	st.skip = exactly(x.skip)
	for lack := range st.leave {
		st.leave[lack] = score{}.minus(p.toPay[v][p.decided[v]][lack])
	}
	exits := x.edges[p.decided[v]:]
	p.next += len(exits)
	for _, e := range exits {
		p.decided[p.edges[e].ends[1]]++
	}
	st.memories = p.recall(exits)
	for j, e := range exits {
		st.exits = append(st.exits, p.planExit(e, exits[:j]))
	}
}

// recall returns what a step with some exits does to the edges that are remembered, and frees the bits that expire.
func (p *planner) recall(exits []int) (memories []memory) {
	var kept []remembered
	for _, r := range p.live {
		term, lives := p.edgeTerm(r.edge)
		m := memory{bit: p.bit(r.place), expires: !lives, leave: term.minus(r.term)}
		for j, e := range exits {
			// Once a vertex is full its angle is paid for, and the edge that came first is of no more use.
			forgets := lives && p.measure != Crossings && p.edges[e].ends[1] == p.edges[r.edge].ends[1]
			cost := exactly(p.between(e, r.edge))
			if forgets {
				cost = cost.minus(term)
			}
			if forgets || cost != (score{}) {
				m.effects = append(m.effects, effect{j, cost, forgets})
			}
		}
		if m.effects != nil || m.expires {
			memories = append(memories, m)
		}
		p.places[r.place] = lives
		if lives {
			kept = append(kept, remembered{r.edge, r.place, term})
		}
	}
	p.live = kept
	return memories
}

func (p *planner) bit(place int) bit { return bit{int32(p.slots + place/8), 1 << (place % 8)} }

// planExit returns the exit by an edge, given those before it in the same step.
func (p *planner) planExit(e int, earlier []int) exit {
	u := p.edges[e].ends[1]
	out := exit{edge: e, slot: p.slotOf[u]}
	if p.interchangeable && int(p.vertices[u-1].id) == p.task.Len() { // u is the dummy vertex of the end
		out.waitOn = p.slotOf[u-1]
	}
	var remember bit
	term, lives := p.edgeTerm(e)
	if lives {
		place := p.places.take()
		remember = p.bit(place)
		p.live = append(p.live, remembered{e, place, term})
	}
	before, after := p.toPay[u][p.decided[u]-1], p.toPay[u][p.decided[u]]
	out.take[0] = exactly(forbidden)
	for lack := 1; lack <= 2; lack++ {
		out.leave[lack] = after[lack].minus(before[lack])
		out.take[lack] = exactly(p.edges[e].cost).plus(after[lack-1]).minus(after[lack])
		if lack == 2 || p.measure == Crossings {
			out.take[lack] = out.take[lack].plus(term)
			out.remember[lack] = remember
		}
	}
	for _, f := range earlier {
		out.withEarlier = append(out.withEarlier, exactly(p.between(e, f)))
	}
	return out
}

// giveSlots gives each vertex a slot, from the first step that can touch it or its mate.
func (p *planner) giveSlots() {
	slots := make([]uint8, len(p.vertices))
	taken := pool{true, true}
	for v := 0; v < len(slots) && len(taken) <= maxSlots; v++ {
		enter := func(u int32) {
			if slots[u] != 0 {
				return
			}
			slots[u] = uint8(taken.take())
			if x := &p.vertices[u]; x.lack == 1 {
				slots[x.mate] = uint8(taken.take())
				p.steps[v].entering = append(p.steps[v].entering, [2]uint8{slots[u], slots[x.mate]})
			}
		}
		enter(int32(v))
		for _, e := range p.vertices[v].edges {
			enter(p.edges[e].ends[1])
		}
		taken[slots[v]] = false
	}
	p.slots = len(taken)
	p.slotOf = slots
}

// price returns what an edge costs one of its ends.
func (p *planner) price(e int, v int32) score {
	side := p.edges[e].side(v)
	move := graph.Edge{U: p.vertices[v].id, V: p.vertices[p.edges[e].ends[1-side]].id}
	return score{bound: p.leastCost(e)/2 + p.multipliers[move], guess: float32(p.beliefs.price(e, side))}
}

// either returns what is to pay if there is a choice of two ways.
func (p *planner) either(a, b score) score {
	switch {
	case a.bound > impossible/2:
		return b
	case b.bound > impossible/2:
		return a
	}
	return score{bound: min(a.bound, b.bound), guess: float32(p.beliefs.softMin(float64(a.guess), float64(b.guess)))}
}

// second returns what v has to pay for one of some edges, if it has the edge e already.
func (p *planner) second(v int32, e int, edges []int) score {
	toPay := exactly(forbidden)
	for _, f := range edges {
		toPay = p.either(toPay, p.price(f, v).plus(toCome(p.angle(e, f))))
	}
	return toPay
}

// toCome is exactly for a cost that is not yet paid.
func toCome(cost int) score {
	s := exactly(cost)
	s.cost = 0
	return s
}

// vertexTerms returns toPay for one vertex.
func (p *planner) vertexTerms(v int32) [][3]score {
	x := &p.vertices[v]
	terms := make([][3]score, len(x.edges)+1)
	terms[len(x.edges)] = [3]score{1: exactly(forbidden), 2: toCome(x.skip)}
	for k, e := range slices.Backward(x.edges) {
		terms[k][1] = p.either(terms[k+1][1], p.price(e, v))
		if x.lack == 2 {
			terms[k][2] = p.either(terms[k+1][2], p.price(e, v).plus(p.second(v, e, x.edges[k+1:])))
		}
	}
	return terms
}

// edgeTerm returns what a chosen edge adds to what is still to pay.
// It reports false if no edge that is left has a cost with it, so that it can be forgotten.
func (p *planner) edgeTerm(e int) (term score, lives bool) {
	if pairs := p.edges[e].pairs; len(pairs) == 0 || pairs[len(pairs)-1].edge < p.next {
		return score{}, false
	}
	if v := p.edges[e].ends[1]; p.measure != Crossings {
		return p.second(v, e, p.vertices[v].edges[p.decided[v]:]).minus(p.toPay[v][p.decided[v]][1]), true
	}
	for _, crossing := range p.edges[e].pairs {
		if crossing.edge >= p.next {
			term.bound += crossing.halfGain()
			term.guess += float32(p.beliefs.allowance(crossing))
		}
	}
	return term, true
}
