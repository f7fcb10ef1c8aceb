package frontier

import (
	"context"
	"math/big"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
)

// Count returns the number of answers to the plan's task, or ErrMemory, ErrTooWide or the context's error.
//
// It sweeps from each end of the board to the middle, and joins the two tables there. If turning
// the board round maps one half to the other, a single sweep serves for both.
func (p *Plan) Count(ctx context.Context, o Options) (*big.Int, error) {
	return p.count(newSweep(ctx, o))
}

// maxRefuteMemory bounds the tables of Refute.
const maxRefuteMemory = 1 << 29

// Refute is Count for telling whether the count is 0, and stops after about the given number of states.
// It returns a graph.NoTour if so, nil if the task has an answer, and otherwise graph.ErrUndecided.
func (p *Plan) Refute(ctx context.Context, states int) error {
	s := newSweep(ctx, Options{Workers: 1, MaxMemory: maxRefuteMemory})
	s.deciding, s.allowance = true, states
	switch total, err := p.count(s); {
	case err == ErrMemory || err == ErrTooWide:
		return graph.ErrUndecided
	case err == nil && total.Sign() == 0:
		return swept
	default:
		return err
	}
}

func (p *Plan) count(s *sweep) (*big.Int, error) {
	ctx := s.ctx
	top, bottom := p.newSide(false, false), p.newSide(true, false)
	near, far := &leg{steps: top.half(ctx)}, &leg{steps: bottom.half(ctx)}
	b := band{Plan: p, slots: len(p.order) - top.low - bottom.low}
	alike := func(steps []*step) bool { return slices.EqualFunc(near.steps, steps, (*step).equal) }
	if b.swapped = p.split && alike(p.newSide(true, true).half(ctx)); b.swapped || alike(far.steps) {
		far = near
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	middle := &leg{steps: top.middle()}

	total, err := s.count(b, near, middle, far)
	if err != nil {
		return nil, err
	}
	if !p.task.Cycle && !p.split { // one cycle through the terminal is a path in each direction
		total.Lsh(total, 1)
	}
	return total, nil
}

// A leg is a series of steps, with the table before the first that is still to do.
type leg struct {
	steps []*step
	table *table
	ahead [][]uint64 // the patterns after each step, once they are known

	borrowed bool // the table is another leg's too
}

// count joins near, continued by middle, to far.
func (s *sweep) count(b band, near, middle, far *leg) (*big.Int, error) {
	halves := slices.Compact([]*leg{near, far})
	s.stages = int64(len(middle.steps)) + 1
	for _, half := range halves {
		s.stages += int64(len(half.steps))
	}
	// Most states near the middle have no partner. Patterns alone show which, so for the last few
	// rows they are worked out first, and pruned from the middle backwards.
	for _, half := range halves {
		var err error
		if half.table, err = s.firstTable(); err != nil {
			return nil, err
		}
		if err := s.cruise(half, 2*(b.Width+1)); err != nil {
			return nil, err
		}
		if err := s.lookAhead(half, half.table.patterns); err != nil {
			return nil, err
		}
	}
	if err := s.prune(b, near, middle, far); err != nil {
		return nil, err
	}
	freeAll(s.memory, s.merging[:])
	for _, half := range halves {
		if err := s.advance(half, len(half.steps)); err != nil {
			return nil, err
		}
	}
	middle.table, middle.borrowed = near.table, near == far
	if err := s.advance(middle, len(middle.steps)); err != nil {
		return nil, err
	}
	return s.join(b, middle.table, far.table)
}

// replace gives a leg its next table.
func (s *sweep) replace(l *leg, next *table) {
	if !l.borrowed {
		s.release(l.table)
	}
	l.table, l.borrowed = next, false
}

// advance does the next n steps of a leg.
func (s *sweep) advance(l *leg, n int) (err error) {
	for range n {
		var patterns []uint64
		if len(l.ahead) > 0 {
			patterns, l.ahead[0], l.ahead = l.ahead[0], nil, l.ahead[1:]
		} else if patterns, err = s.successors(l.steps[0], l.table.patterns); err != nil {
			return err
		}
		next, err := s.next(l.steps[0], l.table, patterns)
		if err != nil {
			return err
		}
		if s.deciding { // only whether a state occurs matters, and so counts need never grow
			next.eachCount(func(_ int, count []uint32) { count[0] = 1 })
			if next.top, s.allowance = 1, s.allowance-next.entries(); s.allowance < 0 {
				return graph.ErrUndecided
			}
		}
		s.replace(l, next)
		l.steps, s.stage = l.steps[1:], s.stage+1
		s.progress(0, 1)
	}
	return nil
}

// cruise advances a leg until the given number of steps is left, by a loop wherever it can.
// A loop is cheaper than even pruned steps, so it goes on for as long as it leaves one.
func (s *sweep) cruise(l *leg, left int) error {
	var sizes []int
	for mayLoop := !s.deciding; len(l.steps) > left; {
		sizes = append(sizes, l.table.entries())
		length, rounds := period(sizes, l.steps[:len(l.steps)-1])
		if rounds == 0 || !mayLoop {
			if err := s.advance(l, 1); err != nil {
				return err
			}
			continue
		}
		next, err := s.repeat(l.steps[:length], l.table, rounds)
		switch sizes = nil; err {
		case nil:
			s.replace(l, next)
			l.steps, s.stage = l.steps[length*rounds:], s.stage+int64(length*rounds)
		case ErrMemory: // plain steps take less
			mayLoop = false
		case errNoLoop:
		default:
			return err
		}
		for _, w := range s.workers {
			freeAll(s.memory, w.layers[:])
		}
	}
	return nil
}

// lookAhead works out the patterns after each remaining step of a leg.
func (s *sweep) lookAhead(l *leg, patterns []uint64) (err error) {
	for _, st := range l.steps {
		if patterns, err = s.successors(st, patterns); err != nil {
			return err
		}
		if l.ahead, s.allowance = append(l.ahead, patterns), s.allowance-len(patterns); s.deciding && s.allowance < 0 {
			return graph.ErrUndecided
		}
	}
	return nil
}

// prune removes from the sets ahead every pattern that leads to none with a partner.
// The halves have at least one step left each.
func (s *sweep) prune(b band, near, middle, far *leg) error {
	last := func(l *leg) *[]uint64 { return &l.ahead[len(l.ahead)-1] }
	if err := s.lookAhead(middle, *last(near)); err != nil {
		return err
	}
	joined := last(near)
	if len(middle.steps) > 0 {
		joined = last(middle)
	}
	if err := s.keepMarked(joined, func(marks []uint8) error { return s.markPartnered(b, *joined, *last(far), marks) }); err != nil {
		return err
	}
	if err := s.pruneBackwards(middle); err != nil {
		return err
	}
	for _, half := range slices.Compact([]*leg{near, far}) {
		if set := last(half); set != joined {
			err := s.keepMarked(set, func(marks []uint8) error {
				if half == near {
					if err := s.markSources(middle.steps[0], *set, middle.ahead[0], marks); err != nil || half != far {
						return err
					}
				}
				return s.markPartnered(b, *set, *joined, marks)
			})
			if err != nil {
				return err
			}
		}
		if err := s.pruneBackwards(half); err != nil {
			return err
		}
	}
	return nil
}

func (s *sweep) pruneBackwards(l *leg) error {
	for i := len(l.ahead) - 1; i > 0; i-- {
		set := &l.ahead[i-1]
		if err := s.keepMarked(set, func(marks []uint8) error { return s.markSources(l.steps[i], *set, l.ahead[i], marks) }); err != nil {
			return err
		}
	}
	return nil
}
