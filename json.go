package knightstour

import (
	"bytes"
	"cmp"
	"encoding/json"

	"github.com/knightstour/knightstour/internal/text/notation"
)

// MarshalJSON writes b in the schema of docs/reference/formats.md, which every later release will read:
//
//	{"rows":8,"cols":8,"holes":["0,0"],"moves":["2,3"],"wrapLeftRight":true,"wrapTopBottom":true}
//
// The fields after cols are left out for a plain rectangle with a knight. A box has "layers", and its "rows" are those
// of one layer. A linked board has "links", such as ["0,0-0,1"]. The zero Board is written as null.
func (b Board) MarshalJSON() ([]byte, error) {
	if b.Len() == 0 {
		return json.Marshal(nil)
	}
	var stored struct {
		Layers    int      `json:"layers,omitempty"`
		Rows      int      `json:"rows"`
		Cols      int      `json:"cols"`
		Holes     []Square `json:"holes,omitempty"`
		Moves     []Square `json:"moves,omitempty"`
		Links     []Link   `json:"links,omitzero"`
		LeftRight bool     `json:"wrapLeftRight,omitempty"`
		TopBottom bool     `json:"wrapTopBottom,omitempty"`
	}
	if b.Layers() > 1 {
		stored.Layers = b.Layers()
	}
	stored.Rows, stored.Cols = b.Rows()/b.Layers(), b.Cols()
	stored.LeftRight, stored.TopBottom = b.Wraps()
	for _, hole := range b.grid.Holes {
		stored.Holes = append(stored.Holes, Square(b.grid.Point(hole)))
	}
	if !b.grid.IsKnight() {
		stored.Moves = convertPairs[Square](b.leaps())
	}
	if links := b.grid.Links; links != nil {
		stored.Links = []Link{} // written even if it stays empty
		for _, arc := range links.Arcs {
			if arc.From < arc.To {
				stored.Links = append(stored.Links, Link{Square(b.grid.Point(arc.From)), Square(b.grid.Point(arc.To))})
			}
		}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what [Board.MarshalJSON] writes, and checks it as the constructors do.
// It returns [ErrInvalid] for an unknown, repeated or missing field. After an error, and for null, b is unchanged.
func (b *Board) UnmarshalJSON(data []byte) error {
	var (
		layers, rows, cols   *int
		links                []Link // a null is the link from 0,0 to itself, and so is refused
		holes, moves         []jsonPair
		leftRight, topBottom bool
	)
	null, err := notation.DecodeObject(data, "board", map[string]any{
		"layers": &layers, "rows": &rows, "cols": &cols, "holes": &holes, "moves": &moves, "links": &links,
		"wrapLeftRight": &leftRight, "wrapTopBottom": &topBottom,
	})
	switch {
	case err != nil || null:
		return textError(err)
	case rows == nil || cols == nil:
		return invalid(`a board in JSON needs "rows" and "cols"`)
	case moves != nil && links != nil:
		return invalid(`a board in JSON has "moves" or "links", and not both`)
	}
	c, err := NewBoard(*rows, *cols)
	if layers != nil {
		c, err = NewBox(*layers, *rows, *cols)
	}
	c.grid.WrapCols, c.grid.WrapRows = leftRight, topBottom
	if err == nil && len(holes) > 0 {
		c, err = c.Without(convertPairs[Square](holes)...)
	}
	if err == nil && moves != nil {
		c, err = c.WithMoves(convertPairs[Move](moves)...)
	}
	if err == nil && links != nil {
		c, err = c.WithLinks(links...)
	}
	if err != nil {
		return err
	}
	*b = c
	return nil
}

// MarshalJSON writes t as its board and its squares in order, in the schema of docs/reference/formats.md:
//
//	{"board":{"rows":3,"cols":4},"squares":["0,0","1,2","2,0", ...]}
//
// The zero Tour is written as null. MarshalJSON returns [ErrTooLarge] if the board is larger than [MaxGridArea].
func (t Tour) MarshalJSON() ([]byte, error) {
	if t.n == 0 {
		return json.Marshal(nil)
	}
	var data bytes.Buffer
	err := Notation{Form: FormJSON}.WriteTour(&data, t)
	return bytes.TrimSpace(data.Bytes()), err
}

// UnmarshalJSON reads what [Tour.MarshalJSON] writes, within the same limit, and checks it as [NewTour] does.
// It returns [ErrInvalid] for an unknown, repeated or missing field. After an error, and for null, t is unchanged.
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

// decodeTour returns the fields of a tour, without checking its moves. For null, the board is the zero Board.
func decodeTour(data []byte) (b Board, squares []Square, err error) {
	var list json.RawMessage // It is decoded only once its size is known to be within the limit.
	null, err := notation.DecodeObject(data, "tour", map[string]any{"board": &b, "squares": &list})
	switch {
	case err != nil || null:
		return b, nil, textError(err)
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
	err = notation.DecodeField(list, "tour", "squares", &pairs)
	return b, convertPairs[Square](pairs), textError(err)
}

func (b Board) fitsJSONTour() error {
	if b.grid.Area() > MaxGridArea {
		return tooLarge("a tour in JSON can cover at most %d squares, and the board is %s", MaxGridArea, b.size())
	}
	return nil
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
	// Without json.Unmarshal, a message shows a byte that is not UTF-8 as it was written.
	return (*Square)(p).UnmarshalText(data[1 : len(data)-1])
}

// storedTour reads a text in JSON, which has its own board. The settings can only agree with that board.
func (n Notation) storedTour(text string) (Reading, error) {
	object, err := n.soleObject(text, "tour")
	if err != nil {
		return Reading{}, err
	}
	b, path, err := decodeTour(object)
	if err != nil {
		return Reading{}, err
	}
	asked, err := n.reshape(b)
	if err = cmp.Or(err, sameBoard(b, asked)); err != nil {
		return Reading{}, err
	}
	t, err := NewTour(b, path)
	return Reading{Form: FormJSON, Board: b, Tour: t}.withFault(path, err)
}

// storedProblem reads a text in JSON. Reshape may change its board, but n.Board can only agree with it.
func (n Notation) storedProblem(text string) (p Problem, err error) {
	object, err := n.soleObject(text, "problem")
	if err == nil {
		err = textError(notation.DecodeProblem(object, &p))
	}
	switch {
	case err != nil:
		return p, err
	case p.Board.Len() == 0:
		return p, invalid(`a problem in JSON needs a "board"`)
	case n.Board.Len() > 0:
		return p, sameBoard(p.Board, n.Board)
	}
	p.Board, err = n.reshape(p.Board)
	return p, err
}

func (n Notation) soleObject(text, what string) ([]byte, error) {
	if n.HoleMarks != "" {
		return nil, errHoleMarks
	}
	object, err := notation.SoleObject(text, what)
	return object, textError(err)
}

func sameBoard(stored, asked Board) error {
	if stored.Equal(asked) {
		return nil
	}
	return invalid("the JSON gives the board as %v, and not the %v that was asked for", stored, asked)
}
