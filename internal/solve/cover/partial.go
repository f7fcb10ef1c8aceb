package cover

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// This file gives the longest path its first cycle, and an upper bound.
//
// A board with no cover still has a maximum 2-matching, and no cycle has more edges than that. Shedding the vertices
// that lack an edge then leaves a cover of the rest, and merging makes one long cycle of it.
//
// A vertex that is shed has a self-loop, which fills both its places. An augmenting path that gives it an edge drops
// the self-loop and goes on from that vertex, so it comes back whenever that mends the cover.

// The searches that may cross the board get so many steps for each vertex, and some to spare for a small board.
// Only a board with wide regions that are short of one colour uses them up.
const (
	farStepsPerVertex = 32
	spareSteps        = 1 << 16
)

// A bridge costs a few passes over the board, so it is cheaper for rotations to pick up a short cycle piece by piece.
const (
	minBridgedCycle = 256
	maxBridges      = 6
)

// Long returns a long cycle of a biconnected component, after at most the given rounds of merging, and a length that
// no cycle exceeds. The cycle may be nil. Otherwise it has the dummy vertices and every required edge of its vertices,
// but it can lack other vertices that are needed.
func Long(ctx context.Context, p *component.Component, seed uint64, rounds int) (cycle []int32, bound int, err error) {
	c := New(ctx, &p.Task, seed)
	if err := c.meter.Err(); err != nil {
		return nil, p.Graph.Len(), err
	}
	c.fill()
	scarce := c.scarce()
	bound = c.maximumMatching(scarce)
	cycle, err = c.gather(p, scarce, rounds, maxBridges)
	return cycle, bound, err
}

// gather sheds and merges. If that leaves two long cycles apart, it bridges them at a loss and goes on.
func (c *Cover) gather(p *component.Component, scarce func(int32) bool, rounds, bridges int) ([]int32, error) {
	if !c.shed(p, scarce) {
		return nil, c.meter.Err()
	}
	var kept []int32
	image := make([]int32, len(c.links))
	for v := int32(0); int(v) < len(c.links) && c.meter.Spend(1); v++ {
		if !c.links.Has(v, v) {
			image[v] = int32(len(kept))
			kept = append(kept, v)
		}
	}
	if len(kept) == 0 || c.meter.Err() != nil {
		return nil, c.meter.Err()
	}
	dummies := p.Graph.Len() - p.Len()
	rest, err := p.Induced(c.ctx, kept[:len(kept)-dummies])
	if err != nil {
		return nil, err
	}
	whole := New(c.ctx, &rest.Task, c.rng.Uint64())
	for i, v := range kept {
		if !whole.meter.Spend(1) {
			return nil, whole.meter.Err()
		}
		whole.links[i] = graph.Pair{image[c.links[v][0]], image[c.links[v][1]]}
	}
	cycle := whole.longestMerged(rest, rounds)
	err = whole.meter.Err()
	mayBridge := err == nil && bridges > 0 && rounds > 0 && len(kept)-len(cycle) > minBridgedCycle
	if mayBridge && whole.bridge() {
		var bridged []int32
		bridged, err = whole.gather(rest, func(int32) bool { return true }, rounds, bridges-1)
		if better(rest, bridged, cycle) {
			cycle = bridged
		}
	}
	for i, v := range cycle {
		cycle[i] = kept[v]
	}
	return cycle, err
}

// bridge puts in an edge between two long cycles, which leaves a vertex of each short. It
// reports whether there were two. The longest cycle of a board with 4 rows needs it: its cover is two cycles that no
// exchange of edges joins.
func (c *Cover) bridge() bool {
	c.merge()
	isLong := func(v int32) bool { return c.cycles.Size(c.cycles.Find(v)) > minBridgedCycle }
	from := c.rng.IntN(len(c.outside) + 1)
	for i := 0; i < len(c.outside) && c.meter.Spend(1); i++ {
		u := c.outside[(from+i)%len(c.outside)]
		for _, v := range c.graph.Neighbours(u) {
			if c.cycles.Find(v) != c.cycles.Find(u) && isLong(u) && isLong(v) {
				c.dropOne(u)
				c.dropOne(v)
				c.links.Add(u, v)
				c.keep = graph.NewEdge(u, v)
				return true
			}
		}
	}
	return false
}

