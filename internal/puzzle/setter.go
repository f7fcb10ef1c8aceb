// Package puzzle grades puzzles, and makes one from a tour by taking clues away.
//
// It begins with every number given, and tries to do without each in turn. A clue goes if the puzzle
// can still be solved at its level: by the rules of package deduce, or, for a hard one, if a search proves that
// no solution has another number on that square. So the puzzle has one solution at every moment.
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

// Supported is the kinds of constraint that the package honours.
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
	for _, link := range s.Use {
		fixed.Use = append(fixed.Use, [2]int32{b.Vertex(link[0]), b.Vertex(link[1])})
	}
	return &Setter{ctx, s, b, deduce.New(ctx, fixed)}, nil
}

// Grade returns the level of the problem itself, which must have one solution.
func (s *Setter) Grade() (Level, error) { return s.grade(s.onVertices(s.spec.Clues)) }

func (s *Setter) grade(clues []graph.Clue) (Level, error) {
	for level := Easy; level < Hard; level++ {
		if solved, err := s.rules.Solves(clues, deduce.Rules(level)); solved || err != nil {
			return level, err
		}
	}
	return Hard, nil
}

// longestGap is the most numbers in a row that a puzzle of each level leaves out. The squares that a reader
// has to keep in mind grow with the square of it.
var longestGap = map[Level]int{Easy: 2, Medium: 5}

// Clues returns few clues, the problem's among them, that leave a tour of the problem as its one solution.
// It reports false if the puzzle that they make is not of the level asked for.
func (s *Setter) Clues(tour []grid.Point, level Level, rng *rand.Rand) (clues []compile.Clue, ok bool, err error) {
	d := &draft{Setter: s, tour: tour, given: slices.Repeat([]bool{true}, len(tour))}
	spare := slices.DeleteFunc(rng.Perm(len(tour)), func(i int) bool { return s.spec.At(i) != nil })
	if err := d.thin(spare, level, d.followsByRules(min(level, Medium))); err != nil {
		return nil, false, err
	}
	if level == Hard {
		if err := d.thin(spare, level, d.followsBySearch); err != nil {
			return nil, false, err
		}
	}
	got, err := s.grade(d.onVertices(d.clues()))
	return d.clues(), got == level, err
}

// A draft is a puzzle on its way.
type draft struct {
	*Setter
	tour  []grid.Point
	given []bool // by index
}

// thin takes away, in order, each of some clues that follows from the rest.
func (d *draft) thin(indexes []int, level Level, follows func(index int) (bool, error)) error {
	for _, i := range indexes {
		if longest, limited := longestGap[level]; !d.given[i] || limited && d.gapWithout(i) > longest {
			continue
		}
		d.given[i] = false
		spare, err := follows(i)
		d.given[i] = !spare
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
		near := make([]int32, c.Task.Len())
		for i, at := range d.tour {
			if framed, k := c.Locate(i); framed == nil {
				near[k] = c.Vertex(at)
			}
		}
		err = solve.New(d.ctx, c.Task).RefuteNear(near)
	}
	if graph.Refuted(err) || err == graph.ErrUndecided {
		return graph.Refuted(err), nil
	}
	return false, err
}
