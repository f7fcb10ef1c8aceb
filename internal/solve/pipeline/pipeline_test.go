package pipeline

import (
	"context"
	"errors"
	"testing"
)

// The jobs never end, and each has more results than its backlog holds.
func TestResultsComeInOrderUntilYieldFails(t *testing.T) {
	const resultsPerJob, wanted = 5, 1000
	enough := errors.New("enough")
	for _, workers := range []int{1, 3, 20} {
		next := 0
		err := Pipeline[int, int]{
			Workers: workers,
			Ahead:   4,
			Backlog: 2,
			Produce: func(_ context.Context, hand func(int) bool) {
				for first := 0; hand(first); {
					first += resultsPerJob
				}
			},
			NewWorker: func(context.Context) func(int, func(int) bool) {
				return func(first int, send func(int) bool) {
					for i := range resultsPerJob {
						send(first + i)
					}
				}
			},
		}.Run(t.Context(), func(result int) error {
			if result != next {
				t.Fatalf("%d workers: result %d is %d", workers, next, result)
			}
			next++
			if next == wanted {
				return enough
			}
			return nil
		})
		if err != enough || next != wanted {
			t.Errorf("%d workers: %v after %d results", workers, err, next)
		}
	}
}
