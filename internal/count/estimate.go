package count

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"github.com/knightstour/knightstour/internal/count/sample"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve"
)

// An estimate is the mean of independent runs of package sample, and its error comes from their spread: their
// variance over the square of their mean. If the population is too small, a few rare runs hold most of the mean,
// and the others show too little of both. So trial runs first find a population at which the spread is small.
// The answer comes from fresh runs, since trials that pass are a biased lot.
//
// Runs go in batches whose sizes depend only on the runs before, so the number of cores changes nothing.

// EstimateSupported is the kinds of constraint that Estimate honours.
const EstimateSupported = sample.Supported

// EstimateBytes is what Estimate adds to each vertex of a task, apart from its populations.
const EstimateBytes = solve.FindBytes + solve.InterleaveBytes + sample.PlanBytes

// An EstimatePolicy is the thresholds of Estimate.
type EstimatePolicy struct {
	// The population begins at FirstPopulation and grows fourfold, up to LastPopulation.
	FirstPopulation, LastPopulation int

	// One sweep that keeps every state is tried first, with the room of FewestRuns runs, up to ExactPopulation.
	// On a wide board that fails within a few steps.
	ExactPopulation int

	// Trials is the runs by which a population is judged. It must have a spread under WidestSpread.
	Trials       int
	WidestSpread float64

	// FewestRuns are enough to tell an error by. A population that would need more than ManyRuns grows, if it is
	// under AmplePopulation: on a narrow board that saves work, and on any other it costs none.
	FewestRuns, ManyRuns, AmplePopulation int

	// The work is in the square of the vertices, and comes to a day at MostVertices. Up to NarrowWidth,
	// a population can hold all the states that matter, and the work is linear.
	MostVertices, NarrowWidth int
}

// DefaultEstimate is the policy of the library.
var DefaultEstimate = EstimatePolicy{
	FirstPopulation: 64,
	LastPopulation:  1 << 22,
	ExactPopulation: 1 << 19,
	Trials:          16,
	WidestSpread:    0.25,
	FewestRuns:      32,
	ManyRuns:        256,
	AmplePopulation: 1 << 16,
	MostVertices:    200_000,
	NarrowWidth:     11,
}

// An Estimate is a number of answers, with its relative standard error. The zero value says nothing.
type Estimate struct {
	Answers *big.Float
	Error   float64
}

// EstimateOptions are what an estimate is asked for.
type EstimateOptions struct {
	Seed      uint64
	Precision float64
	Workers   int
}

// checkSize refuses so many vertices in an order of that width, if they would take too long.
func (p EstimatePolicy) checkSize(vertices, width int) error {
	if vertices <= p.MostVertices || width <= p.NarrowWidth {
		return nil
	}
	return work.Refuse("an estimate would take days on more than %d squares, unless the board is very narrow",
		p.MostVertices)
}

// CheckBoard refuses, before it is compiled, a board that is too large for Estimate.
// It takes the least width that the board can have: the squares in an average line, or two lines for a knight.
func (p EstimatePolicy) CheckBoard(s *compile.Spec) error {
	squares := s.Grid.Len() - len(s.Clues)
	width := squares / max(s.Grid.Rows, s.Grid.Cols)
	if s.Grid.IsKnight() {
		width *= 2
	}
	return p.checkSize(squares, width)
}

// SupportsBoard reports whether a board is small enough for Estimate, even at the greatest width that it can have.
func (p EstimatePolicy) SupportsBoard(g *grid.Grid) bool {
	const widest = 241 // a knight on 120x120, which leaves a sweep a few slots to spare
	width := 0
	side := min(g.Rows, g.Cols)
	for _, m := range g.Moves { // they come in opposite pairs
		width = max(width, min(max(m.Row, m.Col), widest)*side+1)
	}
	if g.Wraps() { // the board is swept pressed flat
		width *= 2
	}
	return width <= widest && p.checkSize(g.Len(), width) == nil
}

// Estimate estimates the number of answers to t. With none, the error is a graph.NoTour.
// With any other error it returns what it has.
func (p EstimatePolicy) Estimate(ctx context.Context, t *graph.Task, aim EstimateOptions) (Estimate, error) {
	if t.Len() > p.MostVertices {
		width, err := sample.Width(ctx, t)
		if err := cmp.Or(err, p.checkSize(t.Len(), width)); err != nil {
			return Estimate{}, err
		}
	}
	if _, err := solve.New(ctx, t).Find(); err != nil { // no sample could prove that there is none
		return Estimate{}, err
	}
	if t.Len() == 1 {
		return Estimate{Answers: big.NewFloat(1)}, nil
	}
	plans, err := sample.NewPlans(ctx, t)
	if err == sample.ErrTooWide {
		err = work.Refuse("the board is too wide to estimate: a knight's limit is a shorter side of about 120, or 60 if the longer is wrapped")
	}
	if err != nil {
		return Estimate{}, err
	}

	e := &estimation{EstimatePolicy: p, EstimateOptions: aim, plans: plans, squares: t.Len(), seeds: rand.NewPCG(aim.Seed, 0)}
	for e.population = p.FirstPopulation; e.population <= p.LastPopulation; e.population *= 4 {
		if err := work.Afford(t.Bytes() + e.runBytes()); err != nil {
			return e.best, err
		}
		if done, err := e.try(ctx); done || err != nil {
			return e.best, err
		}
	}
	return e.best, work.Refuse("the tours are too rare or too uneven to estimate from a sample of %d states", p.LastPopulation)
}

