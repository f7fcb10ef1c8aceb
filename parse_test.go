package knightstour_test

import (
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/google/go-cmp/cmp/cmpopts"
	kt "github.com/knightstour/knightstour"
	"pgregory.net/rapid"
)

const (
	printed3x4  = " 1  4  7 10\n12  9  2  5\n 3  6 11  8"
	printedRing = "1 4 7\n6 # 2\n3 8 5"
	listed3x4   = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2"
)

// tourTexts holds ways to write a tour, under what String prints for it.
var tourTexts = map[string]map[string]string{
	printed3x4: {
		"single spaces":      "1 4 7 10\n12 9 2 5\n3 6 11 8",
		"sloppy spaces":      "1    4 7  10\n  12 9 2 5\n3  6 11     8",
		"left aligned":       "1  4  7  10\n12 9  2  5\n3  6  11 8",
		"trimmed":            strings.TrimSpace(printed3x4),
		"first indent lost":  "1  4  7 10\n\t\t12  9  2  5\n\t\t 3  6 11  8",
		"from zero":          " 0  3  6  9\n11  8  1  4\n 2  5 10  7",
		"zero padded":        "01 04 07 10\n12 09 02 05\n03 06 11 08",
		"padded from zero":   "000 003 006 009\n011 008 001 004\n002 005 010 007",
		"tabs":               "1\t4\t7\t10\t\n12\t9\t2\t5\t\n3\t6\t11\t8\t",
		"double tabs":        "1\t\t4\t\t7\t\t10\n12\t\t9\t\t2\t\t5\n3\t\t6\t\t11\t\t8",
		"tabs and spaces":    "1\t4 7\t10\n12\t9 2\t5\n3\t6 11\t8",
		"commas":             "1, 4, 7, 10,\n12, 9, 2, 5,\n3, 6, 11, 8",
		"semicolons":         "sep=;\n1;4;7;10\n12;9;2;5\n3;6;11;8\n;;;",
		"quoted":             "Report,,,\n,,,\n\"1\",\"4\",\"7\",\"10\"\n\"12\",\"9\",\"2\",\"5\"\n\"3\",\"6\",\"11\",\"8\"",
		"floats":             "1.0 4.0 7.0 10.0\n12.0 9.0 2.0 5.0\n3.0 6.0 11.0 8.0",
		"exponents":          "1E+00,4,7,10\n1.2E+01,9,2,5\n3E+00,6,11,8",
		"full width":         "１，４，７，１０\n１２，９，２，５\n３，６，１１，８",
		"no-break spaces":    strings.ReplaceAll(printed3x4, " ", "\u00a0"),
		"Markdown":           "| **1** | 4 | 7 | 10 |\n|:--|--:|:-:|---|\n| 12 | 9 | 2 | 5 |\n| 3 | 6 | 11 | 8 |",
		"Markdown, terse":    "1|4|7|10\n-|-|-|-\n12|9|2|5\n3|6|11|8",
		"Markdown, no head":  "| | | | |\n|-|-|-|-|\n|1|4|7|10|\n|12|9|2|5|\n|3|6|11|8|",
		"Markdown, labelled": "|   | a | b | c | d |\n|---|---|---|---|---|\n| **3** | 1 | 4 | 7 | 10 |\n| **2** | 12 | 9 | 2 | 5 |\n| **1** | 3 | 6 | 11 | 8 |",
		"box":                "┌──┬──┬──┬──┐\n│ 1│ 4│ 7│10│\n├──┼──┼──┼──┤\n│12│ 9│ 2│ 5│\n├──┼──┼──┼──┤\n│ 3│ 6│11│ 8│\n└──┴──┴──┴──┘",
		"tall box":           " ___________\n|  |  |  |  |\n| 1| 4| 7|10|\n|__|__|__|__|\n|  |  |  |  |\n|12| 9| 2| 5|\n|__|__|__|__|\n|  |  |  |  |\n| 3| 6|11| 8|\n|__|__|__|__|",
		"nested":             "[[1,4,7,10],[12,9,2,5],[3,6,11,8]]",
		"nested, Go":         "[[1 4 7 10] [12 9 2 5] [3 6 11 8]]",
		"nested, C":          "int b[3][4] = { // found\n  {1, 4, 7, 10}, // top\n  {12, 9, 2, 5},\n  {3, 6, 11, 8},\n};",
		"nested, NumPy":      "array([[ 1.,  4.,  7.,\n 10.],\n       [12.,  9.,  2.,  5.],\n       [ 3.,  6., 11.,  8.]], dtype=float32)",
		"a list a line":      "[1, 4, 7, 10]\n[12, 9, 2, 5]\n[3, 6, 11, 8]",
		"fence":              "```c\n" + printed3x4 + "\n```",
		"banner":             "###########\n# Tour 1  #\n###########\n" + printed3x4 + "\n-----------\nTime: 0.5 s",
		"titles":             "# Exported: 2031-03-22\nKnight's tour (3 x 4), from a3\nN = 12\n巡回\n" + printed3x4,
		"size and word":      "3 x 4 board\n" + printed3x4,
		"decorated title":    "--- Tour 1 ---\n" + printed3x4 + "\nStart: (0, 0)",
		"size line":          "3 4\n" + printed3x4,
		"size title":         "4x3\n" + printed3x4,
		"rules of dashes":    "--  --  --  --\n 1   4   7  10\n12   9   2   5\n 3   6  11   8\n--  --  --  --",
		"labels":             "3   1  4  7 10\n2  12  9  2  5\n1   3  6 11  8\n    a  b  c  d",
		"labels all round":   "    A  B  C  D\n3 | 1  4  7 10 | 3\n2 |12  9  2  5 | 2\n1 | 3  6 11  8 | 1\n    A  B  C  D",
		"ranks alone":        "1: 1 4 7 10\n2: 12 9 2 5\n3: 3 6 11 8",
		"ranks on the right": " 1  4  7 10  3\n12  9  2  5  2\n 3  6 11  8  1\n a  b  c  d",
		"lettered rows":      "   1  2  3  4\nA  1  4  7 10\nB 12  9  2  5\nC  3  6 11  8",
		"data frame":         ",0,1,2,3\n0,1,4,7,10\n1,12,9,2,5\n2,3,6,11,8",
		"numbered columns":   "0,1,2,3\n1,4,7,10\n12,9,2,5\n3,6,11,8",
		"LaTeX":              "$$A = \\begin{bmatrix} 1&4&7&10\\\\ 12&9&2&5\\\\ 3&6&11&8 \\end{bmatrix}.$$",
		"LaTeX, array":       "\\[\\begin{array}{|c|c|c|c|}\n\\hline\n\\mathbf{1} & 4 & 7 & 10 \\\\ \\hline\n12 & 9 & 2 & 5 \\\\[2pt] \\hline\n3 & 6 & 11 & 8 \\\\\n\\hline\n\\end{array}\\]",
		"LaTeX, table":       "\\begin{table}[h]\n\\centering\n\\begin{tabular}{cccc}\n$1$ & $4$ & $7$ & $10$\\\\\n12 & 9 & 2 & 5\\\\\n3 & 6 & 11 & 8\n\\end{tabular}\n\\caption{A tour of 12 squares}\n\\end{table}",
		"rows by name":       "Row 0: [1, 4, 7, 10]\nRow 1: [12, 9, 2, 5]\nRow 2: [3, 6, 11, 8]",
		"case number":        "1\n" + printed3x4,
		"case and size":      "1\n3 4\n" + printed3x4,
		"count below":        printed3x4 + "\n\n12",
		"zero below":         printed3x4 + "\n0",
		"next number below":  printed3x4 + "\n13",
		"wider gap":          " 1     4  7 10\n12     9  2  5\n 3     6 11  8",
		"wider gap between":  " 1  4     7 10\n12  9     2  5\n 3  6    11  8",
		"quoted in a reply":  "> Try this:\n>\n> " + strings.ReplaceAll(printed3x4, "\n", "\n> "),
		"in a comment":       "// " + strings.ReplaceAll(printed3x4, "\n", "\n// "),
		"in a shell":         "$ ./tour 3 4\n" + printed3x4 + "\n$ ",
		"two digits":         "11 23 31 12 24 32 13 34 22 14 33 21",
		"R":                  " [1]  1  7  9  2  8 10  3\n [8] 12  6  4 11  5",
		"pairs and grid":     "Path: (0,0) (1,2) (2,0) (0,1) (1,3) (2,1) (0,2) (2,3) (1,1) (0,3) (2,2) (1,0)\nBoard:\n" + printed3x4,
		"in an object":       `{"size": 12, "board": [[1,4,7,10],[12,9,2,5],[3,6,11,8]]}`,
		"names":              listed3x4,
		"names, joined":      strings.ToUpper(strings.ReplaceAll(listed3x4, " ", "")),
		"names, one a line":  "Tour1\n" + strings.ReplaceAll(listed3x4, " ", "\n"),
		"names, arrows":      "Start: a3\na3 -> c2 → a1 => b3-d2 ->\n b1 -> c3\n -> d1 -> b2 -> d3 -> c1 -> a2.\nDone in 12 steps",
		"names, in code":     `path = ["` + strings.ReplaceAll(listed3x4, " ", `", "`) + `"]`,
		"names, as a game":   "Moves: 1. a3 2. Nc2 3. Na1 4. Nb3 5. Nd2 6. Nb1 7. Nc3 8. Nd1 9. Nb2 10. Nd3 11. Nc1 12. Na2",
	},
	printedRing: {
		"blank":            "1 4 7\n6   2\n3 8 5",
		"empty field":      "1,4,7\n6,,2\n3,8,5",
		"empty box":        "|1|4|7|\n|6| |2|\n|3|8|5|",
		"dot":              "1 4 7\n6 . 2\n3 8 5",
		"symbol":           "1 4 7\n6 ■ 2\n3 8 5",
		"minus one":        "0 3 6\n5 -1 1\n2 7 4",
		"null":             "[[1,4,7],[6,null,2],[3,8,5]]",
		"padded":           "01 04 07\n06 XX 02\n03 08 05",
		"characters":       "147\n6#2\n385",
		"characters blank": "147\n6 2\n385",
	},
	"1 # #\n# # #\n# 2 #": {
		"dashes":       "1 - -\n- - -\n- 2 -",
		"runs":         "01 -- --\n-- -- --\n-- 02 --",
		"characters":   "1--\n---\n-2-",
		"labelled row": "3 1 # #\n2\n1 # 2 #\n  a b c",
	},
	"1 # #\n# # 2\n3 # #": {
		"short rows": "1 #\n    2\n3",
	},
}

