package quotient

import (
	"context"
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Seam is the moves that make the answers to a case lift differently. They lie along the rim of the domain.
// The seam has every voltage of an edge but one. If colour does not settle the net voltage of a cycle, it also has
// every odd voltage. Deciding which of these moves a tour makes leaves a subcase, in which all answers lift alike.
type Seam struct {
	c        *Case
	moves    []seamMove
	needsOdd bool // a tour makes an odd number of the moves with odd voltages
}

// A seamMove leads from the representative of u to the square of v on the sheet of its voltage.
type seamMove struct {
	u, v    int32
	voltage int
}

// Seam returns the seam of c.
func (c *Case) Seam() *Seam {
	s := &Seam{c: c, needsOdd: c.needsOddVoltage() && !c.changesColour}
	for u := range int32(c.Len()) {
		for i, v := range c.Neighbours(u) {
			voltages := c.voltages[int(c.First[u])+i]
			if voltages == onlyZero || u > v || !c.Task.Graph.Adjacent(u, v) {
				continue
			}
			harmless := voltages
			if s.needsOdd {
				harmless &^= oddVoltages
			}
			for rest := voltages &^ (harmless & -harmless); rest != 0; rest &= rest - 1 {
				s.moves = append(s.moves, seamMove{u, v, lowest(rest)})
			}
		}
	}
	return s
}

// Len returns the number of moves. There are at most 2 to that power of subcases.
func (s *Seam) Len() int { return len(s.moves) }

// Subcases yields cases whose tours together are those of the whole case, each once. The seam must be short.
// If Numberings is not 0, every answer to a subcase lifts to that many tours.
// An error is that of the context, and comes last.
func (s *Seam) Subcases(ctx context.Context) iter.Seq2[*Case, error] {
	return s.subcases(ctx, 1<<s.Len(), func(set, move int) bool { return set>>move&1 != 0 })
}

// Flips yields the subcases that differ in one move from the subcase of an answer.
// If the net voltage of that answer is even, theirs is odd.
func (s *Seam) Flips(ctx context.Context, answer []int32) iter.Seq2[*Case, error] {
	made := map[seamMove]bool{}
	for i := 0; i < s.c.edges() && work.Poll(ctx, i) == nil; i++ {
		edge := graph.NewEdge(answer[i], answer[(i+1)%len(answer)])
		if voltages := s.c.voltages[s.c.arc(edge.U, edge.V)]; voltages != onlyZero {
			made[seamMove{edge.U, edge.V, lowest(voltages)}] = true
		}
	}
	return s.subcases(ctx, s.Len(), func(flipped, move int) bool { return made[s.moves[move]] != (move == flipped) })
}

// subcases yields the subcase of each of a number of sets of moves, unless the quick proofs refute it.
func (s *Seam) subcases(ctx context.Context, sets int, has func(set, move int) bool) iter.Seq2[*Case, error] {
	return func(yield func(*Case, error) bool) {
		for set := range sets {
			subcase, err := s.subcase(ctx, func(move int) bool { return has(set, move) })
			if graph.Refuted(err) {
				continue
			}
			if !yield(subcase, err) || err != nil {
				return
			}
		}
	}
}

func (s *Seam) subcase(ctx context.Context, makes func(move int) bool) (*Case, error) {
	c := s.c
	if err := work.Stopped(ctx); err != nil || s.Len() == 0 && !s.needsOdd {
		return c, err
	}
	spec := *c.spec
	spec.Use = slices.Clip(spec.Use)
	spec.Avoid = slices.Clip(spec.Avoid)
	netVoltage := 0
	for i, move := range s.moves {
		link := compile.Link{c.Point(move.u), c.square(move.v, move.voltage)}
		if makes(i) {
			spec.Use = append(spec.Use, link)
			netVoltage += move.voltage
		} else {
			spec.Avoid = append(spec.Avoid, link)
		}
	}
	if s.needsOdd && netVoltage%2 == 0 {
		return nil, graph.Exhausted
	}
	q, err := newQuotient(ctx, &spec)
	if err != nil {
		return nil, err
	}
	return q.newCase(ctx, c.action)
}
