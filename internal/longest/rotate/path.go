// Package rotate changes a path at one end, after Pósa (1976). It makes cycles longer (grow.go),
// and finds many of the squares on which a tour can end (ends.go). It never proves anything.
//
// The head of the path has three kinds of move. It can advance to a neighbour that is off the path, or retreat.
// Or it can rotate: join a neighbour on the path, which gives up its edge towards the head.
//
//	┌───────────┐ (free)            ┌═══════════┐
//	b ═ c ═ d ═ e          ──►      b ─ c ═ d ═ e      The head e joins b, and b gives up bc.
//	║                               ║                  The path is now a b e d c, with the head c.
//	a                               a
//
// A search tries these moves breadth first, and takes each vertex as the head about once. It does not make
// the paths, which would take time in their length. It finds a vertex in one by replaying the few moves that led there.
package rotate

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// Supported is the kinds of constraint that the package honours.
const Supported = constraint.Graph

const none = graph.None

// A move is a node of a search: one change to the path of its parent.
type move struct {
	parent int32 // none for the root, which is the path as given
	pivot  int32 // the index of the vertex that a rotation joins; or one of the constants advance and retreat
	head   int32
	size   int32 // of the path after the move
	gain   int32 // the worth of the vertices that the path has gained, less those lost
	owes   int32 // none, or the neighbour that a required edge obliges the head to advance to
}

const advance, retreat int32 = -1, -2

// A tree is a search, with one of its paths in view.
type tree struct {
	// The root's path is a stretch of a cycle, read from cycle[origin] by steps of way, which is 1 or -1.
	cycle       []int32
	place       []int32 // of each vertex in the cycle, or none
	origin, way int

	moves []move
	line  []move // from the root, which it leaves out, to the path in view
}

// setCycle takes over a cycle.
func (t *tree) setCycle(cycle []int32) {
	for v := range t.place {
		t.place[v] = none
	}
	for i, v := range cycle {
		t.place[v] = int32(i)
	}
	t.cycle = cycle
}

// view turns to the path after move k.
func (t *tree) view(k int32) {
	for t.line = t.line[:0]; k > 0; k = t.moves[k].parent {
		t.line = append(t.line, t.moves[k])
	}
	slices.Reverse(t.line)
}

// round brings an index that is less than one lap out back into the cycle.
func (t *tree) round(i int) int {
	if i < 0 {
		return i + len(t.cycle)
	} else if i >= len(t.cycle) {
		return i - len(t.cycle)
	}
	return i
}

// index returns where v is in the path in view, or none.
func (t *tree) index(v int32) int32 {
	i := t.place[v]
	if i != none {
		i = int32(t.round((int(i) - t.origin) * t.way))
		if i >= t.moves[0].size {
			i = none
		}
	}
	for k := range t.line {
		switch m := &t.line[k]; {
		case m.pivot >= 0:
			if i > m.pivot {
				i = m.size + m.pivot - i
			}
		case m.head == v:
			i = m.size - 1
		case i == m.size:
			i = none
		}
	}
	return i
}

// at is the inverse of index.
func (t *tree) at(i int32) int32 {
	for k := len(t.line) - 1; k >= 0; k-- {
		if m := &t.line[k]; i == m.size-1 {
			return m.head
		} else if m.pivot >= 0 && i > m.pivot {
			i = m.size + m.pivot - i
		}
	}
	return t.cycle[t.round(t.origin+int(i)*t.way)]
}

// spell returns the path in view, in the memory of the given slice.
func (t *tree) spell(path []int32) []int32 {
	path = append(append(path[:0], t.cycle[t.origin:]...), t.cycle[:t.origin]...)
	if t.way < 0 {
		slices.Reverse(path[1:])
	}
	path = path[:t.moves[0].size]
	for _, m := range t.line {
		switch m.pivot {
		case advance:
			path = append(path, m.head)
		case retreat:
			path = path[:m.size]
		default:
			slices.Reverse(path[m.pivot+1:])
		}
	}
	return path
}

// Bytes is what a Grower, and the cover that gives it its first cycle, add to each
// vertex. A path has up to four parts at once.
const Bytes = 400
