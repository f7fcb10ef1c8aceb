package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/knightstour/knightstour"
)

// giveHint adds a hint to r. A hint is always for the number in hand, so that to touch its square is the right move.
// Only a puzzle's easiest step has a reason, so the page takes that number in hand, unless the player chose another.
func (s state) giveHint(ctx context.Context, g game, r reply) reply {
	step, reasoned := s.easiestStep(ctx)
	if reasoned && step.Number == g.next {
		r.Scene.mark(hintMark, step.Square)
		r.Scene.mark(becauseMark, step.Because...)
		r.Verdict.Detail = step.Reason
		r.Kind = reasonedKind
		return r
	}
	if reasoned && !g.isFree(s.next) {
		return reply{Next: step.Number}
	}
	hints, err := s.hints(ctx, g)
	if err != nil {
		r.Verdict = failure(err)
		return r
	}
	r.Scene.mark(hintMark, hints...)
	r.Verdict.Detail = fmt.Sprintf("To win, put number %d on %s.", g.next, nameSquares(g.board, hints))
	if reasoned {
		r.Verdict.Detail += " Press Hint again for the easiest number, and its reason."
	}
	return r
}

// easiestStep reports false unless the game is a puzzle that the library can explain, which has one solution.
func (s state) easiestStep(ctx context.Context) (knightstour.Step, bool) {
	if s.isPuzzle() {
		for step, err := range knightstour.Explain(ctx, s.position()) {
			return step, err == nil
		}
	}
	return knightstour.Step{}, false
}

// hints returns the squares on which the number to place can still win.
func (s state) hints(ctx context.Context, g game) (hints []knightstour.Square, err error) {
	if g.playsLowest() {
		return knightstour.Hints(ctx, s.position())
	}
	for square := range g.board.Squares() {
		if g.check(entry{square, g.next}) != nil {
			continue
		}
		trial := s.position()
		trial.Clues[square] = g.next
		if _, err := knightstour.Solve(ctx, trial); err == nil {
			hints = append(hints, square)
		} else if !errors.Is(err, knightstour.ErrNoTour) {
			return nil, err
		}
	}
	return hints, nil
}
