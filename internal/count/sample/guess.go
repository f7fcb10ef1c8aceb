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
	return ways{
		w[0] * x[0],
		times(w[0], x[1]) + times(w[1], x[0]),
		times(w[0], x[2]) + times(w[1], x[1]) + times(w[2], x[0]),
	}
}

// times is a product that no compiler fuses with a sum, so that a seed gives the same sample on every processor.
func times(a, b float64) float64 { return float64(a * b) }

const (
	// maxOdds bounds the odds either way, so that a belief never rules a choice out.
	maxOdds = 1e6

	// Propagation ends once no odds change by the fraction settled, or after maxIterations.
	settled       = 1e-3
	maxIterations = 50
)

// oddsOf returns the odds for each arc of the Graph, by loopy belief propagation.
func oddsOf(ctx context.Context, t *graph.Task) ([]float32, error) {
	g := &t.Graph
	meter := work.NewMeter(ctx)
	odds, back, err := firstOdds(ctx, t)
	if err != nil {
		return nil, err
	}
	var before []ways // for each arc of one vertex, the ways of the arcs before it
	for range maxIterations {
		change := 0.0
		for v := range int32(g.Len()) {
			first, last := g.First[v], g.First[v+1]
			all := ownEdges(t, v)
			before = before[:0]
			for _, o := range odds[first:last] {
				before = append(before, all)
				all = all.with(o)
			}
			after := noEdges
			for arc := last - 1; arc >= first; arc-- {
				if !meter.Spend(1) {
					return nil, meter.Err()
				}
				others := before[arc-first].and(after)
				after = after.with(odds[arc])
				if odds[arc] == required {
					continue
				}
				message := maxOdds
				if others[1] < maxOdds*others[2] {
					message = max(others[1]/others[2], 1/maxOdds)
				}
				old := float64(odds[back[arc]])
				message = math.Sqrt(old * message) // without this damping, the odds oscillate
				odds[back[arc]] = float32(message)
				change = max(change, math.Abs(message/old-1))
			}
		}
		if change <= settled {
			break
		}
	}
	return odds, nil
}

// ownEdges returns the ways of a vertex before its arcs are counted.
// The Graph does not list the edge between the dummy vertices.
func ownEdges(t *graph.Task, v int32) ways {
	if int(v) >= t.Len() {
		return noEdges.with(required)
	}
	return noEdges
}

// firstOdds returns, for each arc of the Graph, the odds that propagation starts from and the reverse arc.
func firstOdds(ctx context.Context, t *graph.Task) (odds []float32, back []int32, err error) {
	g := &t.Graph
	meter := work.NewMeter(ctx)
	odds = make([]float32, len(g.Arcs))
	back = make([]int32, len(g.Arcs))
	for v := range int32(g.Len()) {
		for i, u := range g.Neighbours(v) {
			if u > v { // so that the long list of a dummy vertex is never searched
				continue
			}
			if !meter.Spend(len(g.Neighbours(u))) {
				return nil, nil, meter.Err()
			}
			down := g.First[v] + int32(i)
			up := g.First[u] + int32(slices.Index(g.Neighbours(u), v))
			back[down], back[up] = up, down
			odds[down], odds[up] = 1, 1
			if t.Requires(v, u) {
				odds[down], odds[up] = required, required
			} else if int(v) >= t.Len() {
				odds[up] /= float32(len(g.Neighbours(v)))
			}
		}
	}
	return odds, back, nil
}
