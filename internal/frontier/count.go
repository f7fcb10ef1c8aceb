package frontier

import (
	"context"
	"math/big"

	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/work"
)

// Count returns the number of answers to the plan's task, or ErrMemory, ErrTooWide or the context's error.
func (p *Plan) Count(ctx context.Context, o Options) (*big.Int, error) {
	return newCounter(ctx, o).count(p)
}

// maxRefuteMemory bounds the tables of Refute, which nobody has asked for and other engines may make
// needless. It is an eighth of the usual memory of a count.
const maxRefuteMemory = 1 << 29

const swept = graph.NoTour("a sweep through every partial tour found none that can be completed")

// Refute is Count for telling whether the count is 0, and stops after about the given number of states.
// It returns a graph.NoTour if so, nil if the task has an answer, and otherwise graph.ErrUndecided or the context's error.
func (p *Plan) Refute(ctx context.Context, states int) error {
	return p.refute(ctx, states, min(maxRefuteMemory, work.DefaultMemory()))
}

func (p *Plan) refute(ctx context.Context, states int, memory int64) error {
	c := newCounter(ctx, Options{Workers: 1, MaxMemory: memory})
	c.refuting, c.allowance, c.minRounds = true, states, neverReplay // a replay would let the counts grow
	switch total, err := c.count(p); {
	case err == ErrMemory || err == ErrTooWide:
		return graph.ErrUndecided
	case err == nil && total.Sign() == 0:
		return swept
	default:
		return err
	}
}

// A stretch is some steps that are still to take, with the table before the first.
type stretch struct {
	steps    []*step
	table    *table
	borrowed bool       // the table is another stretch's too, and is not this one's to release
	ahead    [][]uint64 // the patterns after each step, once they are known
}

// A division is the edges of a task in three stretches. If the halves have equal steps, far is near.
type division struct {
	near, middle, far *stretch
	band              band
}

// halves returns the halves that need a sweep.
func (d *division) halves() []*stretch {
	if d.far == d.near {
		return []*stretch{d.near}
	}
	return []*stretch{d.near, d.far}
}

// count follows the package's outline.
func (c *counter) count(p *Plan) (*big.Int, error) {
	d, err := c.divide(p)
	if err != nil {
		return nil, err
	}
	if len(d.near.steps) == 0 || len(d.far.steps) == 0 { // the first or last vertex has under two edges
		return new(big.Int), nil
	}
	c.stages = int64(len(d.middle.steps)) + 1
	for _, half := range d.halves() {
		c.stages += int64(len(half.steps))
	}
	for _, half := range d.halves() {
		if err := c.approachMiddle(half, p.prunedSteps()); err != nil {
			return nil, err
		}
	}
	if err := c.prune(d); err != nil {
		return nil, err
	}
	if err := c.meet(d); err != nil {
		return nil, err
	}
	total, err := c.join(d.band, d.middle.table, d.far.table)
	if err != nil {
		return nil, err
	}
	if !p.task.Cycle && !p.directed { // one cycle through the terminal is a path in each direction
		total.Lsh(total, 1)
	}
	return total, nil
}

func (c *counter) divide(p *Plan) (*division, error) {
	d, forwards := &division{near: new(stretch), middle: new(stretch)}, p.newStepper(false, false)
	var err error
	if d.near.steps, err = forwards.half(c.ctx, c.memory); err != nil {
		return nil, err
	}
	if d.middle.steps, err = forwards.middle(c.memory); err != nil {
		return nil, err
	}
	for _, swapped := range []bool{true, false} { // a half turn may take the starts to the ends, or to themselves
		if swapped && !p.directed {
			continue
		}
		if same, err := p.newStepper(true, swapped).halfEquals(c.ctx, d.near.steps); same || err != nil {
			d.far, d.band = d.near, band{p, len(p.order) - 2*forwards.low, swapped}
			return d, err
		}
	}
	backwards := p.newStepper(true, false)
	steps, err := backwards.half(c.ctx, c.memory)
	d.far, d.band = &stretch{steps: steps}, band{p, len(p.order) - forwards.low - backwards.low, false}
	return d, err
}

// approachMiddle sweeps a half from its start until at most so many steps are left, and looks ahead through those.
// A replay is cheaper than even pruned steps, so it goes on for as long as it leaves one.
func (c *counter) approachMiddle(half *stretch, left int) (err error) {
	if half.table, err = c.firstTable(); err != nil {
		return err
	}
	watch := roundWatch{minRounds: c.minRounds}
	for len(half.steps) > left {
		if length := watch.roundAt(half); length == 0 {
			err = c.advance(half)
		} else if err = c.replay(half, length); err == ErrMemory { // plain steps take less
			watch.minRounds, err = neverReplay, nil
		}
		if err != nil && err != errNoRound {
			return err
		}
	}
	return c.lookAhead(half, half.table.patterns)
}

// meet takes all the steps that are left. The middle goes on from the near half.
func (c *counter) meet(d *division) error {
	for _, s := range append(d.halves(), d.middle) {
		if s == d.middle {
			s.table, s.borrowed = d.near.table, d.near == d.far
		}
		for len(s.steps) > 0 {
			if err := c.advance(s); err != nil {
				return err
			}
		}
	}
	return nil
}

// advance takes the next step of a stretch.
func (c *counter) advance(s *stretch) (err error) {
	if err := work.Stopped(c.ctx); err != nil { // a step with no choices has no other look
		return err
	}
	var patterns []uint64
	if len(s.ahead) > 0 {
		patterns, s.ahead[0], s.ahead = s.ahead[0], nil, s.ahead[1:]
	} else if patterns, err = c.successors(s.steps[0], s.table.patterns); err != nil {
		return err
	}
	next, err := c.nextTable(s.steps[0], s.table, patterns)
	if err != nil {
		return err
	}
	if c.refuting { // only whether a state occurs matters, and so counts need never grow
		next.eachCount(func(_ int, count []uint32) { count[0] = 1 })
		next.top = 1
	}
	c.moveOn(s, 1, next)
	return c.spend(next.entries())
}

// moveOn gives a stretch its table after so many more steps.
func (c *counter) moveOn(s *stretch, steps int, next *table) {
	c.replaceTable(s, next)
	s.steps, c.stage = s.steps[steps:], c.stage+int64(steps)
	c.progress(0, 1)
}

func (c *counter) replaceTable(s *stretch, next *table) {
	if !s.borrowed {
		c.release(s.table)
	}
	s.table, s.borrowed = next, false
}

// spend counts some states against the allowance of Refute.
func (c *counter) spend(states int) error {
	if !c.refuting {
		return nil
	}
	if c.allowance -= states; c.allowance < 0 {
		return graph.ErrUndecided
	}
	return nil
}
