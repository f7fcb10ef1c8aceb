package decide

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"github.com/knightstour/knightstour/internal/clue"
	"github.com/knightstour/knightstour/internal/cover"
	"github.com/knightstour/knightstour/internal/exact"
	"github.com/knightstour/knightstour/internal/frontier"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/price"
	"github.com/knightstour/knightstour/internal/sample"
	"github.com/knightstour/knightstour/internal/work"
)

// Find returns an answer to t, a graph.NoTour, a work.TooLarge, or the error of the context.
func (p Policy) Find(ctx context.Context, t *graph.Task) ([]int32, error) {
	return p.Try(ctx, t, forever)
}

// forever is more turns than can be taken.
const forever = math.MaxInt

// Try is Find, but returns graph.ErrUndecided after the given number of turns.
// With none, it does only what takes about linear time.
func (p Policy) Try(ctx context.Context, t *graph.Task, turns int) ([]int32, error) {
	switch byNumbers, err := p.route(t); {
	case err != nil:
		return nil, err
	case byNumbers:
		return p.tryNumbers(ctx, t, turns)
	}
	return p.tryMoves(ctx, t, turns)
}

// turnBytes is what the engines that take turns add to each vertex, beyond FindBytes.
const turnBytes = 150

func (p Policy) tryMoves(ctx context.Context, t *graph.Task, turns int) ([]int32, error) {
	covers := cover.New(ctx, t, 0)
	if path, err := covers.Solve(min(max(8, t.Len()/64), p.FirstMerges)); err != graph.ErrUndecided {
		return path, err
	}
	if err := work.Afford(t.Bytes() + int64(t.Len())*(FindBytes+turnBytes)); err != nil {
		return nil, err
	}
	t, err := narrowed(ctx, t, covers)
	if err != nil || turns == 0 {
		return nil, cmp.Or(err, graph.ErrUndecided)
	}
	plan, err := frontier.NewPlan(ctx, t)
	if err != nil {
		return nil, err
	}
	prices := price.New(ctx, t)
	engines := []engine{
		restarting(t.Len()+100, exact.NewFinder(ctx, t).Find), // enough to reach a leaf, and a little more
		func(effort int) ([]int32, error) { return nil, prices.Refute(scaled(8, effort)) },
		func(effort int) ([]int32, error) { return covers.Solve(scaled(16, effort)) },
	}
	if plan.Width <= p.WidestRefutation {
		engines = append(engines, sweeping(ctx, plan, t))
	}
	return takeTurns(turns, append(engines, p.stubborn(ctx, t)...)...)
}

// narrowed returns t without the edges that no cover uses, or the proof that it has a bottleneck.
func narrowed(ctx context.Context, t *graph.Task, covers *cover.Cover) (*graph.Task, error) {
	if err := t.CheckCuts(ctx); err != nil {
		return nil, err
	}
	t, err := covers.Usable()
	if err == nil {
		err = t.CheckCuts(ctx)
	}
	if graph.Refuted(err) {
		err = graph.NoTour("however the moves are shared out so that every square has one in and one out, they fall into separate loops")
	}
	return t, err
}

// sweeping looks for a proof with a sweep that keeps every state, and for an answer with one that keeps a sample.
// The sample grows with the effort until it is every state, or fills its memory.
func sweeping(ctx context.Context, plan *frontier.Plan, t *graph.Task) engine {
	const mostMemory = 1 << 30 // a quarter of the usual memory of a count
	verdict, turn := graph.ErrUndecided, uint64(0)
	samplers := sync.OnceValues(func() ([2]*sample.Plan, error) { return sample.NewPlans(ctx, t) })
	return func(effort int) ([]int32, error) {
		if effort < 8 { // too little to get across
			return nil, graph.ErrUndecided
		}
		if verdict == graph.ErrUndecided {
			verdict = plan.Refute(ctx, scaled(scaled(1024, t.Len()), effort))
		}
		if verdict != nil && verdict != graph.ErrUndecided {
			return nil, verdict
		}
		memory := min(mostMemory, work.DefaultMemory()) - int64(t.Len())*sample.PlanBytes
		if memory <= 0 {
			return nil, graph.ErrUndecided
		}
		sides, err := samplers()
		if err != nil {
			return nil, err
		}
		turn++
		side := sides[turn%2]
		return side.Draw(ctx, int(min(16*int64(effort), 1+memory/side.DrawBytes())), turn)
	}
}

