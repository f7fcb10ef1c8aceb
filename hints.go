package knightstour

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/puzzle"
	"github.com/knightstour/knightstour/internal/solve/tile"
)

// Hints returns the squares on which the next number can go in some tour of p, row by row. The next number is the
// lowest one that p does not give. For a game from [Problem.After], these squares are the moves that can still win.
// Before the first move, they are the squares on which a tour can start. Hints supports every field of p.
//
// If p has no tour, Hints returns [ErrNoTour]. If p gives every number, it returns no squares. It costs at most one
// [Solve] for each move that is open to the player. If p has no start and its board is larger than [MaxGridArea],
// Hints returns [ErrTooLarge].
func Hints(ctx context.Context, p Problem) ([]Square, error) {
	p.Distinct = false
	q, err := p.question(ctx, solving)
	if err != nil {
		return nil, err
	}
	next := q.Opening()
	candidates, few := q.Candidates(next)
	if !few && q.Grid.Area() > MaxGridArea {
		return nil, tooLarge("the squares to start on can be listed for at most %d squares, and the board is %s",
			MaxGridArea, p.Board.size())
	}
	var wins func(s grid.Point) (bool, error)
	if !few && q.constraints.Within(puzzle.StartsSupported) {
		wins, err = p.starts(ctx, q)
	} else {
		wins, err = p.trials(ctx, next)
	}
	if err != nil {
		return nil, err
	}
	var hints []Square
	meter := work.NewMeter(ctx)
	for s := range candidates {
		if !meter.Spend(1) {
			return nil, public(meter.Err())
		}
		if ok, err := wins(s); err != nil {
			return nil, err
		} else if ok {
			hints = append(hints, Square(s))
		}
	}
	return slices.Clip(hints), nil
}

// trials returns a test of whether a free square can be at an index, which solves p with that clue added.
func (p Problem) trials(ctx context.Context, index int) (func(grid.Point) (bool, error), error) {
	tour, err := Solve(ctx, p)
	if err != nil {
		return nil, err
	}
	p = p.clone()
	if p.Clues == nil {
		p.Clues = map[Square]int{}
	}
	return func(at grid.Point) (bool, error) {
		if tour.At(index) == Square(at) {
			return true, nil
		}
		p.Clues[Square(at)] = index + 1
		defer delete(p.Clues, Square(at))
		_, err := Solve(ctx, p)
		if errors.Is(err, ErrNoTour) {
			return false, nil
		}
		return err == nil, err
	}, nil
}

// starts is trials for the first square, where any may be it. It takes far fewer solves than there are squares.
func (p Problem) starts(ctx context.Context, q *question) (func(grid.Point) (bool, error), error) {
	if q.Closed { // a cycle can be read from anywhere
		_, err := Solve(ctx, p)
		return func(grid.Point) (bool, error) { return true, nil }, err
	}
	if end := q.End(); q.tileable() {
		return func(s grid.Point) (bool, error) { return tile.Obstacle(q.Grid, &s, end, false) == nil, nil }, nil
	}
	c, err := q.compile(ctx)
	if err != nil {
		return nil, err
	}
	known, err := puzzle.Starts(ctx, c.Task)
	return func(s grid.Point) (bool, error) { return known[c.Vertex(s)], nil }, public(err)
}

// A Step places one number of a puzzle, and says why it goes there.
//
// A step stands alone. Given the rules of the problem and only the numbers on Because, no tour has Number on another
// square. So a player needs no pencil marks to follow it.
type Step struct {
	Number int
	Square Square

	// Difficulty says which technique finds the step. This ladder may change in a later version.
	//
	//  1. Only one empty square is a move from the numbers next to this one.
	//  2. A square has only two moves left, so the tour uses both; or only one, so the tour ends there.
	//  3. Every route across a gap of two or three numbers begins on the same square.
	//  4. Only one number can reach a square.
	//  5. There are two options, and one of them fails within three more numbers.
	//  6. Only a search shows it.
	Difficulty int

	// Because holds the squares, already numbered, that the reason rests on. They are in order, row by row.
	Because []Square

	// Reason is a sentence for the player, or a few at difficulty 5. It names squares as [Board.Name] does.
	// The wording may change in a later version.
	Reason string
}

// Explain yields a step for each missing number of a puzzle that has exactly one solution. Each is an easiest step that
// it knows, given those before, so the first is the hint for a player who is stuck. It works out a step only when the
// loop asks for it.
//
// An error ends the sequence. Explain has the errors and the limits of [Grade], and supports the same fields.
func Explain(ctx context.Context, p Problem) iter.Seq2[Step, error] {
	p = p.clone()
	return func(yield func(Step, error) bool) {
		if err := p.explain(ctx, yield); err != nil {
			yield(Step{}, err)
		}
	}
}

// explain is Explain, but returns the error that ends it.
func (p Problem) explain(ctx context.Context, yield func(Step, error) bool) error {
	s, err := newSetter(ctx, p, maxGraded)
	if err != nil {
		return err
	}
	tour, err := onlySolution(ctx, p)
	if err != nil {
		return err
	}
	if spec, _ := p.spec(); spec.Unanchored() && tour.Len() > 1 {
		return invalid("the puzzle has several solutions: with no clue, a closed tour can start on any square")
	}
	position := s.Position()
	solution := make([]int32, tour.Len())
	for i := range solution {
		solution[i] = position.Vertex(tour.At(i).point())
	}
	for !position.Solved() {
		next, err := position.Next(solution)
		if err != nil {
			return public(err)
		}
		step := Step{
			Number:     next.Index + 1,
			Square:     tour.At(next.Index),
			Difficulty: next.Difficulty,
			Reason:     next.Reason,
		}
		for _, v := range next.Because {
			step.Because = append(step.Because, Square(position.Point(v)))
		}
		if !yield(step, nil) {
			break
		}
	}
	return nil
}
