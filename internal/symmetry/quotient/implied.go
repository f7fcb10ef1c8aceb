package quotient

import (
	"context"
	"maps"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Check holds the proofs about a spec's Symmetry that take no time in the size of the board.
// They rest on the two ways in which a symmetry can map a tour to itself, which cases.go sets out.
func Check(s *compile.Spec) error {
	g, sym := s.Grid, s.Symmetry
	if sym == grid.Identity {
		return nil
	}
	fixed := g.Fixed(sym)
	if !s.Closed {
		switch {
		case sym.Order() == 4:
			return graph.Refute("a symmetry of an open tour swaps its two ends, so doing it twice changes nothing, and that is not so of %v", sym)
		case fixed > 1:
			return graph.Refute("a symmetry of an open tour leaves only its middle square in place, and %v leaves %d squares", sym, fixed)
		case fixed == 0 && !g.MayCross(sym):
			return graph.Refute("the middle move of an open tour with %v joins a square to its image, and no move on this board does", sym)
		}
		_, err := mirroredClues(s)
		return err
	}
	switch {
	case fixed > 0 && sym.Order() == 4:
		return graph.Refute("%v would give the centre square four moves, and a square has two", sym)
	case fixed > 2:
		return graph.Refute("a symmetry of a closed tour leaves at most two squares in place, and %v leaves %d", sym, fixed)
	case fixed == 2 || sym.Order() == 2 && g.MayCross(sym):
		return nil
	case fixed == 1:
		return graph.Refute("%v leaves one square in place, so the move opposite it in the tour joins a square to its image, and no move on this board does", sym)
	case !g.Chequered():
		return nil
	}
	return checkLapColour(s, g.Image(sym, grid.Point{}).Colour() == 1)
}

// checkLapColour refutes a symmetry that slides a closed tour along itself, on a board where every move changes colour.
func checkLapColour(s *compile.Spec, changesColour bool) error {
	moves := s.Grid.Len() / s.Symmetry.Order()
	image := "the same"
	if changesColour == (moves%2 == 1) {
		return nil
	} else if changesColour {
		image = "the other"
	}
	return graph.Refute("a closed tour with %v takes %d moves from a square to its image, which is of %s colour, but every move changes colour",
		s.Symmetry, moves, image)
}

// mirroredClues returns the clues of an open tour with those that they imply: a square's
// image is as far from the other end.
func mirroredClues(s *compile.Spec) ([]compile.Clue, error) {
	g := s.Grid
	at := map[int]grid.Point{}
	indexOf := map[grid.Point]int{}
	for _, c := range s.Clues {
		at[c.Index], indexOf[c.At] = c.At, c.Index
	}
	for _, c := range s.Clues {
		index := g.Len() - 1 - c.Index
		image := g.Image(s.Symmetry, c.At)
		other, taken := at[index]
		if i, clued := indexOf[image]; taken && other != image || clued && i != index {
			return nil, graph.Refute("%v swaps the ends of an open tour, so number %d on %s puts number %d on %s, which cannot be",
				s.Symmetry, c.Index+1, g.Name(c.At), index+1, g.Name(image))
		}
		at[index] = image
	}
	return sortedClues(at), nil
}

func sortedClues(at map[int]grid.Point) (clues []compile.Clue) {
	for _, index := range slices.Sorted(maps.Keys(at)) {
		clues = append(clues, compile.Clue{Index: index, At: at[index]})
	}
	return clues
}

// closure returns s with every move to use or to avoid that its Symmetry implies, so that
// its graph has the symmetry too.
func closure(ctx context.Context, s compile.Spec) (_ *compile.Spec, err error) {
	if !s.Closed {
		if s.Clues, err = mirroredClues(&s); err != nil {
			return nil, err
		}
	}
	if err := s.CheckClues(ctx); err != nil {
		return nil, err
	}
	use := slices.Clone(s.Use)
	for i, c := range s.Clues {
		if next := s.Clues[(i+1)%len(s.Clues)]; s.Consecutive(c.Index, next.Index) {
			use = append(use, compile.Link{c.At, next.At})
		}
	}
	links := slices.Concat(use, s.Avoid)
	isUsed := map[compile.Link]bool{}
	s.Use, s.Avoid = nil, nil
	for i, link := range links {
		if err := work.Poll(ctx, i); err != nil {
			return nil, err
		}
		for range s.Symmetry.Order() {
			link = link.Image(s.Grid, s.Symmetry)
			switch used, seen := isUsed[link]; {
			case seen && used && i >= len(use):
				return nil, graph.Refute("the tour must avoid the move from %s to %s, and with %v that is the image of one that it must make",
					s.Grid.Name(links[i][0]), s.Grid.Name(links[i][1]), s.Symmetry)
			case seen:
			case i < len(use):
				s.Use = append(s.Use, link)
				isUsed[link] = true
			default:
				s.Avoid = append(s.Avoid, link)
				isUsed[link] = false
			}
		}
	}
	return &s, nil
}

// oneRun reports whether all that s says of numbers is one run of clues in a row, or nothing.
// On an open tour the run must be its opening. Moves to use then say the rest.
func oneRun(s *compile.Spec) bool {
	if !s.Closed {
		return len(s.Choices) == 0 && s.Opening() == len(s.Clues)
	}
	breaks := 0
	for i, c := range s.Clues {
		if s.Clues[(i+1)%len(s.Clues)].Index != (c.Index+1)%s.Grid.Len() {
			breaks++
		}
	}
	return len(s.Choices) == 0 && breaks <= 1
}

// admits reports whether a tour, given by the square at each index, has the numbers that s asks for.
func admits(s *compile.Spec, at func(i int) grid.Point) bool {
	return !slices.ContainsFunc(s.Clues, func(c compile.Clue) bool { return at(c.Index) != c.At }) &&
		!slices.ContainsFunc(s.Choices, func(c compile.Choice) bool {
			return !slices.ContainsFunc(c.Indexes, func(i int) bool { return at(i) == c.At })
		}) && s.AddsUp(at)
}
