package compile

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Frame is the part of a tour that its task leaves out. The tour is Head, the answer and Tail,
// rotated so that the first of these has index Shift.
//
// With 1, 2 and 3 given, Head is the squares of 1 and 2, and the answer starts on that of 3.
// On a closed tour with 5 and 6 given, Shift is 4, Head is the square of 5, and the answer
// runs from that of 6 round to a square beside 5.
type Frame struct {
	Head, Tail []grid.Point
	Shift      int
}

// A folded is a spec with its Frame taken off.
type folded struct {
	Frame
	rest Spec

	// If a closed tour is cut open and one end of the rest is free, that end must be a move from hinge.
	hinge     *grid.Point
	hingeEnd  int                 // the index of the free end
	hingeUses []grid.Point        // the squares that hinge must have a move to
	hingeBans map[grid.Point]bool // and those that it must not
}

// fold takes the clues that open and finish a tour off the board.
func fold(ctx context.Context, s *Spec) (*folded, error) {
	f := &folded{rest: *s}
	n := s.Grid.Len()
	if s.Magic != 0 { // the sums take in every square
		return f, nil
	}
	if s.Closed && s.End() == nil && len(s.Clues) > 1 && s.Clues[1].Index == s.Clues[0].Index+1 {
		f.Shift = s.Clues[0].Index // a cycle can be cut anywhere, so cut it where two clues are in a row
		f.rest.renumber(-f.Shift, n, n)
	}
	clues := f.rest.Clues
	first := f.rest.Start()
	last := f.rest.End()
	head := max(f.rest.Opening()-1, 0)
	tail := max(min(f.rest.finish(), len(clues)-head)-1, 0)
	if s.Closed && (head+tail > 0 || first != nil && last != nil) {
		f.rest.Closed = false
		if last == nil {
			f.hinge = first
			f.hingeEnd = n - head - 1
		} else if first == nil {
			f.hinge = last
		}
	} else if head+tail == 0 {
		return f, nil
	}

	g := *s.Grid
	g.Holes = slices.Grow(slices.Clone(g.Holes), head+tail)
	take := func(clues []Clue) (taken []grid.Point) {
		for _, c := range clues {
			taken = append(taken, c.At)
			g.Holes = append(g.Holes, g.Index(c.At))
		}
		return taken
	}
	f.Head, f.Tail = take(clues[:head]), take(clues[len(clues)-tail:])
	slices.Sort(g.Holes)
	f.rest.Grid = &g
	f.rest.renumber(-head, n, g.Len())
	return f, f.foldLinks(ctx, s)
}

// renumber adds an offset to every index, round a tour of n squares, and keeps those below a limit.
func (s *Spec) renumber(offset, n, limit int) {
	moved := func(index int) int { return (index + offset + n) % n }
	clues, choices := s.Clues, s.Choices
	s.Clues, s.Choices = nil, nil
	for _, c := range clues { // none passes another, since only those that are dropped go round
		if moved(c.Index) < limit {
			s.Clues = append(s.Clues, Clue{moved(c.Index), c.At})
		}
	}
	for _, c := range choices {
		var indexes []int
		for _, index := range c.Indexes {
			if moved(index) < limit {
				indexes = append(indexes, moved(index))
			}
		}
		slices.Sort(indexes)
		s.Choices = append(s.Choices, Choice{c.At, indexes})
	}
}

// foldLinks deals with the moves to use and to avoid that the rest does not have.
// Those between two clues are settled: CheckClues has passed them.
func (f *folded) foldLinks(ctx context.Context, s *Spec) error {
	if len(s.Use)+len(s.Avoid) == 0 {
		return nil
	}
	clued := make(map[grid.Point]bool, len(s.Clues))
	for _, c := range s.Clues {
		clued[c.At] = true
	}
	f.rest.Use = nil
	f.hingeBans = map[grid.Point]bool{}
	for k, link := range slices.Concat(s.Use, s.Avoid) {
		if err := work.Poll(ctx, k); err != nil {
			return err
		}
		if clued[link[1]] {
			link = Link{link[1], link[0]}
		}
		switch used, atHinge := k < len(s.Use), f.hinge != nil && link[0] == *f.hinge; {
		case clued[link[1]]:
		case atHinge && used:
			f.hingeUses = append(f.hingeUses, link[1])
		case atHinge:
			f.hingeBans[link[1]] = true
		case used && f.rest.Grid.Contains(link[0]):
			f.rest.Use = append(f.rest.Use, link)
		case used:
			return graph.Refute("the tour must use the move from %s to %s, and the clues give %[1]s its moves already",
				s.Grid.Name(link[0]), s.Grid.Name(link[1]))
		}
	}
	return nil
}

// closes reports whether the square p may be at an index of the rest, as far as the move to the hinge goes.
func (f *folded) closes(p grid.Point, index int) bool {
	if index != f.hingeEnd {
		return true
	}
	return f.rest.Grid.Joins(p, *f.hinge) &&
		!f.hingeBans[p] &&
		!slices.ContainsFunc(f.hingeUses, func(q grid.Point) bool { return q != p })
}
