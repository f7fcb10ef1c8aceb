package knightstour

import (
	"context"
	"fmt"
)

// ClosedTour finds a tour whose last square is one move from its first, whatever [Problem.Closed] says.
// Its zero value is complete, and finds one from any square of any board that has one.
type ClosedTour struct {
	_ [0]func()

	// Using does the search; nil means [Solve]. Its answer is checked, so it can be a stranger's.
	Using Solver
}

// Solve returns a closed tour that solves p. If Using returns any other, the error is that of [Problem.Check].
func (c ClosedTour) Solve(ctx context.Context, p Problem) (Tour, error) {
	p.Closed, p.Distinct = true, false
	q, err := p.question(ctx, solving)
	if err != nil {
		return Tour{}, err
	}
	if c.Using == nil {
		return q.solve(ctx)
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
