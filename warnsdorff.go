package knightstour

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/space"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/solve/warnsdorff"
)

// A TieBreak says which square [Warnsdorff] takes when several have equally few exits.
type TieBreak int

const (
	// TiesOutward takes the square that is farthest from the centre, or from the place where the tour has to end.
	// With this rule the path seldom needs repair.
	TiesOutward TieBreak = iota
	// TiesInOrder takes the square that comes first in the move order, as most textbooks do.
	TiesInOrder
	// TiesRandom takes a square at random. The same Seed gives the same choices.
	TiesRandom
)

// Warnsdorff follows Warnsdorff's rule of 1823: always move to the square that has the fewest exits. It takes linear
// time. On a full rectangle with no End it uses 5 bytes per square. It uses up to 100 on any other problem, or if it
// has to repair, trace, or break ties at random.
//
// The rule can reach a dead end. Warnsdorff then repairs the path, by rerouting some of its moves to take in the
// squares that it missed. With repair it finishes from every possible start when both sides of the board are 6 or
// more. It is still a heuristic: if it stops, it returns a [*StuckError], which does not prove that there is no tour.
//
// It supports every kind of board, End, Closed, Use and Avoid, and it can continue a game from [Problem.After].
// It returns [errors.ErrUnsupported] for other clues, Choices, Symmetry and Magic.
type Warnsdorff struct {
	_ [0]func()

	// Order is the move order, which decides any tie that Ties leaves. It must be a
	// permutation of [Board.Moves], or nil for that order itself.
	Order []Move

	// Ties chooses among squares that have equally few exits.
	Ties TieBreak

	// Seed fixes the choices of TiesRandom.
	Seed uint64

	// NoRepair makes the solver stop at the first dead end. Together with TiesInOrder that is the
	// textbook rule, whose path is the same in this version and in every later one.
	NoRepair bool

	// Trace, if not nil, is called for each advance. A repair appears as retreats to the first square that it changes,
	// followed by advances from there.
	Trace func(Event)

	// NoProofs makes the solver walk even where a quick proof shows that there is no tour.
	// It then returns a [*StuckError] with the path, and never [ErrNoTour].
	NoProofs bool

	// Choose, if not nil, replaces Ties. It is given the two or more squares that have the fewest exits, in move
	// order, and returns the index of the one to take. An index that is out of range is [ErrInvalid].
	// Trace has by then reported the whole path so far.
	Choose func(tied []Square) int
}

// Solve returns a tour that solves p. If p has no Start, the tour begins on the first square that has a colour on
// which a tour can begin.
func (w Warnsdorff) Solve(ctx context.Context, p Problem) (Tour, error) {
	moves, err := p.Board.ordered(w.Order)
	if err != nil {
		return Tour{}, err
	}
	if w.Ties < TiesOutward || w.Ties > TiesRandom {
		return Tour{}, invalid("Ties is %d: use TiesOutward, TiesInOrder or TiesRandom", w.Ties)
	}
	p.Distinct = false
	q, err := p.classicQuestion(ctx, walking, w.NoProofs)
	if err != nil {
		return Tour{}, err
	}
	plain := w.Ties != TiesRandom && w.Trace == nil && w.Choose == nil && !w.NoProofs
	if plain && q.constraints.Within(constraint.Start) {
		// At a dead end the general walk below retraces the same path, and can go on from there.
		route, err := warnsdorff.Walk[Square](ctx, &q.Spec, moves.apply(q).Grid.Moves, w.Ties == TiesOutward)
		if err == nil {
			return wholeTour(route), nil
		} else if err != warnsdorff.ErrDeadEnd {
			return Tour{}, public(err)
		}
	}
	c, err := moves.apply(q).compile(ctx)
	if w.NoProofs && errors.Is(err, ErrNoTour) {
		return Tour{}, w.walkRefuted(ctx, moves.apply(q))
	}
	if err != nil {
		return Tour{}, err
	}
	path, err := w.walk(ctx, c, landmarksOf(c))
	if err != nil {
		return Tour{}, err
	}

	way := framed(c, path)
	whole := prefix{q.Grid.Len(), way.at}
	if !c.Task.Completes(path) {
		whole, err = w.repair(ctx, c, path)
		if err != nil {
			return Tour{}, err
		}
	}
	if err := w.retrace(ctx, way, whole); err != nil {
		return Tour{}, err
	}
	return storeTour(ctx, q.Grid, whole.at)
}

