package graph

import (
	"context"
	"errors"
	"fmt"

	"github.com/knightstour/knightstour/internal/model/work"
)

// NoTour is a proof that no tour exists, in the user's terms.
type NoTour string

func (proof NoTour) Error() string { return string(proof) }

// Refute formats a NoTour.
func Refute(format string, args ...any) error { return NoTour(fmt.Sprintf(format, args...)) }

// Refuted reports whether err is a NoTour.
func Refuted(err error) bool {
	_, ok := errors.AsType[NoTour](err)
	return ok
}

// Exhausted is the proof that a complete search leaves behind.
const Exhausted = NoTour("a complete search found none")

// ErrUndecided means that an engine spent its budget and proved nothing.
var ErrUndecided = errors.New("undecided")

// CheckCuts refutes a task in which one square is the only way into a part of the board
// that the tour must both enter and leave. It is Hopcroft and Tarjan's search for a cut vertex.
func (t *Task) CheckCuts(ctx context.Context) error {
	type frame struct{ v, next int32 }
	g := &t.Graph
	meter := work.NewMeter(ctx)
	n := int32(g.Len())
	// order[v] is when the search first met v, and low[v] the least order one edge from v's subtree.
	order, low := make([]int32, n), make([]int32, n)
	stack := []frame{{0, 0}}
	seen := int32(1)
	order[0], low[0] = 1, 1
	if !t.Cycle { // begin with the edge between the dummy vertices, which the Graph does not list
		order[0] = 0
		order[n-1], low[n-1] = 1, 1
		order[n-2], low[n-2] = 2, 2
		stack = []frame{{n - 1, 0}, {n - 2, 0}}
		seen = 2
	}
	for len(stack) > 1 || seen == 1 && len(g.Neighbours(0)) > 0 {
		if !meter.Spend(1) {
			return meter.Err()
		}
		top := &stack[len(stack)-1]
		if near := g.Neighbours(top.v); int(top.next) < len(near) {
			u := near[top.next]
			top.next++
			if order[u] == 0 {
				seen++
				order[u], low[u] = seen, seen
				stack = append(stack, frame{u, 0})
			}
			low[top.v] = min(low[top.v], order[u])
			continue
		}
		v := top.v
		stack = stack[:len(stack)-1]
		parent := stack[len(stack)-1].v
		low[parent] = min(low[parent], low[v])
		cut := low[v] >= order[parent]
		if len(stack) == 1 {
			cut = seen < n
		}
		if cut && int(parent) < t.Len() {
			return Refute("%s is the only way in and out of the part of the board with %s, "+
				"and the tour cannot end in there", t.Name(parent), t.Name(v))
		}
	}
	if seen < n {
		return NoTour("the board is in several parts")
	}
	return nil
}
