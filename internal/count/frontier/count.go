package frontier

import (
	"context"
	"math/big"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Count returns the number of answers to the plan's task, or of a part of them, or
// ErrMemory, ErrTooWide, a TooLong or the context's error.
func (p *Plan) Count(ctx context.Context, o Options) (*big.Int, error) {
	total, err := newCounter(ctx, o).count(p)
	if long, ok := err.(TooLong); ok && o.Parts < manyParts {
		o.Part = 1
		o.Parts = manyParts
		o.Progress = nil
		_, wanted, err := newCounter(ctx, o).prepare(p)
		long.PartsHelp = err == nil && len(wanted) > 0
		return nil, long
	}
	return total, err
}

// maxRefuteMemory bounds the tables of Refute, which nobody has asked for and other engines may make
// needless. It is an eighth of the usual memory of a count.
const maxRefuteMemory = 1 << 29

const swept = graph.NoTour("a sweep through every partial tour found none that can be completed")

// Refute is Count for telling whether the count is 0, and stops after about the given number of states. It returns
// a graph.NoTour if so, nil if the task has an answer, and otherwise graph.ErrUndecided or the context's error.
func (p *Plan) Refute(ctx context.Context, states int) error {
	return p.refute(ctx, states, min(maxRefuteMemory, work.DefaultMemory()))
}

func (p *Plan) refute(ctx context.Context, states int, memory int64) error {
	c := newCounter(ctx, Options{Workers: 1, MaxMemory: memory})
	c.refuting, c.allowance, c.minPeriods = true, states, neverReplay // a replay would let the counts grow
	switch total, err := c.count(p); {
	case err == ErrMemory || err == ErrTooWide:
		return graph.ErrUndecided
	case err == nil && total.Sign() == 0:
		return swept
	default:
		return err
	}
}

// prepare divides the sweep, and forecasts the region of it that is wanted, unless that is empty.
func (c *counter) prepare(p *Plan) (*division, region, error) {
	d, err := c.divide(p)
	if err != nil {
		return nil, nil, err
	}
	wanted := d.band.subregion(wholeRegion(), max(c.part, 1)-1, max(c.parts, 1))
	if len(wanted) == 0 {
		return d, nil, nil
	}
	if d.stem.table, err = c.firstTable(); err != nil {
		return nil, nil, err
	}
	return d, wanted, c.forecast(d, wanted)
}

// count follows the package's outline.
func (c *counter) count(p *Plan) (*big.Int, error) {
	d, wanted, err := c.prepare(p)
	if err != nil {
		return nil, err
	}
	if len(wanted) == 0 {
		return new(big.Int), nil
	}
	if err := c.approachMiddle(d); err != nil {
		return nil, err
	}
	total, err := c.countRegion(d, wanted, c.memory.limit/savedShare-d.bytes(), 1, 1)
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
	left := d.cut.prunedSteps()
	if err := c.sweep(&d.stem, max(0, left-max(len(d.near.steps), len(d.far.steps)))); err != nil || len(d.stem.steps) > 0 {
		return err
	}
	c.next(d)
	if err := c.sweep(&d.near, left); err != nil {
		return err
	}
	return c.sweep(&d.far, left)
}

// sweep takes the steps of a stretch until at most so many are left.
// A replay is cheaper than even pruned steps, so it goes on for as long as it leaves one.
func (c *counter) sweep(s *stretch, left int) (err error) {
	watch := periodDetector{minPeriods: c.minPeriods}
	for len(s.steps) > left {
		if length := watch.periodAt(s); length == 0 {
			err = c.advance(s)
		} else if err = c.replay(s, length); err == ErrMemory { // plain steps take less
			watch.minPeriods = neverReplay
			err = nil
		}
		if err != nil && err != errNotPeriodic {
			return err
		}
	}
	return nil
}

// advance takes the next step of a stretch. After an error, the stretch can only be released.
func (c *counter) advance(s *stretch) (err error) {
	if err := work.Stopped(c.ctx); err != nil { // a step with no choices has no other look
		return err
	}
	var patterns []uint64
	if len(s.ahead) > 0 {
		patterns, s.ahead[0], s.ahead, s.shapes = s.ahead[0], nil, s.ahead[1:], s.shapes[1:]
	} else if patterns, err = c.successors(s.steps[0], s.table.patterns, nil); err != nil {
		return err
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
	s.steps, s.costs = s.steps[steps:], s.costs[steps:]
}

func (c *counter) replaceTable(s *stretch, next *table) {
	c.release(s.table)
	s.table = next
}

// spend counts some states or patterns as made, and holds Refute to its allowance.
func (c *counter) spend(states int) error {
	c.made += int64(states)
	if c.refuting && c.made > int64(c.allowance) {
		return graph.ErrUndecided
	}
	return nil
}
