package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/knightstour/knightstour"
)

func TestCheckNamesSymmetries(t *testing.T) {
	wantOutput(t, "1 4 7 10\n8 11 2 5\n3 6 9 12", "check -", "open tour of 3x4, a3 to d1\nsymmetry: half-turn\n")
	wantOutput(t, "1 4 7 10\n12 9 2 5\n3 6 11 8", "check -", "open tour of 3x4, a3 to a2\n")
}

func TestSameAs(t *testing.T) {
	t.Chdir(t.TempDir())
	text := output(t, "", "5x6 --closed --solver backtracking")
	tour, err := knightstour.ParseTour(text)
	if err != nil {
		t.Fatal(err)
	}
	renumbered, _ := tour.Transform(knightstour.QuarterTurn).Reverse().From(knightstour.Sq(2, 2))
	for how, other := range map[string]knightstour.Tour{
		"":                     tour,
		" after: reverse":      tour.Reverse(),
		" after: quarter-turn": tour.Transform(knightstour.QuarterTurn),
		" after: quarter-turn, then reverse, then renumber from c4": renumbered,
	} {
		writeFile(t, "b.txt", other.String())
		wantOutput(t, text, "check - --same-as b.txt", output(t, text, "check -")+"the same as b.txt"+how+"\n")
	}
	wantFailure(t, ringGrid, "check - --same-as b.txt", exitNo, "not the same")
	wantFailure(t, "1 4 7\n6 # 3\n2 8 5", "check b.txt --same-as -", exitNo, "standard input: faulty tour")
	wantFailure(t, text, "check - --same-as -", exitBadInput, "only one")
	wantFailure(t, text, "check - --same-as none.txt", exitBadInput, "none.txt")
}

func TestMappingAgreesWithCanonical(t *testing.T) {
	var tours []knightstour.Tour
	for tour, err := range knightstour.Tours(t.Context(), knightstour.Problem{Board: knightstour.MustBoard(3, 7)}) {
		if err != nil {
			t.Fatal(err)
		}
		tours = append(tours, tour)
	}
	for _, a := range tours[:10] {
		for _, b := range tours {
			if _, same := mapping(a, b); same != a.Canonical().Equal(b.Canonical()) {
				t.Fatalf("the same: %t, for\n%v\n\n%v", same, a, b)
			}
		}
	}
}

func TestSums(t *testing.T) {
	t.Chdir(t.TempDir())
	output(t, "1 4 7 10\n12 9 2 5\n3 6 11 8", "check - --sums -o p.svg")
	wantInFile(t, "p.svg", "from the top: [22 28 28]. Column sums: [16 19 20 23]")
	wantFailure(t, "", "5 --sums", exitBadInput, "add -o FILE")
	wantFailure(t, "", "101 --sums -o p.svg", exitUnanswered, "at most 100 squares a side")
}

func TestSymmetryAndDistinct(t *testing.T) {
	for _, args := range []string{"6 --closed --symmetry quarter-turn", "10 --closed --symmetry quarter-turn --seed 3"} {
		if got := output(t, output(t, "", args), "check - --closed --symmetry half-turn"); !strings.Contains(got, "symmetry: quarter-turn, half-turn") {
			t.Errorf("%s gives a tour that is %q", args, got)
		}
	}
	wantOutput(t, "", "count 6 --closed --distinct", "1245\n")
	if got := strings.Count(output(t, "", "list 5 --distinct"), "\n"); got != 112 {
		t.Errorf("5x5 has %d classes, want 112", got)
	}
	wantFailure(t, "", "8 --closed --symmetry quarter-turn", exitNo, "no tour")
	wantFailure(t, "1 4 7 10\n12 9 2 5\n3 6 11 8", "check - --symmetry half-turn", exitNo, "faulty tour")
	wantFailure(t, "", "6x8 --symmetry quarter-turn", exitBadInput, "6x8")
	wantFailure(t, "", "6 --symmetry round", exitBadInput, "half-turn")
	wantFailure(t, "", "6 --distinct", exitBadInput, "only to list and count")
	wantFailure(t, `{"board":{"rows":6,"cols":6},"symmetry":"half-turn"}`, "- --symmetry quarter-turn", exitBadInput, "the JSON gives half-turn")
}

func TestMagic(t *testing.T) {
	// William Beverley's tour, of 1848.
	const beverley = `
		 1 30 47 52  5 28 43 54
		48 51  2 29 44 53  6 27
		31 46 49  4 25  8 55 42
		50  3 32 45 56 41 26  7
		33 62 15 20  9 24 39 58
		16 19 34 61 40 57 10 23
		63 14 17 36 21 12 59 38
		18 35 64 13 60 37 22 11`
	const is = "open tour of 8x8, a8 to c1\nmagic: rows+cols\n"
	wantOutput(t, beverley, "check - --magic rows+cols", is)
	wantFailure(t, beverley, "check - --magic rows+cols+diagonals", exitNo, "faulty tour")
	puzzle := regexp.MustCompile(`\b[2-5]\d\b`).ReplaceAllString(beverley, " .")
	wantOutput(t, output(t, puzzle, "- --magic cols+rows"), "check -", is)

	wantFailure(t, "", "5 --magic rows+cols", exitNo, "no tour")
	wantFailure(t, "", "6x8 --magic diagonals", exitBadInput, "square")
	wantFailure(t, "", "8 --magic very", exitBadInput, "rows")
	wantFailure(t, `{"board":{"rows":8,"cols":8},"magic":"rows"}`, "- --magic cols", exitBadInput, "the JSON gives rows")
}

func TestDistinctFlagMeetsTheRuleOfAPrintedProblem(t *testing.T) {
	printed := knightstour.Problem{Board: knightstour.MustBoard(5, 5), Distinct: true}.String()
	wantOutput(t, printed, "count - --distinct", "112\n")
}
