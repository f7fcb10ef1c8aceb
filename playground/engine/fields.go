package main

import (
	"encoding"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
)

// A field is a piece of the state as text. Its key is a key of the address, and the name of a control on the page.
type field struct {
	key  string
	text string             // the value when the field was made
	read func(string) error // it stores a new value in the state, and may leave a wrong one there on an error
}

// fields returns the fields of s in the order in which they are read. Each may depend on those before it.
func (s *state) fields() []field {
	return []field{
		choice("mode", &s.mode, tourMode, watchMode, playMode, readMode),
		s.side("rows", &s.rows),
		s.side("cols", &s.cols),
		{"piece", pieceName(s.Board), s.readPiece},
		choice("wrap", &s.wrap, "", "left-right", "top-bottom", "both"),
		{"holes", join(s.holes, ",", s.Board.Name), s.readHoles},
		s.square("start", &s.Start),
		s.square("end", &s.End),
		toggle("closed", &s.Closed),
		named("symmetry", &s.Symmetry),
		{"clues", s.formatEntries(entriesOf(s.Clues)), s.readClues},
		{"rules", s.formatRules(), s.readRules},
		toggle("numbers", &s.numbered),

		whole("seed", &s.seed, 0, math.MaxUint64),
		choice("goal", &s.goal, "", "turns", "crossings", "uncrossed"),
		choice("tally", &s.tally, "", "count", "estimate"),

		choice("method", &s.method, slices.Collect(maps.Keys(methods))...),
		toggle("no-proofs", &s.noProofs),
		whole("step", &s.step, 0, 1<<53),
		whole("speed", &s.speed, 0, 9),

		{"level", "", s.readLevel},
		whole("difficulty", &s.difficulty, 1, maxDifficulty),
		{"played", s.formatEntries(s.played), s.readPlayed},
		whole("next", &s.chosen, 0, uint64(s.Board.Len())),
		toggle("hint", &s.hint),

		choice("as", &s.readAs, "", "tour", "puzzle"),
		named("form", &s.notation.Form),
		named("origin", &s.notation.Origin),
		prose("marks", &s.notation.HoleMarks),
		toggle("on-board", &s.onBoard),
		prose("text", &s.text),
	}
}

func choice[T ~string](key string, value *T, options ...T) field {
	return field{key, string(*value), func(text string) error {
		*value = T(text)
		if !slices.Contains(options, *value) {
			return fmt.Errorf("%s is not one of the choices", quoted(text))
		}
		return nil
	}}
}

func toggle(key string, on *bool) field {
	text := "no"
	if *on {
		text = "yes"
	}
	return field{key, text, func(text string) error {
		*on = text == "yes"
		if !*on && text != "no" {
			return fmt.Errorf("%s is neither yes nor no", quoted(text))
		}
		return nil
	}}
}

func whole[T int | int64 | uint64](key string, value *T, minValue, maxValue uint64) field {
	return field{key, fmt.Sprint(*value), func(text string) error {
		if text == "" {
			return fmt.Errorf("a whole number from %d to %d is needed", minValue, maxValue)
		}
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil || n < minValue || n > maxValue {
			return fmt.Errorf("%s is not a whole number from %d to %d", quoted(text), minValue, maxValue)
		}
		*value = T(n)
		return nil
	}}
}

// side is the number of rows or columns. The holes keep their names, as far as the new size has room for them.
func (s *state) side(key string, length *int) field {
	f := whole(key, length, 1, maxSide)
	return field{key, f.text, func(text string) error {
		if n, err := strconv.Atoi(text); err == nil && n > maxSide {
			*length = n
			return checkSize(s.rows, s.cols)
		}
		if err := f.read(text); err != nil {
			return err
		}
		s.holes = nil
		for _, hole := range holesOf(s.Board) {
			if moved := carry(&hole, s.Board, s.rectangle()); moved != nil {
				s.holes = append(s.holes, *moved)
			}
		}
		return nil
	}}
}

// An enumeration is one of the library's types whose values have names.
type enumeration interface {
	encoding.TextUnmarshaler
	fmt.Stringer
}

func named(key string, value enumeration) field {
	return field{key, value.String(), func(text string) error {
		if text == "" {
			return errors.New("it has no value")
		}
		return value.UnmarshalText([]byte(text))
	}}
}

func prose(key string, value *string) field {
	return field{key, *value, func(text string) error {
		*value = text
		if len(text) > maxText {
			return fmt.Errorf("the text is too long for this page, which reads up to %s bytes", grouped(maxText))
		}
		return nil
	}}
}
