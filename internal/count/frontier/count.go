package frontier

import (
	"context"
	"math/big"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Count returns the number of answers to the plan's task, or of a part of them.
// The error is ErrMemory, ErrTooWide, a TooLong or that of the context.
func (p *Plan) Count(ctx context.Context, o Options) (*big.Int, error) {
	total, err := newCounter(ctx, o).count(p)
	long, isLong := err.(TooLong)
	if !isLong || o.Parts >= manyParts {
		return total, err
	}
	o.Part = 1
	o.Parts = manyParts
	o.Progress = nil
	c := newCounter(ctx, o)
	_, err = c.prepare(p)
	long.PartsHelp = err == nil && len(c.wanted) > 0
	return nil, long
}

// maxRefuteMemory bounds the tables of Refute, which nobody has asked for and other engines may make
// needless. It is an eighth of the usual memory of a count.
const maxRefuteMemory = 1 << 29

const swept = graph.NoTour("a sweep through every partial tour found none that can be completed")

// Refute finds out whether the count is 0, and gives up after about the given number of states. It returns a
// graph.NoTour if the count is 0, nil if it is not, and otherwise graph.ErrUndecided or the error of the context.
func (p *Plan) Refute(ctx context.Context, states int) error {
	return p.refute(ctx, states, min(maxRefuteMemory, work.DefaultMemory()))
}

func (p *Plan) refute(ctx context.Context, states int, memory int64) error {
	c := newCounter(ctx, Options{Workers: 1, MaxMemory: memory})
	c.refuting = true
	c.maxStates = states
	c.minPeriods = neverReplay // a replay would let the counts grow
	total, err := c.count(p)
	switch {
	case err == ErrMemory || err == ErrTooWide:
		return graph.ErrUndecided
	case err == nil && total.Sign() == 0:
		return swept
	default:
		return err
	}
}

// prepare divides the sweep, finds the region that is wanted, and forecasts it unless it is empty.
func (c *counter) prepare(p *Plan) (*division, error) {
	d, err := c.divide(p)
	if err != nil {
		return nil, err
	}
	c.wanted = d.band.subregion(wholeRegion(), c.part-1, c.parts)
	if len(c.wanted) == 0 {
		return d, nil
	}
	d.stem.table, err = c.firstTable()
	if err != nil {
		return nil, err
	}
	return d, c.forecast(d)
}

// count follows the package's outline.
func (c *counter) count(p *Plan) (*big.Int, error) {
	d, err := c.prepare(p)
	if err != nil {
		return nil, err
	}
	if len(c.wanted) == 0 {
		return new(big.Int), nil
	}
	if err := c.approachMiddle(d); err != nil {
		return nil, err
	}
	total, err := c.countRegion(d, c.wanted, 1)
	if err != nil {
		return nil, err
	}
	if !p.task.Cycle && !p.directed { // one cycle through the dummy vertex is a path in each direction
		total.Lsh(total, 1)
	}
	return total, nil
}

// approachMiddle sweeps until each half has only its pruned steps left.
func (c *counter) approachMiddle(d *division) error {
	longer := max(len(d.near.steps), len(d.far.steps))
	err := c.sweep(&d.stem, max(0, d.prunedSteps-longer))
	if err != nil || len(d.stem.steps) > 0 {
		return err
	}
	c.next(d) // which forks
	if err := c.sweep(&d.near, d.prunedSteps); err != nil {
		return err
	}
	return c.sweep(&d.far, d.prunedSteps)
}

// sweep takes the steps of a stretch until at most so many are left.
// A replay is cheaper than even pruned steps, so it goes on for as long as it leaves one.
func (c *counter) sweep(s *stretch, left int) error {
	detector := periodDetector{minPeriods: c.minPeriods}
	for len(s.steps) > left {
		period := detector.periodAt(s)
		if period == 0 {
			if err := c.advance(s); err != nil {
				return err
			}
			continue
		}
		err := c.replay(s, period)
		if err == ErrMemory { // plain steps take less
			detector.minPeriods = neverReplay
		} else if err != nil && err != errNotPeriodic {
			return err
		}
	}
	return nil
}

// advance takes the next step of a stretch. After an error, the stretch can only be released.
func (c *counter) advance(s *stretch) (err error) {
	if err := work.Stopped(c.ctx); err != nil { // a step with no choices would not poll otherwise
		return err
	}
	var patterns []uint64
	if len(s.ahead) > 0 {
		patterns = s.ahead[0]
		s.ahead[0] = nil // the table owns them from now on
		s.ahead = s.ahead[1:]
	} else {
		patterns, err = c.successors(s.steps[0], s.table.patterns, nil)
		if err != nil {
			return err
		}
	}
	next, err := c.nextTable(s.steps[0], s.table, patterns, s.costs[0])
	c.moveOn(s, 1, next)
	if err != nil {
		return err
	}
	if c.refuting { // only whether a state occurs matters, and so counts need never grow
		next.eachCount(func(_ int, count []uint32) { count[0] = 1 })
	}
	return c.spend(next.entries)
}

// moveOn gives a stretch its table after so many more steps.
func (c *counter) moveOn(s *stretch, steps int, next *table) {
	c.replaceTable(s, next)
	s.steps = s.steps[steps:]
	s.costs = s.costs[steps:]
}

func (c *counter) replaceTable(s *stretch, next *table) {
	c.release(s.table)
	s.table = next
}

// spend counts some states or patterns as made, and holds Refute to its limit.
func (c *counter) spend(states int) error {
	c.made += int64(states)
	if c.refuting && c.made > int64(c.maxStates) {
		return graph.ErrUndecided
	}
	return nil
}
