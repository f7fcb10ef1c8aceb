package solve

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// policies forces each side of each threshold.
var policies = rapid.Custom(func(t *rapid.T) Policy {
	p := Default
	either := func(label string) bool { return rapid.Bool().Draw(t, label) }
	if either("no merging") {
		p.FirstMerges = 0
	}
	if either("no refutation") {
		p.MaxSweepWidth = 0
	}
	if either("no relaxed rounds") {
		p.RelaxedRounds = 0
	}
	if either("heuristics at once") {
		p.MinSquaresPerClue, p.BeliefSlice = 1, 1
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
	task.Constraints |= 1 << 15
	_, found := New(ctx, task).Find()
	for _, err := range []error{found, List(New(ctx, task), nil, graph.Listing[int]{})} {
		if !errors.Is(err, errors.ErrUnsupported) {
			t.Error(err)
		}
	}
}

func TestTheLateEnginesAgreeWithTheOracle(t *testing.T) {
	ctx := t.Context()
	oracle.Check(t, 250, false, func(t *rapid.T, c oracle.Case) {
		for i, try := range New(ctx, c.Task).lateEngines(c.Task) {
			c.Judge(t, i == 1)(try(Default.MinLateBudget << (6 * i)))
		}
	})
}

// A search that has used up its time slice has proved nothing.
func TestALateEngineOutOfStepsIsUndecided(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: oracle.Knight(10, 10), Closed: true})
	p := Default
	p.MinLateBudget = 1
	branching := p.solver(t.Context(), task).lateEngines(task)[1]
	if _, err := branching(1); err != graph.ErrUndecided {
		t.Fatalf("the first round gives %v", err)
	}
	if path, err := Interleave(Forever, branching); err != nil || !oracle.Solves(task, path) {
		t.Errorf("more rounds give %v, %v", path, err)
	}
}
