package puzzle

import (
	"context"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/puzzle/deduce"
	"github.com/knightstour/knightstour/internal/puzzle/explain"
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

// A Setter makes, grades and explains the puzzles of one problem.
type Setter struct {
	ctx   context.Context
	spec  *compile.Spec
	board *compile.BoardGraph
}

// New returns the Setter of s, or the error of its quick proofs. The context is that of all its calls.
func New(ctx context.Context, s *compile.Spec) (*Setter, error) {
	if err := work.Afford(deduce.Bytes(s.Grid.Len())); err != nil {
		return nil, err
	}
	bare := *s
	bare.Clues = nil // from clues and moves to use together, the compiler would work out more than the rules do
	b, err := compile.Whole(ctx, &bare)
	return &Setter{ctx, s, b}, err
}

// Grade returns the level of the problem itself, which must have one solution.
func (s *Setter) Grade() (Level, error) { return s.grade(s.spec.Clues) }

func (s *Setter) grade(clues []compile.Clue) (Level, error) {
	for level := Easy; level < Hard; level++ {
		known, err := s.rules(level).With(s.onVertices(clues))
		if err != nil || known.Solved() {
			return level, err
		}
	}
	return Hard, nil
}

// rules returns the rules of a level, with no clue yet.
func (s *Setter) rules(level Level) *deduce.Solver {
	fixed := deduce.Board{Moves: &s.board.Adjacency, Closed: s.spec.Closed, Choices: s.board.Choices}
	for _, move := range s.spec.Use {
		fixed.Use = append(fixed.Use, graph.NewEdge(s.board.Vertex(move[0]), s.board.Vertex(move[1])))
	}
	return deduce.New(s.ctx, fixed, deduce.Rules(level))
}

// Position returns the problem itself, to be explained with every technique.
func (s *Setter) Position() *explain.Position { return s.position(s.spec.Clues, explain.BySearch) }

func (s *Setter) position(clues []compile.Clue, maxDifficulty int) *explain.Position {
	return explain.New(s.ctx, s.board, s.spec.Closed, s.onVertices(clues), maxDifficulty)
}

func (s *Setter) onVertices(given []compile.Clue) (clues []graph.Clue) {
	for _, c := range given {
		clues = append(clues, graph.Clue{Index: c.Index, Vertex: s.board.Vertex(c.At)})
	}
	return clues
}
