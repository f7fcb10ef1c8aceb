package main

import (
	"encoding/json"

	"github.com/knightstour/knightstour"
)

const (
	// maxSide keeps a board to what a browser lays out at once, and a finger or an eye can find a square on.
	maxSide = 64
	// maxText, in bytes, is room for any form of a tour of that board, and well within a browser's address.
	maxText = 200_000
)

type mode string

const (
	tourMode  mode = "tour"
	watchMode mode = "watch"
	playMode  mode = "play"
	readMode  mode = "read"
)

// A state is all that the address holds. Its board is always valid and its game legal. Its problem may not be.
type state struct {
	knightstour.Problem

	// The controls change these fields, and rebuild makes the problem's Board from them.
	rows, cols int
	leaps      []knightstour.Move
	wrap       string // as the command's flag, or empty
	holes      []knightstour.Square

	mode     mode
	numbered bool

	seed  uint64 // of a random tour; 0 asks for Solve's
	goal  string // "turns" or "crossings" for the fewest, "uncrossed", or empty for any tour; it outranks the seed
	tally string // "count", "estimate" or empty

	method   string // a key of methods
	noProofs bool
	step     int64
	speed    int // the place of the page's slider

	difficulty int // of the next puzzle
	played     []entry
	chosen     int // the number that the player has chosen to place; 0 leaves it to the game
	hint       bool

	text     string
	readAs   string // "tour", "puzzle" or empty
	notation knightstour.Notation
	onBoard  bool // the text is about this state's board
}

func newState() state {
	s := state{mode: tourMode, method: "warnsdorff", speed: 2, difficulty: 1}
	s.pose(knightstour.Problem{Board: knightstour.MustBoard(8, 8)})
	return s
}

// rectangle returns the board without its holes, piece or wraps.
func (s state) rectangle() knightstour.Board { return knightstour.MustBoard(s.rows, s.cols) }

// reshape gives b the piece and the wraps.
func (s state) reshape(b knightstour.Board) (knightstour.Board, error) {
	if s.wrap == "left-right" || s.wrap == "both" {
		b = b.WrapLeftRight()
	}
	if s.wrap == "top-bottom" || s.wrap == "both" {
		b = b.WrapTopBottom()
	}
	return b.WithMoves(s.leaps...)
}

// rebuild makes the board that the controls describe.
func (s *state) rebuild() error {
	b, err := s.rectangle().Without(s.holes...)
	if err == nil {
		s.Board, err = s.reshape(b)
	}
	return err
}

// pose makes p the problem, and forgets all work on the one before.
func (s *state) pose(p knightstour.Problem) {
	s.Problem = p
	s.rows, s.cols = p.Board.Rows(), p.Board.Cols()
	s.leaps = leapsOf(p.Board)
	s.wrap = wrapOf(p.Board)
	s.holes = holesOf(p.Board)
	s.forgetWork()
}

// withRules returns p with the rules of another problem. Rules are the fields that only pasted JSON can set,
// such as Use.
func withRules(p, rules knightstour.Problem) knightstour.Problem {
	rules.Board = p.Board
	rules.Start = p.Start
	rules.End = p.End
	rules.Closed = p.Closed
	rules.Symmetry = p.Symmetry
	rules.Clues = p.Clues
	return rules
}

func (s *state) forgetWork() {
	s.tally = ""
	s.step = 0
	s.played = nil
	s.choose(0)
}

func hasRules(p knightstour.Problem) bool {
	var none knightstour.Problem
	return storedJSON(withRules(none, p)) != storedJSON(none)
}

func storedJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // the library read or made every value that has a JSON form of its own
	}
	return string(text)
}
