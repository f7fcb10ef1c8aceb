package knightstour

import (
	"context"
	"errors"
	"math/big"

	"github.com/knightstour/knightstour/internal/ask"
	"github.com/knightstour/knightstour/internal/decide"
	"github.com/knightstour/knightstour/internal/work"
)

// Counter counts tours exactly, without visiting them.
//
// It sweeps a frontier in from both ends of the board and joins the halves. The time is exponential in
// the shorter side, and linear in the longer apart from the digits: closed 8x8 takes seconds, and so does
// 5x1000. Holes, other pieces and wraps count the same way. A problem with clues in the middle of the
// tour, or with a frontier too wide and few enough tours, is counted by listing.
type Counter struct {
	_ [0]func()

	// Workers is the number of goroutines that count; 0 means GOMAXPROCS.
	Workers int

	// MaxMemory limits the bytes in the tables of the sweep. A count that needs more is [ErrTooLarge].
	// 0 means 4 GiB (1 GiB on a 32-bit machine and in WebAssembly), or GOMEMLIMIT if that is less.
	MaxMemory int64

	// Progress, if not nil, is called from time to time on the goroutine that called Count.
	// The units are arbitrary and uneven; done never falls, and reaches total when the count succeeds.
	Progress func(done, total int64)
}

// Count returns the number of tours that [Tours] would yield. It is [Counter.Count] with the defaults.
func Count(ctx context.Context, p Problem) (*big.Int, error) { return Counter{}.Count(ctx, p) }

// Count returns the number of tours that [Tours] would yield. With no tour that is 0, and no error.
func (c Counter) Count(ctx context.Context, p Problem) (total *big.Int, err error) {
	if c.Workers, err = workerCount(c.Workers); err != nil {
		return nil, err
	}
	switch {
	case c.MaxMemory < 0:
		return nil, invalid("MaxMemory is %d: use 0 for the default, or a number of bytes", c.MaxMemory)
	case c.MaxMemory == 0:
		c.MaxMemory = work.DefaultMemory()
	}
	report, goal := c.Progress, int64(1)
	if report != nil {
		c.Progress = func(done, total int64) {
			goal = total
			report(done, total)
		}
	}
	if total, err = c.count(ctx, p); errors.Is(err, ErrNoTour) {
		total, err = new(big.Int), nil
	}
	if err == nil && report != nil {
		report(goal, goal)
	}
	return total, err
}

func (c Counter) count(ctx context.Context, p Problem) (*big.Int, error) {
	q, err := p.question(ctx, solving)
	if err != nil {
		return nil, err
	}
	if q.asks&(ask.Symmetry|ask.Distinct) != 0 {
		return c.countSymmetric(ctx, p, q)
	}
	if err := decide.Default.CheckCountable(q.asks, min(q.Grid.Rows, q.Grid.Cols)); err != nil {
		return nil, c.explain(p.Board, err)
	}
	compiled, err := q.compile(ctx)
	if err != nil {
		return nil, err
	}
	total, err := decide.Default.Count(ctx, compiled.Task, decide.Resources{Workers: c.Workers, MaxMemory: c.MaxMemory, Progress: c.Progress})
	if err != nil {
		return nil, c.explain(p.Board, err)
	}
	if compiled.Task.BothWays {
		total.Lsh(total, 1)
	}
	return total, nil
}

// explain is public, with the board and the settings that a refusal to count depends on.
func (c Counter) explain(b Board, err error) error {
	switch err {
	case decide.ErrMemory:
		return remedy("Counter.MaxMemory", tooLarge("counting on %s needs more than the %.6g MiB of memory allowed: count a narrower board, or allow more", b.size(), float64(c.MaxMemory)/(1<<20)))
	case decide.ErrTooWide:
		return tooLarge("%s is too wide to count: the cost is exponential in the shorter side, and a knight's limit is about 8", b.size())
	}
	return public(err)
}
