package knightstour

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/random"
	"github.com/knightstour/knightstour/internal/symmetry"
)

// Random draws a tour by lot: each of those that [Tours] would yield is equally likely. It is complete, and
// supports every field of Problem, except that [Random.Tours] refuses Distinct. How even the chances are depends on what is affordable:
//
//   - Exactly uniform, but for the rounding of a float64: boards up to 4 wide, short ones up to 6 wide, holed
//     boards of about that size, and any problem with few tours, such as a puzzle or a game well under way.
//   - Uniform as far as tests can see, by a Markov chain: other boards up to 4,096 squares, with at most
//     two clues in the middle of the tour (one, past about 10x10).
//   - Well varied, with no grain or seam: larger boards, and problems with more clues, or Magic, that still have very many tours.
//
// With a Symmetry the same holds of the part of the board that repeats, but only a problem with few tours is exact.
//
// It takes up to 120 bytes a square, and an exact method up to 400 MB more.
type Random struct {
	_ [0]func()

	// Seed picks the tour. The same one gives the same tour on every run, but may give another in a later version.
	Seed uint64
}

// Solve returns the first tour that [Random.Tours] yields, or [ErrNoTour].
func (r Random) Solve(ctx context.Context, p Problem) (Tour, error) {
	p.Distinct = false
	return r.search(ctx, p, random.Default).first()
}

// Tours yields independent draws without end, so a tour can come twice. It is much quicker than one
// Solve for each, and begins afresh each time that it is ranged over.
//
// With no tour it yields nothing. It yields an error at most once, last.
func (r Random) Tours(ctx context.Context, p Problem) iter.Seq2[Tour, error] {
	return r.search(ctx, p.clone(), random.Default).all()
}

func (r Random) search(ctx context.Context, p Problem, policy random.Policy) search {
	return func(yield func(Tour, error) bool) error {
		q, err := p.question(ctx, drawing)
		if err != nil {
			return err
		}
		rng := rand.New(rand.NewPCG(r.Seed, 0x9e3779b97f4a7c15))
		if symmetry.Default.OnQuotient(&q.Spec) {
			return q.symmetric(ctx, func(yield symmetry.Yield) error { return symmetry.Default.Draw(ctx, &q.Spec, rng, yield) })(yield)
		}
		c, err := q.compile(ctx)
		if err != nil {
			return err
		}
		draw, err := policy.Draws(ctx, c.Task, rng)
		for err == nil {
			var answer []int32
			if answer, err = draw(); err != nil {
				break
			}
			if c.Task.BothWays && rng.IntN(2) == 0 {
				slices.Reverse(answer)
			}
			tour, err := storeTour(ctx, q.Grid, c.Tour(answer))
			if err != nil {
				return err
			}
			if err := work.Stopped(ctx); err != nil {
				return public(err)
			}
			if !yield(tour, nil) {
				return errEnough
			}
		}
		return public(err)
	}
}
