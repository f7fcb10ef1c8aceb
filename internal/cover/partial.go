package cover

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
)

// A board with no cover still has a fullest set of edges, two at most at each vertex. No cycle has more
// edges than that, which bounds the longest. Shedding the vertices that are short then leaves a cover
// of the rest, and merging makes one long cycle of it.
//
// A vertex that is shed has both its links to itself. A search that gives it an edge drops that loop,
// and makes it the next seeker, so it comes back whenever that mends the cover.

// The searches that may cross the board get so many steps for each vertex, and some to spare for a small board.
// Only a board with wide regions that are short of one colour uses them up.
const farSteps, spareSteps = 64, 1 << 16

// Cycles are what merging leaves. Each has every required edge of its vertices, and is nil if there is none.
type Cycles struct {
	Needed  []int32 // the best that has the terminals; it can lack other vertices that are needed
	Largest []int32 // one that is far longer, and lacks more
}

// Long returns long cycles of a part that is one block, after at most the given rounds of merging,
// and a length that no cycle passes.
func Long(ctx context.Context, p *graph.Part, seed uint64, rounds int) (found Cycles, ceiling int, err error) {
	c := New(ctx, &p.Task, seed)
	c.fill()
	scarce := c.scarce()
	ceiling = c.fullest(scarce)
	if !c.shed(p, scarce) || c.meter.Err() != nil {
		return found, ceiling, c.meter.Err()
	}

	var kept []int32
	image := make([]int32, len(c.links))
	for v := int32(0); int(v) < len(c.links) && c.meter.Spend(1); v++ {
		if !c.links.Has(v, v) {
			image[v], kept = int32(len(kept)), append(kept, v)
		}
	}
	if len(kept) == 0 || c.meter.Err() != nil {
		return found, ceiling, c.meter.Err()
	}
	rest, err := p.Induced(ctx, kept[:len(kept)-len(c.links)+p.Len()])
	if err != nil {
		return found, ceiling, err
	}
	whole := New(ctx, &rest.Task, seed)
	for i, v := range kept {
		whole.links[i] = [2]int32{image[c.links[v][0]], image[c.links[v][1]]}
	}
	found = whole.longestMerged(rest, rounds)
	for _, cycle := range [...][]int32{found.Needed, found.Largest} {
		for i, v := range cycle {
			cycle[i] = kept[v]
		}
	}
	return found, ceiling, whole.meter.Err()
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
	short, limit, proved := c.short(), c.farLimit(), c.task.Colour != nil
	for _, v := range short {
		for result := gained; result == gained && scarce(v) && c.links.Free(v) > 0; {
			if c.meter.Done() > limit {
				return len(c.links)
			}
			result = c.steer(v, c.nearest(v, short))
			proved = proved && result != reusesEdge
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
func (c *Cover) shed(p *graph.Part, scarce func(v int32) bool) bool {
	short, limit, takings := c.short(), c.farLimit(), 64+4*p.AllNeeded()
	var urgent, idle []int32 // shedding a scarce vertex can leave its neighbours better ones to shed than the idle
	wait := func(v int32) {
		if scarce(v) || p.Needs(v) {
			urgent = append(urgent, v)
		} else {
			idle = append(idle, v)
		}
	}
	for _, v := range short {
		wait(v)
	}
	for len(urgent)+len(idle) > 0 && c.meter.Spend(1) {
		var v int32
		if last := len(urgent) - 1; last >= 0 {
			v, urgent = urgent[last], urgent[:last]
		} else {
			v, idle = idle[len(idle)-1], idle[:len(idle)-1]
		}
		switch {
		case c.links.Free(v) == 0:
		case c.augment(v, nearby/8), scarce(v) && c.meter.Done() < limit && c.steer(v, c.nearest(v, short)) == gained:
			wait(v)
		case p.Needs(v):
			if takings--; takings < 0 {
				return false
			}
			wait(c.take(v))
			wait(v)
		default:
			if u := c.links.Beyond(v, none); u != none {
				c.links.Remove(v, u)
				wait(u)
				short = append(short, u)
			}
			c.links.Add(v, v)
		}
	}
	return true
}

// take tries to give v an edge at the cost of any other vertex, and returns the one that is then short.
func (c *Cover) take(v int32) int32 {
	near := c.ring.Near(v)
	y := near[c.rng.IntN(len(near))]
	if p := c.links[y][c.rng.IntN(2)]; p != none && !c.task.Requires(y, p) && c.pass(v, y, p) {
		return p
	}
	return v
}

// longestMerged merges a complete cover, and returns the best cycles that it had after any round.
func (c *Cover) longestMerged(p *graph.Part, rounds int) (best Cycles) {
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
		largest := int32(slices.Index(c.parent, slices.Min(c.parent)))
		first := needed
		if needed == none {
			first = largest
		}
		cycle := c.cycleThrough(first)
		if gain := p.Needed(cycle) - p.Needed(best.Needed); gain > 0 || gain == 0 && len(cycle) > len(best.Needed) {
			best.Needed = cycle
		}
		if int(-c.parent[largest]) > max(2*len(best.Needed), len(best.Largest)) {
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
	cycle := append(make([]int32, 0, -c.parent[c.cycleOf(first)]), first)
	for v, from := c.links[first][0], first; v != first; v, from = c.links.Beyond(v, from), v {
		if cycle = append(cycle, v); !c.meter.Spend(1) {
			return nil
		}
	}
	return cycle
}
