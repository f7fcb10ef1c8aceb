package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

func TestHintsAgainstBruteForce(t *testing.T) {
	seeded.Check(t, 300, func(t *rapid.T) {
		p := puzzles.Draw(t, "puzzle")
		got, err := kt.Hints(context.Background(), p.Problem)
		if errors.Is(err, kt.ErrInvalid) {
			return
		}
		given := map[int]bool{1: p.Start != nil}
		given[p.Board.Len()] = given[p.Board.Len()] || p.End != nil
		for _, number := range p.Clues {
			given[number] = true
		}
		next, tours := 0, p.oracle(p.Board.Moves())
		for given[next+1] {
			next++
		}
		want := slices.DeleteFunc(slices.Collect(p.Board.Squares()), func(s kt.Square) bool {
			return !slices.ContainsFunc(tours, func(tour []kt.Square) bool { return p.isCycle() || next < len(tour) && tour[next] == s })
		})
		if !slices.Equal(got, want) || len(tours) == 0 && !errors.Is(err, kt.ErrNoTour) || len(tours) > 0 && err != nil {
			t.Fatalf("got %v and %v, want %v", got, err, want)
		}
	})
}

func TestHintsWithNoStartAgreeWithSolve(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	problems := []kt.Problem{rect(4, 20), rect(9, 9), to(rect(3, 14), 1, 2), closed(rect(6, 6))}
	for range 40 {
		problems = append(problems, pitted(rng, 7, 0.1))
	}
	for _, p := range problems {
		want := slices.DeleteFunc(slices.Collect(p.Board.Squares()), func(s kt.Square) bool {
			_, err := kt.Solve(t.Context(), from(p, s.Row, s.Col))
			return err != nil
		})
		if got, err := kt.Hints(t.Context(), p); !slices.Equal(got, want) || len(want) == 0 != errors.Is(err, kt.ErrNoTour) {
			t.Errorf("%v\ngot %v and %v, want %v", p, got, err, want)
		}
	}
	if _, err := kt.Hints(t.Context(), rect(5000, 5000)); !errors.Is(err, kt.ErrTooLarge) {
		t.Errorf("5000x5000: got %v", err)
	}
}

// BenchmarkHints plays 8x8 by a random hint at each move, and asks for the starts of a large board with a hole.
func BenchmarkHints(b *testing.B) {
	b.Run("kind=game/size=8x8", func(b *testing.B) {
		rng := rand.New(rand.NewPCG(1, 1))
		for b.Loop() {
			for played := []kt.Square(nil); len(played) < 64; {
				hints := must(kt.Hints(b.Context(), must(rect(8, 8).After(played...))))
				played = append(played, hints[rng.IntN(len(hints))])
			}
		}
		perUnit(b, 64, "move")
	})
	b.Run("kind=starts/size=100x100", func(b *testing.B) {
		p := kt.Problem{Board: must(kt.MustBoard(100, 100).Without(kt.Sq(50, 50)))}
		for b.Loop() {
			must(kt.Hints(b.Context(), p))
		}
	})
}

// standsAlone returns an error unless the rules of p and the numbers on a step's Because leave its number no
// other square.
func standsAlone(ctx context.Context, p kt.Problem, solution kt.Tour, step kt.Step) error {
	rival := kt.Problem{Board: p.Board, Closed: p.Closed, Use: p.Use, Avoid: p.Avoid, Clues: map[kt.Square]int{}}
	for _, s := range step.Because {
		rival.Clues[s] = solution.Number(s)
	}
	others := []int{}
	for number := 1; number <= solution.Len(); number++ {
		allowed, limited := p.Choices[step.Square]
		if number != step.Number && (!limited || slices.Contains(allowed, number)) {
			others = append(others, number)
		}
	}
	if len(others) == 0 {
		return nil
	}
	rival.Choices = map[kt.Square][]int{}
	maps.Copy(rival.Choices, p.Choices)
	rival.Choices[step.Square] = others
	if tour, err := kt.Solve(ctx, rival); !errors.Is(err, kt.ErrNoTour) {
		return fmt.Errorf("%+v does not rule out\n%v %v", step, tour, err)
	}
	return nil
}

// followSteps checks every step of a puzzle, and returns the difficulty of the hardest.
func followSteps(ctx context.Context, p kt.Problem, solution kt.Tour) (hardest int, err error) {
	numbered := map[kt.Square]bool{}
	for s := range p.Clues {
		numbered[s] = true
	}
	for _, end := range []*kt.Square{p.Start, p.End} {
		if end != nil {
			numbered[*end] = true
		}
	}
	for step, err := range kt.Explain(ctx, p) {
		conclusion := fmt.Sprintf("%d goes on %s", step.Number, p.Board.Name(step.Square))
		switch {
		case err != nil:
			return 0, err
		case numbered[step.Square] || solution.Number(step.Square) != step.Number:
			return 0, fmt.Errorf("%+v is no missing number of the solution", step)
		case slices.ContainsFunc(step.Because, func(s kt.Square) bool { return !numbered[s] }):
			return 0, fmt.Errorf("%+v rests on an empty square", step)
		case !strings.Contains(step.Reason, conclusion) || len(step.Reason) > 400:
			return 0, fmt.Errorf("%+v does not say briefly that %s", step, conclusion)
		}
		if err := standsAlone(ctx, p, solution, step); err != nil {
			return 0, err
		}
		numbered[step.Square] = true
		hardest = max(hardest, step.Difficulty)
	}
	if len(numbered) != solution.Len() {
		return 0, fmt.Errorf("the steps end with %d of %d numbers", len(numbered), solution.Len())
	}
	return hardest, nil
}

