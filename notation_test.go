package knightstour_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
)

func written(t interface{ Fatal(...any) }, n kt.Notation, tour kt.Tour) string {
	var text strings.Builder
	if err := n.WriteTour(&text, tour); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func ringTour(t *testing.T) kt.Tour {
	tour, err := kt.ParseTour(printedRing)
	if err != nil {
		t.Fatal(err)
	}
	return tour
}

func TestWriteTour(t *testing.T) {
	for _, c := range []struct {
		n    kt.Notation
		want string
	}{
		{kt.Notation{}, printedRing},
		{kt.Notation{Form: kt.FormGrid, Origin: kt.FromZero}, "0 3 6\n5 # 1\n2 7 4"},
		{kt.Notation{Form: kt.FormMoves}, "a3\nc2\na1\nb3\nc1\na2\nc3\nb1"},
		{kt.Notation{Form: kt.FormPairs, OneLine: true}, "0,0 1,2 2,0 0,1 2,2 1,0 0,2 2,1"},
		{kt.Notation{Form: kt.FormPairs, OneLine: true, Origin: kt.FromOne}, "1,1 2,3 3,1 1,2 3,3 2,1 1,3 3,2"},
		{kt.Notation{Form: kt.FormIndexes, OneLine: true}, "1 6 7 2 9 4 3 8"},
		{kt.Notation{Form: kt.FormIndexes, OneLine: true, Origin: kt.FromZero}, "0 5 6 1 8 3 2 7"},
		{kt.Notation{Form: kt.FormJSON, Origin: kt.FromOne}, storedTour},
	} {
		if got := written(t, c.n, ringTour(t)); got != c.want+"\n" {
			t.Errorf("%v from %v: got %q, want %q", c.n.Form, c.n.Origin, got, c.want)
		}
	}
	for _, err := range []error{
		kt.Notation{}.WriteTour(io.Discard, kt.Tour{}),
		kt.Notation{Form: 9}.WriteTour(io.Discard, ringTour(t)),
		kt.Notation{}.WriteProblem(io.Discard, kt.Problem{}),
	} {
		if !errors.Is(err, kt.ErrInvalid) {
			t.Errorf("got %v, want ErrInvalid", err)
		}
	}
}

func TestTheZeroTourHasNoText(t *testing.T) {
	if got := (kt.Tour{}).String(); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestEveryFormReadsBack(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		want := drawWalkedTour(t, true)
		n := kt.Notation{
			Board:   want.Board(),
			Form:    kt.Form(rapid.IntRange(1, 5).Draw(t, "form")),
			Origin:  kt.Origin(rapid.IntRange(1, 2).Draw(t, "origin")),
			OneLine: rapid.Bool().Draw(t, "one line"),
		}
		text := written(t, n, want)
		if read, err := n.Examine(text); err != nil || !read.Tour.Equal(want) || read.Form != n.Form {
			t.Fatalf("%q gave %+v, %v", text, read, err)
		}
	})
}

func TestRectanglesReadBackWithoutSettings(t *testing.T) {
	for _, size := range [][2]int{{3, 4}, {4, 3}, {3, 7}, {10, 3}, {5, 5}, {6, 9}, {10, 10}, {5, 70}, {70, 5}} {
		want := someTour(t, kt.Problem{Board: kt.MustBoard(size[0], size[1])})
		for i := range 5 * 3 * 2 {
			n := kt.Notation{Form: kt.Form(1 + i%5), Origin: kt.Origin(i % 3), OneLine: i%2 == 0}
			if read, err := (kt.Notation{}).Examine(written(t, n, want)); err != nil || !read.Tour.Equal(want) || read.Form != n.Form {
				t.Errorf("%v as %v from %v: read as %v on %v, %v", size, n.Form, n.Origin, read.Form, read.Board, err)
			}
		}
	}
}

// A shortWriter fails once it has been given enough, and notes its longest piece.
type shortWriter struct{ left, longest int }

func (w *shortWriter) Write(text []byte) (int, error) {
	if w.left, w.longest = w.left-len(text), max(w.longest, len(text)); w.left < 0 {
		return 0, io.ErrShortWrite
	}
	return len(text), nil
}

