package decide

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/compile"
	"github.com/knightstour/knightstour/internal/frontier"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/oracle"
	"github.com/knightstour/knightstour/internal/work"
)

// policies forces each side of each threshold.
var policies = rapid.Custom(func(t *rapid.T) Policy {
	p := Default
	either := func(label string) bool { return rapid.Bool().Draw(t, label) }
	if either("no merging") {
		p.FirstMerges = 0
	}
	if either("no refutation") {
		p.WidestRefutation = 0
	}
	if either("no loose turns") {
		p.LooseTurns = 0
	}
	if p.SiftingSetUp = 0; either("no sifting") {
		p.LargestSifting = 0
	}
	if either("heuristics at once") {
		p.SquaresAClue, p.ShortlistEffort = 1, 1
	}
	if either("no easy sweep") {
		p.Counting.EasyWidth = 0
	}
	if either("no quick listing") {
		p.Counting.QuickListing = 0
	}
	return p
})

func TestEveryPolicyAgreesWithTheOracle(t *testing.T) {
	ctx := t.Context()
	for _, numbered := range []bool{false, true} {
		oracle.Check(t, 250, numbered, func(t *rapid.T, c oracle.Case) {
			p := policies.Draw(t, "policy")
			c.Judge(t, true)(p.Find(ctx, c.Task))
			c.Judge(t, false)(p.Try(ctx, c.Task, 0))

			var all [][]int32
			if err := List(ctx, p, c.Task, oracle.Collect(c.Task, rapid.Bool().Draw(t, "in strands"), &all)); err != nil {
				c.Judge(t, true)(nil, err)
			}
			c.Same(t, all)

			if total, err := p.Count(ctx, c.Task, Resources{Workers: 1, MaxMemory: 1 << 28}); err != nil {
				c.Judge(t, true)(nil, err)
			} else if total.Int64() != int64(len(c.Answers)) {
				t.Fatalf("Count = %v, want %d", total, len(c.Answers))
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	ctx, g := t.Context(), &grid.Grid{Rows: 6, Cols: 6, Moves: grid.Knight}
	plain := oracle.Task(t, compile.Spec{Grid: g})
	clued := oracle.Task(t, compile.Spec{Grid: g, Clues: []compile.Clue{{Index: 9}}})
	refused := func(err error) bool { _, ok := errors.AsType[work.TooLarge](err); return ok }

	p := Default
	p.LargestClueSearch = 35
	if path, err := p.Find(ctx, clued); err != nil || !oracle.Solves(clued, path) {
		t.Errorf("by annealing alone: %v, %v", path, err)
	}
	p.AnnealingTurns = 0
	if _, err := p.Find(ctx, clued); !refused(err) {
		t.Errorf("with no search and no annealing: %v", err)
	}

	p = Default
	p.Counting.HopelessWidth, p.Counting.QuickListing, p.LongestListing = 12, 10, 100
	if _, err := p.Count(ctx, plain, Resources{Workers: 1}); err != ErrTooWide || p.CheckCountable(0, 6) != err || p.CheckCountable(0, 5) != nil {
		t.Errorf("too wide to sweep and too long to list: %v", err)
	}
	if _, err := p.Count(ctx, clued, Resources{Workers: 1}); !refused(err) {
		t.Errorf("too long to list: %v", err)
	}
}

func TestAKindThatNoEngineTakesIsRefused(t *testing.T) {
	ctx, task := t.Context(), oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 5, Cols: 5, Moves: grid.Knight}})
	task.Asks |= 1 << 15
	_, found := Default.Find(ctx, task)
	_, counted := Default.Count(ctx, task, Resources{Workers: 1})
	for _, err := range []error{found, counted, List(ctx, Default, task, graph.Listing[int]{})} {
		if !errors.Is(err, errors.ErrUnsupported) {
			t.Error(err)
		}
	}
}

func TestTheStubbornEnginesAgreeWithTheOracle(t *testing.T) {
	ctx := t.Context()
	oracle.Check(t, 250, false, func(t *rapid.T, c oracle.Case) {
		for i, try := range Default.stubborn(ctx, c.Task) {
			c.Judge(t, i == 1)(try(Default.StubbornEffort << (6 * i)))
		}
	})
}

// A piece of a task has lost the mirror that the whole has, and no engine may still lean on it.
func TestAPieceKeepsOnlyItsOwnSymmetries(t *testing.T) {
	ctx := t.Context()
	whole := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 2, Cols: 4, Moves: oracle.Leaper(0, 1)}})
	n := int32(whole.Len())
	for _, start := range whole.Starts() {
		for _, end := range whole.Ends() {
			piece, _ := whole.Restricted(ctx, func(u, v int32) bool {
				return max(u, v) < n || min(u, v) == [...]int32{start, end}[max(u, v)-n]
			})
			plan, _ := frontier.NewPlan(ctx, piece)
			want := len(oracle.Answers(piece))
			got, err := plan.Count(ctx, Resources{Workers: 1, MaxMemory: 1 << 28, Part: 1, Parts: 1})
			if refuted := graph.Refuted(plan.Refute(ctx, 1<<20)); refuted != (want == 0) || want > 0 && (err != nil || got.Int64() != int64(want)) {
				t.Errorf("from %d to %d: refuted %v, counted %v, %v; want %d", start, end, refuted, got, err, want)
			}
		}
	}
}

// A search that has used up its turn has proved nothing.
func TestAStubbornEngineOutOfStepsIsUndecided(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: knightOn(10, 10), Closed: true})
	p := Default
	p.StubbornEffort = 1
	branching := p.stubborn(t.Context(), task)[1]
	if _, err := branching(1); err != graph.ErrUndecided {
		t.Fatalf("the first turn gives %v", err)
	}
	if path, err := takeTurns(forever, branching); err != nil || !oracle.Solves(task, path) {
		t.Errorf("more turns give %v, %v", path, err)
	}
}
