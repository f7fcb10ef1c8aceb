package main

import (
	"context"
	"encoding/json"
	"math/big"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/knightstour/knightstour"
)

// send makes a request as the page does, and returns the last reply.
func send(t *testing.T, req request) (last reply) {
	t.Helper()
	message, err := json.Marshal(req)
	if err != nil {
		t.Fatal(err)
	}
	respond(string(message), func(text string) {
		if last.Last {
			t.Errorf("a reply after the last: %s", text)
		}
		last = reply{}
		if err := json.Unmarshal([]byte(text), &last); err != nil {
			t.Fatal(err)
		}
	})
	if !last.Last {
		t.Fatal("no last reply")
	}
	return last
}

// words returns all that a reply says.
func words(r reply) string {
	if r.Verdict == nil {
		return r.Error
	}
	return r.Verdict.Headline + ": " + r.Verdict.Detail
}

func pasting(text string) string { return "mode=read&text=" + url.QueryEscape(text) }

const ring = "1 4 7\n6 # 2\n3 8 5"

func TestAnswers(t *testing.T) {
	for _, c := range []struct{ op, address, want string }{
		{"answer", "closed=yes&start=c3", "A closed tour: All 64 squares, once each, from c3"},
		{"answer", "rows=1&cols=1", "The one square"},
		{"answer", "rows=4&cols=4", "The longest path visits 15 of the 16 squares."},
		{"answer", "rows=5&cols=5&closed=yes", "The longest closed path visits 24 of the 25 squares."},
		{"answer", "start=a1&clues=b1", "That cannot be asked"},
		{"answer", "rows=5&cols=5&goal=turns", "A tour with 20 turns: It is proved that none has fewer."},
		{"answer", "rows=4&cols=4&goal=crossings", "The longest path visits 15 of the 16 squares."},
		{"answer", "rows=5&cols=5&goal=uncrossed", "The longest path visits 11 of the 25 squares."},
		{"answer", "wrap=both&goal=uncrossed", "Not for this problem"},
		{"answer", "mode=watch&rows=4&cols=4&method=backtracking&no-proofs=yes&step=1", "Number 1 on a4"},
		{"answer", "mode=watch&rows=4&cols=4&method=backtracking&no-proofs=yes&step=9999", "A complete search found none."},
		{"answer", "mode=watch&rows=4&cols=4&no-proofs=yes&step=9999", "A dead end"},
		{"tally", "rows=6&cols=6&closed=yes&tally=count", "9,862 tours: Counted exactly. A cycle counts once"},
		{"tally", "rows=5&cols=5&tally=count", "1,728 tours"},
		{"tally", "rows=3&cols=3&holes=b2&closed=yes&tally=count", "1 tour:"},
		{"tally", "rows=4&cols=4&tally=estimate", "0 tours: This estimate is exact."},
		{"answer", "mode=watch&rows=5&cols=5&closed=yes&method=backtracking", "there is no search to watch"},
		{"answer", "mode=watch&start=a1&step=1", "Number 1 on a1: Exits: b3 has 5, c2 has 5."},
		{"answer", "mode=watch&method=warnsdorff-textbook&start=e3&step=999", "A dead end"},
		{"answer", "mode=watch&clues=d4:9", "Not for this problem: Warnsdorff's rule does not take clues in the middle of the tour; use the Solve tab."},
		{"answer", "mode=watch&rows=5&cols=5&method=backtracking-textbook&step=24", "Back from a3: Every move from b5 has been tried."},
		{"answer", "mode=play&rows=4&cols=4", "This game cannot be won: There is no tour."},
		{"answer", "mode=play&rows=4&cols=4&played=a1", "This game cannot be won: There is no tour."},
		{"puzzle", "mode=play&rows=4&cols=4", "where there is no tour"},
		{"answer", "symmetry=half-turn", "There is a closed tour with this symmetry."},

		{"open", pasting(ring), "A closed tour: All 8 squares, once each, from a3 to b1"},
		{"open", pasting("1 4 7\n6 . 2\n3 8 5"), "See “Marks for holes”"},
		{"open", pasting("a3 c2 a1 b3 c1 a2 c3 b1") + "&rows=3&cols=3&holes=b2&on-board=yes", "A closed tour"},
		{"open", pasting("1 2\n4 3") + "&piece=king", "A closed tour"},
		{"open", pasting("1 4 7\n6 # 3\n2 8 5"), "Not a tour: 1 to 2 is not a knight's move"},
		{"open", pasting(`{"board":{"rows":3,"cols":4},"squares":["0,0"]}`), "Not a tour"},
		{"open", pasting(`{"board":{"rows":40000,"cols":40000}}`), "too large for this page"},
		{"open", pasting(`{"board":{"rows":3,"cols":4},"colour":1}`), "cannot be read as a puzzle"},
		{"open", pasting("My \"board\"\n" + ring), "A closed tour"},
		{"open", pasting("```json\n{\"board\" : {\"rows\":3,\"cols\":4}}\n```"), "A puzzle"},
		{"open", pasting("1,,,10\n,9,,\n3,,,8"), "If it is a puzzle, write a dot in each empty square."},
		{"open", pasting("to be or not to be"), "cannot be read"},
		{"answer", pasting("1 . .\n. # 2\n. . ."), "An easy puzzle: Read as 2 clues on 3x3 with 1 hole."},
		{"answer", pasting("1 . . .\n. . . .\n. . . ."), "A puzzle with several solutions"},
		{"answer", pasting("1 . . .\n. . . .\n. . . .\n. . . 4/6"), "A puzzle with no solution: Read as 1 clue and 1 square with choices"},
	} {
		if got := words(send(t, request{Op: c.op, Address: c.address})); !strings.Contains(got, c.want) {
			t.Errorf("%s %s: %q, want %q", c.op, c.address, got, c.want)
		}
	}
}

