package knightstour

import (
	"context"

	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
	"github.com/knightstour/knightstour/internal/tile"
)

// Every method but Tiling takes memory for each square and each move, and so has these limits.
const (
	maxSearchArea = 1 << 25 // 5792x5792
	maxSearchArcs = 1 << 28
)

// A question is a Problem that is valid and has passed the proofs that take constant time.
// Every solver begins with one.
type question struct {
	board      Board
	closed     bool
	pins       []graph.Pin // Start, End and the clues, ascending
	start, end *grid.Point // from any of those
}

func (p Problem) question(ctx context.Context) (*question, error) {
	pins, err := p.pins()
	if err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, public(err)
	}
	q := &question{board: p.Board, closed: p.Closed, pins: make([]graph.Pin, len(pins))}
	for i, pin := range pins {
		q.pins[i] = graph.Pin{Index: pin.number - 1, At: pin.square.point()}
		if pin.number == 1 {
			q.start = &q.pins[i].At
		}
		if pin.number == p.Board.Len() {
			q.end = &q.pins[i].At
		}
	}
	if q.grid().Plain() {
		if err := tile.Obstacle(q.grid(), q.start, q.end, q.closed); err != nil {
			return nil, public(err)
		}
	}
	return q, nil
}

func (q *question) grid() *grid.Grid { return &q.board.grid }

// plain reports whether q asks for no more than ends on a knight's rectangle.
func (q *question) plain() bool {
	for _, pin := range q.pins {
		if pin.Index != 0 && pin.Index != q.board.Len()-1 {
			return false
		}
	}
	return q.grid().Plain()
}

// checkSize refuses a board that is too large to search.
func (q *question) checkSize() error {
	area := min(maxSearchArea, maxSearchArcs/len(q.grid().Moves))
	if q.grid().Area() > area {
		return tooLarge("a search takes at most %d squares, and the board is %s; past that, the one thing possible is a tour of a plain rectangle by tiling", area, q.board.size())
	}
	return nil
}

// compile returns q's task, after the proofs that take linear time.
func (q *question) compile(ctx context.Context) (*graph.Task, error) {
	return q.compileOn(ctx, q.grid())
}

// compileOn is compile for q's grid with its moves in any order.
func (q *question) compileOn(ctx context.Context, g *grid.Grid) (*graph.Task, error) {
	if err := q.checkSize(); err != nil {
		return nil, err
	}
	task, err := graph.Compile(ctx, g, q.pins, q.closed)
	if err != nil {
		return nil, public(err)
	}
	return task, nil
}

// tour returns the Tour that an engine's answer stands for.
func (q *question) tour(task *graph.Task, answer []int32) Tour {
	at := task.Tour(answer)
	return storeTour(q.board, func(i int) Square { return Square(at(i)) })
}
