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

// CheckCuts refutes a task that has a cut vertex: a square that is the only way into a region
// which the tour must both enter and leave.
func (t *Task) CheckCuts(ctx context.Context) error {
	others := t.Graph.Len() - 1
	reached := 0
	err := t.Blocks(ctx, func(top int32, rest []int32) error {
		reached += len(rest)
		if len(rest) == others || int(top) >= t.Len() {
			return nil
		}
		return Refute("%s is the only way in and out of the part of the board with %s, "+
			"and the tour cannot end in there", t.Name(top), t.Name(rest[0]))
	})
	if err == nil && reached < others {
		return NoTour("the board is in several parts")
	}
	return err
}

// Blocks visits the biconnected components of the Graph, by Hopcroft and Tarjan's depth-first search, until visit
// returns an error. Top is the vertex by which the search entered the block, and rest holds the others in the order
// in which it met them. That slice is valid only during the call.
//
// In an augmented graph the search covers only what it can reach from Len() without passing Len()+1.
// The block of the dummy vertices comes last. Its top is Len()+1, and its rest begins with Len().
func (t *Task) Blocks(ctx context.Context, visit func(top int32, rest []int32) error) error {
	type frame struct{ v, arc int32 } // arc is the next one of v to follow
	g := &t.Graph
	meter := work.NewMeter(ctx)
	order := make([]int32, g.Len())      // when the search first met each vertex, from 1
	low := make([]int32, g.Len())        // the least order that is one edge away from the subtree of each vertex
	pending := make([]int32, 0, g.Len()) // the vertices whose block is not yet complete
	stack := make([]frame, 0, g.Len())
	met := int32(0)
	enter := func(v, arc int32) {
		met++
		order[v] = met
		low[v] = met
		pending = append(pending, v)
		stack = append(stack, frame{v, arc})
	}
	if start := int32(t.Len()); !t.Cycle { // begin with the edge between the dummy vertices, which is not listed
		enter(start+1, g.First[start+2])
		enter(start, g.First[start])
	}
	for root := int32(0); meter.Spend(1); {
		if len(stack) == 0 {
			if !t.Cycle || int(root) == g.Len() {
				break
			}
			if order[root] == 0 {
				enter(root, g.First[root])
			}
			root++
			continue
		}
		f := &stack[len(stack)-1]
		v := f.v
		for ; f.arc < g.First[v+1] && order[g.Arcs[f.arc]] != 0; f.arc++ {
			low[v] = min(low[v], order[g.Arcs[f.arc]])
		}
		if f.arc < g.First[v+1] {
			u := g.Arcs[f.arc]
			enter(u, g.First[u])
			continue
		}
		stack = stack[:len(stack)-1]
		if len(stack) == 0 {
			continue
		}
		parent := stack[len(stack)-1].v
		low[parent] = min(low[parent], low[v])
		if low[v] < order[parent] {
			continue
		}
		from := len(pending) - 1
		for pending[from] != v {
			from--
		}
		if err := visit(parent, pending[from:]); err != nil {
			return err
		}
		pending = pending[:from]
	}
	return meter.Err()
}
