package knightstour

import (
	"cmp"
	"context"
	"errors"
	"iter"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/store"
	"github.com/knightstour/knightstour/internal/symmetry"
)

// A search yields tours, and never an error. When yield returns false, it returns errEnough.
// If it yields none, it returns why: an ErrNoTour with its proof, or what stopped it.
type search func(yield func(Tour, error) bool) error

var errEnough = errors.New("the caller has had enough")

// all turns a search into an iterator, for which to have no tour is no error.
func (run search) all() iter.Seq2[Tour, error] {
	return func(yield func(Tour, error) bool) {
		if err := run(yield); err != nil && err != errEnough && !errors.Is(err, ErrNoTour) {
			yield(Tour{}, err)
		}
	}
}

// first returns the first tour of a search. One that ends with neither a tour nor a reason has proved nothing.
func (run search) first() (first Tour, err error) {
	err = run(func(t Tour, _ error) bool {
		first = t
		return false
	})
	switch {
	case first.Len() > 0:
		return first, nil
	case err == nil:
		return Tour{}, errors.New("knightstour: internal error: a search ended with no tour and no proof")
	}
	return Tour{}, err
}

// symmetric turns a job of package solve, which lifts tours from the quotient of the board, into a search.
func (q *question) symmetric(ctx context.Context, job func(symmetry.Yield) error) search {
	return func(yield func(Tour, error) bool) error {
		if err := q.checkSize(); err != nil {
			return err
		}
		return public(job(func(at func(i int) grid.Point) error {
			route, err := store.Pack[Square](ctx, q.Grid, at)
			if err = cmp.Or(err, ctx.Err()); err == nil && !yield(wholeTour(route), nil) {
				return errEnough
			}
			return err
		}))
	}
}
