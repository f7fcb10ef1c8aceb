package main

import (
	"encoding"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/knightstour/knightstour"
)

// A field is a part of the state as text: a key of the address, and the name of a control on the page.
type field struct {
	key   string
	read  func(*state, string) error
	write func(*state) string
}

// fields are read in this order, and each may depend on those before it.
var fields = []field{
	choice("mode", func(s *state) *mode { return &s.mode }, tourMode, watchMode, playMode, readMode),
	side("rows", func(s *state) *int { return &s.rows }),
	side("cols", func(s *state) *int { return &s.cols }),
	{"piece", func(s *state, text string) (err error) { s.piece, err = parsePiece(text); return err }, func(s *state) string { return s.piece.name }},
	choice("wrap", func(s *state) *string { return &s.wrap }, "", "left-right", "top-bottom", "both"),
	{"holes", readHoles, func(s *state) string { return join(s.holes, ",", s.rectangle().Name) }},
	square("start", func(s *state) **knightstour.Square { return &s.start }),
	square("end", func(s *state) **knightstour.Square { return &s.end }),
	toggle("closed", func(s *state) *bool { return &s.closed }),
	named("symmetry", func(s *state) textual { return &s.symmetry }),
	{"clues", readClues, writeClues},
	{"rules", readRules, writeRules},
	toggle("numbers", func(s *state) *bool { return &s.numbered }),

	whole("seed", func(s *state) *uint64 { return &s.seed }, 0, math.MaxUint64),
	choice("tally", func(s *state) *string { return &s.tally }, "", "count", "estimate"),

	choice("method", func(s *state) *string { return &s.method }, slices.Sorted(maps.Keys(methods))...),
	whole("step", func(s *state) *int64 { return &s.step }, 0, 1<<53),
	whole("speed", func(s *state) *int { return &s.speed }, 0, 9),

	named("level", func(s *state) textual { return &s.level }),
	{"played", readPlayed, writePlayed},
	{"next", readNext, func(s *state) string { return strconv.Itoa(s.next) }},
	toggle("hint", func(s *state) *bool { return &s.hint }),

	choice("as", func(s *state) *string { return &s.readAs }, "", "tour", "puzzle"),
	named("form", func(s *state) textual { return &s.notation.Form }),
	named("origin", func(s *state) textual { return &s.notation.Origin }),
	prose("marks", func(s *state) *string { return &s.notation.HoleMarks }),
	toggle("on-board", func(s *state) *bool { return &s.onBoard }),
	prose("text", func(s *state) *string { return &s.text }),
}

func choice[T ~string](key string, at func(*state) *T, options ...T) field {
	return field{key, func(s *state, text string) error {
		*at(s) = T(text)
		if !slices.Contains(options, T(text)) {
			return fmt.Errorf("%s is not one of the choices", quoted(text))
		}
		return nil
	}, func(s *state) string { return string(*at(s)) }}
}

func toggle(key string, at func(*state) *bool) field {
	return field{key, func(s *state, text string) error {
		*at(s) = text == "yes"
		if text != "yes" && text != "no" {
			return fmt.Errorf("%s is neither yes nor no", quoted(text))
		}
		return nil
	}, func(s *state) string {
		if *at(s) {
			return "yes"
		}
		return "no"
	}}
}

func parseWhole(text string, least, most uint64) (uint64, error) {
	n, err := strconv.ParseUint(text, 10, 64)
	if text == "" {
		return 0, fmt.Errorf("a whole number from %d to %d is needed", least, most)
	}
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s is not a whole number from %d to %d", quoted(text), least, most)
	}
	return n, nil
}

func whole[T int | int64 | uint64](key string, at func(*state) *T, least, most uint64) field {
	return field{key, func(s *state, text string) error {
		n, err := parseWhole(text, least, most)
		*at(s) = T(n)
		return err
	}, func(s *state) string { return fmt.Sprint(*at(s)) }}
}

// side is the number of rows or columns. A smaller board loses the holes and ends that lay outside it.
func side(key string, at func(*state) *int) field {
	f := whole(key, at, 1, maxSide)
	return field{key, func(s *state, text string) error {
		if n, err := strconv.Atoi(text); err == nil && n > maxSide {
			*at(s) = n
			return checkSize(s.rows, s.cols)
		}
		if err := f.read(s, text); err != nil {
			return err
		}
		s.holes = slices.DeleteFunc(slices.Clone(s.holes), func(hole knightstour.Square) bool { return !s.rectangle().Contains(hole) })
		s.dropEndsOff(s.rectangle())
		return nil
	}, f.write}
}

type textual interface {
	encoding.TextUnmarshaler
	fmt.Stringer
}

// named is one of the package's enumerations.
func named(key string, at func(*state) textual) field {
	return field{key, func(s *state, text string) error {
		if text == "" {
			return errors.New("it has no value")
		}
		return at(s).UnmarshalText([]byte(text))
	}, func(s *state) string { return at(s).String() }}
}

func prose(key string, at func(*state) *string) field {
	return field{key, func(s *state, text string) error {
		*at(s) = text
		if len(text) > maxText {
			return fmt.Errorf("the text is too long for this page, which reads up to %s bytes", grouped(maxText))
		}
		return nil
	}, func(s *state) string { return *at(s) }}
}

func square(key string, at func(*state) **knightstour.Square) field {
	return field{key, func(s *state, text string) error {
		*at(s) = nil
		if text == "" {
			return nil
		}
		square, err := s.parseSquare(text)
		*at(s) = &square
		return err
	}, func(s *state) string {
		if *at(s) == nil {
			return ""
		}
		return s.rectangle().Name(**at(s))
	}}
}
