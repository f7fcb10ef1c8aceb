package knightstour_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	kt "github.com/knightstour/knightstour"
)

var slow = flag.Bool("slow", false, "also run the benchmarks that take more than a few seconds each")

func perUnit(b *testing.B, units int, name string) {
	b.ReportAllocs()
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(units), "ns/"+name)
}

func describe(p kt.Problem) string {
	kind := "open"
	if p.Closed {
		kind = "closed"
	}
	return fmt.Sprintf("kind=%s/size=%dx%d", kind, p.Board.Rows(), p.Board.Cols())
}

// readAll copies out every square, so that a tour computed on demand pays its way.
func readAll(tour kt.Tour, buffer []kt.Square) {
	for i := 0; i < tour.Len(); i += tour.Copy(buffer, i) {
	}
}

// BenchmarkSolve finds a tour from a corner and reads it.
func BenchmarkSolve(b *testing.B) {
	for _, s := range solvers {
		for _, side := range []int{5, 6, 8, 10, 30, 100, 300, 1000, 10000} {
			if side > s.largest || side == 5 && s.name == "closed" {
				continue
			}
			b.Run(fmt.Sprintf("solver=%s/size=%dx%[2]d", s.name, side), func(b *testing.B) {
				p, buffer := from(rect(side, side), 0, 0), make([]kt.Square, 1024)
				for b.Loop() {
					readAll(must(s.Solve(b.Context(), p)), buffer)
				}
				perUnit(b, side*side, "square")
			})
		}
	}
}

func BenchmarkAll(b *testing.B) {
	tour, sum := must(kt.Solve(b.Context(), closed(rect(10000, 10000)))), 0
	for b.Loop() {
		sum += checksum(tour)
	}
	perUnit(b, tour.Len(), "square")
}

// checksum is apart from the benchmark's loop, inside which the compiler would not inline the iterator.
func checksum(tour kt.Tour) (sum int) {
	for _, s := range tour.All() {
		sum += s.Row ^ s.Col
	}
	return sum
}

func BenchmarkHuge(b *testing.B) {
	side := int(min(1_000_000_000, math.Sqrt(math.MaxInt)-1))
	p := to(from(rect(side, side), side/4, side/4), side/2, side/2+1)
	b.Run("call=Solve", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			must(kt.Solve(b.Context(), p))
		}
	})
	b.Run("call=At+Number", func(b *testing.B) {
		tour, rng := must(kt.Solve(b.Context(), p)), rand.New(rand.NewPCG(1, 1))
		for b.Loop() {
			tour.Number(tour.At(rng.IntN(tour.Len())))
		}
	})
}

// BenchmarkTours reads every square of up to five million tours.
func BenchmarkTours(b *testing.B) {
	for _, p := range []kt.Problem{rect(5, 5), rect(5, 6), rect(6, 6), closed(rect(6, 6)), closed(rect(8, 8)), rect(8, 8), closed(rect(12, 12))} {
		b.Run(describe(p), func(b *testing.B) {
			buffer, tours := make([]kt.Square, p.Board.Len()), 0
			for b.Loop() {
				tours = 0
				for tour, err := range kt.Tours(b.Context(), p) {
					if tours++; must(tour, err).Copy(buffer, 0) == 0 || tours == 5e6 {
						break
					}
				}
			}
			perUnit(b, tours, "tour")
		})
	}
}

func BenchmarkCount(b *testing.B) {
	problems := []kt.Problem{
		closed(rect(6, 6)), closed(rect(6, 8)), closed(rect(7, 8)), closed(rect(3, 1000)), closed(rect(5, 100)), closed(rect(6, 19)),
		rect(5, 5), rect(6, 6), rect(6, 8), rect(5, 18),
	}
	if *slow {
		problems = append(problems, closed(rect(5, 1000)), closed(rect(6, 100)), closed(rect(7, 22)), closed(rect(8, 8)), rect(7, 7), rect(7, 8))
	}
	for _, p := range problems {
		b.Run(describe(p), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(kt.Count(b.Context(), p))
			}
		})
	}
}

// BenchmarkHoles finds a closed tour of a board with 5% holes.
func BenchmarkHoles(b *testing.B) {
	for _, side := range []int{10, 100, 1000} {
		b.Run(fmt.Sprintf("size=%dx%[1]d", side), func(b *testing.B) {
			p := holed(b, rand.New(rand.NewPCG(1, 1)), side, side, 0.05)
			for b.Loop() {
				must(kt.Solve(b.Context(), p))
			}
			perUnit(b, p.Board.Len(), "square")
		})
	}
}

// BenchmarkClues solves 8x8 puzzles of 1 to 30 clues.
func BenchmarkClues(b *testing.B) {
	rng, puzzles := rand.New(rand.NewPCG(1, 1)), make([]kt.Problem, 90)
	for i := range puzzles {
		puzzles[i] = cluesFrom(b, rng, 8, 1+i%30)
	}
	for b.Loop() {
		for _, p := range puzzles {
			must(kt.Solve(b.Context(), p))
		}
	}
	perUnit(b, len(puzzles), "puzzle")
}

// BenchmarkHint plays 8x8 at random, and asks of each move whether the game can still be won.
func BenchmarkHint(b *testing.B) {
	rng, board, asked := rand.New(rand.NewPCG(1, 1)), rect(8, 8), 0
	for b.Loop() {
		for played := []kt.Square{kt.Sq(rng.IntN(8), rng.IntN(8))}; len(played) < 64; {
			moves := slices.Collect(board.Board.Neighbors(played[len(played)-1]))
			moves = slices.DeleteFunc(moves, func(s kt.Square) bool { return slices.Contains(played, s) })
			next := append(played, moves[rng.IntN(len(moves))])
			asked++
			if _, err := kt.Solve(b.Context(), must(board.After(next...))); err == nil {
				played = next
			}
		}
	}
	perUnit(b, asked/b.N, "hint")
}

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
