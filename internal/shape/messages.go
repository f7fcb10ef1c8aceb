package shape

import (
	"cmp"
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// Both the bound and the guess relax the problem to one choice at each vertex: its cheapest pair of edges, at the
// prices that it sees. They differ in the prices, and both get them by passing messages. A vertex's message about an
// edge is how much more it pays with that edge than without, apart from the edge's own price.
//
//   - For the bound, the two prices of an edge add up to its cost, so they differ by a Lagrange multiplier, and any
//     multipliers give a true bound. To even out the two ends' messages is coordinate ascent on the smoothed dual.
//   - For the guess, the price at one end is the cost plus the other end's message. That is belief propagation.

// messages holds what both ends of each edge say about it.
type messages struct {
	*window
	temperature float64
	said        [][2]float64
	costs       []float64 // of each edge, with an allowance for the edges that may cross it
	price       func(e, side int) float64
	options     []option
}

// An option is one way for a vertex to get its edges.
type option struct {
	i, j int // places among the vertex's edges, where one past the last stands for none
	cost float64
}

func (w *window) newMessages() *messages {
	return &messages{window: w, said: make([][2]float64, len(w.edges)), costs: make([]float64, len(w.edges))}
}

// findMultipliers returns good multipliers for the edges of the window, in units.
func (w *window) findMultipliers() map[graph.Edge]int64 {
	m := w.newMessages()
	m.price = func(e, side int) float64 { return (m.costs[e] + m.said[e][1-side] - m.said[e][side]) / 2 }
	for e := range w.edges {
		m.costs[e] = float64(w.leastCost(e)) / unit
	}
	const hot, cold = 0.2, 0.002
	passes := 1 + min(5*len(w.vertices), 1<<17/(1+len(w.vertices)))
	for pass := range passes {
		m.temperature = hot * math.Pow(cold/hot, float64(pass)/float64(passes))
		m.pass()
	}
	multipliers := map[graph.Edge]int64{}
	for e := len(w.edges) - 1; e >= 0 && w.meter.Spend(len(m.options)); e-- {
		// Many multipliers give the same bound. Those that leave the later end of an edge indifferent to it make a
		// state pay soonest. They spare the proof for 10x10 nearly half of its states.
		v := w.edges[e].ends[1]
		place := slices.Index(w.vertices[v].edges, e)
		least := [2]float64{maxMessage, maxMessage} // without the edge, and with it
		for _, o := range m.listOptions(v) {
			with := oneIf(o.i == place || o.j == place)
			least[with] = min(least[with], o.cost)
		}
		m.said[e][1] += 2 * (least[1] - least[0])

		move := w.onBoard(&w.edges[e])
		multipliers[move] = int64(math.Round((m.price(e, 0) - m.costs[e]/2) * unit))
		multipliers[graph.Edge{U: move.V, V: move.U}] = -multipliers[move]
	}
	return multipliers
}

// leastCost returns the least that an edge can cost, in units, if it gets half of the gain from each crossing.
func (w *window) leastCost(e int) int64 {
	least := int64(w.edges[e].cost) * unit
	for _, p := range w.crossings(e) {
		least += p.halfGain()
	}
	return least
}

func (p pair) halfGain() int64 { return int64(min(p.cost, 0)) * unit / 2 }

// beliefs runs belief propagation from random messages, so that each run may settle on another pattern of lines.
// Crossings enter it as a mean field.
func (w *window) beliefs(temperature float64) *messages {
	m := w.newMessages()
	m.temperature = temperature
	m.price = func(e, side int) float64 { return m.costs[e] + m.said[e][1-side] }
	for e := range m.said {
		m.said[e] = [2]float64{w.rng.NormFloat64(), w.rng.NormFloat64()}
	}
	const passes = 50
	for range passes {
		for e := 0; e < len(w.edges) && w.meter.Spend(1); e++ {
			cost := float64(w.edges[e].cost)
			for _, p := range w.crossings(e) {
				cost += m.allowance(p)
			}
			m.costs[e] = (m.costs[e] + cost) / 2
		}
		m.pass()
	}
	return m
}

// allowance returns what an edge should expect to pay because it crosses another, which may or may not be chosen.
func (m *messages) allowance(p pair) float64 {
	const maxChance = 0.99 // which keeps the allowance for a forbidden crossing finite
	against := math.Exp((m.costs[p.edge] + m.said[p.edge][0] + m.said[p.edge][1]) / m.temperature)
	chance := min(1/(1+against), maxChance)
	return -m.temperature * math.Log1p(chance*math.Expm1(-float64(p.cost)/m.temperature))
}

// listOptions returns the options of a vertex, with their costs above the least. They are good until the next call.
func (m *messages) listOptions(v int32) []option {
	x := &m.vertices[v]
	none := len(x.edges)
	m.options = append(m.options[:0], option{none, none, float64(x.skip)})
	for i, e := range x.edges {
		if x.lack == 1 {
			m.options = append(m.options, option{i, none, m.priceAt(e, v)})
			continue
		}
		for j, f := range x.edges[:i] {
			m.options = append(m.options, option{i, j, m.priceAt(e, v) + m.priceAt(f, v) + float64(m.angle(e, f))})
		}
	}
	least := slices.MinFunc(m.options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) }).cost
	for i := range m.options {
		m.options[i].cost -= least
	}
	return m.options
}

func (m *messages) priceAt(e int, v int32) float64 { return m.price(e, m.edges[e].side(v)) }

// maxMessage keeps the message about a forced edge finite.
const maxMessage = 16

// pass moves every vertex's messages half way to what its prices now make them.
func (m *messages) pass() {
	var with []float64
	for v := int32(0); int(v) < len(m.vertices) && m.meter.Spend(len(m.options)); v++ {
		edges := m.vertices[v].edges
		with = append(with[:0], make([]float64, len(edges)+1)...)
		all := 0.0
		for _, o := range m.listOptions(v) {
			weight := math.Exp(-o.cost / m.temperature)
			with[o.i] += weight
			with[o.j] += weight
			all += weight
		}
		for i, e := range edges {
			const tiny = 1e-13 // below this, rounding would decide
			gap := m.temperature * math.Log(max(all-with[i], tiny)/max(with[i], tiny))
			said := &m.said[e][m.edges[e].side(v)]
			*said = max(-maxMessage, min((*said+gap-m.priceAt(e, v))/2, maxMessage))
		}
	}
}

// softMin returns the free energy of two alternatives.
func (m *messages) softMin(a, b float64) float64 {
	return min(a, b) - m.temperature*math.Log1p(math.Exp(-math.Abs(a-b)/m.temperature))
}
