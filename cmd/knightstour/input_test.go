package main

import (
	"go/build"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/knightstour/knightstour"
)

const ringProblem = `{"board":{"rows":3,"cols":3,"holes":["1,1"]},"start":"0,0","clues":{"1,2":2}}`

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestReadProblem(t *testing.T) {
	wantOutput(t, "1 . .\n. # 2\n. . .\n", "-", ringGrid)
	wantOutput(t, "1 . .\n. . .\n. . .\n", "- --without b2 --end b1", ringGrid)
	wantOutput(t, "1 0 0\n0 . 2\n0 0 0\n", "- --hole-marks .", ringGrid)
	wantOutput(t, "1 - -\n- * 2\n- - -\n", "- --hole-marks *", ringGrid)
	wantOutput(t, "[[1,0,0],[0,x,2],[0,0,0]]", "-", ringGrid)
	wantOutput(t, ringProblem, "- --start a3 --closed", ringGrid)
	wantOutput(t, "", "3×3 --without 1,1 --played a3->c2", ringGrid)

	wantFailure(t, "1 0 0\n0 . 2\n0 0 0\n", "-", exitBadInput, "(--hole-marks)")
	wantFailure(t, ringGrid, "-", exitBadInput, "--hole-marks")
	wantFailure(t, "", "count -", exitBadInput, "standard input: invalid input: the text holds no board")
}

func TestEncodings(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(ringProblem + "\r\n")
		if err != nil {
			t.Fatal(err)
		}
		writeFile(t, "problem.json", text)
		wantOutput(t, "", "problem.json", ringGrid)
	}
	wantOutput(t, "\uFEFF"+ringJSON, "check -", ringIs)
}

func TestFileOverTheLimit(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "huge.txt", "")
	if err := os.Truncate("huge.txt", knightstour.MaxTextLen+1); err != nil {
		t.Fatal(err)
	}
	wantFailure(t, "", "check huge.txt", exitUnanswered, "huge.txt is over 256 MiB")
}

func TestJSONIsNeverMisread(t *testing.T) {
	const board = `{"board":{"rows":5,"cols":5}`
	for text, says := range map[string]string{
		`{}`:                                     `needs a "board"`,
		board:                                    "unexpected EOF",
		board + `,"close":true}`:                 `unknown field "close"`,
		board + `,"closed":"yes"}`:               "closed",
		board + `,"closed":true,"Closed":false}`: "twice",
		board + `,"clues":{"0,0":1,"0, 0":3}}`:   "one square twice",
		board + `,"clues":{"0,0":null}}`:         "numbers run from 1",
		board + `,"start":"9,9"}`:                "off the 5x5 board",
		board + `}}`:                             "follows",
		board + "}\n" + board + "}\n":            "more than one problem",
		"// part 1\n" + board + "}":              "nothing before or after",
		"[" + board + "}]":                       "JSON list",
		ringJSON:                                 `unknown field "squares"`,
	} {
		wantFailure(t, text, "count -", exitBadInput, says)
	}
	wantOutput(t, board+`,"clues":null,"start":null}`, "count -", "1728\n")
	wantFailure(t, ringProblem, "- --start a1", exitBadInput, "--start: the JSON gives a3")
	wantFailure(t, ringProblem, "- --hole-marks x", exitBadInput, "only to a grid")
	wantFailure(t, `{"board":{"rows":5,"cols":5,"moves":["2,3"]}}`, "- --piece knight", exitBadInput, "another piece")
}

