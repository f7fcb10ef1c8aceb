package quotient

import (
	"context"
	"iter"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// A Case is a plain task on the quotient, for one way in which the symmetry can act on a tour.
// It is the Geometry of its Task, in which a vertex has the name and the position of its representative.
type Case struct {
	Task *graph.Task

	*quotient
	action
	numbered bool // the indexes of an answer determine those of its tours
	exact    bool // the task covers every constraint of the spec, except that a cycle needs an odd net voltage
}

// An action is one way in which the symmetry can map a tour to itself.
type action struct {
	// slides is true if an answer is a cycle, and false if it is a path.
	slides bool

	// start is where the path starts if both middles are crossings: the lesser of the two. Otherwise it is graph.None.
	start int32

	// shift is the index of a closed tour after its first crossing, or on its first fixed square, in a numbered case.
	shift int
}

// Cases yields cases whose tours together are those of s, each once. It takes linear time for each case, and leaves
// out those that the quick proofs refute. An error comes last. It is a graph.NoTour if there is no case, or else the
// error of the context.
func Cases(ctx context.Context, s *compile.Spec) iter.Seq2[*Case, error] {
	return func(yield func(*Case, error) bool) {
		q, err := newQuotient(ctx, s)
		if err != nil {
			yield(nil, err)
			return
		}
		tried, refuted := 0, 0
		for a := range q.actions {
			var c *Case
			c, err = q.newCase(ctx, a)
			tried++
			if graph.Refuted(err) {
				refuted++
			} else if !yield(c, err) || err != nil {
				return
			}
		}
		if tried != 1 { // the proof for an only case stands for the whole problem
			err = graph.Refute("the moves that there are fit none of the ways in which %v can map a tour to itself",
				s.Symmetry)
		}
		if refuted == tried {
			yield(nil, err)
		}
	}
}

// actions yields each way in which the symmetry may act on a tour.
func (q *quotient) actions(yield func(action) bool) {
	s := q.spec
	if !s.Closed || q.trivial() {
		yield(action{slides: s.Closed, start: graph.None})
		return
	}
	starts := []int32{graph.None}
	if len(q.fixed) == 0 {
		if !yield(action{slides: true, start: graph.None}) {
			return
		}
		starts = q.crossings[:max(len(q.crossings)-1, 0)]
	}
	if len(q.sheets) == 4 { // a quarter turn cannot reverse a tour
		return
	}
	shifts := 1
	if !oneRun(s) {
		shifts = s.Grid.Len()
	}
	for _, start := range starts {
		for shift := range shifts {
			if !yield(action{start: start, shift: shift}) {
				return
			}
		}
	}
}

// newCase returns the case of an action, or one of the quick proofs that it has no tour.
func (q *quotient) newCase(ctx context.Context, a action) (*Case, error) {
	c := &Case{quotient: q, action: a}
	if err := c.checkSlide(); err != nil {
		return nil, err
	}
	err := c.compile(ctx)
	switch {
	case !graph.Refuted(err):
		return c, err
	case c.numbered: // the proof would speak of indexes of the quotient
		return nil, graph.Refute("no tour with %v has the numbers that are asked for", q.spec.Symmetry)
	}
	return nil, graph.Refute("with %v, a square and its images count as one, and then %v", q.spec.Symmetry, err)
}

// needsOddVoltage reports whether an answer lifts only if its net voltage is odd.
func (c *Case) needsOddVoltage() bool { return c.slides && !c.trivial() }

// checkSlide refutes a case that slides, if no cycle can make the required moves or have an odd net voltage.
func (c *Case) checkSlide() error {
	switch {
	case !c.needsOddVoltage():
		return nil
	case len(c.requiredCrossings) > 0:
		return graph.Refute("the tour must move from %s to an image of it, and no tour with %v can",
			c.Name(c.requiredCrossings[0]), c.spec.Symmetry)
	case c.bipartite:
		return checkSlideColour(c.spec, c.changesColour)
	}
	return nil
}

// compile sets the Task, as compile.Compile does for a board.
func (c *Case) compile(ctx context.Context) error {
	s := &compile.Spec{Grid: c.domain, Closed: c.slides, Use: c.required}
	if err := c.projectNumbers(s); err != nil {
		return err
	}
	moves, err := c.Clone(ctx)
	if err != nil {
		return err
	}
	b, err := compile.Constrained(ctx, s, c.Layout, moves)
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
	t.Constraints = c.spec.Constraints()&constraint.Graph | constraint.Holes |
		constraint.Clues.If(len(t.Clues) > 0) | constraint.Choices.If(len(t.Choices) > 0)
	return err
}

// addEnds augments the graph of the task, so that it asks for a path that ends at a middle.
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
	if t.Colour != nil {
		starts = matchColours(b, starts, ends)
		ends = matchColours(b, ends, starts)
	}
	if len(starts) == 0 || len(ends) == 0 {
		return graph.NoTour("no square is left for an end or the middle of the tour")
	}
	if err := b.CheckDeadEnds(ctx, among(starts), among(ends)); err != nil {
		return err
	}
	// The augmented graph is bipartite only if all the starts have one colour.
	differs := func(v int32) bool { return b.Colour[v] != b.Colour[starts[0]] }
	if t.Colour == nil || slices.ContainsFunc(starts, differs) {
		t.Colour = nil
	} else {
		t.Colour = append(t.Colour, 1-b.Colour[starts[0]], 1-b.Colour[ends[0]])
	}
	t.Clues = slices.DeleteFunc(t.Clues, func(clue graph.Clue) bool { return clue.Index == 0 || clue.Index == last })
	return t.Graph.Augment(ctx, starts, ends)
}

