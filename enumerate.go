package knightstour

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"runtime"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/store"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/solve/split"
	"github.com/knightstour/knightstour/internal/symmetry"
)

// maxWorkers bounds the goroutines, and with them the buffers, of one call.
const maxWorkers = 1024

// Enumerator lists tours as fast as the library can, in an order of its own. It finds every tour, and supports every
// field of [Problem]. The order is the same for any number of workers, but may change in a later version.
//
// It chooses moves anywhere on the board, and does not extend a single path. It searches for only one tour out of each
// set of reflections, rotations and reversals, so the others cost almost nothing. It uses up to 150 bytes per square.
type Enumerator struct {
	_ [0]func()

	// Workers is the number of goroutines that search. If it is 0, Enumerator uses GOMAXPROCS.
	Workers int
}

// Tours yields every tour that solves p, each once. It is [Enumerator.Tours] with the default settings.
func Tours(ctx context.Context, p Problem) iter.Seq2[Tour, error] {
	return Enumerator{}.Tours(ctx, p)
}

// Tours yields every tour that solves p, each once. The package documentation says which tours count as different.
// Tours searches only as far as the caller reads, and its memory is bounded. Each range over it starts a new search.
// The caller may keep the tours, though one that is kept also keeps the memory of a few dozen others.
//
// Tours that are yielded close together are much alike, so the first thousands are not a fair sample of the rest.
// For a sample, use [Random.Tours].
//
// If p has no tour, Tours yields nothing. If it yields an error, that is the last thing that it yields.
// No goroutine outlives the loop.
func (e Enumerator) Tours(ctx context.Context, p Problem) iter.Seq2[Tour, error] {
	return e.search(ctx, p.clone()).all()
}

// Solve returns the first tour that [Enumerator.Tours] yields, or [ErrNoTour].
func (e Enumerator) Solve(ctx context.Context, p Problem) (Tour, error) {
	return e.search(ctx, p).first()
}

func (e Enumerator) search(ctx context.Context, p Problem) search {
	return func(yield func(Tour, error) bool) error {
		workers, err := workerCount(e.Workers)
		if err != nil {
			return err
		}
		q, err := p.question(ctx, listing)
		if err != nil {
			return err
		}
		if q.Distinct && !q.ClassesAreImages() {
			yield = q.distinctOnly(yield)
		}
		if symmetry.OnQuotient(&q.Spec) {
			if err := q.checkSize(); err != nil {
				return err
			}
			return public(symmetry.List(ctx, &q.Spec, workers, func(at func(i int) grid.Point) error {
				return q.yieldOne(ctx, at, yield)
			}))
		}
		c, err := q.compile(ctx)
		if err != nil {
			return err
		}
		packer := store.NewPacker[Square](c)
		if q.Distinct && q.ClassesAreImages() {
			packer.LeaveOutImages(c.Task)
		}
		return public(solve.List(solve.New(ctx, c.Task), nil, graph.Listing[*store.Packet[Square]]{
			Workers:   workers,
			Group:     packer.Group,
			InStrands: packer.InStrands,
			Pack:      packer.Pack,
			Yield: func(packet *store.Packet[Square]) error {
				defer packer.Recycle(packet)
				return yieldAll(ctx, packet, q.Grid.Len(), yield)
			},
		}))
	}
}

// yieldAll yields the tours of a packet, each of n squares. It returns errEnough if yield returns false.
func yieldAll(ctx context.Context, packet *store.Packet[Square], n int, yield func(Tour, error) bool) error {
	for _, v := range packet.Views {
		if err := ctx.Err(); err != nil {
			return err
		}
		if !yield(Tour{route: packet.Routes[v.Route], from: int(v.From), n: n, reversed: v.Reversed}, nil) {
			return errEnough
		}
	}
	return nil
}

func workerCount(asked int) (int, error) {
	if asked < 0 {
		return 0, invalid("Workers is %d: use 0 for every core, or a positive number", asked)
	}
	if asked == 0 {
		asked = runtime.GOMAXPROCS(0)
	}
	return min(asked, maxWorkers), nil
}

// A search yields tours, and never an error. When yield returns false, it returns errEnough.
// If it yields none, it returns why: an ErrNoTour with its proof, or what stopped it.
type search func(yield func(Tour, error) bool) error

var errEnough = errors.New("the caller has had enough")

// all turns a search into an iterator, for which to have no tour is no error.
func (run search) all() iter.Seq2[Tour, error] {
	return func(yield func(Tour, error) bool) {
		if err := run(yield); err != nil && err != errEnough && !errors.Is(err, ErrNoTour) {
			yield(Tour{}, err)
		}
	}
}

// first returns the first tour of a search. One that ends with neither a tour nor a reason has proved nothing.
func (run search) first() (first Tour, err error) {
	err = run(func(t Tour, _ error) bool {
		first = t
		return false
	})
	switch {
	case first.Len() > 0:
		return first, nil
	case err == nil:
		return Tour{}, errors.New("knightstour: internal error: a search ended with no tour and no proof")
	}
	return Tour{}, err
}

// yieldOne stores a tour, given by the square at each index, and yields it.
// It returns errEnough if yield returns false. Any other error is not yet public.
func (q *question) yieldOne(ctx context.Context, at func(i int) grid.Point, yield func(Tour, error) bool) error {
	route, err := store.Pack[Square](ctx, q.Grid, at)
	if err := cmp.Or(err, work.Stopped(ctx)); err != nil {
		return err
	}
	if !yield(wholeTour(route), nil) {
		return errEnough
	}
	return nil
}

// distinctOnly returns a yield that passes on one tour of each class, and drops the others.
func (q *question) distinctOnly(yield func(Tour, error) bool) func(Tour, error) bool {
	filter := symmetry.NewFilter[Square](&q.Spec)
	return func(t Tour, _ error) bool { return !filter.Keeps(t.All()) || yield(t, nil) }
}

// Split divides p into about n problems of similar size, so that separate processes or machines can list their tours.
// Every tour of p is a tour of exactly one of these parts. To divide a count, use [Counter.Parts].
//
// Each part is p with its first few squares given as Clues. There are more than n parts if p has more than n possible
// first squares, and fewer if it has few tours. Split leaves out the parts that it quickly proves to have no tour.
// The sizes are only estimated, and the listing of a part cannot save time by symmetry. Thousands of parts take
// seconds to make.
//
// Split returns [ErrInvalid] if n is less than 1, and [errors.ErrUnsupported] if p has Distinct. It returns
// [ErrTooLarge] if n is more than 10,000, or if the board has more than 1,024 squares. That limit is lower for a piece
// with more moves than a knight.
func (p Problem) Split(n int) ([]Problem, error) { return p.SplitContext(context.Background(), n) }

// SplitContext is like [Problem.Split], but stops when the context ends.
func (p Problem) SplitContext(ctx context.Context, n int) ([]Problem, error) {
	if n < 1 {
		return nil, invalid("cannot split a problem into %d parts", n)
	}
	q, err := p.unprovedQuestion(ctx, splitting)
	if err != nil {
		return nil, err
	}
	parts, err := split.Parts(ctx, &q.Spec, n)
	if err != nil {
		return nil, public(err)
	}
	problems := make([]Problem, len(parts))
	for i, part := range parts {
		if problems[i], err = p.After(convertPairs[Square](part.Opening)...); err != nil {
			return nil, err
		}
		if part.Last != nil {
			problems[i].End = new(Square(*part.Last))
		}
	}
	return problems, nil
}
