package solve

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// policies forces each side of the thresholds that a small task can reach.
var policies = rapid.Custom(func(t *rapid.T) Policy {
	p := Default
	either := func(label string) bool { return rapid.Bool().Draw(t, label) }
	if either("no merging") {
		p.FirstMerges = 0
	}
	if either("no sweep") {
		p.MaxSweepWidth = 0
	}
	if either("no relaxed rounds") {
		p.RelaxedRounds = 0
	}
	if either("heuristics at once") {
		p.MinSquaresPerClue = 1
		p.MinBeliefBudget = 1
	}
	return p
})

func TestEveryPolicyAgreesWithTheOracle(t *testing.T) {
	ctx := t.Context()
	for _, numbered := range []bool{false, true} {
		oracle.Check(t, 250, numbered, func(t *rapid.T, c oracle.Case) {
			p := policies.Draw(t, "policy")
			c.Judge(t, true)(p.solver(ctx, c.Task).Find())
			c.Judge(t, false)(p.solver(ctx, c.Task).Try(0))

			var all [][]int32
			if err := List(p.solver(ctx, c.Task), nil, oracle.Collect(c.Task, rapid.Bool().Draw(t, "in strands"), &all)); err != nil {
				c.Judge(t, true)(nil, err)
			}
			c.Same(t, all)
		})
	}
}

func TestRefusals(t *testing.T) {
	ctx, g := t.Context(), &grid.Grid{Rows: 6, Cols: 6, Moves: grid.Knight}
	clued := oracle.Task(t, compile.Spec{Grid: g, Clues: []compile.Clue{{Index: 9}}})
	refused := func(err error) bool { _, ok := errors.AsType[work.TooLarge](err); return ok }

	p := Default
	p.MaxClueVertices = 35
	if path, err := p.solver(ctx, clued).Find(); err != nil || !oracle.Solves(clued, path) {
		t.Errorf("by annealing alone: %v, %v", path, err)
	}
	p.AnnealingRounds = 0
	if _, err := p.solver(ctx, clued).Find(); !refused(err) {
		t.Errorf("with no search and no annealing: %v", err)
	}
}

func TestAKindThatNoEngineSupportsIsRefused(t *testing.T) {
	ctx, task := t.Context(), oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 5, Cols: 5, Moves: grid.Knight}})
	task.Constraints |= 1 << 31
	_, found := New(ctx, task).Find()
	for _, err := range []error{found, List(New(ctx, task), nil, graph.Listing[int]{})} {
		if !errors.Is(err, errors.ErrUnsupported) {
			t.Error(err)
		}
	}
}

func TestBranchingAgreesWithTheOracle(t *testing.T) {
	ctx := t.Context()
	oracle.Check(t, 250, false, func(t *rapid.T, c oracle.Case) {
		c.Judge(t, c.Len() >= 3)(New(ctx, c.Task).branching(c.Task)(1 << 11))
	})
}

// A search that has used up its time slice has proved nothing.
func TestBranchingOutOfStepsIsUndecided(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: oracle.Knight(20, 20), Closed: true})
	branching := New(t.Context(), task).branching(task)
	if _, err := branching(1); err != graph.ErrUndecided {
		t.Fatalf("the first round gives %v", err)
	}
	if path, err := Interleave(Forever, branching); err != nil || !oracle.Solves(task, path) {
		t.Errorf("more rounds give %v, %v", path, err)
	}
}

func TestARefusalNamesTheConstraint(t *testing.T) {
	p := policyWith(func(p *Policy) { p.MaxClueVertices = 0 })
	g := oracle.Knight(6, 6)
	for want, spec := range map[string]compile.Spec{
		"clues":   {Grid: g, Clues: []compile.Clue{{Index: 9}}},
		"choices": {Grid: g, Choices: []compile.Choice{{Indexes: []int{9, 11}}}},
		"magic":   {Grid: g, Magic: grid.AllCols},
	} {
		_, err := p.solver(t.Context(), oracle.Task(t, spec)).ClueSearch()
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestBranchAndCutSettlesALongLeaper(t *testing.T) {
	const rounds = 7
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 16, Cols: 18, Moves: oracle.Leaper(1, 6)}})
	if path, err := New(t.Context(), task).Try(rounds); err != nil || !oracle.Solves(task, path) {
		t.Errorf("got %v, %v", path, err)
	}
}

func TestTheClueSearchListsAMagicTaskWithManyClues(t *testing.T) {
	// The clues are the first row and the first column of Beverley's tour of 1848.
	spec := compile.Spec{Grid: oracle.Knight(8, 8), Magic: grid.AllRows | grid.AllCols}
	for cell, number := range map[int]int{
		0: 1, 1: 48, 2: 31, 3: 50, 4: 33, 5: 16, 6: 63, 7: 18, 8: 30, 16: 47, 24: 52, 32: 5, 40: 28, 48: 43, 56: 54,
	} {
		spec.Clues = append(spec.Clues, compile.Clue{Index: number - 1, At: spec.Grid.Point(cell)})
	}
	slices.SortFunc(spec.Clues, func(a, b compile.Clue) int { return a.Index - b.Index })
	task := oracle.Task(t, spec)
	cost := func(p Policy) float64 {
		cost, err := p.solver(t.Context(), task).ListingCost(200, 1e18)
		if err != nil {
			t.Fatal(err)
		}
		return cost
	}
	byClues := cost(Default)
	bySums := cost(policyWith(func(p *Policy) { p.MinSquaresPerMagicClue = 0 }))
	if 2*byClues > bySums {
		t.Errorf("the listing costs %g, and %g by the magic search", byClues, bySums)
	}
}
