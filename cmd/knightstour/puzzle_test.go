package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/knightstour/knightstour"
)

func TestPuzzlesReadBack(t *testing.T) {
	for _, level := range []string{"easy", "medium", "hard"} {
		book := strings.Split(output(t, "", "puzzle 6 --seed 7 --count 3 --level "+level), "\n\n")
		if len(book) != 3 {
			t.Fatalf("the book is %q", book)
		}
		for _, puzzle := range book {
			wantOutput(t, puzzle, "grade -", "one solution, "+level+"\n")
			title, grid, _ := strings.Cut(strings.TrimSpace(puzzle), "\n")
			again := output(t, "", "puzzle 6 --level "+level+" --seed "+title[strings.LastIndex(title, " ")+1:])
			if !strings.HasSuffix(again, "\n"+grid+"\n") {
				t.Errorf("the seed of\n%s\nsets\n%s", puzzle, again)
			}
		}
	}
	wantOutput(t, output(t, "", "puzzle 5 --origin 0"), "grade - --origin 0", "one solution, medium\n")
}

func TestPuzzleWithRules(t *testing.T) {
	wantOutput(t, output(t, "", "puzzle 6 --closed --format json"), "grade -", "one solution, medium\n")
	const rules = " --closed --use c3-d5 --wrap left-right"
	text := output(t, "", "puzzle 5x6"+rules)
	wantOutput(t, text, "grade -"+rules, "one solution, medium\n")
	if got := runWith(text, "grade - --closed --wrap left-right"); !strings.Contains(got.stderr, "is not read") {
		t.Errorf("without --use, got %+v", got)
	}
}

func TestPuzzleRefusals(t *testing.T) {
	wantFailure(t, "", "puzzle 3 --without b2 --level hard", exitUnanswered, "(--level)")
	wantFailure(t, "", "puzzle 4", exitNo, "no tour")
	wantFailure(t, "", "puzzle 5 --level fiendish", exitBadInput, "easy, medium or hard")
	wantFailure(t, "", "puzzle 5 --title x", exitBadInput, "add -o FILE")
	wantFailure(t, "", "puzzle 5 -o p.svg --solution ./p.svg", exitBadInput, "the same file")
	wantFailure(t, "", "puzzle 5 --solution a.doc", exitBadInput, "must end in .svg")
	if got := runWith("", "puzzle 3 --without b2 --level easy --count 1000"); got.status != exitUnanswered || !strings.Contains(got.stderr, "different easy puzzles") {
		t.Errorf("asking for more puzzles than there are gave status %d, %q", got.status, got.stderr)
	}
}

func TestPuzzlePictures(t *testing.T) {
	t.Chdir(t.TempDir())
	book := strings.Split(output(t, "", "puzzle 5 --count 2 --title Riddle -o p.svg --solution a.svg --format grid"), "\n\n")
	for i, puzzle := range book {
		_, grid, _ := strings.Cut(puzzle, "\n")
		clues := strings.Join(regexp.MustCompile(`\d+`).FindAllString(grid, -1), " ")
		for file, says := range map[string]string{"p-%d.svg": "A labelled 5x5", "a-%d.svg": "visited: 25 of 25"} {
			file = fmt.Sprintf(file, i+1)
			wantInFile(t, file, says)
			wantInFile(t, file, fmt.Sprint("Riddle ", i+1))
			if got := labelsIn(t, file); got != clues {
				t.Errorf("%s has the labels %q, want %q", file, got, clues)
			}
		}
	}
	wantOutput(t, "", "puzzle 6 --closed -o p.svg", "")
	wantInFile(t, "p.svg", "Find a closed tour")
}

func TestRandomSeedIsPrinted(t *testing.T) {
	for _, args := range []string{"puzzle 5", "8 --solver warnsdorff", "6 --closed", "list 5 --limit 3"} {
		got := runWith("", args+" --seed random")
		wantOutput(t, "", args+strings.TrimPrefix(got.stderr, "knightstour: using"), got.stdout)
	}
}

func TestGrade(t *testing.T) {
	for args, want := range map[string][2]string{
		"5": {"several solutions\n", "knightstour: the puzzle has several solutions: "},
		"4": {"no solution\n", "knightstour: no tour: "},
	} {
		if got := runWith("", "grade "+args); got.status != exitNo || got.stdout != want[0] || !strings.HasPrefix(got.stderr, want[1]) {
			t.Errorf("grade %s = %+v, want %q", args, got, want)
		}
	}
	wantFailure(t, "1 . .\n. # 1\n. . .", "grade -", exitBadInput, "given to both")
}

func TestHint(t *testing.T) {
	wantOutput(t, "", "hint 5 --played a1,b3,c5,e4", "5 on d2\n")
	wantOutput(t, "", "hint 5 --start a1 --counts", "2 on b3: 152 tours\n2 on c2: 152 tours\n") // of the 304 from a corner
	wantOutput(t, ". . .\n. # 1\n2 . .", "hint - --origin 0 --counts", "0 on a3: 1 tour\n")
	wantFailure(t, "", "hint 5 --start b1", exitNo, "solve --longest")
	if got, want := runWith("", "hint 1 --start a1"), (outcome{exitDone, "", "knightstour: every number is given\n"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestHintCountsAsFarAsTimeAllows(t *testing.T) {
	p := knightstour.Problem{Board: knightstour.MustBoard(6, 6), Closed: true} // it has 9,862 tours
	var past time.Time
	got, err := howMany(t.Context(), p, past, time.Now().Add(time.Hour))
	var about float64
	if fmt.Sscanf(got, "about %g tours", &about); about < 8000 || about > 12000 || err != nil {
		t.Errorf("with time for an estimate, got %q, %v", got, err)
	}
	if got, err := howMany(t.Context(), p, past, past); got != "not counted" || err != nil {
		t.Errorf("with no time, got %q, %v", got, err)
	}
}
