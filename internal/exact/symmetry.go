package exact

import (
	"cmp"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
)

// A leaders keeps the search to one cycle of each class that the task's symmetries make.
//
// Put the edges in a fixed order. Of two cycles, the one that agrees with the guide at the first edge
// where they differ comes first; the first of a class is its leader, and the guide leads its own.
// The search decides edges in that order until the cycle is ahead of all its images. From then on
// every cycle that it finds is a leader, and needs no test.
type leaders struct {
	group []graph.Symmetry
	edges [][2]int32
	guide graph.Links
}

func newLeaders(t *graph.Task, ring *graph.Adjacency, group []graph.Symmetry, guide graph.Links) *leaders {
	l := &leaders{group: group, guide: guide}
	if len(group) == 1 {
		return l
	}
	for v := range int32(ring.Len()) {
		for _, u := range ring.Near(v) {
			if u < v {
				l.edges = append(l.edges, [2]int32{v, u})
			}
		}
	}
	// The ends of a path break most ties at once; after them come the edges that a search would
	// decide early in any case.
	freedom := func(e [2]int32) int {
		if int(e[0]) >= t.Len() {
			return 0
		}
		return len(t.Near(e[0])) * len(t.Near(e[1]))
	}
	slices.SortStableFunc(l.edges, func(a, b [2]int32) int { return cmp.Compare(freedom(a), freedom(b)) })
	return l
}

// judge compares the partial cycle with its images. It returns backtrack if one of them is ahead,
// or a vertex to branch on if it cannot tell yet. Otherwise it returns the symmetries that take
// any cycle that extends this one to its distinct images.
func (l *leaders) judge(s *state) (branch int32, images []graph.Symmetry) {
	branch = backtrack
	var keepers []graph.Symmetry // those that map a finished cycle to itself
next:
	for _, g := range l.group[1:] {
		for _, e := range l.edges {
			image := [2]int32{g.Image[e[0]], g.Image[e[1]]}
			if image == e || image == [2]int32{e[1], e[0]} {
				continue
			}
			for _, edge := range [...][2]int32{e, image} {
				if u, v := max(edge[0], edge[1]), min(edge[0], edge[1]); s.need[u] > 0 && s.usable(u, v) {
					if s.need[u] > s.need[v] {
						u = v
					}
					if branch == backtrack {
						branch = u
					}
					continue next
				}
			}
			if ours := s.chosen(e); ours != s.chosen(image) {
				if ours != slices.Contains(l.guide[e[0]][:], e[1]) {
					return backtrack, nil
				}
				continue next
			}
		}
		keepers = append(keepers, g)
	}
	if branch != backtrack {
		return branch, nil
	}
	return backtrack, l.distinct(keepers)
}

func (s *state) chosen(e [2]int32) bool {
	return slices.Contains(s.links[e[0]][s.need[e[0]]:], e[1])
}

// distinct returns one symmetry from each coset of the subgroup that the identity and keepers make.
func (l *leaders) distinct(keepers []graph.Symmetry) []graph.Symmetry {
	if len(keepers) == 0 {
		return l.group
	}
	var kept []graph.Symmetry
	for _, g := range l.group {
		repeats := func(earlier graph.Symmetry) bool {
			return slices.ContainsFunc(keepers, func(h graph.Symmetry) bool {
				return slices.EqualFunc(g.Image, h.Image, func(gv, hv int32) bool { return gv == earlier.Image[hv] })
			})
		}
		if !slices.ContainsFunc(kept, repeats) {
			kept = append(kept, g)
		}
	}
	return kept
}
