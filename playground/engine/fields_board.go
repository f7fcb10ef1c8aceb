package main

// These fields can be read only against the board: squares, lists of them, and rules.

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/knightstour/knightstour"
)

// parseSquare reads the name of a square that is not a hole.
func (s state) parseSquare(text string) (knightstour.Square, error) {
	square, err := s.rectangle().ParseSquare(text)
	if err != nil {
		return square, err
	}
	return square, checkNoHole(s.Board, square)
}

// square is the start or the end.
func (s *state) square(key string, end **knightstour.Square) field {
	name := ""
	if *end != nil {
		name = s.Board.Name(**end)
	}
	return field{key, name, func(text string) error {
		*end = nil
		if text == "" {
			return nil
		}
		square, err := s.parseSquare(text)
		*end = &square
		return err
	}}
}

func (s *state) readHoles(text string) (err error) {
	s.holes, err = knightstour.Notation{Board: s.rectangle()}.ParseSquares(text)
	return err
}

// parseEntries reads a list such as "a1,b3,h8:17". A square with no number is numbered by its place in the list.
func (s state) parseEntries(text string) (entries []entry, err error) {
	for item := range strings.SplitSeq(text, ",") {
		if item == "" {
			continue
		}
		name, digits, numbered := strings.Cut(item, ":")
		if !numbered {
			digits = strconv.Itoa(len(entries) + 1)
		}
		square, err := s.parseSquare(name)
		if err != nil {
			return nil, err
		}
		e := entry{square: square}
		if err := whole("", &e.number, 1, uint64(s.rows*s.cols)).read(digits); err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func (s state) formatEntries(entries []entry) string {
	items := make([]string, len(entries))
	for i, e := range entries {
		items[i] = s.Board.Name(e.square)
		if e.number != i+1 {
			items[i] += ":" + strconv.Itoa(e.number)
		}
	}
	return strings.Join(items, ",")
}

func (s *state) readClues(text string) error {
	entries, err := s.parseEntries(text)
	s.Clues = map[knightstour.Square]int{}
	for _, e := range entries {
		if s.Clues[e.square] != 0 {
			return fmt.Errorf("%s comes twice", s.Board.Name(e.square))
		}
		s.Clues[e.square] = e.number
	}
	return err
}

func (s *state) readPlayed(text string) error {
	entries, err := s.parseEntries(text)
	s.played = nil
	g := s.game()
	for _, e := range entries {
		if err := g.check(e); err != nil {
			return err
		}
		g.put(e)
	}
	s.played = entries
	return err
}

// readRules reads the stored JSON of a whole problem, so that the library checks the rules against their board.
func (s *state) readRules(text string) (err error) {
	var rules knightstour.Problem
	if text != "" {
		rules, err = s.Board.ParseProblem(text)
	}
	s.Problem = withRules(s.Problem, rules)
	return err
}

func (s state) formatRules() string {
	if !hasRules(s.Problem) {
		return ""
	}
	return storedJSON(withRules(knightstour.Problem{Board: s.Board}, s.Problem))
}
