package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/knightstour/knightstour"
)

// A change is one thing that the visitor did. The zero change does nothing.
type change struct {
	Action string `json:"action"`
	Key    string `json:"key"`   // set: a field
	Value  string `json:"value"` // set: its text; adopt: a mode
	Cells  []int  `json:"cells"` // holes, start, end and play: the cells touched, in order
	Count  int    `json:"count"` // rewind: the moves to keep; next: 1 or -1
}

// apply returns the state after c.
func (s state) apply(c change) (state, error) {
	before := s
	if err := s.edit(c); err != nil {
		return before, err
	}
	b, err := s.checkedBoard()
	if err != nil {
		return before, err
	}
	if c.Action == "adopt" {
		return s, nil
	}
	if !b.Equal(before.board()) {
		s.dropClues()
		s.dropEndsOff(b)
	}
	if storedJSON(s.problem()) != storedJSON(before.problem()) {
		s.forgetWork()
	}
	if s.method != before.method {
		s.step = 0
	}
	return s, nil
}

func (s *state) edit(c change) error {
	squares := make([]knightstour.Square, len(c.Cells))
	for i, cell := range c.Cells {
		squares[i] = knightstour.Sq(cell/s.cols, cell%s.cols)
		if !s.rectangle().Contains(squares[i]) {
			return errors.New("that square is no longer on the board")
		}
	}
	switch c.Action {
	case "":
	case "set":
		i := slices.IndexFunc(fields, func(f field) bool { return f.key == c.Key })
		if i < 0 {
			return fmt.Errorf("%s is no setting", quoted(c.Key))
		}
		return s.set(fields[i], c.Value)
	case "holes":
		s.toggleHoles(squares)
	case "start":
		return s.toggleEnd(&s.start, &s.end, squares[0])
	case "end":
		return s.toggleEnd(&s.end, &s.start, squares[0])
	case "clear":
		s.holes, s.start, s.end = nil, nil, nil
		fallthrough
	case "unclue":
		s.dropClues()
	case "play":
		return s.play(squares[0])
	case "next":
		g := s.game()
		s.next = g.free(s.nextNumber(g), c.Count)
		s.hint = false
	case "undo":
		s.rewind(len(s.played) - 1)
	case "rewind":
		s.rewind(c.Count)
	case "hint":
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
	b := s.board()
	dig := b.Contains(squares[0])
	squares = s.withImages(squares)
	s.holes = nil
	for square := range s.rectangle().Squares() {
		if touched := slices.Contains(squares, square); touched && dig || !touched && !b.Contains(square) {
			s.holes = append(s.holes, square)
		}
	}
}

// toggleEnd puts one end of the tour on a square, or takes it off if it is there.
func (s *state) toggleEnd(end, other **knightstour.Square, square knightstour.Square) error {
	if err := checkNoHole(s.board(), square); err != nil {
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

func (s *state) dropClues() { s.clues, s.rules = nil, knightstour.Problem{} }

func (s *state) dropEndsOff(b knightstour.Board) {
	for _, end := range []**knightstour.Square{&s.start, &s.end} {
		if *end != nil && !b.Contains(**end) {
			*end = nil
		}
	}
}
