package frontier

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Drawer draws paths through a diagram uniformly at random, apart from the rounding of a float64. The weight of a
// state is the number of paths from it to the end, and a draw takes each arc in proportion to the weight of its target.
type Drawer struct {
	*diagram
	ctx   context.Context
	meter work.Meter
	rng   *rand.Rand

	// weights[at] is for the layer after the step at a position, scaled to keep it in range. A long board, such as
	// 4x20000, keeps only a checkpoint at every stride, and a draw computes the layers between them again.
	// It then holds 2√n layers for n vertices.
	weights [][]float64
	stride  int
}

// ErrTooManyCycles means that a board is so long that few of its cycle covers would be answers.
var ErrTooManyCycles = errors.New("too long to draw cycle covers")

// NewDrawer returns a Drawer of answers or, if covers is set, of cycle covers. The context is that of all its calls.
// The error is a graph.NoTour if there is nothing to draw, and graph.ErrUndecided or ErrTooManyCycles past the limits.
func (p *Plan) NewDrawer(ctx context.Context, covers bool, limits DiagramLimits, rng *rand.Rand) (*Drawer, error) {
	diagram, err := p.newDiagram(ctx, !covers, limits)
	if err != nil {
		return nil, err
	}
	n := len(p.order)
	d := &Drawer{diagram: diagram, ctx: ctx, meter: work.NewMeter(ctx), rng: rng, stride: 1}
	d.weights = make([][]float64, n)
	states := int64(0)
	for _, s := range d.stages {
		states += int64(len(s.to.nodes))
	}
	if states > 4*int64(limits.States) {
		if covers { // most draws would be rejected, and each would take a whole sweep
			return nil, ErrTooManyCycles
		}
		d.stride = int(math.Sqrt(float64(n)))
	}
	return d, d.weighCheckpoints()
}

// weighCheckpoints computes the weights from the last layer to the first, and keeps those of every stride.
func (d *Drawer) weighCheckpoints() error {
	weights := make([]float64, len(d.last.nodes))
	for i, state := range d.last.nodes {
		if state.pattern == d.dummyDone() {
			weights[i] = 1
		}
	}
	for at := range slices.Backward(d.stages) {
		if at+1 == len(d.stages) || (at+1)%d.stride == 0 {
			d.weights[at] = weights
		}
		weights = d.weigh(at, weights)
		if err := d.meter.Err(); err != nil {
			return err
		}
		if weights == nil {
			return graph.Exhausted
		}
	}
	return nil
}

// weigh returns the weights before the step at a position from those after it. They sum to 1, or are nil if all are 0.
//
// Far from the end of a long board the weights mostly converge, and a stage then gives what it gave the last time.
// Closed 5x2000 would take many times as long without that.
func (d *Drawer) weigh(at int, after []float64) []float64 {
	s := d.stages[at]
	if s.before != nil && sameButForRounding(after, s.after) {
		d.meter.Spend(1)
		return s.before
	}
	d.meter.Spend(len(s.targets))
	before := make([]float64, len(s.first)-1)
	total := 0.0
	for i := range before {
		sum := 0.0
		for _, target := range s.targets[s.first[i]:s.first[i+1]] {
			sum += after[target]
		}
		before[i] = sum
		total += sum
	}
	if total == 0 {
		return nil
	}
	for i := range before {
		before[i] /= total
	}
	s.before = before
	s.after = after
	return before
}

// sameButForRounding compares two sets of weights of one layer. The least weight must agree as closely as the greatest.
func sameButForRounding(a, b []float64) bool {
	const rounding = 0x1p-48
	return &a[0] == &b[0] || slices.EqualFunc(a, b, func(x, y float64) bool { return math.Abs(x-y) <= rounding*x })
}

// Draw returns an answer, or nil for a cycle cover that has several cycles. It fails only if the context ends.
func (d *Drawer) Draw() ([]int32, error) {
	edges := graph.NewTwoMatching(d.task.Graph.Len())
	state := int32(0)
	for from := 0; from < len(d.stages); from += d.stride {
		last := min(from+d.stride, len(d.stages)) - 1
		for at := last; at > from && d.meter.Err() == nil; at-- {
			d.weights[at-1] = d.weigh(at, d.weights[at])
		}
		for at := from; at <= last; at++ {
			if !d.meter.Spend(1) {
				return nil, d.meter.Err()
			}
			s := d.stages[at]
			arc := s.pick(state, d.weights[at], d.rng)
			d.addEdges(edges, at, s.step.choices[s.choices[arc]].add)
			state = s.targets[arc]
		}
		clear(d.weights[from:last])
	}
	if n := int32(len(d.order)); !d.task.Cycle {
		edges.Add(n, n+1)
	}
	if len(slices.AppendSeq(make([]int32, 0, len(edges)), edges.Walk(0))) < len(edges) {
		return nil, nil
	}
	path, err := d.task.Path(d.ctx, edges)
	if !d.task.Cycle && !d.directed && d.rng.IntN(2) == 0 {
		slices.Reverse(path)
	}
	return path, err
}

// pick returns one of a state's arcs, in proportion to the weights of their targets.
func (s *stage) pick(state int32, weights []float64, rng *rand.Rand) (arc int32) {
	total := 0.0
	for _, target := range s.targets[s.first[state]:s.first[state+1]] {
		total += weights[target]
	}
	left := total * rng.Float64()
	for i := s.first[state]; i < s.first[state+1] && left >= 0; i++ {
		if weight := weights[s.targets[i]]; weight > 0 {
			arc = i
			left -= weight
		}
	}
	return arc
}

// addEdges adds the edges that the vertex at a position chose.
func (p *Plan) addEdges(edges graph.TwoMatching, at int, added uint64) {
	v := p.order[at]
	n := int32(len(p.order))
	for rest := added &^ 3; rest != 0; rest &= rest - 1 { // slot 0 is the vertex itself
		switch edge := rest & -rest; {
		case edge < startBit:
			edges.Add(v, p.order[at+bits.TrailingZeros64(edge)/2])
		case edge == startBit && edges.Free(n) == 2:
			edges.Add(v, n)
		default:
			edges.Add(v, n+1)
		}
	}
}
