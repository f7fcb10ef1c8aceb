package symmetry

import (
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Filter keeps one tour of each class from a listing: the one that is most like the first tour of the listing.
//
// Any order on tours would pick one of each class. But a listing stays near its first tour for a very long time,
// and under another order the Filter might keep none of those.
type Filter[S grid.Pointlike] struct {
	spec  *compile.Spec
	group []compile.Mapping // without the identity

	// These describe the first tour and the current one. For each cell they hold the cells before and after it, or
	// graph.None past an end. In a cycle that has no direction, the lesser comes first.
	first, current []graph.Pair
}

// NewFilter returns the Filter for one listing of s.
func NewFilter[S grid.Pointlike](s *compile.Spec) *Filter[S] {
	return &Filter[S]{spec: s, group: s.Group()[1:]}
}

// Keeps reports whether a tour stands for its class. It is given the squares with their indexes.
func (f *Filter[S]) Keeps(tour iter.Seq2[int, S]) bool {
	f.read(tour)
	if f.first == nil {
		f.first = f.current
		f.current = nil
		return true
	}
	return !slices.ContainsFunc(f.group, f.imageIsNearer)
}

// read sets the current tour.
func (f *Filter[S]) read(tour iter.Seq2[int, S]) {
	g := f.spec.Grid
	pairs := slices.Grow(f.current[:0], g.Area())[:g.Area()]
	start, last := graph.None, graph.None
	for i, s := range tour {
		cell := int32(g.Index(grid.Point(s)))
		pairs[cell] = graph.Pair{last, graph.None}
		if i == 0 {
			start = cell
		} else {
			pairs[last][1] = cell
		}
		last = cell
	}
	if f.spec.Unanchored() {
		pairs[start][0] = last
		pairs[last][1] = start
		for cell, pair := range pairs {
			pairs[cell] = graph.Pair{min(pair[0], pair[1]), max(pair[0], pair[1])}
		}
	}
	f.current = pairs
}

// imageIsNearer reports whether an image of the current tour is more like the first tour than the current one is.
// It decides at the first square where the two differ.
func (f *Filter[S]) imageIsNearer(m compile.Mapping) bool {
	g := f.spec.Grid
	for p := range g.Squares {
		cell := g.Index(p)
		own := f.current[cell]
		image := f.current[g.Index(g.Image(m.Symmetry.Inverse(), p))]
		for i, neighbour := range image {
			if neighbour != graph.None {
				image[i] = int32(g.Index(g.Image(m.Symmetry, g.Point(int(neighbour)))))
			}
		}
		if m.Reverses || f.spec.Unanchored() && image[0] > image[1] {
			slices.Reverse(image[:])
		}
		if own != image {
			return image == f.first[cell] || own != f.first[cell] && slices.Compare(image[:], own[:]) < 0
		}
	}
	return false
}
