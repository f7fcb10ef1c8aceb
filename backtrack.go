package knightstour

import (
	"context"
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/symmetry"
)

// Backtracking is depth-first search. It tries the moves in a fixed order, and at a dead end it takes the last move
// back. It finds a tour whenever there is one, and supports every field of [Problem].
//
// It prunes only branches that contain no tour. So it returns exactly the tour that the textbook search finds first,
// in this version and in every later one. On 8x8 that takes microseconds, where the textbook search takes seconds or
// minutes. The time is still exponential, so prefer [Solve] from about 12x12. It uses about 80 bytes per square.
type Backtracking struct {
	_ [0]func()

	// Order is the order in which to try the moves. It must be a permutation of [Board.Moves], or nil for that order
	// itself. If the problem has no Start, the search tries first squares row by row.
	Order []Move

	// NoPrune turns off pruning. That leaves the textbook search, which finds the same tours far more slowly.
	// The quick proofs still run first, unless NoProofs is set.
	NoPrune bool

	// Trace, if not nil, is called for each advance and each retreat.
	Trace func(Event)

	// NoProofs makes the solver search even where a quick proof shows that there is no tour. Together with NoPrune,
	// the search is the textbook's from its first step to its last, and [ErrNoTour] means that it tried every path.
	NoProofs bool
}

// An Event is one step of a search, as [Backtracking] or [Warnsdorff] reports it to Trace.
// To know the solver's path at every moment, push each advance on a stack, and pop it at each retreat.
type Event struct {
	_ [0]func()

	Square  Square
	Number  int  // the number of that square on the path, counting from 1
	Retreat bool // true if the square is taken off the end of the path, and false if it is added
}

// Solve returns the first tour in depth-first order, or [ErrNoTour].
//
// That is the first tour that [Backtracking.Tours] yields, with one exception. For a closed problem with no Start, End,
// Clues, Choices or Magic, Tours yields each cycle in only one direction, and Solve returns whichever it meets first.
func (s Backtracking) Solve(ctx context.Context, p Problem) (Tour, error) {
	p.Distinct = false
	return s.search(ctx, p, false).first()
}

// Tours yields the same tours as the function [Tours], but in depth-first order, and it searches on the caller's
// goroutine. Each range over it starts a new search. With Distinct, it may choose another tour to stand for a class.
func (s Backtracking) Tours(ctx context.Context, p Problem) iter.Seq2[Tour, error] {
	return s.search(ctx, p.clone(), true).all()
}

// search yields the tours of p. With eachCycleOnce, a cycle that the problem
// gives no start or direction comes in one direction only.
func (s Backtracking) search(ctx context.Context, p Problem, eachCycleOnce bool) search {
	return func(yield func(Tour, error) bool) error {
		moves, err := p.Board.ordered(s.Order)
		if err != nil {
			return err
		}
		q, err := p.classicQuestion(ctx, backtracking, s.NoProofs)
		if err != nil {
			return err
		}
		if err := q.checkSize(); err != nil {
			return err
		}
		spec := &moves.apply(q).Spec
		board, err := compile.Whole(ctx, spec)
		refuted := s.NoProofs && graph.Refuted(err)
		if refuted {
			board, err = compile.Refuted(ctx, spec)
		}
		if err != nil {
			return public(err)
		}
		b, err := newBacktracker(ctx, q, board)
		if err != nil {
			return public(err)
		}
		if q.Distinct {
			yield = q.distinctOnly(yield)
		}
		if q.Symmetry != grid.Identity && !s.NoPrune {
			b.images = symmetry.NewPathImages(b.BoardGraph, &q.Spec)
		}
		if refuted || q.constraints&checkedLast != 0 {
			b.check = p.Check
		}
		b.prune = !s.NoPrune
		b.oneWay = q.Unanchored() && eachCycleOnce
		b.trace = s.Trace
		b.yield = yield
		return b.run()
	}
}

// A backtracker is one depth-first search, on a stack of its own.
//
// Pruning rests on one fact. When the piece leaves a square, only that square's free neighbours
// lose a way in. One of them with a single free neighbour left is tight: it must be the next square or
// the last. There is only one last square, and colour, End and Closed say which squares it can be.
type backtracker struct {
	*compile.BoardGraph // the whole board and not a task, so that the order is the textbook's
	q                   *question
	ctx                 context.Context
	meter               work.Meter
	clueAt              []int32 // by index, the vertex that must be there, or graph.None

	moves       graph.Adjacency // the board's, a load nearer
	constrained bool            // allows may refuse a move

	exits   []uint32 // free neighbours, plus visitedMark on the path
	mayEnd  []bool
	endings int // free squares that may be last
	path    []int32
	pending []branch             // the next to try is on top
	images  *symmetry.PathImages // nil unless it prunes for a symmetry

	prune  bool
	oneWay bool // a cycle must end on a vertex that is greater than its second
	trace  func(Event)
	check  func(Tour) error // nil unless a path through every square may still fail the problem
	yield  func(Tour, error) bool
	found  bool
}

