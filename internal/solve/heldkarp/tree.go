package heldkarp

import (
	"context"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

type edge struct{ u, v int32 }

// A trees finds the cheapest tree of one task, under one set of prices after another.
type trees struct {
	task  *graph.Task
	meter work.Meter

	// The required edges are in every tree, so they are joined once and for all.
	fixedParent []int32
	fixedExcess []int32
	fixedParts  int
	apart       int32   // in a cycle, the vertex that stands in for the terminals; otherwise graph.None
	spokes      []int32 // the neighbours of apart that are not required

	edges, spare   []edge // those between squares that are not required, and not at apart
	parent, excess []int32
}

func newTrees(ctx context.Context, t *graph.Task) *trees {
	n := t.Len()
	s := &trees{
		task:       t,
		meter:      work.NewMeter(ctx),
		apart:      graph.None,
		fixedParts: n,
		parent:     make([]int32, n),
		excess:     make([]int32, n),
	}
	if t.Cycle {
		s.apart = 0
		s.fixedParts = n - 1
	}
	for v := range s.parent {
		s.parent[v] = int32(v)
		s.excess[v] = -2
	}
	for v := int32(0); int(v) < n && s.meter.Spend(1); v++ {
		for _, u := range t.Neighbours(v) {
			switch {
			case u < v:
			case t.Requires(u, v):
				s.excess[u]++
				s.excess[v]++
				if v != s.apart && s.unite(u, v) {
					s.fixedParts--
				}
			case v == s.apart:
				s.spokes = append(s.spokes, u)
			default:
				s.edges = append(s.edges, edge{v, u})
			}
		}
	}
	s.fixedParent = s.parent
	s.fixedExcess = s.excess
	s.spare = make([]edge, len(s.edges))
	s.parent, s.excess = make([]int32, n), make([]int32, n)
	return s
}

// cheapest returns how many edges each square has in the cheapest tree, less 2. The slice is s's own.
// It reports false if there is no tree at all. If the context ends, neither means anything.
func (s *trees) cheapest(prices []int32) (excess []int32, ok bool) {
	copy(s.parent, s.fixedParent)
	copy(s.excess, s.fixedExcess)
	s.sortEdges(prices)
	parts := s.fixedParts
	for i := 0; i < len(s.edges) && parts > 1 && s.meter.Spend(1); i++ { // Kruskal's algorithm
		if e := s.edges[i]; s.unite(e.u, e.v) {
			s.excess[e.u]++
			s.excess[e.v]++
			parts--
		}
	}
	return s.excess, parts <= 1 && s.addEnds(prices)
}

// addEnds adds the cheapest edges that the terminals, or the vertex that is set apart, still need.
func (s *trees) addEnds(prices []int32) bool {
	addCheapest := func(among []int32, except int32) int32 {
		best := graph.None
		for _, v := range among {
			if v != except && (best == graph.None || prices[v] < prices[best]) {
				best = v
			}
		}
		if best != graph.None {
			s.excess[best]++
		}
		return best
	}
	if s.apart == graph.None {
		return addCheapest(s.task.Starts(), graph.None) != graph.None && addCheapest(s.task.Ends(), graph.None) != graph.None
	}
	for taken := graph.None; s.excess[s.apart] < 0; s.excess[s.apart]++ {
		taken = addCheapest(s.spokes, taken)
		if taken == graph.None {
			return false
		}
	}
	return true
}

// unite joins the parts of u and v, and reports false if they are one already. It is Rem's algorithm.
func (s *trees) unite(u, v int32) bool {
	for parent := s.parent; parent[u] != parent[v]; {
		if parent[u] < parent[v] {
			u, v = v, u
		}
		above := parent[u]
		parent[u] = parent[v]
		if above == u {
			return true
		}
		u = above
	}
	return false
}
