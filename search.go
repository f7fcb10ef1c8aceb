package knightstour

import (
	"errors"
	"iter"

	"github.com/knightstour/knightstour/internal/graph"
)

// A search yields tours, and never an error. When yield returns false, it returns errEnough.
type search func(yield func(Tour, error) bool) error

var errEnough = errors.New("the caller has had enough")

// listing turns a search into an iterator, for which to have no tour is no error.
func listing(run search) iter.Seq2[Tour, error] {
	return func(yield func(Tour, error) bool) {
		if err := run(yield); err != nil && !errors.Is(err, errEnough) && !errors.Is(err, ErrNoTour) {
			yield(Tour{}, err)
		}
	}
}

// firstOf returns the first tour of a complete search.
func firstOf(run search) (first Tour, err error) {
	err = run(func(t Tour, _ error) bool {
		first = t
		return false
	})
	switch {
	case first.Len() > 0:
		return first, nil
	case err == nil:
		return Tour{}, public(graph.Exhausted)
	}
	return Tour{}, err
}
