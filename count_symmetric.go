package knightstour

import (
	"context"
	"math/big"

	"github.com/knightstour/knightstour/internal/decide"
)

// countSymmetric is count for a problem with Symmetry or Distinct.
func (c Counter) countSymmetric(ctx context.Context, p Problem, q *question) (*big.Int, error) {
	if q.Distinct {
		return c.countClasses(ctx, p, q)
	}
	if err := q.checkSize(); err != nil {
		return nil, err
	}
	total, err := decide.Default.CountSymmetric(ctx, &q.Spec, decide.Resources{Workers: c.Workers, MaxMemory: c.MaxMemory, Progress: c.Progress})
	return total, c.explain(p.Board, err)
}

// countListed counts the tours of p one by one, if there are few enough.
func (c Counter) countListed(ctx context.Context, p Problem) (*big.Int, error) {
	const longest = 1e12 // tours: some days
	all := p
	all.Distinct = false
	if tours, err := c.count(ctx, all); err != nil {
		return nil, err
	} else if tours.Cmp(big.NewInt(longest)) > 0 {
		return nil, tooLarge("the distinct tours of this problem can be counted only by listing, and there are too many tours for that")
	}
	total := int64(0)
	err := Enumerator{Workers: c.Workers}.search(ctx, p)(func(Tour, error) bool {
		total++
		return true
	})
	return big.NewInt(total), err
}