func TestCheck(t *testing.T) {
	for _, c := range []struct{ text, flags, want string }{
		{ringGrid, "", ringIs},
		{ringGrid, "--start a3 --end b1 --closed --played a3,c2", ringIs},
		{ringJSON, "--without b2", ringIs},
		{ringMoves, "--without b2", ringIs},
		{"{{0,3,6},{5,x,1},{2,7,4}}", "", ringIs},
		{"1 4 7\n6 0 2\n3 8 5", "--hole-marks 0", ringIs},
		{"1 4 7\n6 0 2\n3 8 5", "--origin 1 --hole-marks 0", ringIs},
		{"0 3 6\n5 -1 1\n2 7 4", "--hole-marks=-1", ringIs},
		{"1,1 2,3 3,1 1,2 3,3 2,1 1,3 3,2", "--origin 1 --without 2,2 --start 1,1", ringIs},
		{"1 6 7 2 9 4 3 8", "--without b2 --format indexes", ringIs},
		{"a1 b1", "--piece king --without c1", "open tour of 1x3 with 1 hole, for the piece 0,1+1,1, a1 to b1\nsymmetry: mirror-top-bottom; magic: rows\n"},
		{"2 1 4 3", "--piece 0,1 --wrap left-right", "closed tour of 1x4, wrapped left-right, for the piece 0,1, b1 to c1\nsymmetry: half-turn, mirror-left-right, mirror-top-bottom; magic: rows\n"},
	} {
		wantOutput(t, c.text, "check - "+c.flags, c.want)
	}

	for _, c := range []struct {
		text, flags string
		status      exitStatus
		says        string
	}{
		{"1 4 7\n6 # 3\n2 8 5", "", exitNo, "1 to 2 is not a knight's move (a3 to a1) (read as 3x3 with 1 hole)"},
		{ringGrid, "--start a1", exitNo, "1 is on a3, but must be on a1"},
		{ringGrid, "--piece zebra", exitNo, "not a move of this piece"},
		{ringGrid, "--without a1", exitNo, "3 is on a1, which is a hole"},
		{ringMoves, "", exitNo, "say where they are (--without)"},
		{"1 . .\n. # 2\n3 . .", "--hole-marks #", exitNo, "stops after 3 of 8"},
		{"1 4 7 10\n8 11 2 5\n3 6 9 12", "--closed", exitNo, "does not close"},
		{strings.Replace(ringJSON, `"1,2",`, "", 1), "", exitNo, "1 to 2"},
		{ringJSON + ringJSON, "", exitBadInput, "more than one tour"},
		{ringJSON, "--wrap both", exitBadInput, "not the 3x3 with 1 hole, wrapped both ways"},
		{ringMoves, "--hole-marks x", exitBadInput, "only to a grid"},
		{ringProblem, "", exitBadInput, "no field"},
		{"0 -- --\n-- # 1\n2 -- --", "--hole-marks #", exitNo, "stops after 3 of 8"},
		{"1 2 3 4 5 6", "", exitBadInput, "(--format)"},
		{"1 2 3 4 5 6", "--format grid", exitNo, "1 to 2 is not"},
		{ringGrid, "--origin 0", exitBadInput, "no step 0: count from 1 (--origin)"},
		{ringGrid, "--without d1", exitBadInput, "d1 is off the 3x3 board"},
		{ringGrid, "--origin 2", exitBadInput, "write one of 0, 1"},
		{"a1 zzzz9999", "--wrap both", exitUnanswered, "check that name"},
	} {
		wantFailure(t, c.text, "check - "+c.flags, c.status, c.says)
	}
}

func TestKingsNumbersAreNotTakenForLabels(t *testing.T) {
	wantOutput(t, "3 4 9\n2 5 8\n1 6 7", "check - --piece king", "open tour of 3x3, for the piece 0,1+1,1, a1 to c3\nsymmetry: half-turn; magic: diagonals\n")
	wantOutput(t, "1 2 3\n6 5 4\n7 8 9", "check - --piece king", "open tour of 3x3, for the piece 0,1+1,1, a3 to c1\nsymmetry: half-turn; magic: diagonals\n")
	wantFailure(t, "1 2 3\n. . .\n. . .", "- --piece king", exitBadInput, "clues or labels")
	wantFailure(t, "1 . .\n2 . .\n3 . .", "- --piece king", exitBadInput, "clues or labels")

	wantOutput(t, "1 2 3\n. . .\na b c", "- --piece 0,1 --hole-marks x", "1 2 3\n6 5 4\n")
	wantOutput(t, "3 | 1 . .\n2 | 2 . .\n1 | 3 4 .\n    a b c", "- --piece king --at 3", "a1\n")
	wantOutput(t, "1,.,\n2,.,\n", "- --piece 0,1", "1 4\n2 3\n")
}

