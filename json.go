package knightstour

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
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
// An unknown, repeated or missing field is [ErrInvalid]. On an error, b is unchanged.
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
	case err != nil:
		return err
	case null:
		*b = Board{}
		return nil
	case rows == nil || cols == nil:
		return invalid(`a board in JSON needs "rows" and "cols"`)
	}
	c, err := drawnBoard(*rows, *cols, fromJSONPairs[Square](holes))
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
	if t.n == 0 {
		return []byte("null"), nil
	}
	b := t.Board()
	if err := b.fitsJSONTour(); err != nil {
		return nil, err
	}
	data := b.appendJSON([]byte(`{"board":`))
	return append(appendJSONPairs(data, "squares", t.n, t.At), '}'), nil
}

// UnmarshalJSON reads what [Tour.MarshalJSON] writes, within the same limit, and checks it as [NewTour] does.
// An unknown, repeated or missing field is [ErrInvalid]. On an error, t is unchanged.
func (t *Tour) UnmarshalJSON(data []byte) error {
	var b Board
	var list json.RawMessage // decoded only once its size is known to be in bounds
	null, err := decodeJSONObject(data, "tour", map[string]any{"board": &b, "squares": &list})
	switch {
	case err != nil:
		return err
	case null:
		*t = Tour{}
		return nil
	case b.Len() == 0 || list == nil || string(list) == "null":
		return invalid(`a tour in JSON needs "board" and "squares"`)
	}
	if err := b.fitsJSONTour(); err != nil {
		return err
	}
	count := bytes.Count(list, []byte(`"`)) / 2
	if count > maxGridArea {
		return tooLarge("a tour in JSON can have at most %d squares, and this one lists %d", maxGridArea, count)
	}
	squares := make([]jsonPair, 0, count)
	if err := json.Unmarshal(list, &squares); err != nil {
		return jsonFieldError("tour", "squares", err)
	}
	u, err := NewTour(b, fromJSONPairs[Square](squares))
	if err != nil {
		return err
	}
	*t = u
	return nil
}

func (b Board) fitsJSONTour() error {
	if b.grid.Area() > maxGridArea {
		return tooLarge("a tour in JSON can cover at most %d squares, and the board is %s", maxGridArea, b.size())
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
// A struct would take a name in any case, and let the last of two fields with one name win.
func decodeJSONObject(data []byte, what string, fields map[string]any) (null bool, err error) {
	if !json.Valid(data) {
		return false, invalid("the %s is not valid JSON", what)
	}
	d := json.NewDecoder(bytes.NewReader(data))
	if open, err := d.Token(); err == nil && open == nil {
		return true, nil
	} else if open != json.Delim('{') {
		return false, invalid("a %s in JSON is an object, not %.20s", what, bytes.TrimSpace(data))
	}
	for d.More() {
		key, _ := d.Token() // a string, in valid JSON
		name, _ := key.(string)
		into, known := fields[name]
		switch {
		case !known:
			return false, invalid("a %s in JSON has no field %.40q", what, name)
		case into == nil:
			return false, invalid("the %s has the field %q twice", what, name)
		}
		if err := d.Decode(into); err != nil {
			return false, jsonFieldError(what, name, err)
		}
		fields[name] = nil
	}
	return false, nil
}

// jsonFieldError words a value of the wrong type for the user. Other errors are this package's already.
func jsonFieldError(what, field string, err error) error {
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return invalid("the %s's %q cannot be the JSON %.40s", what, field, e.Value)
	}
	return err
}
