package shuffle

import (
	"context"
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// A Chain draws answers that are far enough apart to be independent.
//
// Draws are a fixed number of trips apart. To stop at the first answer after so many steps would
// favour those that long trips end on.
type Chain struct {
	walker
	cycle  []int32 // of the ring. During a trip it is a path, from the vertex that stays to the head.
	before []int32 // the cycle as the trip found it
	index  []int32 // of each vertex in cycle, during a trip
	cover  graph.TwoMatching

	steps int // that it takes to forget an answer
	trips int // that take about so many
}

// Steps returns how many steps a chain on so many vertices takes to forget where it was.
// Every vertex must have been the head a few times, which takes n ln n; on 8x8, two draws
// in a row share no more moves than chance from this on.
func Steps(vertices int) int64 { return int64(2.5 * float64(vertices) * math.Log(float64(vertices))) }

// NewChain starts from an answer to t, and takes about so many steps for a draw, and at most that for a trip.
// The context is that of all its calls.
//
// Trips on tours do not reach every tour of every board. With hops, the chain also takes trips on covers, and keeps
// the outcome if it is one cycle. Then it does, though on a narrow board too seldom to count on.
func NewChain(ctx context.Context, t *graph.Task, answer []int32, steps int, hops bool, seed uint64) *Chain {
	c := &Chain{walker: newWalker(ctx, t, seed), cycle: slices.Clone(answer), steps: steps}
	if !t.Cycle {
		c.cycle = append(c.cycle, int32(t.Len()+1), int32(t.Len()))
	}
	c.before = make([]int32, len(c.cycle))
	c.index = make([]int32, len(c.cycle))
	if hops {
		c.cover = make(graph.TwoMatching, len(c.cycle))
	}
	const warmUp = 3      // draws that are thrown away
	const fewestTrips = 8 // in a draw
	for taken := 0; taken < warmUp*steps && c.meter.Err() == nil; c.trips++ {
		taken += c.trip()
	}
	c.trips = max(c.trips/warmUp, fewestTrips)
	return c
}

// Draw returns the next answer. It fails only if the context ends.
func (c *Chain) Draw() ([]int32, error) {
	for trips := c.trips + c.below(2); trips > 0 && c.meter.Err() == nil; trips-- { // the odd one breaks any period
		c.trip()
		if c.cover != nil {
			c.hop()
		}
	}
	if err := c.meter.Err(); err != nil {
		return nil, err
	}
	if n := int32(c.task.Len()); !c.task.Cycle {
		if at := slices.Index(c.cycle, n); c.cycle[(at+1)%len(c.cycle)] == n+1 {
			slices.Reverse(c.cycle)
		}
		c.openAfter(slices.Index(c.cycle, n))
	}
	return slices.Clone(c.cycle[:c.task.Len()]), nil
}

// openAfter turns the cycle until the vertex at an index is last.
func (c *Chain) openAfter(at int) {
	copy(c.before[copy(c.before, c.cycle[at+1:]):], c.cycle[:at+1])
	copy(c.cycle, c.before)
}

// trip returns how many steps it took. One that takes as many as a whole draw is taken back.
// The head never undoes its last step unless it has no other, which keeps the shares as they are, and goes further.
func (c *Chain) trip() (steps int) {
	path := c.cycle
	pick := c.below(2 * len(c.cycle))
	if pick%2 == 1 {
		slices.Reverse(path)
	}
	c.openAfter(pick / 2)
	if !c.meter.Spend(len(path)) || c.task.Requires(path[0], path[len(path)-1]) {
		return 1
	}
	steps, closed := c.walk()
	if !closed {
		copy(path, c.before)
	}
	return steps
}

// walk moves the head until the path closes, or the steps or the context run out.
func (c *Chain) walk() (steps int, closed bool) {
	path := c.cycle
	index := c.index
	last := len(c.cycle) - 1
	for i, v := range path {
		index[v] = int32(i)
	}
	for head, joined, next := path[last], path[last-1], path[0]; steps < c.steps; {
		steps++
		next = c.pickNeighbour(head, joined, next)
		if next == path[0] {
			return steps, true
		}
		from := int(index[next]) + 1
		if c.task.Requires(next, path[from]) {
			continue
		}
		head, joined = path[from], path[from+1] // read now, so that the next step need not wait for the reversal
		for i, j := from, last; i < j; i, j = i+1, j-1 {
			u, v := path[j], path[i]
			path[i], path[j], index[u], index[v] = u, v, int32(i), int32(j)
		}
		if !c.meter.Spend(last - from) {
			break
		}
	}
	return steps, false
}

// pickNeighbour returns one of the head's other than the two given, or undo if there is no other.
// It draws from all but the last two of the list, and those stand in for the two that are barred.
func (c *Chain) pickNeighbour(head, joined, undo int32) int32 {
	near := c.task.Graph.Neighbours(head)
	others := len(near) - 2
	if int(head) >= c.task.Len() { // a terminal's list leaves out the one that it is joined to
		others++
	}
	if others == 0 {
		return undo
	}
	next := near[c.below(others)]
	forJoined := near[others]
	forUndo := near[len(near)-1]
	if forJoined == undo {
		forJoined = forUndo
	}
	if forUndo == joined {
		forUndo = near[others]
	}
	pick := next
	if next == joined {
		pick = forJoined
	}
	if next == undo {
		pick = forUndo
	}
	return pick
}

// hop takes a random number of trips on covers, and keeps the outcome if it is an answer.
func (c *Chain) hop() {
	before := c.cycle[len(c.cycle)-1]
	for _, v := range c.cycle {
		c.cover[v][0], c.cover[before][1], before = before, v, v
	}
	for more := true; more; more = c.below(4) > 0 {
		if !c.coverTrip(c.cover, int64(c.steps)) {
			return
		}
	}
	if cycle := c.cover.AppendCycle(c.before[:0]); len(cycle) == len(c.cycle) {
		copy(c.cycle, cycle)
	}
}