// matchColours keeps those candidates for one end of a path whose colour suits some candidate for the other end.
func matchColours(b *compile.BoardGraph, candidates, others []int32) []int32 {
	var suits [2]bool
	for _, v := range others {
		suits[(int(b.Colour[v])+b.Len()-1)%2] = true
	}
	return slices.DeleteFunc(candidates, func(v int32) bool { return !suits[b.Colour[v]] })
}

// among returns the test for membership in an ascending list.
func among(ascending []int32) func(v int32) bool {
	return func(v int32) bool {
		_, found := slices.BinarySearch(ascending, v)
		return found
	}
}

// leading returns how many fixed squares come before the path: 0 or 1.
func (c *Case) leading() int {
	if c.spec.Closed {
		return min(len(c.fixed), 1)
	}
	return 0
}

func (c *Case) mayStart(v int32) bool {
	if c.leading() == 1 {
		return among(c.besideFixed[0])(v)
	}
	return c.start == graph.None || v == c.start
}

func (c *Case) mayEnd(v int32) bool {
	endsAtCrossing := len(c.fixed) == c.leading()
	for _, u := range c.requiredCrossings { // each must be one of the middles
		if u != c.start && (u != v || !endsAtCrossing) {
			return false
		}
	}
	if endsAtCrossing {
		return c.trivial() || v > c.start && among(c.crossings)(v)
	}
	return among(c.besideFixed[c.leading()])(v)
}

// Symmetries returns the maps of a cycle that come from the spec's Group. An answer and its image lift to equally many
// tours. So a listing searches for only one of them, which counts 8x8 with a half turn three times as fast.
func (c *Case) Symmetries() []graph.Symmetry {
	if !c.slides || !c.spec.Unanchored() || c.Len() > compile.MaxSymmetric {
		return []graph.Symmetry{{}}
	}
	var group []graph.Symmetry
	for _, m := range c.spec.Group() {
		var image []int32
		for p := range c.domain.Squares {
			image = append(image, c.orbit(c.spec.Grid.Image(m.Symmetry, p)))
		}
		if !slices.ContainsFunc(group, func(s graph.Symmetry) bool { return slices.Equal(s.Image, image) }) {
			group = append(group, graph.Symmetry{Image: image})
		}
	}
	return group
}