// asSaved yields text as it is, and as other systems and editors save it.
func asSaved(text string) []string {
	return []string{
		text,
		"\ufeffMy board\r\n\r\n" + strings.ReplaceAll(text, "\n", "\r\n") + "\r\n",
		strings.ReplaceAll(text, "\n", "\r"),
		"\n" + strings.ReplaceAll(text, "\n", "  \n") + " \n \n",
	}
}

func TestParseTourReadsEveryLayout(t *testing.T) {
	for want, texts := range tourTexts {
		for name, text := range texts {
			for _, text := range asSaved(text) {
				tour, err := kt.ParseTour(text)
				if err != nil || tour.String() != want {
					t.Errorf("%s: ParseTour(%q) = %q, %v; want %q", name, text, tour, err, want)
					continue
				}
				if again, err := tour.Board().ParseTour(text); err != nil || !again.Equal(tour) {
					t.Errorf("%s: Board.ParseTour(%q) = %q, %v; want %q", name, text, again, err, want)
				}
			}
		}
	}
}

// drawnProblem writes p with a slash after each row but the last.
func drawnProblem(p kt.Problem) string {
	rows := make([]string, p.Board.Rows())
	for row := range rows {
		cells := make([]string, p.Board.Cols())
		for col := range cells {
			if n, ok := p.Clues[kt.Sq(row, col)]; ok {
				cells[col] = fmt.Sprint(n)
			} else if p.Board.Contains(kt.Sq(row, col)) {
				cells[col] = "."
			} else {
				cells[col] = "#"
			}
		}
		rows[row] = strings.Join(cells, " ")
	}
	return strings.Join(rows, "/")
}

