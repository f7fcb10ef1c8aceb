package knightstour_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	kt "github.com/knightstour/knightstour"
)

// bySquare writes a number for each square of a tour, with rowEnd between the rows.
func bySquare(tour kt.Tour, rowEnd string, number func(kt.Square) int) string {
	b := tour.Board()
	rows := make([]string, b.Rows())
	for s := range b.Squares() {
		rows[s.Row] += fmt.Sprint(" ", number(s))
	}
	return strings.Join(rows, rowEnd)
}

func TestGridOnOneLine(t *testing.T) {
	for _, size := range [][2]int{{3, 4}, {7, 3}, {5, 5}, {6, 9}} {
		want := someTour(t, rect(size[0], size[1]))
		for first := range 2 {
			for _, rowEnd := range []string{"", " |", " /", ";"} {
				text := bySquare(want, rowEnd, func(s kt.Square) int { return want.Number(s) - 1 + first })
				for _, n := range []kt.Notation{{}, {Board: want.Board()}, {Form: kt.FormGrid}} {
					if read, err := n.Examine(text); err != nil || !read.Tour.Equal(want) || read.Form != kt.FormGrid {
						t.Errorf("%q gave %+v, %v", text, read, err)
					}
				}
			}
		}
	}
}

func TestSuccessorTables(t *testing.T) {
	for _, p := range []kt.Problem{rect(3, 4), rect(7, 5), {Board: kt.MustBoard(6, 5), Closed: true}} {
		want := someTour(t, p)
		if !p.Closed {
			want = want.Reverse()
		} else if want.At(0) != kt.Sq(0, 0) {
			p.Start = new(kt.Sq(0, 0))
			want = someTour(t, p)
		}
		for first := range 2 {
			successor := func(s kt.Square) int {
				if !p.Closed && want.Number(s) == want.Len() {
					return first - 1
				}
				next := want.At(want.Number(s) % want.Len())
				return next.Row*p.Board.Cols() + next.Col + first
			}
			for _, rowEnd := range []string{"", "\n"} {
				text := bySquare(want, rowEnd, successor)
				read, err := kt.Notation{}.Examine(text)
				if err != nil || !read.Tour.Equal(want) || read.Warning == nil {
					t.Errorf("%q gave %+v, %v", text, read, err)
				}
			}
		}
	}
}

func TestASubtourIsTheFaultOfASuccessorTable(t *testing.T) {
	// Exchanging the successors of two squares cuts a closed tour in two. Here the part with a6 has four squares.
	p := kt.Problem{Board: kt.MustBoard(6, 6), Closed: true}
	p.Clues = map[kt.Square]int{kt.Sq(0, 0): 1, kt.Sq(1, 2): 2, kt.Sq(3, 3): 3}
	tour := someTour(t, p)
	text := bySquare(tour, "\n", func(s kt.Square) int {
		step := tour.Number(s)
		next := tour.At(cmp.Or(map[int]int{3: 35, 35: 3}[step], step%36))
		return 6*next.Row + next.Col + 1
	})
	_, err := kt.ParseTour(text)
	if fault, ok := errors.AsType[*kt.TourError](err); !ok || fault.Number != 5 || fault.Square != kt.Sq(0, 0) {
		t.Errorf("%q gave %v", text, err)
	}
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

func TestJSONNullLeavesAValueAlone(t *testing.T) {
	want := ringTour(t)
	tour, b := want, want.Board()
	err := errors.Join(json.Unmarshal([]byte("null"), &tour), json.Unmarshal([]byte("null"), &b))
	if err != nil || !tour.Equal(want) || !b.Equal(want.Board()) {
		t.Errorf("got %q on %v, %v", tour, b, err)
	}
}

func TestFormAndOriginAreLikeOtherEnumerations(t *testing.T) {
	form, origin := kt.FormAny, kt.FromOne
	err := errors.Join(form.UnmarshalText([]byte(" JSON")), origin.UnmarshalText([]byte("Any")))
	if err != nil || form != kt.FormJSON || origin != kt.FromAny {
		t.Errorf("got %v and %v, %v", form, origin, err)
	}
	wantError(t, errorOf((kt.FormJSON + 1).MarshalText()), kt.ErrInvalid, "6 is not a form")
	wantError(t, errorOf((kt.FromOne + 1).MarshalText()), kt.ErrInvalid, "3 is not an origin")
}
