package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/knightstour/knightstour"
)

func TestExplain(t *testing.T) {
	text := output(t, "", "puzzle 5 --difficulty 2")
	puzzle, _ := knightstour.ParseProblem(text)
	solution, err := knightstour.Solve(t.Context(), puzzle)
	if err != nil {
		t.Fatal(err)
	}
	steps := output(t, text, "explain -")
	for i, s := range solution.All() {
		placed := strings.Contains("\n"+steps, fmt.Sprintf("\n%d on %s (difficulty ", i+1, puzzle.Board.Name(s)))
		if placed == (puzzle.Clues[s] > 0) {
			t.Errorf("%d is wrongly placed or left out in\n%s", i+1, steps)
		}
	}
	wantOutput(t, text, "hint - --why", strings.SplitAfter(steps, "\n")[0])
	wantFailure(t, "", "explain 5", exitNo, "several solutions")
	wantFailure(t, "", "explain 4", exitNo, "no tour")
	wantFailure(t, "", "explain 5 --origin 0", exitBadInput, "count from 1")
	wantFailure(t, "", "puzzle 3 --without b2 --difficulty 5", exitUnanswered, "(--difficulty)")
}
