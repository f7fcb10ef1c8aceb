package knightstour

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
)

// leadersOnly returns a yield that passes on one tour of each class, the leader, and drops the others.
//
// The leader is the tour of its class that is most like the first of the listing. Any order would pick one,
// but a listing stays near its first tour for ages, and under another order none of those might lead.
func leadersOnly(s *compile.Spec, yield func(Tour, error) bool) func(Tour, error) bool {
	g, group := s.Grid, s.Group()[1:]
	var first, sides []beside // by cell
	squares := make([]Square, min(g.Len(), 1024))
	return func(t Tour, _ error) bool {
		if sides = t.appendSides(sides[:0], squares, s.Unanchored()); first == nil {
			first, sides = sides, nil
			return yield(t, nil)
		}
		for _, m := range group {
			if compareImage(s, m, first, sides) < 0 {
				return true
			}
		}
		return yield(t, nil)
	}
}

// A beside is the cells before and after one square of a tour, or -1 past an end. In a cycle they are in order.
type beside [2]int32

// compareImage is negative if the image of a tour is more like the first than the tour is, and 0 if it is the tour.
// It goes by the first square at which the two differ.
func compareImage(s *compile.Spec, m compile.Mapping, first, sides []beside) int {
	g := s.Grid
	for p := range g.Squares {
		cell := g.Index(p)
		own, image := sides[cell], sides[g.Index(g.Image(m.Symmetry.Inverse(), p))]
		for i, side := range image {
			if side >= 0 {
				image[i] = int32(g.Index(g.Image(m.Symmetry, g.Point(int(side)))))
			}
		}
		if m.Reverses || s.Unanchored() && image[0] > image[1] {
			image = beside{image[1], image[0]}
		}
		switch {
		case own == image:
		case own == first[cell]:
			return 1
		case image == first[cell]:
			return -1
		default:
			return slices.Compare(image[:], own[:])
		}
	}
	return 0
}

// appendSides appends the beside of each cell, reading t through a buffer.
func (t Tour) appendSides(sides []beside, buffer []Square, cycle bool) []beside {
	g := t.route.Grid()
	sides = slices.Grow(sides, g.Area())[:g.Area()]
	start, last := g.Index(t.At(0).point()), -1
	for from := 0; from < t.n; from += len(buffer) {
		for _, s := range buffer[:t.Copy(buffer, from)] {
			cell := g.Index(s.point())
			if sides[cell] = (beside{int32(last), -1}); last >= 0 {
				sides[last][1] = int32(cell)
			}
			last = cell
		}
	}
	if cycle {
		sides[start][0], sides[last][1] = int32(last), int32(start)
		for cell, b := range sides {
			sides[cell] = beside{min(b[0], b[1]), max(b[0], b[1])}
		}
	}
	return sides
}
