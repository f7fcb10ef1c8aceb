// Package quotient finds symmetric tours on the quotient of a board, in which a square and its images are one vertex.
package quotient

import (
	"context"
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Case is a plain task on the quotient of a board, with the way to lift its answers to symmetric tours.
//
// A symmetry maps a tour to itself in one of two ways. With capitals for images:
//
//	it slides a closed tour along itself     a b c A B C       a cycle of the quotient, gone round 2 or 4 times
//	it reverses a tour                       a b c C B A       a path of the quotient, there and back
//
// A path turns back at a middle, which is a crossing (c to C) or a fixed square (c x C). An open tour has one
// middle, and a closed one has another between A and a. A cycle of the quotient lifts to one tour only if it ends
// on an odd sheet, and otherwise to several loops. If the symmetry changes colour, every cycle does or none does.
type Case struct {
	Task *graph.Task

	q *quotient
	plan
	numbered bool // the indexes of an answer settle those of its tours
	sure     bool // the task leaves nothing of the spec to be checked but the sheet on which a cycle ends
}

// A plan is what tells the cases of one spec apart.
type plan struct {
	slides bool
	first  int32 // if both middles are crossings, the lesser, where the path starts; otherwise graph.None
	shift  int   // the index that a closed tour has after its first crossing, or on its first fixed square, if the case is numbered
}

// Cases yields cases whose tours together are those of s, each once. It takes linear time
// for each, and leaves out those that the quick proofs refute. An error comes last: a
// graph.NoTour if there is no case, or that of the context.
func Cases(ctx context.Context, s *compile.Spec) iter.Seq2[*Case, error] {
	return func(yield func(*Case, error) bool) {
		q, err := quotientOf(ctx, s)
		if err != nil {
			yield(nil, err)
			return
		}
		plans := 0
		live := false
		for p := range q.plans {
			var c *Case
			plans++
			if c, err = q.compile(ctx, p); graph.Refuted(err) {
				continue
			}
			live = true
			if !yield(c, err) || err != nil {
				return
			}
		}
		if !live && plans != 1 {
			err = graph.Refute("the moves that there are fit none of the ways in which %v can map a tour to itself", s.Symmetry)
		}
		if !live {
			yield(nil, err)
		}
	}
}

// quotientOf leaves a tiny board whole, since a task needs three vertices for a cycle. Its answers are then sifted.
func quotientOf(ctx context.Context, s *compile.Spec) (*quotient, error) {
	if err := Check(s); err != nil {
		return nil, err
	}
	if s.Grid.Len()/s.Symmetry.Order() < 3 {
		return newQuotient(ctx, s, grid.Identity)
	}
	return newQuotient(ctx, s, s.Symmetry)
}

func (q *quotient) plans(yield func(plan) bool) {
	s := q.spec
	if !s.Closed || len(q.sheets) == 1 {
		yield(plan{slides: s.Closed, first: graph.None})
		return
	}
	if len(q.fixed) == 0 && !yield(plan{slides: true, first: graph.None}) || len(q.sheets) == 4 {
		return
	}
	firsts := []int32{graph.None}
	shifts := 1
	if len(q.fixed) == 0 {
		firsts = q.crossings[:max(len(q.crossings)-1, 0)]
	}
	if !oneRun(s) {
		shifts = s.Grid.Len()
	}
	for _, first := range firsts {
		for shift := range shifts {
			if !yield(plan{first: first, shift: shift}) {
				return
			}
		}
	}
}

// compile returns the case of a plan, after the quick proofs.
func (q *quotient) compile(ctx context.Context, p plan) (*Case, error) {
	c := &Case{q: q, plan: p}
	if err := c.checkLap(); err != nil {
		return nil, err
	}
	s := &compile.Spec{Grid: q.homes, Closed: p.slides, Use: q.required}
	err := c.placeNumbers(s)
	if err == nil {
		err = c.build(ctx, s)
	}
	switch {
	case !graph.Refuted(err):
		return c, err
	case c.numbered: // the proof would speak of indexes of the quotient
		return nil, graph.Refute("no tour with %v has the numbers that are asked for", q.spec.Symmetry)
	}
	return nil, graph.Refute("with %v, a square and its images count as one, and then %v", q.spec.Symmetry, err)
}

// checkLap refutes a case that slides, if a cycle of the quotient cannot make its
// required moves or end on an odd sheet.
func (c *Case) checkLap() error {
	switch q := c.q; {
	case !c.slides || len(q.sheets) == 1:
	case len(q.requiredCrossings) > 0:
		return graph.Refute("the tour must move from %s to an image of it, and no tour with %v can", q.Name(q.requiredCrossings[0]), q.spec.Symmetry)
	case q.coloured:
		return checkLapColour(q.spec, q.changesColour)
	}
	return nil
}

// head is 1 if a fixed square comes before the path, and otherwise 0.
func (c *Case) head() int {
	if c.q.spec.Closed {
		return min(len(c.q.fixed), 1)
	}
	return 0
}

// locate returns the index in the answer of an index of the tour. That of a fixed square is -1 or the answer's length.
func (c *Case) locate(index int) int {
	n := c.q.spec.Grid.Len()
	if c.slides {
		return index % c.q.Len()
	}
	index = (index-c.shift+n)%n - c.head()
	if index < c.q.Len() {
		return index
	}
	return n - c.head() - 1 - index
}

// placeNumbers gives s, the spec of the homes, what the clues and choices say of the vertices, unless
// required edges say it all. What they say of sheets is left for the lift to check.
func (c *Case) placeNumbers(s *compile.Spec) error {
	q, whole := c.q, c.q.spec
	plain := len(q.sheets) > 1 && whole.Constraints().Within(constraint.Graph|constraint.Clues|constraint.Symmetry|constraint.Distinct)
	if whole.Closed && oneRun(whole) {
		c.sure = plain
		return nil
	}
	c.numbered = true
	choices := slices.Clone(whole.Choices)
	for _, clue := range whole.Clues {
		choices = append(choices, compile.Choice{At: clue.At, Indexes: []int{clue.Index}})
	}
	allowed := map[int32][]int{}
	for _, choice := range choices {
		v := q.vertexOf(choice.At)
		before, seen := allowed[v]
		var indexes []int
		for _, index := range choice.Indexes {
			index = c.locate(index)
			if _, kept := slices.BinarySearch(before, index); c.fixedAt(index) == slices.Index(q.fixed, choice.At) && (kept || !seen) {
				indexes = append(indexes, index)
			}
		}
		slices.Sort(indexes)
		if len(indexes) == 0 {
			return graph.Exhausted
		} else if v != graph.None {
			allowed[v] = slices.Compact(indexes)
		}
	}
	at := map[int]grid.Point{}
	for v, indexes := range allowed {
		if _, taken := at[indexes[0]]; len(indexes) > 1 {
			s.Choices = append(s.Choices, compile.Choice{At: q.Point(v), Indexes: indexes})
		} else if at[indexes[0]] = q.Point(v); taken {
			return graph.Exhausted
		}
	}
	slices.SortFunc(s.Choices, func(x, y compile.Choice) int { return grid.Compare(x.At, y.At) })
	s.Clues = sortedClues(at)
	for i, clue := range s.Clues {
		if next := s.Clues[(i+1)%len(s.Clues)]; s.Consecutive(clue.Index, next.Index) && !q.Adjacent(q.Vertex(clue.At), q.Vertex(next.At)) {
			return graph.Exhausted
		}
	}
	if c.slides || !whole.Closed {
		c.numbered = !oneRun(s)
	}
	if !whole.Closed { // the clues have their images, so a run in the quotient is a run of required moves
		c.sure = plain && !c.numbered
	}
	return nil
}

// fixedAt returns which of the fixed squares is at an index from locate, or -1.
func (c *Case) fixedAt(index int) int {
	switch index {
	case -1:
		return 0
	case c.q.Len():
		return c.head()
	}
	return -1
}

// build makes the task from the spec of the homes, as Compile does for a board.
func (c *Case) build(ctx context.Context, s *compile.Spec) (err error) {
	q := c.q
	moves, err := q.Clone(ctx)
	if err != nil {
		return err
	}
	b, err := compile.Constrained(ctx, s, q.Layout, moves)
	if err != nil {
		return err
	}
	t := &graph.Task{Cycle: c.slides, Graph: b.Adjacency, Colour: b.Colour, Required: b.Required, Geometry: c}
	c.Task = t
	if c.numbered {
		t.Numbers = b.Numbers
	}
	if c.slides {
		err = b.CheckCycle(ctx)
	} else {
		err = c.addEnds(ctx, b)
	}
	t.Constraints = q.spec.Constraints()&constraint.Graph | constraint.Holes | constraint.Clues.If(len(t.Clues) > 0) | constraint.Choices.If(len(t.Choices) > 0)
	return err
}

// addEnds makes the task a path between the middles.
func (c *Case) addEnds(ctx context.Context, b *compile.BoardGraph) error {
	t := c.Task
	last := b.Len() - 1
	starts, err := b.VerticesAt(ctx, 0, func(v int32) bool { return c.mayStart(v) && b.MayBe(v, 0) })
	if err != nil {
		return err
	}
	ends, err := b.VerticesAt(ctx, last, func(v int32) bool { return c.mayEnd(v) && b.MayBe(v, last) })
	if err != nil {
		return err
	}
	if t.Colour != nil { // the colours of the two ends go together, and the ring has colours if that leaves one for each
		other := uint8(last & 1)
		lacks := func(vertices []int32) (missing [2]bool) {
			missing = [2]bool{true, true}
			for _, v := range vertices {
				missing[b.Colour[v]] = false
			}
			return missing
		}
		noStart, noEnd := lacks(starts), lacks(ends)
		starts = slices.DeleteFunc(starts, func(v int32) bool { return noEnd[b.Colour[v]^other] })
		ends = slices.DeleteFunc(ends, func(v int32) bool { return noStart[b.Colour[v]^other] })
		noStart = lacks(starts)
		if noStart[0] == noStart[1] {
			t.Colour = nil
		} else {
			t.Colour = append(t.Colour, 1-b.Colour[starts[0]], 1-b.Colour[ends[0]])
		}
	}
	if min(len(starts), len(ends)) == 0 {
		return graph.NoTour("no square is left for an end or the middle of the tour")
	}
	among := func(vertices []int32) func(int32) bool { return func(v int32) bool { return has(vertices, v) } }
	if err := b.CheckDeadEnds(ctx, among(starts), among(ends)); err != nil {
		return err
	}
	t.Clues = slices.DeleteFunc(t.Clues, func(clue graph.Clue) bool { return clue.Index == 0 || clue.Index == last })
	return t.Graph.Augment(ctx, starts, ends)
}

func has(ascending []int32, v int32) bool {
	_, found := slices.BinarySearch(ascending, v)
	return found
}

func (c *Case) mayStart(v int32) bool {
	switch {
	case c.head() == 1:
		return has(c.q.beside[0], v)
	case c.first != graph.None:
		return v == c.first
	}
	return true
}

func (c *Case) mayEnd(v int32) bool {
	q := c.q
	crosses := len(q.fixed) == c.head()
	if slices.ContainsFunc(q.requiredCrossings, func(u int32) bool { return u != c.first && (u != v || !crosses) }) {
		return false
	} else if crosses {
		return len(q.sheets) == 1 || v > c.first && has(q.crossings, v)
	}
	return has(q.beside[c.head()], v)
}

// Name returns the name of the home of v.
func (c *Case) Name(v int32) string { return c.q.Name(v) }

// Position returns that of the home of v. The edges of the seam are long by it, and few.
func (c *Case) Position(v int32) (x, y int) { return c.q.Position(v) }

// Orders returns some orders of the vertices in which neighbours are close together.
func (c *Case) Orders(ctx context.Context) ([][]int32, error) { return c.q.Orders(ctx) }

// Symmetries returns the maps of a cycle that come from the spec's Group. An answer and
// its image lift to equally many tours.
func (c *Case) Symmetries() []graph.Symmetry {
	q := c.q
	if !c.slides || !q.spec.Unanchored() || q.Len() > compile.MaxSymmetric {
		return []graph.Symmetry{{}}
	}
	var group []graph.Symmetry
	for _, m := range q.spec.Group() {
		image := make([]int32, q.Len())
		for v := range image {
			image[v] = q.vertexOf(q.spec.Grid.Image(m.Symmetry, q.Point(int32(v))))
		}
		if !slices.ContainsFunc(group, func(s graph.Symmetry) bool { return slices.Equal(s.Image, image) }) {
			group = append(group, graph.Symmetry{Image: image})
		}
	}
	return group
}
