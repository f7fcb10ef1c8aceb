package knightstour

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/puzzle"
	"github.com/knightstour/knightstour/internal/puzzle/explain"
	"github.com/knightstour/knightstour/internal/random"
)

// These are the most squares of a puzzle. Grading takes memory in the square of that, and setting time.
const maxGraded, maxSet = 10_000, 2500

// A Level says how hard a puzzle is. The levels are defined by two rules that a person can follow, and their
// definition will never change:
//
//  1. A number can be on a square only if that square is one move from a possible square of the number before, and of
//     the number after. When a number has only one possible square left, no other number can be on it.
//  2. If only one number can be on a square, that number is there.
//
// The text form, which JSON also uses, is "easy", "medium" or "hard".
type Level int

const (
	// Easy means that rule 1 alone solves the puzzle.
	Easy Level = 1 + iota
	// Medium means that the puzzle needs both rules.
	Medium
	// Hard means that the puzzle needs more, such as trying a square and seeing that it fails.
	Hard
)

var levelNames = enum[Level]{
	noun:        "a level",
	names:       []string{Easy: "easy", Medium: "medium", Hard: "hard"},
	options:     "easy, medium or hard",
	valueAdvice: ": use easy, medium or hard",
}

// String returns the text form, or "Level(7)" for a value that has none.
func (l Level) String() string { return levelNames.format(l) }

// MarshalText returns the text form, which is empty for the zero Level.
// It returns [ErrInvalid] for any other value that is not a level.
func (l Level) MarshalText() ([]byte, error) { return levelNames.marshal(l) }

// UnmarshalText reads the text form, in either case.
func (l *Level) UnmarshalText(text []byte) error { return levelNames.unmarshal(l, text) }

// Grade returns the level of a puzzle that has exactly one solution. It returns [ErrNoTour] if p has no solution,
// [ErrInvalid] if it has several, and [ErrTooLarge] if the board has more than 10,000 squares.
// The levels do not take account of Symmetry, Magic or Distinct, so Grade returns [errors.ErrUnsupported] for those.
func Grade(ctx context.Context, p Problem) (Level, error) {
	s, err := newSetter(ctx, p, maxGraded)
	if err != nil {
		return 0, err
	}
	if _, err := onlySolution(ctx, p); err != nil {
		return 0, err
	}
	level, err := s.Grade()
	if err != nil {
		return 0, public(err)
	}
	return Level(level), nil
}

// onlySolution returns the tour of a puzzle, or an error if it has none or several.
func onlySolution(ctx context.Context, p Problem) (Tour, error) {
	var solutions []Tour
	err := Enumerator{Workers: 1}.search(ctx, p)(func(t Tour, _ error) bool {
		solutions = append(solutions, t)
		return len(solutions) < 2
	})
	if len(solutions) == 2 {
		return Tour{}, ambiguous(solutions[0], solutions[1])
	}
	if err != nil {
		return Tour{}, err
	}
	return solutions[0], nil
}

// ambiguous names the first number that two solutions put on different squares.
func ambiguous(t, u Tour) error {
	i := 0
	for t.At(i) == u.At(i) {
		i++
	}
	return invalid("the puzzle has several solutions: %d can be on %s or on %s",
		i+1, t.Board().Name(t.At(i)), t.Board().Name(u.At(i)))
}

func newSetter(ctx context.Context, p Problem, most int) (*puzzle.Setter, error) {
	q, err := p.question(ctx, grading)
	if err != nil {
		return nil, err
	}
	if q.Grid.Len() > most {
		return nil, tooLarge("this takes a puzzle of at most %d squares, and the board has %d", most, q.Grid.Len())
	}
	if err := q.checkSize(); err != nil {
		return nil, err
	}
	s, err := puzzle.New(ctx, &q.Spec)
	return s, public(err)
}

// A Setter makes puzzles that have exactly one solution, with few clues for their level or difficulty.
// An easy puzzle leaves out at most two consecutive numbers, and a medium one at most five.
type Setter struct {
	_ [0]func()

	// Seed chooses the puzzle. The same seed gives the same puzzle on every run, but may
	// give another in a later version.
	Seed uint64

	// Level is the level that [Grade] will return for the puzzle. If it and Difficulty are 0, the puzzle is Medium.
	Level Level

	// Difficulty, from 1 to 5, is that of the hardest [Step] that [Explain] will give for the puzzle.
	// It is a finer scale than Level, and takes its place: to set both is [ErrInvalid].
	Difficulty int

	// ShowEnds makes the first and the last number clues.
	ShowEnds bool

	// Layout is a symmetry of the pattern that the squares with clues form. The board must have that symmetry.
	Layout Symmetry
}

