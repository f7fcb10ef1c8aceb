package frontier

import (
	"context"
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/model/work"
)

// A cut gives every edge to the near half or the far half. The order is taken as lines, and the band is as many
// lines in the middle as an edge can reach across. A knight on six rows, which are swept from both sides:
//
//	line 0   → → → →    an edge with an end before the band is near
//	line 1   → → → →
//	line 2   b b b b    an edge within the band goes to either, in a way that a mirror keeps
//	line 3   b b b b    and a flip exchanges; or all go to the far half, if that has a line fewer
//	line 4   → → → →
//	line 5   → → → →    an edge with an end after the band is far
//
// Both halves sweep their lines from the left. So the left of the band is settled first in both,
// and a pass that fixes its degrees has small tables in both.
//
// Where there are no such lines, or only a half turn makes the halves alike, each vertex is a line of its own.
type cut struct {
	*Plan
	farPlan     *Plan     // backwards, it is the order of the far half
	lines       []int32   // of each vertex
	first, span int32     // the lines of the band
	even        bool      // as many lines come after the band as before
	slants      [2]*slant // of the near half and the far; nil to sweep line by line

	across func(v int32) int // how far along its line a vertex is, from the centre
}

// cutByVertices works for every plan.
func (p *Plan) cutByVertices() *cut {
	n := len(p.order)
	span := p.Width + (n-p.Width)%2
	return &cut{
		Plan:    p,
		farPlan: p,
		lines:   p.position,
		first:   int32(n-span) / 2,
		span:    int32(span),
		even:    true,
		across:  func(int32) int { return 0 },
	}
}

// cutByLines returns nil if the order has no lines that will do.
func (p *Plan) cutByLines(ctx context.Context) (*cut, error) {
	k := &cut{Plan: p, lines: make([]int32, len(p.order))}
	far, lineCount, err := k.findLines(ctx)
	if err != nil {
		return nil, err
	}
	for v := range int32(len(far)) {
		if err := work.Poll(ctx, v); err != nil {
			return nil, err
		}
		for _, u := range p.task.Neighbours(v) {
			k.span = max(k.span, k.lines[u]-k.lines[v])
		}
	}
	outside := lineCount - k.span
	k.first = (outside + 1) / 2
	k.even = outside%2 == 0
	k.farPlan, err = p.reordered(ctx, far)
	if err != nil {
		return nil, err
	}
	maxWidth := min(p.Width+1, windowSlots)
	// With a line on each side of the band, each half has some edges of every tour, and so neither closes one.
	if outside < 2 || !k.farPlan.Fits() || k.farPlan.Width > maxWidth || len(k.bandVertices()) > maxWidth {
		return nil, nil
	}
	return k, nil
}

// findLines sets lines and across. It returns the order with each line reversed, and the number of lines.
func (k *cut) findLines(ctx context.Context) (reversed []int32, count int32, err error) {
	place := k.axes()
	reversed = slices.Clone(k.order)
	left, right := math.MaxInt, math.MinInt
	for at := 0; at < len(reversed); count++ {
		from := at
		line, _ := place(reversed[from])
		for ; at < len(reversed); at++ {
			if err := work.Poll(ctx, at); err != nil {
				return nil, 0, err
			}
			along, across := place(reversed[at])
			if along != line {
				break
			}
			k.lines[reversed[at]] = count
			left = min(left, across)
			right = max(right, across)
		}
		slices.Reverse(reversed[from:at])
	}
	k.across = func(v int32) int {
		_, across := place(v)
		return 2*across - left - right
	}
	return reversed, count, nil
}

// axes returns the function from a vertex to which line it is on, and where. The lines
// are those that the start of the order leaves less often.
func (p *Plan) axes() func(v int32) (along, across int) {
	leavesRow := 0
	for at := 1; at < min(len(p.order), 4*windowSlots); at++ {
		x0, y0 := p.task.Position(p.order[at-1])
		x1, y1 := p.task.Position(p.order[at])
		leavesRow += oneIf(y0 != y1) - oneIf(x0 != x1)
	}
	if leavesRow > 0 {
		return p.task.Position
	}
	return func(v int32) (along, across int) {
		across, along = p.task.Position(v)
		return along, across
	}
}

