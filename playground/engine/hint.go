package main

import (
	"errors"
	"fmt"

	"github.com/knightstour/knightstour"
)

// giveHint adds a hint to r. A hint is always for the number in hand, so that to touch its square is the right move.
// Only a puzzle's easiest step has a reason, so the page takes that number in hand, unless the player chose another.
func (g game) giveHint(r reply) reply {
	step, reasoned := g.easiestStep()
	if reasoned && step.Number == g.next {
		r.Scene.mark(hintMark, step.Square)
		r.Scene.mark(becauseMark, step.Because...)
		r.Verdict.Detail = step.Reason
		r.Kind = reasonedKind
		return r
	}
	if reasoned && !g.isFree(g.chosen) {
		return reply{Next: step.Number}
	}
	hints, err := g.hints()
	if err != nil {
		r.Verdict = failure(err)
		return r
	}
	r.Scene.mark(hintMark, hints...)
	r.Verdict.Detail = fmt.Sprintf("To win, put number %d on %s.", g.next, nameSquares(g.Board, hints))
	if reasoned {
		r.Verdict.Detail += " Press Hint again for the easiest number, and its reason."
	}
	return r
}

// easiestStep reports false unless the game is a puzzle that the library can explain, which has one solution.
func (g game) easiestStep() (knightstour.Step, bool) {
	if g.isPuzzle() {
		for step, err := range knightstour.Explain(endless, g.position()) {
			return step, err == nil
		}
	}
	return knightstour.Step{}, false
}

// hints returns the squares on which the number to place can still win.
func (g game) hints() (hints []knightstour.Square, err error) {
	if g.playsLowest() {
		return knightstour.Hints(endless, g.position())
	}
	for _, square := range g.legal(g.Board.Squares()) {
		trial := g.position()
		trial.Clues[square] = g.next
		if _, err := knightstour.Solve(endless, trial); err == nil {
			hints = append(hints, square)
		} else if !errors.Is(err, knightstour.ErrNoTour) {
			return nil, err
		}
	}
	return hints, nil
}
