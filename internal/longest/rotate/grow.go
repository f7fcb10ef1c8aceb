package rotate

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/model/work"
)

// These were tuned on BenchmarkLongest.
const (
	minHeads      = 32  // that a search tries; every second search tries twice as many, every fourth 4 times...
	maxNeighbours = 32  // neighbours of a head that are tried, since a dummy vertex has very many
	maxLoss       = 4   // vertices that a path may be down during a search, and a cycle below the best
	lossOdds      = 16  // one search in so many that can only lose is followed
	neededGain    = 256 // the gain from a vertex that is needed, where any other gains 1
)

// A Grower makes a cycle longer. It cuts the cycle open beside a vertex that is left out, extends the path to that,
// and searches for a way to close the path again with a gain. Failing that it takes a way that trades
// one vertex for another, or now and then a loss, so that the next search differs.
type Grower struct {
	tree
	task  *component.Component
	meter work.Meter
	rng   *rand.Rand

	missed [3][]int32 // the vertices that are not on the cycle: of each colour, and then those that are needed
	best   []int32
	spare  []int32

	searches  int
	nextTrade int64                // the reading of the meter from which another trade is allowed
	queues    [maxLoss + 3][]int32 // moves to follow, by rank
	seen      []sighting           // by vertex
	closing   int32                // the best move after which the path closes, or none
}

// needed is the place in Grower.missed after the two colours.
const needed = 2

// A sighting is the greatest gain with which a search has had a vertex as its head.
type sighting struct {
	search int
	gain   int32
}

// NewGrower returns a Grower with no cycle. The context is that of all its calls.
func NewGrower(ctx context.Context, p *component.Component) *Grower {
	n := p.Graph.Len()
	return &Grower{
		tree:  tree{position: make([]int32, n)},
		task:  p,
		meter: work.NewMeter(ctx),
		rng:   rand.New(rand.NewPCG(1, 3)),
		seen:  make([]sighting, n),
	}
}

// Adopt takes over a cycle to go on from. It has every required edge of its vertices.
func (g *Grower) Adopt(cycle []int32) {
	g.setCycle(cycle)
	for i := range g.missed {
		g.missed[i] = g.missed[i][:0]
	}
	for v, position := range g.position {
		if position != none {
			continue
		}
		kind := uint8(0)
		if g.task.Needs(int32(v)) {
			kind = needed
		} else if g.task.Colour != nil {
			kind = g.task.Colour[v]
		}
		g.missed[kind] = append(g.missed[kind], int32(v))
	}
	if g.HasAnswer() && len(cycle) > len(g.best) {
		g.best = append(g.best[:0], cycle...)
	}
	g.meter.Spend(len(g.position))
}

// HasAnswer reports whether the cycle in hand has all that is needed.
func (g *Grower) HasAnswer() bool { return g.cycle != nil && len(g.missed[needed]) == 0 }

// Best returns the longest cycle so far that has all that is needed, or nil. The slice is g's own.
func (g *Grower) Best() []int32 { return g.best }

// Grow works for about so many steps, or until Best is long enough. It fails only if the context ends.
func (g *Grower) Grow(steps, enough int) error {
	from := g.meter.Done()
	for g.meter.Done()-from < int64(steps) && g.meter.Spend(1) {
		if g.cycle == nil || len(g.best) >= enough || len(g.cycle) == len(g.position) {
			break
		}
		// Each kind is equally likely, so a scarce colour is not lost among the plentiful.
		missed := g.missed[g.rng.IntN(len(g.missed))]
		if len(missed) > 0 && g.open(missed[g.rng.IntN(len(missed))]) {
			g.search()
			g.closePath()
		} else {
			g.meter.Spend(8)
		}
	}
	return g.meter.Err()
}

// open begins a search with a path that extends to v, if it happens on a place to cut the cycle.
func (g *Grower) open(v int32) bool {
	neighbours := g.task.Graph.Neighbours(v)
	head := neighbours[g.rng.IntN(len(neighbours))]
	if g.position[head] == none || int(head) >= g.task.Len() && g.rng.IntN(len(g.position)) >= len(g.cycle) {
		return false // a dummy vertex is beside every square, but most are far from a short cycle
	}
	// The tail never moves in a search, so now and then it gives up some vertices beforehand.
	root := move{parent: none, head: head, size: int32(len(g.cycle)), forced: none}
	g.origin = int(g.position[head])
	g.direction = 1 - 2*g.rng.IntN(2)
	before := head
	for {
		g.origin = g.wrap(g.origin + g.direction)
		tail := g.cycle[g.origin]
		if g.task.Requires(before, tail) {
			return false
		}
		before = tail
		if g.task.Needs(tail) || root.size <= 2 || root.gain <= -maxLoss || g.rng.IntN(3) > 0 {
			break
		}
		root.size--
		root.gain--
	}
	g.searches++
	g.moves = append(g.moves[:0], root)
	g.closing = none
	for rank := range g.queues {
		g.queues[rank] = g.queues[rank][:0]
	}
	g.extend(0, v)
	return true
}

