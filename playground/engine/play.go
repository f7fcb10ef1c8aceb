package main

import (
	"maps"
	"slices"

	"github.com/knightstour/knightstour"
)

func (s state) isPuzzle() bool { return len(s.Clues) > 0 || len(s.Choices) > 0 }

func (s state) game() game {
	g := newGame(s.Board)
	g.choices = s.Choices
	if s.Start != nil {
		g.put(entry{*s.Start, 1})
	}
	if s.End != nil {
		g.put(entry{*s.End, g.board.Len()})
	}
	for _, e := range append(entriesOf(s.Clues), s.played...) {
		g.put(e)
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

// nextNumber returns the number to place, or 0 if the board is full.
func (s state) nextNumber(g game) int {
	if g.isFree(s.next) {
		return s.next
	}
	if len(s.played) > 0 {
		return g.follower(s.played[len(s.played)-1].number)
	}
	if clues := entriesOf(s.Clues); len(clues) > 0 {
		return g.follower(clues[0].number)
	}
	return g.free(0, 1)
}

// playsLowest reports whether the number to place is the lowest that is left, which is the one that Hints is about.
func (s state) playsLowest(g game) bool { return s.nextNumber(g) == g.free(0, 1) }

// play puts the next number on a square. In a puzzle, a square that has a number is where to go on from.
func (s *state) play(square knightstour.Square) error {
	g := s.game()
	if number := g.numbers[square]; number != 0 && s.isPuzzle() {
		next := g.follower(number)
		if next == s.nextNumber(g) && g.isFree(number-1) { // a second touch turns round
			next = number - 1
		}
		s.choose(next)
		return nil
	}
	e := entry{square, s.nextNumber(g)}
	if err := g.check(e); err != nil {
		return err
	}
	s.played = append(slices.Clone(s.played), e)
	s.choose(0)
	return nil
}

// choose puts a number in the player's hand, or leaves the choice to the game if it is 0.
func (s *state) choose(number int) {
	s.next = number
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
	if s.nextNumber(s.game()) != undone {
		s.next = undone
	}
}
