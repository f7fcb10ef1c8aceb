package knightstour

import (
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
func (s Backtracking) Solve(ctx context.Context, p Problem) (Tour, error) {
	return firstOf(func(found func(Tour) bool) error { return s.search(ctx, p, false, found) })
}

// Tours yields the same tours as the function [Tours], in depth-first order and on the caller's goroutine.
// Each range over it searches afresh.
func (s Backtracking) Tours(ctx context.Context, p Problem) iter.Seq2[Tour, error] {
	p = p.clone()
	return listing(func(found func(Tour) bool) error { return s.search(ctx, p, true, found) })
}

// search passes tours to found until it returns false. With eachCycleOnce, a cycle that the problem
// gives no start or direction comes in one direction only.
func (s Backtracking) search(ctx context.Context, p Problem, eachCycleOnce bool, found func(Tour) bool) error {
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
		if _, err := q.compile(); err != nil { // for its proofs
			return err
		}
	}
	b := newBacktracker(q, moves)
	b.prune, b.trace, b.found = !s.NoPrune, s.Trace, found
	anywhere := q.closed && len(q.pins) == 0
	b.oneWay = anywhere && eachCycleOnce
	for start := range int32(b.Len()) {
		if b.mayStart(start) && (!b.run(ctx, start) || anywhere) {
			break
		}
	}
	return public(b.err)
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

// A backtracker is one depth-first search.
//
// Pruning rests on one fact. When the piece leaves a square, only that square's free neighbours
// lose a way in. One of them with a single free neighbour left must be the next square or the last;
// there is only one last square, and colour, End and Closed say which squares it can be.
type backtracker struct {
	*graph.Graph
	q       *question
	colour  []uint8
	clueAt  []int32 // by index, the vertex that must be there, or graph.None
	squares []backtrackSquare
	path    []backtrackStep
	endings int // free squares that may be last

	prune, oneWay bool
	trace         func(Event)
	found         func(Tour) bool
	nodes         int
	err           error
}

type backtrackSquare struct {
	exits                 uint8 // free neighbours
	visited, clue, mayEnd bool
}

type backtrackStep struct {
	at         int32
	last       int32    // the square that has to come last, or graph.None
	tight      [2]int32 // neighbours other than that one which must be next or last, or graph.None
	next, stop uint8    // the moves still to try
}

func newBacktracker(q *question, moves *grid.Grid) *backtracker {
	g := graph.New(moves)
	b := &backtracker{Graph: g, q: q, squares: make([]backtrackSquare, g.Len()), path: make([]backtrackStep, 0, g.Len())}
	b.colour, _ = g.Colours() // the quick proofs have seen to it that the graph is in one piece
	for v := range b.squares {
		b.squares[v].exits = uint8(len(g.Near(int32(v))))
	}
	b.clueAt = slices.Repeat([]int32{graph.None}, g.Len())
	for _, pin := range q.pins {
		b.clueAt[pin.Index] = g.Vertex(pin.At)
		b.squares[b.clueAt[pin.Index]].clue = true
	}
	return b
}

// fits reports whether the clues allow v at an index.
func (b *backtracker) fits(v int32, index int) bool {
	return b.clueAt[index] == v || b.clueAt[index] == graph.None && !b.squares[v].clue
}

func (b *backtracker) mayStart(v int32) bool {
	if !b.fits(v, 0) || b.colour == nil || !b.prune {
		return b.fits(v, 0)
	}
	if len(b.q.pins) > 0 {
		index := b.q.pins[0].Index
		return b.colour[v] == b.colour[b.clueAt[index]]^uint8(index&1)
	}
	alike := 0
	for _, c := range b.colour {
		alike += int(1 ^ c ^ b.colour[v])
	}
	return 2*alike >= b.Len()
}

// markEndings works out which squares may be last after the given start, leaving out those up to floor.
func (b *backtracker) markEndings(start, floor int32) {
	final := b.Len() - 1
	b.endings = 0
	for v := range int32(b.Len()) {
		ok := v > floor && (v != start || final == 0) && b.fits(v, final) &&
			(b.colour == nil || b.colour[v] == b.colour[start]^uint8(final&1)) && (!b.q.closed || b.Joined(v, start))
		if b.squares[v].mayEnd = ok; ok && !b.squares[v].visited {
			b.endings++
		}
	}
}

// run searches every path from start, and reports whether the search should go on.
func (b *backtracker) run(ctx context.Context, start int32) bool {
	b.markEndings(start, graph.None)
	b.advance(start, graph.None)
	for len(b.path) > 0 {
		step := &b.path[len(b.path)-1]
		if len(b.path) == b.Len() && b.squares[step.at].mayEnd && !b.found(b.tour()) {
			return false
		}
		if b.nodes++; b.nodes%4096 == 0 || len(b.path) == b.Len() {
			if b.err = ctx.Err(); b.err != nil {
				return false
			}
		}
		if v, last := b.nextMove(step); v == graph.None {
			b.retreat()
		} else {
			if b.oneWay && len(b.path) == 1 {
				b.markEndings(start, v)
			}
			b.advance(v, last)
		}
	}
	return true
}

// nextMove returns the next square to try from a step, or graph.None,
// and the square that then has to come last.
func (b *backtracker) nextMove(step *backtrackStep) (v, last int32) {
	index := len(b.path)
	for _, v := range b.Near(step.at)[step.next:step.stop] {
		step.next++
		if b.squares[v].visited || !b.fits(v, index) {
			continue
		}
		last := step.last
		if v == last && index < b.Len()-1 {
			continue
		}
		// The tight squares that are not next must be last.
		ok := true
		for _, u := range step.tight {
			if u != graph.None && u != v {
				ok = ok && last == graph.None && b.squares[u].mayEnd
				last = u
			}
		}
		if ok {
			return v, last
		}
	}
	return graph.None, graph.None
}

func (b *backtracker) advance(v, last int32) {
	near := b.Near(v)
	step := backtrackStep{at: v, last: last, tight: [2]int32{graph.None, graph.None}, stop: uint8(len(near))}
	if b.squares[v].visited = true; b.squares[v].mayEnd {
		b.endings--
	}
	doomed := b.endings == 0
	for _, u := range near {
		square := &b.squares[u]
		if square.exits--; square.exits > 1 || square.visited {
			continue
		}
		doomed = doomed || square.exits == 0 && len(b.path)+2 < b.Len()
		if u != last {
			doomed = doomed || step.tight[1] != graph.None
			step.tight = [2]int32{u, step.tight[0]}
		}
	}
	if !b.prune {
		step.tight = [2]int32{graph.None, graph.None}
	} else if doomed {
		step.stop = 0
	}
	b.path = append(b.path, step)
	if b.trace != nil {
		b.trace(Event{Square: Square(b.Point(v)), Number: len(b.path)})
	}
}

func (b *backtracker) retreat() {
	v := b.path[len(b.path)-1].at
	if b.trace != nil {
		b.trace(Event{Square: Square(b.Point(v)), Number: len(b.path), Retreat: true})
	}
	b.path = b.path[:len(b.path)-1]
	if b.squares[v].visited = false; b.squares[v].mayEnd {
		b.endings++
	}
	for _, u := range b.Near(v) {
		b.squares[u].exits++
	}
}

func (b *backtracker) tour() Tour {
	return storeTour(b.q.board, func(i int) Square { return Square(b.Point(b.path[i].at)) })
}
