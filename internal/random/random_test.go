package random

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// drawPolicies forces each way to draw, as far as the task lets it.
var drawPolicies = []struct {
	name    string
	uniform bool
	force   func(*Policy)
}{
	{"covers", true, func(*Policy) {}},
	{"pairings", true, func(p *Policy) { p.MaxCoverVertices, p.MaxListingCost = 0, 0 }},
	{"listing", true, func(p *Policy) { p.Diagram.Layer = 0 }},
	{"chain", true, func(p *Policy) { p.Diagram.Arcs, p.MaxListed = 0, 0 }},
	{"merging", false, func(p *Policy) { p.Diagram.States, p.MaxListingCost, p.MaxChainVertices, p.PilotWork = 0, 0, 0, 0 }},
}

func forcing(force func(*Policy)) Policy {
	p := Default
	force(&p)
	return p
}

func TestEveryDrawIsAnAnswer(t *testing.T) {
	ctx := t.Context()
	for _, numbered := range []bool{false, true} {
		oracle.Check(t, 150, numbered, func(t *rapid.T, c oracle.Case) {
			p := forcing(rapid.SampledFrom(drawPolicies).Draw(t, "policy").force)
			p.PilotWork /= 64
			draw, err := p.NewSource(ctx, c.Task, rand.New(rand.NewPCG(1, 2)))
			if err != nil {
				c.Judge(t, true)(nil, err)
				return
			}
			for range 3 {
				c.Judge(t, true)(draw())
			}
		})
	}
}

func TestDrawsAreUniform(t *testing.T) {
	knight := func(rows, cols int) *grid.Grid { return &grid.Grid{Rows: rows, Cols: cols, Moves: grid.Knight} }
	king := &grid.Grid{Rows: 3, Cols: 3, Moves: append(oracle.Leaper(0, 1), oracle.Leaper(1, 1)...)}
	for _, spec := range []compile.Spec{
		{Grid: knight(4, 5)},
		{Grid: knight(5, 5), Clues: []compile.Clue{{}}},
		{Grid: knight(5, 5), Clues: []compile.Clue{{Index: 4, At: grid.Point{Row: 1, Col: 1}}}},
		{Grid: king},
		{Grid: king, Closed: true, Use: []compile.Link{{{}, {Col: 1}}}},
		{Grid: king, Closed: true, Choices: []compile.Choice{{Indexes: []int{0, 3}}}},
	} {
		task := oracle.Task(t, spec)
		answers := len(oracle.Answers(task))
		for _, way := range drawPolicies {
			if !way.uniform {
				continue
			}
			const each = 6
			draw, err := forcing(way.force).NewSource(t.Context(), task, rand.New(rand.NewPCG(3, 4)))
			seen := map[string]float64{}
			for i := 0; i < each*answers && err == nil; i++ {
				var path []int32
				path, err = draw()
				seen[fmt.Sprint(oracle.Normal(task, path))]++
			}
			chiSquared := float64(each * (answers - len(seen)))
			for _, n := range seen {
				chiSquared += (n - each) * (n - each) / each
			}
			if err != nil || chiSquared > float64(answers)+5*math.Sqrt(2.2*float64(answers)) {
				t.Errorf("%s on %v: chi squared %.0f over %d answers: %v", way.name, spec, chiSquared, answers, err)
			}
		}
	}
}

// A long board keeps only some layers of weights, and must draw as if it kept all.
func TestDrawsDoNotDependOnWhatIsKept(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 3, Cols: 400, Moves: grid.Knight}, Closed: true})
	var paths [2][]int32
	for i, states := range []int{1 << 22, 1 << 14} {
		draw, err := forcing(func(p *Policy) { p.Diagram.States = states }).NewSource(t.Context(), task, rand.New(rand.NewPCG(5, 6)))
		for range 2 {
			if err == nil {
				paths[i], err = draw()
			}
		}
		if err != nil || !oracle.Solves(task, paths[i]) {
			t.Fatal(err)
		}
	}
	if !slices.Equal(paths[0], paths[1]) {
		t.Error("the draws differ")
	}
}

func TestDrawsStopWithTheirContext(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 3, Cols: 11, Moves: grid.Knight}})
	for _, way := range drawPolicies[1:] {
		oracle.Interrupt(t, func(ctx context.Context) error {
			draw, err := forcing(way.force).NewSource(ctx, task, rand.New(rand.NewPCG(7, 8)))
			if err == nil {
				_, err = draw()
			}
			return err
		})
	}
}

// These are the methods that the default policy keeps for problems that are too large to end at every look.
func TestEndingTheLateMethods(t *testing.T) {
	drawing := func(s compile.Spec, force func(*Policy)) oracle.Job {
		task := oracle.Task(t, s)
		return func(ctx context.Context) (string, error) {
			draw, err := forcing(force).NewSource(ctx, task, rand.New(rand.NewPCG(1, 1)))
			if err != nil {
				return "", err
			}
			path, err := draw()
			return fmt.Sprint(path), err
		}
	}
	closed := compile.Spec{Grid: oracle.Knight(5, 6), Closed: true}
	clued := compile.Spec{Grid: oracle.Knight(3, 4), Clues: []compile.Clue{{Index: 2, At: grid.Point{Row: 2}}}}
	oracle.EndEach(t, map[string]oracle.Job{
		"chain":     drawing(closed, func(p *Policy) { p.MinWideFrontier = 0 }),
		"shuffle":   drawing(closed, func(p *Policy) { p.MinWideFrontier, p.MaxChainVertices = 0, 0 }),
		"rejecting": drawing(clued, func(p *Policy) { p.MaxListingCost = 0 }),
	})
}

// Within the same limits, a board that is too wide for a diagram of answers still has one of cycle covers.
func TestCoversReachWiderBoards(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: oracle.Knight(5, 8), Closed: true})
	plan, err := frontier.NewPlan(t.Context(), task)
	if err != nil {
		t.Fatal(err)
	}
	for maxVertices, want := range map[int]error{task.Len(): nil, 0: graph.ErrUndecided} {
		p := Default.Hasty()
		p.Diagram.Layer = 1 << 13
		p.MaxCoverVertices = maxVertices
		if _, err := p.sweepSource(t.Context(), task, plan, rand.New(rand.NewPCG(1, 1))); err != want {
			t.Errorf("with covers on up to %d vertices: got %v, want %v", maxVertices, err, want)
		}
	}
}

// Neither a wide board nor a hasty caller may wait for the exact methods.
func TestQuickSourcesTakeLittleWork(t *testing.T) {
	for side, p := range map[int]Policy{8: Default, 6: Default.Hasty()} {
		task := oracle.Task(t, compile.Spec{Grid: oracle.Knight(side, side)})
		const ampleLooks = 200
		if _, err := p.NewSource(oracle.EndingAfter(ampleLooks), task, rand.New(rand.NewPCG(1, 1))); err != nil {
			t.Errorf("%dx%d: %v", side, side, err)
		}
	}
}
