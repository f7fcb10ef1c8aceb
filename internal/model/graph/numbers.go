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

// Numberings returns the most answers that AppendNumberings can make of one.
func (t *Task) Numberings() int {
	switch {
	case !t.Cycle:
		return 1
	case len(t.Clues) > 0:
		return 2
	}
	return 2 * t.Len()
}

// AppendNumberings appends the answers to t that an answer to t.Unnumbered() stands for:
// the path itself, or each way to read the cycle, if that meets the clues and choices. The task must have no Sums.
func (t *Task) AppendNumberings(paths, path []int32) []int32 {
	n := len(path)
	// try reads the path so that index i of the answer is index (first + i*step) mod n.
	try := func(first, step int) {
		at := func(i int) int32 { return path[(first+i*step+n)%n] }
		for _, c := range t.Clues {
			if at(c.Index) != c.Vertex {
				return
			}
		}
		for _, c := range t.Choices {
			if !slices.ContainsFunc(c.Indexes, func(i int) bool { return at(i) == c.Vertex }) {
				return
			}
		}
		for i := range n {
			paths = append(paths, at(i))
		}
	}
	switch {
	case !t.Cycle:
		try(0, 1)
	case len(t.Clues) > 0:
		anchor := slices.Index(path, t.Clues[0].Vertex)
		index := t.Clues[0].Index
		try((anchor-index+n)%n, 1)
		try((anchor+index)%n, -1)
	default:
		for first := range n {
			try(first, 1)
			try(first, -1)
		}
	}
	return paths
}
