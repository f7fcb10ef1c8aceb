package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/knightstour/knightstour"
)

// maxDifficulty is that of the hardest puzzle that the library sets.
const maxDifficulty = 5

// readLevel reads the level that an older link has in place of a difficulty. Easy, medium and hard are 1, 3 and 5.
func (s *state) readLevel(text string) error {
	var level knightstour.Level
	err := named("level", &level).read(text)
	s.difficulty = 2*int(level) - 1
	return err
}

// setPuzzle returns the address of a new puzzle on the state's problem, in place of any clues that it has.
func (s state) setPuzzle(seed uint64) (reply, error) {
	s.Clues = nil
	puzzle, _, err := knightstour.Setter{Seed: seed, Difficulty: s.difficulty}.Puzzle(endless, s.Problem)
	if errors.Is(err, knightstour.ErrNoTour) {
		return reply{}, errors.New("no puzzle can be set where there is no tour: change the board or the rules")
	} else if err != nil {
		return reply{}, fmt.Errorf("no puzzle could be set: %s", cause(err))
	}
	s.pose(puzzle)
	return reply{Address: new(s.address())}, nil
}

// introduce gives the difficulty of a puzzle or, if it has none, says what kind of puzzle it is.
func introduce(p knightstour.Problem) string {
	difficulty := 0
	for step, err := range knightstour.Explain(endless, p) {
		if err != nil {
			return grade(p).Headline + "."
		}
		difficulty = max(difficulty, step.Difficulty)
	}
	if difficulty > maxDifficulty {
		return "A puzzle that takes trial and error."
	}
	return fmt.Sprintf("A puzzle of difficulty %d.", difficulty)
}

// grade says what kind of puzzle p is.
func grade(p knightstour.Problem) *verdict {
	_, err := knightstour.Solve(endless, p)
	if errors.Is(err, knightstour.ErrNoTour) {
		return &verdict{"A puzzle with no solution", sentence(err), bad}
	}
	if err != nil {
		return failure(err)
	}
	level, err := knightstour.Grade(endless, p)
	if errors.Is(err, knightstour.ErrInvalid) { // p is well formed, since Solve accepted it
		return &verdict{"A puzzle with several solutions", "", plain}
	}
	if err != nil {
		return failure(err)
	}
	headline := strings.Replace(fmt.Sprintf("A %v puzzle", level), "A e", "An e", 1)
	return &verdict{headline, "It has one solution.", plain}
}
