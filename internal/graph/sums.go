package graph

import "slices"

// Sums asks that the indexes on some lines add up to given totals.
type Sums struct {
	Lines []Line

	// Image is nil, or where a turn or mirror takes each vertex. If Symmetric, it must map
	// the edges of an answer to themselves; otherwise it is only a hint of where answers lie thick.
	Image     []int32
	Symmetric bool

	// Group maps the answers to themselves, the identity first. Its images have no terminals.
	Group []Symmetry
}

// A Line is some vertices, and what their indexes must add up to.
type Line struct {
	Vertices []int32
	Total    int
}

// admits reports whether a path has the totals, and the symmetry if that is asked for.
func (s *Sums) admits(path []int32, cycle bool) bool {
	n := len(path)
	index := make([]int, n)
	for i, v := range path {
		index[v] = i
	}
	for i := 0; s.Symmetric && (i < n-1 || cycle && i < n); i++ {
		if apart := index[s.Image[path[i]]] - index[s.Image[path[(i+1)%n]]]; apart*apart != 1 && !(cycle && apart*apart == (n-1)*(n-1)) {
			return false
		}
	}
	return !slices.ContainsFunc(s.Lines, func(l Line) bool {
		for _, v := range l.Vertices {
			l.Total -= index[v]
		}
		return l.Total != 0
	})
}

// AppendImage appends the answer that s turns a path into.
func (s Symmetry) AppendImage(paths, path []int32) []int32 {
	paths = append(paths, path...)
	image := paths[len(paths)-len(path):]
	for i := 0; i < len(image) && s.Image != nil; i++ {
		image[i] = s.Image[image[i]]
	}
	if s.Reverses {
		slices.Reverse(image)
	}
	return paths
}
