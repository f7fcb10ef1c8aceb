package shape

import (
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// A beam is one attempt to find a better tour.
type beam struct {
	*search
	width       int
	temperature float64
}

// newBeam returns a beam whose guess has a random temperature, since no one temperature suits every board.
func (s *search) newBeam(width int) *beam {
	temperature := 0.2 + 0.1*s.rng.Float64()
	if s.measure == Crossings { // their costs are larger, and more evenly spread
		temperature *= 3
	}
	return &beam{s, width, temperature}
}

// fits reports whether a rectangle may be small enough for a plan.
func (b *beam) fits(r rectangle) bool {
	rows, cols := r.bottom-r.top, r.right-r.left
	return min(rows, cols) <= maxSlots && int64(min(rows*cols, b.task.Len())) <= b.room()/vertexBytes
}

// planWhole returns the plan for the whole board, or nil if that is too large.
func (b *beam) planWhole() *plan {
	board := rectangle{0, 0, b.grid.Rows, b.grid.Cols}
	if !b.fits(board) {
		return nil
	}
	w := b.newWindow(b.required.edges, b.sweepOrder(board, 0))
	if b.multipliers == nil && !w.tooLarge() {
		b.multipliers = w.findMultipliers()
	}
	return newPlan(w, b.temperature)
}

// A window is a strip that is so many of the piece's longest moves wide, and so many squares long.
const stripMoves, stripLength = 4, 32

const (
	polishFraction = 8 // the beam for a window is this many times narrower than that for the board
	patience       = 2 // the passes without a gain after which polishing stops
)

// stripWidth is the shorter side of a window.
func (b *beam) stripWidth() int { return stripMoves * b.reach }

// seed looks for a first uncrossed path within a margin of the squares that it must visit. On a
// large board a beam seldom closes its paths, so polishing has to grow this one.
func (b *beam) seed(spec *compile.Spec, margin int) error {
	if b.best.edges != nil {
		return nil
	}
	var needed []grid.Point
	for _, clue := range spec.Clues {
		needed = append(needed, clue.At)
	}
	for _, link := range spec.Use {
		needed = append(needed, link[:]...)
	}
	if needed == nil {
		needed = append(needed, b.grid.First())
	}
	r := rectangle{top: b.grid.Rows, left: b.grid.Cols}
	for _, p := range needed {
		r.top, r.left = min(r.top, max(p.Row-margin, 0)), min(r.left, max(p.Col-margin, 0))
		r.bottom = max(r.bottom, min(p.Row+margin+1, b.grid.Rows))
		r.right = max(r.right, min(p.Col+margin+1, b.grid.Cols))
	}
	if !b.fits(r) {
		return nil
	}
	w := b.newWindow(b.required.edges, b.sweepOrder(r, 0))
	const states = 1 << 17 // in all, which is enough to cut nothing in a window of 5x5
	out, err := b.sweepWindow(w, len(w.vertices)-1, b.width+states/(1+len(w.vertices)))
	if out.found {
		edges := w.with(out.edges)
		b.offer(draft{edges, len(edges) - len(cycleOf(edges))})
	}
	return err
}

// improve sweeps the whole board, and polishes what that finds.
// If it finds nothing, or the board is too large to have a plan, it polishes the best tour.
func (b *beam) improve(whole *plan) error {
	if whole == nil {
		return b.polish(b.best)
	}
	limit := noLimit // a tour that is worse than the best may still be better once it is polished
	if b.Uncrossed {
		limit = b.task.Len() - 1 // any path but the empty one
	}
	out, err := whole.sweep(settings{limit: limit - b.required.cost, width: b.width, trace: true})
	if err != nil {
		return err
	}
	d := draft{whole.with(out.edges), b.required.cost + out.cost}
	rows, cols := b.grid.Rows, b.grid.Cols
	wide := min(rows, cols) > b.stripWidth()
	if wide && !out.found && !b.Uncrossed {
		// A beam cannot see far enough to close its paths against the last side. A sweep along that side can.
		last := rectangle{rows - b.stripWidth(), 0, rows, cols}
		if cols > rows {
			last = rectangle{0, cols - b.stripWidth(), rows, cols}
		}
		w := b.newWindow(d.edges, b.sweepOrder(last, 0))
		if out.steps+len(w.vertices) < len(whole.steps) {
			return b.polish(b.best)
		}
		if out, err = b.sweepWindow(w, noLimit, b.width); err != nil {
			return err
		}
		d = b.draw(w.with(out.edges).Edges)
	}
	if out.found && b.meter.Err() == nil {
		b.offer(d)
	} else {
		d = b.best
	}
	if !wide {
		return b.meter.Err()
	}
	return b.polish(d)
}

// polish tiles the board with windows, and sweeps each. It does that again, with the windows turned and shifted,
// until they gain nothing. It takes a tour that is no worse too, since that may open the way to a better one.
func (b *beam) polish(d draft) error {
	rows, cols := b.stripWidth(), max(stripLength, b.stripWidth())
	visited := func(v int32) bool { return int(v) < b.task.Len() && d.edges.Free(v) < 2 }
	for idle := 0; idle < patience && d.edges != nil; idle++ {
		rows, cols = cols, rows
		for top, bottom := range b.bands(b.grid.Rows, rows) {
			for left, right := range b.bands(b.grid.Cols, cols) {
				r := rectangle{top, left, bottom, right}
				if !b.meter.Look() || !b.fits(r) {
					return b.meter.Err()
				}
				order := b.sweepOrder(r, b.rng.IntN(8))
				if !slices.ContainsFunc(order, visited) {
					continue // an uncrossed path does not come here
				}
				w := b.newWindow(d.edges, order)
				if slices.Equal(w.fixed, d.edges) { // the sweep would add a second cycle
					continue
				}
				before := w.costOf(d.edges)
				out, err := b.sweepWindow(w, before, max(b.width/polishFraction, firstWidth))
				if err != nil {
					return err
				}
				if !out.found {
					continue
				}
				if out.cost < before {
					idle = -1
				}
				d = draft{w.with(out.edges), d.cost - before + out.cost}
				b.offer(d)
			}
		}
	}
	return b.meter.Err()
}

// bands yields ranges of a given size that cover the lines below n, from a random offset.
func (b *beam) bands(n, size int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		size = min(size, n)
		for at := -b.rng.IntN(min(size, n-size+1)); at < n; at += size {
			from := max(0, min(at, n-size))
			if !yield(from, from+size) || from+size == n {
				return
			}
		}
	}
}

// sweepWindow sweeps a window with a beam. It finds nothing if the window is too wide.
func (b *beam) sweepWindow(w *window, limit, width int) (outcome, error) {
	p := newPlan(w, b.temperature)
	if p == nil {
		return outcome{}, b.meter.Err()
	}
	return p.sweep(settings{limit: limit, width: width, trace: true})
}

const noLimit = 1 << 30
