package main

import (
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
		{"symmetry=mirror-diagonal", touch("holes", 1), "holes=b8,a7&symmetry=mirror-diagonal"},
		{"cols=1&symmetry=mirror-top-bottom", touch("holes", 1), "cols=1&holes=a7,a2&symmetry=mirror-top-bottom"},
		{"rows=1&cols=64&symmetry=half-turn", touch("holes", 0), "rows=1&cols=64&holes=a1,bl1&symmetry=half-turn"},
		{"rows=1&cols=1", touch("holes", 0), "The board has no square left."},
		{"rows=5", set("rows", ""), "A whole number from 1 to 64 is needed."},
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
func TestALossIsAnnounced(t *testing.T) {
	for from, want := range map[string]string{
		"holes=a1": "no room", "start=a1": "no room", "end=a1": "no room", "clues=a8:3": "The clues", "played=a8": "a new game",
		"holes=b8&start=a8&end=c8": "",
	} {
		got := send(t, request{Op: "open", Address: from, Change: change{Action: "set", Key: "rows", Value: "5"}}).Page.Notice
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: notice %q, want %q", from, got, want)
		}
	}
}