// problemTexts holds ways to write a problem, under what drawnProblem gives for it.
var problemTexts = map[string][]string{
	"# . . ./1 . # ./. . . #": {
		"# . . .\n1 . # .\n. . . #",
		"x _ _ _\n1 _ X _\n_ _ _ -",
		"#???\n1?#?\n???#",
		"-000\n10-0\n000-",
		" 000\n10 0\n000",
		"Shape\n----\n#...\n1.#.\n...#",
		"  0 0 0\n1 0   0\n0 0 0",
		"\t  0 0 0\n\t1 0   0\n\t0 0 0",
		"## 00 00 00\n01 00 ## 00\n00 00 00 ##",
		"   .. .. ..\n01 ..    ..\n.. .. ..",
		",0,0,0\n1,0,,0\n0,0,0",
		"\t.\t.\t.\n1\t.\t\t.\n.\t.\t.",
		"|   | . | . | . |\n| - | - | - | - |\n| 1 | . |   | . |\n| . | . | . |   |",
		" _ _ _ _\n|#|_|_|_|\n|1|_|#|_|\n|_|_|_|#|",
		"— · · ·\n1 · — ·\n· · · —",
		"3 # . . .\n2 1 . # .\n1 . . . #",
		"3|#...\n2|1.#.\n1|...#\n  abcd",
		"3 4\n#...\n1.#.\n...#",
		"[\n \"#...\",\n \"1.#.\",\n \"...#\"\n]",
		`[["#",".",".","."],[1,".","#","."],[".",".",".","#"]]`,
	},
	". . ./. . ./. . .": {
		"...\n...\n...", "000\n000\n000", "___\n___\n___", "_ _ _\n_ _ _\n_ _ _", "00 00 00\n00 00 00\n00 00 00",
		". . .\n . . .\n.  . .", "...\n\n...\n\n...", "3\n. . .\n. . .\n. . .", "- - - - - - -\n. . .\n. . .\n. . .",
		"  1 2 3\n1 . . .\n2 . . .\n3 . . .", "# Puzzle 1\n. . .\n. . .\n. . .",
		".   . .\n.   . .\n.   . .", ". .  .\n. .  .\n. .  .", ". . .\n\n. . .\n. . .", "Column: 1 2 3\n1 . . .\n2 . . .\n3 . . .",
	},
	"1 . ./. . ./. . .":                  {"100\n000\n000", "1 0 0\n0 0 0\n0 0 0", "1__\n___\n___"},
	". . ./1 . .":                        {"0 0 0\n1 0 0"},
	". . #/# # #/. . .":                  {"..-\n---\n...", ". . -\n- - -\n. . .", "..#\n###\n..."},
	". . . # #/# . . . #/# # . . .":      {". . .\n  . . .\n    . . .", "...\n ...\n  ..."},
	"# . #/. . ./# . #":                  {"   00\n00 00 00\n   00", " 0\n000\n 0"},
	"10 . . 12/. 11 . ./. . . ./. # # #": {"10 . . 12\n. 11 . .\n. . . .\n.", "10  . . 12\n .  11 . .\n.  . . .\n. # # #"},
	". . ./# 1 #/. . #":                  {"___\n 1\n__"},
	". ./. ./. ./. 1":                    {"0 0\n0 0\n0 0\n0 1"},
	"# 1 #/. . ./# . #":                  {"  1\n. . .\n  ."},
	"./1/.":                              {".\n1\n."},
}

