package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/knightstour/knightstour"
)

// setPuzzle returns the address of a new puzzle on the state's problem, in place of any clues that it has.
func (s state) setPuzzle(ctx context.Context, seed uint64) (reply, error) {
	s.Clues = nil
	puzzle, _, err := knightstour.Setter{Seed: seed, Level: s.level}.Puzzle(ctx, s.Problem)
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
	_, err := knightstour.Solve(ctx, p)
	if errors.Is(err, knightstour.ErrNoTour) {
		return &verdict{"A puzzle with no solution", sentence(err), bad}
	}
	if err != nil {
		return failure(err)
	}
	level, err := knightstour.Grade(ctx, p)
	if errors.Is(err, knightstour.ErrInvalid) { // p is well formed, since Solve accepted it
		return &verdict{"A puzzle with several solutions", "", plain}
	}
	if err != nil {
		return failure(err)
	}
	headline := strings.Replace(fmt.Sprintf("A %v puzzle", level), "A e", "An e", 1)
	return &verdict{headline, "It has one solution.", plain}
}
