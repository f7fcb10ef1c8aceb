package knightstour

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/knightstour/knightstour/internal/count"
	"github.com/knightstour/knightstour/internal/longest"
	"github.com/knightstour/knightstour/internal/longest/rotate"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/puzzle"
	"github.com/knightstour/knightstour/internal/shape"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/solve/split"
	"github.com/knightstour/knightstour/internal/solve/tile"
	"github.com/knightstour/knightstour/internal/symmetry/quotient"
)

// This file is the way in for every method. It validates a Problem, tries the proofs that take constant time,
// and refuses any constraint that the method does not support.

// A method is one way of answering a problem.
type method struct {
	name      string         // for a message
	supported constraint.Set // it honours these, and is never given another

	// bytes is its memory for each square, beyond the compiled board. It is 0 if it does not compile the whole problem.
	bytes int64

	instead alternative // for what it does not support, if there is any
}

// An alternative is a setting that supports more than some method does, and the words that point to it.
type alternative struct{ setting, advice string }

var (
	defaultSolver = alternative{"Solve", "use the default solver"}
	exactCount    = alternative{"Count", "only an exact count does"}
)

// everyConstraint adds to what the engines support the two kinds that package symmetry deals with.
const everyConstraint = solve.Supported | constraint.Symmetry | constraint.Distinct

// These are all the methods. docs/reference/fields.md publishes what each supports.
var (
	solving = method{name: "the default solver", supported: everyConstraint, bytes: solve.FindBytes}
	listing = method{name: "the enumerator", supported: everyConstraint, bytes: solve.ListBytes}
	drawing = method{
		name:      "a random draw",
		supported: solve.Supported | constraint.Symmetry,
		bytes:     solve.FindBytes + 20,
	}
	estimating = method{
		name:      "the estimator",
		supported: count.EstimateSupported,
		bytes:     count.EstimateBytes,
		instead:   exactCount,
	}
	lengthening = method{name: "the search for a longest path", supported: longest.Supported, bytes: rotate.Bytes}
	grading     = method{name: "a puzzle", supported: puzzle.Supported, bytes: solve.ListBytes}
	optimizing  = method{name: "the search for the best shape", supported: shape.Supported, bytes: solve.FindBytes + 60}
	splitting   = method{name: "a split", supported: split.Supported}
	tiling      = method{name: "tiling", supported: tile.Supported, instead: defaultSolver}

	// The classic methods walk the board themselves.
	backtracking = method{
		name: "backtracking",
		supported: constraint.Graph | constraint.Clues | constraint.Choices |
			constraint.Symmetry | constraint.Distinct | constraint.Magic,
		bytes: 32,
	}
	walking = method{name: "Warnsdorff's rule", supported: constraint.Graph, bytes: 13, instead: defaultSolver}
)

func (m method) refusal(constraints constraint.Set) error {
	err := unsupported("%s does not take %v", m.name, constraints&^m.supported)
	if m.instead == (alternative{}) {
		return err
	}
	return remedy(m.instead.setting, fmt.Errorf("%w; %s", err, m.instead.advice))
}

// A question is a Problem that is valid, and suits its method.
type question struct {
	compile.Spec
	constraints constraint.Set
	method      method
}

// question checks p for a method, and tries the proofs that take constant time.
func (p Problem) question(ctx context.Context, m method) (*question, error) {
	spec, err := p.spec()
	if err != nil {
		return nil, err
	}
	q := &question{spec, spec.Constraints(), m}
	err = cmp.Or(
		work.Stopped(ctx),
		tile.Obstacle(q.Grid, q.Start(), q.End(), q.Closed),
		quotient.Check(&q.Spec),
		q.CheckSums(),
	)
	if err != nil {
		return nil, public(err)
	}
	if q.constraints.Within(m.supported) {
		return q, nil
	}
	if m.bytes > 0 { // a proof is a better answer than a refusal
		if _, err := q.compile(ctx); errors.Is(err, ErrNoTour) {
			return nil, err
		}
	}
	return nil, cmp.Or(public(work.Stopped(ctx)), m.refusal(q.constraints)) // the proofs may have been cut short
}