func TestParseProblemReadsEveryLayout(t *testing.T) {
	for want, texts := range problemTexts {
		for _, text := range texts {
			for _, text := range asSaved(text) {
				p, err := kt.ParseProblem(text)
				if got := drawnProblem(p); err != nil || got != want {
					t.Errorf("ParseProblem(%q) = %q, %v; want %q", text, got, err, want)
					continue
				}
				if p.Start != nil || p.Clues != nil && len(p.Clues) == 0 {
					t.Errorf("ParseProblem(%q) has Start %v and Clues %#v", text, p.Start, p.Clues)
				}
				if again, err := p.Board.ParseProblem(text); err != nil || drawnProblem(again) != want {
					t.Errorf("Board.ParseProblem(%q) = %q, %v; want %q", text, drawnProblem(again), err, want)
				}
			}
		}
	}
}

// wantTextError checks that err is the sentinel, is no TourError, and matches the pattern.
func wantTextError(t *testing.T, text string, err, sentinel error, pattern string) {
	t.Helper()
	_, isFault := errors.AsType[*kt.TourError](err)
	if !errors.Is(err, sentinel) || isFault || !regexp.MustCompile(pattern).MatchString(err.Error()) {
		t.Errorf("%.80q: got %v, want %v with %q", text, err, sentinel, pattern)
	}
}