func (p Policy) tryNumbers(ctx context.Context, t *graph.Task, turns int) ([]int32, error) {
	loose, err := p.tryMoves(ctx, t.Unnumbered(), min(turns, p.LooseTurns))
	if err != nil && err != graph.ErrUndecided || turns == 0 {
		return nil, cmp.Or(err, graph.ErrUndecided)
	}
	return p.meetNumbers(ctx, t, loose, 0, turns)
}

// meetNumbers is Try for a numbered task. It takes over an answer to t.Unnumbered(), if there is one.
func (p Policy) meetNumbers(ctx context.Context, t *graph.Task, loose []int32, seed uint64, turns int) ([]int32, error) {
	annealing := func(squaresAClue int) []engine {
		if loose == nil || t.Sums != nil || len(t.Clues)+len(t.Choices) > t.Len()/squaresAClue {
			return nil
		}
		annealer := clue.NewAnnealer(ctx, t, loose)
		return []engine{func(effort int) ([]int32, error) { return annealer.Find(scaled(8*t.Len(), effort)) }}
	}
	var summing []engine
	if p.suitsMagic(t) {
		sums, err := p.summing(ctx, t, seed)
		if err != nil {
			return nil, err
		} else if summing = append(summing, sums); !t.Asks.Within(clue.Takes) {
			return takeTurns(turns, sums)
		}
	}
	search, tooLarge := p.newSearch(ctx, t)
	if tooLarge != nil {
		if path, err := takeTurns(min(turns, p.AnnealingTurns), annealing(1)...); err != graph.ErrUndecided {
			return path, err
		}
		return nil, tooLarge
	}
	search.Vary(seed)
	engines := append(slices.Concat(summing, annealing(p.SquaresAClue)), func(effort int) ([]int32, error) { return search.Find(scaled(8*t.Len(), effort)) })
	var listers []engine
	for i := range 2 {
		if bytes := int64(i+1) * search.ShortlisterBytes(); t.Sums == nil && bytes <= p.LargestTrellis && work.Afford(bytes) == nil {
			listers = append(listers, shortlisting(ctx, t, i+2*int(seed>>48)))
		}
	}
	return takeTurns(turns, append(engines, together(p.ShortlistEffort, listers))...)
}

// shortlisting has a share of the work that grows with the board, from half of the search's on 8x8 to eight times it.
func shortlisting(ctx context.Context, t *graph.Task, seed int) engine {
	lister := sync.OnceValue(func() *clue.Shortlister { return clue.NewShortlister(ctx, t, seed) })
	return func(effort int) ([]int32, error) {
		return lister().Find(scaled(min(max(2, t.Len()/16), 64)*t.Len(), effort))
	}
}

// newSearch returns the clue search of t, or a work.TooLarge.
func (p Policy) newSearch(ctx context.Context, t *graph.Task) (*clue.Search, error) {
	if t.Len() > p.LargestClueSearch {
		return nil, work.Refuse("clues in the middle of a tour can be searched on at most %d squares", p.LargestClueSearch)
	}
	if err := work.Afford(clue.Bytes(t)); err != nil {
		return nil, err
	}
	return clue.NewSearch(ctx, t), nil
}

// RefuteNear is a short search for the proof that a numbered task has no answer, where any answer is likely to be
// much like the given path. It returns a graph.NoTour, or graph.ErrUndecided if there is an answer or it cannot tell.
func (p Policy) RefuteNear(ctx context.Context, t *graph.Task, path []int32) error {
	if _, err := p.route(t); err != nil {
		return err
	}
	search, err := p.newSearch(ctx, t)
	if err != nil {
		return err
	}
	return search.RefuteNear(path, max(1, p.NearWork/t.Len()))
}

// Repair returns an answer that keeps most of the moves of a path that is stuck, or a graph.NoTour,
// or graph.ErrUndecided. It is a heuristic, with no search behind it.
func (p Policy) Repair(ctx context.Context, t *graph.Task, path []int32, seed uint64) ([]int32, error) {
	const smallBoardWork = 1 << 18 // rounds times vertices: a small board has few ways to merge, and rounds are cheap
	if err := work.Afford(t.Bytes() + int64(t.Len())*FindBytes); err != nil {
		return nil, err
	}
	covers := cover.New(ctx, t, seed)
	covers.Follow(path)
	return covers.Solve(max(p.FirstMerges, smallBoardWork/t.Len()))
}
