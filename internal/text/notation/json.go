package notation

// This file finds stored JSON in a text, and refuses what encoding/json would let pass: unknown or repeated fields,
// and anything around the object. An error from a field's own UnmarshalJSON or UnmarshalText is returned as it is.

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// These match the fields that mark a text as stored JSON, or else an object without a list in it.
// Other objects, such as {"path": [[0,0], [1,2]]}, are a list with a title.
var (
	TourFields    = regexp.MustCompile(`(?i)"rows"\s*:|^\s*\{\s*("[^\[]*$|\})`)
	ProblemFields = regexp.MustCompile(
		`(?i)"(rows|start|end|closed|clues|use|avoid|choices|symmetry|magic|distinct)"\s*:|^\s*\{\s*("[^\[]*$|\})`)
)

var objectOpening = regexp.MustCompile(`\{\s*(\}|"[^"]*"\s*:)`)

// IsStored reports whether text holds stored JSON, given TourFields or ProblemFields.
func IsStored(text string, fields *regexp.Regexp) bool {
	return objectOpening.MatchString(text) && fields.MatchString(text)
}

// SoleFence returns the code fence in text, if there is only one and no object stands outside it.
func SoleFence(text string) string {
	parts := strings.SplitN(text, "```", 4)
	if len(parts) != 3 || strings.Contains(parts[0], "{") || strings.Contains(parts[2], "{") {
		return ""
	}
	return text[len(parts[0]) : len(text)-len(parts[2])]
}

// SoleObject returns the JSON in text, which must be one object and nothing else. Messages call the object what.
func SoleObject(text, what string) (object json.RawMessage, err error) {
	text = strings.TrimSpace(text)
	switch {
	case strings.HasPrefix(text, "["):
		return nil, Unreadable.at(0, "this is a JSON list: give one %s, as an object", what)
	case !strings.HasPrefix(text, "{"):
		return nil, Unreadable.at(0,
			"%.20q is not JSON: give the %s's JSON with nothing before or after it", text, what)
	}
	d := json.NewDecoder(strings.NewReader(text))
	if err := d.Decode(&object); err != nil {
		return nil, Unreadable.at(0, "the %s is not valid JSON: %v", what, err)
	}
	switch rest := strings.TrimSpace(text[len(object):]); {
	case strings.HasPrefix(rest, "{"):
		return nil, Unreadable.at(0, "there is more than one %s here: give one at a time", what)
	case rest != "":
		return nil, Unreadable.at(0, "%.20q follows the %s's JSON: remove it", rest, what)
	}
	return object, nil
}

// DecodeObject decodes each field of an object into the pointer that has its exact name, or reports that data is null.
// A struct would accept a name in any case.
func DecodeObject(data []byte, what string, fields map[string]any) (null bool, err error) {
	data = bytes.TrimSpace(data)
	switch {
	case !json.Valid(data):
		return false, Unreadable.at(0, "the %s is not valid JSON", what)
	case string(data) == "null":
		return true, nil
	case data[0] != '{':
		return false, Unreadable.at(0, "a %s in JSON is an object, not %.20s", what, data)
	}
	return false, eachMember(data, what, func(name string, value []byte) error {
		if fields[name] == nil {
			return Unreadable.at(0, "a %s in JSON has no field %.40q", what, name)
		}
		return DecodeField(value, what, name, fields[name])
	})
}

// DecodeField is json.Unmarshal, with a message for the user if the value has the wrong type.
func DecodeField(value []byte, what, name string, into any) error {
	err := json.Unmarshal(value, into)
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return wrongType(what, name, e)
	}
	return err
}

func wrongType(what, name string, e *json.UnmarshalTypeError) error {
	return Unreadable.at(0, "the %s's %q cannot be the JSON %.40s", what, name, e.Value)
}

// DecodeProblem decodes a valid object into the struct of a problem.
func DecodeProblem(object []byte, problem any) error {
	err := eachMember(object, "problem", func(_ string, value []byte) error {
		if value[0] != '{' {
			return nil
		}
		return eachMember(value, "problem", func(string, []byte) error { return nil })
	})
	if err != nil {
		return err
	}
	d := json.NewDecoder(bytes.NewReader(object))
	d.DisallowUnknownFields()
	err = d.Decode(problem)
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return wrongType("problem", e.Field, e)
	}
	if reason, ok := strings.CutPrefix(fmt.Sprint(err), "json: "); ok { // The error for an unknown field has no type.
		return Unreadable.at(0, "not a problem in JSON: %.80s", reason)
	}
	return err
}

// eachMember visits the members of a valid object. It refuses two keys that encoding/json would take
// for one, letting the last win: a field in two cases, or a square spelt in two ways.
func eachMember(object []byte, what string, visit func(name string, value []byte) error) error {
	fields := map[string]bool{}
	squares := map[grid.Point]bool{}
	d := json.NewDecoder(bytes.NewReader(object))
	_, _ = d.Token() // the opening brace
	for d.More() {
		key, _ := d.Token()
		name, _ := key.(string)
		folded := strings.ToLower(strings.ToUpper(name))
		square, isSquare := ParsePair(name)
		switch {
		case isSquare && squares[square]:
			return Unreadable.at(0, "the %s names one square twice: %d,%d", what, square.Row, square.Col)
		case isSquare:
			squares[square] = true
		case fields[folded]:
			return Unreadable.at(0, "the %s has the field %.40q twice", what, name)
		default:
			fields[folded] = true
		}
		var value json.RawMessage
		_ = d.Decode(&value)
		if err := visit(name, value); err != nil {
			return err
		}
	}
	return nil
}

// ParsePair reads "row,col", with or without spaces around the numbers.
func ParsePair(text string) (p grid.Point, ok bool) {
	rowText, colText, _ := strings.Cut(text, ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	return grid.Point{Row: row, Col: col}, rowErr == nil && colErr == nil
}
