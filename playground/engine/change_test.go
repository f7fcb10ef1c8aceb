package main

import (
	"slices"
	"strings"
	"testing"
)

func TestChanges(t *testing.T) {
	set := func(key, value string) change { return change{Action: "set", Key: key, Value: value} }
	touch := func(action string, cells ...int) change { return change{Action: action, Cells: cells} }
	for _, c := range []struct {
		from   string
		change change
		want   string // the address, or the error
	}{
		{"holes=b8", touch("holes", 0, 1, 2, 1), "holes=a8,b8,c8"},
		{"holes=a8,b8,a1", touch("holes", 0, 1, 2), "holes=a1"},
		{"symmetry=quarter-turn", touch("holes", 1), "holes=b8,h7,a2,g1&symmetry=quarter-turn"},
		{"cols=6&symmetry=quarter-turn", touch("holes", 1), "cols=6&holes=b8&symmetry=quarter-turn"},
		{"cols=6&symmetry=mirror-left-right", touch("holes", 1), "cols=6&holes=b8,e8&symmetry=mirror-left-right"},
		{"symmetry=mirror-antidiagonal", touch("holes", 1), "holes=b8,h2&symmetry=mirror-antidiagonal"},
		{"start=a8&end=a1", touch("holes", 0), "holes=a8&end=a1"},
		{"start=a8", touch("end", 0), "end=a8"},
		{"start=a8", touch("start", 0), ""},
		{"holes=a8", touch("start", 0), "a8 is a hole."},
		{"holes=a8,h8&start=g8&tally=count", set("cols", "5"), "cols=5&holes=a8"},
		{"holes=a8", set("rows", "65"), "A board of 65x8 is too large for this page, which goes up to 64x64."},
		{"clues=a1:5&played=b1", set("piece", "1,3"), "piece=camel"},
		{"clues=a1:5&played=b1", set("closed", "yes"), "closed=yes&clues=a1:5"},
		{"step=9&played=b1", set("mode", "watch"), "mode=watch&step=9&played=b1"},
		{"step=9", set("method", "backtracking"), "method=backtracking"},

		{"played=a8&hint=yes", touch("play", 10), "played=a8,c7"},
		{"played=a8", touch("play", 1), "b8 is not one move from number 1 on a8."},
		{"start=a8", touch("play", 10), "start=a8&played=c7:2"},
		{"end=a8", touch("play", 10), "end=a8&played=c7"},
		{"clues=a8:9", touch("play", 10), "clues=a8:9&played=c7:10"},
		{"clues=a8:9", touch("play", 0), "clues=a8:9&next=8"},
		{"clues=a8:9&played=c7:8", touch("play", 4), "clues=a8:9&played=c7:8,e8:7"},
		{"clues=a8:9&played=c7:10,b6:8", change{Action: "undo"}, "clues=a8:9&played=c7:10&next=8"},
		{"clues=a8:9&next=10", change{Action: "next", Count: -1}, "clues=a8:9&next=8"},
	} {
		r := send(t, request{Op: "open", Address: c.from, Change: c.change})
		got := r.Error
		if got == "" {
			got = *r.Address
		}
		if got != c.want {
			t.Errorf("%s, %+v: %q, want %q", c.from, c.change, got, c.want)
		}
	}
}

func TestFollowingHintsWins(t *testing.T) {
	puzzle := send(t, request{Op: "puzzle", Address: "mode=play&rows=5&cols=6&level=medium", Seed: 1})
	if got := words(send(t, request{Op: "answer", Address: *puzzle.Address})); !strings.Contains(got, "A medium puzzle") {
		t.Errorf("the puzzle is introduced as %q", got)
	}
	for _, address := range []string{"mode=play&rows=5&cols=5", "mode=play&rows=5&cols=6&closed=yes&end=c3", *puzzle.Address} {
		for {
			address = *send(t, request{Op: "open", Address: address, Change: change{Action: "hint"}}).Address
			r := send(t, request{Op: "answer", Address: address})
			if hints := r.Scene.Marks[hintMark]; len(hints) > 0 {
				address = *send(t, request{Op: "open", Address: address, Change: change{Action: "play", Cells: hints[:1]}}).Address
				continue
			}
			if r.Verdict.Headline != "You have won" || slices.Contains(r.Scene.Numbers, 0) {
				t.Errorf("%s: %s", address, words(r))
			}
			break
		}
	}
}

func TestALostGameNamesTheSlip(t *testing.T) {
	r := send(t, request{Op: "answer", Address: "mode=play&rows=5&cols=5&played=b1,c3,d5"}) // b1 is of the scarcer colour
	if want := "This game can no longer be won: It was lost with number 1, on b1."; words(r) != want || *r.Rewind != 0 {
		t.Errorf("%q, want %q", words(r), want)
	}
}
