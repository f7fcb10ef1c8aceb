package knightstour_test

import (
	"testing"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// These tests bound work by the looks at the context. Each bound is about twice what is needed.

func TestRandomSetsUpWithBoundedWork(t *testing.T) {
	t.Parallel()
	halfTurn := closed(rect(14, 15))
	halfTurn.Symmetry = kt.HalfTurn
	for _, c := range []struct {
		name    string
		problem kt.Problem
		looks   int
	}{
		{"a listing that must decide the ends first", withPiece(rect(9, 9), kt.Move{Row: 1, Col: 4}), 3000},
		{"the shares of a symmetry", halfTurn, 16000},
		{"a sweep whose weights converge", closed(rect(5, 2000)), 3500},
	} {
		tour, err := kt.Random{Seed: 1}.Solve(oracle.EndingAfter(c.looks), c.problem)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if err := c.problem.Check(tour); err != nil {
			t.Errorf("%s: %v", c.name, err)
		}
	}
}

// On 7 rows, a zebra's moves from rows 0, 1, 5 and 6 all lead to the other three. A path of 6n+1 squares on n columns
// would take the two kinds of row in turn. It also takes the colours in turn, so it would stay in half of the board.
// The search needs the cut round the whole of the other half.
func TestLongestFindsTheCutRoundHalfTheBoard(t *testing.T) {
	t.Parallel()
	zebra := kt.Move{Row: 2, Col: 3}
	for _, c := range []struct {
		problem kt.Problem
		want    int
	}{
		{withPiece(rect(7, 19), zebra), 114},
		{withPiece(rect(7, 25), zebra), 150},
		{withPiece(rect(7, 37), zebra), 222},
		{withPiece(closed(rect(7, 25)), zebra), 148},
	} {
		tour, err := kt.Longest(oracle.EndingAfter(5000), c.problem)
		if err != nil || tour.Len() != c.want {
			t.Fatalf("%s: got %d squares and %v, want %d", describe(c.problem), tour.Len(), err, c.want)
		}
		checkPath(t, c.problem, tour)
	}
}
