package knightstour

import (
	"bytes"
	"context"
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
)

// Backtracking is depth-first search: try each move in a fixed order, and at a dead end take the
// last one back. It is complete, and takes every kind of problem.
//
// It prunes only branches that hold no tour, so it returns exactly the tour that the textbook search
// finds first, in this version and every later one. On 8x8 that takes microseconds where the textbook
// takes seconds or minutes. The time is still exponential: from about 12x12, prefer [Solve].
type Backtracking struct {
	_ [0]func()

	// Order is the order in which to try the moves: a permutation of the board's, or nil for
	// [Board.Moves] as they are. Without a Start, first squares are tried row by row.
	Order []Move

	// NoPrune makes it the textbook search, which finds the same tours far more slowly.
	NoPrune bool

	// Trace, if not nil, is called for each advance and each retreat.
	Trace func(Event)
}

// Solve returns the first tour in depth-first order, or [ErrNoTour].
//
// That is the first of [Backtracking.Tours], except that Tours gives a cycle with no Start, End or Clues
// in one direction only, and Solve takes whichever it meets first.
func (s Backtracking) Solve(ctx context.Context, p Problem) (Tour, error) {
	return firstOf(func(yield func(Tour, error) bool) error { return s.search(ctx, p, false, yield) })
}

// Tours yields the same tours as the function [Tours], in depth-first order and on the caller's goroutine.
// Each range over it searches afresh.
func (s Backtracking) Tours(ctx context.Context, p Problem) iter.Seq2[Tour, error] {
	p = p.clone()
	return listing(func(yield func(Tour, error) bool) error { return s.search(ctx, p, true, yield) })
}

// search yields the tours of p. With eachCycleOnce, a cycle that the problem
// gives no start or direction comes in one direction only.
func (s Backtracking) search(ctx context.Context, p Problem, eachCycleOnce bool, yield func(Tour, error) bool) error {
	moves, err := p.Board.ordered(s.Order)
	if err != nil {
		return err
	}
	q, err := p.question(ctx)
	if err != nil {
		return err
	}
	if err := q.checkSize(); err != nil {
		return err
	}
	if !q.plain() {
		if _, err := q.compile(ctx); err != nil { // for its proofs
			return err
		}
	}
	b, err := newBacktracker(ctx, q, moves)
	if err != nil {
		return public(err)
	}
	b.prune, b.trace, b.yield = !s.NoPrune, s.Trace, yield
	anywhere := q.closed && len(q.pins) == 0
	b.oneWay = anywhere && eachCycleOnce
	for start := range int32(b.Len()) {
		if !b.mayStart(start) {
			continue
		}
		if err := b.run(ctx, start); err != nil || anywhere {
			return public(err)
		}
	}
	return nil
}

// ordered returns b's grid with its moves in the given order.
func (b Board) ordered(order []Move) (*grid.Grid, error) {
	if order == nil || b.Len() == 0 {
		return &b.grid, nil
	}
	own := b.grid.Moves
	b.grid.Moves = make([]grid.Point, len(order))
	for i, m := range order {
		b.grid.Moves[i] = grid.Point(m)
	}
	if len(order) != len(own) || slices.ContainsFunc(own, func(m grid.Point) bool { return !slices.Contains(b.grid.Moves, m) }) {
		return nil, invalid("Order must hold each of the board's %d moves once: rearrange Board.Moves", len(own))
	}
	return &b.grid, nil
}

// A backtracker is one depth-first search, on a stack of its own.
//
// Pruning rests on one fact. When the piece leaves a square, only that square's free neighbours
// lose a way in. One of them with a single free neighbour left is tight: it must be the next square or
// the last. There is only one last square, and colour, End and Closed say which squares it can be.
type backtracker struct {
	*graph.Graph
	q      *question
	colour []uint8
	clueAt []int32 // by index, the vertex that must be there, or graph.None
	clued  []bool

	exits   []uint16 // free neighbours, plus visitedMark on the path
	mayEnd  []bool
	endings int // free squares that may be last
	path    []int32
	pending []branch // the next to try is on top

	prune, oneWay bool
	trace         func(Event)
	yield         func(Tour, error) bool
	nodes         int
}

const visitedMark = 1 << 8

// A branch is a move still to try: to a vertex, at an index of the path.
type branch struct {
	to, index int32
	last      int32 // the vertex that then has to come last, or graph.None
}

// newBacktracker works on the whole board, not a Task: the order of its search is that of the textbook.
func newBacktracker(ctx context.Context, q *question, moves *grid.Grid) (*backtracker, error) {
	g, err := graph.New(ctx, moves)
	if err != nil {
		return nil, err
	}
	n := g.Len()
	b := &backtracker{
		Graph: g, q: q, clueAt: slices.Repeat([]int32{graph.None}, n), clued: make([]bool, n),
		exits: make([]uint16, n), mayEnd: make([]bool, n), path: make([]int32, 0, n), pending: make([]branch, 0, n+n/2),
	}
	for v := range b.exits {
		b.exits[v] = uint16(len(g.Near(int32(v))))
	}
	for _, pin := range q.pins {
		b.clueAt[pin.Index] = g.Vertex(pin.At)
		b.clued[b.clueAt[pin.Index]] = true
	}
	b.colour, err = g.Colours(ctx)
	return b, err
}

