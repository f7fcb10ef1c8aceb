package knightstour

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/knightstour/knightstour/internal/count"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/symmetry"
)

// Counter counts tours exactly, without visiting them one by one.
//
// It uses frontier dynamic programming: it sweeps the board from both ends, and joins the two halves. The time is
// exponential in the shorter side of the board. Apart from the digits of the count, it is linear in the longer side.
// Closed 8x8 takes seconds, and so does 5x1000. Holes, other pieces and wraps are counted in the same way.
// Counter lists the tours instead if the problem has clues in the middle of the tour, or if the board is too wide to
// sweep and has few enough tours.
//
// If a sweep would take more than about a day on one core, Count returns [ErrTooLarge] within seconds. It also returns
// ErrTooLarge if MaxMemory is too small. The message says whether Parts or an [Estimator] can do the job.
//
// Count calls [runtime.GC] when its own tables and their garbage reach MaxMemory. It calls
// [runtime/debug.FreeOSMemory] when the gaps that those tables leave in the heap could take it 256 MiB or more past
// MaxMemory. Both calls act on the whole process, but the rest of the program's memory never causes either.
type Counter struct {
	_ [0]func()

	// Workers is the number of goroutines that count. If it is 0, Counter uses GOMAXPROCS.
	Workers int

	// MaxMemory limits the bytes in the tables of the sweep. A count that needs more memory is made in several passes,
	// which takes longer. If it is 0, the limit is 4 GiB, or 1 GiB on a 32-bit machine and in WebAssembly, or
	// GOMEMLIMIT if that is less.
	MaxMemory int64

	// Progress, if not nil, is called from time to time on the goroutine that called Count. The units are arbitrary,
	// but in a sweep each takes roughly the same time. The value of done never falls, and it reaches total when the
	// count succeeds.
	Progress func(done, total int64)

	// Part and Parts divide a count among processes or machines. If they are not 0, Count divides the work into Parts
	// independent parts of similar cost, and counts only the one numbered Part, from 1. The parts add up to the whole
	// count if all are run by the same version of the library. Their Workers and MaxMemory may differ.
	//
	// Each part takes less memory than the whole count, but together they take a few times as long. They divide only
	// the rows near the middle of the board, so a long board gains little. The first part does all of a count with
	// Distinct, and counts any symmetric tours that have to be listed.
	Part, Parts int
}

// Count returns the number of tours that [Tours] would yield. It is [Counter.Count] with the default settings.
func Count(ctx context.Context, p Problem) (*big.Int, error) { return Counter{}.Count(ctx, p) }

// Count returns the number of tours that [Tours] would yield. If there is no tour, it returns 0 and no error.
func (c Counter) Count(ctx context.Context, p Problem) (total *big.Int, err error) {
	if c.Workers, err = workerCount(c.Workers); err != nil {
		return nil, err
	}
	if c.MaxMemory, err = memoryLimit(c.MaxMemory); err != nil {
		return nil, err
	}
	if (c.Part != 0 || c.Parts != 0) && (c.Part < 1 || c.Part > c.Parts) {
		return nil, invalid("there is no part %d of %d: number the parts from 1", c.Part, c.Parts)
	}
	report := c.Progress
	goal := int64(1)
	if report != nil {
		c.Progress = func(done, total int64) {
			goal = total
			report(done, total)
		}
	}
	if total, err = c.count(ctx, p); errors.Is(err, ErrNoTour) {
		total = new(big.Int)
		err = nil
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
	with := count.Options{
		Workers:   c.Workers,
		MaxMemory: c.MaxMemory,
		Progress:  c.Progress,
		Part:      c.Part,
		Parts:     c.Parts,
	}
	if symmetry.OnQuotient(&q.Spec) {
		if err := q.checkSize(); err != nil {
			return nil, err
		}
		total, err := symmetry.Count(ctx, &q.Spec, with)
		return total, public(err)
	}
	if err := count.Default.CheckBoard(q.constraints, min(q.Grid.Rows, q.Grid.Cols)); err != nil {
		return nil, public(err)
	}
	compiled, err := q.compile(ctx)
	if err != nil {
		return nil, err
	}
	total, err := count.Default.Count(ctx, compiled.Task, with)
	if err == nil && compiled.Task.BothWays {
		total.Lsh(total, 1)
	}
	return total, public(err)
}

// explain puts a refusal to count p in words, with the remedies that will work. It leaves other errors as they are.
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
			what, size, roughTime(long.Seconds), inBytes(c.MaxMemory))
		if long.PartsHelp && !p.Distinct {
			ways = append(ways, alternative{"Counter.Parts", "count it in " + parts})
		}
	case errors.Is(err, count.ErrMemory):
		err = tooLarge("counting on %s needs more than the %s of memory allowed, even in passes",
			size, inBytes(c.MaxMemory))
		ways = append(ways, alternative{"Counter.MaxMemory", "allow more"})
	case errors.Is(err, count.ErrTooWide) && !p.Board.grid.Flat():
		err = tooLarge("%v is too wide to count, even in parts, since a sweep can keep at most 30 squares open at once",
			p.Board)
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

