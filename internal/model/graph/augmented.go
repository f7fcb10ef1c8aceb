package graph

import (
	"cmp"
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/work"
)

// Augment adds the two dummy vertices that make a cycle of a path, in place. The starts and ends are ascending.
func (a *Adjacency) Augment(ctx context.Context, starts, ends []int32) error {
	n := int32(a.Len())
	added := len(starts) + len(ends)
	size := int32(len(a.Arcs) + added)
	if need := int(size) + added; need > cap(a.Arcs) {
		roomier, err := cloned(ctx, a.Arcs, need)
		if err != nil {
			return err
		}
		a.Arcs = roomier
	}
	a.Arcs = a.Arcs[:int(size)+added]
	dummyArcs := a.Arcs[size:]
	if err := cmp.Or(work.Copy(ctx, dummyArcs, starts), work.Copy(ctx, dummyArcs[len(starts):], ends)); err != nil {
		return err
	}
	a.First = append(a.First, size+int32(len(starts)), size+int32(added))

	// Lists only move up, so the last moves first.
	for v := n - 1; v >= 0 && size > a.First[v+1]; v-- {
		if err := work.Poll(ctx, v); err != nil {
			return err
		}
		near := a.Neighbours(v)
		a.First[v+1] = size
		if last := len(ends) - 1; last >= 0 && ends[last] == v {
			ends = ends[:last]
			size--
			a.Arcs[size] = n + 1
		}
		if last := len(starts) - 1; last >= 0 && starts[last] == v {
			starts = starts[:last]
			size--
			a.Arcs[size] = n
		}
		size -= int32(len(near))
		copy(a.Arcs[size:], near)
	}
	return nil
}

// cloned returns a copy of s with a greater length, or the same.
func cloned(ctx context.Context, s []int32, length int) ([]int32, error) {
	clone, err := work.Make[int32](ctx, length)
	if err != nil {
		return nil, err
	}
	return clone, work.Copy(ctx, clone, s)
}

// AppendPath appends the answer that a Hamiltonian cycle of the Graph stands for.
// It does not poll, so it is for graphs of modest size.
func (t *Task) AppendPath(paths []int32, cycle TwoMatching) []int32 {
	n := t.Len()
	paths = slices.Grow(paths, n)[:len(paths)+n]
	t.readCycle(cycle).fill(cycle, paths[len(paths)-n:], 0, (n+1)/2)
	return paths
}

// Path returns the answer that a Hamiltonian cycle of the Graph stands for.
func (t *Task) Path(ctx context.Context, cycle TwoMatching) ([]int32, error) {
	const stretch = 1 << 12
	path := make([]int32, t.Len())
	reader := t.readCycle(cycle)
	for from, half := 0, (len(path)+1)/2; ; from += stretch {
		reader = reader.fill(cycle, path, from, min(from+stretch, half))
		if from+stretch >= half {
			return path, nil
		}
		if err := work.Stopped(ctx); err != nil {
			return nil, err
		}
	}
}

// A cycleReader walks inwards from both ends of a path at once, so that the two chains of loads overlap.
type cycleReader struct{ head, beforeHead, tail, afterTail int32 }

func (t *Task) readCycle(cycle TwoMatching) cycleReader {
	if t.Cycle {
		return cycleReader{0, cycle[0][1], cycle[0][1], 0}
	}
	n := int32(t.Len())
	return cycleReader{cycle.Beyond(n, n+1), n, cycle.Beyond(n+1, n), n + 1}
}

// fill writes path[from:to], and as many vertices at the far end.
func (r cycleReader) fill(cycle TwoMatching, path []int32, from, to int) cycleReader {
	for i := from; i < to; i++ {
		path[i], path[len(path)-1-i] = r.head, r.tail
		r = cycleReader{cycle.Beyond(r.head, r.beforeHead), r.head, cycle.Beyond(r.tail, r.afterTail), r.tail}
	}
	return r
}

// CycleOf returns the cycle of the Graph that an answer stands for.
func (t *Task) CycleOf(ctx context.Context, path []int32) (TwoMatching, error) {
	cycle, err := work.Make[Pair](ctx, t.Graph.Len())
	if err != nil {
		return nil, err
	}
	before := path[len(path)-1]
	follow := func(v int32) {
		cycle[v][0] = before
		cycle[before][1] = v
		before = v
	}
	if !t.Cycle {
		follow(int32(t.Len() + 1))
		follow(int32(t.Len()))
	}
	for i, v := range path {
		if err := work.Poll(ctx, i); err != nil {
			return nil, err
		}
		follow(v)
	}
	return cycle, nil
}

// FromOrigin returns an answer as it is read. A cycle that is not Numbered is read from its Origin, and towards the
// lesser neighbour of that unless it counts BothWays. Any other answer is read as it is.
func (t *Task) FromOrigin(path []int32) []int32 {
	if !t.Cycle || t.Numbered() {
		return path
	}
	origin := slices.Index(path, t.Origin)
	path = slices.Concat(path[origin:], path[:origin])
	if !t.BothWays && path[1] > path[len(path)-1] {
		slices.Reverse(path[1:])
	}
	return path
}
