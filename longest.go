package knightstour

import (
	"context"
	"errors"

	"github.com/knightstour/knightstour/internal/longest"
	"github.com/knightstour/knightstour/internal/longest/component"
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

	// Only the quick methods look for a whole tour. The search for the longest path finds one that they miss.
	tour, err := p.solve(ctx, solving, 0)
	noTour := errors.Is(err, ErrNoTour)
	if !noTour && !errors.Is(err, graph.ErrUndecided) {
		return tour, err
	}

	if err := q.checkSize(); err != nil {
		return Tour{}, err
	}
	c, err := component.Compile(ctx, &q.Spec)
	if err != nil {
		return Tour{}, public(err)
	}
	path, err := longest.Default.Longest(ctx, c.Component, noTour)
	return partialTour(c, path), public(err)
}

// partialTour returns the tour of the squares on a path, or the zero Tour if the path is nil.
// It takes no context, since a path is worth the one pass that stores it even after a deadline.
func partialTour(c *component.Partial, path []int32) Tour {
	if path == nil {
		return Tour{}
	}
	visited, at := c.Tour(path)
	tour, _ := storeTour(context.Background(), visited, at)
	return tour
}
