package main

import (
	"maps"
	"slices"

	"github.com/knightstour/knightstour"
)

func (s state) isPuzzle() bool { return len(s.clues) > 0 || len(s.rules.Choices) > 0 }

func (s state) game() game {
	g := newGame(s.board())
	g.choices = s.rules.Choices
	if s.start != nil {
		g.put(entry{*s.start, 1})
	}
	if s.end != nil {
		g.put(entry{*s.end, g.board.Len()})
	}
	for _, e := range append(entriesOf(s.clues), s.played...) {
		g.put(e)
	}
	return g
}

// position returns the problem whose tours are the ways to finish the game.
func (s state) position() knightstour.Problem {
	p := s.problem()
	p.Clues = map[knightstour.Square]int{}
	maps.Copy(p.Clues, s.clues)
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
	if len(s.played) == 0 {
		if first := entriesOf(s.clues); len(first) > 0 {
			return g.follower(first[0].number)
		}
		return g.free(0, 1)
	}
	return g.follower(s.played[len(s.played)-1].number)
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
		s.next = next
		s.hint = false
		return nil
	}
	e := entry{square, s.nextNumber(g)}
	if err := g.check(e); err != nil {
		return err
	}
	s.played = append(slices.Clone(s.played), e)
	s.next = 0
	s.hint = false
	return nil
}

// rewind keeps the first few moves, and offers again the number that came next.
func (s *state) rewind(keep int) {
	if keep < 0 || keep >= len(s.played) {
		return
	}
	undone := s.played[keep].number
	s.played = s.played[:keep]
	s.next = 0
	s.hint = false
	if keep > 0 && s.nextNumber(s.game()) != undone {
		s.next = undone
	}
}
