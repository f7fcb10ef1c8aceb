package solve

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve/clue"
	"github.com/knightstour/knightstour/internal/solve/exact"
	"github.com/knightstour/knightstour/internal/solve/magic"
)

// tryNumbers is Try for a Numbered task. The engines for moves go first, on t.Unnumbered():
// a proof of theirs holds for t too, and an answer of theirs is a loose one, to work from.
func (p Policy) tryNumbers(ctx context.Context, t *graph.Task, turns int) ([]int32, error) {
	loose, err := p.tryMoves(ctx, t.Unnumbered(), min(turns, p.LooseTurns))
	if err != nil && err != graph.ErrUndecided || turns == 0 {
		return nil, cmp.Or(err, graph.ErrUndecided)
	}
	sums, err := p.PlanSums(ctx, t, loose)
	if err != nil {
		return nil, err
	}
	return p.MeetNumbers(ctx, t, sums, loose, 0, turns)
}

// MeetNumbers lets the engines for numbers take turns. It is given the plan from
// PlanSums, and takes over a loose answer; either may be nil.
func (p Policy) MeetNumbers(ctx context.Context, t *graph.Task, sums *magic.Plan, loose []int32, seed uint64, turns int) ([]int32, error) {
	var engines []engine
	if sums != nil {
		engines = append(engines, summing(ctx, t, sums, seed))
		if !t.Constraints.Within(clue.Supported) {
			return Interleave(turns, engines...)
		}
	}
	search, tooLarge := p.NewSearch(ctx, t)
	if tooLarge != nil {
		if path, err := Interleave(min(turns, p.AnnealingTurns), annealing(ctx, t, loose, 1)...); err != graph.ErrUndecided {
			return path, err
		}
		return nil, tooLarge
	}
	search.Vary(seed)
	searching := func(effort int) ([]int32, error) { return search.Find(work.Scale(8*t.Len(), effort)) }
	engines = append(engines, annealing(ctx, t, loose, p.SquaresAClue)...)
	return Interleave(turns, append(engines, searching, p.shortlisting(ctx, t, search, seed))...)
}

// annealing returns the annealer as an engine, or none if it cannot take t, or t has
// fewer than so many squares for each clue.
func annealing(ctx context.Context, t *graph.Task, loose []int32, squaresAClue int) []engine {
	if loose == nil || t.Sums != nil || !fewClues(t, squaresAClue) {
		return nil
	}
	annealer := clue.NewAnnealer(ctx, t, loose)
	return []engine{func(effort int) ([]int32, error) { return annealer.Find(work.Scale(8*t.Len(), effort)) }}
}

func fewClues(t *graph.Task, squaresAClue int) bool {
	return len(t.Clues)+len(t.Choices) <= t.Len()/squaresAClue
}

// shortlisting runs up to two shortlists side by side. Each has a share of the work that grows with the board,
// from half of the search's on 8x8 to eight times it.
func (p Policy) shortlisting(ctx context.Context, t *graph.Task, search *clue.Search, seed uint64) engine {
	var listers []engine
	for i := range 2 {
		if bytes := int64(i+1) * search.ShortlisterBytes(); t.Sums != nil || bytes > p.LargestTrellis || work.Afford(bytes) != nil {
			break
		}
		lister := sync.OnceValue(func() *clue.Shortlister { return clue.NewShortlister(ctx, t, i+2*int(seed>>48)) })
		listers = append(listers, func(effort int) ([]int32, error) {
			return lister().Find(work.Scale(min(max(2, t.Len()/16), 64)*t.Len(), effort))
		})
	}
	return together(p.ShortlistEffort, listers)
}

// NewSearch returns the clue search of t, or a work.TooLarge.
func (p Policy) NewSearch(ctx context.Context, t *graph.Task) (*clue.Search, error) {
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
	if !t.Constraints.Within(clue.Supported) {
		return refusal(t)
	}
	search, err := p.NewSearch(ctx, t)
	if err != nil {
		return err
	}
	return search.RefuteNear(path, max(1, p.NearWork/t.Len()))
}

// listClues is List by the clue search, or by sifting.
func listClues[P any](ctx context.Context, p Policy, t *graph.Task, guide []int32, to graph.Listing[P]) error {
	search, err := p.NewSearch(ctx, t)
	if err == nil && guide == nil {
		guide, err = p.Find(ctx, t)
	}
	if err != nil {
		return err
	}
	switch sifts, err := p.siftsFaster(ctx, t, search); {
	case err != nil:
		return err
	case sifts:
		return exact.List(ctx, t.Unnumbered(), guide, sifted(t, to))
	}
	return search.List(guide, math.MaxInt64, func(path []int32) error { return to.Yield(to.Pack(graph.Batch{Paths: path, Images: to.Group})) })
}

// siftsFaster reports whether to list a task as if it had no numbers, and keep the answers that meet them.
// A node of that search is far cheaper, so it wins where the numbers rule out little.
func (p Policy) siftsFaster(ctx context.Context, t *graph.Task, search *clue.Search) (bool, error) {
	const probes = 10
	if t.Len() > p.LargestSifting || t.Sums != nil {
		return false, nil
	}
	searching, err := searchCost(t, search, probes, p.LongestSifting)
	if err != nil || searching < p.SiftingSetUp {
		return false, err
	}
	sifting, err := exact.Estimate(ctx, t.Unnumbered(), 10*probes, searching)
	return sifting < searching, err
}

// sifted returns the listing of t.Unnumbered() that passes on just the answers to t.
func sifted[P any](t *graph.Task, to graph.Listing[P]) graph.Listing[P] {
	pack := to.Pack
	to.InStrands, to.Pack = false, func(batch graph.Batch) P {
		var kept []int32
		for path := range slices.Chunk(batch.Paths, t.Len()) {
			kept = t.AppendNumberings(kept, path)
		}
		return pack(graph.Batch{Paths: kept, Images: batch.Images})
	}
	return to
}

// cluesCost is ListingCost by the clue search, whose probes are dear.
func (p Policy) cluesCost(ctx context.Context, t *graph.Task, probes int, ceiling float64) (float64, error) {
	search, err := p.NewSearch(ctx, t)
	if err != nil {
		return 0, err
	}
	return searchCost(t, search, max(1, probes/10), ceiling)
}

func searchCost(t *graph.Task, search *clue.Search, probes int, ceiling float64) (float64, error) {
	nodes, err := search.Estimate(probes, ceiling/NodeCost(t))
	return nodes * NodeCost(t), err
}

// NodeCost is the measured cost of a node of the clue search, which looks at each row of each vertex a few times.
func NodeCost(t *graph.Task) float64 { return float64(t.Len()) * float64(t.Len()+200) / 400 }
