package symmetry

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Filter keeps one tour of each class from a listing: the one that is most like the first tour of the listing.
//
// Any order on tours would pick one of each class. But a listing stays near its first tour for a very long time,
// and under another order it might keep none of those.
type Filter[S grid.Pointlike] struct {
	spec         *compile.Spec
	group        []compile.Mapping // without the identity
	first, sides []beside          // by cell, of the first tour and of the one in hand
	buffer       []S
}

// A beside is the cells before and after one square of a tour, or -1 past an end. In a cycle they are ascending.
type beside [2]int32

// NewFilter returns the Filter for one listing of s.
func NewFilter[S grid.Pointlike](s *compile.Spec) *Filter[S] {
	return &Filter[S]{spec: s, group: s.Group()[1:], buffer: make([]S, min(s.Grid.Len(), 1024))}
}

// Keeps reports whether a tour stands for its class. It reads the tour through copyTo, as the public Tour.Copy does.
func (f *Filter[S]) Keeps(copyTo func(dst []S, from int) int) bool {
	f.read(copyTo)
	if f.first == nil {
		f.first = f.sides
		f.sides = nil
		return true
	}
	return !slices.ContainsFunc(f.group, f.imageIsNearer)
}

// read sets the sides of a tour.
func (f *Filter[S]) read(copyTo func(dst []S, from int) int) {
	g := f.spec.Grid
	sides := slices.Grow(f.sides[:0], g.Area())[:g.Area()]
	start, last := -1, -1
	for from := 0; from < g.Len(); from += len(f.buffer) {
		for _, s := range f.buffer[:copyTo(f.buffer, from)] {
			cell := g.Index(grid.Point(s))
			sides[cell] = beside{int32(last), -1}
			if last < 0 {
				start = cell
			} else {
				sides[last][1] = int32(cell)
			}
			last = cell
		}
	}
	if f.spec.Unanchored() {
		sides[start][0], sides[last][1] = int32(last), int32(start)
		for cell, b := range sides {
			sides[cell] = beside{min(b[0], b[1]), max(b[0], b[1])}
		}
	}
	f.sides = sides
}

// imageIsNearer reports whether the image of the tour in hand is more like the first tour than it is itself.
// It goes by the first square at which the two differ.
func (f *Filter[S]) imageIsNearer(m compile.Mapping) bool {
	g := f.spec.Grid
	for p := range g.Squares {
		cell := g.Index(p)
		own := f.sides[cell]
		image := f.sides[g.Index(g.Image(m.Symmetry.Inverse(), p))]
		for i, side := range image {
			if side >= 0 {
				image[i] = int32(g.Index(g.Image(m.Symmetry, g.Point(int(side)))))
			}
		}
		if m.Reverses || f.spec.Unanchored() && image[0] > image[1] {
			image = beside{image[1], image[0]}
		}
		if own != image {
			return image == f.first[cell] || own != f.first[cell] && slices.Compare(image[:], own[:]) < 0
		}
	}
	return false
}
