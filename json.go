package knightstour

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// MarshalJSON writes b in the schema of docs/formats.md, which every later release will read:
//
//	{"rows":8,"cols":8,"holes":["0,0"],"moves":["2,3"],"wrapLeftRight":true,"wrapTopBottom":true}
//
// The fields after cols are left out for a plain rectangle with a knight. The zero Board is null.
func (b Board) MarshalJSON() ([]byte, error) { return b.appendJSON(nil), nil }

func (b Board) appendJSON(data []byte) []byte {
	if b.Len() == 0 {
		return append(data, "null"...)
	}
	data = fmt.Appendf(data, `{"rows":%d,"cols":%d`, b.Rows(), b.Cols())
	if holes := b.grid.Holes; len(holes) > 0 {
		data = appendJSONPairs(data, "holes", len(holes), func(i int) Square { return Square(b.grid.Point(holes[i])) })
	}
	if !b.grid.IsKnight() {
		moves := b.leaps()
		data = appendJSONPairs(data, "moves", len(moves), func(i int) Square { return Square(moves[i]) })
	}
	if b.grid.WrapCols {
		data = append(data, `,"wrapLeftRight":true`...)
	}
	if b.grid.WrapRows {
		data = append(data, `,"wrapTopBottom":true`...)
	}
	return append(data, '}')
}

// UnmarshalJSON reads what [Board.MarshalJSON] writes, and checks it as the constructors do.
// An unknown, repeated or missing field is [ErrInvalid]. On an error, and for null, b is unchanged.
func (b *Board) UnmarshalJSON(data []byte) error {
	var (
		rows, cols           *int
		holes, moves         []jsonPair
		leftRight, topBottom bool
	)
	null, err := decodeJSONObject(data, "board", map[string]any{
		"rows": &rows, "cols": &cols, "holes": &holes, "moves": &moves,
		"wrapLeftRight": &leftRight, "wrapTopBottom": &topBottom,
	})
	switch {
	case err != nil || null:
		return err
	case rows == nil || cols == nil:
		return invalid(`a board in JSON needs "rows" and "cols"`)
	}
	c, err := NewBoard(*rows, *cols)
	if err == nil && len(holes) > 0 {
		c, err = c.Without(fromJSONPairs[Square](holes)...)
	}
	if err == nil && moves != nil {
		c, err = c.WithMoves(fromJSONPairs[Move](moves)...)
	}
	if err != nil {
		return err
	}
	c.grid.WrapCols, c.grid.WrapRows = leftRight, topBottom
	*b = c
	return nil
}

// MarshalJSON writes t as its board and its squares in order, in the schema of docs/formats.md:
//
//	{"board":{"rows":3,"cols":4},"squares":["0,0","1,2","2,0", ...]}
//
// The zero Tour is null. The error is [ErrTooLarge] if rows times columns is over 16,777,216 (4096x4096).
func (t Tour) MarshalJSON() ([]byte, error) {
	var data bytes.Buffer
	if t.n == 0 {
		return []byte("null"), nil
	} else if err := (Notation{Form: FormJSON}).WriteTour(&data, t); err != nil {
		return nil, err
	}
	return data.Bytes()[:data.Len()-1], nil
}

// UnmarshalJSON reads what [Tour.MarshalJSON] writes, within the same limit, and checks it as [NewTour] does.
// An unknown, repeated or missing field is [ErrInvalid]. On an error, and for null, t is unchanged.
func (t *Tour) UnmarshalJSON(data []byte) error {
	b, squares, err := decodeTour(data)
	if err != nil || b.Len() == 0 {
		return err
	}
	u, err := NewTour(b, squares)
	if err == nil {
		*t = u
	}
	return err
}

