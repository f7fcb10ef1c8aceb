package knightstour

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/puzzle"
	"github.com/knightstour/knightstour/internal/random"
)

// These are the most squares of a puzzle. Grading takes memory in the square of that, and setting time in its cube.
const maxGraded, maxSet = 10_000, 2500

// Grade returns the level of a puzzle that has exactly one solution. With none the error is [ErrNoTour],
// and with several it is [ErrInvalid]. A board of more than 10,000 squares is [ErrTooLarge].
// The levels say nothing of Symmetry, Magic or Distinct, so those are [errors.ErrUnsupported].
func Grade(ctx context.Context, p Problem) (Level, error) {
	s, err := newSetter(ctx, p, maxGraded)
	if err != nil {
		return 0, err
	}
	var solutions []Tour
	err = Enumerator{Workers: 1}.search(ctx, p)(func(t Tour, _ error) bool {
		solutions = append(solutions, t)
		return len(solutions) < 2
	})
	if len(solutions) == 2 {
		return 0, ambiguous(solutions[0], solutions[1])
	} else if err != nil {
		return 0, err
	}
	level, err := s.Grade()
	if err != nil {
		return 0, public(err)
	}
	return Level(level), nil
}

// ambiguous names the first number that two solutions put on different squares.
func ambiguous(t, u Tour) error {
	i := 0
	for t.At(i) == u.At(i) {
		i++
	}
	return invalid("the puzzle has several solutions: %d can be on %s or on %s", i+1, t.Board().Name(t.At(i)), t.Board().Name(u.At(i)))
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

// A Setter makes puzzles that have exactly one solution, with few clues for their level.
// An easy one leaves out at most two numbers in a row, and a medium one five.
type Setter struct {
	_ [0]func()

	// Seed picks the puzzle. The same one gives the same puzzle on every run, but may give another in a later version.
	Seed uint64

	// Level is what [Grade] will say of the puzzle; 0 means Medium.
	Level Level
}

// Puzzle returns p with clues added, and its one solution, which is a random tour of p.
//
// If a few tries give no puzzle of the level, the error is [ErrGaveUp]: a small board may have no hard one.
// A board of more than 2,500 squares is [ErrTooLarge]. It refuses what [Grade] does.
func (s Setter) Puzzle(ctx context.Context, p Problem) (Problem, Tour, error) {
	level := cmp.Or(s.Level, Medium)
	if _, err := level.MarshalText(); err != nil {
		return Problem{}, Tour{}, err
	}
	set, err := newSetter(ctx, p, maxSet)
	if err != nil {
		return Problem{}, Tour{}, err
	}
	// A try fails often only on a small board, where it is cheap.
	rng, tries := rand.New(rand.NewPCG(s.Seed, uint64(level))), 2+2048/p.Board.Len()
	var made Problem
	var solution Tour
	left := tries
	stopped := Random{Seed: rng.Uint64()}.search(ctx, p, random.Default.Hasty())(func(drawn Tour, _ error) bool {
		left--
		made, solution, err = setOn(set, p, numberAtRandom(p, drawn, rng), level, rng)
		return err == nil && solution.Len() == 0 && left > 0
	})
	if stopped != errEnough {
		return Problem{}, Tour{}, stopped
	}
	if err == nil && solution.Len() == 0 {
		err = remedy("Setter.Level", fmt.Errorf("%w: %d tries on %v gave no %v puzzle; try another level, or a larger board", ErrGaveUp, tries, p.Board, level))
	}
	return made, solution, err
}

// setOn returns a puzzle of the level with the given solution, or zero values if it finds none.
func setOn(set *puzzle.Setter, p Problem, solution []grid.Point, level Level, rng *rand.Rand) (Problem, Tour, error) {
	clues, ok, err := set.Clues(solution, puzzle.Level(level), rng)
	if err != nil || !ok {
		return Problem{}, Tour{}, public(err)
	}
	p = p.clone()
	p.Clues = make(map[Square]int, len(clues))
	for _, clue := range clues {
		p.Clues[Square(clue.At)] = clue.Index + 1
	}
	tour, err := NewTour(p.Board, squaresOf(solution))
	return p, tour, err
}

// numberAtRandom returns the squares of a tour of p. A cycle that p gives no first square gets a random one, and a random direction.
func numberAtRandom(p Problem, tour Tour, rng *rand.Rand) []grid.Point {
	first, points := 0, make([]grid.Point, tour.Len())
	if spec, _ := p.spec(); spec.Unanchored() {
		if first = rng.IntN(len(points)); rng.IntN(2) == 0 {
			tour = tour.Reverse()
		}
	}
	for i := range points {
		points[i] = tour.At((first + i) % len(points)).point()
	}
	return points
}
