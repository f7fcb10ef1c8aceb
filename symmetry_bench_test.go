package knightstour_test

import (
	"fmt"
	"testing"

	kt "github.com/knightstour/knightstour"
)

func describeSymmetric(p kt.Problem) string {
	return fmt.Sprintf("%s/symmetry=%v/distinct=%v", describe(p), p.Symmetry, p.Distinct)
}

func BenchmarkSymmetricSolve(b *testing.B) {
	for _, p := range []kt.Problem{
		symmetric(closed(rect(8, 8)), kt.HalfTurn),
		symmetric(closed(rect(1000, 1000)), kt.HalfTurn),
		symmetric(closed(rect(1002, 1002)), kt.QuarterTurn),
		symmetric(closed(rect(1002, 1001)), kt.MirrorTopBottom),
		symmetric(rect(1001, 1001), kt.HalfTurn),
	} {
		b.Run(describeSymmetric(p), func(b *testing.B) {
			for b.Loop() {
				must(kt.Solve(b.Context(), p))
			}
			perUnit(b, p.Board.Len(), "square")
		})
	}
}

func BenchmarkSymmetricTours(b *testing.B) {
	const tours = 100_000
	for _, p := range []kt.Problem{symmetric(closed(rect(8, 8)), kt.HalfTurn), distinct(closed(rect(8, 8))), distinct(rect(6, 6))} {
		b.Run(describeSymmetric(p), func(b *testing.B) {
			buffer := make([]kt.Square, p.Board.Len())
			for b.Loop() {
				for tour, err := range atMost(tours, kt.Tours(b.Context(), p)) {
					readAll(must(tour, err), buffer)
				}
			}
			perUnit(b, tours, "tour")
		})
	}
}

func BenchmarkSymmetricCount(b *testing.B) {
	for _, p := range []kt.Problem{
		symmetric(closed(rect(8, 8)), kt.HalfTurn),
		symmetric(closed(rect(12, 7)), kt.HalfTurn),
		distinct(symmetric(closed(rect(10, 10)), kt.QuarterTurn)),
		distinct(closed(rect(8, 8))),
	} {
		b.Run(describeSymmetric(p), func(b *testing.B) {
			for b.Loop() {
				must(kt.Count(b.Context(), p))
			}
		})
	}
}

func BenchmarkCanonical(b *testing.B) {
	tour := must(kt.Enumerator{}.Solve(b.Context(), closed(rect(8, 8))))
	for b.Loop() {
		tour.Canonical()
	}
	perUnit(b, 1, "tour")
}
