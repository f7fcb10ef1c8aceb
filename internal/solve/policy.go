package solve

import (
	"github.com/knightstour/knightstour/internal/solve/clue"
	"github.com/knightstour/knightstour/internal/solve/magic"
)

// A Policy is the thresholds by which engines are chosen. No setting makes an answer wrong,
// so tests change them to reach each engine.
type Policy struct {
	// FirstMerges limits the rounds of merging before any other engine is set up. Nearly every board with a tour
	// needs fewer than 8. A large board gets more, since the other engines would cost it more.
	FirstMerges int

	// MaxSweepWidth is the widest frontier on which the sweep gets time slices.
	MaxSweepWidth int

	// RelaxedRounds is how long a Numbered task is tried without its numbers, for a proof or for a path to anneal.
	RelaxedRounds int

	// MaxClueVertices limits the clue search. A larger task is annealed for AnnealingRounds, and then refused.
	MaxClueVertices int
	AnnealingRounds int

	// MaxMagicVertices limits the magic search. The sums of a larger task are left to the clue search.
	MaxMagicVertices int

	// MinSquaresPerMagicClue is how sparse the clues must be for the magic search to list a task.
	MinSquaresPerMagicClue int

	// MinSquaresPerClue is how sparse the clues must be for the annealer to run beside the clue search.
	MinSquaresPerClue int

	// MinBeliefBudget is the budget at which belief propagation joins in.
	// That spares the puzzles that the clue search solves at once.
	MinBeliefBudget int

	// MaxBeliefBytes limits the memory of belief propagation, which does not run if it needs more.
	MaxBeliefBytes int64
}

// Default is the policy of the library.
var Default = Policy{
	FirstMerges:            64,
	MaxSweepWidth:          21,
	RelaxedRounds:          4,
	MaxClueVertices:        clue.MaxVertices,
	AnnealingRounds:        6,
	MaxMagicVertices:       magic.MaxVertices,
	MinSquaresPerMagicClue: 9,
	MinSquaresPerClue:      32,
	MinBeliefBudget:        32,
	MaxBeliefBytes:         1 << 29,
}

// SupportsMagic reports whether the magic search gets a task with so many vertices and magic lines.
func (p Policy) SupportsMagic(vertices, lines int) bool {
	return vertices <= p.MaxMagicVertices && magic.Fits(vertices, lines)
}

// These are the bytes that the engines add to each vertex of a task, at their peak.
const (
	FindBytes       = 40  // the cover and the answer
	ListBytes       = 100 // those, and the exact search
	InterleaveBytes = 150 // beyond FindBytes, on a board where merging fails and the other engines are set up
)
