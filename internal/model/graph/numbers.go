package graph

import "slices"

// Numbers says where vertices may come in the path. Only packages clue and magic can honour it.
type Numbers struct {
	Clues   []Clue   // ascending by index
	Choices []Choice // ascending by vertex; none is a clue's
	Sums    *Sums    // or nil
}

// A Clue fixes the vertex at one index of the path.
type Clue struct {
	Index  int
	Vertex int32
}

// A Choice keeps a vertex to some indexes of the path.
type Choice struct {
	Vertex  int32
	Indexes []int // ascending
}

// Sums asks that the indexes on some lines add up to given totals.
type Sums struct {
	Lines []Line

	// Image is nil, or where a rotation or reflection takes each vertex. If Symmetric, it must map
	// the edges of an answer to themselves; otherwise it is only a hint of where answers are common.
	Image     []int32
	Symmetric bool

	// Group maps the answers to themselves, the identity first. On a subproblem, it holds only as far as KeptBy says.
	Group []Symmetry
}

// A Line is some vertices, and what their indexes must add up to.
type Line struct {
	Vertices []int32
	Total    int
}

// Numbered reports whether there is any clue, choice or sum.
func (n *Numbers) Numbered() bool { return len(n.Clues)+len(n.Choices) > 0 || n.Sums != nil }

// Chooses reports whether the choices let v be at an index.
func (n *Numbers) Chooses(v int32, index int) bool {
	i, found := slices.BinarySearchFunc(n.Choices, v, func(c Choice, v int32) int { return int(c.Vertex - v) })
	if found {
		_, found = slices.BinarySearch(n.Choices[i].Indexes, index)
		return found
	}
	return true
}