// walkRefuted follows the rule on a problem that has no tour, and so has no task, and returns where it got stuck.
func (w Warnsdorff) walkRefuted(ctx context.Context, q *question) error {
	board, err := compile.Refuted(ctx, &q.Spec)
	if err != nil {
		return public(err)
	}
	c := &compile.Compiled{
		Task: &graph.Task{Graph: board.Adjacency, Required: board.Required, Cycle: true}, // with no dummy vertices
		Map:  compile.Map{Grid: q.Grid, Layout: board.Layout},
	}
	marks := landmarks{last: graph.None, home: graph.None}
	if end := q.End(); end != nil {
		marks.last = board.Vertex(*end)
		marks.home = marks.last
	}
	if start := q.Start(); start != nil {
		marks.first = board.Vertex(*start)
	} else if marks.last == 0 { // a board of one square has its start given by its end
		marks.first = 1
	}
	if q.Closed && marks.last == graph.None {
		marks.home = marks.first
	}
	path, err := w.walk(ctx, c, marks)
	if err != nil {
		return err
	}
	return stuck(ctx, q.Grid, framed(c, path))
}

// A prefix is the first n squares of a tour, or of an attempt at one.
type prefix struct {
	n  int
	at func(i int) grid.Point
}

// framed returns a path through c's task, after the squares already played. The Tail lies just past its end.
func framed(c *compile.Compiled, path []int32) prefix {
	return prefix{len(c.Head) + len(path), func(i int) grid.Point {
		if i < len(c.Head) {
			return c.Head[i]
		}
		i -= len(c.Head)
		if i < len(path) {
			return c.Point(path[i])
		}
		return c.Tail[i-len(path)]
	}}
}

// landmarks are the vertices that steer a walk.
type landmarks struct {
	first int32 // to start on
	last  int32 // to keep for last, or graph.None
	home  int32 // to finish on or beside, or graph.None
}

func landmarksOf(c *compile.Compiled) landmarks {
	t := c.Task
	starts, ends := t.Starts(), t.Ends()
	switch {
	case t.Cycle && c.Shift > 0: // the Origin is the End
		return landmarks{t.Neighbours(t.Origin)[0], t.Origin, t.Origin}
	case t.Cycle:
		return landmarks{t.Origin, graph.None, t.Origin}
	case len(ends) > 1:
		return landmarks{starts[0], graph.None, graph.None}
	case starts[0] == ends[0] && len(starts) > 1:
		return landmarks{starts[1], ends[0], ends[0]}
	}
	return landmarks{starts[0], ends[0], ends[0]}
}

// walk follows the rule as far as it goes, and traces each square as it comes to it.
func (w Warnsdorff) walk(ctx context.Context, c *compile.Compiled, marks landmarks) ([]int32, error) {
	if err := w.retrace(ctx, prefix{}, framed(c, nil)); err != nil {
		return nil, err
	}
	t := c.Task
	meter := work.NewMeter(ctx)
	exits := make([]int32, t.Len())
	visited := make([]bool, t.Len())
	for v := 0; v < len(exits) && meter.Spend(1); v++ {
		exits[v] = int32(len(t.Neighbours(int32(v))))
	}
	if marks.home != marks.last {
		for _, v := range t.Neighbours(marks.home) {
			exits[v]++ // the move that closes the tour
		}
	}

	tie := w.tieBreaker(c, marks.home)
	last := marks.last
	path := make([]int32, 0, t.Len())
	for at := marks.first; at != graph.None && meter.Spend(1); {
		path = append(path, at)
		if w.Trace != nil {
			w.Trace(Event{Square: Square(c.Point(at)), Number: len(c.Head) + len(path)})
			meter.Look() // the trace may have ended the context
		}
		visited[at] = true
		best := graph.None
		fewest := math.MaxInt
		least := int64(0)
		for _, v := range t.Neighbours(at) {
			exits[v]--
			left := int(exits[v])
			if t.Required != nil && t.Required.Has(at, v) {
				left = -1 // a move to use comes before any other
			}
			if visited[v] || left > fewest || v == last && len(path) < t.Len()-1 {
				continue
			}
			if key := tie(v); left < fewest || key < least {
				best = v
				fewest = left
				least = key
			}
		}
		if w.Choose != nil {
			var tied []int32
			for _, v := range t.Neighbours(at) {
				if !visited[v] && v != last && int(exits[v]) == fewest {
					tied = append(tied, v)
				}
			}
			if len(tied) > 1 {
				i, err := w.choose(c, tied)
				if err != nil {
					return nil, err
				}
				best = tied[i]
				meter.Look()
			}
		}
		at = best
	}
	return path, public(meter.Err())
}

