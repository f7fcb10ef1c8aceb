package main

import "github.com/knightstour/knightstour"

// A code is the page's question, for a visitor to ask elsewhere.
type code struct {
	Program string `json:"program"`
	Command string `json:"command"`
}

// A question is one thing to ask of a problem, in Go and of the command.
type question struct {
	problem    knightstour.Problem
	statements string // they have ctx and p, and leave an answer and an err
	subcommand string
	flags      []string
}

func (s state) code(longest bool) *code {
	if s.mode == readMode {
		if text := s.readText(); text.kind == "puzzle" {
			return ask(question{text.problem, "answer, err := knightstour.Grade(ctx, p)", "grade", nil})
		}
		return &code{s.checkProgram(), s.checkCommand()}
	}
	return ask(s.question(longest))
}

func ask(q question) *code { return &code{q.program(), q.command()} }

func (s state) question(longest bool) question {
	p := s.problem()
	seed := s.settings()["seed"]
	switch {
	case s.mode == playMode && !s.playsLowest(s.game()): // a solution shows where any number goes
		p = s.position()
	case s.mode == playMode:
		return question{s.position(), "answer, err := knightstour.Hints(ctx, p)", "hint", nil}
	case s.mode == watchMode:
		statements := "trace := func(e knightstour.Event) { log.Println(e.Number, p.Board.Name(e.Square), e.Retreat) }\n\t" +
			"answer, err := knightstour." + methods[s.method].source + ".Solve(ctx, p)"
		return question{p, statements, "", []string{"--solver", s.method, "--stats"}}
	case s.tally == "count":
		return question{p, "answer, err := knightstour.Count(ctx, p)", "count", nil}
	case s.tally == "estimate":
		return question{p, "answer, err := knightstour.Estimator{}.Estimate(ctx, p)", "count", []string{"--estimate"}}
	case longest:
		return question{p, "answer, err := knightstour.Longest(ctx, p)", "", []string{"--longest"}}
	case s.seed != 0:
		return question{p, "answer, err := knightstour.Random{Seed: " + seed + "}.Solve(ctx, p)", "", []string{"--seed", seed}}
	}
	return question{p, "answer, err := knightstour.Solve(ctx, p)", "", nil}
}