func TestCheckSaysWhatItTookForHoles(t *testing.T) {
	for _, mark := range []string{".", "_", "?", "-1", "--", "-"} {
		got := runWith(strings.ReplaceAll("1 m m\nm m 2\n3 m m", "m", mark), "check -")
		if got.status != exitDone || got.stdout != "open tour of 3x3 with 6 holes, a3 to a1\nsymmetry: mirror-top-bottom\n" ||
			!strings.Contains(got.stderr, `line 1: "`+mark+`" was taken for a hole`) || !strings.HasSuffix(got.stderr, "(--hole-marks)\n") {
			t.Errorf("with %q: %+v", mark, got)
		}
	}
}

func TestNoTourSaysWhatBoardWasRead(t *testing.T) {
	const knightAsX, note = "X . .\n. . .\n. . .", "(read as 3x3 with 1 hole)\n"
	for _, args := range []string{"-", "list -", "split - --parts 2"} {
		wantFailure(t, knightAsX, args, exitNo, note)
	}
	if got := runWith(knightAsX, "count -"); got.status != exitDone || got.stdout != "0\n" || !strings.HasSuffix(got.stderr, note) {
		t.Errorf("count: %+v", got)
	}
	if got := runWith("", "3"); strings.Contains(got.stderr, "read as") {
		t.Errorf("a size: %+v", got)
	}
}

func TestCheckDrawsAsFarAsTheFault(t *testing.T) {
	t.Chdir(t.TempDir())
	output(t, "", "draw 3 --without b2 --played a3,c2,a1 -o want.svg")
	want, _ := os.ReadFile("want.svg")
	for text, flags := range map[string]string{
		"1 5 7\n6 # 2\n3 8 4": "",
		"1 4 7\n6 # 2\n3 8 4": "",
		"a3 c2 a1":            "--without b2",
		strings.Replace(ringJSON, `"0,1",`, "", 1): "",
	} {
		os.Remove("got.svg")
		wantFailure(t, text, "check - -o got.svg "+flags, exitNo, "drawn as far as that in got.svg")
		if got, err := os.ReadFile("got.svg"); err != nil || string(got) != string(want) {
			t.Errorf("%q is not drawn as its first three squares: %v", text, err)
		}
	}
}

func TestOrigin(t *testing.T) {
	const ring = "3 --without b2 --played a3,c2 "
	wantOutput(t, "", ring+"--origin 0", "0 3 6\n5 # 1\n2 7 4\n")
	wantOutput(t, "0 . .\n. # 1\n. . .", "- --origin 0", "0 3 6\n5 # 1\n2 7 4\n")
	wantOutput(t, "", "list "+ring+"--format pairs", "0,0 1,2 2,0 0,1 2,2 1,0 0,2 2,1\n")
	wantOutput(t, "", "list "+ring+"--format pairs --origin 1", "1,1 2,3 3,1 1,2 3,3 2,1 1,3 3,2\n")
	wantOutput(t, "", ring+"--format indexes", "1\n6\n7\n2\n9\n4\n3\n8\n")
	wantOutput(t, "", ring+"--format indexes --origin 0", "0\n5\n6\n1\n8\n3\n2\n7\n")
	wantFailure(t, "", "8 --start 0,0 --origin 1", exitBadInput, "counting from 1")
}

func TestImportsNothingInternal(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	if err != nil || len(pkg.Imports) == 0 {
		t.Fatal(pkg, err)
	}
	for _, path := range append(pkg.Imports, pkg.TestImports...) {
		if strings.Contains(path, "/internal/") {
			t.Errorf("the command imports %s, and must be a client of the public API alone", path)
		}
	}
}

func TestAMarginOfHolesGetsAWarning(t *testing.T) {
	const text = "# 1 . .\n# . # 2\n# . . .\n"
	for args, warns := range map[string]bool{"count -": true, "count - --hole-marks #": false} {
		got := runWith(text, args)
		if got.stdout != "1\n" || strings.Contains(got.stderr, "margin") != warns {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}
