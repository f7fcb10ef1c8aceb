package main

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/knightstour/knightstour"
)

func TestList(t *testing.T) {
	const both = "list 3 --without b2 --start a3 --solver backtracking"
	wantOutput(t, "", both, "a3 c2 a1 b3 c1 a2 c3 b1\na3 b1 c3 a2 c1 b3 a1 c2\n")
	wantOutput(t, "", both+" --format grid", ringGrid+"\n1 6 3\n4 # 8\n7 2 5\n")
	wantOutput(t, "", both+" --format json --limit 1", ringJSON)

	for args, want := range map[string]int{"list 5 --start a1": 304, "list 5 --workers 1": 1728, "list 8 --limit 010": 10} {
		if got := strings.Count(output(t, "", args), "\n"); got != want {
			t.Errorf("knightstour %s printed %d lines, want %d", args, got, want)
		}
	}
}

func TestCount(t *testing.T) {
	wantOutput(t, "", "count 5x5 --start a1", "304\n")
	wantOutput(t, "", "count 6 --closed --workers 1 --max-memory 64M", "9862\n")
	wantOutput(t, "", "count 4", "0\n")
	wantOutput(t, "", "count 2 --piece king", "24\n")
	wantOutput(t, "", "count 2 --piece 0,1+1,1 --closed", "3\n")
	wantOutput(t, "", "count 1x5 --piece 0,1 --wrap left-right", "10\n")
	wantOutput(t, "", "count 1x5 --piece 0,1 --wrap top-bottom", "2\n")
}

func TestSplitPartsMakeTheWhole(t *testing.T) {
	const problem = "5x6 --closed"
	parts := output(t, "", "split "+problem+" --parts 4")
	var tours []string
	total := 0
	for part := range strings.Lines(parts) {
		tours = slices.AppendSeq(tours, strings.Lines(runWith(part, "list -").stdout))
		n, err := strconv.Atoi(strings.TrimSpace(output(t, part, "count -")))
		if err != nil {
			t.Fatal(err)
		}
		total += n
	}
	slices.Sort(tours)
	if want := slices.Sorted(strings.Lines(output(t, "", "list "+problem))); total != 8 || !slices.Equal(tours, want) {
		t.Errorf("the parts count %d tours and list %q, want 8 and %q", total, tours, want)
	}
	wantFailure(t, parts, "count -", exitBadInput, "more than one problem")
}

func TestSeedDrawsAtRandom(t *testing.T) {
	lines := func(args string) []string { return strings.Split(strings.TrimSpace(output(t, "", args)), "\n") }
	all, drawn := slices.Sorted(slices.Values(lines("list 3x4"))), lines("list 3x4 --seed 7 --limit 400")
	if kinds := slices.Compact(slices.Sorted(slices.Values(drawn))); len(drawn) != 400 || !slices.Equal(kinds, all) {
		t.Errorf("%d draws gave %d of the %d tours", len(drawn), len(kinds), len(all))
	}
	want, err := knightstour.Random{Seed: 7}.Solve(t.Context(), knightstour.Problem{Board: knightstour.MustBoard(6, 6)})
	if err != nil {
		t.Fatal(err)
	}
	wantOutput(t, "", "6 --seed 7", want.String()+"\n")
	wantFailure(t, "", "list 4 --seed 7 --limit 3", exitNo, "no tour")
}
