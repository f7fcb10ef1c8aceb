package quotient

import (
	"context"
	"iter"
	"math/big"
	"math/bits"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Lifter turns the answers to a case into tours. It is for one goroutine, and takes 17 bytes a square.
type Lifter struct {
	*Case
	meter work.Meter

	ways  []uint8      // for each edge of the answer, the way in hand and those still to come
	forks []int        // the edges that have several ways
	whole []grid.Point // the tour for the ways in hand, not yet numbered

	first, step int // index i of the tour is index first + i*step of whole
}

// Lifter returns a new Lifter. The context is that of all its calls.
func (c *Case) Lifter(ctx context.Context) *Lifter {
	return &Lifter{Case: c, meter: work.NewMeter(ctx)}
}

// Err returns the error of the context, if that has cut a call short.
func (l *Lifter) Err() error { return l.meter.Err() }

// Tours yields each tour that an answer lifts to, as the square at each index, which is good until the next.
// There may be none, if the answer ends on the wrong sheet or the numbers do not fit, and there are more
// if it has edges with several ways.
func (l *Lifter) Tours(answer []int32) iter.Seq[func(i int) grid.Point] {
	return func(yield func(func(i int) grid.Point) bool) {
		l.ways = l.ways[:0]
		l.forks = l.forks[:0]
		for i := 0; i < l.edges() && l.meter.Spend(1); i++ {
			l.ways = append(l.ways, l.waysAt(answer, i))
			if bits.OnesCount8(l.ways[i]) > 1 {
				l.forks = append(l.forks, i)
			}
		}
		at := l.at
		offer := func(first, step int) bool {
			l.first = first % len(l.whole)
			l.step = step
			return l.meter.Spend(1+len(l.q.spec.Clues)) && (!admits(l.q.spec, at) || yield(at))
		}
		for l.meter.Err() == nil && (!l.unfold(answer) || l.number(offer)) && l.nextWays(answer) {
		}
	}
}

// Lifts reports whether an answer lifts to any tour.
func (l *Lifter) Lifts(answer []int32) bool {
	for range l.Tours(answer) {
		return true
	}
	return false
}

// edges returns how many an answer has.
func (c *Case) edges() int {
	if c.slides {
		return c.q.Len()
	}
	return c.q.Len() - 1
}

// waysAt returns the ways of the edge that leaves an index of an answer.
func (c *Case) waysAt(answer []int32, i int) uint8 {
	if i+1 == len(answer) {
		return c.q.waysOf(answer[i], answer[0])
	}
	return c.q.waysOf(answer[i], answer[i+1])
}

// nextWays moves on to the next choice of ways, as an odometer does, and reports false after the last.
func (l *Lifter) nextWays(answer []int32) bool {
	for _, i := range l.forks {
		l.ways[i] &= l.ways[i] - 1
		if l.ways[i] != 0 {
			return true
		}
		l.ways[i] = l.waysAt(answer, i)
	}
	return false
}

// unfold sets whole, and reports whether the ways in hand make one tour.
func (l *Lifter) unfold(answer []int32) bool {
	q, g := l.q, l.q.spec.Grid
	if l.slides && len(q.sheets) > 1 && !l.endsOnOddSheet() {
		return false
	}
	l.whole = append(slices.Grow(l.whole[:0], g.Len()), q.fixed[:l.head()]...)
	sheet := 0
	for i, v := range answer {
		l.whole = append(l.whole, q.square(v, sheet))
		if i < len(l.ways) {
			sheet = (sheet + firstWay(l.ways[i])) & (len(q.sheets) - 1)
		}
		if !l.meter.Spend(1) {
			return false
		}
	}
	from := 0
	step := 1
	symmetry := q.sheets[sheet]
	switch {
	case len(q.sheets) == 1:
		return l.isSymmetric()
	case !l.slides:
		from = len(l.whole) - 1
		step = -1
		symmetry = q.sheets[1]
		l.whole = append(l.whole, q.fixed[l.head():]...)
	}
	for ; len(l.whole) < g.Len() && l.meter.Spend(1); from += step {
		l.whole = append(l.whole, g.Image(symmetry, l.whole[from]))
	}
	return l.meter.Err() == nil
}

func (l *Lifter) endsOnOddSheet() bool {
	sheet := 0
	for _, ways := range l.ways {
		sheet += firstWay(ways)
	}
	return l.meter.Spend(len(l.ways)) && sheet%2 == 1
}

// isSymmetric is for a board of a few squares, that was left whole.
func (l *Lifter) isSymmetric() bool {
	s := l.q.spec
	n := len(l.whole)
	indexOfImage := func(i int) int { return slices.Index(l.whole, s.Grid.Image(s.Symmetry, l.whole[i%n])) }
	for i := range l.edges() {
		if !s.Consecutive(indexOfImage(i), indexOfImage(i+1)) {
			return false
		}
	}
	return true
}

// number offers each way to read whole that may be a tour of the case, until offer returns false.
func (l *Lifter) number(offer func(first, step int) bool) bool {
	s := l.q.spec
	n := len(l.whole)
	switch {
	case s.Unanchored(): // from the first square, towards its lesser neighbour
		first := slices.Index(l.whole, s.Grid.First())
		step := 1
		if grid.Compare(l.whole[(first+1)%n], l.whole[(first+n-1)%n]) > 0 {
			step = -1
		}
		return offer(first, step)
	case !l.slides && (l.numbered || !s.Closed): // the tour, and its image
		return offer(n-l.shift, 1) && (len(l.q.sheets) == 1 || offer(n-1+l.head()+l.shift, -1))
	case l.numbered: // from each lap
		for first := 0; first < n; first += l.q.Len() {
			if !offer(first, 1) {
				return false
			}
		}
		return true
	case len(s.Clues) > 0:
		clued := slices.Index(l.whole, s.Clues[0].At)
		index := s.Clues[0].Index
		return offer(clued-index+n, 1) && offer(clued+index, -1)
	}
	for first := range n {
		if !offer(first, 1) || !offer(first, -1) {
			return false
		}
	}
	return true
}

func (l *Lifter) at(i int) grid.Point {
	i = l.first + i*l.step
	if i < 0 {
		i += len(l.whole)
	} else if i >= len(l.whole) {
		i -= len(l.whole)
	}
	return l.whole[i]
}

// Count returns how many tours some answers lift to.
func (l *Lifter) Count(answers iter.Seq[[]int32]) *big.Int {
	total := new(big.Int)
	if !l.sure {
		tours := int64(0)
		for answer := range answers {
			for range l.Tours(answer) {
				tours++
			}
		}
		return total.SetInt64(tours)
	}
	// Let each edge have e ways to even sheets and o to odd ones. The product of the e+o counts every choice of ways,
	// and that of the e-o is those that end on an even sheet less the others.
	var all, surplus, factor big.Int
	for answer := range answers {
		all.SetInt64(1)
		surplus.SetInt64(1)
		for i := range l.edges() {
			if ways := l.waysAt(answer, i); ways != 1 {
				n, odd := bits.OnesCount8(ways), bits.OnesCount8(ways&oddWays)
				all.Mul(&all, factor.SetInt64(int64(n)))
				surplus.Mul(&surplus, factor.SetInt64(int64(n-2*odd)))
			}
		}
		if l.slides {
			all.Rsh(all.Sub(&all, &surplus), 1)
		}
		total.Add(total, &all)
	}
	return total.Mul(total, big.NewInt(int64(l.Readings())))
}

// Readings returns how many tours there are for each answer and each choice of its ways that makes one tour.
// It is 0 if that varies, so that the tours can be counted only by lifting every answer.
func (c *Case) Readings() int {
	switch s := c.q.spec; {
	case !c.sure:
		return 0
	case s.Closed && len(s.Clues) == 1,
		!s.Closed && !slices.ContainsFunc(s.Clues, func(clue compile.Clue) bool { return !slices.Contains(c.q.fixed, clue.At) }):
		return 2
	}
	return 1
}
