package knightstour

import (
	"context"

	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/symmetry"
)

// A Solver finds one tour.
//
// The solvers of this package validate the problem, try the quick proofs that it has no tour, and
// then honour every field of it or return [errors.ErrUnsupported]. Their zero values work, and they
// are safe for concurrent use. [ErrNoTour] is always a proof; a heuristic that fails says [ErrGaveUp].
type Solver interface {
	Solve(ctx context.Context, p Problem) (Tour, error)
}

// Solve returns a tour that solves p, or [ErrNoTour] with the proof that none does.
// It picks the method, and within its limits never gives up: only the context stops it.
//
// A knight's rectangle of any size is answered at once, by [Tiling]. Holes, other pieces, wraps, clues
// and a Symmetry are searched, on up to 33,554,432 squares. That is nearly always quick, but the question is
// NP-complete, so give a deadline to a problem that comes from a stranger. On over 10,000 squares,
// choices and clues in the middle of the tour are [ErrTooLarge] unless a short heuristic meets them.
// A search takes up to 100 bytes a square, and 250 on a board that resists its first method.
//
// The same problem gets the same tour on every run, but may get another in a later version.
func Solve(ctx context.Context, p Problem) (Tour, error) {
	p.Distinct = false
	q, err := p.question(ctx, solving)
	if err != nil {
		return Tour{}, err
	}
	return q.solve(ctx)
}

// solve is the three ways to one tour: by construction, on the quotient of the board, or on the board itself.
func (q *question) solve(ctx context.Context) (Tour, error) {
	if q.tileable() {
		return q.construct()
	}
	if symmetry.Default.OnQuotient(&q.Spec) {
		return q.symmetric(ctx, func(yield symmetry.Yield) error { return symmetry.Default.Find(ctx, &q.Spec, yield) }).first()
	}
	c, err := q.compile(ctx)
	if err != nil {
		return Tour{}, err
	}
	answer, err := solve.Default.Find(ctx, c.Task)
	if err != nil {
		return Tour{}, public(err)
	}
	return storeTour(ctx, q.Grid, c.Tour(answer))
}
