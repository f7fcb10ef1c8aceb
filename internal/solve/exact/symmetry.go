package exact

import (
	"cmp"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// A leaders keeps the search to one cycle of each class that the task's symmetries make.
// It is lex-leader symmetry breaking (Crawford and others, 1996).
//
// Put the edges in a fixed order. Of two cycles, the one that agrees with the guide at the first edge
// where they differ comes first; the first of a class is its leader, and the guide leads its own.
// The search decides edges in that order until the cycle is ahead of all its images. From then on
// every cycle that it finds is a leader, and needs no test.
type leaders struct {
	group []graph.Symmetry
	edges []graph.Edge
	guide graph.TwoMatching
}

func newLeaders(t *graph.Task, group []graph.Symmetry, guide graph.TwoMatching) *leaders {
	l := &leaders{group: group, guide: guide}
	if len(group) == 1 {
		return l
	}
	for v := range int32(t.Graph.Len()) {
		for _, u := range t.Graph.Neighbours(v) {
			if u < v {
				l.edges = append(l.edges, graph.NewEdge(u, v))
			}
		}
	}
	// The ends of a path break most ties at once; after them come the edges that a search would
	// decide early in any case.
	freedom := func(e graph.Edge) int {
		if int(e.V) >= t.Len() {
			return 0
		}
		return len(t.Neighbours(e.U)) * len(t.Neighbours(e.V))
	}
	slices.SortStableFunc(l.edges, func(a, b graph.Edge) int { return cmp.Compare(freedom(a), freedom(b)) })
	return l
}

// judge compares the partial cycle with its images. If one of them is ahead, it returns backtrack;
// if it cannot tell yet, a vertex to branch on. Otherwise the cycle leads, and it returns
// the symmetries that take any cycle that extends this one to its distinct images.
func (l *leaders) judge(s *state) (branch int32, images []graph.Symmetry) {
	branch = backtrack
	var own []graph.Symmetry // those that map a finished cycle to itself
	for _, g := range l.group[1:] {
		switch verdict, v := l.compare(s, g); {
		case verdict == behind:
			return backtrack, nil
		case verdict == same:
			own = append(own, g)
		case verdict == unknown && branch == backtrack:
			branch = v
		}
	}
	if branch != backtrack {
		return branch, nil
	}
	return backtrack, l.distinct(own)
}

// A standing is how a partial cycle compares with one of its images.
type standing int

const (
	ahead standing = iota
	behind
	same
	unknown
)

// compare walks the edges in order until the cycle and its image under g differ.
// If it first meets an edge that is not yet decided, it returns the end of it that has less choice.
func (l *leaders) compare(s *state, g graph.Symmetry) (standing, int32) {
	for _, e := range l.edges {
		image := graph.NewEdge(g.Image[e.U], g.Image[e.V])
		if image == e {
			continue
		}
		for _, edge := range [...]graph.Edge{e, image} {
			if s.need[edge.V] > 0 && s.usable(edge.V, edge.U) {
				if s.need[edge.V] > s.need[edge.U] {
					return unknown, edge.U
				}
				return unknown, edge.V
			}
		}
		switch ours := s.chosen(e); {
		case ours == s.chosen(image):
		case ours == l.guide.Has(e.U, e.V):
			return ahead, none
		default:
			return behind, none
		}
	}
	return same, none
}

func (s *state) chosen(e graph.Edge) bool {
	return slices.Contains(s.links[e.V][s.need[e.V]:], e.U)
}

// distinct returns one symmetry for each distinct image of a cycle that has some symmetries of its own.
// Two give the same image if one is the other after one of those.
func (l *leaders) distinct(own []graph.Symmetry) []graph.Symmetry {
	if len(own) == 0 {
		return l.group
	}
	var kept []graph.Symmetry
	for _, g := range l.group {
		repeats := func(earlier graph.Symmetry) bool {
			return slices.ContainsFunc(own, func(h graph.Symmetry) bool {
				return slices.EqualFunc(g.Image, h.Image, func(gv, hv int32) bool { return gv == earlier.Image[hv] })
			})
		}
		if !slices.ContainsFunc(kept, repeats) {
			kept = append(kept, g)
		}
	}
	return kept
}
