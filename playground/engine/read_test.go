package main

import (
	"slices"
	"strings"
	"testing"
)

const (
	openFromOne    = "1 4 7 10\n12 9 2 5\n3 6 11 8"
	openFromZero   = "0 3 6 9\n11 8 1 4\n2 5 10 7"
	faultyFromZero = "0 3 6 9\n11 8 1 5\n2 4 10 7"
)

func TestAPastedTextKeepsItsOwnNumbers(t *testing.T) {
	for _, c := range []struct {
		address, want string
		shift         int
	}{
		{pasting(openFromOne), "An open tour", 0},
		{pasting(openFromZero), "An open tour", 1},
		{pasting(faultyFromZero), "Not a tour: 3 to 4 is not a knight's move", 1},
		{pasting(faultyFromZero) + "&rows=3&cols=4&on-board=yes", "Not a tour: 3 to 4", 1},
		{pasting("0 3 6\n5 # 2\n1 7 4"), "Not a tour: 0 to 1", 1},
		{pasting("1 4 7\n6 0 2\n3 8 5") + "&origin=1", "A closed tour", 0},
		{pasting("1 4 7\n6 0 2\n3 8 5") + "&marks=0", "A closed tour", 0},
		{pasting("1 4 0 0\n0 0 2 0\n3 0 0 0") + "&marks=%23&as=tour", "Not a tour", 0},
		{pasting("(0,0) (1,2) (2,0) (0,1) (2,2) (1,0) (0,2) (2,1)") + "&rows=3&cols=3&holes=b2&on-board=yes", "A closed tour", 0},
		{pasting("1 0 0 10\n0 9 0 0\n3 0 0 8"), "puzzle: Read as 5 clues", 0},
		{pasting("1 4 7 10\n12 9 2 .\n3 6 11 8"), "An easy puzzle", 0},
		{pasting("0 . . 9\n. 8 . .\n2 . . 7") + "&origin=0", "puzzle: Read as 5 clues", 1},
	} {
		opened := send(t, request{Op: "open", Address: c.address})
		got := words(opened) + words(send(t, request{Op: "answer", Address: c.address}))
		if !strings.Contains(got, c.want) || opened.Scene.Shift != c.shift {
			t.Errorf("%s: %q with shift %d, want %q with %d", c.address, got, opened.Scene.Shift, c.want, c.shift)
		}
	}
}

func TestAPastedTourMustKeepTheTickedRules(t *testing.T) {
	for address, want := range map[string]string{
		pasting(openFromOne) + "&closed=yes":             "A tour, but it breaks a rule: It does not close",
		pasting(openFromOne) + "&symmetry=half-turn":     "A tour, but it breaks a rule",
		pasting(ring) + "&closed=yes&symmetry=half-turn": "A closed tour",
	} {
		if got := words(send(t, request{Op: "open", Address: address})); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %q, want %q", address, got, want)
		}
	}
}

func TestASavedClosedPuzzleHasOneSolution(t *testing.T) {
	puzzle := *send(t, request{Op: "puzzle", Address: "rows=5&cols=6&closed=yes&level=hard", Seed: 1}).Address
	sc := send(t, request{Op: "open", Address: puzzle}).Scene
	pasted := pasting(send(t, request{Op: "save", Address: puzzle, Scene: sc, Format: "grid"}).File)
	for rules, want := range map[string]string{"": "several solutions", "&closed=yes": "It has one solution"} {
		if got := words(send(t, request{Op: "answer", Address: pasted + rules})); !strings.Contains(got, want) {
			t.Errorf("with %q: %q, want %q", rules, got, want)
		}
	}
	adopted := send(t, request{Op: "open", Address: pasted + "&closed=yes", Change: change{Action: "adopt", Value: "tour"}})
	if adopted.Page.Settings["closed"] != "yes" || !slices.Equal(adopted.Scene.Numbers, sc.Numbers) {
		t.Errorf("to solve it gives %s", *adopted.Address)
	}
}

// An address cannot hold either board, so to adopt one would give another problem.
func TestABoxOrALinkedBoardIsReadButNotAdopted(t *testing.T) {
	for _, text := range []string{
		`{"board":{"layers":2,"rows":3,"cols":2}}`, `{"board":{"rows":1,"cols":2,"links":["0,0-0,1"]}}`,
	} {
		if files := send(t, request{Op: "open", Address: pasting(text)}).Scene.Files; !slices.Equal(files, []string{"a", "b"}) {
			t.Errorf("%s has the files %q", text, files)
		}
		r := send(t, request{Op: "open", Address: pasting(text), Change: change{Action: "adopt", Value: "tour"}})
		if !strings.Contains(r.Error, "cannot solve or play") {
			t.Errorf("%s is adopted, with the error %q", text, r.Error)
		}
	}
}
