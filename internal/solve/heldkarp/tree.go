package heldkarp

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A trees finds the cheapest tree of one task by Kruskal's algorithm, under one set of multipliers after another.
type trees struct {
	task  *graph.Task
	meter work.Meter

	required forest // the required edges, which are in every tree
	forest          // the tree that is being built

	apart  int32   // in a cycle, the vertex that the 1-tree sets apart; otherwise graph.None
	spokes []int32 // the neighbours of apart that are not required

	edges []graph.Edge // those between squares that are not required, and not at apart
	spare []graph.Edge // scratch for sortEdges
}

// A forest is a set of edges with no cycle.
type forest struct {
	sets       graph.UnionFind
	excess     []int32 // of each square, its degree less 2
	components int
}

func newForest(n int) forest {
	return forest{slices.Repeat(graph.UnionFind{-1}, n), slices.Repeat([]int32{-2}, n), n}
}

// grow adds each of some edges, in order, unless it would close a cycle.
func (f *forest) grow(edges []graph.Edge) {
	sets := f.sets
	for _, e := range edges {
		if f.components <= 1 {
			return
		}
		a, b := sets.Find(e.U), sets.Find(e.V)
		if a != b {
			sets.Union(a, b)
			f.excess[e.U]++
			f.excess[e.V]++
			f.components--
		}
	}
}

func newTrees(ctx context.Context, t *graph.Task) *trees {
	n := t.Len()
	s := &trees{task: t, meter: work.NewMeter(ctx), required: newForest(n), forest: newForest(n), apart: graph.None}
	if t.Cycle {
		s.apart = 0
		s.required.components--
	}
	for v := int32(0); int(v) < n && s.meter.Spend(1); v++ {
		for _, u := range t.Neighbours(v) {
			switch {
			case u < v:
			case t.Requires(u, v) && v != s.apart:
				s.required.grow([]graph.Edge{{U: u, V: v}})
			case t.Requires(u, v):
				s.required.excess[u]++
				s.required.excess[v]++
			case v == s.apart:
				s.spokes = append(s.spokes, u)
			default:
				s.edges = append(s.edges, graph.NewEdge(v, u))
			}
		}
	}
	s.spare = make([]graph.Edge, len(s.edges))
	return s
}

// cheapest returns the degree of each square in the cheapest tree, less 2. The slice is s's own.
// It reports false if there is no tree at all. If the context ends, neither result means anything.
func (s *trees) cheapest(multipliers []int32) (excess []int32, ok bool) {
	copy(s.sets, s.required.sets)
	copy(s.excess, s.required.excess)
	s.components = s.required.components
	s.sortEdges(multipliers)
	for chunk := range s.chunks(s.edges) {
		s.grow(chunk)
	}
	return s.excess, s.components <= 1 && s.addEnds(multipliers)
}

// addEnds adds the cheapest edges that the dummy vertices, or the vertex that is set apart, still need.
func (s *trees) addEnds(multipliers []int32) bool {
	addCheapest := func(among []int32, except int32) int32 {
		best := graph.None
		for _, v := range among {
			if v != except && (best == graph.None || multipliers[v] < multipliers[best]) {
				best = v
			}
		}
		if best != graph.None {
			s.excess[best]++
		}
		return best
	}
	if s.apart == graph.None {
		start := addCheapest(s.task.Starts(), graph.None)
		end := addCheapest(s.task.Ends(), graph.None)
		return start != graph.None && end != graph.None
	}
	for taken := graph.None; s.excess[s.apart] < 0; s.excess[s.apart]++ {
		taken = addCheapest(s.spokes, taken)
		if taken == graph.None {
			return false
		}
	}
	return true
}
