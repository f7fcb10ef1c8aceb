package knightstour

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/knightstour/knightstour/internal/count"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/symmetry"
)

// Counter counts tours exactly, without visiting them.
//
// It sweeps a frontier in from both ends of the board and joins the halves. The time is exponential in
// the shorter side, and linear in the longer apart from the digits: closed 8x8 takes seconds, and so does
// 5x1000. Holes, other pieces and wraps count the same way. A problem with clues in the middle of the
// tour, or with a frontier too wide and few enough tours, is counted by listing.
//
// A sweep that would take more than about a day on one core is [ErrTooLarge], within seconds. So is one for which
// MaxMemory is too small for any pass. The message says whether Parts or an [Estimator] can do the job.
//
// Count calls [runtime.GC] when its own tables and their garbage reach MaxMemory. It calls [runtime/debug.FreeOSMemory]
// when the gaps that those tables leave in the heap could take it 256 MiB or more past MaxMemory. Both calls act on
// the whole process, but the rest of the program's memory is never a reason for either.
type Counter struct {
	_ [0]func()

	// Workers is the number of goroutines that count; 0 means GOMAXPROCS.
	Workers int

	// MaxMemory limits the bytes in the tables of the sweep. A count that needs more is made in passes, which takes longer.
	// 0 means 4 GiB (1 GiB on a 32-bit machine and in WebAssembly), or GOMEMLIMIT if that is less.
	MaxMemory int64

	// Progress, if not nil, is called from time to time on the goroutine that called Count.
	// The units are arbitrary, and those of a sweep take roughly equal times. Done never falls,
	// and reaches total when the count succeeds.
	Progress func(done, total int64)

	// Part and Parts, if not 0, count only part number Part, from 1, of Parts independent parts of similar cost.
	// The parts of a problem sum to its count, whatever each one's Workers and MaxMemory, in one version of the library.
	// Together they take a few times as long as the whole, and each takes less memory.
	// They share out only the rows near the middle, so a long board gains little.
	// The first part has the whole of a count with Distinct, and any symmetric tours that must be listed.
	Part, Parts int
}

// Count returns the number of tours that [Tours] would yield. It is [Counter.Count] with the defaults.
func Count(ctx context.Context, p Problem) (*big.Int, error) { return Counter{}.Count(ctx, p) }

// Count returns the number of tours that [Tours] would yield. With no tour that is 0, and no error.
func (c Counter) Count(ctx context.Context, p Problem) (total *big.Int, err error) {
	if c.Workers, err = workerCount(c.Workers); err != nil {
		return nil, err
	}
	switch {
	case (c.Part != 0 || c.Parts != 0) && (c.Part < 1 || c.Part > c.Parts):
		return nil, invalid("there is no part %d of %d: number the parts from 1", c.Part, c.Parts)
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
	if err != nil {
		return nil, c.explain(p, err)
	}
	if report != nil {
		report(goal, goal)
	}
	return total, nil
}

func (c Counter) count(ctx context.Context, p Problem) (*big.Int, error) {
	q, err := p.question(ctx, solving)
	if err != nil {
		return nil, err
	}
	if q.Distinct {
		return c.countClasses(ctx, p, q)
	}
	if symmetry.Default.OnQuotient(&q.Spec) {
		return c.countSymmetric(ctx, q)
	}
	if err := count.Default.CheckCountable(q.constraints, min(q.Grid.Rows, q.Grid.Cols)); err != nil {
		return nil, public(err)
	}
	compiled, err := q.compile(ctx)
	if err != nil {
		return nil, err
	}
	total, err := c.countTask(ctx, compiled.Task)
	return total, public(err)
}

// countTask returns the tours that one compiled task stands for, or c's part of them. c has its defaults filled in.
// The error is an engine's.
func (c Counter) countTask(ctx context.Context, t *graph.Task) (*big.Int, error) {
	total, err := count.Default.Count(ctx, t, c.resources())
	if err == nil && t.BothWays {
		total.Lsh(total, 1)
	}
	return total, err
}

func (c Counter) resources() count.Resources {
	return count.Resources{Workers: c.Workers, MaxMemory: c.MaxMemory, Progress: c.Progress, Part: c.Part, Parts: c.Parts}
}

// explain puts a refusal to count p in words, with those ways on that will work. It leaves other errors as they are.
func (c Counter) explain(p Problem, err error) error {
	var ways []alternative
	if p.estimable() {
		ways = append(ways, alternative{"Estimator", "estimate it"})
	}
	size := p.Board.size()
	switch long, isLong := errors.AsType[count.TooLong](err); {
	case isLong:
		what, parts := "counting", "parts"
		if c.Parts > 1 && !p.Distinct {
			what, parts = "this part of the count", "more parts"
		}
		err = tooLarge("%s on %s would take roughly %s on one core in %s of memory",
			what, size, roughTime(long.Seconds), c.memory())
		if long.PartsHelp && !p.Distinct {
			ways = append(ways, alternative{"Counter.Parts", "count it in " + parts})
		}
	case errors.Is(err, count.ErrMemory):
		err = tooLarge("counting on %s needs more than the %s of memory allowed, even in passes", size, c.memory())
		ways = append(ways, alternative{"Counter.MaxMemory", "allow more"})
	case errors.Is(err, count.ErrTooWide):
		err = tooLarge("%s is too wide to count, even in parts, since the cost is exponential in the shorter side "+
			"and a knight's limit is 10", size)
	default:
		return err
	}
	joint := ":"
	for _, way := range ways {
		err = remedy(way.setting, fmt.Errorf("%w%s %s", err, joint, way.advice))
		joint = ", or"
	}
	return err
}

func (c Counter) memory() string {
	const mebibyte = 1 << 20
	if c.MaxMemory < mebibyte {
		return fmt.Sprintf("%d B", c.MaxMemory)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(c.MaxMemory)/mebibyte), ".0") + " MiB"
}

// roughTime words a day or more, to two digits.
func roughTime(seconds float64) string {
	const hour, day, year = 60 * 60, 24 * 60 * 60, 365 * 24 * 60 * 60
	n, unit := seconds/hour, "hours"
	switch {
	case seconds >= 2*year:
		n, unit = seconds/year, "years"
	case seconds >= 2*day:
		n, unit = seconds/day, "days"
	}
	digit := math.Pow(10, max(0, math.Floor(math.Log10(n))-1))
	return fmt.Sprintf("%.0f %s", math.Round(n/digit)*digit, unit)
}