// startOf returns the position at which a line begins.
func (k *cut) startOf(line int32) int {
	at, _ := slices.BinarySearchFunc(k.order, line, func(v, line int32) int { return int(k.lines[v] - line) })
	return at
}

// bandVertices returns the band, in the order of the near half's lines.
func (k *cut) bandVertices() []int32 { return k.order[k.startOf(k.first):k.startOf(k.first+k.span)] }

// isNear reports whether the near half has the edge from a square u to v. One to the
// dummy vertex counts as from u to itself.
func (k *cut) isNear(u, v int32) bool {
	if int(v) >= len(k.order) {
		v = u
	}
	if k.lines[u] > k.lines[v] {
		u, v = v, u
	}
	low, high := k.lines[u]-k.first, k.lines[v]-k.first
	switch {
	case low < 0 || high >= k.span || !k.even:
		return low < 0
	case low+high != k.span-1 || low == high:
		return low+high <= k.span-1
	}
	x, y := k.across(u), k.across(v)
	if x == -y { // a mirror and a flip do the same to this edge, so only one of them can be kept
		return x <= y
	}
	return max(x, -x) >= max(y, -y)
}

// half returns the vertices in the order of one half's lines, and how many come before the band.
func (k *cut) half(far bool) (order []int32, outside int) {
	if !far {
		return slices.Clone(k.order), k.startOf(k.first)
	}
	order = slices.Clone(k.farPlan.order)
	slices.Reverse(order)
	return order, len(order) - k.startOf(k.first+k.span)
}

// owner returns the function that reports whether one half has an edge.
func (k *cut) owner(far bool) func(v, u int32) bool {
	return func(v, u int32) bool { return k.isNear(v, u) != far }
}

// newHalfStepper starts the sweep of one half, and returns how many vertices the half has, with the band.
func (k *cut) newHalfStepper(far, swapped bool) (s *stepper, size int) {
	switch slant := k.slants[oneIf(far)]; {
	case slant != nil:
		s = slant.newStepper(false, swapped, slant.slots)
		size = slant.size
	case far:
		s = k.farPlan.newStepper(true, swapped, nil)
		size = len(k.order) - k.startOf(k.first)
	default:
		s = k.newStepper(false, swapped, nil)
		size = k.startOf(k.first + k.span)
	}
	s.owns = k.owner(far)
	return s, size
}

// lastSlot returns the slot that a vertex of the band has in one half's last patterns.
func (k *cut) lastSlot(v int32, far bool) int {
	switch slant := k.slants[oneIf(far)]; {
	case slant != nil:
		return int(slant.slots[slant.position[v]])
	case far:
		return k.startOf(k.first+k.span) - 1 - int(k.farPlan.position[v])
	}
	return int(k.position[v]) - k.startOf(k.first)
}

// steps returns the steps of one half, which leave the band in the window.
// A step that equals the known one in its place is the same pointer.
func (k *cut) steps(ctx context.Context, memory *budget, far, swapped bool, known []*step) ([]*step, error) {
	s, size := k.newHalfStepper(far, swapped)
	steps := make([]*step, 0, size)
	for at := range size {
		if err := work.Poll(ctx, at); err != nil {
			return nil, err
		}
		line := k.lines[s.vertex(at)]
		outsideBand := line < k.first || line >= k.first+k.span
		if s.next(at, outsideBand) == nil {
			continue
		}
		if i := len(steps); i < len(known) && known[i].equal(&s.draft) {
			steps = append(steps, known[i])
			continue
		}
		st, err := s.keep(memory)
		if err != nil {
			return nil, err
		}
		steps = append(steps, st)
	}
	return steps, nil
}