func TestWriteTourStreams(t *testing.T) {
	tour := someTour(t, kt.Problem{Board: kt.MustBoard(40000, 40000)})
	for form := range kt.FormJSON {
		w := shortWriter{left: 1 << 20}
		if err := (kt.Notation{Form: form}).WriteTour(&w, tour); err != io.ErrShortWrite || w.longest > 100<<10 {
			t.Errorf("%v: got %v, with a piece of %d bytes", form, err, w.longest)
		}
	}
	if err := (kt.Notation{Form: kt.FormJSON}).WriteTour(io.Discard, tour); !errors.Is(err, kt.ErrTooLarge) {
		t.Errorf("JSON: got %v", err)
	}
}

func TestErrorsNameTheSettingThatSettlesThem(t *testing.T) {
	king, _ := kt.MustBoard(1, 1).WithMoves(kt.Move{Col: 1}, kt.Move{Row: 1, Col: 1})
	for _, c := range []struct {
		n             kt.Notation
		text, setting string
	}{
		{kt.Notation{}, "1 0 0\n0 0 2", "Notation.HoleMarks"},
		{kt.Notation{}, "1 4 7\n6 0 2\n3 8 5", "Notation.HoleMarks"},
		{kt.Notation{HoleMarks: "."}, listed3x4, "Notation.HoleMarks"},
		{kt.Notation{}, "1 2 3 4 5", "Notation.Form"},
		{kt.Notation{}, "a3 c2 a1", "Notation.Reshape"},
		{kt.Notation{Origin: kt.FromZero}, printed3x4, "Notation.Origin"},
		{kt.Notation{Form: kt.FormIndexes, Reshape: pieceOf(king)}, "1 2 3 4", "Notation.Board"},
	} {
		_, err := c.n.ParseTour(c.text)
		if e, ok := errors.AsType[*kt.SettingError](err); !ok || e.Setting != c.setting || e.Error() != err.Error() || !errors.Is(err, kt.ErrInvalid) {
			t.Errorf("%q: got %#v, want an error for %s", c.text, err, c.setting)
		}
	}
}

func TestExamine(t *testing.T) {
	ring := ringTour(t)
	for _, c := range []struct {
		n           kt.Notation
		text, board string
		played      int // or -1 for a tour
		warning     string
	}{
		{kt.Notation{}, printedRing, "3x3 with 1 hole", -1, ""},
		{kt.Notation{}, "1 . .\n. . 2\n3 . .", "3x3 with 6 holes", -1, `line 1: "." was taken for a hole`},
		{kt.Notation{}, "a,b,c\n,1,", "1x3 with 2 holes", -1, "line 2: the blank that opens every row"},
		{kt.Notation{}, printedRing + "\n8", "3x3 with 1 hole", -1, `line 4: "8" was skipped`},
		{kt.Notation{HoleMarks: "."}, "1 . .\n. . 2\n3 . .", "3x3 with 6 holes", -1, ""},
		{kt.Notation{HoleMarks: " "}, "1 . .\n. . 2\n3 . .", "3x3", 3, ""},
		{kt.Notation{HoleMarks: "#"}, "0 -1 -1\n-1 # 1\n-1 -1 -1", "3x3 with 1 hole", 2, ""},
		{kt.Notation{}, "1 4 7\n5 # 2\n3 8 6", "3x3 with 1 hole", 4, ""},
		{kt.Notation{}, "1 4 7\n6 # 2\n3 8 4", "3x3 with 1 hole", 3, ""},
		{kt.Notation{}, "(0,0) (1,2) (2,0) (0,-1)", "3x3", 3, ""},
		{kt.Notation{}, strings.Replace(storedTour, `"2,2"`, `"2,1"`, 1), "3x3 with 1 hole", 4, ""},
	} {
		read, err := c.n.Examine(c.text)
		_, faulty := errors.AsType[*kt.TourError](err)
		warning := read.Warning
		if faulty != (c.played >= 0) || faulty != (read.Tour.Len() == 0) || read.Board.String() != c.board ||
			!slices.Equal(read.Path, ring.Squares()[:max(c.played, 0)]) ||
			(warning == nil) != (c.warning == "") || !strings.Contains(fmt.Sprint(warning), c.warning) {
			t.Errorf("%q: got %+v, %v", c.text, read, err)
		}
	}
}