func TestEachDifficultyIsSetAndExplained(t *testing.T) {
	ruled := rect(5, 6)
	ruled.Use = []kt.Link{link(2, 2, 1, 4)}
	ruled.Avoid = []kt.Link{link(2, 3, 0, 2)}
	ruled.Choices = map[kt.Square][]int{{2, 1}: {3, 8, 9, 14, 21}, {3, 3}: {2, 5, 11, 16, 20, 27}}
	for name, p := range map[string]kt.Problem{
		"open":   rect(5, 6),
		"closed": closed(rect(5, 6)),
		"holes":  {Board: must(kt.MustBoard(6, 6).Without(kt.Sq(0, 0), kt.Sq(0, 5), kt.Sq(5, 0), kt.Sq(5, 5)))},
		"wraps":  {Board: kt.MustBoard(4, 5).WrapLeftRight()},
		"king":   withPiece(rect(4, 5), kt.Move{Col: 1}, kt.Move{Row: 1, Col: 1}),
		"ruled":  ruled,
	} {
		for difficulty := 1; difficulty <= 5; difficulty++ {
			puzzle, solution, err := kt.Setter{Difficulty: difficulty}.Puzzle(t.Context(), p)
			if err != nil {
				t.Fatalf("%s, difficulty %d: %v", name, difficulty, err)
			}
			if hardest, err := followSteps(t.Context(), puzzle, solution); err != nil || hardest != difficulty {
				t.Errorf("%s: got difficulty %d, want %d: %v\n%v", name, hardest, difficulty, err, puzzle)
			}
		}
	}
}

func TestExplainAgreesWithTheOracle(t *testing.T) {
	ctx := t.Context()
	seeded.Check(t, 40, func(t *rapid.T) {
		p := puzzles.Draw(t, "puzzle")
		tours := p.oracle(p.Board.Moves())
		if len(tours) != 1 || p.isCycle() && p.Board.Len() > 1 {
			want := []error{kt.ErrNoTour, kt.ErrInvalid}[min(len(tours), 1)]
			if _, err := followSteps(ctx, p.Problem, kt.Tour{}); !errors.Is(err, want) {
				t.Fatalf("got %v, and there are %d tours", err, len(tours))
			}
		} else if _, err := followSteps(ctx, p.Problem, must(kt.NewTour(p.Board, tours[0]))); err != nil {
			t.Fatal(err)
		}
		for _, setter := range []kt.Setter{{Level: kt.Hard}, {Difficulty: rapid.IntRange(1, 5).Draw(t, "difficulty")}} {
			if puzzle, solution, err := setter.Puzzle(ctx, p.Problem); err == nil {
				hardest, err := followSteps(ctx, puzzle, solution)
				if err != nil || setter.Difficulty > 0 && hardest != setter.Difficulty {
					t.Fatalf("%+v: got difficulty %d and %v\n%v", setter, hardest, err, puzzle)
				}
			}
		}
	})
}

func TestExplainSearchesWhereNoTechniqueHelps(t *testing.T) {
	puzzle, solution, err := kt.Setter{Level: kt.Hard}.Puzzle(t.Context(), rect(6, 6))
	if hardest, err := followSteps(t.Context(), must(puzzle, err), solution); err != nil || hardest != 6 {
		t.Errorf("got difficulty %d and %v\n%v", hardest, err, puzzle)
	}
}

// Since a step needs nothing from those before, a player who enters it is then given the rest in the same order.
func TestEachStepIsTheHintOfItsPosition(t *testing.T) {
	puzzle, _, err := kt.Setter{Difficulty: 5}.Puzzle(t.Context(), rect(5, 6))
	for step := range kt.Explain(t.Context(), must(puzzle, err)) {
		for hint, err := range kt.Explain(t.Context(), puzzle) {
			if err != nil || hint.Reason != step.Reason || !slices.Equal(hint.Because, step.Because) {
				t.Fatalf("got %+v and %v, want %+v", hint, err, step)
			}
			break
		}
		puzzle.Clues[step.Square] = step.Number
	}
}

func TestAContradictionNamesASquare(t *testing.T) {
	wrongEntry := must(kt.ParseProblem(`
		1  .  . 18  .
		.  .  .  .  .
		.  . 23  6  .
		.  .  .  .  .
		. 10  . 16 13`))
	wantError(t, errorOf(kt.Hints(t.Context(), wrongEntry)), kt.ErrNoTour, "to pass through")
}

func BenchmarkExplain(b *testing.B) {
	for difficulty := 1; difficulty <= 5; difficulty++ {
		b.Run(fmt.Sprintf("difficulty=%d/size=8x8", difficulty), func(b *testing.B) {
			puzzle, _, err := kt.Setter{Difficulty: difficulty}.Puzzle(b.Context(), rect(8, 8))
			for b.Loop() {
				for step, err := range kt.Explain(b.Context(), must(puzzle, err)) {
					must(step, err)
				}
			}
		})
	}
}
