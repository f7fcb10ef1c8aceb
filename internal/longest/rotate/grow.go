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
	fewestHeads = 32  // that a search tries; every second search tries twice as many, every fourth 4 times, and so on
	mostNear    = 32  // neighbours of a head that are tried, since a terminal has very many
	deepestLoss = 4   // vertices that a path may be down during a search, and a cycle below the best
	lossOdds    = 16  // one search in so many that can only lose is followed
	needWorth   = 256 // of a vertex that is needed, where any other is worth 1
)

// A Grower makes a cycle longer. It cuts the cycle open beside a vertex that is left out, advances to that,
// and searches for a way to close the path again with a gain. Failing that it takes a way that trades
// one vertex for another, or now and then a loss, so that the next search differs.
type Grower struct {
	tree
	part  *component.Component
	meter work.Meter
	rng   *rand.Rand

	left  [3][]int32 // the vertices that are not on the cycle: of each colour, and then those that are needed
	best  []int32
	spare []int32

	searches int
	restless int64                    // the reading of the meter from which another trade is worth its time
	queues   [deepestLoss + 3][]int32 // moves to follow, by rank
	seen     []sighting               // by vertex
	closing  int32                    // the best move after which the path closes, or none
}

// needed is the place in Grower.left after the two colours.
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
		tree:  tree{place: make([]int32, n)},
		part:  p,
		meter: work.NewMeter(ctx),
		rng:   rand.New(rand.NewPCG(1, 3)),
		seen:  make([]sighting, n),
	}
}

// Adopt takes over a cycle to go on from. It has every required edge of its vertices.
func (g *Grower) Adopt(cycle []int32) {
	g.setCycle(cycle)
	for i := range g.left {
		g.left[i] = g.left[i][:0]
	}
	for v, place := range g.place {
		if place != none {
			continue
		}
		kind := uint8(0)
		if g.part.Needs(int32(v)) {
			kind = needed
		} else if g.part.Colour != nil {
			kind = g.part.Colour[v]
		}
		g.left[kind] = append(g.left[kind], int32(v))
	}
	if g.HasAnswer() && len(cycle) > len(g.best) {
		g.best = append(g.best[:0], cycle...)
	}
	g.meter.Spend(len(g.place))
}

// HasAnswer reports whether the cycle in hand has all that is needed.
func (g *Grower) HasAnswer() bool { return g.cycle != nil && len(g.left[needed]) == 0 }

// Best returns the longest cycle so far that has all that is needed, or nil. The slice is g's own.
func (g *Grower) Best() []int32 { return g.best }

// Grow works for about so many steps, or until Best is long enough. It fails only if the context ends.
func (g *Grower) Grow(steps, enough int) error {
	for from := g.meter.Done(); g.meter.Done()-from < int64(steps) && g.meter.Spend(1); {
		if g.cycle == nil || len(g.best) >= enough || len(g.cycle) == len(g.place) {
			break
		}
		// Each kind gets a like share, so a scarce colour is not lost among the plentiful.
		if left := g.left[g.rng.IntN(len(g.left))]; len(left) > 0 && g.open(left[g.rng.IntN(len(left))]) {
			g.search()
			g.settle()
		} else {
			g.meter.Spend(8)
		}
	}
	return g.meter.Err()
}

// open begins a search with a path that advances to v, if it happens on a place to cut the cycle.
func (g *Grower) open(v int32) bool {
	near := g.part.Graph.Neighbours(v)
	head := near[g.rng.IntN(len(near))]
	if g.place[head] == none || int(head) >= g.part.Len() && g.rng.IntN(len(g.place)) >= len(g.cycle) {
		return false // a terminal is beside every square, but most are far from a short cycle
	}
	// The tail never moves in a search, so now and then it gives up some vertices beforehand.
	root := move{parent: none, head: head, size: int32(len(g.cycle)), owes: none}
	g.origin, g.way = int(g.place[head]), 1-2*g.rng.IntN(2)
	for before := head; ; root.size, root.gain = root.size-1, root.gain-1 {
		g.origin = g.round(g.origin + g.way)
		tail := g.cycle[g.origin]
		if g.part.Requires(before, tail) {
			return false
		}
		before = tail
		if g.part.Needs(tail) || root.size <= 2 || root.gain <= -deepestLoss || g.rng.IntN(3) > 0 {
			break
		}
	}
	g.searches++
	g.moves = append(g.moves[:0], root)
	g.closing = none
	for rank := range g.queues {
		g.queues[rank] = g.queues[rank][:0]
	}
	g.advance(0, v)
	return true
}

