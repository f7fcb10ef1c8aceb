package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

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

func TestAHintIsForTheNumberInHand(t *testing.T) {
	const puzzle = "mode=play&rows=5&cols=5&clues=a5,e5:3,c2:6,e4:10,a3:13,e2:16,b4:19,d1:22,c3:25"
	solution := send(t, request{Op: "answer", Address: strings.TrimPrefix(puzzle, "mode=play")}).Scene.Numbers
	for _, number := range []int{2, 4, 8, 12, 24} {
		address := *send(t, request{Op: "open", Address: fmt.Sprint(puzzle, "&next=", number), Change: change{Action: "hint"}}).Address
		r := send(t, request{Op: "answer", Address: address})
		if !slices.Equal(r.Scene.Marks[hintMark], []int{slices.Index(solution, number)}) || !strings.Contains(words(r), fmt.Sprintf("put number %d ", number)) {
			t.Errorf("number %d: %s", number, words(r))
		}
	}
}
