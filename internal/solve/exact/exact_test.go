package exact

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

func board(t *testing.T, rows, cols int, closed bool) *graph.Task {
	return oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: rows, Cols: cols, Moves: grid.Knight}, Closed: closed})
}

func TestFindAgreesWithTheOracle(t *testing.T) {
	ctx := t.Context()
	oracle.Check(t, 600, false, func(t *rapid.T, c oracle.Case) {
		f := NewFinder(ctx, c.Task)
		c.Judge(t, false)(f.Find(1))
		c.Judge(t, true)(f.Find(math.MaxInt))
		if nodes, err := Estimate(ctx, c.Task, 3, 1e9); err != nil || nodes == 0 && len(c.Answers) > 0 {
			t.Fatalf("Estimate = %v, %v", nodes, err)
		}
	})
}

func TestListAgreesWithTheOracle(t *testing.T) {
	ctx := t.Context()
	oracle.Check(t, 600, false, func(t *rapid.T, c oracle.Case) {
		if len(c.Answers) == 0 {
			return
		}
		var all [][]int32
		guide := rapid.SampledFrom(c.Answers).Draw(t, "guide")
		if err := List(ctx, c.Task, guide, oracle.Collect(c.Task, rapid.Bool().Draw(t, "in strands"), &all)); err != nil {
			t.Fatal(err)
		}
		c.Same(t, all)
	})
}

// Past 64 vertices the top of the tree has work of its own. A ladder of n rungs has n*n - n + 2 paths.
func TestStrandsAreTheWholePaths(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 2, Cols: 45, Moves: oracle.Leaper(0, 1)}})
	guide, err := NewFinder(t.Context(), task).Find(math.MaxInt)
	var whole, stranded [][]int32
	err = errors.Join(err, List(t.Context(), task, guide, oracle.Collect(task, false, &whole)), List(t.Context(), task, guide, oracle.Collect(task, true, &stranded)))
	slices.SortFunc(whole, slices.Compare)
	slices.SortFunc(stranded, slices.Compare)
	if want := 45*45 - 45 + 2; err != nil || len(whole) != want || !slices.EqualFunc(whole, stranded, slices.Equal) {
		t.Errorf("%d whole paths and %d in strands, want the same %d; %v", len(whole), len(stranded), want, err)
	}
}

func TestASpentBudgetIsNoProof(t *testing.T) {
	f := NewFinder(t.Context(), board(t, 4, 8, true))
	if _, err := f.Find(1); err != graph.ErrUndecided {
		t.Errorf("after one node: %v", err)
	}
	if _, err := f.Find(math.MaxInt); err != graph.Exhausted {
		t.Errorf("in the end: %v", err)
	}
}

func TestAnEndedContextIsNoProof(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 2, Cols: 9000, Moves: oracle.Leaper(0, 1)}, Closed: true})
	var guide []int32
	oracle.Interrupt(t, func(ctx context.Context) (err error) {
		guide, err = NewFinder(ctx, task).Find(math.MaxInt)
		return err
	})
	oracle.Interrupt(t, func(ctx context.Context) error {
		var all [][]int32
		return List(ctx, task, guide, oracle.Collect(task, true, &all))
	})
}

func TestEstimateIsNearTheSizeOfTheTree(t *testing.T) {
	const tours = 9862 // of 6x6; the tree has a leaf for each, and about as many nodes above them
	if nodes, err := Estimate(t.Context(), board(t, 6, 6, true), 2000, 1e9); err != nil || nodes < tours || nodes > 4*tours {
		t.Errorf("got %v, %v", nodes, err)
	}
}

// A dummy vertex of a large board has so many neighbours that a few edges at it are long work.
func TestAnEdgeAtATerminalLooksAtTheContext(t *testing.T) {
	task := board(t, 400, 400, false)
	dummy := int32(task.Len())
	for _, undoing := range []bool{false, true} {
		ctx, cancel := context.WithCancel(t.Context())
		s, _ := newState(ctx, task)
		forced, c := len(s.trail), s.appendChoices(nil, dummy)[1]
		if undoing {
			s.choose(dummy, c)
			cancel()
			s.undo(forced)
		} else {
			cancel()
			s.choose(dummy, c)
		}
		if s.meter.Err() == nil {
			t.Errorf("undoing %v: it did not look", undoing)
		}
	}
}

func TestTheSizeOfJobsFollowsTheirNodes(t *testing.T) {
	for _, c := range []struct{ open, nodes, want int }{
		{24, minJobNodes - 1, 25},
		{24, minJobNodes, 24},
		{10, 1, 24}, // propagation made this job small, and not its size
		{22, maxJobNodes + 1, 21},
	} {
		var size jobSize
		size.Store(24)
		size.adjust(c.open, c.nodes)
		if got := int(size.Load()); got != c.want {
			t.Errorf("after %d nodes with %d open vertices, the size is %d, want %d", c.nodes, c.open, got, c.want)
		}
	}
}