// decodeTour returns the fields of a tour, unchecked. For null, the board is the zero Board.
func decodeTour(data []byte) (b Board, squares []Square, err error) {
	var list json.RawMessage // decoded only once its size is known to be in bounds
	null, err := decodeJSONObject(data, "tour", map[string]any{"board": &b, "squares": &list})
	switch {
	case err != nil || null:
		return b, nil, err
	case b.Len() == 0 || list == nil || string(list) == "null":
		return b, nil, invalid(`a tour in JSON needs "board" and "squares"`)
	}
	if err := b.fitsJSONTour(); err != nil {
		return b, nil, err
	}
	count := bytes.Count(list, []byte(`"`)) / 2
	if count > MaxGridArea {
		return b, nil, tooLarge("a tour in JSON can have at most %d squares, and this one lists %d", MaxGridArea, count)
	}
	pairs := make([]jsonPair, 0, count)
	if err := json.Unmarshal(list, &pairs); err != nil {
		return b, nil, jsonFieldError("tour", "squares", err)
	}
	return b, fromJSONPairs[Square](pairs), nil
}

func (b Board) fitsJSONTour() error {
	if b.grid.Area() > MaxGridArea {
		return tooLarge("a tour in JSON can cover at most %d squares, and the board is %s", MaxGridArea, b.size())
	}
	return nil
}

// appendJSONPairs appends a field that lists n pairs.
func appendJSONPairs(data []byte, field string, n int, at func(i int) Square) []byte {
	data = fmt.Appendf(data, `,%q:[`, field)
	for i := range n {
		if i > 0 {
			data = append(data, ',')
		}
		data, _ = at(i).AppendText(append(data, '"'))
		data = append(data, '"')
	}
	return append(data, ']')
}

// A jsonPair is a square or a move in a list. Unlike a Square, it does not take null for 0,0.
type jsonPair Square

func (p *jsonPair) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return invalid(`%.40s is not a square or a move: write "row,col"`, data)
	}
	if bytes.IndexByte(data, '\\') >= 0 {
		return json.Unmarshal(data, (*Square)(p))
	}
	return (*Square)(p).UnmarshalText(data[1 : len(data)-1])
}

func fromJSONPairs[P Square | Move](pairs []jsonPair) []P {
	list := make([]P, len(pairs))
	for i, p := range pairs {
		list[i] = P(p)
	}
	return list
}

// decodeJSONObject decodes each field of an object into the pointer with its exact name, or reports null.
// A struct would take a name in any case.
func decodeJSONObject(data []byte, what string, fields map[string]any) (null bool, err error) {
	switch data = bytes.TrimSpace(data); {
	case !json.Valid(data):
		return false, invalid("the %s is not valid JSON", what)
	case string(data) == "null":
		return true, nil
	case data[0] != '{':
		return false, invalid("a %s in JSON is an object, not %.20s", what, data)
	}
	return false, eachJSONMember(data, what, func(name string, value json.RawMessage) error {
		if fields[name] == nil {
			return invalid("a %s in JSON has no field %.40q", what, name)
		}
		return jsonFieldError(what, name, json.Unmarshal(value, fields[name]))
	})
}

// eachJSONMember visits the members of a valid object. It refuses two keys that encoding/json would take
// for one, letting the last win: a field in two cases, or a square spelt in two ways.
func eachJSONMember(object []byte, what string, visit func(name string, value json.RawMessage) error) error {
	fields := map[string]bool{}
	squares := map[Square]bool{}
	d := json.NewDecoder(bytes.NewReader(object))
	for _, _ = d.Token(); d.More(); {
		key, _ := d.Token()
		name, _ := key.(string)
		var value json.RawMessage
		var s Square
		if folded := strings.ToLower(strings.ToUpper(name)); s.UnmarshalText([]byte(name)) != nil {
			if fields[folded] {
				return invalid("the %s has the field %.40q twice", what, name)
			}
			fields[folded] = true
		} else if squares[s] {
			return invalid("the %s names one square twice: %v", what, s)
		} else {
			squares[s] = true
		}
		_ = d.Decode(&value) // it is valid
		if err := visit(name, value); err != nil {
			return err
		}
	}
	return nil
}

// jsonFieldError words a value of the wrong type for the user. Other errors are this package's already.
func jsonFieldError(what, field string, err error) error {
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return invalid("the %s's %q cannot be the JSON %.40s", what, field, e.Value)
	}
	return err
}
