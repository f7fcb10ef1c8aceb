package sample

import (
	"context"
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// The guess at a state's future forgets that the edges must make one cycle, and asks only that each vertex
// gets those it lacks. Give each arc the odds that its far end wants the edge. A vertex that has the odds a, b and c
// on the edges still to be offered can then get one more edge in a+b+c ways, and two in ab+ac+bc.
// The guess is the product of those ways, over the vertices to come.
//
// The odds come from belief propagation: a vertex tells each neighbour how many ways it has with their edge,
// over how many it has without, until nothing changes.

// ways holds the weighted number of ways to choose 0, 1 and 2 of some edges.
type ways [3]float64

var noEdges = ways{1, 0, 0}

// required stands for the odds of an edge that every choice has.
const required = -1

// with adds an edge.
func (w ways) with(odds float32) ways {
	if odds == required {
		return ways{0, w[0], w[1]}
	}
	return ways{w[0], w[1] + times(float64(odds), w[0]), w[2] + times(float64(odds), w[1])}
}

// and adds other edges.
func (w ways) and(x ways) ways {
	return ways{w[0] * x[0], times(w[0], x[1]) + times(w[1], x[0]), times(w[0], x[2]) + times(w[1], x[1]) + times(w[2], x[0])}
}

// times is a product that no compiler fuses with a sum, so that a seed gives the same sample on every processor.
func times(a, b float64) float64 { return float64(a * b) }

const (
	// longestOdds bounds the odds either way, so that a belief never rules a choice out.
	longestOdds = 1e6

	// Propagation ends once no odds change by the share settled, or after mostRounds.
	settled    = 1e-3
	mostRounds = 50
)

// oddsOf returns the odds for each arc of the ring.
func oddsOf(ctx context.Context, t *graph.Task) ([]float32, error) {
	ring := &t.Graph
	meter := work.NewMeter(ctx)
	back, err := backArcs(ctx, t)
	if err != nil {
		return nil, err
	}
	odds := make([]float32, len(ring.Arcs))
	for v := range int32(ring.Len()) {
		for i, u := range ring.Neighbours(v) {
			if !meter.Spend(1) {
				return nil, meter.Err()
			}
			switch arc := int(ring.First[v]) + i; {
			case t.Requires(v, u):
				odds[arc] = required
			case int(u) >= t.Len():
				odds[arc] = 1 / float32(len(ring.Neighbours(u)))
			default:
				odds[arc] = 1
			}
		}
	}

	var before []ways // of the arcs of one vertex before each
	for round, change := 0, 1.0; round < mostRounds && change > settled; round++ {
		change = 0
		for v := range int32(ring.Len()) {
			first, last := ring.First[v], ring.First[v+1]
			all := ownEdges(t, v)
			after := noEdges
			before = before[:0]
			for _, o := range odds[first:last] {
				before, all = append(before, all), all.with(o)
			}
			for arc := last - 1; arc >= first; after, arc = after.with(odds[arc]), arc-1 {
				if !meter.Spend(1) {
					return nil, meter.Err()
				}
				if odds[arc] == required {
					continue
				}
				others := before[arc-first].and(after)
				old := float64(odds[back[arc]])
				told := longestOdds
				if others[1] < longestOdds*others[2] {
					told = max(others[1]/others[2], 1/longestOdds)
				}
				told = math.Sqrt(old * told) // undamped, the odds swing
				odds[back[arc]] = float32(told)
				change = max(change, math.Abs(told/old-1))
			}
		}
	}
	return odds, nil
}

// ownEdges is the ways of a vertex before its arcs are counted. The ring does not list the edge between the terminals.
func ownEdges(t *graph.Task, v int32) ways {
	if int(v) >= t.Len() {
		return noEdges.with(required)
	}
	return noEdges
}

// backArcs returns, for each arc of the ring, the one that goes the other way.
func backArcs(ctx context.Context, t *graph.Task) ([]int32, error) {
	ring := &t.Graph
	meter := work.NewMeter(ctx)
	back := make([]int32, len(ring.Arcs))
	for v := range int32(ring.Len()) {
		for i, u := range ring.Neighbours(v) {
			if u > v { // so that a terminal's long list is never searched
				continue
			}
			if !meter.Spend(len(ring.Neighbours(u))) {
				return nil, meter.Err()
			}
			there := ring.First[v] + int32(i)
			here := ring.First[u] + int32(slices.Index(ring.Neighbours(u), v))
			back[there], back[here] = here, there
		}
	}
	return back, nil
}