// unprovedQuestion is question without the proofs, for a method that has an answer even where there is no tour.
func (p Problem) unprovedQuestion(ctx context.Context, m method) (*question, error) {
	spec, err := p.spec()
	if err != nil {
		return nil, err
	}
	q := &question{spec, spec.Constraints(), m}
	if !q.constraints.Within(m.supported) {
		return nil, m.refusal(q.constraints)
	}
	return q, public(work.Stopped(ctx))
}

// classicQuestion is question, or unprovedQuestion for a classic solver that has NoProofs set.
func (p Problem) classicQuestion(ctx context.Context, m method, noProofs bool) (*question, error) {
	if noProofs {
		return p.unprovedQuestion(ctx, m)
	}
	return p.question(ctx, m)
}

// checkSize refuses a board that is too large to search, before the memory is taken.
func (q *question) checkSize() error {
	if err := q.CheckSize(); err != nil {
		return public(err)
	}
	return public(work.Afford(q.Bytes(q.method.bytes)))
}

// compile returns q's task, after the proofs that take linear time.
func (q *question) compile(ctx context.Context) (*compile.Compiled, error) {
	if err := q.checkSize(); err != nil {
		return nil, err
	}
	c, err := compile.Compile(ctx, &q.Spec)
	return c, public(err)
}

// spec validates p, and returns it in the form that is compiled. It shares nothing with p that can be changed.
// Maps are sorted first, so that the fault reported is the same whatever their order.
func (p Problem) spec() (s compile.Spec, err error) {
	if err := p.Board.validate(); err != nil {
		return s, err
	}
	s = compile.Spec{Grid: new(p.Board.grid), Closed: p.Closed, Distinct: p.Distinct}
	if s.Symmetry, err = p.symmetry(); err != nil {
		return s, err
	}
	if s.Magic, err = p.Magic.lines(p.Board); err != nil {
		return s, err
	}
	if s.Clues, err = p.allClues(); err != nil {
		return s, err
	}
	if s.Use, s.Avoid, err = p.links(); err != nil {
		return s, err
	}
	s.Choices, err = p.choices()
	return s, err
}

// symmetry returns the Symmetry, or the identity in place of one that moves no square.
func (p Problem) symmetry() (grid.Symmetry, error) {
	b := p.Board
	g := &p.Board.grid
	s := grid.Symmetry(p.Symmetry)
	switch err := p.Symmetry.validate(); {
	case err != nil || s == grid.Identity:
		return grid.Identity, err
	case !g.KeepsSize(s) && b.Layers() > 1:
		return s, invalid("%v needs square layers, and the board is %s", s, b.size())
	case !g.KeepsSize(s):
		return s, invalid("%v needs a square board, and this one is %s", s, b.size())
	case s.Swaps() && g.WrapRows != g.WrapCols:
		return s, invalid("%v needs both pairs of edges joined or neither, and the board is %v", s, b)
	}
	if hole, found := g.LoneHole(s); found {
		return s, invalid("%v takes the hole %s to %s, which is no hole",
			s, g.Name(hole), g.Name(g.Image(s, hole)))
	}
	if !g.Has(s) {
		return s, unsupported("%v has no meaning on this board, since it does not take every link to a link", s)
	}
	if g.Still(s) {
		return grid.Identity, nil
	}
	return s, nil
}