const visitedMark = 1 << 30

// unconstrained is the kinds of constraint that leave every move of the graph open to every path.
const unconstrained = constraint.Graph &^ (constraint.Played | constraint.End | constraint.Use)

// checkedLast is the kinds of constraint that only a whole tour is known to meet.
const checkedLast = constraint.Use | constraint.Symmetry | constraint.Magic

// A branch is a move still to try: to a vertex, at an index of the path.
type branch struct {
	to, index int32
	last      int32 // the vertex that then has to come last, or graph.None
}

func newBacktracker(ctx context.Context, q *question, board *compile.BoardGraph) (*backtracker, error) {
	n := board.Len()
	b := &backtracker{
		moves:       board.Adjacency,
		constrained: !q.constraints.Within(unconstrained),
		BoardGraph:  board,
		q:           q,
		ctx:         ctx,
		meter:       work.NewMeter(ctx),
		clueAt:      make([]int32, n),
		exits:       make([]uint32, n),
		mayEnd:      make([]bool, n),
		path:        make([]int32, 0, n),
		pending:     make([]branch, 0, min(n+n/2, 1<<16)),
	}
	for v := 0; v < n && b.meter.Spend(1); v++ {
		b.exits[v] = uint32(len(board.Neighbours(int32(v))))
		b.clueAt[v] = graph.None
	}
	for _, clue := range board.Clues {
		b.clueAt[clue.Index] = clue.Vertex
	}
	return b, b.meter.Err()
}

// fits reports whether the clues and the choices allow v at an index.
func (b *backtracker) fits(v int32, index int) bool {
	if clued := b.clueAt[index]; clued != graph.None {
		return clued == v
	}
	return !b.IsClued(v) && (b.Choices == nil || b.Chooses(v, index))
}

// allows reports whether the clues, the choices, the moves to use and the symmetry let v come next.
func (b *backtracker) allows(v int32) bool {
	if len(b.path) > 0 && !(b.fits(v, len(b.path)) && b.mayLeave(v)) {
		return false
	}
	return b.images == nil || b.images.Extend(b.path, v)
}

// keepsMoves reports whether v has all the moves that it must, if it comes between the given vertices.
func (b *backtracker) keepsMoves(before, v, after int32) bool {
	return b.Required == nil || !slices.ContainsFunc(b.Required[v][:], func(u int32) bool {
		return u != graph.None && u != before && u != after
	})
}

// mayLeave reports whether the path may go on to u, as far as the moves to use go.
// Those of the first square of a closed tour wait for the last.
func (b *backtracker) mayLeave(u int32) bool {
	if n := len(b.path); n > 1 {
		return b.keepsMoves(b.path[n-2], b.path[n-1], u)
	}
	return b.q.Closed || b.keepsMoves(graph.None, b.path[0], u)
}

func (b *backtracker) mayStart(v int32) bool {
	if !b.prune {
		return b.fits(v, 0)
	}
	end := b.clueAt[b.Len()-1]
	return b.MayBe(v, 0) && (!b.q.Closed || end == graph.None || b.Adjacent(v, end))
}

// markEndings works out which vertices may be last, given the first and, unless it is graph.None, the second.
func (b *backtracker) markEndings(start, second int32) {
	final := b.Len() - 1
	b.endings = 0
	for v := int32(0); int(v) <= final && b.meter.Spend(1); v++ {
		b.mayEnd[v] = (b.Colour == nil || b.Colour[v] == b.Colour[start]^uint8(final&1)) &&
			(v != start || final == 0) &&
			(!b.constrained || b.fits(v, final)) &&
			(!b.q.Closed || b.Adjacent(v, start)) &&
			(second == graph.None || (!b.oneWay || v > second) && b.keepsMoves(v, start, second))
		if b.mayEnd[v] {
			b.endings++
		}
	}
}

// run searches from each first square in turn.
func (b *backtracker) run() error {
	for start := int32(0); int(start) < b.Len() && b.meter.Spend(1); start++ {
		if !b.mayStart(start) {
			continue
		}
		if err := b.runFrom(start); err != nil {
			return err
		}
		if b.q.Unanchored() { // every cycle passes through this square
			break
		}
	}
	if b.found || b.meter.Err() != nil {
		return public(b.meter.Err())
	}
	return public(graph.Exhausted)
}

