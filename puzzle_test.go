package knightstour_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

// levelByHand applies the two rules as they are worded, to one number and one square at a time.
func levelByHand(p kt.Problem) kt.Level {
	n := p.Board.Len()
	for level := kt.Easy; level < kt.Hard; level++ {
		may := make([][]kt.Square, n)
		for i := range may {
			may[i] = slices.Collect(p.Board.Squares())
		}
		for s, number := range p.Clues {
			may[number-1] = []kt.Square{s}
		}
		ruledOut := func(i int, s kt.Square) bool {
			for j, theirs := range may {
				beside := j == i-1 || j == i+1 || p.Closed && (i-j == n-1 || j-i == n-1)
				if beside && !slices.ContainsFunc(slices.Collect(p.Board.Neighbors(s)), func(u kt.Square) bool { return slices.Contains(theirs, u) }) ||
					j != i && len(theirs) == 1 && theirs[0] == s {
					return true
				}
			}
			return false
		}
		for changed := true; changed; {
			changed = false
			for i := range may {
				left := slices.DeleteFunc(slices.Clone(may[i]), func(s kt.Square) bool { return ruledOut(i, s) })
				for _, s := range left {
					if level == kt.Medium && !slices.ContainsFunc(slices.Concat(may[:i], may[i+1:]), func(theirs []kt.Square) bool { return slices.Contains(theirs, s) }) {
						left = []kt.Square{s}
					}
				}
				may[i], changed = left, changed || len(left) < len(may[i])
			}
		}
		if len(slices.Concat(may...)) == n {
			return level
		}
	}
	return kt.Hard
}

func TestPuzzlesHaveOneSolutionAndTheirLevel(t *testing.T) {
	ctx, seen := t.Context(), map[string]bool{}
	cross := kt.Problem{Board: must(kt.MustBoard(6, 6).Without(kt.Sq(0, 0), kt.Sq(0, 5), kt.Sq(5, 0), kt.Sq(5, 5)))}
	for _, p := range []kt.Problem{rect(5, 6), closed(rect(6, 6)), cross, withClues(rect(6, 6), map[kt.Square]int{{2, 2}: 9}), withPiece(rect(5, 5), kt.Move{Col: 1}, kt.Move{Row: 1, Col: 1})} {
		for level := kt.Easy; level <= kt.Hard; level++ {
			for seed := range uint64(2) {
				puzzle, solution, err := kt.Setter{Seed: seed, Level: level}.Puzzle(ctx, p)
				if err != nil {
					t.Fatalf("%v, %v: %v", p.Board, level, err)
				}
				if err := errors.Join(p.Check(solution), puzzle.Check(solution)); err != nil || must(kt.Count(ctx, puzzle)).Int64() != 1 || seen[puzzle.String()] {
					t.Fatalf("this is no new puzzle with one solution: %v\n%v", err, puzzle)
				}
				seen[puzzle.String()] = true
				if graded, byHand := must(kt.Grade(ctx, puzzle)), levelByHand(puzzle); graded != level || byHand != level {
					t.Errorf("asked for %v; Grade says %v, and the rules %v:\n%v", level, graded, byHand, puzzle)
				}
			}
		}
	}
}

func TestSetterKeepsGapsShortAndCluesFew(t *testing.T) {
	for level, most := range map[kt.Level]struct{ clues, gap int }{kt.Easy: {32, 2}, kt.Medium: {22, 5}, kt.Hard: {14, 64}} {
		setter := kt.Setter{Seed: 7, Level: level}
		puzzle, _, err := setter.Puzzle(t.Context(), rect(8, 8))
		again, _, _ := setter.Puzzle(t.Context(), rect(8, 8))
		if err != nil || len(puzzle.Clues) > most.clues || again.String() != puzzle.String() {
			t.Errorf("%v: %v\n%v\nand then\n%v", level, err, puzzle, again)
		}
		before := 0
		for _, number := range append(slices.Sorted(maps.Values(puzzle.Clues)), 65) {
			if number-before-1 > most.gap {
				t.Errorf("%v: nothing is given between %d and %d", level, before, number)
			}
			before = number
		}
	}
}

func TestShowEndsAndLayout(t *testing.T) {
	p := withClues(rect(5, 5), map[kt.Square]int{{1, 1}: 9})
	for layout := kt.Identity; layout <= kt.MirrorAntidiagonal; layout++ {
		for _, setter := range []kt.Setter{{Level: kt.Easy}, {Level: kt.Hard}, {Difficulty: 3}} {
			setter.ShowEnds = true
			setter.Layout = layout
			puzzle, solution, err := setter.Puzzle(t.Context(), p)
			if err != nil || must(kt.Count(t.Context(), puzzle)).Int64() != 1 {
				t.Fatalf("%+v: %v\n%v", setter, err, puzzle)
			}
			if puzzle.Clues[solution.At(0)] != 1 || puzzle.Clues[solution.At(24)] != 25 || puzzle.Clues[kt.Sq(1, 1)] != 9 {
				t.Errorf("%+v: an end or the given clue is missing:\n%v", setter, puzzle)
			}
			image := solution.Transform(layout)
			for _, number := range puzzle.Clues {
				if puzzle.Clues[image.At(number-1)] == 0 {
					t.Errorf("%+v: the image of %d has no clue:\n%v", setter, number, puzzle)
				}
			}
		}
	}
}

