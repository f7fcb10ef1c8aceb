package main

import (
	"strings"
	"testing"
)

func set(key, value string) change { return change{Action: "set", Key: key, Value: value} }

func touch(action, squares string) change { return change{Action: action, Squares: squares} }

func TestChanges(t *testing.T) {
	for _, c := range []struct {
		from   string
		change change
		want   string // the address, or the error
	}{
		{"holes=b8", touch("holes", "a8,b8,c8,b8"), "holes=a8,b8,c8"},
		{"holes=a8,b8,a1", touch("holes", "a8,b8,c8"), "holes=a1"},
		{"symmetry=quarter-turn", touch("holes", "b8"), "holes=b8,h7,a2,g1&symmetry=quarter-turn"},
		{"cols=6&symmetry=quarter-turn", touch("holes", "b8"), "cols=6&holes=b8&symmetry=quarter-turn"},
		{"cols=6&symmetry=mirror-left-right", touch("holes", "b8"), "cols=6&holes=b8,e8&symmetry=mirror-left-right"},
		{"symmetry=mirror-antidiagonal", touch("holes", "b8"), "holes=b8,h2&symmetry=mirror-antidiagonal"},
		{"symmetry=mirror-diagonal", touch("holes", "b8"), "holes=b8,a7&symmetry=mirror-diagonal"},
		{"cols=1&symmetry=mirror-top-bottom", touch("holes", "a7"), "cols=1&holes=a7,a2&symmetry=mirror-top-bottom"},
		{"rows=1&cols=64&symmetry=half-turn", touch("holes", "a1"), "rows=1&cols=64&holes=a1,bl1&symmetry=half-turn"},
		{"rows=1&cols=1", touch("holes", "a1"), "The board has no square left."},
		{"rows=5", set("rows", ""), "A whole number from 1 to 64 is needed."},
		{"start=a8&end=a1", touch("holes", "a8"), "holes=a8&end=a1"},
		{"start=a8", touch("end", "a8"), "end=a8"},
		{"start=a8", touch("start", "a8"), ""},
		{"holes=a8", touch("start", "a8"), "a8 is a hole."},
		{"holes=a8,h8&start=g8&tally=count", set("cols", "5"), "cols=5&holes=a8"},
		{"holes=a8,c1&start=a2&end=h7", set("rows", "7"), "rows=7&holes=c1&start=a2&end=h7"},
		{"holes=a8,c1&start=a2&end=h7", set("rows", "12"), "rows=12&holes=a8,c1&start=a2&end=h7"},
		{"cols=7", touch("holes", "c4"), "cols=7&holes=c4"},
		{"tally=count", set("seed", "4"), "seed=4"},
		{"mode=play&start=a1&end=b1", change{Action: "unclue"}, "mode=play"},
		{"start=a1&clues=b1:2", change{Action: "unclue"}, "start=a1"},
		{"clues=a8:9&played=c7:8", change{Action: "undo"}, "clues=a8:9&next=8"},
		{"holes=a8", set("rows", "65"), "A board of 65x8 is too large for this page, which goes up to 64x64."},
		{"clues=a1:5&played=b1", set("piece", "1,3"), "piece=camel"},
		{"clues=a1:5&played=b1", set("closed", "yes"), "closed=yes&clues=a1:5"},
		{"step=9&played=b1", set("mode", "watch"), "mode=watch&step=9&played=b1"},
		{"step=9", set("method", "backtracking"), "method=backtracking"},

		{"played=a8&hint=yes", touch("play", "c7"), "played=a8,c7"},
		{"played=a8", touch("play", "b8"), "b8 is not one move from number 1 on a8."},
		{"start=a8", touch("play", "c7"), "start=a8&played=c7:2"},
		{"end=a8", touch("play", "c7"), "end=a8&played=c7"},
		{"clues=a8:9", touch("play", "c7"), "clues=a8:9&played=c7:10"},
		{"clues=a8:9", touch("play", "a8"), "clues=a8:9&next=8"},
		{"clues=a8:9&played=c7:8", touch("play", "e8"), "clues=a8:9&played=c7:8,e8:7"},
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
	for _, c := range []struct {
		from   string
		change change
		want   string
	}{
		{"holes=a8", set("rows", "5"), "no room"},
		{"start=a8", set("rows", "5"), "no room"},
		{"end=a8", set("rows", "5"), "no room"},
		{"clues=a8:3", set("rows", "5"), "The clues"},
		{"played=a8", set("rows", "5"), "a new game"},
		{"holes=b1&start=a1&end=c5", set("rows", "5"), ""},
		{"start=a1", touch("holes", "a1"), "removed the start from a1"},
		{"end=h8&symmetry=half-turn", touch("holes", "a1"), "removed the end from h8"},
		{"end=a1", touch("start", "a1"), "removed the end from a1"},
		{"start=a1", touch("start", "a1"), ""},
	} {
		got := send(t, request{Op: "open", Address: c.from, Change: c.change}).Page.Notice
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s, %+v: notice %q, want %q", c.from, c.change, got, c.want)
		}
	}
}
