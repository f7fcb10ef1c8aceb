package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/knightstour/knightstour"
)

func TestFollowingHintsWins(t *testing.T) {
	puzzle := send(t, request{Op: "puzzle", Address: "mode=play&rows=5&cols=6&difficulty=3", Seed: 1})
	if got := words(send(t, request{Op: "answer", Address: *puzzle.Address})); !strings.Contains(got, "A puzzle of difficulty 3.") {
		t.Errorf("the puzzle is introduced as %q", got)
	}
	for _, address := range []string{"mode=play&rows=5&cols=5", "mode=play&rows=5&cols=6&closed=yes&end=c3", *puzzle.Address} {
		for {
			address = *send(t, request{Op: "open", Address: address, Change: change{Action: "hint"}}).Address
			r := send(t, request{Op: "answer", Address: address})
			if r.Next != 0 {
				address = *send(t, request{Op: "open", Address: address, Change: change{Action: "set", Key: "next", Value: fmt.Sprint(r.Next)}}).Address
				r = send(t, request{Op: "answer", Address: address})
			}
			if hints := r.Scene.Marks[hintMark]; len(hints) > 0 {
				b := r.Scene.Board
				name := b.Name(knightstour.Sq(hints[0]/b.Cols(), hints[0]%b.Cols()))
				address = *send(t, request{Op: "open", Address: address, Change: touch("play", name)}).Address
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

func TestAnImpossiblePuzzleIsNotBlamedOnAMove(t *testing.T) {
	const puzzle = "mode=play&rows=6&cols=6&clues=a6,c2:20"
	want := words(send(t, request{Op: "answer", Address: puzzle}))
	got := words(send(t, request{Op: "answer", Address: puzzle + "&played=b4:2,d3:3"}))
	if got != want || !strings.HasPrefix(got, "This game cannot be won") {
		t.Errorf("after two moves: %q, but before them: %q", got, want)
	}
}

func TestAGameStatesItsRules(t *testing.T) {
	full := send(t, request{Op: "answer", Address: "rows=5&cols=6&start=a1&end=f1"}).Scene
	played := make([]string, 30)
	for square := range full.Board.Squares() {
		played[full.Numbers[full.cell(square)]-1] = full.Board.Name(square)
	}
	for address, want := range map[string]string{
		"closed=yes":           "must end one move from its start",
		"closed=yes&played=a1": "must end one move from its start",
		"rows=6&cols=6&closed=yes&symmetry=half-turn":                  "must look the same after a half turn",
		"rows=5&cols=6&closed=yes&played=" + strings.Join(played, ","): "The board is full, but a rule is broken: .* must end one move",
	} {
		if got := words(send(t, request{Op: "answer", Address: "mode=play&" + address})); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s: %q, want %q", address, got, want)
		}
	}
	if got := send(t, request{Op: "open", Address: "mode=play&start=b1"}).Page.Extras; got != "a start on b1" {
		t.Errorf("the extras are %q, want the start", got)
	}
}

func TestAHintIsForTheNumberInHand(t *testing.T) {
	const puzzle = "mode=play&rows=5&cols=5&clues=a5,e5:3,c2:6,e4:10,a3:13,e2:16,b4:19,d1:22,c3:25"
	solution := send(t, request{Op: "answer", Address: strings.TrimPrefix(puzzle, "mode=play")}).Scene.Numbers
	for _, number := range []int{2, 4, 8, 12, 24} {
		address := *send(t, request{Op: "open", Address: fmt.Sprint(puzzle, "&next=", number), Change: change{Action: "hint"}}).Address
		r := send(t, request{Op: "answer", Address: address})
		if !slices.Equal(r.Scene.Marks[hintMark], []int{slices.Index(solution, number)}) || !strings.Contains(words(r), fmt.Sprintf("put number %d ", number)) && r.Kind != reasonedKind {
			t.Errorf("number %d: %s", number, words(r))
		}
	}
}

func TestAHintGivesTheEasiestStep(t *testing.T) {
	const puzzle = "mode=play&rows=5&cols=5&clues=a5,d5:18,c3:23,d3:6,b1:10,d1:16&hint=yes"
	s, _ := parseAddress(puzzle)
	step, _ := s.game().easiestStep()
	again := *send(t, request{Op: "open", Address: puzzle + "&next=24", Change: change{Action: "hint"}}).Address
	for _, address := range []string{puzzle, again} {
		if r := send(t, request{Op: "answer", Address: address}); r.Next != step.Number || r.Scene != nil {
			t.Errorf("%s: %d is put in hand, want %d and no hint until then", address, r.Next, step.Number)
		}
	}
	r := send(t, request{Op: "answer", Address: fmt.Sprint(puzzle, "&next=", step.Number)})
	if r.Verdict.Detail != step.Reason || len(r.Scene.Marks[becauseMark]) != len(step.Because) {
		t.Errorf("%s, resting on %v; want %+v", words(r), r.Scene.Marks[becauseMark], step)
	}
}