// better reports whether one cycle has more of what is needed than another, or as much and is longer.
func better(p *component.Component, cycle, than []int32) bool {
	gain := p.Needed(cycle) - p.Needed(than)
	return gain > 0 || gain == 0 && len(cycle) > len(than)
}

// scarce returns a test for the colour that lacks fewer edges. A search from the other
// colour is likely to fail, and to fill the board before it does, which costs much on a
// large board with a few holes. With no colours every vertex passes.
func (c *Cover) scarce() func(v int32) bool {
	colour := c.task.Colour
	if colour == nil {
		return func(int32) bool { return true }
	}
	var lack [2]int
	for _, v := range c.short() {
		lack[colour[v]] += c.links.Free(v)
	}
	return func(v int32) bool { return (colour[v] == 1) == (lack[1] < lack[0]) }
}

// farLimit returns the reading of the meter at which searches must stop crossing the board.
func (c *Cover) farLimit() int64 {
	return c.meter.Done() + farStepsPerVertex*int64(len(c.links)) + spareSteps
}

// maximumMatching augments for as long as it can, and returns a number of edges that no cycle exceeds.
// An augmenting path has an end of each colour, so once none starts on the scarce one, there is none.
func (c *Cover) maximumMatching(scarce func(v int32) bool) int {
	short := c.short()
	limit := c.farLimit()
	proved := c.task.Colour != nil
	for _, v := range short {
		for result := gained; result == gained && scarce(v) && c.links.Free(v) > 0; {
			if c.meter.Done() > limit {
				return len(c.links)
			}
			result = c.steer(v, c.nearest(v, short))
			proved = proved && result != reusesEdge
			if proved && result == unreachable {
				c.epoch-- // the next search keeps this epoch, and so skips what this one reached in vain
			}
		}
	}
	lack := 0
	for _, v := range short {
		lack += c.links.Free(v)
	}
	if !proved || c.meter.Err() != nil {
		return len(c.links)
	}
	return len(c.links) - lack/2
}

// shed leaves every vertex with two edges or with a self-loop. It reports false if one that is needed stays short.
//
// Shedding a vertex leaves its neighbour short, so a run of failures eats along a path. It goes in waves,
// so that no path is eaten far while a vertex that it could be mended with still waits in a corner.
func (c *Cover) shed(p *component.Component, scarce func(v int32) bool) bool {
	short := c.short()
	steals := 64 + 4*p.AllNeeded() // needed vertices can steal from one another for ever
	var limit int64
	for wave := 0; len(short) > 0; wave++ {
		if wave&(wave-1) == 0 {
			limit = c.farLimit()
		}
		var next []int32
		mend := func(v int32) bool {
			for c.links.Free(v) > 0 {
				if c.augment(v, minPatch) {
					continue
				}
				if !scarce(v) || c.meter.Done() >= limit || c.steer(v, c.nearest(v, short)) != gained {
					return false
				}
			}
			return true
		}
		for _, v := range short {
			switch {
			case !c.meter.Spend(1) || steals < 0:
				return false
			case mend(v):
			case p.Needs(v):
				steals--
				next = append(next, c.steal(v), v)
			default:
				u := c.links.Beyond(v, none)
				if u != none {
					c.links.Remove(v, u)
				}
				c.links.Add(v, v)
				if u != none && !mend(u) {
					next = append(next, u)
				}
			}
		}
		short = next
	}
	return true
}

// longestMerged merges a complete cover, and returns the best cycle that it had after any round.
func (c *Cover) longestMerged(p *component.Component, rounds int) (best []int32) {
	needed := int32(len(c.links)) - 1 // the dummy vertices come last
	for needed >= 0 && !p.Needs(needed) {
		needed--
	}
	for ; c.rounds < rounds; c.shakeCycles() {
		c.rounds++
		single := c.merge()
		if c.meter.Err() != nil {
			break
		}
		first := needed
		if needed == none {
			first = int32(slices.Index(c.cycles, slices.Min(c.cycles))) // the root of the longest cycle
		}
		var cycle []int32
		for v := range c.links.Walk(first) {
			if !c.meter.Spend(1) {
				return best
			}
			cycle = append(cycle, v)
		}
		if better(p, cycle, best) {
			best = cycle
		}
		if single {
			break
		}
	}
	return best
}
