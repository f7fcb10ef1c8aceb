package knightstour

import (
	"context"
	"errors"
	"math/big"
	"math/bits"
	"runtime/debug"

	"github.com/knightstour/knightstour/internal/decide"
	"github.com/knightstour/knightstour/internal/exact"
	"github.com/knightstour/knightstour/internal/frontier"
	"github.com/knightstour/knightstour/internal/graph"
)

const (
	// defaultMaxMemory is 4 GiB, and 1 GiB where a pointer has 32 bits.
	defaultMaxMemory = 1 << (28 + bits.UintSize/16)

	// hopelessSide is the shorter side from which a knight's tables would take terabytes.
	hopelessSide = 10

	// A sweep wider than easyWidth is tried only if listing looks like more than quickListing days.
	// With no sweep, a listing that looks like more than slowListing days is refused.
	easyWidth                 = 18
	quickListing, slowListing = 0.001, 7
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
	// 0 means 4 GiB (1 GiB on a 32-bit machine), or GOMEMLIMIT if that is less.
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
		c.MaxMemory = min(defaultMaxMemory, debug.SetMemoryLimit(-1))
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
	q, err := p.question(ctx)
	if err != nil {
		return nil, err
	}
	if q.plain() && min(q.board.Rows(), q.board.Cols()) >= hopelessSide {
		return nil, tooWideToCount(q.board)
	}
	task, err := q.compile(ctx)
	if err != nil {
		return nil, err
	}
	total, err := c.countAnswers(ctx, task)
	switch {
	case err == frontier.ErrMemory:
		return nil, remedy("Counter.MaxMemory", tooLarge("counting on %s needs more than the %.6g MiB of memory allowed: count a narrower board, or allow more", q.board.size(), float64(c.MaxMemory)/(1<<20)))
	case err == errTooManyToList:
		return nil, tooLarge("%v", err)
	case err == frontier.ErrTooWide:
		return nil, tooWideToCount(q.board)
	case err != nil:
		return nil, public(err)
	case task.BothWays:
		total.Lsh(total, 1)
	}
	return total, nil
}

func tooWideToCount(b Board) error {
	return tooLarge("%s is too wide to count: the cost is exponential in the shorter side, and a knight's limit is about 8", b.size())
}

// countAnswers picks between sweeping, listing and refusing.
func (c Counter) countAnswers(ctx context.Context, task *graph.Task) (*big.Int, error) {
	if _, err := decide.Try(ctx, task, 0); err != nil && err != graph.ErrUndecided {
		return nil, err
	}
	if task.Len() == 1 {
		return big.NewInt(1), nil
	}
	plan := frontier.NewPlan(task)
	hopeless := task.Grid.IsKnight() && !task.Grid.Wraps() && plan.Width >= 2*hopelessSide
	sweepable := len(task.Pins) == 0 && plan.Fits() && !hopeless
	if !sweepable || plan.Width > easyWidth {
		days, err := decide.DaysToList(ctx, task)
		switch {
		case err != nil:
			return nil, err
		case days < quickListing, days < slowListing && !sweepable:
			return c.countByListing(ctx, task)
		case len(task.Pins) > 0:
			return nil, errTooManyToList
		case !sweepable:
			return nil, frontier.ErrTooWide
		}
	}
	return plan.Count(ctx, frontier.Options{Workers: c.Workers, MaxMemory: c.MaxMemory, Progress: c.Progress})
}

var errTooManyToList = errors.New("clues in the middle of a tour are counted by listing, and there are too many tours for that")

func (c Counter) countByListing(ctx context.Context, task *graph.Task) (*big.Int, error) {
	if c.Progress != nil {
		c.Progress(0, 1) // a listing does not know how long it is
	}
	total := new(big.Int)
	err := decide.List(ctx, task, exact.Listing[int]{
		Workers: c.Workers,
		Group:   task.Symmetries(),
		Pack:    func(batch exact.Batch) int { return len(batch.Paths) / task.Len() * len(batch.Images) },
		Yield: func(answers int) error {
			total.Add(total, big.NewInt(int64(answers)))
			return nil
		},
	})
	return total, err
}