func memoryLimit(asked int64) (int64, error) {
	if asked < 0 {
		return 0, invalid("MaxMemory is %d: use 0 for the default, or a number of bytes", asked)
	}
	return cmp.Or(asked, work.DefaultMemory()), nil
}

func inBytes(n int64) string {
	const mebibyte = 1 << 20
	if n < mebibyte {
		return fmt.Sprintf("%d B", n)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(n)/mebibyte), ".0") + " MiB"
}

// roughTime words a day or more, to two digits.
func roughTime(seconds float64) string {
	const hour, day, year = 60 * 60, 24 * 60 * 60, 365 * 24 * 60 * 60
	n := seconds / hour
	unit := "hours"
	switch {
	case seconds >= 2*year:
		n = seconds / year
		unit = "years"
	case seconds >= 2*day:
		n = seconds / day
		unit = "days"
	}
	digit := math.Pow(10, max(0, math.Floor(math.Log10(n))-1))
	return fmt.Sprintf("%.0f %s", math.Round(n/digit)*digit, unit)
}

// countClasses counts by Burnside's lemma: the number of classes is the mean,
// over the mappings that take the problem to itself, of the number of tours that each leaves as they are.
func (c Counter) countClasses(ctx context.Context, p Problem, q *question) (*big.Int, error) {
	if c.Part > 1 { // a part of the mean would not be a whole number
		return new(big.Int), nil
	}
	c.Part, c.Parts = 0, 0
	p.Distinct = false
	terms, ok := symmetry.Terms(&q.Spec)
	if !ok {
		return c.countClassesByListing(ctx, p)
	}
	total := new(big.Int)
	stage := symmetry.Stages(c.Progress)
	for _, term := range terms {
		p.Symmetry = Symmetry(term.Symmetry)
		c.Progress = stage()
		tours, err := c.count(ctx, p)
		if err == nil {
			total.Add(total, tours.Mul(tours, big.NewInt(int64(term.Times))))
		} else if !errors.Is(err, ErrNoTour) {
			return nil, err
		}
		if total.Sign() == 0 { // the first term is every tour
			break
		}
	}
	return total.Div(total, big.NewInt(int64(len(q.Group())))), nil
}

// countClassesByListing counts the classes of p's tours by listing, if there are few enough.
func (c Counter) countClassesByListing(ctx context.Context, p Problem) (*big.Int, error) {
	const mostListed = 1e12 // tours, which take some days
	if p.Magic == 0 {       // magic tours are few, and to count them is to list them
		if tours, err := c.count(ctx, p); err != nil {
			return nil, err
		} else if tours.Cmp(big.NewInt(mostListed)) > 0 {
			return nil, remedy("Problem.Distinct", tooLarge("the distinct tours of this problem "+
				"can be counted only by listing, "+
				"and there are too many tours for that"))
		}
	}
	total := int64(0)
	p.Distinct = true
	err := Enumerator{Workers: c.Workers}.search(ctx, p)(func(Tour, error) bool {
		total++
		return true
	})
	return big.NewInt(total), err
}
