package main

import (
	"fmt"

	"github.com/knightstour/knightstour"
)

// A code is the page's question, for a visitor to ask elsewhere.
type code struct {
	Program string `json:"program"`
	Command string `json:"command"`
}

// A question is one thing to ask of a problem, in Go and of the command.
type question struct {
	problem   knightstour.Problem
	function  string // the Go function to call with ctx and p, less the name of the package
	arguments string // the command line, with %s for the words that state the problem
}

// timeoutFlag takes the place of the Stop button, in a search that improves its answer until it has a proof.
const timeoutFlag = " --timeout 1m"

func (s state) code(shown kind) *code {
	q := s.question(shown)
	if s.mode == readMode {
		text := s.readText()
		if text.kind != "puzzle" {
			return &code{s.checkProgram(), s.checkCommand()}
		}
		q = question{text.problem, "Grade", "grade %s"}
	}
	return &code{q.program(), q.command()}
}

func (s state) question(shown kind) question {
	switch {
	case shown == reasonedKind:
		return question{s.position(), "Explain", "hint %s --why"}
	case s.mode == playMode && s.playsLowest(s.game()):
		return question{s.position(), "Hints", "hint %s"}
	case s.mode == playMode: // a solution shows where any number goes
		return question{s.position(), "Solve", "%s"}
	case s.mode == watchMode:
		arguments := "%s --solver " + s.method
		if s.noProofs {
			arguments += " --no-proofs"
		}
		return question{s.Problem, s.watchedMethod().source + ".Solve", arguments + " --stats"}
	case s.tally == "count":
		return question{s.Problem, "Count", "count %s"}
	case s.tally == "estimate":
		return question{s.Problem, "Estimator{}.Estimate", "count %s --estimate"}
	case s.goal == "uncrossed":
		return question{s.Problem, "LongestUncrossed", "%s --longest --uncrossed" + timeoutFlag}
	case shown == longestKind:
		return question{s.Problem, "Longest", "%s --longest"}
	case s.goal != "":
		function := "Optimizer{Measure: knightstour." + capital(s.goal) + "}.Solve"
		return question{s.Problem, function, "%s --fewest " + s.goal + timeoutFlag}
	case s.seed != 0:
		return question{s.Problem, fmt.Sprintf("Random{Seed: %d}.Solve", s.seed), fmt.Sprintf("%%s --seed %d", s.seed)}
	}
	return question{s.Problem, "Solve", "%s"}
}
