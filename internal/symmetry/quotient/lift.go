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

// A Tour gives the square at each index.
type Tour = func(i int) grid.Point

// A Lifter turns the answers to a case into tours. It takes 17 bytes per square, and is not safe for concurrent use.
type Lifter struct {
	*Case
	meter work.Meter

	untried []voltageSet // for each edge of the answer; the lowest voltage is the current one
	forks   []int        // the edges that have several voltages
	squares []grid.Point // the lift with the current voltages, not yet numbered

	first, step int // index i of the tour is index first + i*step of squares
}

// Lifter returns a new Lifter. The context is that of all its calls.
func (c *Case) Lifter(ctx context.Context) *Lifter {
	return &Lifter{Case: c, meter: work.NewMeter(ctx)}
}

// Err returns the error of the context, if that has cut a call short.
func (l *Lifter) Err() error { return l.meter.Err() }

// Tours yields each tour that an answer lifts to. A tour is valid until the Lifter makes the next one.
// There are none if the net voltage is wrong or the numbers do not fit, and more if edges have several voltages.
func (l *Lifter) Tours(answer []int32) iter.Seq[Tour] {
	return func(yield func(Tour) bool) {
		l.untried = l.untried[:0]
		l.forks = l.forks[:0]
		for i := 0; i < l.edges() && l.meter.Spend(1); i++ {
			l.untried = append(l.untried, l.voltagesAt(answer, i))
			if bits.OnesCount8(l.untried[i]) > 1 {
				l.forks = append(l.forks, i)
			}
		}
		tour := l.at
		offer := func(first, step int) bool {
			l.first = first % len(l.squares)
			l.step = step
			return l.meter.Spend(1+len(l.spec.Clues)) && (!meetsNumbers(l.spec, tour) || yield(tour))
		}
		for more := true; more && l.Err() == nil; more = l.nextVoltages(answer) {
			if l.lift(answer) && !l.number(offer) {
				return
			}
		}
	}
}

// FirstTour returns the first of the Tours of an answer, or nil if it has none.
func (l *Lifter) FirstTour(answer []int32) Tour {
	for tour := range l.Tours(answer) {
		return tour
	}
	return nil
}

// edges returns the number of edges in an answer.
func (c *Case) edges() int {
	if c.slides {
		return c.Len()
	}
	return c.Len() - 1
}

// voltagesAt returns the voltages of the edge that leaves an index of an answer.
func (c *Case) voltagesAt(answer []int32, i int) voltageSet {
	next := i + 1
	if next == len(answer) {
		next = 0
	}
	return c.voltages[c.arc(answer[i], answer[next])]
}

// nextVoltages moves on to the next choice of voltages, as an odometer does. It reports false after the last.
func (l *Lifter) nextVoltages(answer []int32) bool {
	for _, i := range l.forks {
		l.untried[i] &= l.untried[i] - 1
		if l.untried[i] != 0 {
			return true
		}
		l.untried[i] = l.voltagesAt(answer, i)
	}
	return false
}

// lift sets the squares for the current voltages, and reports whether they make one tour.
func (l *Lifter) lift(answer []int32) bool {
	g := l.spec.Grid
	l.squares = append(slices.Grow(l.squares[:0], g.Len()), l.fixed[:l.leading()]...)
	sheet := 0
	for i, v := range answer {
		l.squares = append(l.squares, l.square(v, sheet))
		if i < len(l.untried) {
			sheet = (sheet + lowest(l.untried[i])) & (len(l.sheets) - 1)
		}
		if !l.meter.Spend(1) {
			return false
		}
	}

	// The rest of the tour is the image of what there is: forwards for a cycle, and backwards for a path.
	from := 0
	step := 1
	switch {
	case l.trivial():
		return l.isSymmetric()
	case !l.slides:
		from = len(l.squares) - 1
		step = -1
		sheet = 1
		l.squares = append(l.squares, l.fixed[l.leading():]...)
	case sheet%2 == 0:
		return false
	}
	for ; len(l.squares) < g.Len() && l.meter.Spend(1); from += step {
		l.squares = append(l.squares, g.Image(l.sheets[sheet], l.squares[from]))
	}
	return l.Err() == nil
}

// isSymmetric checks an answer to a trivial quotient, which has only a few squares.
func (l *Lifter) isSymmetric() bool {
	s := l.spec
	indexOfImage := func(i int) int { return slices.Index(l.squares, s.Grid.Image(s.Symmetry, l.squares[i%l.Len()])) }
	for i := range l.edges() {
		if !s.Consecutive(indexOfImage(i), indexOfImage(i+1)) {
			return false
		}
	}
	return true
}

// number offers each numbering of the squares that may be a tour of the case, until offer returns false.
func (l *Lifter) number(offer func(first, step int) bool) bool {
	s := l.spec
	n := len(l.squares)
	switch {
	case s.Unanchored(): // from the first square of the board, towards its lesser neighbour
		first := slices.Index(l.squares, s.Grid.First())
		if grid.Compare(l.squares[(first+1)%n], l.squares[(first+n-1)%n]) > 0 {
			return offer(first, -1)
		}
		return offer(first, 1)
	case !l.slides && (l.numbered || !s.Closed): // the tour, and its image
		return offer(n-l.shift, 1) && (l.trivial() || offer(n-1+l.leading()+l.shift, -1))
	case l.numbered: // from each sheet
		for first := 0; first < n; first += l.Len() {
			if !offer(first, 1) {
				return false
			}
		}
		return true
	case len(s.Clues) > 0: // in both directions through the first clue
		clued := slices.Index(l.squares, s.Clues[0].At)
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
		i += len(l.squares)
	} else if i >= len(l.squares) {
		i -= len(l.squares)
	}
	return l.squares[i]
}

// Count returns the number of tours that some answers lift to.
//
// In an exact case it multiplies out the choices of voltages, of which there can be too many to try: a king on 2x70
// with a mirror has two on every edge. Let an edge have e even voltages and o odd ones. The product of the e+o
// counts all the choices. The product of the e-o is those with an even net voltage, less those with an odd one.
func (l *Lifter) Count(answers iter.Seq[[]int32]) *big.Int {
	total := new(big.Int)
	if !l.exact {
		tours := int64(0)
		for answer := range answers {
			for range l.Tours(answer) {
				tours++
			}
		}
		return total.SetInt64(tours)
	}
	var choices, evenLessOdd, factor big.Int
	for answer := range answers {
		choices.SetInt64(1)
		evenLessOdd.SetInt64(1)
		for i := range l.edges() {
			if voltages := l.voltagesAt(answer, i); voltages != onlyZero {
				all := bits.OnesCount8(voltages)
				odd := bits.OnesCount8(voltages & oddVoltages)
				choices.Mul(&choices, factor.SetInt64(int64(all)))
				evenLessOdd.Mul(&evenLessOdd, factor.SetInt64(int64(all-2*odd)))
			}
		}
		if l.slides {
			choices.Rsh(choices.Sub(&choices, &evenLessOdd), 1)
		}
		total.Add(total, &choices)
	}
	return total.Mul(total, big.NewInt(l.Numberings()))
}

// Numberings returns the number of tours for each answer and each choice of its voltages that lifts.
// It is 0 if that number varies, so that the tours can be counted only by lifting every answer.
func (c *Case) Numberings() int64 {
	s := c.spec
	givesDirection := func(clue compile.Clue) bool { return !slices.Contains(c.fixed, clue.At) }
	switch {
	case !c.exact:
		return 0
	case s.Closed && len(s.Clues) == 1, !s.Closed && !slices.ContainsFunc(s.Clues, givesDirection):
		return 2
	}
	return 1
}
