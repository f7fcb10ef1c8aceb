package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/knightstour/knightstour"
)

// solve returns what the goal asks for, or else the reason that there is no tour and the longest path.
func (s state) solve(report reporter) reply {
	p := s.Problem
	find := s.findTour
	if s.goal == "uncrossed" {
		find = s.findUncrossed
	} else if s.goal != "" {
		find = s.findFewest
	}
	r, err := find(report)
	switch {
	case errors.Is(err, knightstour.ErrNoTour) && s.goal != "uncrossed":
		r, _ = longest(p, knightstour.Longest, *failure(err), report) // the verdict stands without a path
		if p.Symmetry != knightstour.Identity && !p.Closed && canClose(p) {
			r.Verdict.Detail += " There is a closed tour with this symmetry."
		}
	case errors.Is(err, knightstour.ErrGaveUp) && r.Verdict != nil: // r is the best that was found
		r.Verdict.Detail += " A proof needs more room than this page has."
	case err != nil:
		r = reply{Scene: newScene(p), Verdict: failure(err)}
	}
	return r
}

func (s state) findTour(_ reporter) (reply, error) {
	find := knightstour.Solve
	if s.seed != 0 {
		find = knightstour.Random{Seed: s.seed}.Solve
	}
	tour, err := find(endless, s.Problem)
	if err != nil {
		return reply{}, err
	}
	return reply{Scene: newScene(s.Problem).withPath(tour.Squares(), tour.Closed()), Verdict: describe(tour)}, nil
}

// canClose reports whether a closed tour of p is soon found. Many boards have symmetric tours only of that kind.
func canClose(p knightstour.Problem) bool {
	ctx, cancel := context.WithTimeout(endless, 2*time.Second)
	defer cancel()
	_, err := knightstour.ClosedTour{}.Solve(ctx, p)
	return err == nil
}

func describe(t knightstour.Tour) *verdict {
	b := t.Board()
	v := &verdict{"An open tour", fmt.Sprintf("All %s, once each, from %s to %s",
		plural(b.Len(), "square"), b.Name(t.At(0)), b.Name(t.At(t.Len()-1))), plain}
	if b.Len() == 1 {
		v.Detail = "The one square is all there is to visit"
	}
	if t.Closed() {
		v.Headline = "A closed tour"
		v.Detail += ", and one move home"
	}
	v.Detail += "."
	if symmetries := t.Symmetries(); len(symmetries) > 0 && b.Len() > 1 {
		v.Detail += " It looks the same " + symmetryWords[symmetries[0]] + "."
	}
	return v
}

// A pathFinder returns a longest path or, with an error, the best that it has found.
type pathFinder func(context.Context, knightstour.Problem) (knightstour.Tour, error)

// longest reports each longer path that it finds, and adds its length to v. It returns the search's last error.
func longest(p knightstour.Problem, find pathFinder, v verdict, report reporter) (reply, error) {
	r := reply{Scene: newScene(p), Verdict: new(v)}
	report(r)
	best := 0
	err := persist(func(ctx context.Context) error {
		path, err := find(ctx, p)
		if path.Len() == 0 || err != nil && path.Len() <= best {
			return err
		}
		best = path.Len()
		r = reply{Scene: newScene(p).withPath(path.Squares(), p.Closed), Verdict: new(v), Kind: longestKind}
		for square := range p.Board.Squares() {
			if path.Number(square) == 0 {
				r.Scene.mark(missedMark, square)
			}
		}
		what := "path"
		if p.Closed {
			what = "closed path"
		}
		if err != nil {
			what += " found so far"
		}
		r.Verdict.Detail += fmt.Sprintf(" The longest %s visits %s of the %s.",
			what, grouped(best), plural(p.Board.Len(), "square"))
		report(r)
		return err
	})
	return r, err
}

// persist gives a job that returns its best at a deadline more and more time, until it finishes.
func persist(job func(context.Context) error) error {
	for limit := time.Second / 2; ; limit *= 4 {
		limited, cancel := context.WithTimeout(endless, limit)
		err := job(limited)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
	}
}
