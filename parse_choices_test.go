package knightstour_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
)

func TestChoicesInEveryLayout(t *testing.T) {
	board, _ := kt.MustBoard(3, 4).Without(kt.Sq(2, 3))
	want := kt.Problem{Board: board, Clues: map[kt.Square]int{{0, 0}: 1}, Choices: map[kt.Square][]int{{0, 3}: {2, 3, 5, 7, 11}, {1, 1}: {4, 9}}}
	for _, text := range []string{
		"1 . . 2/3/5/7/11\n. 4/9 . .\n. . . #",
		"1   . . 11/7/5/3/2\n. 4/9 .          .\n.   . .",
		"Puzzle 1/5\n1,0,0,2/3/5/7/11\n0,\"04/09\",0,0\n0,0,0,",
		"|1|.|.|2/3/5/7/11|\n|-|-|-|-|\n|.|4/9|.|.|\n|.|.|.|x|",
		"3 1 . . 2/3/5/7/11\n2 . 4/9 . .\n1 . . . #\n  a b c d",
		`[[1,0,0,"2/3/5/7/11"],[0,"4/9",0,0],[0,0,0,"#"]]`,
	} {
		for _, n := range []kt.Notation{{}, {Board: board}, {HoleMarks: "#x"}} {
			if got, err := n.ParseProblem(text); err != nil || !cmp.Equal(got, want) {
				t.Errorf("%q with %+v gave\n%v, %v", text, n, got, err)
			}
		}
	}
}

func TestWhatIsNotChoices(t *testing.T) {
	const rows = ". . . .\n. . . .\n. . . .\n"
	for text, says := range map[string]string{
		"1/5\n" + rows:                  `line 1: "1/5" may be a row`,
		rows + "12/10/11 9:10":          `line 4: "12/10/11 9:10" may be a row`,
		"2/ . . .\n" + rows:             `"2/" is neither`,
		"2//3 . . .\n" + rows:           `"2//3" is neither`,
		"2 / 3 . . .\n" + rows:          `"/" is not a clue`,
		"2/3/2005 . . .\n" + rows:       "a choice for a4 is 2005",
		"0/3 . . .\n" + rows:            "a choice for a4 is 0",
		"2/3 - - -\n- - - -\n- - - 1\n": "leaves no empty square",
	} {
		if _, err := kt.ParseProblem(text); !errors.Is(err, kt.ErrInvalid) || !strings.Contains(err.Error(), says) {
			t.Errorf("%q gave %v, want %q", text, err, says)
		}
	}
	if _, err := kt.ParseTour("1 4 7\n6 # 2/3\n3 8 5"); !errors.Is(err, kt.ErrInvalid) {
		t.Errorf("a tour with choices gave %v", err)
	}
	if p, err := (kt.Notation{HoleMarks: "#"}).ParseProblem("1/2\n3/4"); err != nil || p.Board.Len() != 6 || len(p.Clues) != 4 {
		t.Errorf("a slash as an empty square gave\n%v, %v", p, err)
	}
	if p, err := (kt.Notation{HoleMarks: "/"}).ParseProblem("1/2\n...\n..."); err != nil || p.Board.Len() != 8 || len(p.Clues) != 2 {
		t.Errorf("a slash as a hole gave\n%v, %v", p, err)
	}
}

func TestPrintedChoicesReadBack(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		tour := drawWalkedTour(t, false)
		want := kt.Problem{Board: kt.MustBoard(tour.Board().Rows(), tour.Board().Cols()), Clues: map[kt.Square]int{}, Choices: map[kt.Square][]int{}}
		for s := range want.Board.Squares() {
			if !tour.Board().Contains(s) {
				want.Board, _ = want.Board.Without(s)
			}
		}
		kinds := rapid.IntRange(0, 5).Draw(t, "kinds")
		for i, s := range tour.All() {
			if kind := rapid.IntRange(0, kinds).Draw(t, "kind"); kind == 0 || i == 0 {
				want.Choices[s] = rapid.SliceOfNDistinct(rapid.IntRange(1, tour.Len()), 1, 4, rapid.ID).Draw(t, "numbers")
			} else if kind == 1 {
				want.Clues[s] = i + 1
			}
		}
		n := kt.Notation{Origin: kt.Origin(rapid.IntRange(0, 2).Draw(t, "origin"))}
		var text strings.Builder
		if err := n.WriteProblem(&text, want); err != nil {
			t.Fatal(err)
		}
		got, err := n.ParseProblem(text.String())
		if err != nil || !cmp.Equal(got, want, cmpopts.EquateEmpty(), cmpopts.SortSlices(func(a, b int) bool { return a < b })) {
			t.Fatalf("\n%s\ngave\n%v, %v", &text, got, err)
		}
	})
}

func TestMovesAndChoicesInJSON(t *testing.T) {
	const board = `{"board":{"rows":5,"cols":5},`
	const stored = board + `"use":["0,0-1,2"],"avoid":["2,2-0,1"],"choices":{"1,1":[2,3]}}`
	p, err := kt.ParseProblem(stored)
	if again, _ := json.Marshal(p); err != nil || string(again) != stored {
		t.Errorf("read back as %s, %v", again, err)
	}
	for _, fields := range []string{
		`"use":"0,0-1,2"`, `"use":[null]`, `"use":[["0,0","1,2"]]`, `"use":[{"A":"0,0","B":"1,2"}]`, `"use":["a1-b3"]`,
		`"use":["0,0-1,1"]`, `"use":["0,0-1,2-2,4"]`, `"use":["0,0-1,2"],"Use":[]`, `"avoid":[7]`, `"avoid":["0,0--1,2"]`,
		`"use":["0,0-1,2"],"avoid":["1,2-0,0"]`,
		`"choices":[[2,3]]`, `"choices":{"1,1":2}`, `"choices":{"1,1":"2/3"}`, `"choices":{"1,1":[2.5]}`, `"choices":{"1,1":[null]}`,
		`"choices":{"1,1":[0]}`, `"choices":{"1,1":[26]}`, `"choices":{"5,5":[2]}`, `"choices":{"b2":[2]}`,
		`"choices":{"1,1":[2],"1, 1":[3]}`,
	} {
		if _, err := kt.ParseProblem(board + fields + "}"); !errors.Is(err, kt.ErrInvalid) || strings.Contains(err.Error(), "Go ") {
			t.Errorf("%s gave %v, want ErrInvalid", fields, err)
		}
	}
}
