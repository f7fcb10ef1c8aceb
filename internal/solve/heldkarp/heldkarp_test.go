package heldkarp

import (
	"context"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

func leaper(t *testing.T, a, b, rows, cols int) *graph.Task {
	return oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: rows, Cols: cols, Moves: oracle.Leaper(a, b)}})
}

func TestOnlyTasksWithNoAnswerAreRefuted(t *testing.T) {
	ctx, refuted, hopeless := t.Context(), 0, 0
	oracle.Check(t, 600, false, func(t *rapid.T, c oracle.Case) {
		err := New(ctx, c.Task).Refute(100)
		c.Judge(t, false)(nil, err)
		if hopeless += 1 - min(len(c.Answers), 1); graph.Refuted(err) {
			refuted++
		}
	})
	if refuted < hopeless/2 {
		t.Errorf("only %d of %d tasks with no answer were refuted", refuted, hopeless)
	}
}

// The proof rests on the tree being the cheapest, and so no dearer than any answer, whose excess is 0.
func TestNoAnswerIsCheaperThanTheTree(t *testing.T) {
	ctx := t.Context()
	oracle.Check(t, 300, false, func(t *rapid.T, c oracle.Case) {
		multipliers := rapid.SliceOfN(rapid.Int32Range(0, maxMultiplier), c.Len(), c.Len()).Draw(t, "multipliers")
		excess, ok := newTrees(ctx, c.Task).cheapest(multipliers)
		var overpaid int32
		for v, e := range excess {
			overpaid += e * multipliers[v]
		}
		if len(c.Answers) > 0 && (!ok || overpaid > 0) {
			t.Fatalf("the tree %v, %v pays %d more than an answer", excess, ok, overpaid)
		}
	})
}

func TestLeapersWithNoOpenTour(t *testing.T) {
	for _, task := range []*graph.Task{leaper(t, 1, 4, 8, 8), leaper(t, 2, 3, 12, 12), leaper(t, 2, 5, 10, 60), leaper(t, 3, 4, 24, 24)} {
		r := New(t.Context(), task)
		if err := r.Refute(1); err != graph.ErrUndecided {
			t.Errorf("%d squares, after one iteration: %v", task.Len(), err)
		}
		if err := r.Refute(500); !graph.Refuted(err) || !regexp.MustCompile(`crowded are [a-z]+\d`).MatchString(err.Error()) {
			t.Errorf("%d squares: %v", task.Len(), err)
		}
	}
}

func TestAnEndedContextIsNoProof(t *testing.T) {
	task := leaper(t, 1, 2, 60, 60)
	oracle.Interrupt(t, func(ctx context.Context) error {
		if err := New(ctx, task).Refute(3); err != graph.ErrUndecided {
			return err
		}
		return nil
	})
}

func TestSortingLooksAtTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r := New(ctx, leaper(t, 1, 2, 60, 60))
	cancel()
	if r.trees.sortEdges(r.multipliers); r.trees.meter.Err() == nil {
		t.Error("it did not look")
	}
}