func TestParseProblemRefusesAmbiguousText(t *testing.T) {
	for text, pattern := range map[string]string{
		"":                                         "no board",
		"Just a title\n====":                       "no board",
		"Title\n. 0 0\n0 0 0":                      `line 2: both "." and "0".*# for each hole`,
		". . .\n. .. .\n. . .":                     `line 2: both "." and ".."`,
		"1 - -\n- - 2":                             `line 1: "-" marks a hole.*no empty square.*say which marks are holes`,
		"1,,\n,,2":                                 "line 1: a blank marks a hole",
		printed3x4:                                 "line 1: .*no empty square.*as a tour",
		". . .\n. S .":                             `line 2: "S" is not a clue`,
		"..o..\n.....\n.....":                      `line 1: "o" is not a clue`,
		"0 0 1O\n0 0 0":                            `line 1: "1O" is neither`,
		"0 0 0\n0 0 2.5":                           `line 2: "2.5" is neither`,
		"0 0 0\n0 0 -2":                            `line 2: "-2" is neither`,
		"0,0,0\n0,0,9999999999":                    `line 2: .* is neither`,
		"start 0 0 0\n0 0 0 0\n0 0 0 0":            `line 1: "start" is not a clue`,
		"0,0,0\n0,0,0\n0,#REF!,0":                  `line 3: "#REF!" is not a clue`,
		". . .   . . .\n. . .   . . .":             "line 1: .*side by side",
		". . .  . . .\n. . .  . . .":               "line 1: .*side by side",
		"...  ...\n..#  .#.":                       "line 1: .*side by side",
		"|.|.| |.|.|\n|.|.| |.|.|":                 "line 1: .*side by side",
		"0,0\n0,0\n,\n0,0\n0,0":                    "line 3: this row is blank",
		". .\n. .\nSecond board\n. .\n. .":         `line 3: "Second board" is not a row`,
		"[[0,0],[0,0]]\n[[0,0],[0,0]]":             "line 2: a second board",
		"[[[0,0],[0,0]],\n[[0,0],[0,0]]]":          "line 2: a second board",
		"[[0,0],\n[0,0]":                           "line 1: .*never closes",
		"[[0,0],[0,0]],[0,0]]":                     "line 1: .*check the brackets",
		"[[0,0],0,[0,0]]":                          `line 1: "0" stands between`,
		`["...","...","..."]`:                      "line 1: .*one row a line",
		"0 0 1 <- start\n0 0 0\n0 0 0":             `line 1: "<-" is not a clue`,
		". 12   .\n. . . .\n. . . .":               "line 1: .*do not line up",
		"about 1,0,0\n0,0,0\n0,0,0":                "line 1: .*share a cell",
		"0 0 oops\n0 0 0 0 0":                      `line 1: "oops" is not a clue`,
		"[[Infinity,0,0],[0,0,0]]":                 `line 1: "Infinity" is not a clue`,
		"0 0\n 0\n000\n0 0\n00":                    `line 3: both "0" and "000"`,
		"___\n  _\n1 _\n_ _":                       "line [0-9]: ",
		"0,0,0\n0,0 0":                             "line 2: .*share a cell",
		". . . .\n.    . .\n .  . . .":             "line 2: .*do not line up",
		". . .\n    . . .\n    . . .":              "line 1: .*indent",
		"....\n----\n....":                         "line 2: .*rule or a row",
		"....\n.12..\n....":                        "line 2: 12 may be one clue or two",
		"a b c d\n  . . .\n  . . .":                "line 2: .*3 columns, but 4 files",
		listed3x4:                                  "line 1: a list of squares",
		"1\x00 \x00.\x00":                          "line 1: .*UTF-8",
		". . .\n. . .\n. . .\n\n9":                 `line 5: "9" may be a row`,
		"1\n. . .\n. . .\n. . .":                   `line 1: "1" may be a row`,
		". . .\n. . .\n. . .\n  2 3":               `line 4: "2 3" may be a row`,
		"  . .\n.   .\n. . .\n7":                   `line 4: "7" may be a row`,
		"1 . .\n. . .\n\n. . .\n. . .":             "line 4: a second board",
		"...\n\n...\n\n...\n\n\n...\n\n...\n\n...": "line 8: a second board",
		"0,,0,0\n0,,0,0":                           "line 1: a gap runs down",
		"5 . .\n. . 5":                             "number 5 is given to both",
		"7 . .\n. . .":                             "the clue on a2 is 7",
		strings.Repeat(". ", 999) + strings.Repeat("\n.", 999): "nearly all blank",
	} {
		_, err := kt.ParseProblem(text)
		wantTextError(t, text, err, kt.ErrInvalid, pattern)
	}
}

func TestParseTourRefusesAmbiguousText(t *testing.T) {
	for text, pattern := range map[string]string{
		"":                                 "no board",
		". . .\n. . .":                     "line 1: .*no step numbers",
		"1 0 0\n0 0 2":                     "line 1: 0 comes more than once.*write #",
		printedRing + "\n\n" + printedRing: "line 5: .*one board at a time",
		"1 4 7   7 4 1\n6 # 2   2 # 6\n3 8 5   5 8 3": "line 1: .*side by side",
		"1 4 7 10\nend 9 2 5\n3 6 11 8":               `line 2: "end" is neither`,
		"λ1 λ4 λ7\nλ6 # λ2\nλ3 λ8 λ5":                 `line 1: "λ1" is neither`,
		"1 2 3 4 5 6 7 8 9 10 11 12":                  "line 1: .*no tour as a grid, as pairs or as indexes",
		listed3x4 + "\n" + listed3x4:                  "line 1: .*one tour at a time",
		"a3 c2\na1 b3 oops d2\nb1 c3":                 `line 2: "oops" is not a square`,
		"a3 c2 a1 b3\nd2 b1 c0":                       `line 2: "c0" is not a square`,
	} {
		_, err := kt.ParseTour(text)
		wantTextError(t, text, err, kt.ErrInvalid, pattern)
	}
}

