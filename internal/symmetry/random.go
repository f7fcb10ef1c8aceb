package symmetry

import (
	"cmp"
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

// A lot is one case of a symmetric spec, as something to draw from.
type lot struct {
	*quotient.Lifter
	share float64       // of the answers to all cases, as a running total
	draw  random.Source // nil until the case is first drawn
}

// Draw yields random tours of a spec that has a Symmetry, until yield fails. Its other errors are those of Find.
//
// It draws a case in proportion to its answers, an answer, and one of as many places as an
// answer has been seen to lift to tours. It starts again if that place is empty. So each tour
// has the same chance, as far as the shares and the answers are right.
func (p Policy) Draw(ctx context.Context, s *compile.Spec, rng *rand.Rand, yield Yield) error {
	if err := p.Find(ctx, s, func(func(int) grid.Point) error { return nil }); err != nil {
		return err
	}
	lots, cost, err := p.lots(ctx, s)
	if err != nil {
		return err
	}
	if cost*float64(s.Grid.Len()) < 4*float64(random.Default.Listed) { // a tour takes a few nodes
		if err := p.drawFromSymmetricListing(ctx, s, rng, yield); err != graph.ErrUndecided {
			return err
		}
	}
	if err := p.share(ctx, lots, rng); err != nil {
		return err
	}
	const warmUpWork = 1 << 13 // draws times squares, to see how many places there are
	for places, warmUp := 1, warmUpWork/s.Grid.Len(); ; warmUp-- {
		pick := rng.Float64() * lots[len(lots)-1].share
		l := &lots[slices.IndexFunc(lots, func(l lot) bool { return l.share > pick })]
		if l.draw == nil {
			if l.draw, err = random.Default.Hasty().Draws(ctx, l.Task, rng); graph.Refuted(err) {
				l.draw = func() ([]int32, error) { return nil, ctx.Err() }
			} else if err != nil {
				return err
			}
		}
		answer, err := l.draw()
		if err != nil {
			return err
		} else if answer == nil {
			continue
		}
		place := rng.IntN(places)
		seen := 0
		for at := range l.Tours(answer) {
			if seen == place && warmUp <= 0 {
				err = yield(at)
			}
			seen++
			if err != nil || seen == mostPlaces {
				break
			}
		}
		places = max(places, seen)
		if err := cmp.Or(err, l.Err()); err != nil { // a lifter that has stopped yields nothing, for ever
			return err
		}
	}
}

// mostPlaces bounds the tours of one answer that are looked at. Only a wrapped board of a few rows has more.
const mostPlaces = 1 << 10

// lots returns the cases of s, and the cost of listing them all.
func (p Policy) lots(ctx context.Context, s *compile.Spec) (lots []lot, cost float64, err error) {
	for c, err := range quotient.Cases(ctx, s) {
		if err != nil {
			return nil, 0, err
		}
		more := math.Inf(1)
		if c.Task.Len() <= random.Default.LongestChain {
			const probes = 40
			if more, err = solve.New(ctx, c.Task).ListingCost(probes, random.Default.Listing); err != nil {
				return nil, 0, err
			}
		}
		lots = append(lots, lot{Lifter: c.Lifter(ctx)})
		cost = cost + more
	}
	return lots, cost, nil
}

// share gives the lots their shares, by one sampling sweep of each. If it cannot afford that, the shares are equal.
func (p Policy) share(ctx context.Context, lots []lot, rng *rand.Rand) error {
	vertices := len(lots) * lots[0].Task.Len()
	estimated := len(lots) > 1 && vertices <= random.Default.SharedVertices && !lots[0].Task.Numbered()
	total := 0.0
	for i := range lots {
		answers := 0.0
		if estimated {
			plans, err := sample.NewPlans(ctx, lots[i].Task.Unnumbered())
			if err != nil {
				return err
			}
			estimate, err := plans[0].Estimate(ctx, random.Default.ShareWork/vertices, rng.Uint64())
			if err != nil {
				return err
			}
			answers, _ = estimate.Float64()
		}
		total += max(answers, 1) // a sample can miss every answer
		lots[i].share = total
	}
	return nil
}

// drawFromSymmetricListing lists every tour first, or returns graph.ErrUndecided if there are too many.
func (p Policy) drawFromSymmetricListing(ctx context.Context, s *compile.Spec, rng *rand.Rand, yield Yield) error {
	g := s.Grid
	n := s.Grid.Len()
	var cells []int32
	err := p.List(ctx, s, 1, func(at func(int) grid.Point) error {
		for i := range n {
			cells = append(cells, int32(g.Index(at(i))))
		}
		if len(cells) > random.Default.Listed {
			return graph.ErrUndecided
		}
		return nil
	})
	for err == nil {
		tour := cells[rng.IntN(len(cells)/n)*n:]
		err = yield(func(i int) grid.Point { return g.Point(int(tour[i])) })
	}
	return err
}
