package main

import (
	"context"
	"errors"
	"fmt"
	"sort"

	"github.com/knightstour/knightstour"
)

func (s state) gameScene(g game) *scene {
	sc := newScene(s.Problem)
	for _, e := range entriesOf(g.numbers) {
		sc.Numbers[sc.cell(e.square)] = e.number
		if next, ok := g.squares[e.number+1]; ok {
			sc.join(e.square, next)
		}
	}
	if g.next == 0 {
		if g.board.Len() > 2 {
			sc.join(g.squares[g.board.Len()], g.squares[1])
		}
	} else if from, open, ok := g.anchor(); ok {
		sc.mark(headMark, from)
		sc.mark(openMark, open...)
	}
	return sc
}

// prompt says what the player has to do next.
func (s state) prompt(g game) *verdict {
	_, open, anchored := g.anchor()
	v := &verdict{Headline: fmt.Sprintf("Place number %d of %d", g.next, g.board.Len()), Tone: plain}
	switch {
	case g.next == 0:
		v.Headline = "The board is full"
	case len(g.numbers) == 0:
		v.Headline = "Choose a square to start on"
		v.Detail = "Then visit every square, once each."
	case !anchored:
		v.Detail = "It may go on any empty square."
	case len(open) == 0:
		v.Detail = "It has no square to go on."
	default:
		v.Detail = "It may go on " + nameSquares(g.board, open) + "."
	}
	v.Detail += demands(s.Problem)
	return v
}

// judge says whether the game is won, lost or still open, and gives a hint if one is asked for.
func (s state) judge(ctx context.Context, report reporter) reply {
	g, p := s.game(), s.position()
	r := reply{Scene: s.gameScene(g), Verdict: s.prompt(g)}
	tour, err := knightstour.Solve(ctx, p)
	switch {
	case errors.Is(err, knightstour.ErrNoTour):
		return s.lost(ctx, r, err, report)
	case err != nil:
		r.Verdict = failure(err)
	case g.next == 0:
		r.Verdict = &verdict{"You have won", describe(tour).Detail, good}
	case s.hint:
		return s.giveHint(ctx, g, r)
	case len(s.played) > 0:
		r.Verdict.Detail += " The game can still be won."
	case s.isPuzzle():
		report(r)
		r.Verdict.Detail += " " + introduce(ctx, p)
	}
	return r
}

// lost adds the last position from which the game could be won.
func (s state) lost(ctx context.Context, r reply, reason error, report reporter) reply {
	if len(s.played) > 0 {
		r.Verdict = &verdict{"This game can no longer be won", "", bad}
		if s.game().next == 0 {
			r.Verdict.Headline = "The board is full, but a rule is broken"
		}
		report(r)
	}
	firstLost := sort.Search(len(s.played), func(moves int) bool {
		earlier := s
		earlier.played = s.played[:moves]
		_, err := knightstour.Solve(ctx, earlier.position())
		if !errors.Is(err, knightstour.ErrNoTour) {
			return false
		}
		reason = err // in the end, that of the first position that is lost
		return true
	})
	if firstLost == 0 {
		r.Verdict = &verdict{"This game cannot be won", "There is no tour. " + sentence(reason), bad}
		return r
	}
	slip := s.played[firstLost-1]
	r.Verdict.Detail = fmt.Sprintf("It was lost with number %d, on %s.", slip.number, s.Board.Name(slip.square))
	r.Verdict.Detail += demands(s.Problem)
	r.Rewind = new(firstLost - 1)
	return r
}
