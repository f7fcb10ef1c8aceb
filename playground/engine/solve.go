package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/knightstour/knightstour"
)

// solve returns a tour, or else the reason that there is none and the longest path.
func (s state) solve(ctx context.Context, report reporter) reply {
	p := s.Problem
	find := knightstour.Solve
	if s.seed != 0 {
		find = knightstour.Random{Seed: s.seed}.Solve
	}
	tour, err := find(ctx, p)
	if errors.Is(err, knightstour.ErrNoTour) {
		r := longest(ctx, p, err, report)
		if p.Symmetry != knightstour.Identity && !p.Closed && canClose(ctx, p) {
			r.Verdict.Detail += " There is a closed tour with this symmetry."
		}
		return r
	}
	if err != nil {
		return reply{Scene: newScene(p), Verdict: failure(err)}
	}
	return reply{Scene: newScene(p).withPath(tour.Squares(), tour.Closed()), Verdict: describe(tour)}
}

// canClose reports whether a closed tour of p is soon found. Many boards have symmetric tours only of that kind.
func canClose(ctx context.Context, p knightstour.Problem) bool {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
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

func longest(ctx context.Context, p knightstour.Problem, noTour error, report reporter) reply {
	r := reply{Scene: newScene(p), Verdict: failure(noTour)}
	report(r)
	best := 0
	persist(ctx, func(ctx context.Context) error {
		path, err := knightstour.Longest(ctx, p)
		if path.Len() == 0 || err != nil && path.Len() <= best {
			return err
		}
		best = path.Len()
		r = reply{Scene: newScene(p).withPath(path.Squares(), p.Closed), Verdict: failure(noTour), Longest: true}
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
	return r
}

// persist gives a job that returns its best at a deadline more and more time, until it finishes.
func persist(ctx context.Context, job func(context.Context) error) {
	for limit := time.Second / 2; ctx.Err() == nil; limit *= 4 {
		limited, cancel := context.WithTimeout(ctx, limit)
		err := job(limited)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			return
		}
	}
}
