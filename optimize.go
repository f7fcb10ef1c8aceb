package knightstour

import (
	"context"
	"fmt"
	"math/big"

	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/shape"
)

// A Measure is something that can be counted in the picture of a tour, where each move is a straight line between the
// centres of its squares. An angle is the one between two consecutive moves, at the square that they share.
//
// The text form, which JSON also uses, is "turns", "crossings", "acute", "right" or "obtuse".
type Measure uint8

const (
	// Turns counts the angles that are not 180 degrees.
	Turns Measure = iota
	// Crossings counts the pairs of moves that meet at a point inside both.
	Crossings
	// AcuteAngles counts the angles of less than 90 degrees.
	AcuteAngles
	// RightAngles counts the angles of 90 degrees.
	RightAngles
	// ObtuseAngles counts the angles of more than 90 degrees. It includes those of 180 degrees, as Knuth does.
	ObtuseAngles
)

var measureNames = enum[Measure]{noun: "a measure", names: []string{"turns", "crossings", "acute", "right", "obtuse"}}

// String returns the text form, or "Measure(9)" for a value that has none.
func (m Measure) String() string { return measureNames.format(m) }

// MarshalText returns the text form. It returns [ErrInvalid] for a value that has none.
func (m Measure) MarshalText() ([]byte, error) { return measureNames.marshal(m) }

// UnmarshalText reads the text form, in either case.
func (m *Measure) UnmarshalText(text []byte) error { return measureNames.unmarshal(m, text) }

// Measure counts m in t. If closed is true, the move from the last square back to the first counts too.
// It takes time linear in the length of the tour.
//
// Measure returns [ErrInvalid] if closed is true and t is not closed, and [ErrTooLarge] if the board is larger than
// [MaxGridArea]. It returns [errors.ErrUnsupported] for a board whose moves are not straight lines on a plane.
func (t Tour) Measure(m Measure, closed bool) (int, error) {
	b := t.Board()
	switch err := measureNames.validate(m); {
	case err != nil:
		return 0, err
	case t.n == 0:
		return 0, invalid("the tour is empty")
	case !(&compile.Spec{Grid: &b.grid}).Constraints().Within(shape.Supported):
		return 0, unsupported("the moves on %v are not straight lines on a plane, so they have no shape to measure", b)
	case closed && !t.Closed():
		return 0, invalid("the tour does not close: it runs from %s to %s", b.Name(t.At(0)), b.Name(t.At(t.n-1)))
	case b.grid.Area() > MaxGridArea:
		return 0, tooLarge("a tour can be measured on at most %d squares, and the board is %s", MaxGridArea, b.size())
	}
	return shape.Measure(m).Of(&b.grid, func(i int) grid.Point { return t.At(i).point() }, closed), nil
}

// Optimizer finds the best tour by some [Measure]: by default, the one with the fewest turns. In a closed problem the
// closing move counts.
//
// It finds its first tour as quickly as [Solve] does, and finds better ones as it goes on. It stops
// when it has proved that no tour is better. The proof takes exponential time. It takes seconds for the angles on 8x8
// and for the turns on 10x10. It takes too long on larger boards, and for crossings from 8x8 on. So set a deadline,
// and use the best tour so far.
//
// Optimizer supports holes, other pieces, Start, End, Closed, Use, Avoid and a game in progress. It returns
// [errors.ErrUnsupported] for any other constraint, and for a board that [Tour.Measure] does not support.
// It finds the same tours, in the same order, with any number of Workers.
type Optimizer struct {
	_ [0]func()

	// Measure is the thing to count.
	Measure Measure

	// Most asks for as many as possible, in place of as few as possible.
	Most bool

	// Workers is the number of goroutines that search. If it is 0, Optimizer uses GOMAXPROCS.
	Workers int

	// MaxMemory limits the bytes in the tables of the search. If it is 0, the limit is that of a [Counter].
	MaxMemory int64

	// Progress, if not nil, is called for the first tour, and then whenever the best tour or the bound improves.
	// It runs on the caller's goroutine. No tour has a better value than the bound.
	Progress func(best Tour, bound int)
}

// Solve returns the best tour of p, or [ErrNoTour]. A nil error is a proof that no tour is better.
//
// If the context ends first, Solve returns the best tour so far together with the context's error. If the proof would
// need more than MaxMemory, it returns that tour together with [ErrGaveUp].
func (o Optimizer) Solve(ctx context.Context, p Problem) (Tour, error) {
	p.Distinct = false
	tour, _, err := o.search(ctx, p, shape.Goal{})
	return tour, err
}

// Count returns the best value of the Measure, and how many of the tours that [Tours] yields have that value.
// It returns the same errors as [Optimizer.Solve]. With an error, value is the best so far and tours is nil.
func (o Optimizer) Count(ctx context.Context, p Problem) (value int, tours *big.Int, err error) {
	_, result, err := o.search(ctx, p, shape.Goal{Count: true})
	return result.Value, result.Count, err
}

// LongestUncrossed is like [Longest], but returns the longest path that does not cross itself.
//
// The proof takes seconds on 7x7, and about a minute on 8x8, so set a deadline for a larger board. If the proof would
// need more memory than a [Counter] uses by default, LongestUncrossed returns the best path so far together with
// [ErrGaveUp]. That is the zero Tour if it has found none, as happens if the squares that the path must visit are more
// than about 120 apart. It returns [errors.ErrUnsupported] for a board that [Tour.Measure] does not support.
func LongestUncrossed(ctx context.Context, p Problem) (Tour, error) {
	p.Distinct = false
	path, _, err := Optimizer{}.search(ctx, p, shape.Goal{Uncrossed: true})
	return path, err
}

// search adds o's settings to a goal, and searches for it.
func (o Optimizer) search(ctx context.Context, p Problem, goal shape.Goal) (best Tour, result shape.Result, err error) {
	if err := measureNames.validate(o.Measure); err != nil {
		return best, result, err
	}
	goal.Measure = shape.Measure(o.Measure)
	goal.Most = o.Most
	if goal.Workers, err = workerCount(o.Workers); err != nil {
		return best, result, err
	}
	if goal.MaxMemory, err = memoryLimit(o.MaxMemory); err != nil {
		return best, result, err
	}
	q, err := p.unprovedQuestion(ctx, optimizing)
	if err != nil {
		return best, result, err
	}
	if err := q.checkSize(); err != nil {
		return best, result, err
	}
	if !goal.Uncrossed {
		if best, err = Solve(ctx, p); err != nil {
			return best, result, err
		}
	}
	c, err := component.Compile(ctx, &q.Spec)
	if err != nil {
		return best, result, public(err)
	}
	first := make([]int32, best.Len())
	for i, s := range best.All() {
		first[i] = c.Vertex(s.point())
	}
	if o.Progress != nil {
		goal.Report = func(r shape.Result) { o.Progress(partialTour(c, r.Path), r.Bound) }
	}
	result, err = goal.Search(ctx, &q.Spec, c, first)
	if result.Path != nil {
		best = partialTour(c, result.Path)
	}
	switch err {
	case shape.ErrTooWide:
		return best, result, fmt.Errorf("%w: %v is too wide or too long to search as a whole, so there is no proof",
			ErrGaveUp, p.Board)
	case shape.ErrMemory:
		err = fmt.Errorf("%w: a proof would need more than the %s of memory allowed",
			ErrGaveUp, inBytes(goal.MaxMemory))
		if !goal.Uncrossed {
			err = remedy("Optimizer.MaxMemory", err)
		}
		return best, result, err
	}
	return best, result, public(err)
}