func TestCountAndEstimateAdviseOnlyWhatWorks(t *testing.T) {
	for problem, estimable := range map[string]bool{"": true, "&closed=yes&symmetry=half-turn": false, "&clues=d4:9": false} {
		address := "rows=30&cols=30" + problem
		s, _ := parseAddress(address)
		ctx, cancel := context.WithCancel(t.Context())
		endless = ctx
		s.count(func(r reply) {
			cancel()
			if r.Verdict != nil && strings.Contains(words(r), "estimate") != estimable {
				t.Errorf("%s: a count opens with %q", address, words(r))
			}
		})
		endless = context.Background()
		if estimable {
			continue
		}
		got := words(send(t, request{Op: "tally", Address: address + "&tally=estimate"}))
		if !strings.HasPrefix(got, "No estimate") || strings.Contains(got, "count") {
			t.Errorf("%s: an estimate gives %q", address, got)
		}
	}
}

func TestLinesLeapAsThePieceDoes(t *testing.T) {
	sc := send(t, request{Op: "answer", Address: "rows=4&cols=5&wrap=both&closed=yes"}).Scene
	if len(sc.Lines) != 20 {
		t.Fatalf("%d lines, want 20", len(sc.Lines))
	}
	for _, l := range sc.Lines {
		lands := (l[0]/5+l[2]+4)%4*5 + (l[0]%5+l[3]+5)%5
		if lands != l[1] || !slices.Contains(sc.Board.Moves(), knightstour.Move{Row: l[2], Col: l[3]}) {
			t.Errorf("%v is no move", l)
		}
	}
}

func TestAVagueEstimateGivesNoError(t *testing.T) {
	for uncertainty, want := range map[float64]string{0.032: "About 12,300 tours: Estimated, with a standard error of 3.2%.", 4e5: "Perhaps 12,300 tours: A first guess"} {
		v := newState().roughly(knightstour.Estimate{Count: big.NewFloat(12345), Uncertainty: uncertainty})
		if got := words(reply{Verdict: v}); !strings.HasPrefix(got, want) {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
