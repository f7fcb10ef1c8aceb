package count

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/count/sample"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve"
)

// An estimate is the mean of independent runs of package sample. Its error comes from their relative variance, which
// is their variance over the square of their mean. If the population is too small, a few rare runs hold most of the
// mean, and the others show too little of both mean and variance. So pilot runs first find a population at which the
// relative variance is small. The answer comes from fresh runs, since pilot runs that pass that test are biased.
//
// Runs go in batches whose sizes depend only on the runs before, so the number of cores changes nothing.

// EstimateSupported is the kinds of constraint that Estimate supports.
const EstimateSupported = sample.Supported

// EstimateBytes is what Estimate adds to each vertex of a task, apart from its populations.
const EstimateBytes = solve.FindBytes + solve.InterleaveBytes + sample.PlanBytes

// An EstimatePolicy holds the thresholds of Estimate.
type EstimatePolicy struct {
	// The population begins at MinPopulation and grows fourfold, up to MaxPopulation.
	MinPopulation, MaxPopulation int

	// One sweep that keeps every state is tried first, with room for as many states as MinRuns runs have, if that is
	// at most MaxExactPopulation. It is for long boards 3 or 4 wide, and on a wide board it fails within a few steps.
	MaxExactPopulation int

	// A population is judged by so many PilotRuns. Their relative variance must be at most MaxVariance.
	PilotRuns   int
	MaxVariance float64

	// MinRuns are enough to measure an error. A population that would need more than ManyRuns grows, if it is
	// under AmplePopulation. On a narrow board that saves work, and on any other it costs none.
	MinRuns, ManyRuns, AmplePopulation int

	// The work is quadratic in the vertices, and comes to a day at MaxVertices. Up to NarrowWidth,
	// a population can hold all the states that matter, and the work is linear.
	MaxVertices, NarrowWidth int
}

// DefaultEstimate is the policy of the library.
var DefaultEstimate = EstimatePolicy{
	MinPopulation:      64,
	MaxPopulation:      1 << 22,
	MaxExactPopulation: 1 << 19,
	PilotRuns:          16,
	MaxVariance:        0.25,
	MinRuns:            32,
	ManyRuns:           256,
	AmplePopulation:    1 << 16,
	MaxVertices:        200_000,
	NarrowWidth:        11,
}

// An Estimate is a number of answers, with its relative standard error. The zero value says nothing.
type Estimate struct {
	Answers *big.Float
	Error   float64
}

// EstimateOptions say what an estimate is asked for, and what it may use.
type EstimateOptions struct {
	Seed      uint64
	Precision float64
	Workers   int
}

// checkSize refuses so many vertices in an order of that width, if they would take too long.
func (p EstimatePolicy) checkSize(vertices, width int) error {
	if vertices <= p.MaxVertices || width <= p.NarrowWidth {
		return nil
	}
	return work.Refuse("an estimate would take days on more than %d squares, unless the board is very narrow",
		p.MaxVertices)
}

// CheckBoard refuses, before it is compiled, a board that is too large for Estimate.
// It assumes the least width that the board can have: the squares in an average line, or two lines for a knight.
func (p EstimatePolicy) CheckBoard(s *compile.Spec) error {
	if s.Grid.Links != nil { // its rectangle says nothing of its width
		return nil
	}
	squares := s.Grid.Len() - len(s.Clues)
	width := squares / max(s.Grid.Rows, s.Grid.Cols)
	if s.Grid.IsKnight() {
		width *= 2
	}
	return p.checkSize(squares, width)
}

// SupportsBoard reports whether a board is small enough for Estimate, even at the greatest width that it can have.
func (p EstimatePolicy) SupportsBoard(g *grid.Grid) bool {
	const maxWidth = 241 // a knight on 120x120, which leaves a sweep a few slots to spare
	width := 0
	size := g.Size()
	side := min(g.Area()/slices.Max(size[:]), maxWidth) // the squares in a cross-section
	if g.Links != nil {
		width = g.Len()
	}
	for _, m := range g.Moves { // they come in opposite pairs
		width = max(width, min(max(m.Row, m.Col), maxWidth)*side+1)
	}
	if g.Wraps() { // the board is swept pressed flat
		width *= 2
	}
	return width <= maxWidth && p.checkSize(g.Len(), width) == nil
}

