package main

import (
	"errors"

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

// watch returns the search as it is after goal steps, or as it ended.
// The page shows s.step already, so a replay of the steps up to that one is not reported.
func (s state) watch(goal int64, report reporter) reply {
	p := s.Problem
	m := s.watchedMethod()
	key := m.source + storedJSON(p)
	if watched == nil || watched.key != key || watched.steps() > goal {
		watched.close()
		watched = newReplay(key, m, p)
	}
	const stride = 1 << 10 // the steps between two looks at the clock
	for due := reportClock(); watched.steps() < goal && !watched.Over; {
		if watched.steps() > s.step && due() {
			report(s.show(watched))
		}
		watched.runTo(min(goal, watched.steps()+stride))
	}
	return s.show(watched)
}

func (s state) show(r *replay) reply {
	p := s.Problem
	sc := newScene(p).withPath(r.path, r.Over && r.err == nil && r.tour.Closed())
	out := reply{Scene: sc, Search: new(r.search)}
	if len(r.path) > 0 {
		sc.mark(headMark, r.path[len(r.path)-1])
	}
	switch {
	case !r.Over:
		out.Verdict = methods[s.method].narrate(r, sc)
	case r.err == nil:
		out.Verdict = describe(r.tour)
		out.Verdict.Tone = good
	default:
		out.Verdict = failure(r.err)
		if errors.Is(r.err, knightstour.ErrNoTour) && r.steps() == 0 && !s.noProofs {
			out.Verdict.Detail += " That is proved before the first move, so there is no search to watch" +
				" unless you tick “Skip the proofs”."
		}
	}
	return out
}
