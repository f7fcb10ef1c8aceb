package main

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"github.com/knightstour/knightstour"
)

// The ring is 3x3 without its centre. Once a3 and c2 are played, it has one tour.
const (
	ring      = "3 --without b2 --played a3,c2"
	ringGrid  = "1 4 7\n6 # 2\n3 8 5\n"
	ringMoves = "a3\nc2\na1\nb3\nc1\na2\nc3\nb1\n"
	ringJSON  = `{"board":{"rows":3,"cols":3,"holes":["1,1"]},"squares":["0,0","1,2","2,0","0,1","2,2","1,0","0,2","2,1"]}` + "\n"
	ringIs    = "closed tour of 3x3 with 1 hole, a3 to b1\n" +
		"symmetry: quarter-turn, half-turn, three-quarter-turn, mirror-left-right, mirror-top-bottom, mirror-diagonal, mirror-antidiagonal\n"
)

func TestFormats(t *testing.T) {
	wantOutput(t, "", ring, ringGrid)
	wantOutput(t, "", "solve "+ring+" --format grid", ringGrid)
	wantOutput(t, "", ring+" --format moves", ringMoves)
	wantOutput(t, "", ring+" --format json", ringJSON)
	wantOutput(t, "", ring+" --at 08", "b1\n")
	wantOutput(t, "", "40000 --start c3 --closed --at 1", "c3\n")
}

// The sizes cross a batch, fill one exactly, and reach files of three letters.
func TestStreamsAgreeWithThePackage(t *testing.T) {
	for _, b := range []knightstour.Board{knightstour.MustBoard(1, 1), knightstour.MustBoard(64, 64), knightstour.MustBoard(13, 750)} {
		tour, err := knightstour.Solve(t.Context(), knightstour.Problem{Board: b})
		if err != nil {
			t.Fatal(err)
		}
		var moves strings.Builder
		for _, s := range tour.All() {
			moves.WriteString(b.Name(s) + "\n")
		}
		wantOutput(t, "", b.String(), tour.String()+"\n")
		wantOutput(t, "", b.String()+" --format moves", moves.String())
	}
}

func TestEverySolverHonoursTheFlags(t *testing.T) {
	for _, solver := range []string{"auto", "backtracking", "warnsdorff", "warnsdorff --seed 7", "tiling", "enumerator"} {
		tour := output(t, "", "6x8 --start c3 --end 0,0 --solver "+solver)
		wantOutput(t, tour, "check -", "open tour of 6x8, c3 to a6\n")
		tour = output(t, "", "6x8 --start c3 --closed --solver "+solver)
		if got := output(t, tour, "check -"); !strings.HasPrefix(got, "closed tour of 6x8, c3 to ") {
			t.Errorf("%s gave %q", solver, got)
		}
	}
}

func TestSeed(t *testing.T) {
	first := output(t, "", "8 --solver warnsdorff --seed 1")
	wantOutput(t, "", "8 --solver warnsdorff --seed 1", first)
	if output(t, "", "8 --solver warnsdorff --seed 2") == first {
		t.Error("seeds 1 and 2 gave the same tour")
	}
}

func TestNoAnswer(t *testing.T) {
	wantFailure(t, "", "7 --start a2", exitNo, "colour")
	wantFailure(t, "", "list 7 --start a2", exitNo, "colour")
	wantFailure(t, "", "split 7 --start a2 --parts 2", exitNo, "colour")
	wantFailure(t, "", "8 --solver warnsdorff-textbook --start e3", exitUnanswered, "dead end on a4 after 60 of 64")
	wantFailure(t, "", "1x100000000", exitNo, "one square wide")
	wantFailure(t, "", "4097x4096", exitUnanswered, "--format moves")
	wantFailure(t, "", "4097x4096 --format json", exitUnanswered, "--format moves")
	wantFailure(t, "", "99999999999999999999", exitUnanswered, "too large")
	wantFailure(t, "", "count 1000", exitUnanswered, "too large")
	wantFailure(t, "", "count 8 --closed --max-memory 1M", exitUnanswered, "allow more (--max-memory)")
}

func TestTerminalGrid(t *testing.T) {
	const want = `3 |[1] 4  7
2 | 6  #  2
1 | 3 [8] 5
    a  b  c
` + "closed tour of 3x3 with 1 hole, a3 to b1\n"
	plain := runOn(t.Context(), &console{stdoutIsTerminal: true, noColour: true}, ring).stdout
	if diff := cmp.Diff(want, strings.ReplaceAll(plain, " \n", "\n")); diff != "" {
		t.Errorf("without colour (-want +got):\n%s", diff)
	}
	wantOutput(t, plain, "check -", ringIs)

	coloured := runOn(t.Context(), &console{stdoutIsTerminal: true}, ring).stdout
	bare := strings.NewReplacer(styleFirst, "", styleLast, "", styleFaint, "", styleReset, "").Replace(coloured)
	if bare != plain || !strings.Contains(coloured, styleFirst+"[1]"+styleReset) || !strings.Contains(coloured, styleLast+"[8]"+styleReset) {
		t.Errorf("in colour: %q", coloured)
	}
}

func TestFailedOutput(t *testing.T) {
	full := writerFunc(func([]byte) (int, error) { return 0, errors.New("disk full") })
	for _, args := range []string{"8", "8 --at 1", "40000 --format moves", "list 8", "list 3x4", "count 5", "split 5 --parts 2", "check -", "--version", "--help", "list --version", "list -h"} {
		got := runOn(t.Context(), &console{stdin: strings.NewReader(ringGrid), stdout: full}, args)
		if want := (outcome{exitBadInput, "", "knightstour: disk full\n"}); got != want {
			t.Errorf("knightstour %s = %+v, want %+v", args, got, want)
		}
	}
}

func TestStoppedListOfMovesEndsWithAWholeLine(t *testing.T) {
	for _, side := range []string{"300", "500", "700", "40000"} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			var printed strings.Builder
			stdout := writerFunc(func(text []byte) (int, error) {
				cancel()
				return printed.Write(text)
			})
			got := runOn(ctx, &console{stdout: stdout}, side+" --format moves")
			if text := printed.String(); got.status != exitUnanswered || !strings.HasSuffix(text, "\n") {
				t.Errorf("side %s: status %d after %q", side, got.status, text[max(len(text)-20, 0):])
			}
		})
	}
}

func TestBoxesAndLinks(t *testing.T) {
	for _, format := range []string{"grid", "moves", "json"} {
		tour := output(t, "", "2x3x4 --start a1@2 --format "+format)
		if got := output(t, tour, "check -"); !strings.Contains(got, "tour of 2x3x4, a1@2 to") {
			t.Errorf("%s is checked as %q", tour, got)
		}
	}
	wantOutput(t, "", "2x1x2 --piece wazir --played a1@1,b1@1 --spell abcd", "a b\n\nd c\n")
	wantOutput(t, `{"board":{"rows":1,"cols":3,"links":["0,0-0,2","0,2-0,1"]}}`, "- --start a1", "1 3 2\n")
	wantFailure(t, "", "0x2x2", exitBadInput, "at least one layer")
}