func TestParseTourNamesTheFirstFault(t *testing.T) {
	ring, _ := kt.MustBoard(3, 3).Without(kt.Sq(1, 1))
	for _, c := range []struct {
		parse   func(string) (kt.Tour, error)
		text    string
		number  int
		square  kt.Square
		message string
	}{
		{kt.ParseTour, "1 4 7 10\n11 9 2 5\n3 6 12 8", 11, kt.Sq(1, 0), "10 to 11 is not a knight's move (d3 to a2)"},
		{kt.ParseTour, "0 3 6 9\n10 8 1 4\n2 5 11 7", 11, kt.Sq(1, 0), "9 to 10 is not a knight's move (d3 to a2)"},
		{kt.ParseTour, "1 4 5 10\n12 9 2 5\n3 6 11 8", 5, kt.Sq(0, 2), "5 comes twice and 7 is missing"},
		{kt.ParseTour, "1 4 7 10\n12 9 2 7\n3 6 11 8", 5, kt.Sq(0, 2), "7 comes twice and 5 is missing"},
		{kt.ParseTour, "0 3 4 9\n11 8 1 4\n2 5 10 7", 5, kt.Sq(0, 2), "4 comes twice and 6 is missing"},
		{kt.ParseTour, "0 3 0 9\n11 8 1 4\n2 5 10 7", 1, kt.Sq(0, 2), "0 comes more than once and 6 is missing"},
		{kt.ParseTour, "1 4 7 10\n12 9 2 55\n3 6 11 8", 5, kt.Sq(1, 3), "5 is missing, though the numbers go on to 55"},
		{kt.ParseTour, "1 4 7 10\n10 9 3 5\n2 6 11 8", 2, kt.Sq(2, 0), "1 to 2 is not a knight's move"},
		{kt.ParseTour, "1 4 7\n6 0 2\n3 8 5", 2, kt.Sq(0, 0), "if 0 is a hole, write #"},
		{kt.ParseTour, "a3 c2 a1 b3 c1 a2 c3 b1", 9, kt.Sq(1, 1), "never reaches b2; if the squares left out are holes"},
		{kt.ParseTour, "a3 c2 a1 c2", 4, kt.Sq(1, 2), "c2 comes twice"},
		{kt.ParseTour, listed3x4 + " a3", 12, kt.Sq(1, 0), "does not close"},
		{ring.ParseTour, "1 4 -\n- - 2\n3 - 5", 6, kt.Sq(0, 2), "stops after 5 of 8"},
		{ring.ParseTour, "1 4 0\n0 0 2\n3 0 5", 6, kt.Sq(0, 2), "stops after 5 of 8"},
		{ring.ParseTour, "0 3 6\n5 7 1\n2 # 4", 8, kt.Sq(1, 1), "7 is on b2, which is a hole"},
	} {
		_, err := c.parse(c.text)
		fault, ok := errors.AsType[*kt.TourError](err)
		if !ok || fault.Number != c.number || fault.Square != c.square || !strings.Contains(err.Error(), c.message) {
			t.Errorf("%q: got %#v, want number %d on %v with %q", c.text, err, c.number, c.square, c.message)
		}
	}
}

func TestBoardParseTourInfersNothing(t *testing.T) {
	ring, _ := kt.MustBoard(3, 3).Without(kt.Sq(1, 1))
	for _, text := range []string{"1 4 7\n6 0 2\n3 8 5", "0 3 6\n5 0 1\n2 7 4", "a3 c2 a1 b3 c1 a2 c3 b1", "a3c2a1b3c1a2c3b1a3"} {
		if tour, err := ring.ParseTour(text); err != nil || tour.String() != printedRing {
			t.Errorf("%q: got %q, %v", text, tour, err)
		}
	}
	for text, pattern := range map[string]string{
		printed3x4:  "line 1: .*is 3x4, but the board is 3x3",
		"a3 c2\nd4": "line 2: d4 is off the 3x3 board",
	} {
		_, err := ring.ParseTour(text)
		wantTextError(t, text, err, kt.ErrInvalid, pattern)
	}
	_, err := kt.Board{}.ParseTour("1")
	wantTextError(t, "1", err, kt.ErrInvalid, "the board is empty")

	// A king's numbers can run along an edge, as labels do.
	king, _ := kt.MustBoard(3, 3).WithMoves(kt.Move{Col: 1}, kt.Move{Row: 1, Col: 1})
	for _, text := range []string{"1 2 3\n6 5 4\n7 8 9", "3 4 9\n2 5 8\n1 6 7", "9 4 3\n8 5 2\n7 6 1"} {
		labelled := regexp.MustCompile(`(.*)\n(.*)\n(.*)`).ReplaceAllString(text, "3 $1\n2 $2\n1 $3\n  a b c")
		for _, written := range []string{text, labelled} {
			if tour, err := king.ParseTour(written); err != nil || tour.String() != text {
				t.Errorf("%q: got %q, %v", written, tour, err)
			}
		}
	}
}

