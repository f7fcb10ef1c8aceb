package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/knightstour/knightstour"
)

// An entry is a number on a square.
type entry struct {
	square knightstour.Square
	number int
}

// entriesOf returns numbers in ascending order.
func entriesOf(numbers map[knightstour.Square]int) []entry {
	entries := make([]entry, 0, len(numbers))
	for square, number := range numbers {
		entries = append(entries, entry{square, number})
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(a.number-b.number, a.square.Row-b.square.Row, a.square.Col-b.square.Col)
	})
	return entries
}

// A game is the numbers on a board, given or played. A tour is played in order, and a puzzle in any.
type game struct {
	board   knightstour.Board
	numbers map[knightstour.Square]int
	squares map[int]knightstour.Square
	choices map[knightstour.Square][]int
}

func newGame(b knightstour.Board) game {
	return game{board: b, numbers: map[knightstour.Square]int{}, squares: map[int]knightstour.Square{}}
}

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

func (g game) put(e entry) { g.numbers[e.square], g.squares[e.number] = e.number, e.square }

func (g game) isFree(number int) bool {
	_, placed := g.squares[number]
	return !placed && 1 <= number && number <= g.board.Len()
}

// check returns why e cannot be played, if it cannot.
func (g game) check(e entry) error {
	name := g.board.Name(e.square)
	switch {
	case !g.board.Contains(e.square):
		return fmt.Errorf("%s is a hole", name)
	case g.numbers[e.square] != 0:
		return fmt.Errorf("%s already has number %d", name, g.numbers[e.square])
	case !g.isFree(e.number):
		return fmt.Errorf("number %d is not one of those left to place", e.number)
	case g.choices[e.square] != nil && !slices.Contains(g.choices[e.square], e.number):
		return fmt.Errorf("number %d is not one of the choices on %s", e.number, name)
	}
	for _, beside := range []int{e.number - 1, e.number + 1} {
		if other, placed := g.squares[beside]; placed && !slices.Contains(slices.Collect(g.board.Neighbors(other)), e.square) {
			return fmt.Errorf("%s is not one move from number %d on %s", name, beside, g.board.Name(other))
		}
	}
	return nil
}

func (g game) place(e entry) error {
	err := g.check(e)
	if err == nil {
		g.put(e)
	}
	return err
}

// free returns the first free number after from, going up or down and round, or 0 if there is none.
func (g game) free(from, direction int) int {
	lap := g.board.Len() + 1
	for i := 1; i <= lap; i++ {
		if number := (from + i*direction + lap) % lap; g.isFree(number) {
			return number
		}
	}
	return 0
}

// follower returns the number that a player would place after this one: one beside it, or else the next that is free.
func (g game) follower(number int) int {
	if !g.isFree(number+1) && g.isFree(number-1) {
		return number - 1
	}
	return g.free(number, 1)
}

// anchor returns the square that a number has to be one move from, and the squares that it can go on.
func (g game) anchor(number int) (from knightstour.Square, open []knightstour.Square, ok bool) {
	if from, ok = g.squares[number-1]; !ok {
		from, ok = g.squares[number+1]
	}
	if ok {
		open = slices.DeleteFunc(slices.Collect(g.board.Neighbors(from)), func(s knightstour.Square) bool { return g.check(entry{s, number}) != nil })
	}
	return from, open, ok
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

// play puts the next number on a square. In a puzzle, a square that has a number is where to go on from.
func (s *state) play(square knightstour.Square) error {
	g := s.game()
	if number := g.numbers[square]; number != 0 && s.isPuzzle() {
		next := g.follower(number)
		if next == s.nextNumber(g) && g.isFree(number-1) { // a second touch turns round
			next = number - 1
		}
		s.next, s.hint = next, false
		return nil
	}
	e := entry{square, s.nextNumber(g)}
	if err := g.check(e); err != nil {
		return err
	}
	s.played, s.next, s.hint = append(slices.Clone(s.played), e), 0, false
	return nil
}

// rewind keeps the first few moves, and offers again the number that came next.
func (s *state) rewind(keep int) {
	if keep < 0 || keep >= len(s.played) {
		return
	}
	undone := s.played[keep].number
	s.played, s.next, s.hint = s.played[:keep], 0, false
	if keep > 0 && s.nextNumber(s.game()) != undone {
		s.next = undone
	}
}
