package count

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

func TestEveryPolicyAgreesWithTheOracle(t *testing.T) {
	ctx := t.Context()
	for _, numbered := range []bool{false, true} {
		oracle.Check(t, 250, numbered, func(t *rapid.T, c oracle.Case) {
			p := Default
			if rapid.Bool().Draw(t, "no easy sweep") {
				p.EasyWidth = 0
			}
			if rapid.Bool().Draw(t, "no quick listing") {
				p.QuickListing = 0
			}
			if total, err := p.Count(ctx, c.Task, Options{Workers: 1, MaxMemory: 1 << 28}); err != nil {
				c.Judge(t, true)(nil, err)
			} else if total.Int64() != int64(len(c.Answers)) {
				t.Fatalf("Count = %v, want %d", total, len(c.Answers))
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	plain := oracle.Task(t, compile.Spec{Grid: oracle.Knight(6, 6)})
	clued := oracle.Task(t, compile.Spec{Grid: oracle.Knight(6, 6), Clues: []compile.Clue{{Index: 9}}})
	p := Default
	p.HopelessWidth = 12
	p.QuickListing = 10
	p.MaxListingCost = 100
	_, err := p.Count(t.Context(), plain, Options{Workers: 1})
	if err != ErrTooWide || p.CheckBoard(0, 6) != err || p.CheckBoard(0, 5) != nil {
		t.Errorf("too wide to sweep and too long to list: %v", err)
	}
	_, err = p.Count(t.Context(), clued, Options{Workers: 1})
	if _, refused := errors.AsType[work.TooLarge](err); !refused {
		t.Errorf("too long to list: %v", err)
	}
	plain.Constraints |= 1 << 31
	if _, err := Default.Count(t.Context(), plain, Options{Workers: 1}); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("a kind of constraint that no engine supports: %v", err)
	}
}

// A subproblem of a task has lost the mirror that the whole has, and no engine may still lean on it.
func TestASubproblemKeepsOnlyItsOwnSymmetries(t *testing.T) {
	ctx := t.Context()
	whole := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 2, Cols: 4, Moves: oracle.Leaper(0, 1)}})
	n := int32(whole.Len())
	for _, start := range whole.Starts() {
		for _, end := range whole.Ends() {
			subproblem, _ := whole.Restricted(ctx, func(u, v int32) bool {
				return max(u, v) < n || min(u, v) == [...]int32{start, end}[max(u, v)-n]
			})
			plan, _ := frontier.NewPlan(ctx, subproblem)
			want := len(oracle.Answers(subproblem))
			got, err := plan.Count(ctx, Options{Workers: 1, MaxMemory: 1 << 28, Part: 1, Parts: 1})
			if refuted := graph.Refuted(plan.Refute(ctx, 1<<20)); refuted != (want == 0) || want > 0 && (err != nil || got.Int64() != int64(want)) {
				t.Errorf("from %d to %d: refuted %v, counted %v, %v; want %d", start, end, refuted, got, err, want)
			}
		}
	}
}
