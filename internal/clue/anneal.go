package clue

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
)

// An Annealer bends a path that ignores the pins until it meets them. It is a heuristic for what the
// search is worst at: a few pins, far apart, on a large board.
//
// Its one move is to reverse a stretch of the path, where the new joints are moves too. That sends
// each pin inside the stretch to its mirror image, so a move is judged without being made.
type Annealer struct {
	task         *graph.Task
	path         []int32
	index        []int32 // of each vertex in path
	pinned       []int32 // the vertex of each pin
	starts, ends set
	rng          *rand.Rand
	missing      int // pins out of place
}

// NewAnnealer takes over a path that solves t but for its Pins.
func NewAnnealer(t *graph.Task, path []int32) *Annealer {
	words := (t.Len() + 63) / 64
	a := &Annealer{task: t, path: path, index: make([]int32, len(path)), starts: make(set, words), ends: make(set, words), rng: rand.New(rand.NewPCG(7, 8))}
	for _, pin := range t.Pins {
		a.pinned = append(a.pinned, t.Vertex(pin.At))
	}
	for _, v := range t.Starts {
		a.starts.add(v)
	}
	for _, v := range t.Ends {
		a.ends.add(v)
	}
	a.reindex(0, len(path))
	return a
}

// Find tries the given number of moves, cooling as it goes.
// It returns an answer or graph.ErrUndecided; after that it can be called again.
func (a *Annealer) Find(ctx context.Context, moves int) ([]int32, error) {
	hot, cold := max(0.5, math.Sqrt(float64(len(a.path)))/24), 0.2
	var heat float64
	for move := range moves {
		if move%256 == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			heat = hot + (cold-hot)*math.Sqrt(float64(move)/float64(moves))
		}
		if from, to, ok := a.propose(); ok && a.harm(from, to) <= heat*a.rng.ExpFloat64() {
			slices.Reverse(a.path[from:to])
			a.reindex(from, to)
		}
		if a.missing == 0 {
			return a.path, nil
		}
	}
	return nil, graph.ErrUndecided
}

func (a *Annealer) reindex(from, to int) {
	for i := from; i < to; i++ {
		a.index[a.path[i]] = int32(i)
	}
	a.missing = 0
	for k, v := range a.pinned {
		if int(a.index[v]) != a.task.Pins[k].Index {
			a.missing++
		}
	}
}

// propose returns a stretch path[from:to] that can be reversed, if the edge that it draws gives one.
func (a *Annealer) propose() (from, to int, ok bool) {
	n := len(a.path)
	i := a.rng.IntN(n + n/8)
	if i >= n { // the ends move most freely, so give them more turns
		i = i % 2 * (n - 1)
	}
	near := a.task.Near(a.path[i])
	j := int(a.index[near[a.rng.IntN(len(near))]])
	from, to = min(i, j), max(i, j)
	if a.rng.IntN(2) == 0 {
		from, to = from+1, to+1
		ok = to == n && a.ends.has(a.path[from]) || to < n && a.task.Joined(a.path[from], a.path[to])
	} else {
		ok = from == 0 && a.starts.has(a.path[to-1]) || from > 0 && a.task.Joined(a.path[from-1], a.path[to-1])
	}
	return from, to, ok && to-from > 1
}

// harm returns how much farther from their places the pins would be with path[from:to] reversed.
// The root makes one pin in place worth more than two halfway there.
func (a *Annealer) harm(from, to int) (harm float64) {
	for k, v := range a.pinned {
		if at, want := int(a.index[v]), a.task.Pins[k].Index; from <= at && at < to {
			harm += math.Sqrt(math.Abs(float64(from+to-1-at-want))) - math.Sqrt(math.Abs(float64(at-want)))
		}
	}
	return harm
}
