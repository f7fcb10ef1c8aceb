package main

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestLongest(t *testing.T) {
	t.Chdir(t.TempDir())
	const says = "knightstour: this visits 7 of 8 squares, and none is longer\n"
	for args, want := range map[string]outcome{
		"3 --without b1 --played a3,c2 --longest":                {exitDone, "1 4 7\n6 . 2\n3 # 5\n", says},
		"3 --without b1 --played a3,c2 --longest --at 7":         {exitDone, "c3\n", says},
		"3 --without b1 --played a3,c2 --longest -o p.svg":       {exitDone, "", says},
		"3 --without b2 --played a3,c2 --longest":                {exitDone, ringGrid, ""},
		"3 --without b1 --played a3,c2 --longest --format moves": {exitDone, "a3\nc2\na1\nb3\nc1\na2\nc3\n", says},
	} {
		if got := runWith("", args); got != want {
			t.Errorf("%s = %+v, want %+v", args, got, want)
		}
	}
	wantInFile(t, "p.svg", "visited: 7 of 8")
	wantFailure(t, "", "4 --longest --at 16", exitBadInput, "has 15 squares")
	wantFailure(t, "", "4 --longest --solver tiling", exitBadInput, "takes no --solver")
}

func TestNoTourOffersLongestWhereItApplies(t *testing.T) {
	wantFailure(t, "", "4", exitNo, "; --longest visits")
	wantFailure(t, "", "201 --closed", exitNo, "; --longest visits")
	for args, why := range map[string]string{
		"-":                                   "a clue is in the middle",
		"3 --start b2 --end a1":               "no path joins the ends",
		"8 --closed --start a1 --avoid a1-b3": "no cycle passes the start",
		"20001 --closed --at 1":               "the board is too large",
		"4 --solver backtracking":             "it takes no solver",
	} {
		got := runTimeless(t, ". . . .\n. 7 . .\n. . . .\n. . . .", args)
		if got.status != exitNo || strings.Contains(got.stderr, "--longest") {
			t.Errorf("%s = %+v, though %s", args, got, why)
		}
	}
}

// No proof comes soon on a large board with many holes.
func TestLongestGivesTheBestSoFar(t *testing.T) {
	t.Parallel()
	var board strings.Builder
	holes := rand.New(rand.NewPCG(1, 2))
	for range 70 {
		for range 70 {
			board.WriteByte("###......."[holes.IntN(10)])
		}
		board.WriteByte('\n')
	}
	var got outcome
	for looks := int32(16); got.stdout == "" && looks < 1<<16; looks *= 2 { // until they are enough for a first path
		con := &console{stdin: strings.NewReader(board.String())}
		got = runOn(&impatient{Context: t.Context(), patience: looks}, con, "- --longest")
	}
	if got.status != exitUnanswered || !strings.Contains(got.stderr, "the best so far visits") ||
		!strings.Contains(got.stderr, "interrupted") {
		t.Fatalf("status %d, %q", got.status, got.stderr)
	}
	if checked := runWith(got.stdout, "check -"); checked.status != exitDone {
		t.Errorf("the path is faulty: %s", checked.stderr)
	}
}

func TestTrimmedBoardHasATour(t *testing.T) {
	for _, format := range []string{"grid", "json"} {
		board := output(t, runWith("", "4 --longest --trim --format "+format).stdout, "- --format moves")
		if got := len(strings.Fields(board)); got != 15 {
			t.Errorf("from %s, the tour has %d squares", format, got)
		}
	}
	wantFailure(t, "", "4 --trim", exitBadInput, "needs --longest")
}
