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

	// Use holds moves that the tour must make, and Avoid moves that it must not, in either direction.
	// The move from the last square to the first counts only if Closed is set.
	// A Link that is no move on the board, or is in both, is [ErrInvalid].
	Use   []Link `json:"use,omitempty"`
	Avoid []Link `json:"avoid,omitempty"`

	// Choices gives the numbers, from 1, that some squares may have. A square left out may have any.
	Choices map[Square][]int `json:"choices,omitempty"`

	// Symmetry is a turn or mirror that must map the tour's set of moves to itself, so that its picture looks the same.
	// The move from the last square to the first counts only if Closed is set. [Identity] asks nothing,
	// and one that does not map the board to itself is [ErrInvalid].
	Symmetry Symmetry `json:"symmetry,omitempty"`

	// Magic is the lines whose numbers must add up alike. A board of over 10,000 squares is [ErrTooLarge], unless a quick proof
	// refutes it. The search is complete and exponential: one magic tour of 8x8 takes a moment, and all of them take weeks.
	Magic Magic `json:"magic,omitempty"`

	// Distinct makes [Tours] and [Count] take one tour of each class. Two tours are of one class if a turn or mirror,
	// with or without [Tour.Reverse], maps one to the other and maps the problem to itself. Sliding round a wrapped board
	// does not count. Which tour stands for a class is not promised. It asks nothing of a single tour.
	Distinct bool `json:"distinct,omitempty"`
}

// After returns a copy of p whose tours open with the given squares: a game in progress.
// They become the clues 1, 2, 3 and so on, so pass the whole game each time, and not just its latest moves.
//
// An illegal move is a [*TourError], and so is one that contradicts Start, End or Clues.
// Whether the game can still be won is a question for [Solve].
func (p Problem) After(played ...Square) (Problem, error) {
	spec, err := p.spec()
	if err != nil {
		return Problem{}, err
	}
	given := make(map[Square]int, len(spec.Clues))
	for _, clue := range spec.Clues {
		given[Square(clue.At)] = clue.Index + 1
	}
	p = p.clone()
	if p.Clues == nil && len(played) > 0 {
		p.Clues = make(map[Square]int, len(played))
	}
	b := p.Board
	var clash error
	for i, s := range played {
		if number, ok := given[s]; ok && number != i+1 {
			clash = faulty(i+1, s, "%d is on %s, but its clue is %d", i+1, b.Name(s), number)
		} else if at := spec.At(i); at != nil && Square(*at) != s {
			clash = faulty(i+1, s, "%d is on %s, but must be on %s", i+1, b.Name(s), b.Name(Square(*at)))
		}
		if clash != nil {
			played = played[:i+1] // an illegal move up to here is the first fault
			break
		}
		p.Clues[s] = i + 1
	}
	_, illegal := b.walk(played)
	if err := cmp.Or(illegal, clash); err != nil {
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
	p.Use, p.Avoid, p.Choices = slices.Clone(p.Use), slices.Clone(p.Avoid), maps.Clone(p.Choices)
	for s, numbers := range p.Choices {
		p.Choices[s] = slices.Clone(numbers)
	}
	return p
}
