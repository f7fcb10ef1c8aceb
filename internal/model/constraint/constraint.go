// Package constraint names the kinds of constraint that a problem can have.
//
// Each method and each engine lists the kinds that it takes. No list says "all", so a new kind
// is refused everywhere until someone teaches a method to honour it.
package constraint

import "strings"

// Set is a set of kinds of constraint.
type Set uint16

// The kinds. Played is the clues that run on from the first square or back from the last; Clues is the others.
const (
	Holes Set = 1 << iota
	Piece
	Wraps
	Start
	End
	Closed
	Played
	Use
	Avoid
	Clues
	Choices
	Symmetry
	Distinct
	Magic
)

// Graph is the kinds that compile to vertices and edges, and so say nothing of the numbers on the squares.
const Graph = Holes | Piece | Wraps | Start | End | Closed | Played | Use | Avoid

var words = [...]string{
	"holes", "another piece", "wrapped edges", "a start", "an end", "a closed tour", "moves already played",
	"moves to use", "moves to avoid", "clues in the middle of the tour", "choices of numbers",
	"a symmetry", "distinct tours only", "magic lines",
}

// If returns k if the condition holds, and otherwise no kind.
func (k Set) If(condition bool) Set {
	if condition {
		return k
	}
	return 0
}

// Within reports whether every kind of k is among those taken.
func (k Set) Within(taken Set) bool { return k&^taken == 0 }

// String names the kinds for a message: "holes or wrapped edges".
func (k Set) String() string {
	var names []string
	for i, name := range words {
		if k>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " or ")
}
