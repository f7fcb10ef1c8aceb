package space

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// Order returns an order of the squares of t in which neighbours are close together.
func Order(ctx context.Context, t *graph.Task) ([]int32, error) {
	order := breadthFirst(t, 0)
	order = breadthFirst(t, order[len(order)-1])
	return order, ctx.Err()
}

func breadthFirst(t *graph.Task, root int32) []int32 {
	seen := make([]bool, t.Len())
	order := append(slices.Grow([]int32(nil), t.Len()), root)
	seen[root] = true
	for i := 0; i < len(order); i++ {
		for _, u := range t.Neighbours(order[i]) {
			if !seen[u] {
				seen[u] = true
				order = append(order, u)
			}
		}
	}
	return order
}