// search follows the moves of highest rank first, until the path can close with a gain.
func (g *Grower) search() {
	var taken [len(g.queues)]int
	heads := fewestHeads * min(g.searches&-g.searches, 1+len(g.place)/8)
	for rank := len(g.queues) - 1; rank >= 0 && heads > 0 && (g.closing == none || g.moves[g.closing].gain <= 0); rank-- {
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
	if m.owes != none {
		g.advance(k, m.owes)
		return g.meter.Spend(1)
	}
	g.view(k)
	near := g.part.Graph.Neighbours(m.head)
	tries := min(len(near), mostNear)
	from := g.rng.IntN(len(near))
	for range tries {
		from++
		if from == len(near) {
			from = 0
		}
		v := near[from]
		if pivot := g.index(v); pivot == none {
			g.advance(k, v)
		} else if pivot < m.size-2 {
			if next := g.at(pivot + 1); !g.part.Requires(v, next) {
				g.offer(move{k, pivot, next, m.size, m.gain, none})
			}
		}
	}
	if m.size > 2 && !g.part.Needs(m.head) {
		g.offer(move{k, retreat, g.at(m.size - 2), m.size - 1, m.gain - 1, none})
	}
	return g.meter.Spend(tries * (8 + len(g.line)))
}

// advance offers the move from the head of move k to v, which is off the path.
func (g *Grower) advance(k, v int32) {
	from := g.moves[k]
	m := move{k, advance, v, from.size + 1, from.gain + 1, none}
	if g.part.Needs(v) {
		m.gain = from.gain + needWorth
	}
	if n := int32(g.part.Len()); v >= n && from.head < n {
		m.owes = 2*n + 1 - v // the other terminal
	} else if g.part.Required != nil {
		for _, u := range g.part.Required[v] {
			if u != none && u != from.head {
				m.owes = u
			}
		}
	}
	g.offer(m)
}

// offer queues a move, unless the search has had its head with as great a gain. Its rank is its gain,
// but all gains that are enough rank alike: what such a path lacks is a way to close.
func (g *Grower) offer(m move) {
	if seen := g.seen[m.head]; m.gain < -deepestLoss || seen.search == g.searches && seen.gain >= m.gain {
		return
	}
	k := int32(len(g.moves))
	rank := deepestLoss + min(int(m.gain), g.part.Step())
	g.seen[m.head] = sighting{g.searches, m.gain}
	g.moves = append(g.moves, m)
	g.queues[rank] = append(g.queues[rank], k)
	if m.owes == none && m.size >= 3 && (g.closing == none || m.gain >= g.moves[g.closing].gain) && g.part.Graph.Adjacent(m.head, g.cycle[g.origin]) {
		g.closing = k
	}
}

// settle closes the path, if that is worth the pass over the board that it takes.
func (g *Grower) settle() {
	if g.closing == none {
		return
	}
	if m := g.moves[g.closing]; m.gain <= 0 {
		if g.meter.Done() < g.restless || m.gain < 0 && (int(m.size) < len(g.best)-deepestLoss || g.rng.IntN(lossOdds) > 0) {
			return
		}
		g.restless = g.meter.Done() + 4*int64(len(g.place))
	}
	g.view(g.closing)
	cycle := g.spell(slices.Grow(g.spare[:0], len(g.place)))
	g.spare = g.cycle
	g.meter.Spend(len(g.line) * len(cycle) / 8)
	g.Adopt(cycle)
}
