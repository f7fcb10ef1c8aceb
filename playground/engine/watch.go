package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/knightstour/knightstour"
)

// A search is how far a method has got.
type search struct {
	Advances int64 `json:"advances"`
	Retreats int64 `json:"retreats"`
	Over     bool  `json:"over"`
}

// watched is the last search asked about. It is kept so that the next step need not repeat all those before.
var watched *replay

// watch returns the search as it is after s.step steps, or as it ended.
func (s state) watch(report reporter) reply {
	p := s.problem()
	key := s.method + storedJSON(p)
	if watched == nil || watched.key != key || watched.steps() > s.step {
		watched.close()
		watched = newReplay(key, methods[s.method], p)
	}
	const stride = 1 << 10 // the steps between two looks at the clock
	for due := every(reportGap); watched.steps() < s.step && !watched.Over; {
		if due() {
			report(s.show(watched))
		}
		watched.runTo(min(s.step, watched.steps()+stride))
	}
	return s.show(watched)
}

func (s state) show(r *replay) reply {
	p := s.problem()
	sc := newScene(p).withPath(r.path, r.Over && r.err == nil && r.tour.Closed())
	out := reply{Scene: sc, Search: new(r.search)}
	if len(r.path) > 0 {
		sc.mark(headMark, r.path[len(r.path)-1])
	}
	switch {
	case !r.Over:
		out.Verdict = s.narrate(r, sc)
	case r.err == nil:
		out.Verdict = describe(r.tour)
		out.Verdict.Tone = good
	default:
		out.Verdict = failure(r.err)
		if errors.Is(r.err, knightstour.ErrNoTour) && r.steps() == 0 {
			out.Verdict.Detail += " That is proved before the first move, so there is no search to watch."
		}
	}
	return out
}

// narrate says what the last step was, and marks the squares that could come next with their exits.
func (s state) narrate(r *replay, sc *scene) *verdict {
	b := sc.Board
	if r.steps() == 0 {
		return &verdict{methods[s.method].title, methods[s.method].rule, plain}
	}
	v := &verdict{Headline: fmt.Sprintf("Number %d on %s", r.last.Number, b.Name(r.last.Square)), Tone: plain}
	if r.last.Retreat {
		sc.mark(leftMark, r.last.Square)
		v.Headline = "Back from " + b.Name(r.last.Square)
	}
	if len(r.path) == 0 {
		v.Detail = "The board is empty again."
		return v
	}

	visited := make(map[knightstour.Square]bool, len(r.path))
	for _, square := range r.path {
		visited[square] = true
	}
	onward := func(from knightstour.Square) []knightstour.Square {
		return slices.DeleteFunc(slices.Collect(b.Neighbors(from)), func(to knightstour.Square) bool { return visited[to] })
	}
	open := onward(r.path[len(r.path)-1])
	if len(open) == 0 {
		v.Detail = "No square is left to go to."
		return v
	}
	sc.mark(openMark, open...)
	sc.Exits = map[int]int{}
	fewest := b.Len()
	for _, square := range open {
		sc.Exits[sc.cell(square)] = len(onward(square))
		fewest = min(fewest, sc.Exits[sc.cell(square)])
	}
	for _, square := range open {
		if methods[s.method].byExits && sc.Exits[sc.cell(square)] == fewest {
			sc.mark(fewestMark, square)
		}
	}
	v.Detail = "Exits: " + join(open, ", ", func(square knightstour.Square) string {
		return fmt.Sprintf("%s has %d", b.Name(square), sc.Exits[sc.cell(square)])
	}) + "."
	return v
}
