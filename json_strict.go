package knightstour

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
)

// These fields mark a text as stored JSON. Other objects, such as {"path": [[0,0], [1,2]]}, are a list with a title.
var (
	tourFields    = regexp.MustCompile(`(?i)"rows"\s*:|^\s*\{\s*("[^\[]*$|\})`)
	problemFields = regexp.MustCompile(`(?i)"(rows|start|end|closed|clues|use|avoid|choices|symmetry|magic|distinct)"\s*:|^\s*\{\s*("[^\[]*$|\})`)

	objectOpening = regexp.MustCompile(`\{\s*(\}|"[^"]*"\s*:)`)
)

func isStored(text string, fields *regexp.Regexp) bool {
	return strings.Contains(text, "{") && objectOpening.MatchString(text) && fields.MatchString(text)
}

// soleFence returns the code fence in text, if there is just one and no object stands outside it.
func soleFence(text string) string {
	const fence = "```"
	parts := strings.SplitN(text, fence, 4)
	if len(parts) != 3 || strings.Contains(parts[0], "{") || strings.Contains(parts[2], "{") {
		return ""
	}
	return text[len(parts[0]) : len(text)-len(parts[2])]
}

// soleObject returns the JSON in text, which must be one object and nothing else.
func (n Notation) soleObject(text, what string) (object json.RawMessage, err error) {
	switch text = strings.TrimSpace(text); {
	case n.HoleMarks != "":
		return nil, errHoleMarks
	case strings.HasPrefix(text, "["):
		return nil, invalid("this is a JSON list: give one %s, as an object", what)
	case !strings.HasPrefix(text, "{"):
		return nil, invalid("%.20q is not JSON: give the %s's JSON with nothing before or after it", text, what)
	}
	d := json.NewDecoder(strings.NewReader(text))
	if err := d.Decode(&object); err != nil {
		return nil, invalid("the %s is not valid JSON: %v", what, err)
	}
	switch rest := strings.TrimSpace(text[d.InputOffset():]); {
	case strings.HasPrefix(rest, "{"):
		return nil, invalid("there is more than one %s here: give one at a time", what)
	case rest != "":
		return nil, invalid("%.20q follows the %s's JSON: remove it", rest, what)
	}
	return object, nil
}

// storedTour reads JSON, which has its own board. The settings can only agree with it.
func (n Notation) storedTour(text string) (Reading, error) {
	object, err := n.soleObject(text, "tour")
	if err != nil {
		return Reading{}, err
	}
	b, path, err := decodeTour(object)
	if err != nil {
		return Reading{}, err
	}
	if asked, err := n.storedBoard(b); err != nil {
		return Reading{}, err
	} else if !asked.Equal(b) {
		return Reading{}, otherBoard(b, asked)
	}
	t, err := NewTour(b, path)
	return outcome(Reading{Form: FormJSON, Board: b, Tour: t}, path, err)
}

// storedProblem leaves the fields of a Problem to encoding/json, and refuses what that would let pass.
func (n Notation) storedProblem(text string) (p Problem, err error) {
	object, err := n.soleObject(text, "problem")
	if err != nil {
		return p, err
	}
	err = eachJSONMember(object, "problem", func(field string, value json.RawMessage) error {
		if value[0] != '{' {
			return nil
		}
		return eachJSONMember(value, "problem", func(string, json.RawMessage) error { return nil })
	})
	if err != nil {
		return p, err
	}
	d := json.NewDecoder(strings.NewReader(text))
	d.DisallowUnknownFields()
	switch err = d.Decode(&p); {
	case errors.Is(err, ErrInvalid), errors.Is(err, ErrTooLarge):
		return p, err
	case err != nil:
		if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return p, jsonFieldError("problem", e.Field, err)
		}
		return p, invalid("not a problem in JSON: %.80s", strings.TrimPrefix(err.Error(), "json: "))
	case p.Board.Len() == 0:
		return p, invalid(`a problem in JSON needs a "board"`)
	}
	p.Board, err = n.storedBoard(p.Board)
	return p, err
}

func (n Notation) storedBoard(b Board) (Board, error) {
	if n.Board.Len() > 0 && !n.Board.Equal(b) {
		return b, otherBoard(b, n.Board)
	}
	return n.reshape(b)
}

func otherBoard(stored, asked Board) error {
	return invalid("the JSON gives the board as %v, and not the %v that was asked for", stored, asked)
}
