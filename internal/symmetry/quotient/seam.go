package quotient

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Seam is the ways of a case that make its answers lift differently: each way of an edge but one, and where colour
// does not settle the sheet on which a cycle ends, each way to an odd sheet. They lie along the rim of the homes.
// To say which of them a tour takes leaves a piece of the case, in which every answer lifts alike.
type Seam struct {
	c     *Case
	ways  []seamWay
	winds bool // a tour takes an odd number of the ways to odd sheets
}

// A seamWay leads from the home of u to v on a sheet.
type seamWay struct {
	u, v  int32
	sheet int
}

// Seam returns the seam of c.
func (c *Case) Seam() *Seam {
	q := c.q
	s := &Seam{c: c, winds: c.slides && len(q.sheets) > 1 && !q.changesColour}
	for u := range int32(q.Len()) {
		for i, ways := range q.ways[q.First[u]:q.First[u+1]] {
			if ways == 1 {
				continue
			}
			v := q.Neighbours(u)[i]
			plain := ways
			if s.winds {
				plain &^= oddWays
			}
			for ways &^= plain & -plain; ways != 0 && u < v && c.Task.Graph.Adjacent(u, v); ways &= ways - 1 {
				s.ways = append(s.ways, seamWay{u, v, firstWay(ways)})
			}
		}
	}
	return s
}

// Len returns the number of ways. There are at most 2 to that power of pieces.
func (s *Seam) Len() int { return len(s.ways) }

// Pieces yields cases whose tours together are those of the whole, each once. If Readings is not 0,
// every answer to a piece lifts to that many tours. An error is that of the context, and comes last.
func (s *Seam) Pieces(ctx context.Context) iter.Seq2[*Case, error] {
	return s.pieces(ctx, func(yield func(taken func(i int) bool) bool) {
		for set := uint64(0); bits.Len64(set) <= s.Len() && yield(func(i int) bool { return set>>i&1 != 0 }); set++ {
		}
	})
}

// Beside yields the pieces that differ in one way from the piece of an answer. If that ends on an even sheet,
// theirs do not. The ways nearest to the centre come first, since moves must change all the way round it.
func (s *Seam) Beside(ctx context.Context, answer []int32) iter.Seq2[*Case, error] {
	q := s.c.q
	indexes := make([]int32, len(answer))
	for i, v := range answer {
		indexes[v] = int32(i)
	}
	slices.SortStableFunc(s.ways, func(a, b seamWay) int { return q.offCentre(a) - q.offCentre(b) })
	takes := func(w seamWay) bool {
		apart := int(max(indexes[w.u]-indexes[w.v], indexes[w.v]-indexes[w.u]))
		return (apart == 1 || s.c.slides && apart == len(answer)-1) && firstWay(q.waysOf(w.u, w.v)) == w.sheet
	}
	return s.pieces(ctx, func(yield func(taken func(i int) bool) bool) {
		for changed := 0; changed < s.Len() && yield(func(i int) bool { return takes(s.ways[i]) != (i == changed) }); changed++ {
		}
	})
}

func (q *quotient) offCentre(w seamWay) int {
	g := q.spec.Grid
	sum := q.Point(w.u).Add(q.square(w.v, w.sheet))
	return max(sum.Row-g.Rows+1, g.Rows-1-sum.Row) + max(sum.Col-g.Cols+1, g.Cols-1-sum.Col)
}

// pieces yields the piece for each set of ways that ends on the right sheet and passes the quick proofs.
func (s *Seam) pieces(ctx context.Context, sets iter.Seq[func(i int) bool]) iter.Seq2[*Case, error] {
	return func(yield func(*Case, error) bool) {
		for taken := range sets {
			if piece, err := s.piece(ctx, taken); !graph.Refuted(err) && (!yield(piece, err) || err != nil) {
				return
			}
		}
	}
}

func (s *Seam) piece(ctx context.Context, taken func(i int) bool) (*Case, error) {
	if err := work.Stopped(ctx); err != nil || s.Len() == 0 && !s.winds {
		return s.c, err
	}
	q := s.c.q
	sheets := 0
	spec := *q.spec
	spec.Use, spec.Avoid = slices.Clip(spec.Use), slices.Clip(spec.Avoid)
	for i, w := range s.ways {
		if link := (compile.Link{q.Point(w.u), q.square(w.v, w.sheet)}); taken(i) {
			spec.Use = append(spec.Use, link)
			sheets = sheets + w.sheet
		} else {
			spec.Avoid = append(spec.Avoid, link)
		}
	}
	if s.winds && sheets%2 == 0 {
		return nil, graph.Exhausted
	}
	rest, err := quotientOf(ctx, &spec)
	if err != nil {
		return nil, err
	}
	return rest.compile(ctx, s.c.plan)
}
