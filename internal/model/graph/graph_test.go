package graph_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

func lists(a *graph.Adjacency) (near [][]int32) {
	for v := range int32(a.Len()) {
		near = append(near, a.Neighbours(v))
	}
	return near
}

// square is the loop 0 1 2 3.
func square() graph.Adjacency {
	return graph.Adjacency{First: []int32{0, 2, 4, 6, 8}, Arcs: []int32{1, 3, 0, 2, 1, 3, 0, 2}}
}

func TestAddTerminals(t *testing.T) {
	task := graph.Task{Graph: square()}
	if err := task.Graph.Augment(t.Context(), []int32{1, 2}, []int32{2, 3}); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([][]int32{{1, 3}, {0, 2, 4}, {1, 3, 4, 5}, {0, 2, 5}, {1, 2}, {2, 3}}, lists(&task.Graph)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := fmt.Sprint(task.Len(), task.Neighbours(2), task.Starts(), task.Ends()); got != "4 [1 3] [1 2] [2 3]" {
		t.Errorf("Len, Near, Starts and Ends are %s", got)
	}
}

func TestRestrictedLeavesTheOriginal(t *testing.T) {
	task := graph.Task{Graph: square(), Cycle: true}
	rest, err := task.Restricted(t.Context(), func(u, v int32) bool { return u+v != 1 })
	if got := fmt.Sprint(lists(&rest.Graph), lists(&task.Graph), err); got != "[[3] [2] [1 3] [0 2]] [[1 3] [0 2] [1 3] [0 2]] <nil>" {
		t.Error(got)
	}
}

func TestAnswersSurviveLinksAndCuts(t *testing.T) {
	ctx := t.Context()
	cuts := 0
	oracle.Check(t, 600, false, func(t *rapid.T, c oracle.Case) {
		if err := c.CheckCuts(ctx); err != nil {
			c.Judge(t, true)(nil, err)
			cuts++
		}
		for _, answer := range c.Answers[:min(len(c.Answers), 5)] {
			cycle, _ := c.CycleOf(ctx, answer)
			path, _ := c.Path(ctx, cycle)
			if !slices.Equal(oracle.Normal(c.Task, path), answer) || !slices.Equal(c.AppendPath(nil, cycle), path) || !c.Completes(answer) {
				t.Fatalf("%v comes back as %v", answer, path)
			}
		}
	})
	if cuts == 0 {
		t.Error("no task had a cut")
	}
}
