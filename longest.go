package knightstour

import (
	"context"
	"errors"

	"github.com/knightstour/knightstour/internal/longest"
	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// Longest returns a path that visits as many squares as possible. That is the best that can be done on a board with no
// tour, or the best score that is still possible in a lost game. The result is a Tour whose board is p's with holes at
// the squares that the path misses, so [Tour.Len] is the score. If p has a tour, Longest returns one.
//
// A nil error is a proof that no path is longer. The proof can take exponential time, so set a deadline for a large
// board with many holes. If the context ends first, Longest returns the best path so far together with the context's
// error. If it has had no time to find any path, that is the zero Tour.
//
// Longest supports Start, End, Closed, Use, Avoid and a game in progress from [Problem.After]. Clues that run back from
// the last number give the last squares of the path, as End does. It returns [errors.ErrUnsupported] for other clues,
// Choices, Symmetry and Magic. It returns [ErrNoTour] only if no path, however short, does what p asks.
func Longest(ctx context.Context, p Problem) (Tour, error) {
	p.Distinct = false
	q, err := p.unprovedQuestion(ctx, lengthening)
	if err != nil {
		return Tour{}, err
	}
	tour, undecided, err := p.tryTour(ctx)
	if undecided == nil && !errors.Is(err, ErrNoTour) {
		return tour, err
	}
	if err := q.checkSize(); err != nil {
		return Tour{}, err
	}
	c, err := component.Compile(ctx, &q.Spec)
	if err != nil {
		return Tour{}, public(err)
	}
	var whole *graph.Task
	if undecided != nil {
		whole = undecided.Task
	}
	path, toured, stopped := longest.Default.Longest(ctx, c.Component, whole)

	ctx = context.WithoutCancel(ctx) // the path is worth the one pass that stores it
	switch {
	case toured:
		tour, err = storeTour(ctx, q.Grid, undecided.Tour(path))
	case path != nil:
		visited, at := c.Tour(path)
		tour, err = storeTour(ctx, visited, at)
	default:
		return Tour{}, public(stopped)
	}
	if err != nil {
		return Tour{}, err
	}
	return tour, public(stopped)
}

// tryTour is Solve, except that where Solve would take long, it returns the compiled problem as undecided.
func (p Problem) tryTour(ctx context.Context) (_ Tour, undecided *compile.Compiled, _ error) {
	q, err := p.question(ctx, solving)
	if err != nil {
		return Tour{}, nil, err
	}
	if q.tileable() {
		tour, err := q.construct()
		return tour, nil, err
	}
	c, err := q.compile(ctx)
	if err != nil {
		return Tour{}, nil, err
	}
	answer, err := longest.Default.TryTour(ctx, c.Task)
	if err == graph.ErrUndecided {
		return Tour{}, c, nil
	}
	if err != nil {
		return Tour{}, nil, public(err)
	}
	tour, err := storeTour(ctx, q.Grid, c.Tour(answer))
	return tour, nil, err
}
