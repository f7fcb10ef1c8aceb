package solve

import (
	"github.com/knightstour/knightstour/internal/solve/clue"
	"github.com/knightstour/knightstour/internal/solve/magic"
)

// A Policy is the thresholds by which engines are picked. No setting makes an answer wrong,
// so tests force each side of each. A cost is in nodes of the exact search.
type Policy struct {
	// FirstMerges is the most rounds of merging before any other engine is set up. Nearly every board
	// with a tour needs under 8; a large one gets more, since the others would cost it more.
	FirstMerges int

	// WidestRefutation is the widest frontier on which a sweep is worth its turn.
	WidestRefutation int

	// StubbornEffort is the turn from which the engines of a longest path join in. Prices
	// have most of their proofs by then.
	StubbornEffort int

	// LooseTurns is how long a numbered task is tried without its numbers, for a proof or a path to anneal.
	LooseTurns int

	// LargestClueSearch is the most vertices for the clue search. A larger task is
	// annealed for AnnealingTurns, and then refused.
	LargestClueSearch, AnnealingTurns int

	// LargestMagic is the most vertices for the magic search. The sums of a larger task are left to the clue search.
	LargestMagic int

	// SquaresAClue is how few clues a task must have for annealing to be worth a turn beside the clue search.
	SquaresAClue int

	// Shortlists get turns in slices of ShortlistEffort, and none that is shorter, which spares the puzzles that
	// the search solves at once. Two run side by side, or one, or none: as many as fit in LargestTrellis bytes.
	ShortlistEffort int
	LargestTrellis  int64

	// NearWork is the nodes times the vertices of the search by which a setter shows a clue to be spare.
	NearWork int

	// LargestSifting is the most vertices on which to list a numbered task without its numbers, and sift the
	// answers: an estimate of a larger tree is not to be trusted. It may cost up to LongestSifting, and is not
	// considered if the clue search costs less than SiftingSetUp. Below that, the magic search too has no rival.
	LargestSifting               int
	SiftingSetUp, LongestSifting float64
}

// Default is the policy of the library.
var Default = Policy{
	FirstMerges:       64,
	WidestRefutation:  21,
	StubbornEffort:    32,
	LooseTurns:        4,
	LargestClueSearch: clue.MaxVertices,
	AnnealingTurns:    6,
	LargestMagic:      magic.MaxVertices,
	SquaresAClue:      32,
	ShortlistEffort:   32,
	LargestTrellis:    1 << 29,
	NearWork:          1 << 18,
	LargestSifting:    64,
	SiftingSetUp:      1e4,
	LongestSifting:    7e9,
}

// These are the bytes that the engines add to each vertex of a task, at their peak.
const (
	FindBytes       = 40  // the cover, and the answer
	ListBytes       = 100 // those too, and the exact search
	InterleaveBytes = 150 // beyond FindBytes, on a board where the engines must take turns
)