// search follows the moves of highest rank first, until the path can close with a gain.
func (g *Grower) search() {
	var taken [len(g.queues)]int
	heads := minHeads * min(g.searches&-g.searches, 1+len(g.position)/8)
	for rank := len(g.queues) - 1; rank >= 0 && heads > 0; rank-- {
		if g.closing != none && g.moves[g.closing].gain > 0 {
			return
		}
		if taken[rank] < len(g.queues[rank]) {
			taken[rank]++
			heads--
			if !g.expand(g.queues[rank][taken[rank]-1]) {
				return
			}
			rank = len(g.queues)
		}
	}
}

// expand offers each move that can follow move k. It reports false if the context has ended.
func (g *Grower) expand(k int32) bool {
	m := g.moves[k]
	if m.forced != none {
		g.extend(k, m.forced)
		return g.meter.Spend(1)
	}
	g.view(k)
	neighbours := g.task.Graph.Neighbours(m.head)
	tries := min(len(neighbours), maxNeighbours)
	from := g.rng.IntN(len(neighbours))
	for range tries {
		from++
		if from == len(neighbours) {
			from = 0
		}
		v := neighbours[from]
		if pivot := g.index(v); pivot == none {
			g.extend(k, v)
		} else if pivot < m.size-2 {
			if next := g.at(pivot + 1); !g.task.Requires(v, next) {
				g.offer(move{k, pivot, next, m.size, m.gain, none})
			}
		}
	}
	if m.size > 2 && !g.task.Needs(m.head) {
		g.offer(move{k, retreat, g.at(m.size - 2), m.size - 1, m.gain - 1, none})
	}
	return g.meter.Spend(tries * (8 + len(g.lineage)))
}

// extend offers the move from the head of move k to v, which is off the path.
func (g *Grower) extend(k, v int32) {
	from := g.moves[k]
	m := move{k, extend, v, from.size + 1, from.gain + 1, none}
	if g.task.Needs(v) {
		m.gain = from.gain + neededGain
	}
	if n := int32(g.task.Len()); v >= n && from.head < n {
		m.forced = 2*n + 1 - v // the other dummy vertex
	} else if g.task.Required != nil {
		for _, u := range g.task.Required[v] {
			if u != none && u != from.head {
				m.forced = u
			}
		}
	}
	g.offer(m)
}

// offer queues a move, unless the search has had its head with as great a gain. Its rank is its gain,
// but all gains that are enough rank alike: what such a path lacks is a way to close.
func (g *Grower) offer(m move) {
	if seen := g.seen[m.head]; m.gain < -maxLoss || seen.search == g.searches && seen.gain >= m.gain {
		return
	}
	k := int32(len(g.moves))
	rank := maxLoss + min(int(m.gain), g.task.Step())
	g.seen[m.head] = sighting{g.searches, m.gain}
	g.moves = append(g.moves, m)
	g.queues[rank] = append(g.queues[rank], k)
	isBest := g.closing == none || m.gain >= g.moves[g.closing].gain
	if isBest && m.forced == none && m.size >= 3 && g.task.Graph.Adjacent(m.head, g.cycle[g.origin]) {
		g.closing = k
	}
}

// closePath closes the path, if that is worth the pass over the board that it takes.
func (g *Grower) closePath() {
	if g.closing == none {
		return
	}
	if m := g.moves[g.closing]; m.gain <= 0 {
		if g.meter.Done() < g.nextTrade {
			return
		}
		if m.gain < 0 && (int(m.size) < len(g.best)-maxLoss || g.rng.IntN(lossOdds) > 0) {
			return
		}
		g.nextTrade = g.meter.Done() + 4*int64(len(g.position))
	}
	g.view(g.closing)
	cycle := g.build(slices.Grow(g.spare[:0], len(g.position)))
	g.spare = g.cycle
	g.meter.Spend(len(g.lineage) * len(cycle) / 8)
	g.Adopt(cycle)
}