// Estimate estimates the number of answers to t. If there are none, the error is a graph.NoTour.
// With any other error, it also returns its best estimate so far.
func (p EstimatePolicy) Estimate(ctx context.Context, t *graph.Task, with EstimateOptions) (Estimate, error) {
	if t.Len() > p.MaxVertices {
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
	if err == sample.ErrTooWide && t.Constraints&(constraint.Box|constraint.Links) != 0 {
		err = work.Refuse("the board is too wide to estimate: a sweep can keep about 250 squares open at once")
	} else if err == sample.ErrTooWide {
		err = work.Refuse("the board is too wide to estimate: " +
			"a knight's limit is a shorter side of about 120, or 60 if the longer is wrapped")
	}
	if err != nil {
		return Estimate{}, err
	}

	e := &estimation{
		EstimatePolicy:  p,
		EstimateOptions: with,
		plans:           plans,
		squares:         t.Len(),
		seeds:           rand.NewPCG(with.Seed, 0),
	}
	for e.population = p.MinPopulation; e.population <= p.MaxPopulation; e.population *= 4 {
		if err := work.Afford(t.Bytes() + e.runBytes()); err != nil {
			return e.best, err
		}
		done, err := e.try(ctx)
		if done || err != nil {
			return e.best, err
		}
	}
	return e.best, work.Refuse("the tours are too rare or too uneven to estimate from a sample of %d states",
		p.MaxPopulation)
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
	room := e.MinRuns * e.population
	if room <= e.MaxExactPopulation && work.Afford(e.plans[0].Bytes(room)) == nil {
		answers, err := e.plans[0].Exact(ctx, room)
		if err != nil {
			return false, err
		}
		if answers != nil {
			e.best = rounded(answers, e.squares)
			return true, nil
		}
	}
	passed, err := e.pilot(ctx)
	if !passed {
		return false, err
	}
	return e.converge(ctx)
}

// pilot reports whether the runs of the present population vary little enough.
func (e *estimation) pilot(ctx context.Context) (passed bool, err error) {
	maxVariance := e.MaxVariance
	if e.population < e.AmplePopulation {
		maxVariance = min(maxVariance, float64(e.ManyRuns)*e.Precision*e.Precision)
	}
	var runs tally
	slack := 3.0 // the first few runs can show only that a population is far too small
	for _, size := range []int{minRunsForError, e.PilotRuns} {
		err := e.run(ctx, &runs, size-runs.len())
		better := err == nil || e.best.Answers == nil || runs.lognormalError() < e.best.Error
		if better && runs.len() >= minRunsForError {
			e.keep(&runs, runs.lognormalError())
		}
		if err != nil || runs.relativeVariance() > slack*maxVariance {
			return false, err
		}
		slack = 1
	}
	return true, nil
}

// converge makes runs until their mean reaches the precision. It is false if they show that the pilot runs were lucky.
func (e *estimation) converge(ctx context.Context) (done bool, err error) {
	const minBatch, maxBatch = 8, 1 << 10
	var runs tally
	batch := e.MinRuns
	for {
		err := e.run(ctx, &runs, batch)
		if runs.len() < e.PilotRuns {
			return false, err
		}
		if runs.relativeVariance() > 2*e.MaxVariance || runs.sidesDisagree(rounding(e.squares)) {
			e.keep(&runs, max(runs.lognormalError(), runs.gap()))
			return false, err
		}
		e.keep(&runs, runs.error())
		excess := runs.error() / e.Precision
		if err != nil || excess <= 1 {
			return err == nil, err
		}
		lacking := float64(runs.len()) * (excess*excess - 1)
		batch = int(min(max(minBatch, lacking*2/3), maxBatch)) // two thirds seldom overshoot
		batch -= batch % 2                                     // as many from each side
	}
}

// keep makes the mean of some runs the best estimate, unless it says nothing: they are all 0, or wildly apart.
func (e *estimation) keep(runs *tally, relativeError float64) {
	if relativeError < math.Inf(1) {
		e.best = Estimate{runs.mean(), max(relativeError, rounding(e.squares))}
	}
}

// run adds so many runs to a tally, from the two sides alternately.
// If the context ends, it adds those before the first that did not finish.
func (e *estimation) run(ctx context.Context, to *tally, runs int) error {
	seeds := make([]uint64, runs)
	for i := range seeds {
		seeds[i] = e.seeds.Uint64()
	}
	answers := make([]*big.Float, runs)
	affordable := int(work.DefaultMemory() / e.runBytes())
	err := work.InParallel(min(e.Workers, runs, affordable), runs, func(_, i int) (err error) {
		answers[i], err = e.plans[i%2].Estimate(ctx, e.population, seeds[i])
		return err
	})
	for i := 0; i < runs && answers[i] != nil; i++ {
		to.add(i%2, answers[i])
	}
	return err
}

// rounding bounds the relative error of the arithmetic in a run: some tens of operations a step.
func rounding(squares int) float64 { return float64(squares) * 0x1p-48 }

// rounded returns the Estimate from a run that kept every state: a whole number, if the
// arithmetic leaves no doubt which.
func rounded(answers *big.Float, squares int) Estimate {
	if x, _ := answers.Float64(); x*rounding(squares) < 0.5 {
		return Estimate{Answers: big.NewFloat(math.Round(x))}
	}
	return Estimate{answers, rounding(squares)}
}
