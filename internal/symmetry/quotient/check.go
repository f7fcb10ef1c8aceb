package quotient

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Check tries the proofs about a spec's Symmetry whose time does not grow with the board.
// They rest on the two ways in which a symmetry can act on a tour, which the package comment describes.
func Check(s *compile.Spec) error {
	g := s.Grid
	sym := s.Symmetry
	if sym == grid.Identity {
		return nil
	}
	fixed := g.Fixed(sym)
	if !s.Closed {
		switch {
		case sym.Order() == 4:
			return graph.Refute("a symmetry of an open tour swaps its two ends, "+
				"so doing it twice changes nothing, and that is not so of %v", sym)
		case fixed > 1:
			return graph.Refute("a symmetry of an open tour leaves only its middle square in place, "+
				"and %v leaves %d squares", sym, fixed)
		case fixed == 0 && !g.MayCross(sym):
			return graph.Refute("the middle move of an open tour with %v joins a square to its image, "+
				"and no move on this board does", sym)
		}
		_, err := mirroredClues(s)
		return err
	}
	switch {
	case fixed > 0 && sym.Order() == 4:
		return graph.Refute("%v would give the centre square four moves, and a square has two", sym)
	case fixed > 2:
		return graph.Refute("a symmetry of a closed tour leaves at most two squares in place, and %v leaves %d",
			sym, fixed)
	case fixed == 2 || sym.Order() == 2 && g.MayCross(sym):
		return nil
	case fixed == 1:
		return graph.Refute("%v leaves one square in place, "+
			"so the move opposite it in the tour joins a square to its image, and no move on this board does", sym)
	case !g.Chequered():
		return nil
	}
	return checkSlideColour(s, g.Image(sym, grid.Point{}).Colour() == 1)
}

// checkSlideColour refutes a symmetry that slides a closed tour along itself, where every move changes colour.
func checkSlideColour(s *compile.Spec, changesColour bool) error {
	moves := s.Grid.Len() / s.Symmetry.Order()
	if changesColour == (moves%2 == 1) {
		return nil
	}
	colour := "the same"
	if changesColour {
		colour = "the other"
	}
	return graph.Refute("a closed tour with %v takes %d moves from a square to its image, "+
		"which is of %s colour, but every move changes colour", s.Symmetry, moves, colour)
}

// mirroredClues returns the clues of an open tour, with those that they imply.
// The image of a square is as far from one end as the square is from the other.
func mirroredClues(s *compile.Spec) ([]compile.Clue, error) {
	g := s.Grid
	at := map[int]grid.Point{}
	indexOf := map[grid.Point]int{}
	for _, clue := range s.Clues {
		at[clue.Index] = clue.At
		indexOf[clue.At] = clue.Index
	}
	for _, clue := range s.Clues {
		index := g.Len() - 1 - clue.Index
		image := g.Image(s.Symmetry, clue.At)
		otherSquare, taken := at[index]
		otherIndex, clued := indexOf[image]
		if taken && otherSquare != image || clued && otherIndex != index {
			return nil, graph.Refute("%v swaps the ends of an open tour, "+
				"so number %d on %s puts number %d on %s, which cannot be",
				s.Symmetry, clue.Index+1, g.Name(clue.At), index+1, g.Name(image))
		}
		at[index] = image
	}
	return sortedClues(at), nil
}

// symmetricClosure returns s with the images of all its moves to use and to avoid, so that its graph has the symmetry.
func symmetricClosure(ctx context.Context, s compile.Spec) (_ *compile.Spec, err error) {
	if !s.Closed {
		s.Clues, err = mirroredClues(&s)
		if err != nil {
			return nil, err
		}
	}
	if err := s.CheckClues(ctx); err != nil {
		return nil, err
	}
	use := slices.Concat(s.Use, cluedMoves(&s))
	links := slices.Concat(use, s.Avoid)
	used := map[compile.Link]bool{}
	s.Use, s.Avoid = nil, nil
	for i, link := range links {
		if err := work.Poll(ctx, i); err != nil {
			return nil, err
		}
		image := link
		for range s.Symmetry.Order() {
			image = image.Image(s.Grid, s.Symmetry)
			switch {
			case i < len(use):
				s.Use = append(s.Use, image)
				used[image] = true
			case used[image]:
				return nil, graph.Refute("the tour must avoid the move from %s to %s, "+
					"and with %v that is the image of one that it must make",
					s.Grid.Name(link[0]), s.Grid.Name(link[1]), s.Symmetry)
			default:
				s.Avoid = append(s.Avoid, image)
			}
		}
	}
	return &s, nil
}
