package decide

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/clue"
	"github.com/knightstour/knightstour/internal/exact"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/seeded"
)

// List picks one of two ways through pins. Each must give what the other does.
func TestClueSearchListsWhatSiftingDoes(t *testing.T) {
	ctx := t.Context()
	all := map[*grid.Grid][][]int32{}
	var boards []*grid.Grid
	for _, size := range [][2]int{{3, 8}, {4, 6}, {5, 5}, {5, 6}} {
		g := &grid.Grid{Rows: size[0], Cols: size[1], Moves: grid.Knight}
		task, err := graph.Compile(ctx, g, nil, false)
		if err == nil {
			err = List(ctx, task, exact.Listing[[]int32]{
				Workers: 1,
				Group:   task.Symmetries()[:1],
				Pack:    func(b exact.Batch) []int32 { return slices.Clone(b.Paths) },
				Yield: func(paths []int32) error {
					for path := range slices.Chunk(paths, task.Len()) {
						if all[g] = append(all[g], slices.Clone(path)); task.BothWays {
							slices.Reverse(path)
							all[g] = append(all[g], path)
						}
					}
					return nil
				},
			})
		}
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, g)
	}

	seeded.Check(t, 300, func(t *rapid.T) {
		g := rapid.SampledFrom(boards).Draw(t, "board")
		source := all[g][rapid.IntRange(0, len(all[g])-1).Draw(t, "tour")]
		indexes := rapid.SliceOfNDistinct(rapid.IntRange(1, g.Len()-2), 2, 5, rapid.ID).Draw(t, "indexes")
		var pins []graph.Pin
		for _, i := range slices.Sorted(slices.Values(indexes)) {
			pins = append(pins, graph.Pin{Index: i, At: g.Point(int(source[i]))})
		}
		task, err := graph.Compile(ctx, g, pins, false)
		if err != nil {
			t.Fatal(err)
		}
		missing := map[string]bool{}
		for _, path := range all[g] {
			if !slices.ContainsFunc(indexes, func(i int) bool { return path[i] != source[i] }) {
				missing[fmt.Sprint(path)] = true
			}
		}
		err = clue.NewSearch(ctx, task).List(source, func(path []int32) error {
			if !missing[fmt.Sprint(path)] {
				return fmt.Errorf("%v is no answer, or comes twice", path)
			}
			delete(missing, fmt.Sprint(path))
			return nil
		})
		if err != nil || len(missing) > 0 {
			t.Fatalf("%v; %d answers are missing", err, len(missing))
		}
	})
}
