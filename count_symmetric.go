package knightstour

import (
	"context"
	"errors"
	"math/big"

	"github.com/knightstour/knightstour/internal/symmetry"
)

// countSymmetric is count for a problem with a Symmetry.
func (c Counter) countSymmetric(ctx context.Context, q *question) (*big.Int, error) {
	if err := q.checkSize(); err != nil {
		return nil, err
	}
	total, err := symmetry.Default.Count(ctx, &q.Spec, c.resources())
	return total, public(err)
}

// countClasses counts by Burnside's lemma: the number of classes is the mean,
// over the mappings that take the problem to itself, of the number of tours that each leaves as they are.
func (c Counter) countClasses(ctx context.Context, p Problem, q *question) (*big.Int, error) {
	if c.Part > 1 { // a part's share of the mean would be no whole number
		return new(big.Int), nil
	}
	c.Part, c.Parts, p.Distinct = 0, 0, false
	terms, ok := symmetry.Terms(&q.Spec)
	if !ok {
		return c.countLeaders(ctx, p)
	}
	total, stage := new(big.Int), symmetry.Stages(c.Progress)
	for _, term := range terms {
		p.Symmetry, c.Progress = Symmetry(term.Symmetry), stage()
		tours, err := c.count(ctx, p)
		if err == nil {
			total.Add(total, tours.Mul(tours, big.NewInt(int64(term.Times))))
		} else if !errors.Is(err, ErrNoTour) {
			return nil, err
		}
		if total.Sign() == 0 { // the first term is every tour
			break
		}
	}
	return total.Div(total, big.NewInt(int64(len(q.Group())))), nil
}

// countLeaders counts the classes of p's tours by listing, if there are few enough.
func (c Counter) countLeaders(ctx context.Context, p Problem) (*big.Int, error) {
	const longest = 1e12 // tours: some days
	if p.Magic == 0 {    // magic tours are few, and to count them is to list them
		if tours, err := c.count(ctx, p); err != nil {
			return nil, err
		} else if tours.Cmp(big.NewInt(longest)) > 0 {
			return nil, remedy("Problem.Distinct", tooLarge("the distinct tours of this problem can be counted only by listing, and there are too many tours for that"))
		}
	}
	total := int64(0)
	p.Distinct = true
	err := Enumerator{Workers: c.Workers}.search(ctx, p)(func(Tour, error) bool {
		total++
		return true
	})
	return big.NewInt(total), err
}
