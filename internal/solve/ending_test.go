package solve

import (
	"context"
	"fmt"
	"math"
	"testing"

	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// policyWith returns the default policy with some changes.
func policyWith(change func(*Policy)) Policy {
	p := Default
	change(&p)
	return p
}

// solver is New under another policy.
func (p Policy) solver(ctx context.Context, t *graph.Task) *Solver {
	s := New(ctx, t)
	s.policy = p
	return s
}

// alone runs one engine, with no other to decide first.
func alone(newEngine func(context.Context) Engine) oracle.Job {
	return func(ctx context.Context) (string, error) {
		path, err := Interleave(Forever, newEngine(ctx))
		return fmt.Sprint(path), err
	}
}

func finding(p Policy, t *graph.Task) oracle.Job {
	return func(ctx context.Context) (string, error) {
		path, err := p.solver(ctx, t).Find()
		return fmt.Sprint(path), err
	}
}

// The root package ends each public call at every look. These are the engines and methods that
// the default policy keeps for problems that are too large for that.
func TestEndingTheLateEngines(t *testing.T) {
	var (
		open   = oracle.Task(t, compile.Spec{Grid: oracle.Knight(3, 7)})
		closed = oracle.Task(t, compile.Spec{Grid: oracle.Knight(5, 6), Closed: true})
		none   = oracle.Task(t, compile.Spec{Grid: oracle.Knight(4, 6), Closed: true})
		clue   = []compile.Clue{{Index: 16, At: grid.Point{Row: 2, Col: 2}}}
		clued  = oracle.Task(t, compile.Spec{Grid: oracle.Knight(5, 6), Clues: clue})
		summed = oracle.Task(t, compile.Spec{Grid: oracle.Knight(4, 7), Magic: grid.AllCols})

		unmerged = policyWith(func(p *Policy) { p.FirstMerges = 0 })
	)
	branching := func(task *graph.Task) oracle.Job {
		return alone(func(ctx context.Context) Engine { return New(ctx, task).branching(task) })
	}
	sweep := func(task *graph.Task) oracle.Job {
		plan, err := frontier.NewPlan(t.Context(), task)
		if err != nil {
			t.Fatal(err)
		}
		return alone(func(ctx context.Context) Engine { return New(ctx, task).sweeping(plan) })
	}
	oracle.EndEach(t, map[string]oracle.Job{
		"interleaving":      finding(unmerged, closed),
		"branching":         branching(open),
		"branching refutes": branching(none),
		"sweep refutes":     sweep(none),
		"clue search":       finding(policyWith(func(p *Policy) { p.MinSquaresPerClue = math.MaxInt }), clued),
		"annealing":         finding(policyWith(func(p *Policy) { p.MaxClueVertices = 0 }), clued),
		"beliefs": alone(func(ctx context.Context) Engine {
			s := New(ctx, clued)
			search, _ := s.ClueSearch()
			return s.believing(search, 0)
		}),
		"sums":          finding(Default, summed),
		"sums as clues": finding(policyWith(func(p *Policy) { p.MaxMagicVertices = 0 }), summed),
	})
}