// goal validates the settings for a board.
func (s Setter) goal(b Board) (puzzle.Goal, error) {
	goal := puzzle.Goal{Difficulty: s.Difficulty, ShowEnds: s.ShowEnds}
	_, err := s.Level.MarshalText()
	switch {
	case err != nil:
		return goal, err
	case s.Difficulty == 0:
		goal.Level = puzzle.Level(cmp.Or(s.Level, Medium))
	case s.Difficulty < 0 || s.Difficulty >= explain.BySearch:
		return goal, invalid("%d is not a difficulty that can be set: use 1 to 5", s.Difficulty)
	case s.Level != 0:
		return goal, invalid("a puzzle is set by its level or by its difficulty, and both are given")
	}
	layout, err := Problem{Board: b, Symmetry: s.Layout}.spec()
	goal.Layout = layout.Symmetry
	return goal, err
}

// gaveUp returns the error for so many tries that gave no puzzle.
func (s Setter) gaveUp(tries int, b Board) error {
	const format = "%w: %d tries on %v gave no %s; try another %s, or a larger board"
	if s.Difficulty > 0 {
		wanted := fmt.Sprint("puzzle of difficulty ", s.Difficulty)
		return remedy("Setter.Difficulty", fmt.Errorf(format, ErrGaveUp, tries, b, wanted, "difficulty"))
	}
	wanted := cmp.Or(s.Level, Medium).String() + " puzzle"
	return remedy("Setter.Level", fmt.Errorf(format, ErrGaveUp, tries, b, wanted, "level"))
}

// Puzzle returns a copy of p with clues added, and its only solution, which is a random tour of p.
//
// Puzzle returns [ErrGaveUp] if a few attempts give no puzzle of the level or difficulty; a small board may have no
// hard puzzle at all. It returns [ErrTooLarge] if the board has more than 2,500 squares.
// It supports the same fields as [Grade].
func (s Setter) Puzzle(ctx context.Context, p Problem) (Problem, Tour, error) {
	goal, err := s.goal(p.Board)
	if err != nil {
		return Problem{}, Tour{}, err
	}
	set, err := newSetter(ctx, p, maxSet)
	if err != nil {
		return Problem{}, Tour{}, err
	}
	// A try fails often only on a small board, where it is cheap.
	rng := rand.New(rand.NewPCG(s.Seed, uint64(goal.Level)+uint64(goal.Difficulty)<<2))
	tries := 2 + 2048/p.Board.Len()
	var made Problem
	var solution Tour
	left := tries
	tours := Random{Seed: rng.Uint64()}.search(ctx, p, random.Default.Hasty())
	stopped := tours(func(drawn Tour, _ error) bool {
		left--
		made, solution, err = setOn(set, p, numberAtRandom(p, drawn, rng), goal, rng)
		return err == nil && solution.Len() == 0 && left > 0
	})
	if stopped != errEnough {
		return Problem{}, Tour{}, stopped
	}
	if err == nil && solution.Len() == 0 {
		err = s.gaveUp(tries, p.Board)
	}
	return made, solution, err
}

// setOn returns a puzzle that meets the goal and has the given solution, or zero values if it finds none.
func setOn(
	set *puzzle.Setter, p Problem, solution Tour, goal puzzle.Goal, rng *rand.Rand,
) (Problem, Tour, error) {
	clues, ok, err := set.Clues(convertPairs[grid.Point](solution.Squares()), goal, rng)
	if err != nil || !ok {
		return Problem{}, Tour{}, public(err)
	}
	p = p.clone()
	p.Clues = make(map[Square]int, len(clues))
	for _, clue := range clues {
		p.Clues[Square(clue.At)] = clue.Index + 1
	}
	return p, solution, nil
}

// numberAtRandom gives a tour of p a random first square and direction, if it is a cycle that p gives neither.
func numberAtRandom(p Problem, tour Tour, rng *rand.Rand) Tour {
	if spec, _ := p.spec(); !spec.Unanchored() {
		return tour
	}
	first := rng.IntN(tour.Len())
	if rng.IntN(2) == 0 {
		tour = tour.Reverse()
	}
	return tour.startingAt(first)
}
