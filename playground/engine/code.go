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
	q := question{problem: s.Problem}
	q.function, q.arguments = s.call(shown)
	if s.mode == playMode || shown == reasonedKind {
		q.problem = s.position()
	}
	if s.mode == readMode {
		text := s.readText()
		if text.kind != "puzzle" {
			return &code{s.checkProgram(), s.checkCommand()}
		}
		q = question{text.problem, "Grade", "grade %s"}
	}
	return &code{q.program(), q.command()}
}

// call returns the function and the arguments of the question that the page answers.
func (s state) call(shown kind) (function, arguments string) {
	switch {
	case shown == reasonedKind:
		return "Explain", "hint %s --why"
	case s.mode == playMode && s.game().playsLowest():
		return "Hints", "hint %s"
	case s.mode == playMode: // a solution shows where any number goes
		return "Solve", "%s"
	case s.mode == watchMode:
		arguments = "%s --solver " + s.method
		if s.noProofs {
			arguments += " --no-proofs"
		}
		return s.watchedMethod().source + ".Solve", arguments + " --stats"
	case s.tally == "count":
		return "Count", "count %s"
	case s.tally == "estimate":
		return "Estimator{}.Estimate", "count %s --estimate"
	case s.goal == "uncrossed":
		return "LongestUncrossed", "%s --longest --uncrossed" + timeoutFlag
	case shown == longestKind:
		return "Longest", "%s --longest"
	case s.goal != "":
		return "Optimizer{Measure: knightstour." + capital(s.goal) + "}.Solve", "%s --fewest " + s.goal + timeoutFlag
	case s.seed != 0:
		return fmt.Sprintf("Random{Seed: %d}.Solve", s.seed), fmt.Sprintf("%%s --seed %d", s.seed)
	}
	return "Solve", "%s"
}