func TestHoleMarksInAProblem(t *testing.T) {
	for _, c := range []struct{ text, marks, want string }{
		{". 0 0\n0 1 .", ".", "# . ./. 1 #"},
		{". 0 0\n0 1 .", "0", ". # #/# 1 ."},
		{"Title\n.00\n\n0#.", ".", "# . ./. # #"},
		{"1 - -\n- - 2", "#", "1 . ./. . 2"},
		{"oo*\n*o1", "*", ". . #/# . 1"},
		{"■ □ □\n□   □", "■", "# . ./. # ."},
		{".. 00\n01 ..", ".", "# ./1 #"},
		{"[[1,-1,0],[0,0,2]]", "-1", "1 # ./. . 2"},
	} {
		if p, err := (kt.Notation{HoleMarks: c.marks}).ParseProblem(c.text); err != nil || drawnProblem(p) != c.want {
			t.Errorf("%q with %q: got %q, %v; want %q", c.text, c.marks, drawnProblem(p), err, c.want)
		}
	}
	_, err := kt.Notation{HoleMarks: "."}.ParseProblem(". 0   . 0\n0 0   0 0")
	wantTextError(t, "two boards", err, kt.ErrInvalid, "side by side")
}

func TestParseSquares(t *testing.T) {
	n := kt.Notation{Board: kt.MustBoard(11, 30)}
	for want, texts := range map[string][]string{
		"[]":              {"", " , "},
		"[10,0 8,1]":      {"a1 b3", "a1,b3", "a1->b3", "a1 → b3", "a1b3", "[a1; b3]", "a1 Nb3"},
		"[1,26 8,1]":      {"AA10B3"},
		"[0,0 1,2]":       {"0,0 1,2", "0, 0; 1, 2", "(0,0),(1,2)", "0,0->1,2", "0,0,1,2"},
		"[10,0 10,2 8,2]": {"a1,10,2,c3"},
	} {
		for _, text := range texts {
			if got, err := n.ParseSquares(text); err != nil || fmt.Sprint(got) != want {
				t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
			}
		}
	}
	for _, text := range []string{"a1-a4", "a1..a4", "-1,2", "0 0", "0,0,1", "a", "a1 3", "a0", "a12"} {
		if got, err := n.ParseSquares(text); !errors.Is(err, kt.ErrInvalid) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestFormAndOriginAsText(t *testing.T) {
	type settings struct {
		Form   kt.Form
		Origin kt.Origin
	}
	const stored = `{"Form":"indexes","Origin":"0"}`
	var got settings
	if err := json.Unmarshal([]byte(stored), &got); err != nil || got != (settings{kt.FormIndexes, kt.FromZero}) {
		t.Errorf("got %v, %v", got, err)
	}
	if data, err := json.Marshal(got); err != nil || string(data) != stored {
		t.Errorf("got %s, %v", data, err)
	}
	if err := got.Form.UnmarshalText([]byte("table")); !errors.Is(err, kt.ErrInvalid) || kt.Form(9).String() != "Form(9)" {
		t.Errorf("got %v and %v", err, kt.Form(9))
	}
}

func TestProblemString(t *testing.T) {
	ring := ringTour(t).Board()
	king, _ := kt.MustBoard(2, 6).WrapLeftRight().WithMoves(kt.Move{Col: 1}, kt.Move{Row: 1, Col: 1})
	a3, c2 := kt.Sq(0, 0), kt.Sq(1, 2)
	for want, p := range map[string]kt.Problem{
		"1 . .\n. # 2\n. 8 .": {Board: ring, Start: &a3, End: new(kt.Sq(2, 1)), Clues: map[kt.Square]int{c2: 2}},
		". . .\n. # .\n. . .\nFind a closed tour of 3x3 with 1 hole.": {Board: ring, Closed: true},
		". .   .\n. # 2/4\n. .   .\nFind a tour of 3x3 with 1 hole, with no step on a3, the move a3-c2.": {
			Board: ring, Use: []kt.Link{{A: a3, B: c2}}, Choices: map[kt.Square][]int{c2: {4, 2}, a3: {}},
		},
		"12  .  .  .  .  .\n .  .  .  .  .  .\nFind a tour of 2x6, wrapped left-right, for the piece 0,1+1,1.": {Board: king, End: &a3},
		"Find a tour of 5000x5000, with step 1 on a5000.":                                                      {Board: kt.MustBoard(5000, 5000), Start: &a3},
		"Find a tour of 0x0.": {},
	} {
		if diff := cmp.Diff(want, p.String()); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestPrintedProblemsReadBack(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		tour := drawWalkedTour(t, false)
		want := kt.Problem{Board: tour.Board(), Closed: rapid.Bool().Draw(t, "closed"), Clues: map[kt.Square]int{}}
		for i, s := range tour.All() {
			if i+1 < tour.Len() && rapid.IntRange(0, 3).Draw(t, "clue") == 0 {
				want.Clues[s] = i + 1
			}
		}
		n := kt.Notation{Origin: kt.Origin(rapid.IntRange(0, 2).Draw(t, "origin"))}
		var text strings.Builder
		if err := n.WriteProblem(&text, want); err != nil {
			t.Fatal(err)
		}
		if got, err := n.ParseProblem(text.String()); err != nil || drawnProblem(got) != drawnProblem(want) {
			t.Fatalf("\n%s\ngave %q, %v", &text, drawnProblem(got), err)
		}
	})
}

func TestBoardStringAndWraps(t *testing.T) {
	b := kt.MustBoard(6, 7)
	holed, _ := b.Without(kt.Sq(0, 0), kt.Sq(1, 1))
	zebra, _ := b.WrapLeftRight().WrapTopBottom().WithMoves(kt.Move{Row: -3, Col: 2})
	for want, b := range map[string]kt.Board{
		"6x7":                     b,
		"6x7 with 2 holes":        holed,
		"6x7, wrapped left-right": b.WrapLeftRight(),
		"6x7, wrapped top-bottom": b.WrapTopBottom(),
		"6x7, wrapped both ways, for the piece 2,3": zebra,
		"0x0": {},
	} {
		leftRight, topBottom := b.Wraps()
		both := strings.Contains(want, "both")
		if b.String() != want || leftRight != (both || strings.Contains(want, "left")) || topBottom != (both || strings.Contains(want, "top")) {
			t.Errorf("got %v, wrapping %t and %t; want %s", b, leftRight, topBottom, want)
		}
	}
}

func TestTourSquares(t *testing.T) {
	tour := someTour(t, kt.Problem{Board: kt.MustBoard(30, 31)}).Reverse()
	squares := tour.Squares()
	for i, s := range tour.All() {
		if len(squares) != tour.Len() || squares[i] != s {
			t.Fatalf("square %d of %d is %v, want %v", i, len(squares), squares[i], s)
		}
	}
	defer func() {
		if recover() == nil {
			t.Error("no panic past the limit")
		}
	}()
	someTour(t, kt.Problem{Board: kt.MustBoard(4097, 4096)}).Squares()
}

func TestReadingTakesASmallMultipleOfTheText(t *testing.T) {
	for _, unit := range []string{"1\n", "1 ", ".\n", "a1b3", "a1\nb3\n", "0 0\n1 2\n", "ab\n", ",\n"} {
		text := strings.Repeat(unit, 100_000/len(unit))
		// This counts garbage too, so the peak is lower.
		if n := bytesAllocatedBy(func() { kt.ParseTour(text) }); n > 20*uint64(len(text)) {
			t.Errorf("%q: ParseTour allocates %d bytes a byte", unit, n/uint64(len(text)))
		}
		if n := bytesAllocatedBy(func() { kt.ParseProblem(text + ".") }); n > 20*uint64(len(text)) {
			t.Errorf("%q: ParseProblem allocates %d bytes a byte", unit, n/uint64(len(text)))
		}
	}
}

// A plain grid needs a few bytes for each cell, and no copy of the text or of the path.
func TestReadingAPlainGridCopiesNothing(t *testing.T) {
	const side = 300
	text := someTour(t, kt.Problem{Board: kt.MustBoard(side, side)}).String()
	allocated := bytesAllocatedBy(func() {
		if _, err := kt.ParseTour(text); err != nil {
			t.Error(err)
		}
	})
	if perSquare := allocated / (side * side); perSquare > 16 {
		t.Errorf("ParseTour allocates %d bytes a square", perSquare)
	}
}

func BenchmarkWriteTour(b *testing.B) {
	for _, n := range []int{8, 1000} {
		tour, err := kt.Warnsdorff{}.Solve(b.Context(), kt.Problem{Board: kt.MustBoard(n, n)})
		if err != nil {
			b.Fatal(err)
		}
		for form := kt.FormGrid; form <= kt.FormJSON; form++ {
			b.Run(fmt.Sprintf("form=%v/size=%dx%d", form, n, n), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if err := (kt.Notation{Form: form}).WriteTour(io.Discard, tour); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*n*n), "ns/square")
			})
		}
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
