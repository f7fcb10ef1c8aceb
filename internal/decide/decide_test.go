package decide

import (
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/cover"
	"github.com/knightstour/knightstour/internal/exact"
	"github.com/knightstour/knightstour/internal/frontier"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/seeded"
)

var pieces = [][]grid.Point{
	grid.Knight,
	{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}},
	{{Row: -1}, {Row: -1, Col: 1}, {Col: 1}, {Row: 1, Col: 1}, {Row: 1}, {Row: 1, Col: -1}, {Col: -1}, {Row: -1, Col: -1}},
}

// drawTask returns a small task that has passed the quick proofs, or nil.
func drawTask(t *rapid.T) *graph.Task {
	g := &grid.Grid{
		Rows: rapid.IntRange(2, 5).Draw(t, "rows"), Cols: rapid.IntRange(3, 6).Draw(t, "cols"),
		Moves: rapid.SampledFrom(pieces).Draw(t, "piece"), WrapCols: rapid.IntRange(0, 3).Draw(t, "wrap") == 3,
	}
	cell := rapid.IntRange(0, g.Area()-1)
	g.Holes = slices.Sorted(slices.Values(rapid.SliceOfNDistinct(cell, 0, g.Area()/3, rapid.ID).Draw(t, "holes")))
	var pins []graph.Pin
	for _, index := range []int{0, g.Len() - 1} {
		if p := g.Point(cell.Draw(t, "end")); g.Contains(p) && rapid.Bool().Draw(t, "pinned") && (pins == nil || pins[0].At != p) {
			pins = append(pins, graph.Pin{Index: index, At: p})
		}
	}
	task, err := graph.Compile(t.Context(), g, pins, rapid.Bool().Draw(t, "closed"))
	if err != nil || task.Len() < 2 {
		return nil
	}
	return task
}

func solves(t *graph.Task, path []int32) bool {
	for i, v := range path {
		if slices.Index(path, v) != i || i > 0 && !t.Joined(path[i-1], v) {
			return false
		}
	}
	first, last := path[0], path[len(path)-1]
	return len(path) == t.Len() && (t.Cycle && t.Joined(first, last) || slices.Contains(t.Starts, first) && slices.Contains(t.Ends, last))
}

// Path stops at the first engine that has an answer, and that is nearly always the first.
// So each is tried alone here, against counting, which the root package tests against its oracle.
func TestEachEngineAlone(t *testing.T) {
	ctx, verdicts := t.Context(), map[bool]int{}
	seeded.Check(t, 4000, func(t *rapid.T) {
		whole := drawTask(t)
		if whole == nil || frontier.NewPlan(whole).Width > 11 {
			return
		}
		count, err := frontier.NewPlan(whole).Count(ctx, frontier.Options{Workers: 1, MaxMemory: 1 << 28})
		if err != nil {
			t.Fatal(err)
		}
		exists := count.Sign() > 0
		verdicts[exists]++
		judge := func(engine string, complete bool) func([]int32, error) {
			return func(path []int32, err error) {
				_, refuted := errors.AsType[graph.NoTour](err)
				if !(err == nil && solves(whole, path) || refuted && !exists || err == graph.ErrUndecided && !complete) {
					t.Fatalf("%s: %v, %v; there are %v answers", engine, path, err, count)
				}
			}
		}
		covers := cover.New(whole, whole.Ring(), 0)
		judge("cover", false)(covers.Solve(ctx, 2))
		for _, task := range []*graph.Task{whole, covers.Usable()} {
			if err := task.CheckCuts(task.Ring()); err != nil {
				judge("cuts", true)(nil, err)
			}
			judge("exact", true)(exact.NewFinder(task, task.Ring()).Find(ctx, math.MaxInt))
			judge("sweep", true)(frontier.NewPlan(task).Find(ctx, math.MaxInt))
			if err := frontier.NewPlan(task).Refute(ctx, math.MaxInt); (err == nil) != exists {
				t.Fatalf("Refute: %v; there are %v answers", err, count)
			}
			judge("beam", false)(frontier.NewPlan(task).Find(ctx, 3))
		}
		judge("all", true)(Path(ctx, whole))
	})
	if verdicts[true] < 100 || verdicts[false] < 20 {
		t.Errorf("too few cases with and without a tour: %v", verdicts)
	}
}