func TestBoardParseProblemInfersNothing(t *testing.T) {
	b, _ := kt.MustBoard(3, 4).WrapLeftRight().Without(kt.Sq(0, 0))
	for text, want := range map[string]string{
		". 0 0 0\n0 1 0 0\n0 0 0 0":       "# . . ./. 1 . ./. . . .",
		"- - - -\n- 1 - -\n- - - -":       "# . . ./. 1 . ./. . . .",
		",,,\n,1,,\n,,,":                  "# . . ./. 1 . ./. . . .",
		"\t\t\t\n\t1\t\t\n\t\t\t":         "# . . ./. 1 . ./. . . .",
		"| | | | |\n| |1| | |\n| | | | |": "# . . ./. 1 . ./. . . .",
		"# . . 1\n. . . 2\n. . . 3":       "# . . 1/. . . 2/. . . 3",
		"# 1 2 3\n7 6 5 4\n8 9 10 11":     "# 1 2 3/7 6 5 4/8 9 10 11",
	} {
		if p, err := b.ParseProblem(text); err != nil || drawnProblem(p) != want || !p.Board.Equal(b) {
			t.Errorf("%q: got %q, %v; want %q", text, drawnProblem(p), err, want)
		}
	}
	for text, pattern := range map[string]string{
		"1 . . .\n. . . .\n. . . .": "the clue 1 is on a3, which is a hole",
		"# . . .\n. # . .\n. . . .": "line 2: b2 is drawn as a hole",
		". . .\n. . .":              "is 2x3, but the board is 3x4",
	} {
		_, err := b.ParseProblem(text)
		wantTextError(t, text, err, kt.ErrInvalid, pattern)
	}
	_, err := kt.Board{}.ParseProblem(".")
	wantTextError(t, ".", err, kt.ErrInvalid, "the board is empty")
}

// bytesAllocatedBy must not run beside a parallel test.
func bytesAllocatedBy(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestParseRefusesHugeBoardsBeforeAllocating(t *testing.T) {
	for text, want := range map[string]error{
		"zzzzzz999999":                kt.ErrTooLarge,
		"a1 b3 a99999999999999999999": kt.ErrTooLarge,
		"a1 fan4096":                  kt.ErrInvalid, // 4096x4096, and so within the limit
		"1 999999999\n# #":            kt.ErrInvalid,
		strings.Repeat("1,", 5000) + strings.Repeat("\n7", 5000): kt.ErrTooLarge,
		strings.Repeat(" ", 256<<20+1):                           kt.ErrTooLarge,
	} {
		var err error
		if n := bytesAllocatedBy(func() { _, err = kt.ParseTour(text) }); !errors.Is(err, want) || n > 8<<20 {
			t.Errorf("%.40q: got %v after allocating %d bytes, want %v", text, err, n, want)
		}
	}
}

// kingsSnake returns a king's tour that goes back and forth along the rows.
func kingsSnake(tb testing.TB, rows, cols int) kt.Tour {
	b, _ := kt.MustBoard(rows, cols).WithMoves(kt.Move{Col: 1}, kt.Move{Row: 1, Col: 1})
	squares := slices.Collect(b.Squares())
	for row := 1; row < rows; row += 2 {
		slices.Reverse(squares[row*cols:][:cols])
	}
	tour, err := kt.NewTour(b, squares)
	if err != nil {
		tb.Fatal(err)
	}
	return tour
}

func TestParseTourReadsLongAndLargeBoards(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {1, 2}, {2, 1}, {1, 1200}, {1200, 1}, {2, 600}, {120, 110}} {
		snake := kingsSnake(t, size[0], size[1])
		for _, want := range []kt.Tour{snake, snake.Reverse()} {
			got, err := want.Board().ParseTour(want.String())
			if err != nil || !cmp.Equal(want, got) {
				t.Errorf("%v: the tour came back changed, with error %v", size, err)
			}
		}
	}
}

func BenchmarkParseTour(b *testing.B) {
	for _, n := range []int{8, 2000} {
		b.Run(fmt.Sprintf("size=%dx%d", n, n), func(b *testing.B) {
			tour := kingsSnake(b, n, n)
			text := tour.String()
			b.ReportAllocs()
			for b.Loop() {
				if _, err := tour.Board().ParseTour(text); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*n*n), "ns/square")
		})
	}
}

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

