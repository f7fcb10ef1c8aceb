package space

import (
	"cmp"
	"slices"
)

// An Arc is one direction of a link between two cells, which are given by their indexes.
type Arc struct{ From, To int }

func compareArcs(a, b Arc) int {
	if a.From != b.From {
		return cmp.Compare(a.From, b.From)
	}
	return cmp.Compare(a.To, b.To)
}

// Links is an undirected graph. It takes no memory for a cell that has no link, and it never changes.
type Links struct {
	Arcs []Arc // ascending, with each link once in each direction
}

// NewLinks returns the graph of some arcs, which it takes over. The reverse of each must be among them.
func NewLinks(arcs []Arc) *Links {
	slices.SortFunc(arcs, compareArcs)
	return &Links{slices.Compact(arcs)}
}

// From returns the arcs that leave a cell.
func (l *Links) From(cell int) []Arc {
	first, _ := slices.BinarySearchFunc(l.Arcs, Arc{cell, 0}, compareArcs)
	end := first
	for end < len(l.Arcs) && l.Arcs[end].From == cell {
		end++
	}
	return l.Arcs[first:end]
}

// MaxDegree returns the most links that any cell has.
func (l *Links) MaxDegree() (most int) {
	for i := 0; i < len(l.Arcs); {
		degree := len(l.From(l.Arcs[i].From))
		most = max(most, degree)
		i += degree
	}
	return most
}

// Has reports whether a is one of the arcs.
func (l *Links) Has(a Arc) bool {
	_, found := slices.BinarySearchFunc(l.Arcs, a, compareArcs)
	return found
}

// Without returns the graph without the links of some cells, which are ascending.
func (l *Links) Without(cells []int) *Links {
	return &Links{slices.DeleteFunc(slices.Clone(l.Arcs), func(a Arc) bool {
		_, from := slices.BinarySearch(cells, a.From)
		_, to := slices.BinarySearch(cells, a.To)
		return from || to
	})}
}

// Mapped returns the graph with each cell replaced by its image.
func (l *Links) Mapped(image func(cell int) int) *Links {
	arcs := make([]Arc, len(l.Arcs))
	for i, a := range l.Arcs {
		arcs[i] = Arc{image(a.From), image(a.To)}
	}
	return NewLinks(arcs)
}

// Compare orders two graphs as a dictionary would order their arcs. Nil stands for a piece, and equals only itself.
func (l *Links) Compare(other *Links) int {
	switch {
	case l == other:
		return 0
	case l == nil || other == nil:
		return 1
	}
	return slices.CompareFunc(l.Arcs, other.Arcs, compareArcs)
}
