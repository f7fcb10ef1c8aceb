package shuffle

import (
	"context"
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// A Chain draws answers that are far enough apart to be independent.
//
// Draws are a fixed number of excursions apart. Stopping at the first answer after a fixed number of steps would favour
// the answers on which long excursions end.
type Chain struct {
	worm
	cycle  []int32           // with the dummy vertices; during an excursion, a path from the tail to the head
	before []int32           // the cycle as the excursion found it
	index  []int32           // of each vertex in cycle, during an excursion
	cover  graph.TwoMatching // nil unless the chain passes through cycle covers

	steps      int // how many it takes to forget an answer
	excursions int // how many take about that number of steps
}

// MixingSteps returns how many steps a chain on so many vertices takes to forget where it was. Every vertex must have
// been the head a few times, which takes n ln n steps. From this number on, two draws of 8x8 in a row share no more
// moves than chance would have them.
func MixingSteps(vertices int) int64 {
	n := float64(vertices)
	return int64(2.5 * n * math.Log(n))
}

// NewChain starts from an answer to t. A draw takes about the given steps, and one excursion takes at most that many.
// The context is that of all its calls.
//
// Excursions on tours cannot reach every tour of every board. With viaCovers, the chain also makes excursions on cycle
// covers. It can then reach every tour, though on a narrow board too seldom to count on.
func NewChain(ctx context.Context, t *graph.Task, answer []int32, steps int, viaCovers bool, seed uint64) *Chain {
	c := &Chain{worm: newWorm(ctx, t, seed), cycle: slices.Clone(answer), steps: steps}
	if !t.Cycle {
		c.cycle = append(c.cycle, int32(t.Len()+1), int32(t.Len()))
	}
	c.before = make([]int32, len(c.cycle))
	c.index = make([]int32, len(c.cycle))
	if viaCovers {
		c.cover = make(graph.TwoMatching, len(c.cycle))
	}
	const (
		burnIn        = 3 // draws that are thrown away
		minExcursions = 8 // in a draw
	)
	for taken := 0; taken < burnIn*steps && c.meter.Err() == nil; c.excursions++ {
		taken += c.excursion()
	}
	c.excursions = max(c.excursions/burnIn, minExcursions)
	return c
}

// Draw returns the next answer. It fails only if the context ends.
func (c *Chain) Draw() ([]int32, error) {
	for range c.excursions + c.intN(2) { // the random one makes the chain aperiodic
		c.excursion()
		if c.cover != nil {
			c.passThroughCovers()
		}
		if err := c.meter.Err(); err != nil {
			return nil, err
		}
	}
	n := int32(c.task.Len())
	if !c.task.Cycle { // the dummy vertices go last, with that of the start at the very end
		if at := slices.Index(c.cycle, n); c.cycle[(at+1)%len(c.cycle)] == n+1 {
			slices.Reverse(c.cycle)
		}
		c.cutAfter(slices.Index(c.cycle, n))
	}
	return slices.Clone(c.cycle[:n]), nil
}

// cutAfter shifts the cycle so that the vertex at an index is last, and leaves a copy of it in before.
func (c *Chain) cutAfter(at int) {
	moved := copy(c.before, c.cycle[at+1:])
	copy(c.before[moved:], c.cycle[:at+1])
	copy(c.cycle, c.before)
}

// excursion returns how many steps it took. One that takes as many as a whole draw is undone.
func (c *Chain) excursion() (steps int) {
	path := c.cycle
	pick := c.intN(2 * len(path)) // an edge, and which of its ends is the head
	if pick%2 == 1 {
		slices.Reverse(path)
	}
	c.cutAfter(pick / 2)
	if !c.meter.Spend(len(path)) || c.task.Requires(path[0], path[len(path)-1]) {
		return 1
	}
	steps, closed := c.backbite()
	if !closed {
		copy(path, c.before)
	}
	return steps
}

// backbite moves the head until the path closes, or the steps or the context run out.
//
// The walk is non-backtracking: the head undoes its last step only if it has no other. That leaves the distribution
// uniform, and goes further in the same number of steps.
func (c *Chain) backbite() (steps int, closed bool) {
	path := c.cycle
	index := c.index
	for i, v := range path {
		index[v] = int32(i)
	}
	last := len(path) - 1
	head, neck := path[last], path[last-1]
	next := path[0]
	for steps < c.steps {
		steps++
		next = c.pickNeighbour(head, neck, next)
		if next == path[0] {
			return steps, true
		}
		from := int(index[next]) + 1
		if c.task.Requires(next, path[from]) {
			continue
		}
		head, neck = path[from], path[from+1] // read now, so that the next step need not wait for the reversal
		for i, j := from, last; i < j; i, j = i+1, j-1 {
			u, v := path[j], path[i]
			path[i], path[j] = u, v
			index[u], index[v] = int32(i), int32(j)
		}
		if !c.meter.Spend(last - from) {
			break
		}
	}
	return steps, false
}

// pickNeighbour returns a random neighbour of the head other than neck and undo, or undo if there is no other.
//
// It draws from all but the last two neighbours, which stand in for the two that are barred. Drawing again until one is
// allowed would be simpler, but makes a draw of open 8x8 take half as long again.
func (c *Chain) pickNeighbour(head, neck, undo int32) int32 {
	neighbours := c.task.Graph.Neighbours(head)
	allowed := len(neighbours) - 2
	if int(head) >= c.task.Len() { // the list of a dummy vertex leaves out its neck, the other dummy vertex
		allowed++
	}
	if allowed == 0 {
		return undo
	}
	drawn := neighbours[c.intN(allowed)]
	forNeck := neighbours[allowed]
	forUndo := neighbours[len(neighbours)-1]
	if forNeck == undo {
		forNeck = forUndo
	}
	if forUndo == neck {
		forUndo = neighbours[allowed]
	}
	pick := drawn
	if drawn == neck {
		pick = forNeck
	}
	if drawn == undo {
		pick = forUndo
	}
	return pick
}

// passThroughCovers makes a random number of excursions on cycle covers, and keeps the outcome if it is one cycle.
func (c *Chain) passThroughCovers() {
	previous := c.cycle[len(c.cycle)-1]
	for _, v := range c.cycle {
		c.cover[v][0] = previous
		c.cover[previous][1] = v
		previous = v
	}
	for more := true; more; more = c.intN(4) > 0 {
		if !c.coverExcursion(c.cover, int64(c.steps)) {
			return
		}
	}
	if cycle := slices.AppendSeq(c.before[:0], c.cover.Walk(0)); len(cycle) == len(c.cycle) {
		copy(c.cycle, cycle)
	}
}
