package cover

import (
	"cmp"
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// A board with no cover still has a fullest set of edges, two at most at each vertex. No cycle has more
// edges than that, which bounds the longest. Shedding the vertices that are short then leaves a cover
// of the rest, and merging makes one long cycle of it.
//
// A vertex that is shed has both its links to itself. A search that gives it an edge drops that loop,
// and makes it the next seeker, so it comes back whenever that mends the cover.

// The searches that may cross the board get so many steps for each vertex, and some to spare for a small board.
// Only a board with wide regions that are short of one colour uses them up.
const farSteps, spareSteps = 32, 1 << 16

// A bridge costs a few passes over the board. A cycle shorter than worthBridging is cheaper to pick up piece by piece.
const worthBridging, mostBridges = 256, 6

// Cycles are what merging leaves. Each is nil, or has every required edge of its vertices.
type Cycles struct {
	Needed  []int32 // the best that has the terminals; it can lack other vertices that are needed
	Largest []int32 // one that is far longer, and lacks more
}

// Long returns long cycles of a part that is one block, after at most the given rounds of merging,
// and a length that no cycle passes.
func Long(ctx context.Context, p *component.Component, seed uint64, rounds int) (found Cycles, ceiling int, err error) {
	c := New(ctx, &p.Task, seed)
	few, err := fewEnds(ctx, &p.Task)
	if err = cmp.Or(err, c.meter.Err()); err != nil {
		return found, p.Graph.Len(), err
	}
	c.turnTo(few)
	c.fill()
	scarce := c.scarce()
	c.turnTo(&p.Task)
	ceiling = c.fullest(scarce)
	c.turnTo(few)
	found, err = c.gather(p, scarce, rounds, mostBridges)
	return found, ceiling, err
}

// gather sheds and merges. If that leaves two long cycles apart, it bridges them at a loss and goes on.
func (c *Cover) gather(p *component.Component, scarce func(v int32) bool, rounds, bridges int) (found Cycles, err error) {
	if !c.shed(p, scarce) {
		return found, c.meter.Err()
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
		return found, c.meter.Err()
	}
	terminals := p.Graph.Len() - p.Len()
	rest, err := p.Induced(c.ctx, kept[:len(kept)-terminals])
	if err != nil {
		return found, err
	}
	whole := New(c.ctx, &rest.Task, c.rng.Uint64())
	for i, v := range kept {
		if !whole.meter.Spend(1) {
			return found, whole.meter.Err()
		}
		whole.links[i] = [2]int32{image[c.links[v][0]], image[c.links[v][1]]}
	}
	found = whole.longestMerged(rest, rounds)
	if err = whole.meter.Err(); err == nil && bridges > 0 && rounds > 0 && len(kept)-len(found.Needed) > worthBridging && whole.bridge() {
		var bridged Cycles
		bridged, err = whole.gather(rest, func(int32) bool { return true }, rounds, bridges-1)
		if better(rest, bridged.Needed, found.Needed) {
			found = bridged
		}
	}
	for _, cycle := range [...][]int32{found.Needed, found.Largest} {
		for i, v := range cycle {
			cycle[i] = kept[v]
		}
	}
	return found, err
}

// bridge puts in an edge between two long cycles, which leaves a vertex of each short. It
// reports whether there were two.
func (c *Cover) bridge() bool {
	c.merge()
	isLong := func(v int32) bool { return c.cycles.Size(c.cycles.Find(v)) > worthBridging }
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

// fewEnds returns t with only an even sample of the squares beside each terminal.
// Many searches fail here, and each would otherwise try every square as an end.
func fewEnds(ctx context.Context, t *graph.Task) (*graph.Task, error) {
	const sample = 128
	if max(len(t.Starts()), len(t.Ends())) <= sample {
		return t, nil
	}
	kept := map[graph.Edge]bool{}
	for terminal := int32(t.Len()); int(terminal) < t.Graph.Len(); terminal++ {
		near := t.Graph.Neighbours(terminal)
		for i := 0; i < len(near); i += 1 + len(near)/sample {
			kept[graph.NewEdge(near[i], terminal)] = true
		}
	}
	return t.Restricted(ctx, func(u, v int32) bool { return int(max(u, v)) < t.Len() || kept[graph.NewEdge(u, v)] })
}

// turnTo makes the searches take their new edges from the ring of t.
func (c *Cover) turnTo(t *graph.Task) {
	c.graph = &t.Graph
	clear(c.resume[:])
}

// scarce returns a test for the colour that lacks fewer edges. A search from the other colour is likely
// to fail, and to fill the board before it does. With no colours every vertex passes.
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
func (c *Cover) farLimit() int64 { return c.meter.Done() + farSteps*int64(len(c.links)) + spareSteps }

// fullest adds edges for as long as it can, and returns a number of edges that no cycle passes.
// An alternating path has an end of each colour, so once none starts on the scarce one, there is none.
func (c *Cover) fullest(scarce func(v int32) bool) int {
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

// shed leaves every vertex with two edges or with its loop. It reports false if one that is needed stays short.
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
			for c.links.Free(v) > 0 && (c.augment(v, minPatch) || scarce(v) && c.meter.Done() < limit && c.steer(v, c.nearest(v, short)) == gained) {
			}
			return c.links.Free(v) == 0
		}
		for _, v := range short {
			switch {
			case !c.meter.Spend(1) || steals < 0:
				return false
			case mend(v):
			case p.Needs(v):
				steals, next = steals-1, append(next, c.steal(v), v)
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

// longestMerged merges a complete cover, and returns the best cycles that it had after any round.
func (c *Cover) longestMerged(p *component.Component, rounds int) (best Cycles) {
	needed := int32(len(c.links)) - 1 // the terminals come last
	for needed >= 0 && !p.Needs(needed) {
		needed--
	}
	for ; c.rounds < rounds; c.shakeCycles() {
		c.rounds++
		single := c.merge()
		if c.meter.Err() != nil {
			break
		}
		largest := int32(slices.Index(c.cycles, slices.Min(c.cycles)))
		first := needed
		if needed == none {
			first = largest
		}
		if cycle := c.cycleThrough(first); better(p, cycle, best.Needed) {
			best.Needed = cycle
		}
		if c.cycles.Size(largest) > max(2*len(best.Needed), len(best.Largest)) {
			best.Largest = c.cycleThrough(largest)
		}
		if single {
			break
		}
	}
	if len(best.Largest) <= 2*len(best.Needed) {
		best.Largest = nil
	}
	return best
}

// cycleThrough returns the cycle of a vertex, after a merge, or nil if the context ends.
func (c *Cover) cycleThrough(first int32) []int32 {
	cycle := append(make([]int32, 0, c.cycles.Size(c.cycles.Find(first))), first)
	for v, from := c.links[first][0], first; v != first; v, from = c.links.Beyond(v, from), v {
		cycle = append(cycle, v)
		if !c.meter.Spend(1) {
			return nil
		}
	}
	return cycle
}