// choose returns the index that Choose picks among some vertices.
func (w Warnsdorff) choose(c *compile.Compiled, tied []int32) (int, error) {
	squares := make([]Square, len(tied))
	for i, v := range tied {
		squares[i] = Square(c.Point(v))
	}
	i := w.Choose(squares)
	if i < 0 || i >= len(tied) {
		return 0, invalid("Choose returned %d, but it was given %d squares", i, len(tied))
	}
	return i, nil
}

// tieBreaker returns the key of which a tie takes the least.
func (w Warnsdorff) tieBreaker(c *compile.Compiled, home int32) func(v int32) int64 {
	switch w.Ties {
	case TiesInOrder:
		return func(int32) int64 { return 0 }
	case TiesRandom:
		rng := rand.New(rand.NewPCG(w.Seed, 0))
		return func(int32) int64 { return rng.Int64() }
	}
	size := c.Grid.Size()
	focus := space.Cell{size[0] - 1, size[1] - 1, size[2] - 1} // doubled, to keep the centre whole
	if home != graph.None {
		cell := c.Grid.Cell(c.Point(home))
		focus = space.Cell{2 * cell[0], 2 * cell[1], 2 * cell[2]}
	}
	return func(v int32) int64 {
		p := c.Point(v)
		layer := 0
		if n := c.Grid.LayerRows; n > 0 { // Grid.Cell would slow the walk of a flat board by a tenth
			layer = p.Row / n
			p.Row %= n
		}
		layers, rows, cols := int64(2*layer-focus[0]), int64(2*p.Row-focus[1]), int64(2*p.Col-focus[2])
		return -layers*layers - rows*rows - cols*cols
	}
}

// repair turns a path that is stuck into a tour. It generalises Euler's repair, which jumps to a
// visited square and reverses the tail: it trades moves along alternating paths until every square
// has two, and then splices in the subtours that this leaves.
func (w Warnsdorff) repair(ctx context.Context, c *compile.Compiled, path []int32) (prefix, error) {
	way := framed(c, path)
	if w.NoRepair {
		return way, stuck(ctx, c.Grid, way)
	}
	answer, err := solve.New(ctx, c.Task).Repair(path, w.Seed)
	if err == graph.ErrUndecided || w.NoProofs && graph.Refuted(err) {
		return way, stuck(ctx, c.Grid, way)
	}
	if err != nil {
		return way, public(err)
	}
	return prefix{c.Grid.Len(), c.Tour(answer)}, nil
}

// retrace reports the retreats and advances that turn one path into another, until the context ends.
func (w Warnsdorff) retrace(ctx context.Context, from, to prefix) error {
	if w.Trace == nil {
		return nil
	}
	same := 0
	meter := work.NewMeter(ctx)
	for same < from.n && from.at(same) == to.at(same) && meter.Spend(1) {
		same++
	}
	for i := from.n - 1; i >= same && meter.Look(); i-- {
		w.Trace(Event{Square: Square(from.at(i)), Number: i + 1, Retreat: true})
	}
	for i := same; meter.Look() && i < to.n; i++ {
		w.Trace(Event{Square: Square(to.at(i)), Number: i + 1})
	}
	return public(meter.Err())
}

func stuck(ctx context.Context, g *grid.Grid, way prefix) error {
	path, err := work.Make[Square](ctx, way.n)
	if err != nil {
		return public(err)
	}
	for i := range path {
		if err := work.Poll(ctx, i); err != nil {
			return public(err)
		}
		path[i] = Square(way.at(i))
	}
	last := g.Name(way.at(way.n - 1))
	where := fmt.Sprintf("at a dead end on %s after %d of %d squares", last, way.n, g.Len())
	if way.n == g.Len() {
		where = fmt.Sprintf("on %s, which does not finish the tour as asked", last)
	}
	reason := "Warnsdorff's rule stopped " + where + "; a tour may still exist, and the default solver will tell"
	return &StuckError{Path: path, reason: reason}
}
