package cover

import (
	"context"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

func TestSolveAgreesWithTheOracle(t *testing.T) {
	ctx, found, possible := t.Context(), 0, 0
	oracle.Check(t, 600, false, func(t *rapid.T, c oracle.Case) {
		covers := New(ctx, c.Task, 0)
		path, err := covers.Solve(16)
		c.Judge(t, false)(path, err)
		if possible += min(len(c.Answers), 1); err == nil {
			found++
		}
		usable, err := covers.Usable()
		for _, answer := range c.Answers {
			if err != nil || !oracle.Solves(usable, answer) {
				t.Fatalf("Usable loses %v: %v", answer, err)
			}
		}
	})
	if found < possible*9/10 {
		t.Errorf("it found an answer to only %d of %d tasks", found, possible)
	}
}

// cycleTask returns the task of a cycle through the given edges.
func cycleTask(n int, edges ...[2]int32) *graph.Task {
	t := &graph.Task{Cycle: true, Graph: graph.Adjacency{First: []int32{0}}, Geometry: line{}}
	for v := range int32(n) {
		for _, e := range edges {
			if e[0] == v || e[1] == v {
				t.Graph.Arcs = append(t.Graph.Arcs, e[0]^e[1]^v)
			}
		}
		t.Graph.First = append(t.Graph.First, int32(len(t.Graph.Arcs)))
	}
	return t
}

type line struct{ graph.Geometry }

func (line) Name(v int32) string         { return fmt.Sprint(v) }
func (line) Position(v int32) (x, y int) { return int(v), 0 }

func TestNoCoverIsAProofOnlyWhereTheSearchIsWhole(t *testing.T) {
	// Three vertices each need both of two others.
	crowded := cycleTask(5, [2]int32{0, 3}, [2]int32{0, 4}, [2]int32{1, 3}, [2]int32{1, 4}, [2]int32{2, 3}, [2]int32{2, 4})
	if err := New(t.Context(), crowded, 0).Complete(); !graph.Refuted(err) {
		t.Errorf("with no odd cycle: %v", err)
	}
	// Two triangles are joined at their corners through three vertices. That leaves each corner one edge of its
	// triangle, which cannot be; but the search finds a way round the triangle that uses an edge twice.
	prism := cycleTask(9, [][2]int32{{0, 1}, {1, 2}, {0, 2}, {0, 3}, {1, 4}, {2, 5}, {3, 6}, {4, 7}, {5, 8}, {6, 7}, {7, 8}, {6, 8}}...)
	if err := New(t.Context(), prism, 0).Complete(); err != graph.ErrUndecided {
		t.Errorf("with an odd cycle: %v", err)
	}
	triangles := cycleTask(6, [2]int32{0, 1}, [2]int32{1, 2}, [2]int32{0, 2}, [2]int32{3, 4}, [2]int32{4, 5}, [2]int32{3, 5}, [2]int32{0, 3})
	if _, err := New(t.Context(), triangles, 0).Solve(8); err != graph.ErrUndecided {
		t.Errorf("with a cover that will not merge: %v", err)
	}
}

func TestFollowKeepsMostOfThePath(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 30, Cols: 30, Moves: grid.Knight}})
	path, err := New(t.Context(), task, 0).Solve(64)
	if err != nil {
		t.Fatal(err)
	}
	covers := New(t.Context(), task, 1)
	covers.Follow(path[:850])
	if _, err := covers.Solve(64); err != nil {
		t.Fatal(err)
	}
	kept := 0
	for i := range 849 {
		if covers.links.Has(path[i], path[i+1]) {
			kept++
		}
	}
	if kept < 800 {
		t.Errorf("%d of 849 moves are kept", kept)
	}
}

func TestAnEndedContextIsNoProof(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 100, Cols: 100, Moves: grid.Knight}})
	oracle.Interrupt(t, func(ctx context.Context) error {
		covers := New(ctx, task, 0)
		if _, err := covers.Solve(64); err != nil {
			return err
		}
		_, err := covers.Usable()
		return err
	})
}

// A board of odd area has no closed tour, so Long must shed a square and cover the rest afresh.
func TestLongStopsAtEveryLook(t *testing.T) {
	c, err := component.Compile(t.Context(), &compile.Spec{Grid: &grid.Grid{Rows: 21, Cols: 21, Moves: grid.Knight}, Closed: true})
	if err != nil {
		t.Fatal(err)
	}
	oracle.Interrupt(t, func(ctx context.Context) error {
		_, ceiling, err := Long(ctx, c.Component, 0, 8)
		if ceiling < 440 {
			t.Errorf("the ceiling is %d, with the error %v", ceiling, err)
		}
		return err
	})
}

// A dummy vertex neighbours half the corridor, and nearly every search reaches it.
func TestAnOpenCorridorTakesLinearWork(t *testing.T) {
	const length = 20_000
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 1, Cols: length, Moves: oracle.Leaper(0, 1)}})
	c := New(t.Context(), task, 0)
	if err := c.Complete(); err != nil || c.meter.Done() > 100*length {
		t.Errorf("%v, after %d steps", err, c.meter.Done())
	}
}
