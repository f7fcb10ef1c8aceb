package knightstour

import (
	"cmp"
	"maps"
	"slices"
)

// A Problem is a board and what is asked of its tour. Only Board is required.
//
// Start counts as the clue 1 and End as the last clue, so one that contradicts Clues is [ErrInvalid].
// Problem has JSON field tags and no methods of its own for JSON, so it can be embedded.
type Problem struct {
	_ [0]func()

	Board Board `json:"board"`

	// Start is the first square, or nil for any.
	Start *Square `json:"start,omitempty"`

	// End is the last square, or nil for any. On a closed tour it is the last before the tour closes.
	End *Square `json:"end,omitempty"`

	// Closed demands that the last square be one move from the first, on a board of at least three squares.
	Closed bool `json:"closed,omitempty"`

	// Clues gives the number that some squares must have, from 1, as [Tour.Number] does.
	Clues map[Square]int `json:"clues,omitempty"`
}

// After returns a copy of p whose tours open with the given squares: a game in progress.
// They become the clues 1, 2, 3 and so on.
//
// An illegal move is a [*TourError], and one that contradicts p is [ErrInvalid].
// Whether the game can still be won is a question for [Solve].
func (p Problem) After(played ...Square) (Problem, error) {
	if _, err := p.pins(); err != nil {
		return Problem{}, err
	}
	if _, err := p.Board.walk(played); err != nil {
		return Problem{}, err
	}
	p = p.clone()
	if p.Clues == nil && len(played) > 0 {
		p.Clues = make(map[Square]int, len(played))
	}
	for i, s := range played {
		if number, ok := p.Clues[s]; ok && number != i+1 {
			return Problem{}, invalid("%s is played as number %d, but its clue is %d", p.Board.Name(s), i+1, number)
		}
		p.Clues[s] = i + 1
	}
	if _, err := p.pins(); err != nil {
		return Problem{}, err
	}
	return p, nil
}

// clone returns a copy of p that shares nothing that can be changed.
func (p Problem) clone() Problem {
	if p.Start != nil {
		p.Start = new(*p.Start)
	}
	if p.End != nil {
		p.End = new(*p.End)
	}
	if p.Clues = maps.Clone(p.Clues); len(p.Clues) == 0 {
		p.Clues = nil
	}
	return p
}

// Check returns nil if t solves p. A tour of p's board that misses Start, End, a clue or Closed
// gets a [*TourError]; a tour of another board, or a malformed p, gets [ErrInvalid].
// The cost grows with the number of clues, and not with the area.
func (p Problem) Check(t Tour) error {
	pins, err := p.pins()
	if err != nil {
		return err
	}
	b := p.Board
	if t.Len() == 0 {
		return invalid("the tour is empty")
	}
	if !t.Board().Equal(b) {
		return invalid("the tour's board (%s, %d squares) differs from the problem's (%s, %d squares) in size, holes, piece or wraps",
			t.Board().size(), t.Len(), b.size(), b.Len())
	}
	for _, pin := range pins {
		if s := t.At(pin.number - 1); s != pin.square {
			return faulty(pin.number, s, "%d is on %s, but must be on %s", pin.number, b.Name(s), b.Name(pin.square))
		}
	}
	if last := t.At(t.Len() - 1); p.Closed && !t.Closed() {
		if t.Len() < 3 {
			return faulty(t.Len(), last, "a closed tour has at least three squares")
		}
		return faulty(t.Len(), last, "it does not close: %s to %s is not %s", b.Name(last), b.Name(t.At(0)), b.aMove())
	}
	return nil
}

// A pin is a square whose number is given, by Start, End or a clue.
type pin struct {
	number int
	square Square
}

// pins validates p, and returns what it fixes in order of number, each number once.
func (p Problem) pins() ([]pin, error) {
	b := p.Board
	if err := b.validate(); err != nil {
		return nil, err
	}
	pins := make([]pin, 0, len(p.Clues)+2)
	for s, number := range p.Clues {
		pins = append(pins, pin{number, s})
	}
	for _, end := range [...]struct {
		name   string
		square *Square
		number int
	}{{"start", p.Start, 1}, {"end", p.End, b.Len()}} {
		if end.square == nil {
			continue
		}
		s := *end.square
		if !b.Contains(s) {
			return nil, invalid("the %s, %s, %s", end.name, b.Name(s), b.absence(s))
		}
		if number, ok := p.Clues[s]; ok && number != end.number {
			return nil, invalid("the %s, %s, is number %d, but its clue is %d", end.name, b.Name(s), end.number, number)
		}
		pins = append(pins, pin{end.number, s})
	}
	if p.Start != nil && p.End != nil && *p.Start == *p.End && b.Len() > 1 {
		return nil, invalid("the start and the end are both %s: to come back to the start, ask for a closed tour", b.Name(*p.Start))
	}

	// Sorting first makes the fault reported the same whatever the order of the map.
	slices.SortFunc(pins, func(x, y pin) int {
		return cmp.Or(cmp.Compare(x.number, y.number), compareSquares(x.square, y.square))
	})
	pins = slices.Compact(pins)
	for i, pin := range pins {
		switch s := pin.square; {
		case !b.Contains(s):
			return nil, invalid("the clue %d is on %s, which %s", pin.number, b.Name(s), b.absence(s))
		case pin.number < 1 || pin.number > b.Len():
			return nil, invalid("the clue on %s is %d, but the numbers run from 1 to %d", b.Name(s), pin.number, b.Len())
		case i > 0 && pins[i-1].number == pin.number:
			return nil, invalid("number %d is given to both %s and %s", pin.number, b.Name(pins[i-1].square), b.Name(s))
		}
	}
	return pins, nil
}

// compareSquares is the order of Board.Squares.
func compareSquares(s, t Square) int {
	return cmp.Or(cmp.Compare(s.Row, t.Row), cmp.Compare(s.Col, t.Col))
}
