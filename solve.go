package knightstour

import (
	"context"
	"fmt"

	"github.com/knightstour/knightstour/internal/model/store"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/solve/tile"
	"github.com/knightstour/knightstour/internal/symmetry"
)

// A Solver finds one tour.
//
// Every solver in this package first validates the problem and tries some quick proofs that it has no tour. It then
// honours every field of the problem, or else returns [errors.ErrUnsupported]; docs/reference/fields.md says which
// solver supports which field. The zero value of each solver is ready to use, and each is safe for concurrent use.
//
// [ErrNoTour] is always a proof. A heuristic that fails returns [ErrGaveUp].
type Solver interface {
	Solve(ctx context.Context, p Problem) (Tour, error)
}

// Solve returns a tour that solves p, or [ErrNoTour] with the proof that there is none. It chooses the method itself.
// Within its limits it never gives up, and only the context can stop it.
//
// Solve answers a knight's rectangle of any size at once, as [Tiling] does. For holes, other pieces, wraps, clues or
// a Symmetry it searches, on boards of up to 33,554,432 squares. The search is nearly always quick, but the question
// is NP-complete, so set a deadline when the problem comes from a stranger. It uses up to 100 bytes per square, or
// 250 on a board where the first method fails.
//
// On a board of more than 10,000 squares, Solve tries only a short heuristic for Choices and for clues in the middle
// of the tour. If that fails, it returns [ErrTooLarge].
//
// The same problem gets the same tour on every run, but may get another in a later version.
func Solve(ctx context.Context, p Problem) (Tour, error) { return p.solve(ctx, solving, solve.Forever) }

// solve takes one of three ways to a tour: by construction, on the quotient of the board, or on the board itself.
// On the board itself it gives up after so many rounds, with graph.ErrUndecided.
func (p Problem) solve(ctx context.Context, m method, rounds int) (Tour, error) {
	p.Distinct = false
	q, err := p.question(ctx, m)
	if err != nil {
		return Tour{}, err
	}
	if q.tileable() {
		return q.construct()
	}
	if symmetry.OnQuotient(&q.Spec) {
		return q.solveOnQuotient(ctx)
	}
	c, err := q.compile(ctx)
	if err != nil {
		return Tour{}, err
	}
	answer, err := solve.New(ctx, c.Task).Try(rounds)
	if err != nil {
		return Tour{}, public(err)
	}
	return storeTour(ctx, q.Grid, c.Tour(answer))
}

func (q *question) solveOnQuotient(ctx context.Context) (Tour, error) {
	if err := q.checkSize(); err != nil {
		return Tour{}, err
	}
	at, err := symmetry.Find(ctx, &q.Spec)
	if err != nil {
		return Tour{}, public(err)
	}
	return storeTour(ctx, q.Grid, at)
}

// ClosedTour finds a tour whose last square is one move from its first, whatever [Problem.Closed] says.
// Its zero value finds a closed tour from any square of any board that has one.
type ClosedTour struct {
	_ [0]func()

	// Using is the solver that searches, or nil for [Solve].
	// ClosedTour checks its answer, so it need not be a solver that you trust.
	Using Solver
}

// Solve returns a closed tour that solves p.
// If c.Using returns any other tour, Solve returns the error from [Problem.Check].
func (c ClosedTour) Solve(ctx context.Context, p Problem) (Tour, error) {
	p.Closed = true
	if c.Using == nil {
		return Solve(ctx, p)
	}
	p.Distinct = false
	if _, err := p.question(ctx, solving); err != nil {
		return Tour{}, err
	}
	tour, err := c.Using.Solve(ctx, p.clone())
	if err != nil {
		return Tour{}, err
	}
	if err := p.Check(tour); err != nil {
		return Tour{}, fmt.Errorf("%w (in the answer from %T)", err, c.Using)
	}
	return tour, nil
}

// Tiling constructs a tour of a knight's rectangle of any size, open or closed, from any start to any end.
// It finds a tour whenever there is one. [Solve] uses it on such boards.
//
// Neither its time nor its memory grows with the board. The tour is a formula over a few small blocks, so [Tour.At]
// and [Tour.Number] take constant time even on 10^18 squares.
//
// Tiling supports Start, End and Closed. It returns [errors.ErrUnsupported] for a hole, a clue or any other constraint.
type Tiling struct{ _ [0]func() }

// Solve returns a tour that solves p, or [ErrNoTour] with the reason.
func (Tiling) Solve(ctx context.Context, p Problem) (Tour, error) {
	return p.solve(ctx, tiling, solve.Forever) // which searches the few rectangles that are too small to cut up
}

// tileable reports whether construct can answer q.
func (q *question) tileable() bool {
	return q.constraints.Within(tile.Supported) && tile.Regular(q.Grid.Rows, q.Grid.Cols)
}

func (q *question) construct() (Tour, error) {
	tiles, err := tile.Tour(q.Grid, q.Start(), q.End(), q.Closed)
	if err != nil {
		return Tour{}, public(err)
	}
	return wholeTour(&store.Tiled[Square]{On: q.Grid, Tiles: tiles}), nil
}
