package knightstour

import (
	"context"
	"errors"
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