// allClues returns the clues with Start and End among them, in order of number, each number once.
func (p Problem) allClues() ([]compile.Clue, error) {
	b := p.Board
	clues := make([]compile.Clue, 0, len(p.Clues)+2)
	for s, number := range p.Clues {
		clues = append(clues, compile.Clue{Index: number - 1, At: s.point()})
	}
	for _, end := range [...]struct {
		name   string
		square *Square
		number int
	}{{"start", p.Start, 1}, {"end", p.End, b.Len()}} {
		if end.square == nil {
			continue
		}
		s := *end.square
		if !b.Contains(s) {
			return nil, invalid("the %s, %s, %s", end.name, b.Name(s), b.absence(s))
		}
		if number, ok := p.Clues[s]; ok && number != end.number {
			return nil, invalid("the %s, %s, is number %d, but its clue is %d", end.name, b.Name(s), end.number, number)
		}
		clues = append(clues, compile.Clue{Index: end.number - 1, At: s.point()})
	}
	if p.Start != nil && p.End != nil && *p.Start == *p.End && b.Len() > 1 {
		return nil, invalid("the start and the end are both %s: to come back to the start, ask for a closed tour",
			b.Name(*p.Start))
	}

	slices.SortFunc(clues, func(x, y compile.Clue) int {
		if x.Index != y.Index {
			return cmp.Compare(x.Index, y.Index)
		}
		return grid.Compare(x.At, y.At)
	})
	clues = slices.Compact(clues)
	for i, clue := range clues {
		switch s, number := Square(clue.At), clue.Index+1; {
		case !b.Contains(s):
			return nil, invalid("the clue %d is on %s, which %s", number, b.Name(s), b.absence(s))
		case number < 1 || number > b.Len():
			return nil, invalid("the clue on %s is %d, but the numbers run from 1 to %d",
				b.Name(s), number, b.Len())
		case i > 0 && clues[i-1].Index == clue.Index:
			return nil, invalid("number %d is given to both %s and %s",
				number, b.Name(Square(clues[i-1].At)), b.Name(s))
		}
	}
	return clues, nil
}

// links returns the moves to use and to avoid, each once.
func (p Problem) links() (use, avoid []compile.Link, err error) {
	if len(p.Use)+len(p.Avoid) == 0 {
		return nil, nil, nil
	}
	b := p.Board
	isUsed := make(map[compile.Link]bool, len(p.Use)+len(p.Avoid))
	for i, link := range slices.Concat(p.Use, p.Avoid) {
		name := func() string { return b.Name(link.A) + " to " + b.Name(link.B) }
		for _, s := range [...]Square{link.A, link.B} {
			if !b.Contains(s) {
				return nil, nil, invalid("%s is no move on the board: %s %s", name(), b.Name(s), b.absence(s))
			}
		}
		if !b.grid.Joins(link.A.point(), link.B.point()) {
			return nil, nil, invalid("%s is not %s", name(), b.aMove())
		}
		move := compile.Link{link.A.point(), link.B.point()}.Image(&b.grid, grid.Identity) // with its ends in order
		switch used, seen := isUsed[move]; {
		case seen && used && i >= len(p.Use):
			return nil, nil, invalid("the move from %s is both one to use and one to avoid", name())
		case seen:
		case i < len(p.Use):
			use = append(use, move)
			isUsed[move] = true
		default:
			avoid = append(avoid, move)
			isUsed[move] = false
		}
	}
	return use, avoid, nil
}

// choices returns the Choices row by row, each list ascending.
func (p Problem) choices() ([]compile.Choice, error) {
	if len(p.Choices) == 0 {
		return nil, nil
	}
	b := p.Board
	choices := make([]compile.Choice, 0, len(p.Choices))
	for s, numbers := range p.Choices {
		numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
		choices = append(choices, compile.Choice{At: s.point(), Indexes: numbers})
	}
	slices.SortFunc(choices, func(x, y compile.Choice) int { return grid.Compare(x.At, y.At) })
	for _, choice := range choices {
		s := Square(choice.At)
		if !b.Contains(s) {
			return nil, invalid("there are choices for %s, which %s", b.Name(s), b.absence(s))
		}
		for i, number := range choice.Indexes {
			if number < 1 || number > b.Len() {
				return nil, invalid("a choice for %s is %d, but the numbers run from 1 to %d",
					b.Name(s), number, b.Len())
			}
			choice.Indexes[i]--
		}
	}
	return choices, nil
}