// An estimation is an Estimate under way.
type estimation struct {
	EstimatePolicy
	EstimateOptions
	plans   [2]*sample.Plan
	squares int
	seeds   *rand.PCG

	population int
	best       Estimate
}

func (e *estimation) runBytes() int64 {
	return max(e.plans[0].Bytes(e.population), e.plans[1].Bytes(e.population))
}

// try reports whether the present population has reached the precision. If not, it is too small.
func (e *estimation) try(ctx context.Context) (done bool, err error) {
	if room := e.FewestRuns * e.population; room <= e.ExactPopulation && work.Afford(e.plans[0].Bytes(room)) == nil {
		answers, err := e.plans[0].Exact(ctx, room)
		if answers != nil {
			e.best = rounded(answers, e.squares)
		}
		if answers != nil || err != nil {
			return err == nil, err
		}
	}

	widest := e.WidestSpread
	if e.population < e.AmplePopulation {
		widest = min(widest, float64(e.ManyRuns)*e.Precision*e.Precision)
	}
	var trials tally
	for _, batch := range []struct {
		upTo  int
		slack float64 // a few runs can show only that a population is far too small
	}{{fewestToTell, 3}, {e.Trials, 1}} {
		err := e.run(ctx, &trials, batch.upTo-trials.runs())
		if trials.runs() >= fewestToTell && (err == nil || e.best.Answers == nil || trials.waryError() < e.best.Error) {
			e.keep(&trials, trials.waryError())
		}
		if err != nil || trials.spread() > batch.slack*widest {
			return false, err
		}
	}

	var runs tally
	for batch := e.FewestRuns; ; {
		err := e.run(ctx, &runs, batch)
		if runs.runs() < e.Trials {
			return false, err
		}
		if runs.spread() > 2*e.WidestSpread || runs.sidesDisagree(rounding(e.squares)) { // the trials were lucky
			e.keep(&runs, max(runs.waryError(), runs.gap()))
			return false, err
		}
		e.keep(&runs, runs.error())
		short := runs.error() / e.Precision
		if err != nil || short <= 1 {
			return err == nil, err
		}
		// Two thirds of what seems to be lacking seldom overshoots.
		const leastBatch, mostBatch = 8, 1 << 10
		batch = int(min(max(leastBatch, float64(runs.runs())*(short*short-1)*2/3), mostBatch)) &^ 1
	}
}

// keep makes the mean of some runs the best estimate, unless it says nothing: they are all 0, or wildly apart.
func (e *estimation) keep(runs *tally, relativeError float64) {
	if relativeError < math.Inf(1) {
		e.best = Estimate{runs.mean(), max(relativeError, rounding(e.squares))}
	}
}

// run adds so many runs to a tally, from the two sides in turn.
// If the context ends, it adds those before the first that did not finish.
func (e *estimation) run(ctx context.Context, to *tally, runs int) error {
	type result struct {
		seed    uint64
		answers *big.Float
		err     error
	}
	results := make([]result, runs)
	for i := range results {
		results[i].seed = e.seeds.Uint64()
	}
	var taken atomic.Int64
	var running sync.WaitGroup
	for range min(e.Workers, runs, int(max(1, work.DefaultMemory()/e.runBytes()))) {
		running.Go(func() {
			for i := taken.Add(1) - 1; i < int64(runs); i = taken.Add(1) - 1 {
				r := &results[i]
				r.answers, r.err = e.plans[i%2].Estimate(ctx, e.population, r.seed)
				if r.err != nil {
					return
				}
			}
		})
	}
	running.Wait()
	for i, r := range results {
		if r.err != nil {
			return r.err
		}
		to.add(i%2, r.answers)
	}
	return nil
}

// rounding bounds the relative error of the arithmetic in a run: some tens of operations a step.
func rounding(squares int) float64 { return float64(squares) * 0x1p-48 }

// rounded is the Estimate from a run that kept every state: a whole number, if the arithmetic leaves no doubt which.
func rounded(answers *big.Float, squares int) Estimate {
	if x, _ := answers.Float64(); x*rounding(squares) < 0.5 {
		return Estimate{Answers: big.NewFloat(math.Round(x))}
	}
	return Estimate{answers, rounding(squares)}
}
