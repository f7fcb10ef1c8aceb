package knightstour

import (
	"context"

	"github.com/knightstour/knightstour/internal/solve/split"
)

// Split cuts p into about n problems of similar size whose tours together are p's, each once, so that
// separate processes or machines can list them. To share out a count, see [Counter.Parts].
//
// A part is p with its first few squares given as Clues. There are more than n parts if p has more
// first squares than that, and fewer if it has few tours; parts that are quickly shown to have no tour
// are left out. Sizes are estimates, and a part gains nothing from symmetry.
//
// An n below 1 is [ErrInvalid]. One above 10,000, or a board of more than 1,024 squares (fewer for a piece
// with more moves than a knight), is [ErrTooLarge]. Thousands of parts take seconds. Distinct is [errors.ErrUnsupported].
func (p Problem) Split(n int) ([]Problem, error) { return p.SplitContext(context.Background(), n) }

// SplitContext is [Problem.Split], but stops when the context ends.
func (p Problem) SplitContext(ctx context.Context, n int) ([]Problem, error) {
	if n < 1 {
		return nil, invalid("cannot split a problem into %d parts", n)
	}
	q, err := p.unprovedQuestion(ctx, splitting)
	if err != nil {
		return nil, err
	}
	parts, err := split.Parts(ctx, &q.Spec, n)
	if err != nil {
		return nil, public(err)
	}
	problems := make([]Problem, len(parts))
	for i, part := range parts {
		if problems[i], err = p.After(squaresOf(part.Opening)...); err != nil {
			return nil, err
		}
		if part.Last != nil {
			problems[i].End = new(Square(*part.Last))
		}
	}
	return problems, nil
}
