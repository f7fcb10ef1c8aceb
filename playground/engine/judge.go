package main

import (
	"errors"
	"fmt"
	"sort"

	"github.com/knightstour/knightstour"
)

// show draws the game, and says what the player has to do next.
func (g game) show() reply {
	sc := newScene(g.Problem)
	for _, e := range entriesOf(g.numbers) {
		sc.Numbers[sc.cell(e.square)] = e.number
		if next, ok := g.squares[e.number+1]; ok {
			sc.join(e.square, next)
		}
	}

	// The next number has to be one move from the head.
	head, hasHead := g.squares[g.next-1]
	if !hasHead {
		head, hasHead = g.squares[g.next+1]
	}
	last := g.Board.Len()
	v := &verdict{fmt.Sprintf("Place number %d of %d", g.next, last), "", plain}
	switch {
	case g.next == 0:
		v.Headline = "The board is full"
		if last > 2 {
			sc.join(g.squares[last], g.squares[1])
		}
	case len(g.numbers) == 0:
		v.Headline = "Choose a square to start on"
		v.Detail = "Then visit every square, once each."
	case !hasHead:
		v.Detail = "It may go on any empty square."
	default:
		open := g.legal(g.Board.Neighbors(head))
		sc.mark(headMark, head)
		sc.mark(openMark, open...)
		v.Detail = "It has no square to go on."
		if len(open) > 0 {
			v.Detail = "It may go on " + nameSquares(g.Board, open) + "."
		}
	}
	v.Detail += demands(g.Problem)
	return reply{Scene: sc, Verdict: v}
}

// judge says whether the game is won, lost or still open, and gives a hint if one is asked for.
func (g game) judge(report reporter) reply {
	r := g.show()
	tour, err := knightstour.Solve(endless, g.position())
	switch {
	case errors.Is(err, knightstour.ErrNoTour):
		return g.lost(r, err, report)
	case err != nil:
		r.Verdict = failure(err)
	case g.next == 0:
		r.Verdict = &verdict{"You have won", describe(tour).Detail, good}
	case g.hint:
		return g.giveHint(r)
	case len(g.played) > 0:
		r.Verdict.Detail += " The game can still be won."
	case g.isPuzzle():
		report(r)
		r.Verdict.Detail += " " + introduce(g.position())
	}
	return r
}

// lost adds the last position from which the game could be won.
func (g game) lost(r reply, reason error, report reporter) reply {
	if len(g.played) > 0 {
		r.Verdict = &verdict{"This game can no longer be won", "", bad}
		if g.next == 0 {
			r.Verdict.Headline = "The board is full, but a rule is broken"
		}
		report(r)
	}
	firstLost := sort.Search(len(g.played), func(moves int) bool {
		earlier := g.state
		earlier.played = g.played[:moves]
		_, err := knightstour.Solve(endless, earlier.position())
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
	slip := g.played[firstLost-1]
	r.Verdict.Detail = fmt.Sprintf("It was lost with number %d, on %s.", slip.number, g.Board.Name(slip.square))
	r.Verdict.Detail += demands(g.Problem)
	r.Rewind = new(firstLost - 1)
	return r
}
