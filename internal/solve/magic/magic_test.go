package magic

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/solve/clue"
	"github.com/knightstour/knightstour/internal/solve/exact"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// withSums gives a case some random lines, with totals near those of one answer, and keeps the answers that have them.
func withSums(t *rapid.T, c oracle.Case) oracle.Case {
	task, all, n := *c.Task, c.Answers, c.Len()
	identity := make([]int32, task.Graph.Len())
	for v := range identity {
		identity[v] = int32(v)
	}
	if task.Cycle && !task.Numbered() {
		all = nil
		for _, cycle := range c.Answers {
			for first := range n {
				forwards := slices.Concat(cycle[first:], cycle[:first])
				backwards := slices.Clone(forwards)
				slices.Reverse(backwards)
				all = append(all, forwards, backwards)
			}
		}
	}
	model, sum := rapid.SampledFrom(all).Draw(t, "model"), func(path, vertices []int32) (total int) {
		for _, v := range vertices {
			total += slices.Index(path, v)
		}
		return total
	}
	task.Sums = &graph.Sums{Group: []graph.Symmetry{{Image: identity}}}
	for range rapid.IntRange(1, 3).Draw(t, "lines") {
		vertices := rapid.Permutation(identity[:n]).Draw(t, "line")[:rapid.IntRange(1, min(n, 5)).Draw(t, "length")]
		line := graph.Line{Vertices: vertices, Total: sum(model, vertices) + rapid.SampledFrom([]int{0, 0, 0, 0, 1, -2}).Draw(t, "error")}
		task.Sums.Lines = append(task.Sums.Lines, line)
		all = slices.DeleteFunc(slices.Clone(all), func(path []int32) bool { return sum(path, vertices) != line.Total })
	}
	return oracle.Case{Task: &task, Answers: all}
}

func TestBothSearchesAgreeWithTheOracle(t *testing.T) {
	ctx, tried := t.Context(), 0
	for _, numbered := range []bool{false, true} {
		oracle.Check(t, 400, numbered, func(t *rapid.T, c oracle.Case) {
			if len(c.Answers) == 0 || !Fits(c.Len(), 0) {
				return
			}
			relaxed := c.Answers[0]
			c, tried = withSums(t, c), tried+1
			plan, _ := NewPlan(ctx, c.Task, relaxed)
			var bySums, byRows [][]int32
			keep := func(all *[][]int32) func([]int32) error {
				return func(paths []int32) error {
					*all = slices.AppendSeq(*all, slices.Chunk(paths, c.Len()))
					return nil
				}
			}
			if err := plan.List(ctx, 2, keep(&bySums)); err != nil && (err != graph.Exhausted || bySums != nil) {
				t.Fatal(err)
			}
			if err := clue.NewSearch(ctx, c.Task).List(relaxed, 1<<40, keep(&byRows)); err != nil {
				t.Fatal(err)
			}
			c.Same(t, bySums)
			c.Same(t, byRows)
			c.Judge(t, true)(plan.NewFinder(ctx, 1).Find(1 << 30))
		})
	}
	if tried < 80 {
		t.Errorf("only %d cases were tried", tried)
	}
}

func TestEstimateAndInterruption(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 4, Cols: 10, Moves: grid.Knight}, Magic: grid.AllCols})
	relaxed, err := exact.NewFinder(t.Context(), task.Unnumbered()).Find(1 << 20)
	if err != nil {
		t.Fatal(err)
	}
	plan, _ := NewPlan(t.Context(), task, relaxed)
	s := plan.newSearch(t.Context())
	s.found = func([]int32) bool { return true }
	nodes := int64(0)
	for _, r := range plan.roots {
		st, _ := s.enter(r)
		before := s.meter.Done()
		s.limit = 1 << 40
		s.explore(&st)
		nodes += s.meter.Done() - before
	}
	if estimate, err := plan.Estimate(t.Context(), 1<<13); err != nil || estimate < 0.7*float64(nodes) || estimate > 1.4*float64(nodes) {
		t.Errorf("%d nodes, estimated at %.0f: %v", nodes, estimate, err)
	}
	oracle.Interrupt(t, func(ctx context.Context) error {
		plan, err := NewPlan(ctx, task, relaxed)
		if err == nil {
			_, err = plan.NewFinder(ctx, 1).Find(1 << 30)
		}
		return err
	})
}
