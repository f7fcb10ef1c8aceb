package puzzle

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/longest/rotate"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/solve"
)

// StartsSupported is the kinds of constraint that Starts supports.
const StartsSupported = rotate.Supported

// Starts reports for each square whether a tour starts on it. The task must not be a cycle. The
// errors are those of solve.Solver.Find.
//
// Pósa rotations turn one answer into many with other starts. Starts then asks for an answer that begins
// on any of the remaining squares, so that at the end one proof rules them all out.
func Starts(ctx context.Context, t *graph.Task) ([]bool, error) {
	answer, err := solve.New(ctx, t).Find()
	if err != nil {
		return nil, err
	}
	known := make([]bool, t.Len())
	dummies := []int32{int32(t.Len())}
	if t.BothWays {
		dummies = append(dummies, int32(t.Len()+1))
	}
	for _, dummy := range dummies {
		path := slices.Clone(answer)
		for {
			if dummy == dummies[0] {
				slices.Reverse(path)
			}
			if err := rotate.Ends(ctx, t, path, known); err != nil {
				return nil, err
			}
			if !slices.ContainsFunc(t.Graph.Neighbours(dummy), func(v int32) bool { return !known[v] }) {
				break
			}
			rest, err := t.Restricted(ctx, func(u, v int32) bool { return max(u, v) != dummy || !known[min(u, v)] })
			if err == nil {
				path, err = solve.New(ctx, rest).Find()
			}
			if graph.Refuted(err) {
				break
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return known, nil
}
