package compile

import (
	"context"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// CheckClues holds the proofs that need no graph: it refutes clues that contradict each
// other, the moves or the choices.
func (s *Spec) CheckClues(ctx context.Context) error {
	if s.Closed && s.Grid.Len() < 3 {
		return graph.NoTour("a closed tour has at least three squares")
	}
	meter := work.NewMeter(ctx)
	for i, clue := range s.Clues {
		if !meter.Spend(s.Grid.MovesPerSquare()) {
			return meter.Err()
		}
		if next := s.Clues[(i+1)%len(s.Clues)]; next.Index > clue.Index || s.Closed {
			if err := s.checkDistance(clue, next); err != nil {
				return err
			}
		}
	}
	if len(s.Use)+len(s.Avoid)+len(s.Choices) == 0 {
		return nil
	}
	indexOf := make(map[grid.Point]int, len(s.Clues))
	for _, clue := range s.Clues {
		if !meter.Spend(1) {
			return meter.Err()
		}
		indexOf[clue.At] = clue.Index
	}
	if err := s.checkChoices(indexOf); err != nil {
		return err
	}
	return s.checkLinks(ctx, indexOf)
}

// checkDistance refutes two clues that are too far apart for the moves between them.
func (s *Spec) checkDistance(from, to Clue) error {
	g := s.Grid
	moves := to.Index - from.Index
	if moves <= 0 {
		moves += g.Len()
	}
	if moves == 1 && !g.Joins(from.At, to.At) {
		return graph.Refute("number %d on %s and number %d on %s must be one move apart, and are not",
			from.Index+1, g.Name(from.At), to.Index+1, g.Name(to.At))
	}
	if g.Flat() && !g.Wraps() && moves < fewestMoves(g, to.At.Sub(from.At)) {
		return graph.Refute("number %d on %s and number %d on %s are more than %d moves apart",
			from.Index+1, g.Name(from.At), to.Index+1, g.Name(to.At), moves)
	}
	return nil
}

// fewestMoves returns a lower bound on the moves that cover an offset, from the piece's longest strides.
func fewestMoves(g *grid.Grid, offset grid.Point) int {
	straight, diagonal := 0, 0
	for _, m := range g.Moves {
		straight, diagonal = max(straight, m.Row), max(diagonal, m.Row+m.Col)
	}
	rows, cols := max(offset.Row, -offset.Row), max(offset.Col, -offset.Col)
	return max((max(rows, cols)+straight-1)/straight, (rows+cols+diagonal-1)/diagonal)
}

func (s *Spec) checkChoices(indexOf map[grid.Point]int) error {
	for _, c := range s.Choices {
		if len(c.Indexes) == 0 {
			return graph.Refute("%s has an empty list of choices", s.Grid.Name(c.At))
		}
		if index, clued := indexOf[c.At]; clued && !slices.Contains(c.Indexes, index) {
			return graph.Refute("%s is number %d, which is not among its choices", s.Grid.Name(c.At), index+1)
		}
	}
	return nil
}

// checkLinks refutes a move to use or to avoid that the clues have already settled the other way.
func (s *Spec) checkLinks(ctx context.Context, indexOf map[grid.Point]int) error {
	for k, link := range slices.Concat(s.Use, s.Avoid) {
		if err := work.Poll(ctx, k); err != nil {
			return err
		}
		i, firstClued := indexOf[link[0]]
		j, secondClued := indexOf[link[1]]
		if used := k < len(s.Use); firstClued && secondClued && s.Consecutive(i, j) != used {
			verdict := "makes the move between them, which it must avoid"
			if used {
				verdict = "cannot make the move between them, which it must use"
			}
			return graph.Refute("with number %d on %s and number %d on %s, the tour %s",
				i+1, s.Grid.Name(link[0]), j+1, s.Grid.Name(link[1]), verdict)
		}
	}
	return nil
}

// checkRequiredSubtours refutes required moves that close a cycle, unless that is the whole of a closed tour.
func (b *BoardGraph) checkRequiredSubtours(ctx context.Context) error {
	paths := slices.Repeat(graph.UnionFind{-1}, len(b.Required))
	meter := work.NewMeter(ctx)
	for u, v := range b.Required.Edges {
		switch ours, theirs := paths.Find(u), paths.Find(v); {
		case !meter.Spend(1):
			return meter.Err()
		case ours != theirs:
			paths.Union(ours, theirs)
		case paths.Size(ours) < b.Len() || !b.spec.Closed:
			return graph.Refute("the moves that the tour must make close a loop of %d squares through %s, "+
				"so it cannot make them all", paths.Size(ours), b.Name(ours))
		}
	}
	return nil
}

// checkCluesCanMove says of a game that is stuck that it is, where colourIn would speak of squares cut off.
func (b *BoardGraph) checkCluesCanMove(ctx context.Context) error {
	for i, clue := range b.Clues {
		if err := work.Poll(ctx, i); err != nil {
			return err
		}
		isOpen := func(index int) bool { return index >= 0 && index < b.Len() && b.spec.At(index) == nil }
		isFree := func(v int32) bool { return !b.clued[v] }
		if (isOpen(clue.Index+1) || isOpen(clue.Index-1)) && !slices.ContainsFunc(b.Neighbours(clue.Vertex), isFree) {
			return graph.Refute("number %d on %s has no move to a free square",
				b.number(clue.Index), b.Name(clue.Vertex))
		}
	}
	return nil
}

func (b *BoardGraph) checkColours(ctx context.Context) error {
	if b.Colour == nil {
		return nil
	}
	zeros := b.Len() - b.ones
	most, fewest := max(zeros, b.ones), min(zeros, b.ones)
	switch {
	case b.spec.Closed && most > fewest:
		return graph.Refute("every move changes colour, so a closed tour needs as many squares of each, "+
			"but there are %d of one colour and %d of the other", zeros, b.ones)
	case most > fewest+1:
		return graph.Refute("every move changes colour, "+
			"but there are %d squares of one colour to visit and only %d of the other", most, fewest)
	}
	start, _ := b.startColour()
	for i, clue := range b.Clues {
		if err := work.Poll(ctx, i); err != nil {
			return err
		}
		if b.Colour[clue.Vertex] == start^uint8(clue.Index&1) {
			continue
		}
		name := b.Name(clue.Vertex)
		number := b.number(clue.Index)
		if most > fewest {
			return graph.Refute("every move changes colour, "+
				"and with %d squares of one colour to visit and %d of the other, "+
				"%s has the wrong colour for number %d", most, fewest, name, number)
		}
		return graph.Refute("every move changes colour, so with number %d on %s, %s has the wrong colour for number %d",
			b.number(b.Clues[0].Index), b.Name(b.Clues[0].Vertex), name, number)
	}
	return nil
}

// deadEnds returns the first few vertices that have only one move.
func (b *BoardGraph) deadEnds(ctx context.Context, most int) (dead []int32, err error) {
	for v := int32(0); int(v) < b.Len() && len(dead) < most && err == nil; v++ {
		err = work.Poll(ctx, v)
		if len(b.Neighbours(v)) == 1 {
			dead = append(dead, v)
		}
	}
	return dead, err
}

// CheckCycle refutes a closed tour of a board with a dead end.
func (b *BoardGraph) CheckCycle(ctx context.Context) error {
	dead, err := b.deadEnds(ctx, 1)
	if len(dead) > 0 {
		return graph.Refute("%s is a dead end, with only one move, and a closed tour needs two at every square",
			b.Name(dead[0]))
	}
	return err
}

// CheckDeadEnds refutes a path whose two ends cannot take every square that has only one move.
func (b *BoardGraph) CheckDeadEnds(ctx context.Context, starts, ends func(v int32) bool) error {
	dead, err := b.deadEnds(ctx, 3)
	switch {
	case err != nil, len(dead) == 0,
		len(dead) == 1 && (starts(dead[0]) || ends(dead[0])),
		len(dead) == 2 && (starts(dead[0]) && ends(dead[1]) || starts(dead[1]) && ends(dead[0])):
		return err
	case len(dead) == 1:
		return graph.Refute("%s is a dead end, with only one move, and the tour cannot start or end there",
			b.Name(dead[0]))
	}
	var names []string
	for _, v := range dead {
		names = append(names, b.Name(v))
	}
	last := len(names) - 1
	return graph.Refute("%s and %s are dead ends, each with only one move, "+
		"and the tour cannot start or end on every one of them", strings.Join(names[:last], ", "), names[last])
}
