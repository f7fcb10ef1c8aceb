package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestBook(t *testing.T) {
	t.Chdir(t.TempDir())
	const args = "puzzle 5 --piece king --count 3 --title <script> --caption <i>Enjoy -o book.html"
	puzzles := puzzlesIn(output(t, "", args+" --solution answers.txt --format grid"))
	page := readFile(t, "book.html")
	front, back, _ := strings.Cut(page, "<h2>Answers")
	if strings.Count(front, "<svg") != 3 || strings.Count(back, "<svg") != 3 || strings.Contains(front, `class="number"`) {
		t.Error("the book lacks three puzzles and then three answers")
	}
	if strings.Contains(page, "<script") || strings.Contains(page, "<i>") {
		t.Error("the title or the caption is markup")
	}
	for _, says := range []string{"&lt;script&gt;", "for a king", "Enjoy"} {
		wantInFile(t, "book.html", says)
	}
	for i, answer := range strings.Split(readFile(t, "answers.txt"), "\n\n") {
		_, grid, _ := strings.Cut(answer, "\n")
		wantOutput(t, puzzles[i], "- --piece king", strings.TrimSuffix(grid, "\n")+"\n")
	}
	wantFailure(t, "", "puzzle 5 -o missing/book.html", exitBadInput, "cannot write")
	wantFailure(t, "", "puzzle 5 -o book.pdf", exitBadInput, ".html")
	wantFailure(t, "", "puzzle 5 -o p.svg --style line", exitBadInput, "no clues")
}

func TestFullJSON(t *testing.T) {
	line := output(t, "", "puzzle 5 --difficulty 3 --seed 9 --show-ends --layout half-turn --format full-json")
	var set setPuzzle
	if err := json.Unmarshal([]byte(line), &set); err != nil || set.Puzzle.Check(set.Solution) != nil {
		t.Fatalf("%s: %v", line, err)
	}
	if set.Difficulty != 3 || set.Seed != 9 || givenSquares(set.Puzzle)[25] != set.Solution.At(24) {
		t.Errorf("got %s", line)
	}
	for s := range set.Puzzle.Clues {
		s.Row, s.Col = 4-s.Row, 4-s.Col
		if set.Puzzle.Clues[s] == 0 {
			t.Errorf("the layout lacks %v", s)
		}
	}
	wantOutput(t, line, "grade - --difficulty", "one solution, "+set.Level.String()+", difficulty 3\n")
}

func TestPick(t *testing.T) {
	second := output(t, puzzlesIn(output(t, "", "puzzle 5 --count 2"))[1], "-")
	for _, format := range []string{"grid", "json", "full-json"} {
		file := output(t, "", "puzzle 5 --count 3 --format "+format)
		wantOutput(t, file, "- --pick 2", second)
		wantFailure(t, file, "grade -", exitBadInput, "one of the 3 with --pick")
		wantFailure(t, file, "- --pick 4", exitBadInput, "is number 3")
	}
	for _, saved := range [][]string{{"\n", "\r"}, {" ", "\u00a0"}} {
		wantOutput(t, strings.NewReplacer(saved...).Replace(output(t, "", "puzzle 5 --count 3")), "- --pick 2", second)
	}
	wantFailure(t, "", "5 --pick 1", exitBadInput, "needs a file")
}

// A tool such as jq indents JSON, and may sort its keys.
func TestPickFromReformattedJSON(t *testing.T) {
	for _, format := range []string{"json", "full-json"} {
		file := output(t, "", "puzzle 5 --count 3 --format "+format)
		var indented strings.Builder
		for line := range strings.Lines(file) {
			var object map[string]json.RawMessage
			if err := json.Unmarshal([]byte(line), &object); err != nil {
				t.Fatal(err)
			}
			text, err := json.MarshalIndent(object, "", "  ")
			if err != nil {
				t.Fatal(err)
			}
			indented.WriteString("\n" + string(text))
		}
		wantOutput(t, indented.String(), "- --pick 2", output(t, file, "- --pick 2"))
		wantFailure(t, indented.String(), "grade -", exitBadInput, "one of the 3 with --pick")
	}
	wantFailure(t, `{"board":{"rows":3,"cols":4},"puzzle":1}`, "-", exitBadInput, `"puzzle"`)
}