// fits reports whether the clues allow v at an index.
func (b *backtracker) fits(v int32, index int) bool {
	return b.clueAt[index] == v || b.clueAt[index] == graph.None && !b.clued[v]
}

func (b *backtracker) mayStart(v int32) bool {
	if !b.fits(v, 0) || b.colour == nil || !b.prune {
		return b.fits(v, 0)
	}
	if len(b.q.pins) > 0 {
		index := b.q.pins[0].Index
		return b.colour[v] == b.colour[b.clueAt[index]]^uint8(index&1)
	}
	return 2*bytes.Count(b.colour, b.colour[v:v+1]) >= b.Len()
}

// markEndings works out which vertices above floor may be last, after the given start.
func (b *backtracker) markEndings(start, floor int32) {
	final := b.Len() - 1
	b.endings = 0
	for v := range int32(b.Len()) {
		b.mayEnd[v] = (b.colour == nil || b.colour[v] == b.colour[start]^uint8(final&1)) &&
			v > floor && (v != start || final == 0) && b.fits(v, final) && (!b.q.closed || b.Joined(v, start))
		if b.mayEnd[v] {
			b.endings++
		}
	}
}

// run searches every path from start.
func (b *backtracker) run(ctx context.Context, start int32) error {
	b.markEndings(start, graph.None)
	b.pending = append(b.pending, branch{start, 0, graph.None})
	for len(b.pending) > 0 {
		next := b.pending[len(b.pending)-1]
		b.pending = b.pending[:len(b.pending)-1]
		b.retreatTo(int(next.index))
		if b.oneWay && next.index == 1 { // the last square has to come after the second
			b.markEndings(start, next.to)
		}
		b.advance(next.to, next.last)

		complete := len(b.path) == b.Len() && b.mayEnd[next.to]
		if b.nodes++; (b.nodes%4096 == 0 || complete) && ctx.Err() != nil {
			return ctx.Err()
		}
		if complete && !b.yield(b.tour(), nil) {
			return errEnough
		}
	}
	b.retreatTo(0)
	return nil
}

// advance moves to v, and pushes the branches from there that may hold a tour.
func (b *backtracker) advance(v, last int32) {
	exits, near := b.exits, b.Near(v)
	b.path = append(b.path, v)
	if exits[v] += visitedMark; b.mayEnd[v] {
		b.endings--
	}
	if b.trace != nil {
		b.trace(Event{Square: Square(b.Point(v)), Number: len(b.path)})
	}
	index, least := len(b.path), uint16(visitedMark)
	for _, u := range near {
		exits[u]--
		least = min(least, exits[u])
	}
	push := func(u, last int32) {
		if b.fits(u, index) && (last == graph.None || b.mayEnd[last]) {
			b.pending = append(b.pending, branch{u, int32(index), last})
		}
	}

	tight := [2]int32{graph.None, graph.None}
	switch {
	case !b.prune:
	case index == b.Len()-1: // whatever is left is last
		last = graph.None
	case b.endings == 0 || least == 0:
		return
	case least == 1:
		for _, u := range near {
			if exits[u] == 1 && u != last {
				if tight[1] != graph.None {
					return
				}
				tight = [2]int32{u, tight[0]}
			}
		}
	}
	switch {
	case tight[1] != graph.None: // one is next and the other last
		if last == graph.None {
			push(tight[0], tight[1])
			push(tight[1], tight[0])
		}
	case tight[0] != graph.None && (last != graph.None || !b.mayEnd[tight[0]]):
		push(tight[0], last)
	default:
		for _, u := range slices.Backward(near) {
			if u == tight[0] {
				push(u, graph.None)
			} else if exits[u] < visitedMark && u != last {
				push(u, max(last, tight[0])) // at most one of the two is a vertex
			}
		}
	}
}

// retreatTo takes moves back until n squares are left.
func (b *backtracker) retreatTo(n int) {
	for exits := b.exits; len(b.path) > n; b.path = b.path[:len(b.path)-1] {
		v := b.path[len(b.path)-1]
		if b.trace != nil {
			b.trace(Event{Square: Square(b.Point(v)), Number: len(b.path), Retreat: true})
		}
		if exits[v] -= visitedMark; b.mayEnd[v] {
			b.endings++
		}
		for _, u := range b.Near(v) {
			exits[u]++
		}
	}
}

func (b *backtracker) tour() Tour {
	return storeTour(b.q.board, func(i int) Square { return Square(b.Point(b.path[i])) })
}
