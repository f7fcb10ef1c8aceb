package main

import (
	"cmp"
	"fmt"
	"iter"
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
	var entries []entry
	for square, number := range numbers {
		entries = append(entries, entry{square, number})
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(a.number-b.number, a.square.Row-b.square.Row, a.square.Col-b.square.Col)
	})
	return entries
}

// A game is a state with its numbers, given or played. A tour is played in order, and a puzzle in any.
type game struct {
	state
	numbers map[knightstour.Square]int
	squares map[int]knightstour.Square
	next    int // the number to place, or 0 if the board is full
}

func (g game) put(e entry) {
	g.numbers[e.square] = e.number
	g.squares[e.number] = e.square
}

// playsLowest reports whether the number to place is the lowest that is left, which is the one that Hints is about.
func (g game) playsLowest() bool { return g.next == g.free(0, 1) }

func (g game) isFree(number int) bool {
	_, placed := g.squares[number]
	return !placed && 1 <= number && number <= g.Board.Len()
}

// check returns why e cannot be played, if it cannot.
func (g game) check(e entry) error {
	if err := checkNoHole(g.Board, e.square); err != nil {
		return err
	}
	name := g.Board.Name(e.square)
	switch {
	case g.numbers[e.square] != 0:
		return fmt.Errorf("%s already has number %d", name, g.numbers[e.square])
	case !g.isFree(e.number):
		return fmt.Errorf("number %d is not one of those left to place", e.number)
	case g.Choices[e.square] != nil && !slices.Contains(g.Choices[e.square], e.number):
		return fmt.Errorf("number %d is not one of the choices on %s", e.number, name)
	}
	for _, beside := range []int{e.number - 1, e.number + 1} {
		other, placed := g.squares[beside]
		if placed && !isMove(g.Board, other, e.square) {
			return fmt.Errorf("%s is not one move from number %d on %s", name, beside, g.Board.Name(other))
		}
	}
	return nil
}

// free returns the first free number after from, going up or down and round, or 0 if there is none.
func (g game) free(from, direction int) int {
	lap := g.Board.Len() + 1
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

// legal returns those of the squares that the next number can go on.
func (g game) legal(squares iter.Seq[knightstour.Square]) []knightstour.Square {
	return slices.DeleteFunc(slices.Collect(squares), func(s knightstour.Square) bool {
		return g.check(entry{s, g.next}) != nil
	})
}
