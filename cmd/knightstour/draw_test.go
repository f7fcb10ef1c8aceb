package main

import (
	"fmt"
	"image/gif"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// labelsIn returns the labels of an SVG, row by row, with spaces between.
func labelsIn(t *testing.T, file string) string {
	t.Helper()
	return textsIn(t, file, "label")
}

// textsIn returns the texts of one class in a file, with spaces between.
func textsIn(t *testing.T, file, class string) string {
	t.Helper()
	var texts []string
	for _, match := range regexp.MustCompile(`class="`+class+`".*>(.*)<`).FindAllStringSubmatch(readFile(t, file), -1) {
		texts = append(texts, match[1])
	}
	return strings.Join(texts, " ")
}

func TestDraw(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct{ stdin, args, labels, says string }{
		{"", "5", "", "An empty 5x5"},
		{"", "4 --played a1,b3,c1", "", "from a1 to c1"}, // it has no tour
		{"", "5 --start a5 --end e1", "1 25", "A labelled 5x5"},
		{"", "5 --played a1,b3 --end e5", "25", "from a1 to b3"},
		{"1 . . .\n. . 2 .\n3 . . .\n", "-", "", "from a3 to a1"},
		{"1 . . 10\n. . 2 .\n. 6 . .\n", "-", "1 10 2 6", "A labelled 3x4"},
		{"1 . . 4/2\n. . 2 .\n. . . .\n", "-", "1 2/4 2", "A labelled 3x4"},
		{"1 2 . .\n. . . .\n. . . .\n", "-", "1 2", "A labelled 3x4"}, // no move joins them
		{"1 . . 10\n. . . .\n. 6 . .\n", "- --played a3,c2", "10 6", "from a3 to c2"},
	} {
		wantOutput(t, c.stdin, "draw "+c.args+" -o p.svg", "")
		wantInFile(t, "p.svg", c.says)
		if got := labelsIn(t, "p.svg"); got != c.labels {
			t.Errorf("draw %s on %q has the labels %q, want %q", c.args, c.stdin, got, c.labels)
		}
	}
	wantFailure(t, "", "draw 5", exitBadInput, "add -o FILE")
	wantFailure(t, "", "draw 5 --played a1,a2 -o p.svg", exitBadInput, "not a knight's move")
	wantFailure(t, "", "draw 101 --end a1 -o p.svg", exitUnanswered, "at most 100 squares a side")
}

func TestDrawSaysTheRules(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, says := range map[string]string{
		"--closed --piece zebra":      "Find a closed tour for a zebra.",
		"--closed --title Mine":       "the one before, and 1 is one move from 100.",
		"--piece king --title Mine":   "for a king.",
		"--piece wazir+2,3":           "A move is 3 squares straight and then 2 to the side, or 1 square straight.",
		"--end a1 --origin 0":         "from 0 to 99",
		"--wrap both --caption Enjoy": "The left edge joins the right. The top edge joins the bottom. Enjoy",
		"--avoid a1-b3,c1-d3":         "must avoid these moves, in either direction: a1-b3, c1-d3.",
		"--symmetry half-turn":        "looks the same upside down",
		"--magic rows+cols":           "The rows and columns all have the same sum.",
	} {
		wantOutput(t, "", "draw 10 -o p.svg "+args, "")
		if got := textsIn(t, "p.svg", "caption"); !strings.Contains(got, says) {
			t.Errorf("draw %s has the caption %q, want %q in it", args, got, says)
		}
	}
	for _, args := range []string{"--played a1,b3", "--closed --caption="} {
		wantOutput(t, "", "draw 10 -o p.svg "+args, "")
		if got := textsIn(t, "p.svg", "caption"); got != "" {
			t.Errorf("draw %s has the caption %q", args, got)
		}
	}
}

func TestPicturesCountFromTheOrigin(t *testing.T) {
	t.Chdir(t.TempDir())
	written := regexp.MustCompile(`class="(?:number|label|sum row)"[^>]*>(\d+)<`)
	for args, want := range map[string]string{
		"3 --without b2 --numbers":                  "0 1 2 3 4 5 6 7",
		"check - --sums":                            "0 1 2 3 4 5 6 7 9 13",
		"3 --without b2 --numbers --spell abcdefgh": "0 1 2 3 4 5 6 7",
		"draw 5 --played a1,b3 --numbers":           "0 1",
		"draw 5 --end a1":                           "24",
	} {
		output(t, "0 3 6\n5 # 1\n2 7 4", args+" --origin 0 -o p.svg")
		var numbers []int
		for _, match := range written.FindAllStringSubmatch(readFile(t, "p.svg"), -1) {
			n, _ := strconv.Atoi(match[1])
			numbers = append(numbers, n)
		}
		slices.Sort(numbers)
		if got := fmt.Sprint(slices.Compact(numbers)); got != "["+want+"]" {
			t.Errorf("%s shows %s, want %s", args, got, want)
		}
	}
	output(t, "", "puzzle 5 --origin 0 -o p.svg --solution s.svg")
	if svg := readFile(t, "s.svg"); !strings.Contains(svg, ">0<") || strings.Contains(svg, ">25<") {
		t.Error("the solution of a puzzle does not run from 0 to 24")
	}
}

func TestAnimateSearch(t *testing.T) {
	t.Chdir(t.TempDir())
	const search = " --solver backtracking-textbook --animate-search -o "
	got := runWith("", "3x4 --start a1 --stats"+search+"s.gif")
	var advances, retreats int
	if _, err := fmt.Sscanf(got.stderr, "advances %d, retreats %d", &advances, &retreats); err != nil || retreats == 0 {
		t.Fatalf("%+v, %v", got, err)
	}
	if film, err := gif.DecodeAll(strings.NewReader(readFile(t, "s.gif"))); err != nil || len(film.Image) != advances+retreats+1 {
		t.Errorf("the GIF lacks a frame for each of %d events: %v", advances+retreats, err)
	}
	wantFailure(t, "", "3x4 --start b2"+search+"none.svg", exitNo, "the search is drawn in none.svg")
	wantInFile(t, "none.svg", `class="retreat"`)
	wantFailure(t, "", "8 --solver warnsdorff-textbook --start e3 --animate-search -o stuck.svg", exitUnanswered, "drawn in stuck.svg")
	wantInFile(t, "stuck.svg", "replayed: 60")
}

// None of these searches would end.
func TestHopelessPictureIsRefusedFirst(t *testing.T) {
	t.Chdir(t.TempDir())
	const endless = " --solver backtracking-textbook "
	wantFailure(t, "", "1001"+endless+"-o p.png", exitUnanswered, "at most 1000 squares a side")
	wantFailure(t, "", "101"+endless+"-o p.svg --numbers", exitUnanswered, "at most 100 squares a side")
	wantFailure(t, "", "26"+endless+"-o p.gif --animate-search", exitUnanswered, "at most 25 squares a side")
	wantFailure(t, "", "20"+endless+"-o p.svg --animate-search", exitUnanswered, "at most 10000 advances and retreats")
	wantFailure(t, "", "20"+endless+"-o p.png --title 騎士", exitBadInput, "'騎': draw an SVG, which uses the viewer's fonts (-o FILE.svg)")
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Errorf("the folder holds %v", files)
	}
}
