// Package constraint names the kinds of constraint that a problem can have.
//
// Each method and each engine lists the kinds that it supports. No list says "all", so a new kind is refused
// everywhere until someone teaches a method to honour it.
package constraint

import "strings"

// A Set holds kinds of constraint.
type Set uint32

// The kinds of constraint.
const (
	Holes Set = 1 << iota
	Piece
	Wraps
	Box
	Links
	Start
	End
	Closed
	Played // clues that run on from the first square, or back from the last
	Use
	Avoid
	Clues // all other clues
	Choices
	Symmetry
	Distinct
	Magic
)

// Graph is the kinds that compile to vertices and edges, and so say nothing of the numbers on the squares.
const Graph = Holes | Piece | Wraps | Box | Links | Start | End | Closed | Played | Use | Avoid

var names = [...]string{
	"holes",
	"another piece",
	"wrapped edges",
	"a box",
	"a linked board",
	"a start",
	"an end",
	"a closed tour",
	"moves already played",
	"moves to use",
	"moves to avoid",
	"clues in the middle of the tour",
	"choices of numbers",
	"a symmetry",
	"distinct tours only",
	"magic lines",
}

// If returns s if the condition holds, and otherwise the empty set.
func (s Set) If(condition bool) Set {
	if condition {
		return s
	}
	return 0
}

// Within reports whether s is a subset of supported.
func (s Set) Within(supported Set) bool { return s&^supported == 0 }

// String names the kinds for a message: "holes or wrapped edges".
func (s Set) String() string {
	var present []string
	for i, name := range names {
		if s>>i&1 != 0 {
			present = append(present, name)
		}
	}
	return strings.Join(present, " or ")
}
