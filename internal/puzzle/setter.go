// Package puzzle grades puzzles and makes them (setter.go), and finds the squares on which a tour can start, which
// gives the hints of a game (starts.go). Package deduce has the rules that define the levels.
//
// To make a puzzle from a tour, it begins with every number given, and tries to remove each clue in random order.
// A clue goes if the puzzle can still be solved at its level. For an easy or a medium puzzle, that means by the rules.
// For a hard one, a search must prove that no solution has another number on that square.
// So the puzzle has exactly one solution at every moment.
package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/puzzle/deduce"
	"github.com/knightstour/knightstour/internal/solve"
)

// Supported is the kinds of constraint that the package supports.
const Supported = deduce.Supported

// A Level is what it takes to solve a puzzle.
type Level int

// The first rule of package deduce solves an easy puzzle, both solve a medium one, and a hard one needs more.
const (
	Easy   = Level(deduce.FirstRule)
	Medium = Level(deduce.BothRules)
	Hard   = Medium + 1
)

// A Setter makes and grades the puzzles of one problem.
type Setter struct {
	ctx   context.Context
	spec  *compile.Spec
	board *compile.BoardGraph
	rules *deduce.Solver
}

// New returns the Setter of s, or the error of its quick proofs. The context is that of all its calls.
func New(ctx context.Context, s *compile.Spec) (*Setter, error) {
	if err := work.Afford(deduce.Bytes(s.Grid.Len())); err != nil {
		return nil, err
	}
	bare := *s
	bare.Clues = nil // from clues and moves to use together, the compiler would work out more than the rules do
	b, err := compile.Whole(ctx, &bare)
	if err != nil {
		return nil, err
	}
	fixed := deduce.Board{Moves: &b.Adjacency, Closed: s.Closed, Choices: b.Choices}
	for _, move := range s.Use {
		fixed.Use = append(fixed.Use, graph.NewEdge(b.Vertex(move[0]), b.Vertex(move[1])))
	}
	return &Setter{ctx, s, b, deduce.New(ctx, fixed)}, nil
}

// Grade returns the level of the problem itself, which must have one solution.
func (s *Setter) Grade() (Level, error) { return s.grade(s.onVertices(s.spec.Clues)) }

func (s *Setter) grade(clues []graph.Clue) (Level, error) {
	for level := Easy; level < Hard; level++ {
		solved, err := s.rules.Solves(clues, deduce.Rules(level))
		if solved || err != nil {
			return level, err
		}
	}
	return Hard, nil
}

// maxGap is the most numbers in a row that a puzzle of each level leaves out. The number of squares that a person
// has to keep in mind grows quadratically with it.
var maxGap = map[Level]int{Easy: 2, Medium: 5}

// Clues returns a small set of clues whose only solution is the given tour. It includes the problem's own clues.
// It reports false if the puzzle is not of the level asked for.
func (s *Setter) Clues(tour []grid.Point, level Level, rng *rand.Rand) (clues []compile.Clue, ok bool, err error) {
	d := &draft{Setter: s, tour: tour, given: slices.Repeat([]bool{true}, len(tour))}
	removable := slices.DeleteFunc(rng.Perm(len(tour)), func(i int) bool { return s.spec.At(i) != nil })
	if err := d.removeRedundant(removable, level, d.followsByRules(min(level, Medium))); err != nil {
		return nil, false, err
	}
	if level == Hard {
		if err := d.removeRedundant(removable, level, d.followsBySearch); err != nil {
			return nil, false, err
		}
	}
	got, err := s.grade(d.onVertices(d.clues()))
	return d.clues(), got == level, err
}

// A draft is a puzzle whose clues are still being removed.
type draft struct {
	*Setter
	tour  []grid.Point
	given []bool // by index
}

// removeRedundant tries the clues at the given indexes in order, and removes each one that follows from the rest.
func (d *draft) removeRedundant(indexes []int, level Level, follows func(index int) (bool, error)) error {
	for _, i := range indexes {
		limit, limited := maxGap[level]
		if !d.given[i] || limited && d.gapWithout(i) > limit {
			continue
		}
		d.given[i] = false
		redundant, err := follows(i)
		d.given[i] = !redundant
		if err != nil {
			return err
		}
	}
	return nil
}

// gapWithout returns how many numbers in a row would be left out, without the clue at an index.
func (d *draft) gapWithout(index int) int {
	n := len(d.given)
	gap := 1
	for _, step := range [...]int{-1, 1} {
		for i := index + step; gap < n && (d.spec.Closed || i >= 0 && i < n) && !d.given[(i+n)%n]; i += step {
			gap++
		}
	}
	return gap
}

func (d *draft) clues() (clues []compile.Clue) {
	for i, at := range d.tour {
		if d.given[i] {
			clues = append(clues, compile.Clue{Index: i, At: at})
		}
	}
	return clues
}

func (s *Setter) onVertices(given []compile.Clue) (clues []graph.Clue) {
	for _, c := range given {
		clues = append(clues, graph.Clue{Index: c.Index, Vertex: s.board.Vertex(c.At)})
	}
	return clues
}

func (d *draft) followsByRules(level Level) func(int) (bool, error) {
	return func(int) (bool, error) { return d.rules.Solves(d.onVertices(d.clues()), deduce.Rules(level)) }
}

// followsBySearch reports whether a short search proves that no solution has another number on the square at an index.
func (d *draft) followsBySearch(index int) (bool, error) {
	rival := d.spec.Excluding(compile.Clue{Index: index, At: d.tour[index]})
	rival.Clues = d.clues()
	c, err := compile.Compile(d.ctx, &rival)
	if err == nil {
		known := make([]int32, c.Task.Len())
		for i, at := range d.tour {
			if framed, k := c.Locate(i); framed == nil {
				known[k] = c.Vertex(at)
			}
		}
		err = solve.New(d.ctx, c.Task).RefuteNear(known)
	}
	if graph.Refuted(err) || err == graph.ErrUndecided {
		return graph.Refuted(err), nil
	}
	return false, err
}