func TestGradeAndSetterAgreeWithTheOracle(t *testing.T) {
	ctx := t.Context()
	seeded.Check(t, 200, func(t *rapid.T) {
		p := puzzles.Draw(t, "puzzle")
		tours := len(p.oracle(p.Board.Moves()))
		if _, err := kt.Grade(ctx, p.Problem); !errors.Is(err, []error{kt.ErrNoTour, nil, kt.ErrInvalid}[min(tours, 2)]) {
			t.Fatalf("Grade: %v, and there are %d tours", err, tours)
		}
		level := kt.Level(rapid.IntRange(1, 3).Draw(t, "level"))
		set, _, err := kt.Setter{Level: level}.Puzzle(ctx, p.Problem)
		if tours == 0 && errors.Is(err, kt.ErrNoTour) || tours > 0 && errors.Is(err, kt.ErrGaveUp) {
			return
		}
		if p.Problem = set; err != nil || len(p.oracle(p.Board.Moves())) != 1 || must(kt.Grade(ctx, set)) != level {
			t.Fatalf("%v: %v\n%v", level, err, set)
		}
	})
}

func TestSetterAndGradeRefuse(t *testing.T) {
	puzzle := func(s kt.Setter, p kt.Problem) error {
		_, _, err := s.Puzzle(t.Context(), p)
		return err
	}
	wantError(t, puzzle(kt.Setter{Level: kt.Hard}, withPiece(rect(1, 6), kt.Move{Col: 1})), kt.ErrGaveUp, "no hard puzzle")
	wantError(t, puzzle(kt.Setter{Level: 4}, rect(8, 8)), kt.ErrInvalid, "4 is not a level")
	wantError(t, puzzle(kt.Setter{Difficulty: 5}, withPiece(rect(1, 6), kt.Move{Col: 1})), kt.ErrGaveUp, "difficulty 5")
	wantError(t, puzzle(kt.Setter{Difficulty: 6}, rect(8, 8)), kt.ErrInvalid, "use 1 to 5")
	wantError(t, puzzle(kt.Setter{Difficulty: -1}, rect(8, 8)), kt.ErrInvalid, "use 1 to 5")
	wantError(t, puzzle(kt.Setter{Difficulty: 1, Level: kt.Easy}, rect(8, 8)), kt.ErrInvalid, "both are given")
	wantError(t, puzzle(kt.Setter{Layout: kt.QuarterTurn}, rect(5, 6)), kt.ErrInvalid, "square board")
	wantError(t, puzzle(kt.Setter{Layout: 9}, rect(8, 8)), kt.ErrInvalid, "not a symmetry")
	wantError(t, puzzle(kt.Setter{}, rect(4, 4)), kt.ErrNoTour, "")
	wantError(t, puzzle(kt.Setter{}, rect(51, 50)), kt.ErrTooLarge, "2500 squares")
	wantError(t, errorOf(kt.Grade(t.Context(), rect(101, 100))), kt.ErrTooLarge, "10000 squares")
	wantError(t, errorOf(kt.Grade(t.Context(), rect(8, 8))), kt.ErrInvalid, "several solutions")
}

func TestLevelText(t *testing.T) {
	var back []kt.Level
	text := must(json.Marshal([]kt.Level{0, kt.Easy, kt.Medium, kt.Hard}))
	if err := json.Unmarshal(text, &back); err != nil || string(text) != `["","easy","medium","hard"]` || fmt.Sprint(back) != "[Level(0) easy medium hard]" {
		t.Errorf("%s comes back as %v, %v", text, back, err)
	}
	wantError(t, new(kt.Level).UnmarshalText([]byte("fiendish")), kt.ErrInvalid, "fiendish")
}

func BenchmarkSetter(b *testing.B) {
	for _, side := range []int{8, 10, 20, 30} {
		for level := kt.Easy; level <= kt.Hard; level++ {
			b.Run(fmt.Sprintf("level=%v/size=%dx%[2]d", level, side), func(b *testing.B) {
				clues, setter := 0, kt.Setter{Level: level}
				for ; b.Loop(); setter.Seed++ {
					puzzle, _, err := setter.Puzzle(b.Context(), rect(side, side))
					clues += len(must(puzzle, err).Clues)
				}
				b.ReportMetric(float64(clues)/float64(b.N), "clues")
			})
		}
	}
	for difficulty := 1; difficulty <= 5; difficulty++ {
		b.Run(fmt.Sprintf("difficulty=%d/size=8x8", difficulty), func(b *testing.B) {
			for setter := (kt.Setter{Difficulty: difficulty}); b.Loop(); setter.Seed++ {
				puzzle, _, err := setter.Puzzle(b.Context(), rect(8, 8))
				must(puzzle, err)
			}
		})
	}
}

func TestMovesToUseLeaveTheLevelAsSet(t *testing.T) {
	p := kt.Problem{Board: must(kt.MustBoard(4, 3).Without(kt.Sq(3, 1))), Use: []kt.Link{link(1, 1, 3, 2), link(1, 2, 0, 0), link(2, 1, 0, 2)}}
	for seed := range uint64(30) {
		if puzzle, _, err := (kt.Setter{Seed: seed}).Puzzle(t.Context(), p); err == nil && must(kt.Grade(t.Context(), puzzle)) != kt.Medium {
			t.Errorf("this is not medium:\n%v", puzzle)
		} else if err != nil && !errors.Is(err, kt.ErrGaveUp) {
			t.Fatal(err)
		}
	}
}