// runFrom searches every path from start, or until the context ends.
func (b *backtracker) runFrom(start int32) error {
	b.markEndings(start, graph.None)
	b.pending = append(b.pending, branch{start, 0, graph.None})
	for len(b.pending) > 0 {
		next := b.pending[len(b.pending)-1]
		b.pending = b.pending[:len(b.pending)-1]
		for len(b.path) > int(next.index) && b.meter.Spend(1) {
			b.retreat()
		}
		if !b.meter.Spend(1) {
			return nil
		}
		if b.constrained && !b.allows(next.to) {
			continue
		}
		if next.index == 1 && b.q.Closed && (b.oneWay || b.Required != nil) {
			b.markEndings(start, next.to)
			if next.last != graph.None && !b.mayEnd[next.last] {
				continue
			}
		}
		b.advance(next.to, next.last)
		if len(b.path) == len(b.exits) && b.mayEnd[next.to] {
			if err := b.offerTour(); err != nil {
				return err
			}
		}
	}
	for len(b.path) > 0 && b.meter.Spend(1) {
		b.retreat()
	}
	return nil
}

// offerTour yields a path that has every square, if it does all that the problem asks.
func (b *backtracker) offerTour() error {
	if !b.meter.Look() {
		return nil
	}
	tour, err := storeTour(b.ctx, b.q.Grid, func(i int) grid.Point { return b.Point(b.path[i]) })
	if err != nil {
		return err
	}
	if b.check != nil && b.check(tour) != nil {
		return nil
	}
	b.found = true
	if !b.yield(tour, nil) {
		return errEnough
	}
	return nil
}

// report traces an advance to v or a retreat from it. The trace may end the context, so it looks at once.
func (b *backtracker) report(v int32, retreat bool) {
	b.trace(Event{Square: Square(b.Point(v)), Number: len(b.path), Retreat: retreat})
	b.meter.Look()
}

// advance moves to v, and pushes the branches from there that may hold a tour.
// Last is the vertex that has to come last, or graph.None.
func (b *backtracker) advance(v, last int32) {
	b.path = append(b.path, v)
	if b.trace != nil {
		b.report(v, false)
	}
	if b.mayEnd[v] {
		b.endings--
	}
	exits := b.exits
	near := b.moves.Neighbours(v)
	exits[v] += visitedMark
	least := uint32(visitedMark)
	for _, u := range near {
		left := exits[u] - 1
		exits[u] = left
		least = min(least, left)
	}
	switch {
	case !b.prune || len(b.path) == len(exits)-1: // in the second case, whatever is left is last
		b.pushAll(near, graph.None)
	case b.endings == 0 || least == 0:
	case least == 1:
		b.pushTight(near, last)
	default:
		b.pushAll(near, last)
	}
}

// pushAll pushes a branch to each free vertex of near but last, so that they are tried in move order.
func (b *backtracker) pushAll(near []int32, last int32) {
	pending := b.pending
	exits := b.exits
	index := int32(len(b.path))
	for i := len(near) - 1; i >= 0; i-- {
		if u := near[i]; exits[u] < visitedMark && u != last {
			pending = append(pending, branch{u, index, last})
		}
	}
	b.pending = pending
}

// pushTight is pushAll where some vertex of near has one exit left, and so must come next or last.
func (b *backtracker) pushTight(near []int32, last int32) {
	tight, second := graph.None, graph.None
	for _, u := range near {
		switch {
		case b.exits[u] != 1 || u == last:
		case tight == graph.None:
			tight = u
		case second == graph.None && last == graph.None:
			second = u
		default: // too many to be next and last
			return
		}
	}
	switch {
	case tight == graph.None:
		b.pushAll(near, last)
	case second != graph.None:
		b.push(second, tight)
		b.push(tight, second)
	case last != graph.None || !b.mayEnd[tight]:
		b.push(tight, last)
	default:
		for _, u := range slices.Backward(near) {
			if u == tight {
				b.push(u, graph.None)
			} else if b.exits[u] < visitedMark {
				b.push(u, tight)
			}
		}
	}
}

// push pushes one branch, unless the vertex that it keeps for last cannot be last.
func (b *backtracker) push(to, last int32) {
	if last == graph.None || b.mayEnd[last] {
		b.pending = append(b.pending, branch{to, int32(len(b.path)), last})
	}
}

// retreat takes the last move back.
func (b *backtracker) retreat() {
	v := b.path[len(b.path)-1]
	if b.trace != nil {
		b.report(v, true)
	}
	b.path = b.path[:len(b.path)-1]
	if b.mayEnd[v] {
		b.endings++
	}
	exits := b.exits
	exits[v] -= visitedMark
	for _, u := range b.moves.Neighbours(v) {
		exits[u]++
	}
}
