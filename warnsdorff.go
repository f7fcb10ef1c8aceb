package knightstour

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/cover"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
)

// A TieBreak says which square [Warnsdorff] takes when several have equally few exits.
type TieBreak int

const (
	// TiesOutward takes the one farthest from the centre, or from where the tour has to end.
	// It seldom needs repair.
	TiesOutward TieBreak = iota
	// TiesInOrder takes the first in the move order, as most textbooks do.
	TiesInOrder
	// TiesRandom takes one at random, repeatably for a given Seed.
	TiesRandom
)

// Warnsdorff follows Warnsdorff's rule of 1823: always move to the square that has the fewest exits.
// It takes linear time, and about 5 bytes a square on a plain rectangle.
//
// The rule can reach a dead end. The path is then repaired, by rerouting some of its moves to take in
// the squares that it missed, so that it finishes from every possible start when both sides are
// 6 or more. It is still a heuristic: if it stops, the error is a [*StuckError] and proves nothing.
//
// It takes every kind of board, steers for End and Closed, and continues a game from [Problem.After].
// Other clues are [errors.ErrUnsupported].
type Warnsdorff struct {
	_ [0]func()

	// Order is the move order, which settles whatever Ties does not: a permutation of the board's
	// moves, or nil for [Board.Moves] as they are.
	Order []Move

	Ties TieBreak
	Seed uint64 // for TiesRandom

	// NoRepair stops at the first dead end. With TiesInOrder that is the textbook rule,
	// whose path is the same in this version and every later one.
	NoRepair bool

	// Trace, if not nil, is called for each advance. A repair shows as retreats to the first square
	// that it changes, and advances from there.
	Trace func(Event)
}

// Solve returns a tour that solves p. Without a Start, it begins on the first square that colour allows.
func (w Warnsdorff) Solve(ctx context.Context, p Problem) (Tour, error) {
	moves, err := p.Board.ordered(w.Order)
	if err != nil {
		return Tour{}, err
	}
	if w.Ties < TiesOutward || w.Ties > TiesRandom {
		return Tour{}, invalid("Ties is %d: use TiesOutward, TiesInOrder or TiesRandom", w.Ties)
	}
	q, err := p.question(ctx)
	if err != nil {
		return Tour{}, err
	}
	if err := q.checkSize(); err != nil {
		return Tour{}, err
	}
	if q.plain() && q.end == nil && !q.closed && w.Ties != TiesRandom && w.Trace == nil {
		// At a dead end the general walk below retraces the same path, and can go on from there.
		if tour, ok := sprint(ctx, q, moves.Moves, w.Ties == TiesOutward); ok {
			return tour, nil
		}
	}
	task, err := q.compileOn(ctx, moves)
	if err != nil {
		return Tour{}, err
	}
	if len(task.Pins) > 0 || task.Shift > 0 && !(task.Cycle && q.end != nil) {
		return Tour{}, remedy("Solve", unsupported("Warnsdorff's rule takes only the clues that open or finish a tour; use the default solver"))
	}

	path, done := w.walk(ctx, task)
	if err := ctx.Err(); err != nil {
		return Tour{}, public(err)
	}
	squares := slices.Grow(squaresOf(task.Head), len(path)+len(task.Tail))
	for _, v := range path {
		squares = append(squares, Square(task.Point(v)))
	}
	if done {
		squares = append(squares, squaresOf(task.Tail)...)
	}
	w.retrace(nil, squares)
	switch {
	case done:
		return storeTour(q.board, func(i int) Square { return squares[i] }), nil
	case w.NoRepair:
		return Tour{}, stuck(q.board, squares)
	}
	return w.repair(ctx, q, task, path, squares)
}

