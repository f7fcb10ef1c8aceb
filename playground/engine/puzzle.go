package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/knightstour/knightstour"
)

// setPuzzle returns the address of a new puzzle on the state's problem, in place of any clues that it has.
func (s state) setPuzzle(ctx context.Context, seed uint64) (reply, error) {
	s.clues = nil
	puzzle, _, err := knightstour.Setter{Seed: seed, Level: s.level}.Puzzle(ctx, s.problem())
	if errors.Is(err, knightstour.ErrNoTour) {
		return reply{}, errors.New("no puzzle can be set where there is no tour: change the board or the rules")
	} else if err != nil {
		return reply{}, fmt.Errorf("no puzzle could be set: %s", cause(err))
	}
	s.pose(puzzle)
	return reply{Address: new(s.address())}, nil
}

// grade says what kind of puzzle p is.
func grade(ctx context.Context, p knightstour.Problem) *verdict {
	if _, err := knightstour.Solve(ctx, p); errors.Is(err, knightstour.ErrNoTour) {
		return &verdict{"A puzzle with no solution", sentence(err), bad}
	} else if err != nil {
		return failure(err)
	}
	switch level, err := knightstour.Grade(ctx, p); {
	case errors.Is(err, knightstour.ErrInvalid): // p is well formed, since Solve took it
		return &verdict{"A puzzle with several solutions", "", plain}
	case err != nil:
		return failure(err)
	case level == knightstour.Easy:
		return &verdict{"An easy puzzle", "It has one solution.", plain}
	default:
		return &verdict{fmt.Sprintf("A %v puzzle", level), "It has one solution.", plain}
	}
}
