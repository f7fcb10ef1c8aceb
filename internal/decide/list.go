package decide

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/clue"
	"github.com/knightstour/knightstour/internal/exact"
	"github.com/knightstour/knightstour/internal/graph"
)

// List yields batches that together stand for every answer to t once, until Yield fails.
// The error is that one, a graph.NoTour or that of the context.
func List[P any](ctx context.Context, t *graph.Task, to exact.Listing[P]) error {
	if len(t.Pins) > 0 && t.Len() > clue.MaxVertices {
		return ErrPinsTooLarge
	}
	guide, err := Path(ctx, t)
	if err != nil {
		return err
	}
	if len(t.Pins) == 0 {
		return exact.List(ctx, t, guide, to)
	}
	search, pack := clue.NewSearch(ctx, t), to.Pack
	if !siftsFaster(ctx, t, search) {
		return search.List(guide, func(path []int32) error { return to.Yield(pack(exact.Batch{Paths: path, Images: to.Group})) })
	}
	to.Pack = func(batch exact.Batch) P {
		kept := batch.Paths[:0]
		for path := range slices.Chunk(batch.Paths, t.Len()) {
			if !slices.ContainsFunc(t.Pins, func(pin graph.Pin) bool { return t.Point(path[pin.Index]) != pin.At }) {
				kept = append(kept, path...)
			}
		}
		return pack(exact.Batch{Paths: kept, Images: batch.Images})
	}
	return exact.List(ctx, t, guide, to)
}

// siftsFaster reports whether to list a task as if it had no pins, and keep the answers that meet them.
// A node of that search is far cheaper, so it wins where the pins rule out little.
func siftsFaster(ctx context.Context, t *graph.Task, search *clue.Search) bool {
	const minute = 1.0 / (24 * 60)
	if t.Len() > 64 { // an estimate of so large a tree is not to be trusted
		return false
	}
	sifting := daysIgnoringPins(ctx, t, 100)
	return sifting < 10*minute && sifting < daysThroughPins(t, search, 10)
}

// DaysToList estimates how long List would take on one core. It is rough, and stops at a month.
func DaysToList(ctx context.Context, t *graph.Task) (float64, error) {
	probes := max(10, min(1<<18/t.Len(), 2000))
	if len(t.Pins) == 0 {
		return daysIgnoringPins(ctx, t, probes), ctx.Err()
	}
	if t.Len() > clue.MaxVertices {
		return 0, ErrPinsTooLarge
	}
	return daysThroughPins(t, clue.NewSearch(ctx, t), probes/10), ctx.Err()
}

const month = 30

func daysIgnoringPins(ctx context.Context, t *graph.Task, probes int) float64 {
	const nodesADay = 1e12
	return exact.Estimate(ctx, t, probes, month*nodesADay) / nodesADay
}

func daysThroughPins(t *graph.Task, search *clue.Search, probes int) float64 {
	nodesADay := 1e14 / float64(t.Len()) / float64(t.Len()+100)
	return search.Estimate(probes, month*nodesADay) / nodesADay
}
