// Package rotate is local search by Pósa's rotation-extension technique (1976). It makes cycles longer (grow.go),
// and finds many of the squares on which a tour can end (ends.go). It never proves anything.
//
// The head of the path has three kinds of move. An extension adds a neighbour that is off the path, and a retreat
// drops the head. A Pósa rotation joins the head to a pivot, which is a neighbour on the path, and the pivot gives up
// its edge towards the head.
//
//	┌───────────┐ (free)            ┌═══════════┐
//	b ═ c ═ d ═ e          ──►      b ─ c ═ d ═ e      The head e joins b, and b gives up bc.
//	║                               ║                  The path is now a b e d c, with the head c.
//	a                               a
//
// A search tries these moves breadth first, and takes each vertex as the head about once.
// It does not build the paths, which would take time in proportion to their length. It
// finds a vertex in one by replaying the few moves that led there.
package rotate

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// Supported is the kinds of constraint that the package supports.
const Supported = constraint.Graph

const none = graph.None

// A move is a node of a search: one change to the path of its parent.
type move struct {
	parent int32 // none for the root, which is the path as given
	pivot  int32 // the index of the vertex that a rotation joins; or one of the constants extend and retreat
	head   int32
	size   int32 // of the path after the move
	gain   int32 // the vertices that the path has gained, less those lost; see neededGain
	forced int32 // none, or the neighbour that a required edge obliges the head to extend to
}

const extend, retreat int32 = -1, -2

// A tree is a search, with one of its paths in view.
type tree struct {
	// The root's path is a stretch of a cycle, read from cycle[origin] by steps of direction, which is 1 or -1.
	cycle             []int32
	position          []int32 // of each vertex in the cycle, or none
	origin, direction int

	moves   []move
	lineage []move // from the root, which it leaves out, to the path in view
}

// setCycle takes over a cycle.
func (t *tree) setCycle(cycle []int32) {
	for v := range t.position {
		t.position[v] = none
	}
	for i, v := range cycle {
		t.position[v] = int32(i)
	}
	t.cycle = cycle
}

// view brings the path after move k into view.
func (t *tree) view(k int32) {
	t.lineage = t.lineage[:0]
	for ; k > 0; k = t.moves[k].parent {
		t.lineage = append(t.lineage, t.moves[k])
	}
	slices.Reverse(t.lineage)
}

// wrap brings an index that is less than one lap out back into the cycle.
func (t *tree) wrap(i int) int {
	if i < 0 {
		return i + len(t.cycle)
	}
	if i >= len(t.cycle) {
		return i - len(t.cycle)
	}
	return i
}

// index returns where v is in the path in view, or none.
func (t *tree) index(v int32) int32 {
	i := t.position[v]
	if i != none {
		i = int32(t.wrap((int(i) - t.origin) * t.direction))
		if i >= t.moves[0].size {
			i = none
		}
	}
	for k := range t.lineage {
		switch m := &t.lineage[k]; {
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
	for k := len(t.lineage) - 1; k >= 0; k-- {
		m := &t.lineage[k]
		if i == m.size-1 {
			return m.head
		}
		if m.pivot >= 0 && i > m.pivot {
			i = m.size + m.pivot - i
		}
	}
	return t.cycle[t.wrap(t.origin+int(i)*t.direction)]
}

// build returns the path in view, in the memory of the given slice.
func (t *tree) build(path []int32) []int32 {
	path = append(append(path[:0], t.cycle[t.origin:]...), t.cycle[:t.origin]...)
	if t.direction < 0 {
		slices.Reverse(path[1:])
	}
	path = path[:t.moves[0].size]
	for _, m := range t.lineage {
		switch m.pivot {
		case extend:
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
// vertex. A path has up to four components at once.
const Bytes = 400