func TestTextAroundATour(t *testing.T) {
	margin := func(mark string) string { return mark + strings.ReplaceAll(printed3x4, "\n", "\n"+mark) }
	for _, c := range []struct{ text, board, warning string }{
		{margin("% "), "3x4", ""},
		{"%% Tour 1\n%%\n" + margin("%% "), "3x4", ""},
		{margin("# "), "3x5 with 3 holes", "margin"},
		{margin("-- "), "3x5 with 3 holes", "margin"},
		{"% 1 4 7\n% 6 # 2\n% 3 8 5", "3x3 with 1 hole", ""},
		{"1 % %\n% % 2\n3 % %", "3x3 with 6 holes", `"%" was taken for a hole`},
		{"1 4 7 | 6 # 2 | 3 8 5", "3x3 with 1 hole", ""},
		{"| 1 4 7 | 6 # 2 | 3 8 5 |", "3x3 with 1 hole", ""},
		{"3 4 1 1\n" + printed3x4, "3x4", `"3 4 1 1" was skipped`},
		{"3 4 0 0 12\n" + printed3x4, "3x4", `"3 4 0 0 12" was skipped`},
		{"p = array1d(1..12, [1, 7, 9, 2, 8, 10, 3, 12, 6, 4, 11, 5]);\n----------", "3x4", ""},
		{"x = array2d(1..3, 1..4, [1, 4, 7, 10, 12, 9, 2, 5, 3, 6, 11, 8]);", "3x4", ""},
	} {
		read, err := kt.Notation{}.Examine(c.text)
		if err != nil || read.Board.String() != c.board ||
			(read.Warning == nil) != (c.warning == "") || !strings.Contains(fmt.Sprint(read.Warning), c.warning) {
			t.Errorf("%q gave %+v, %v", c.text, read, err)
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for text, pattern := range map[string]string{
		"1→ 4↓ 7← 10↑\n12→ 9↓ 2← 5↑\n3→ 6↓ 11← 11↑":           "line 1: an arrow",
		"[Event \"?\"]\n[FEN \"8/8/8/8/8/8/8/N7 w\"]\n1. Nb3": "line 2: .*PGN.*FEN",
		"x = [1, 4, 7, 10, 12, 9, 2, 5, 3, 6, 8, 8]":          "no tour as a grid, as pairs or as indexes",
		"1..12 1 7 9 2 8 10 3 12 6 4 11 5":                    `"1\.\.12" is n`,
	} {
		wantTextError(t, text, errorOf(kt.ParseTour(text)), kt.ErrInvalid, pattern)
	}
	const dots = ". . .\n. . .\n. . ."
	for _, c := range []struct {
		n             kt.Notation
		text, pattern string
	}{
		{kt.Notation{HoleMarks: "1"}, "0 0 0\n0 1 0", `"1" cannot be the marks for holes`},
		{kt.Notation{HoleMarks: "x-19"}, dots, "cannot be the marks for holes"},
		{kt.Notation{HoleMarks: "0", Origin: kt.FromZero}, "0 . .\n" + dots, "both a hole and the first step"},
		{kt.Notation{}, "K . .\n" + dots, `"K" .* if it is the start, write 1`},
		{kt.Notation{Origin: kt.FromZero}, "♘ . .\n" + dots, "if it is the start, write 0"},
		{kt.Notation{}, "3 3 1 2\n" + dots, `line 1: "3 3 1 2" may be a header`},
		{kt.Notation{}, dots + "\n1→ . .", "line 4: an arrow"},
	} {
		wantTextError(t, c.text, errorOf(c.n.ParseProblem(c.text)), kt.ErrInvalid, c.pattern)
	}
}

func TestHoleMarksAreReadAsTheTextIs(t *testing.T) {
	p, err := kt.Notation{HoleMarks: "·"}.ParseProblem("· 0 0\n0 1 ·")
	if err != nil || drawnProblem(p) != "# . ./. 1 #" {
		t.Errorf("got %q, %v", drawnProblem(p), err)
	}
}

func TestAPuzzleIsNoListOfPairs(t *testing.T) {
	const puzzle = "1 . . 14 .\n. 19 . . 8\n5 . 22 . .\n. 11 . . 25\n3 . . 8 ."
	for _, empty := range []string{".", "_", "-"} {
		text := strings.ReplaceAll(puzzle, ".", empty)
		for _, text := range []string{text, strings.ReplaceAll(strings.ReplaceAll(text, empty, ""), " ", ",")} {
			if read, err := (kt.Notation{}).Examine(text); err == nil || read.Form != kt.FormGrid {
				t.Errorf("%q was read as %v on %v: %v", text, read.Form, read.Board, err)
			}
		}
	}
}

func TestALoneZeroHidesNoFault(t *testing.T) {
	const text = "1 4 7 9\n0 10 2 5\n3 6 11 8"
	for _, n := range []kt.Notation{{}, {Board: kt.MustBoard(3, 4)}} {
		wantError(t, errorOf(n.ParseTour(text)), kt.ErrInvalid, "never reached, 8 to 9 is not a knight's move")
	}
}

func TestGridsThatCountAlongAnEdgeReadBack(t *testing.T) {
	for _, size := range [][2]int{{6, 2}, {9, 2}, {2, 6}, {4, 3}} {
		b := must(kt.MustBoard(size[0], size[1]).WithMoves(kt.Move{Col: 1}))
		for want, err := range kt.Tours(t.Context(), kt.Problem{Board: b}) {
			if err != nil {
				t.Fatal(err)
			}
			for _, origin := range []kt.Origin{kt.FromZero, kt.FromOne} {
				text := written(t, kt.Notation{Origin: origin}, want)
				for _, n := range []kt.Notation{{Board: b}, {Reshape: pieceOf(b)}} {
					if got, err := n.ParseTour(text); err != nil || !got.Equal(want) {
						t.Errorf("%q reads back as %q, %v", text, got, err)
					}
				}
			}
		}
	}
}
