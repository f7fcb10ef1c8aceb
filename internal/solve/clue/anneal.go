package clue

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// An Annealer changes a relaxed answer by simulated annealing until it meets the clues and choices. It ignores sums.
// It is a heuristic for what the search is worst at: a few clues, far apart, on a large board.
// Its memory is linear, so it supports any size. Two clues on 40x40 take the search alone over three times as long.
//
// Its one move is the 2-opt move, which is to reverse a stretch of the path, where the new joints are edges too.
// That sends each clue inside the stretch to its mirror image, so a move is judged without being made.
type Annealer struct {
	meter   work.Meter
	task    *graph.Task
	targets []graph.Choice // the clues too, as choices of one index
	rng     *rand.Rand

	path    []int32
	index   []int32 // of each vertex in path
	missing int     // targets that are not met
}

// NewAnnealer takes over an answer to t.Unnumbered(). The context is that of all its calls.
func NewAnnealer(ctx context.Context, t *graph.Task, path []int32) *Annealer {
	a := &Annealer{
		meter:   work.NewMeter(ctx),
		task:    t,
		targets: slices.Clone(t.Choices),
		rng:     rand.New(rand.NewPCG(7, 8)),
		path:    path,
		index:   make([]int32, len(path)),
	}
	for _, c := range t.Clues {
		a.targets = append(a.targets, graph.Choice{Vertex: c.Vertex, Indexes: []int{c.Index}})
	}
	if t.Cycle { // it may begin anywhere, so make it meet one target
		target := a.targets[len(a.targets)-1]
		n := len(path)
		by := (slices.Index(path, target.Vertex) - target.Indexes[0] + n) % n
		a.path = slices.Concat(path[by:], path[:by])
	}
	a.reindex(0, len(path))
	return a
}

// Find tries the given number of moves, cooling as it goes.
// It returns an answer or graph.ErrUndecided; after that it can be called again.
func (a *Annealer) Find(moves int) ([]int32, error) {
	// The temperature is in the units of energyChange. These were tuned on boards from 8x8 to 100x100 with up to 10
	// clues: the start must let a clue cross the path, and the end must hold one that is in place.
	const movesPerTemperature = 256
	const cold = 0.2
	hot := max(0.5, math.Sqrt(float64(len(a.path)))/24)
	var temperature float64
	for move := 0; move < moves && a.missing > 0 && a.meter.Spend(1+len(a.targets)/8); move++ {
		if move%movesPerTemperature == 0 {
			temperature = hot + (cold-hot)*math.Sqrt(float64(move)/float64(moves))
		}
		from, to, ok := a.propose()
		if ok && a.energyChange(from, to) <= temperature*a.rng.ExpFloat64() {
			slices.Reverse(a.path[from:to])
			a.reindex(from, to)
		}
	}
	switch {
	case a.meter.Err() != nil:
		return nil, a.meter.Err()
	case a.missing > 0:
		return nil, graph.ErrUndecided
	}
	return a.path, nil
}

func (a *Annealer) reindex(from, to int) {
	for block := range slices.Chunk(a.path[from:to], 1<<12) {
		for i, v := range block {
			a.index[v] = int32(from + i)
		}
		from += len(block)
		if !a.meter.Spend(len(block)) {
			return
		}
	}
	a.missing = 0
	for _, target := range a.targets {
		a.missing += min(distance(target, int(a.index[target.Vertex])), 1)
	}
}

// distance returns how far an index is from the nearest that is wanted.
func distance(target graph.Choice, index int) int {
	i, _ := slices.BinarySearch(target.Indexes, index)
	below := target.Indexes[max(i-1, 0)]
	above := target.Indexes[min(i, len(target.Indexes)-1)]
	return min(max(index-below, below-index), max(index-above, above-index))
}

// at returns the vertex of the Graph at an index, which may be one past either end of the path.
func (a *Annealer) at(i int) int32 {
	switch n := len(a.path); {
	case i >= 0 && i < n:
		return a.path[i]
	case a.task.Cycle:
		return a.path[(i+n)%n]
	case i < 0:
		return int32(n)
	default:
		return int32(n + 1)
	}
}

// propose returns a stretch path[from:to] that can be reversed, if the edge that it draws gives one.
func (a *Annealer) propose() (from, to int, ok bool) {
	n := len(a.path)
	t := a.task
	i := a.rng.IntN(n + n/8)
	if i >= n { // the ends move most freely, so choose them more often
		i = i % 2 * (n - 1)
	}
	neighbours := t.Neighbours(a.path[i])
	j := int(a.index[neighbours[a.rng.IntN(len(neighbours))]])
	side := a.rng.IntN(2)
	from, to = min(i, j)+side, max(i, j)+side
	before := a.at(from - 1)
	first := a.at(from)
	last := a.at(to - 1)
	after := a.at(to)
	ok = to-from > 1 && t.Graph.Adjacent(before, last) && t.Graph.Adjacent(first, after) &&
		!t.Requires(before, first) && !t.Requires(last, after)
	return from, to, ok
}

// energyChange returns how much farther from their places the targets would be with path[from:to] reversed.
// The square root makes one in place worth more than two halfway there.
func (a *Annealer) energyChange(from, to int) (change float64) {
	for _, target := range a.targets {
		if at := int(a.index[target.Vertex]); from <= at && at < to {
			change += math.Sqrt(float64(distance(target, from+to-1-at))) - math.Sqrt(float64(distance(target, at)))
		}
	}
	return change
}
