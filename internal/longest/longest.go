package longest

import (
	"cmp"
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/longest/branch"
	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/longest/rotate"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/solve/cover"
)

// A Policy is the thresholds for a longest path. Steps are those of a work.Meter.
type Policy struct {
	// TourWork is the effort times the vertices that go to looking for a whole tour, before any shorter path.
	TourWork int

	// Merges is the rounds of merging for the first cycle of a part. With none, only the complete search finds any.
	Merges int

	// In the first turn, a part gets so many steps of growing and of searching for each vertex.
	GrowSteps, SearchSteps int

	// Each turn doubles them, but growing gets only a Patience-th of that after a turn in which it gained nothing.
	Patience int
}

// Default is the policy of the library.
var Default = Policy{TourWork: 1 << 10, Merges: 8, GrowSteps: 500, SearchSteps: 2000, Patience: 2}

// Supported is the kinds of constraint that every engine of a longest path honours.
const Supported = cover.Supported & rotate.Supported & branch.Supported

// TryTour is Find for as long as is fair to a caller who may need a shorter path soon.
func (p Policy) TryTour(ctx context.Context, t *graph.Task) ([]int32, error) {
	return solve.New(ctx, t).Try(solve.RoundsWithin(p.TourWork, t))
}

// Longest returns the longest answer to whole, or a graph.NoTour if it has none. With any other error,
// it returns the longest so far, if any. If it is still open whether some answer has every square,
// tour is the task of that, and otherwise nil. Toured means that the path is an answer to that task instead.
//
// The parts take turns. In each, rotations raise the best length and the search lowers
// the part's ceiling, until they meet.
func (p Policy) Longest(ctx context.Context, whole *component.Component, tour *graph.Task) (path []int32, toured bool, err error) {
	r := &race{Policy: p, ctx: ctx, best: 2, most: whole.Graph.Len()}
	if tour == nil {
		r.most--
	}
	err = whole.Divide(ctx, &r.best, r.enter)
	for turn := 1; err == nil; turn++ {
		r.runners = slices.DeleteFunc(r.runners, func(u *runner) bool { return r.ceiling(u) <= r.best })
		if len(r.runners) == 0 {
			break
		}
		slices.SortStableFunc(r.runners, func(a, b *runner) int { return cmp.Compare(b.ceiling, a.ceiling) })
		if r.ceiling(r.runners[0]) == whole.Graph.Len() {
			switch path, err := solve.New(ctx, tour).Try(solve.RoundsWithin(p.TourWork, tour)+turn); {
			case err == nil:
				return path, true, nil
			case graph.Refuted(err):
				r.most--
			}
		}
		for i := 0; i < len(r.runners) && err == nil; i++ {
			err = r.run(r.runners[i], turn)
		}
	}
	switch {
	case r.leader != nil:
		return r.leader.Answer(r.cycle), false, err
	case err != nil:
		return nil, false, err
	case whole.Cycle:
		return nil, false, graph.NoTour("no closed path, however short, does all that is asked")
	}
	return nil, false, graph.NoTour("no path, however short, does all that is asked")
}

// A race is the search for the longest cycle among several parts.
type race struct {
	Policy
	ctx     context.Context
	runners []*runner

	leader *component.Component
	cycle  []int32 // the longest so far, which is of the leader
	best   int     // its length, or 2
	most   int     // the ceiling of all
}

// A runner is a part with its engines.
type runner struct {
	*component.Component
	ceiling int
	grower  *rotate.Grower
	gaining bool // the grower gained in its last turn

	search  *branch.Search
	leaning int // the length of the cycle that the search leans to
}

func (r *race) ceiling(u *runner) int { return u.Fit(min(u.ceiling, r.most)) }

// enter adds a part to the race, and does for it what takes about linear time.
func (r *race) enter(part *component.Component) (err error) {
	u := &runner{Component: part, gaining: true}
	if u.ceiling, err = part.Ceiling(r.ctx); err != nil || r.ceiling(u) <= r.best {
		return err
	}
	u.grower = rotate.NewGrower(r.ctx, part)
	err = r.seed(u, 0)
	if r.ceiling(u) > r.best {
		r.runners = append(r.runners, u)
	}
	return err
}

// seed gives the grower a cycle from a cover. The largest may never reach what is needed,
// so only every other turn tries it.
func (r *race) seed(u *runner, turn int) error {
	found, ceiling, err := cover.Long(r.ctx, u.Component, uint64(turn), r.Merges)
	u.ceiling = min(u.ceiling, ceiling)
	r.adopt(u, found.Needed)
	if turn%2 == 0 && r.ceiling(u) > r.best {
		r.adopt(u, found.Largest)
	}
	return err
}

// adopt gives the grower a cycle, if there is one, and then notes its best.
func (r *race) adopt(u *runner, cycle []int32) {
	if cycle != nil {
		u.grower.Adopt(cycle)
	}
	if best := u.grower.Best(); len(best) > r.best {
		r.leader = u.Component
		r.cycle = append(r.cycle[:0], best...)
		r.best = len(best)
	}
}

// run gives a part one turn, from 1.
func (r *race) run(u *runner, turn int) (err error) {
	size := work.Scale(u.Graph.Len(), 1<<min(turn-1, 30))
	if r.ceiling(u) <= r.best {
		return nil
	}
	if !u.grower.HasAnswer() && turn > 1 {
		if err := r.seed(u, turn); err != nil {
			return err
		}
	}
	before := len(u.grower.Best())
	steps := work.Scale(size, r.GrowSteps)
	if !u.gaining {
		steps /= r.Patience
	}
	err = u.grower.Grow(steps, r.ceiling(u))
	r.adopt(u, nil)
	u.gaining = len(u.grower.Best()) > before
	steps = work.Scale(size, r.SearchSteps)
	if u.gaining {
		steps /= 2 * r.Patience
	}
	if err != nil || r.ceiling(u) <= r.best || branch.TooFewSteps(steps, u.Component) {
		return err
	}
	return r.runSearch(u, steps)
}

func (r *race) runSearch(u *runner, steps int) (err error) {
	if u.search == nil {
		if err := work.Afford(int64(len(r.runners)) * branch.Bytes(u.Component)); err != nil {
			return err
		}
		if u.search, err = branch.New(r.ctx, u.Component); err != nil {
			return err
		}
	}
	if best := u.grower.Best(); len(best) > u.leaning {
		u.search.Lean(best)
		u.leaning = len(best)
	}
	cycle, ceiling, err := u.search.Longer(r.best, steps)
	u.ceiling = min(u.ceiling, ceiling)
	r.adopt(u, cycle)
	return err
}
