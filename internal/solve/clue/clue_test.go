package clue

import (
	"context"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/solve/cover"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

func TestSearchAgreesWithTheOracle(t *testing.T) {
	ctx := t.Context()
	oracle.Check(t, 600, true, func(t *rapid.T, c oracle.Case) {
		s := NewSearch(ctx, c.Task)
		c.Judge(t, false)(s.Find(1))
		c.Judge(t, true)(s.Find(math.MaxInt))
		if nodes, err := s.Estimate(3, 1e9); err != nil || nodes == 0 && len(c.Answers) > 0 {
			t.Fatalf("Estimate = %v, %v", nodes, err)
		}
		if len(c.Answers) == 0 {
			return
		}
		var all [][]int32
		guide := rapid.SampledFrom(c.Answers).Draw(t, "guide")
		if err := s.List(guide, math.MaxInt64, func(path []int32) error { all = append(all, path); return nil }); err != nil || !slices.Equal(all[0], guide) {
			t.Fatalf("%v; the guide is %v, and the first answer %v", err, guide, all[0])
		}
		c.Same(t, all)
	})
}

func TestAnnealerGivesOnlyAnswers(t *testing.T) {
	ctx, found := t.Context(), 0
	oracle.Check(t, 200, true, func(t *rapid.T, c oracle.Case) {
		if relaxed := oracle.Answers(c.Unnumbered()); len(relaxed) > 0 {
			path, err := NewAnnealer(ctx, c.Task, relaxed[0]).Find(500)
			if c.Judge(t, false)(path, err); err == nil {
				found++
			}
		}
	})
	if found < 10 {
		t.Errorf("it found only %d answers", found)
	}
}

// puzzle returns a task with every so-manyth number of a tour as its clues.
func puzzle(t *testing.T, side, every int, closed bool) *graph.Task {
	s := compile.Spec{Grid: &grid.Grid{Rows: side, Cols: side, Moves: grid.Knight}, Closed: closed}
	path, err := cover.New(t.Context(), oracle.Task(t, s), 0).Solve(64)
	if err != nil {
		t.Fatal(err)
	}
	for i := 2; i < len(path); i += every {
		s.Clues = append(s.Clues, compile.Clue{Index: i, At: s.Grid.Point(int(path[i]))})
	}
	return oracle.Task(t, s)
}

// On 16x16 a domain is three words, so shifts carry.
func TestDomainsOfSeveralWords(t *testing.T) {
	for _, closed := range []bool{false, true} {
		task := puzzle(t, 16, 3, closed)
		if path, err := NewSearch(t.Context(), task).Find(math.MaxInt); err != nil || !oracle.Solves(task, path) {
			t.Errorf("closed %v: %v, %v", closed, path, err)
		}
	}
}

func TestBelieverGivesOnlyAnswers(t *testing.T) {
	ctx, found, possible := t.Context(), 0, 0
	oracle.Check(t, 200, true, func(t *rapid.T, c oracle.Case) {
		path, err := NewBeliever(ctx, c.Task, 0).Find(3000)
		if graph.Refuted(err) {
			t.Fatal("a heuristic claims a proof")
		}
		c.Judge(t, false)(path, err)
		if possible += min(len(c.Answers), 1); err == nil {
			found++
		}
	})
	if found < possible*3/4 {
		t.Errorf("it found an answer to only %d of %d tasks", found, possible)
	}
}

func TestBelieverSolvesLargePuzzles(t *testing.T) {
	for _, closed := range []bool{false, true} {
		task := puzzle(t, 18, 6, closed)
		if path, err := NewBeliever(t.Context(), task, 0).Find(1e8); err != nil || !oracle.Solves(task, path) {
			t.Errorf("closed %v: %v, %v", closed, path, err)
		}
	}
}

func TestASpentBudgetIsNoProof(t *testing.T) {
	// Closed 4x12 has no tour, which no rule shows.
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 4, Cols: 12, Moves: grid.Knight}, Closed: true, Clues: []compile.Clue{{Index: 0}, {Index: 23, At: grid.Point{Row: 3, Col: 4}}}})
	s := NewSearch(t.Context(), task)
	if _, err := s.Find(1); err != graph.ErrUndecided {
		t.Errorf("after one run: %v", err)
	}
	if _, err := s.Find(math.MaxInt); err != graph.Exhausted {
		t.Errorf("in the end: %v", err)
	}
}

func TestAnEndedContextIsNoProof(t *testing.T) {
	task := puzzle(t, 30, 2, false)
	oracle.Interrupt(t, func(ctx context.Context) error {
		_, err := NewSearch(ctx, task).Find(math.MaxInt)
		return err
	})
	oracle.Interrupt(t, func(ctx context.Context) error {
		_, err := NewBeliever(ctx, task, 0).Find(math.MaxInt)
		return err
	})
}
