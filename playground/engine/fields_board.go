package main

// The fields that can be read only against the board: lists of squares, and rules.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/knightstour/knightstour"
)

// parseSquare reads the name of a square that is no hole.
func (s state) parseSquare(text string) (knightstour.Square, error) {
	square, err := s.rectangle().ParseSquare(text)
	if err == nil && slices.Contains(s.holes, square) {
		err = checkNoHole(s.board(), square)
	}
	return square, err
}

func readHoles(s *state, text string) (err error) {
	s.holes, err = knightstour.Notation{Board: s.rectangle()}.ParseSquares(text)
	return err
}

// parseEntries reads a list such as "a1,b3,h8:17". A square with no number has its place in the list.
func (s state) parseEntries(text string) (entries []entry, err error) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		name, digits, numbered := strings.Cut(item, ":")
		if !numbered {
			digits = strconv.Itoa(len(entries) + 1)
		}
		square, err := s.parseSquare(name)
		if err != nil {
			return nil, err
		}
		number, err := parseWhole(digits, 1, uint64(s.rows*s.cols))
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry{square, int(number)})
	}
	return entries, nil
}

func (s state) formatEntries(entries []entry) string {
	items := make([]string, len(entries))
	for i, e := range entries {
		items[i] = s.rectangle().Name(e.square)
		if e.number != i+1 {
			items[i] += ":" + strconv.Itoa(e.number)
		}
	}
	return strings.Join(items, ",")
}

func readClues(s *state, text string) error {
	entries, err := s.parseEntries(text)
	s.clues = map[knightstour.Square]int{}
	for _, e := range entries {
		if s.clues[e.square] != 0 {
			return fmt.Errorf("%s comes twice", s.rectangle().Name(e.square))
		}
		s.clues[e.square] = e.number
	}
	return err
}

func writeClues(s *state) string { return s.formatEntries(entriesOf(s.clues)) }

func readPlayed(s *state, text string) error {
	entries, err := s.parseEntries(text)
	if err != nil {
		return err
	}
	s.played = nil
	g := s.game()
	for _, e := range entries {
		if err := g.place(e); err != nil {
			return err
		}
	}
	s.played = entries
	return nil
}

func writePlayed(s *state) string { return s.formatEntries(s.played) }

func readNext(s *state, text string) error {
	n, err := parseWhole(text, 0, uint64(s.board().Len()))
	s.next = int(n)
	return err
}

// readRules takes the stored JSON of a whole problem, so that the package checks the rules against their board.
func readRules(s *state, text string) error {
	s.rules = (knightstour.Problem{})
	if text == "" {
		return nil
	}
	p, err := s.board().ParseProblem(text)
	s.rules = rulesOf(p)
	return err
}

func writeRules(s *state) string {
	if !hasRules(s.rules) {
		return ""
	}
	p := s.rules
	p.Board = s.board()
	return storedJSON(p)
}
