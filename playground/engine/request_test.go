package main

import (
	"encoding/json"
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
		{"tally", "rows=6&cols=6&closed=yes&tally=count", "9,862 tours: Counted exactly. A cycle counts once"},
		{"tally", "rows=5&cols=5&tally=count", "1,728 tours"},
		{"tally", "rows=3&cols=3&holes=b2&closed=yes&tally=count", "1 tour:"},
		{"tally", "rows=4&cols=4&tally=estimate", "0 tours: This estimate is exact."},
		{"answer", "mode=watch&rows=5&cols=5&closed=yes&method=backtracking", "there is no search to watch"},
		{"answer", "mode=watch&start=a1&step=1", "Number 1 on a1: Exits: b3 has 5, c2 has 5."},
		{"answer", "mode=watch&method=warnsdorff-textbook&start=e3&step=999", "A dead end"},
		{"answer", "mode=watch&clues=d4:9", "Not for this problem"},
		{"answer", "symmetry=half-turn", "There is a closed tour with this symmetry."},

		{"open", pasting(ring), "A closed tour: All 8 squares, once each, from a3 to b1"},
		{"open", pasting("1 4 7\n6 . 2\n3 8 5"), "See “Marks for holes”"},
		{"open", pasting("a3 c2 a1 b3 c1 a2 c3 b1") + "&rows=3&cols=3&holes=b2&on-board=yes", "A closed tour"},
		{"open", pasting("1 2\n4 3") + "&piece=king", "A closed tour"},
		{"open", pasting("1 4 7\n6 # 3\n2 8 5"), "Not a tour: 1 to 2 is not a knight's move"},
		{"open", pasting(`{"board":{"rows":3,"cols":4},"squares":["0,0"]}`), "Not a tour"},
		{"open", pasting(`{"board":{"rows":40000,"cols":40000}}`), "too large for this page"},
		{"open", pasting(`{"board":{"rows":3,"cols":4},"colour":1}`), "cannot be read as a puzzle"},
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

func TestWatchingInAnyOrderFollowsTheTrace(t *testing.T) {
	const address = "mode=watch&rows=3&cols=4&method=backtracking-textbook"
	s, _ := parseAddress(address)
	var events []knightstour.Event
	if _, err := methods[s.method].solver(func(e knightstour.Event) { events = append(events, e) }).Solve(t.Context(), s.problem()); err != nil {
		t.Fatal(err)
	}
	for _, step := range []int{0, 1, 2, 9, 9, 3, len(events) - 1, len(events), len(events) + 5, 0} {
		want, numbers := search{Over: step >= len(events)}, make([]int, 12)
		for _, e := range events[:min(step, len(events))] {
			if numbers[e.Square.Row*4+e.Square.Col] = e.Number; e.Retreat {
				numbers[e.Square.Row*4+e.Square.Col] = 0
				want.Retreats++
			} else {
				want.Advances++
			}
		}
		got := send(t, request{Op: "answer", Address: address, Step: new(int64(step))})
		if *got.Search != want || !slices.Equal(got.Scene.Numbers, numbers) {
			t.Errorf("step %d: %+v %v, want %+v %v", step, *got.Search, got.Scene.Numbers, want, numbers)
		}
	}
}

func TestSavedTextReadsBack(t *testing.T) {
	for address, formats := range map[string][]string{
		"rows=5&cols=6&closed=yes":                    {"grid", "moves", "json"},
		"rows=4&cols=4&end=a1":                        {"grid", "json"},
		"mode=play&rows=5&cols=5&clues=a1:3&end=c3":   {"grid", "json"},
		"mode=play&rows=5&cols=5&played=a1,b3,c5":     {"grid", "json"},
		"mode=watch&rows=5&cols=5&start=a1&step=1000": {"grid"},
	} {
		sc := send(t, request{Op: "answer", Address: address}).Scene
		for _, format := range formats {
			file := send(t, request{Op: "save", Address: address, Scene: sc, Format: format}).File
			if back := send(t, request{Op: "open", Address: pasting(file)}); !slices.Equal(back.Scene.Numbers, sc.Numbers) {
				t.Errorf("%s as %s:\n%s\nreads as %s", address, format, file, words(back))
			}
		}
	}
}