// walk follows the rule as far as it goes, and reports whether the path solves the task.
func (w Warnsdorff) walk(ctx context.Context, t *graph.Task) (path []int32, done bool) {
	// The square to keep for last, and the one that the path should finish on or beside.
	at, last, home := t.Origin, graph.None, graph.None
	switch {
	case !t.Cycle:
		at = t.Starts[0]
		if len(t.Ends) == 1 {
			last, home = t.Ends[0], t.Ends[0]
			if at == last && len(t.Starts) > 1 {
				at = t.Starts[1]
			}
		}
	case t.Shift > 0:
		at, last, home = t.Near(t.Origin)[0], t.Origin, t.Origin
	default:
		home = t.Origin
	}
	exits, visited := make([]uint8, t.Len()), make([]bool, t.Len())
	for v := range exits {
		exits[v] = uint8(len(t.Near(int32(v))))
	}
	if t.Cycle && last == graph.None {
		for _, v := range t.Near(home) {
			exits[v]++ // the move that closes the tour
		}
	}

	tie := w.tieBreaker(t, home)
	for path = make([]int32, 0, t.Len()); at != graph.None && (len(path)%4096 != 0 || ctx.Err() == nil); {
		path, visited[at] = append(path, at), true
		best, fewest, least := graph.None, uint8(math.MaxUint8), int64(0)
		for _, v := range t.Near(at) {
			if exits[v]--; visited[v] || exits[v] > fewest || v == last && len(path) < t.Len()-1 {
				continue
			}
			if key := tie(v); exits[v] < fewest || key < least {
				best, fewest, least = v, exits[v], key
			}
		}
		at = best
	}
	if len(path) < t.Len() {
		return path, false
	}
	final := path[len(path)-1]
	return path, t.Cycle && t.Joined(final, path[0]) || slices.Contains(t.Ends, final)
}

// tieBreaker returns the key of which a tie takes the least.
func (w Warnsdorff) tieBreaker(t *graph.Task, home int32) func(v int32) int64 {
	switch w.Ties {
	case TiesInOrder:
		return func(int32) int64 { return 0 }
	case TiesRandom:
		rng := rand.New(rand.NewPCG(w.Seed, 0))
		return func(int32) int64 { return rng.Int64() }
	}
	focus := grid.Point{Row: t.Grid.Rows - 1, Col: t.Grid.Cols - 1} // doubled, to keep the centre whole
	if home != graph.None {
		focus = t.Point(home).Add(t.Point(home))
	}
	return func(v int32) int64 {
		p := t.Point(v)
		away := p.Add(p).Sub(focus)
		return -int64(away.Row)*int64(away.Row) - int64(away.Col)*int64(away.Col)
	}
}

// repair turns a path that is stuck into a tour. It generalises Euler's repair, which jumps to a
// visited square and reverses the tail: it trades moves along alternating paths until every square
// has two, and then splices in the loops that this leaves.
func (w Warnsdorff) repair(ctx context.Context, q *question, task *graph.Task, path []int32, squares []Square) (Tour, error) {
	mend := cover.New(task, task.Ring(), w.Seed)
	mend.Follow(path)
	answer, err := mend.Solve(ctx, max(64, 1<<18/task.Len()))
	if err == graph.ErrUndecided {
		return Tour{}, stuck(q.board, squares)
	}
	if err != nil {
		return Tour{}, public(err)
	}
	tour := q.tour(task, answer)
	if w.Trace != nil {
		mended := make([]Square, tour.Len())
		tour.Copy(mended, 0)
		w.retrace(squares, mended)
	}
	return tour, nil
}

// retrace reports the retreats and advances that turn one path into another.
func (w Warnsdorff) retrace(from, to []Square) {
	if w.Trace == nil {
		return
	}
	same := 0
	for same < len(from) && from[same] == to[same] {
		same++
	}
	for i := len(from) - 1; i >= same; i-- {
		w.Trace(Event{Square: from[i], Number: i + 1, Retreat: true})
	}
	for i := same; i < len(to); i++ {
		w.Trace(Event{Square: to[i], Number: i + 1})
	}
}

func stuck(b Board, path []Square) error {
	where := fmt.Sprintf("at a dead end on %s after %d of %d squares", b.Name(path[len(path)-1]), len(path), b.Len())
	if len(path) == b.Len() {
		where = fmt.Sprintf("on %s, from where the tour does not close", b.Name(path[len(path)-1]))
	}
	return &StuckError{Path: path, reason: "Warnsdorff's rule stopped " + where + "; a tour may still exist, and the default solver will tell"}
}

func squaresOf(points []grid.Point) []Square {
	squares := make([]Square, len(points))
	for i, p := range points {
		squares[i] = Square(p)
	}
	return squares
}
