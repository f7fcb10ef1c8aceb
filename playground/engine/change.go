package main

import (
	"fmt"
	"slices"

	"github.com/knightstour/knightstour"
)

// A change is one thing that the visitor did. The zero change does nothing.
type change struct {
	Action string `json:"action"`
	Key    string `json:"key"`   // set: a field
	Value  string `json:"value"` // set: its text; adopt: a mode
	Count  int    `json:"count"` // rewind: the moves to keep; next: 1 or -1

	// Squares is for holes, start, end and play. It has the names of the squares touched, in order, with commas
	// between. A name still means the same square if an earlier change has resized the board.
	Squares string `json:"squares"`
}

// apply returns the state after c.
func (s state) apply(c change) (state, error) {
	before := s
	if err := s.edit(c); err != nil || c.Action == "adopt" {
		return s, err
	}
	if err := s.rebuild(); err != nil {
		return s, err
	}
	if !s.Board.Equal(before.Board) {
		s.dropClues()
		s.Start = carry(s.Start, before.Board, s.Board)
		s.End = carry(s.End, before.Board, s.Board)
	}
	if storedJSON(s.Problem) != storedJSON(before.Problem) {
		s.forgetWork()
	}
	if s.watchedMethod() != before.watchedMethod() {
		s.step = 0
	}
	if s.seed != before.seed { // the visitor now asks for a random tour
		s.goal = ""
	}
	if s.seed != before.seed || s.goal != before.goal {
		s.tally = ""
	}
	return s, nil
}

func (s *state) edit(c change) error {
	squares, err := knightstour.Notation{Board: s.rectangle()}.ParseSquares(c.Squares)
	if err != nil {
		return err
	}
	switch c.Action {
	case "":
	case "set":
		return s.set(c.Key, c.Value)
	case "holes":
		s.toggleHoles(squares)
	case "start":
		return s.toggleEnd(&s.Start, &s.End, squares[0])
	case "end":
		return s.toggleEnd(&s.End, &s.Start, squares[0])
	case "clear":
		s.holes = nil
		s.Start, s.End = nil, nil
		s.dropClues()
	case "unclue":
		if s.mode == playMode {
			s.Start, s.End = nil, nil
		}
		s.dropClues()
	case "play":
		return s.play(squares[0])
	case "next":
		g := s.game()
		s.choose(g.free(g.next, c.Count))
	case "undo":
		s.rewind(len(s.played) - 1)
	case "rewind":
		s.rewind(c.Count)
	case "hint":
		if s.hint { // a second hint is for the easiest number, and not the chosen one
			s.choose(0)
		}
		s.hint = true
	case "adopt":
		return s.adoptText(mode(c.Value))
	default:
		return fmt.Errorf("there is no action %q", c.Action)
	}
	return nil
}

// toggleHoles makes the squares holes or, if the first is one already, fills them.
// Their images go with them, so that the board keeps the symmetry that is asked of its tour.
func (s *state) toggleHoles(squares []knightstour.Square) {
	fill := !s.Board.Contains(squares[0])
	squares = s.withImages(squares)
	s.holes = slices.DeleteFunc(slices.Collect(s.rectangle().Squares()), func(square knightstour.Square) bool {
		if slices.Contains(squares, square) {
			return fill
		}
		return s.Board.Contains(square)
	})
}

// toggleEnd puts one end of the tour on a square, or takes it off if it is there.
func (s *state) toggleEnd(end, other **knightstour.Square, square knightstour.Square) error {
	if err := checkNoHole(s.Board, square); err != nil {
		return err
	}
	if *other != nil && **other == square {
		*other = nil
	}
	if *end != nil && **end == square {
		*end = nil
	} else {
		*end = &square
	}
	return nil
}

func (s *state) dropClues() {
	s.Clues = nil
	s.Problem = withRules(s.Problem, knightstour.Problem{})
}

// carry returns the square of one board that has the name of a square of another, or nil if there is none.
// Rows count from the top, but ranks from the bottom.
func carry(square *knightstour.Square, from, to knightstour.Board) *knightstour.Square {
	if square == nil {
		return nil
	}
	moved := knightstour.Sq(square.Row+to.Rows()-from.Rows(), square.Col)
	if !to.Contains(moved) {
		return nil
	}
	return &moved
}
