package decide

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/knightstour/knightstour/internal/compile"
	"github.com/knightstour/knightstour/internal/frontier"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/oracle"
)

type job = func(context.Context) (string, error)

func knightOn(rows, cols int, holes ...int) *grid.Grid {
	return &grid.Grid{Rows: rows, Cols: cols, Moves: grid.Knight, Holes: holes}
}

// policyWith returns the default policy with some changes.
func policyWith(change func(*Policy)) Policy {
	p := Default
	change(&p)
	return p
}

// alone runs one engine, with no other to decide first.
func alone(newEngine func(context.Context) engine) job {
	return func(ctx context.Context) (string, error) {
		path, err := takeTurns(forever, newEngine(ctx))
		return fmt.Sprint(path), err
	}
}

func finding(p Policy, t *graph.Task) job {
	return func(ctx context.Context) (string, error) {
		path, err := p.Find(ctx, t)
		return fmt.Sprint(path), err
	}
}

func drawing(p Policy, t *graph.Task) job {
	return func(ctx context.Context) (string, error) {
		draw, err := p.Draws(ctx, t, rand.New(rand.NewPCG(1, 1)))
		if err != nil {
			return "", err
		}
		path, err := draw()
		return fmt.Sprint(path), err
	}
}

// The root package ends each public call at every look. These are the engines and methods that
// the default policy keeps for problems that are too large for that.
func TestEndingTheLateEngines(t *testing.T) {
	var (
		open   = oracle.Task(t, compile.Spec{Grid: knightOn(3, 7)})
		closed = oracle.Task(t, compile.Spec{Grid: knightOn(5, 6), Closed: true})
		none   = oracle.Task(t, compile.Spec{Grid: knightOn(4, 6), Closed: true})
		clue   = []compile.Clue{{Index: 16, At: grid.Point{Row: 2, Col: 2}}}
		second = []compile.Clue{{Index: 2, At: grid.Point{Row: 2, Col: 0}}}
		clued  = oracle.Task(t, compile.Spec{Grid: knightOn(5, 6), Clues: clue})
		summed = oracle.Task(t, compile.Spec{Grid: knightOn(4, 7), Magic: grid.AllCols})
		turned = &compile.Spec{Grid: knightOn(6, 6), Closed: true, Symmetry: grid.QuarterTurn}

		eager    = policyWith(func(p *Policy) { p.StubbornEffort = 1 })
		unmerged = policyWith(func(p *Policy) { p.FirstMerges = 0 })
		unlisted = policyWith(func(p *Policy) { p.Draw.Listing = 0 })
		unswept  = policyWith(func(p *Policy) { p.Draw.OpenWidth = 0 })
		shuffled = policyWith(func(p *Policy) {
			p.Draw.OpenWidth = 0
			p.Draw.LongestChain = 0
		})
	)
	stubborn := func(i int, task *graph.Task) job {
		return alone(func(ctx context.Context) engine { return eager.stubborn(ctx, task)[i] })
	}
	sweep := func(task *graph.Task) job {
		plan, err := frontier.NewPlan(t.Context(), task)
		if err != nil {
			t.Fatal(err)
		}
		return alone(func(ctx context.Context) engine { return sweeping(ctx, plan, task) })
	}
	longest := func(p Policy, s compile.Spec) job {
		c, err := compile.Longest(t.Context(), &s)
		if err != nil {
			t.Fatal(err)
		}
		return func(ctx context.Context) (string, error) {
			path, _, err := p.Longest(ctx, c.Part, nil)
			if path != nil && !isAnswer(c.Part, path) {
				t.Errorf("%v is no path", path)
			}
			return fmt.Sprint(len(path)), err
		}
	}
	searching := policyWith(func(p *Policy) { p.Long.Merges = 0 })
	one := Resources{Workers: 1, MaxMemory: 1 << 28}

	for name, job := range map[string]job{
		"turns":             finding(unmerged, closed),
		"rotations":         stubborn(0, closed),
		"branching":         stubborn(1, open),
		"branching refutes": stubborn(1, none),
		"sweep":             sweep(open),
		"sweep refutes":     sweep(none),
		"clue search":       finding(policyWith(func(p *Policy) { p.SquaresAClue = math.MaxInt }), clued),
		"annealing":         finding(policyWith(func(p *Policy) { p.LargestClueSearch = 0 }), clued),
		"shortlists": alone(func(ctx context.Context) engine {
			search, _ := Default.newSearch(ctx, clued)
			return Default.shortlisting(ctx, clued, search, 0)
		}),
		"sums":              finding(Default, summed),
		"sums as clues":     finding(policyWith(func(p *Policy) { p.LargestMagic = 0 }), summed),
		"draw by chain":     drawing(unswept, closed),
		"draw by shuffle":   drawing(shuffled, closed),
		"draw by rejecting": drawing(unlisted, oracle.Task(t, compile.Spec{Grid: knightOn(3, 4), Clues: second})),
		"longest by search": longest(searching, compile.Spec{Grid: knightOn(4, 4)}),
		"longest by turns":  longest(Default, compile.Spec{Grid: knightOn(4, 6), Closed: true}),
		"count by pieces": func(ctx context.Context) (string, error) {
			p := policyWith(func(p *Policy) { p.Symmetric.ShortSeam = math.MaxInt })
			total, err := p.CountSymmetric(ctx, turned, one)
			return total.String(), err
		},
		"draw by cases": func(ctx context.Context) (tour string, err error) {
			p := Default // each case is listed by itself, so only the lifter looks at the context
			p.Draw.Diagram.Layer = 0
			p.Draw.Listed = 200
			err = p.DrawSymmetric(ctx, turned, rand.New(rand.NewPCG(1, 1)), func(at func(int) grid.Point) error {
				tour = fmt.Sprint(squaresOf(turned, at))
				return errLifted
			})
			if err == errLifted {
				return tour, nil
			}
			return tour, err
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := job(t.Context())
			if refutes := strings.HasSuffix(name, "refutes"); refutes != graph.Refuted(err) || !refutes && err != nil {
				t.Fatal(err)
			}
			oracle.EndAtEveryLook(t, job)
			oracle.EndAtEveryPlace(t, job)
		})
	}
}
