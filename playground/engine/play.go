package main

import (
	"maps"
	"slices"

	"github.com/knightstour/knightstour"
)

func (s state) isPuzzle() bool { return len(s.Clues) > 0 || len(s.Choices) > 0 }

func (s state) game() game {
	g := game{
		state:   s,
		numbers: map[knightstour.Square]int{},
		squares: map[int]knightstour.Square{},
	}
	if s.Start != nil {
		g.put(entry{*s.Start, 1})
	}
	if s.End != nil {
		g.put(entry{*s.End, g.Board.Len()})
	}
	clues := entriesOf(s.Clues)
	for _, e := range append(clues, s.played...) {
		g.put(e)
	}

	switch {
	case g.isFree(s.chosen):
		g.next = s.chosen
	case len(s.played) > 0:
		g.next = g.follower(s.played[len(s.played)-1].number)
	case len(clues) > 0:
		g.next = g.follower(clues[0].number)
	default:
		g.next = g.free(0, 1)
	}
	return g
}

// position returns the problem whose tours are the ways to finish the game.
func (s state) position() knightstour.Problem {
	p := s.Problem
	p.Clues = map[knightstour.Square]int{}
	maps.Copy(p.Clues, s.Clues)
	for _, e := range s.played {
		p.Clues[e.square] = e.number
	}
	return p
}

// play puts the next number on a square. In a puzzle, a square that has a number is where to go on from.
func (s *state) play(square knightstour.Square) error {
	g := s.game()
	if number := g.numbers[square]; number != 0 && s.isPuzzle() {
		next := g.follower(number)
		if next == g.next && g.isFree(number-1) { // a second touch turns round
			next = number - 1
		}
		s.choose(next)
		return nil
	}
	e := entry{square, g.next}
	if err := g.check(e); err != nil {
		return err
	}
	s.played = append(slices.Clone(s.played), e)
	s.choose(0)
	return nil
}

// choose puts a number in the player's hand, or leaves the choice to the game if it is 0.
func (s *state) choose(number int) {
	s.chosen = number
	s.hint = false
}

// rewind keeps the first few moves, and offers again the number that came next.
func (s *state) rewind(keep int) {
	if keep < 0 || keep >= len(s.played) {
		return
	}
	undone := s.played[keep].number
	s.played = s.played[:keep]
	s.choose(0)
	if s.game().next != undone {
		s.chosen = undone
	}
}
