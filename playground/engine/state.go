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
	mode     mode
	numbered bool

	rows, cols int
	piece      piece
	wrap       string // as the command's flag, or empty
	holes      []knightstour.Square
	start, end *knightstour.Square
	closed     bool
	symmetry   knightstour.Symmetry
	clues      map[knightstour.Square]int
	rules      knightstour.Problem // the fields that only pasted JSON can set, such as Use; it has no Board

	seed  uint64 // of a random tour; 0 asks for Solve's
	tally string // "count", "estimate" or empty

	method string // a key of methods
	step   int64
	speed  int // the place of the page's slider

	level  knightstour.Level // of the next puzzle
	played []entry
	next   int // the number that the player has chosen to place; 0 leaves it to the game
	hint   bool

	text     string
	readAs   string // "tour", "puzzle" or empty
	notation knightstour.Notation
	onBoard  bool // the text is about this state's board
}

func newState() state {
	return state{
		mode:   tourMode,
		rows:   8,
		cols:   8,
		piece:  knight,
		method: "warnsdorff",
		speed:  2,
		level:  knightstour.Easy,
	}
}

// rectangle returns the board without its holes, piece or wraps, which is enough to name squares.
func (s state) rectangle() knightstour.Board { return knightstour.MustBoard(s.rows, s.cols) }

// reshape gives b the piece and the wraps.
func (s state) reshape(b knightstour.Board) (knightstour.Board, error) {
	if s.wrap == "left-right" || s.wrap == "both" {
		b = b.WrapLeftRight()
	}
	if s.wrap == "top-bottom" || s.wrap == "both" {
		b = b.WrapTopBottom()
	}
	return b.WithMoves(s.piece.leaps...)
}

func (s state) checkedBoard() (knightstour.Board, error) {
	b, err := s.rectangle().Without(s.holes...)
	if err != nil {
		return b, err
	}
	return s.reshape(b)
}

func (s state) board() knightstour.Board {
	b, err := s.checkedBoard()
	if err != nil {
		panic(err) // set and apply refuse such a state
	}
	return b
}

func (s state) problem() knightstour.Problem {
	p := s.rules
	p.Board = s.board()
	p.Start = s.start
	p.End = s.end
	p.Closed = s.closed
	p.Symmetry = s.symmetry
	p.Clues = s.clues
	return p
}

// pose makes p the problem, and forgets all work on the one before.
func (s *state) pose(p knightstour.Problem) {
	b := p.Board
	s.rows, s.cols, s.piece, s.wrap, s.holes = b.Rows(), b.Cols(), pieceOf(b), wrapOf(b), holesOf(b)
	s.start = p.Start
	s.end = p.End
	s.closed = p.Closed
	s.symmetry = p.Symmetry
	s.clues = p.Clues
	s.rules = rulesOf(p)
	s.forgetWork()
}

// rulesOf returns p without the fields that a state holds by themselves.
func rulesOf(p knightstour.Problem) knightstour.Problem {
	p.Board = knightstour.Board{}
	p.Start = nil
	p.End = nil
	p.Closed = false
	p.Symmetry = knightstour.Identity
	p.Clues = nil
	return p
}

func (s *state) forgetWork() {
	s.tally = ""
	s.step = 0
	s.played = nil
	s.next = 0
	s.hint = false
}

func hasRules(p knightstour.Problem) bool {
	return storedJSON(rulesOf(p)) != storedJSON(knightstour.Problem{})
}

func storedJSON(p knightstour.Problem) string {
	text, err := json.Marshal(p)
	if err != nil {
		panic(err) // the package read or made every part of p
	}
	return string(text)
}
