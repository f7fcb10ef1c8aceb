package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// noIndex is the index of an empty square, and that beyond an end of an open tour.
const noIndex = -1

// The directions along a tour are towards the higher numbers and towards the lower.
const up, down = 1, -1

// A Position is a board with some of its numbers.
type Position struct {
	*compile.BoardGraph
	closed  bool
	choices graph.Numbers
	ladder  []rung // the techniques that it may use
	meter   *work.Meter

	squares []int32 // by index; graph.None for a missing number
	indexes []int   // by vertex
}

// New returns a board with the given clues, and the techniques up to a difficulty. The graph must have been compiled
// without clues. The context is that of all calls on the position and its copies.
func New(ctx context.Context, b *compile.BoardGraph, closed bool, clues []graph.Clue, maxDifficulty int) *Position {
	p := &Position{
		BoardGraph: b,
		closed:     closed,
		choices:    b.Numbers,
		ladder:     slices.DeleteFunc(slices.Clone(ladder), func(r rung) bool { return r.difficulty > maxDifficulty }),
		meter:      new(work.NewMeter(ctx)),
		squares:    slices.Repeat([]int32{graph.None}, b.Len()),
		indexes:    slices.Repeat([]int{noIndex}, b.Len()),
	}
	for _, c := range clues {
		p.place(c)
	}
	return p
}

// Solved reports whether every number is on the board.
func (p *Position) Solved() bool { return !slices.Contains(p.squares, graph.None) }

func (p Position) clone() *Position {
	p.squares = slices.Clone(p.squares)
	p.indexes = slices.Clone(p.indexes)
	return &p
}

func (p *Position) place(c graph.Clue) {
	p.squares[c.Index] = c.Vertex
	p.indexes[c.Vertex] = c.Index
}

func (p *Position) erase(c graph.Clue) {
	p.squares[c.Index] = graph.None
	p.indexes[c.Vertex] = noIndex
}

// on returns the number on a square.
func (p *Position) on(v int32) graph.Clue { return graph.Clue{Index: p.indexes[v], Vertex: v} }

func (p *Position) empty(v int32) bool { return p.indexes[v] == noIndex }

func (p *Position) missing(i int) bool { return i != noIndex && p.squares[i] == graph.None }

// numbered returns the squares that have numbers, ascending.
func (p *Position) numbered() (squares []int32) {
	for v := range int32(p.Len()) {
		if !p.empty(v) {
			squares = append(squares, v)
		}
	}
	return squares
}

// beside returns the index next to i in a direction, or noIndex.
func (p *Position) beside(i, direction int) int {
	n := len(p.squares)
	switch i += direction; {
	case i >= 0 && i < n:
		return i
	case p.closed:
		return (i + n) % n
	}
	return noIndex
}

// options returns the missing ones of some indexes, each on v.
func (p *Position) options(v int32, indexes ...int) (options []graph.Clue) {
	for _, i := range indexes {
		if p.missing(i) {
			options = append(options, graph.Clue{Index: i, Vertex: v})
		}
	}
	return options
}

// nearest returns the square of the first number beyond index i that is on the board, and the moves from i to it.
// The moves are 0 if there is none within the limit.
func (p *Position) nearest(i, direction, maxMoves int) (square int32, moves int) {
	for moves = 1; moves <= maxMoves; moves++ {
		i = p.beside(i, direction)
		if i == noIndex {
			break
		}
		if !p.missing(i) {
			return p.squares[i], moves
		}
	}
	return graph.None, 0
}

// placedBeside returns the squares of the numbers next to index i that are on the board.
func (p *Position) placedBeside(i int) (squares []int32) {
	for _, direction := range [...]int{down, up} {
		if v, moves := p.nearest(i, direction, 1); moves > 0 {
			squares = append(squares, v)
		}
	}
	return squares
}

// fits reports whether a missing number has a route from an empty square to the nearest number in a direction.
// It does not look further than the limit.
func (p *Position) fits(c graph.Clue, direction, maxMoves int) bool {
	goal, moves := p.nearest(c.Index, direction, maxMoves)
	return p.choices.Chooses(c.Vertex, c.Index) && (moves == 0 || p.hasRoute(c.Vertex, goal, moves))
}

// hasRoute reports whether exactly so many moves lead from the empty square v to a goal, over different empty squares.
func (p *Position) hasRoute(v, goal int32, moves int) bool {
	if moves == 1 {
		return p.Adjacent(v, goal)
	}
	p.indexes[v] = 0 // any number keeps the route from coming back
	found := p.meter.Spend(len(p.Neighbours(v))) && slices.ContainsFunc(p.Neighbours(v), func(u int32) bool {
		return p.empty(u) && p.hasRoute(u, goal, moves-1)
	})
	p.indexes[v] = noIndex
	return found
}

// name returns "12 on c3".
func (p *Position) name(c graph.Clue) string { return fmt.Sprint(c.Index+1, " on ", p.Name(c.Vertex)) }

// either says that one of the options is true: "12 goes on c3", "12 goes on c3 or d2" or "12 or 14 goes on c3".
func (p *Position) either(options ...graph.Clue) string {
	first, last := options[0], options[len(options)-1]
	number := fmt.Sprint(first.Index + 1)
	if last.Index != first.Index {
		number += fmt.Sprint(" or ", last.Index+1)
	}
	square := p.Name(first.Vertex)
	if last.Vertex != first.Vertex {
		square += " or " + p.Name(last.Vertex)
	}
	return number + " goes on " + square
}
