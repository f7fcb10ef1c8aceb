package knightstour

import (
	"context"
	"iter"
	"runtime"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/store"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/symmetry"
)

// maxWorkers bounds the goroutines, and with them the buffers, of one call.
const maxWorkers = 1024

// Enumerator lists tours as fast as the library can, in an order of its own. It is complete, and takes
// every kind of problem. The order is the same for any number of workers, but may change in a later version.
//
// It searches edges and not paths, and finds only one of each set of tours that are reflections,
// rotations or reversals of one another; the rest cost next to nothing.
// It takes up to 150 bytes a square.
type Enumerator struct {
	_ [0]func()

	// Workers is the number of goroutines that search; 0 means GOMAXPROCS.
	Workers int
}

// Tours yields every tour that solves p, each once. It is [Enumerator.Tours] with the defaults.
func Tours(ctx context.Context, p Problem) iter.Seq2[Tour, error] {
	return Enumerator{}.Tours(ctx, p)
}

// Tours yields every tour that solves p, each once; the package documentation says which tours
// count as different. It is lazy, works in bounded memory, and searches afresh each time that it is
// ranged over. The tours are the caller's to keep, though a few dozen share each block of memory.
//
// Tours that come close together are much alike, so the first thousands are no sample of the rest. For that, use [Random.Tours].
//
// With no tour it yields nothing. It yields an error at most once, last. No goroutine outlives the loop.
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
			yield = leadersOnly(&q.Spec, yield)
		}
		if symmetry.Default.OnQuotient(&q.Spec) {
			return q.symmetric(ctx, func(yield symmetry.Yield) error { return symmetry.Default.List(ctx, &q.Spec, workers, yield) })(yield)
		}
		c, err := q.compile(ctx)
		if err != nil {
			return err
		}
		packer := store.NewPacker[Square](c)
		if q.Distinct && q.ClassesAreImages() {
			packer.LeaveOutImages(c.Task)
		}
		return public(solve.List(ctx, solve.Default, c.Task, nil, graph.Listing[*store.Packet[Square]]{
			Workers: workers, Group: packer.Group, InStrands: packer.InStrands, Pack: packer.Pack,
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
