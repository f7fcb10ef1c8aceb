package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/knightstour/knightstour"
)

// jsonOpening matches an object, even one inside a list, and not a nested list such as {{1,2},{3,4}}.
var jsonOpening = regexp.MustCompile(`^[\s\[]*\{\s*(\}|"[^"]*"\s*:)`)

func isJSON(text string) bool { return jsonOpening.MatchString(text) }

// decodeOne decodes text that must hold one object and nothing else.
func decodeOne[T knightstour.Problem | knightstour.Tour](text, what string) (value T, err error) {
	if strings.HasPrefix(strings.TrimSpace(text), "[") {
		return value, fmt.Errorf("this is a JSON list: give one %s, as an object", what)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		if errors.Is(err, knightstour.ErrInvalid) || errors.Is(err, knightstour.ErrTooLarge) {
			return value, err
		}
		return value, fmt.Errorf("not a %s in JSON: %s", what, strings.TrimPrefix(err.Error(), "json: "))
	}
	switch rest := strings.TrimSpace(text[decoder.InputOffset():]); {
	case isJSON(rest):
		return value, fmt.Errorf("there is more than one %s here: run the command once for each", what)
	case rest != "":
		return value, fmt.Errorf("%.20q follows the %s's JSON: remove it", rest, what)
	}
	return value, nil
}

// decodeProblem also refuses what encoding/json would settle by letting the last of two values win.
// Board and Tour do that for themselves.
func decodeProblem(text string) (knightstour.Problem, error) {
	p, err := decodeOne[knightstour.Problem](text, "problem")
	if err != nil {
		return p, err
	}
	if p.Board.Len() == 0 {
		return p, errors.New(`a problem in JSON needs a "board"`)
	}
	fields := members([]byte(text))
	for i, field := range fields {
		if slices.ContainsFunc(fields[:i], func(m member) bool { return strings.EqualFold(m.name, field.name) }) {
			return p, fmt.Errorf("the problem has the field %q twice", field.name)
		}
		if strings.EqualFold(field.name, "clues") && len(members(field.value)) > len(p.Clues) {
			return p, errors.New("the clues name one square twice")
		}
	}
	return p, nil
}

type member struct {
	name  string
	value json.RawMessage
}

// members lists the fields of an object, repeats included. It must be valid JSON, or null.
func members(object []byte) (list []member) {
	decoder := json.NewDecoder(bytes.NewReader(object))
	_, _ = decoder.Token()
	for decoder.More() {
		key, _ := decoder.Token()
		m := member{name: key.(string)}
		_ = decoder.Decode(&m.value)
		list = append(list, m)
	}
	return list
}
