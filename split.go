package knightstour

import (
	"context"
	"errors"
	"slices"

	"github.com/knightstour/knightstour/internal/cover"
	"github.com/knightstour/knightstour/internal/exact"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
)

// Limits on Split, which takes no context and so must be quick.
const (
	maxParts     = 10_000
	maxSplitArcs = 1 << 13 // squares times moves

	// splitEffort is the work that Split may spend on estimating sizes: parts times probes times the cost of one.
	splitEffort = 1 << 24
)

// Split cuts p into about n problems of similar size whose tours together are p's, each once, so that
// separate processes or machines can list them. Counting is cheaper whole than in parts.
//
// A part is p with its first few squares given as Clues. There are more than n parts if p has more
// first squares than that, and fewer if it has few tours; parts that are quickly shown to have no tour
// are left out. Sizes are estimates, and a part gains nothing from symmetry.
//
// An n below 1 is [ErrInvalid]. One above 10,000, or a board of more than 1,024 squares (fewer for a piece
// with more moves than a knight), is [ErrTooLarge]. Thousands of parts take seconds.
func (p Problem) Split(n int) ([]Problem, error) { return p.SplitContext(context.Background(), n) }

// SplitContext is [Problem.Split], but stops when the context ends.
func (p Problem) SplitContext(ctx context.Context, n int) ([]Problem, error) {
	if _, err := p.pins(); err != nil {
		return nil, err
	}
	moves := max(len(p.Board.grid.Moves), len(grid.Knight))
	switch {
	case n < 1:
		return nil, invalid("cannot split a problem into %d parts", n)
	case n == 1:
		return []Problem{p.clone()}, nil
	case n > maxParts:
		return nil, tooLarge("a problem can be split into at most %d parts; split the parts again for more", maxParts)
	case p.Board.Len() > maxSplitArcs/moves:
		return nil, tooLarge("a problem can be split on at most %d squares, and the board has %d", maxSplitArcs/moves, p.Board.Len())
	}

	// Even a few parts may take a look at every first square.
	probes := max(1, min(splitEffort/max(n, p.Board.Len())/(p.Board.Len()*moves*moves/8), 1000))
	parts, err := weigh(ctx, []part{{Problem: p.clone()}}, probes)
	for err == nil && len(parts) < n {
		largest := -1
		for i := range parts {
			if len(parts[i].opening) < p.Board.Len() && (largest < 0 || parts[i].size > parts[largest].size) {
				largest = i
			}
		}
		if largest < 0 {
			break
		}
		var pieces []part
		pieces, err = weigh(ctx, parts[largest].pieces(), probes)
		parts = slices.Replace(parts, largest, largest+1, pieces...)
	}
	if err != nil {
		return nil, err
	}
	problems := make([]Problem, len(parts))
	for i := range parts {
		problems[i] = parts[i].Problem
	}
	return problems, nil
}

// A part is a problem, with the opening that Split has given it.
type part struct {
	Problem
	opening []Square
	size    float64
}

// pieces returns the parts that fix one more square.
func (p part) pieces() []part {
	b, next := p.Board, p.Board.Squares()
	if p.Closed && p.Start == nil && p.End == nil && len(p.Clues) == 0 {
		return p.cyclePieces()
	}
	if len(p.opening) > 0 {
		next = b.Neighbors(p.opening[len(p.opening)-1])
	}
	var pieces []part
	for s := range next {
		opening := append(slices.Clip(p.opening), s)
		if piece, err := p.After(opening...); err == nil { // any error means that s cannot come next
			pieces = append(pieces, part{Problem: piece, opening: opening})
		}
	}
	return pieces
}

// cyclePieces splits cycles by their second and last squares, which keeps each to its one direction.
func (p part) cyclePieces() (pieces []part) {
	for first := range p.Board.Squares() {
		near := slices.SortedFunc(p.Board.Neighbors(first), compareSquares)
		for i, second := range near {
			for _, last := range near[i+1:] {
				piece := Problem{Board: p.Board, Closed: true, End: &last, Clues: map[Square]int{first: 1, second: 2}}
				pieces = append(pieces, part{Problem: piece, opening: []Square{first, second}})
			}
		}
		break
	}
	return pieces
}

// weigh estimates the size of each part, and drops those that a little work shows to have no tour.
func weigh(ctx context.Context, parts []part, probes int) ([]part, error) {
	live := parts[:0]
	for _, p := range parts {
		var task *graph.Task
		q, err := p.question(ctx)
		if err == nil {
			task, err = q.compile(ctx)
		}
		if err == nil {
			err = cover.New(task, task.Ring(), 0).Complete(ctx)
		}
		if errors.Is(public(err), ErrNoTour) {
			continue
		}
		if err != nil && err != graph.ErrUndecided {
			return nil, err
		}
		if p.size = exact.Estimate(ctx, task, probes, 1e300); p.size == 0 {
			continue
		}
		if task.BothWays {
			p.size *= 2
		}
		live = append(live, p)
	}
	return live, nil
}
