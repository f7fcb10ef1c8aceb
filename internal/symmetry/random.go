package symmetry

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/count/sample"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/random"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/symmetry/quotient"
)

const (
	// The weights of the cases are estimated if they have at most maxWeighedVertices together.
	// The estimates take weighingStates in all.
	maxWeighedVertices = 400
	weighingStates     = 1 << 22

	// maxLifts limits how many tours of one answer can be drawn. Only a wrapped board of a few rows has more.
	maxLifts = 1 << 10

	// warmUpWork is the draws times squares that are thrown away, to learn how many tours an answer can lift to.
	warmUpWork = 1 << 13
)

// A Source returns a new random tour each time, which is valid until the next. It fails only if the context ends.
type Source = func() (quotient.Tour, error)

// NewSource returns a source of tours of a spec that has a Symmetry. Its errors are those of Find.
// If there are few tours it lists them, so that the draws are exactly uniform.
func NewSource(ctx context.Context, s *compile.Spec, rng *rand.Rand) (Source, error) {
	if _, err := Find(ctx, s); err != nil {
		return nil, err
	}
	sampler := &sampler{ctx: ctx, rng: rng, lifts: 1, warmUp: warmUpWork / s.Grid.Len()}
	totalCost := 0.0
	for c, err := range quotient.Cases(ctx, s) {
		if err != nil {
			return nil, err
		}
		cost := math.Inf(1)
		if c.Len() <= random.Default.MaxChainVertices {
			const probes = 40
			cost, err = solve.New(ctx, c.Task).ListingCost(probes, random.Default.MaxListingCost)
			if err != nil {
				return nil, err
			}
		}
		totalCost += cost
		sampler.strata = append(sampler.strata, &stratum{Lifter: c.Lifter(ctx)})
	}
	const nodesPerTour = 4
	if totalCost/nodesPerTour*float64(s.Grid.Len()) < float64(random.Default.MaxListed) {
		source, err := listingSource(ctx, s, rng)
		if err != graph.ErrUndecided {
			return source, err
		}
	}
	return sampler.draw, sampler.weigh()
}

// listingSource lists every tour, or returns graph.ErrUndecided if there are too many.
func listingSource(ctx context.Context, s *compile.Spec, rng *rand.Rand) (Source, error) {
	g := s.Grid
	n := g.Len()
	var cells []int32
	err := List(ctx, s, 1, func(at quotient.Tour) error {
		for i := range n {
			cells = append(cells, int32(g.Index(at(i))))
		}
		if len(cells) > random.Default.MaxListed {
			return graph.ErrUndecided
		}
		return nil
	})
	return func() (quotient.Tour, error) {
		tour := cells[rng.IntN(len(cells)/n)*n:]
		return func(i int) grid.Point { return g.Point(int(tour[i])) }, nil
	}, err
}

// A sampler draws symmetric tours by rejection sampling.
//
// It picks a case in proportion to its answers, then an answer, and then a number below the most tours that any answer
// has lifted to. It starts again if this answer has no tour with that number. So every tour has the same chance, as far
// as the weights are right and the answers are uniform.
type sampler struct {
	ctx    context.Context
	rng    *rand.Rand
	strata []*stratum
	lifts  int // the most tours that one answer has lifted to
	warmUp int // how many answers are still to be thrown away
}

// A stratum is one case, as a population to draw from.
type stratum struct {
	*quotient.Lifter
	cumulativeWeight float64       // the estimated answers to this case and those before it
	source           random.Source // nil until the case is first picked
}

// weigh estimates the answers to each case by one sampling sweep. If it cannot afford that, the weights are equal.
func (s *sampler) weigh() error {
	first := s.strata[0].Task
	vertices := len(s.strata) * first.Len()
	total := 0.0
	for _, stratum := range s.strata {
		answers := 0.0
		if len(s.strata) > 1 && vertices <= maxWeighedVertices && !first.Numbered() {
			plans, err := sample.NewPlans(s.ctx, stratum.Task.Unnumbered())
			if err != nil {
				return err
			}
			estimate, err := plans[0].Estimate(s.ctx, weighingStates/vertices, s.rng.Uint64())
			if err != nil {
				return err
			}
			answers, _ = estimate.Float64()
		}
		total += max(answers, 1) // a sample can miss every answer
		stratum.cumulativeWeight = total
	}
	return nil
}

func (s *sampler) draw() (quotient.Tour, error) {
	for {
		pick := s.rng.Float64() * s.strata[len(s.strata)-1].cumulativeWeight
		picked := s.strata[slices.IndexFunc(s.strata, func(c *stratum) bool { return c.cumulativeWeight > pick })]
		answer, err := s.answer(picked)
		if err != nil {
			return nil, err
		}
		s.warmUp--
		if answer == nil {
			continue
		}
		number := s.rng.IntN(s.lifts)
		_, lifts := picked.tour(answer, maxLifts)
		s.lifts = max(s.lifts, lifts)
		tour, _ := picked.tour(answer, number)
		if err := picked.Err(); err != nil || tour != nil && s.warmUp < 0 {
			return tour, err
		}
	}
}

// answer returns a random answer to a case, or nil if it has none.
func (s *sampler) answer(c *stratum) (_ []int32, err error) {
	if c.source == nil {
		c.source, err = random.Default.Hasty().NewSource(s.ctx, c.Task, s.rng)
		if graph.Refuted(err) {
			c.source = func() ([]int32, error) { return nil, s.ctx.Err() }
		} else if err != nil {
			return nil, err
		}
	}
	return c.source()
}

// tour returns the tour of an answer that has a number, from 0, or nil if there are too few.
// It also returns how many it has passed over.
func (c *stratum) tour(answer []int32, number int) (_ quotient.Tour, passed int) {
	for tour := range c.Tours(answer) {
		if passed == number {
			return tour, passed
		}
		passed++
	}
	return nil, passed
}
