package knightstour

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/random"
	"github.com/knightstour/knightstour/internal/symmetry"
)

// Random returns a tour chosen uniformly at random from those that [Tours] would yield. It finds a tour whenever there
// is one. It supports every field of [Problem], except that [Random.Tours] does not support Distinct.
//
// How close the choice is to uniform depends on the problem:
//
//   - It is exactly uniform, apart from the rounding of a float64, on boards up to 4 wide, on short
//     boards up to 6 wide, and on boards with holes of about that size. It is also exactly uniform for
//     any problem with few tours, such as a puzzle or a game that is well under way.
//   - It is made by a Markov chain, and is uniform as far as tests can tell, on other boards of up to 4,096 squares.
//     The problem may have two clues in the middle of the tour, or one if the board is larger than about 10x10.
//   - It is varied, with no visible pattern, but not uniform, on larger boards. The same holds for problems that have
//     more clues, or Magic, and still have very many tours.
//
// With a Symmetry, the same holds for the part of the board that repeats, except that only a problem with few tours is
// exactly uniform.
//
// Random uses up to 120 bytes per square, and an exact method uses up to 400 MB more.
type Random struct {
	_ [0]func()

	// Seed chooses the tour. The same seed gives the same tour on every run, but may give another in a later version.
	Seed uint64
}

// Solve returns the first tour that [Random.Tours] yields, or [ErrNoTour].
func (r Random) Solve(ctx context.Context, p Problem) (Tour, error) {
	p.Distinct = false
	return r.search(ctx, p, random.Default).first()
}

// Tours yields random tours without end. They are independent, so a tour can come twice. This is much quicker than
// calling Solve for each tour. Each range over it starts again from the seed.
//
// If p has no tour, Tours yields nothing. If it yields an error, that is the last thing that it yields.
func (r Random) Tours(ctx context.Context, p Problem) iter.Seq2[Tour, error] {
	return r.search(ctx, p.clone(), random.Default).all()
}

func (r Random) search(ctx context.Context, p Problem, policy random.Policy) search {
	return func(yield func(Tour, error) bool) error {
		q, err := p.question(ctx, drawing)
		if err != nil {
			return err
		}
		draw, err := q.randomSource(ctx, policy, rand.New(rand.NewPCG(r.Seed, 0x9e3779b97f4a7c15)))
		if err != nil {
			return err
		}
		for {
			at, err := draw()
			if err == nil {
				err = q.yieldOne(ctx, at, yield)
			}
			if err != nil {
				return public(err)
			}
		}
	}
}

// randomSource returns a function that draws a tour, from the quotient of the board or from the board itself.
func (q *question) randomSource(ctx context.Context, policy random.Policy, rng *rand.Rand) (symmetry.Source, error) {
	if symmetry.OnQuotient(&q.Spec) {
		if err := q.checkSize(); err != nil {
			return nil, err
		}
		draw, err := symmetry.NewSource(ctx, &q.Spec, rng)
		return draw, public(err)
	}
	c, err := q.compile(ctx)
	if err != nil {
		return nil, err
	}
	draw, err := policy.NewSource(ctx, c.Task, rng)
	return func() (func(i int) grid.Point, error) {
		answer, err := draw()
		if err != nil {
			return nil, err
		}
		if c.Task.BothWays && rng.IntN(2) == 0 {
			slices.Reverse(answer)
		}
		return c.Tour(answer), nil
	}, public(err)
}
