package main

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/knightstour/knightstour"
)

func TestDictionaryOrder(t *testing.T) {
	for _, problem := range []string{"3x7", "4x5 --start a1", "3 --piece king --end b2", "5x6 --closed --start c3"} {
		// A square's row is its rank backwards.
		key := func(tour string) (squares []int) {
			for name := range strings.FieldsSeq(tour) {
				squares = append(squares, 100*int('9'-name[1])+int(name[0]-'a'))
			}
			return squares
		}
		want := slices.SortedFunc(strings.Lines(output(t, "", "list "+problem)), func(a, b string) int { return slices.Compare(key(a), key(b)) })
		wantOutput(t, "", "list "+problem+" --solver backtracking --order dictionary", strings.Join(want, ""))
		for _, solver := range []string{"backtracking", "backtracking-textbook"} {
			wantOutput(t, "", problem+" --format moves --order dictionary --solver "+solver, strings.ReplaceAll(want[0], " ", "\n"))
		}
	}
}

func TestOrderAndStatsAgreeWithThePackage(t *testing.T) {
	moves := []knightstour.Move{{Row: -1, Col: 2}, {Row: 2, Col: 1}, {Row: 1, Col: 2}, {Row: -2, Col: 1}, {Row: -2, Col: -1}, {Row: -1, Col: -2}, {Row: 1, Col: -2}, {Row: 2, Col: -1}}
	var events map[bool]int
	trace := func(e knightstour.Event) { events[e.Retreat]++ }
	for name, solver := range map[string]knightstour.Solver{
		"backtracking":          knightstour.Backtracking{Order: moves, Trace: trace},
		"backtracking-textbook": knightstour.Backtracking{Order: moves, Trace: trace, NoPrune: true},
		"warnsdorff":            knightstour.Warnsdorff{Order: moves, Trace: trace},
	} {
		events = map[bool]int{}
		tour, err := solver.Solve(t.Context(), knightstour.Problem{Board: knightstour.MustBoard(5, 5)})
		if err != nil {
			t.Fatal(err)
		}
		stats := regexp.MustCompile(fmt.Sprintf(`^advances %d, retreats %d, time \d+\.\d+s\n$`, events[false], events[true]))
		for _, order := range []string{" -1,2;2,1;1,2;-2,1;-2,-1;-1,-2;1,-2;2,-1", "=[(-1,2),(2,1),(1,2),(-2,1),(-2,-1),(-1,-2),(1,-2),(2,-1)]"} {
			commands := []string{"5"}
			if name != "warnsdorff" {
				commands = append(commands, "list 5 --limit 1 --format grid")
			}
			for _, command := range commands {
				args := command + " --stats --solver " + name + " --order" + order
				if got := runWith("", args); got.stdout != tour.String()+"\n" || !stats.MatchString(got.stderr) {
					t.Errorf("knightstour %s = %+v, want\n%v\nand %v", args, got, tour, stats)
				}
			}
		}
	}
	wantOutput(t, "", "5 --solver backtracking --order clockwise", output(t, "", "5 --solver backtracking"))
}

func TestStatsOfOtherEndings(t *testing.T) {
	for args, want := range map[string]string{
		"8 --stats": `^time [\d.]+s\n$`,
		"8 --stats --solver warnsdorff-textbook --start e3": `^advances 60, retreats 0, time .*\nknightstour: gave up`,
	} {
		if got := runWith("", args); !regexp.MustCompile(want).MatchString(got.stderr) {
			t.Errorf("knightstour %s said %q, want %s", args, got.stderr, want)
		}
	}
}

func TestStatsOfAStoppedSearch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, interrupt := context.WithCancel(t.Context())
		interrupt()
		got := runOn(ctx, &console{}, "30 --stats --solver backtracking-textbook")
		if want := "advances 0, retreats 0, time 0.000000s\nknightstour: stopped: interrupted\n"; got.stderr != want {
			t.Errorf("got %q, want %q", got.stderr, want)
		}
	})
}

func TestBadSearchFlags(t *testing.T) {
	for args, says := range map[string]string{
		"8 --order dictionary":                                   "--order needs --solver backtracking",
		"list 5 --order dictionary":                              "--order needs --solver backtracking",
		"8 --solver backtracking --order 1,2,3":                  "not an order",
		"8 --solver backtracking --order alphabet":               "not an order",
		"8 --solver backtracking --order":                        "--order",
		"8 --solver backtracking --order 1,2;2,1":                "each of these moves once: -2,1 -1,2",
		"8 --solver backtracking --order dictionary --wrap both": "wrapped board",
		"8 --animate-search -o x.gif":                            "--animate-search needs --solver",
		"8 --solver backtracking --animate-search":               "needs -o",
		"8 --solver backtracking --animate-search -o x.png":      ".svg or .gif",
	} {
		wantFailure(t, "", args, exitBadInput, says)
	}
}

func TestNoProofs(t *testing.T) {
	got := runWith("", "3 --start a1 --solver backtracking-textbook --no-proofs --stats")
	if got.status != exitNo || !strings.HasPrefix(got.stderr, "advances 15, retreats 15") { // both ways round the ring
		t.Errorf("got %+v", got)
	}
	wantFailure(t, "", "5 --start b5 --solver warnsdorff-textbook --no-proofs", exitUnanswered, "at a dead end")
	wantFailure(t, "", "5 --no-proofs", exitBadInput, "needs --solver")
	wantFailure(t, "", "list 5 --no-proofs", exitBadInput, "needs --solver")
}
