package notation

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/knightstour/knightstour/internal/grid"
)

func TestMarkHoles(t *testing.T) {
	for _, c := range []struct{ text, marks, want string }{
		{". 0 0\n0 1 .", ".", "#,0,0\n0,1,#\n"},
		{". 0 0\n0 1 .", "0", ".,#,#\n#,1,.\n"},
		{"Title\n.00\n\n0#.", ".", "\n#,0,0\n\n0,#,#\n"},
		{"1 - -\n- - 2", "#", "1,.,.\n.,.,2\n"},
		{"oo*\n*o1", "*", ".,.,#\n#,.,1\n"},
		{"■ □ □\n□   □", "■", "#,.,.\n.,#,.\n"},
		{".. 00\n01 ..", ".", "#,0\n1,#\n"},
		{"[[1,0,0],[0,0,2]]", "0", "1,#,#\n#,#,2\n"},
		{"a1 b3", ".", "a1 b3"},
	} {
		if got, err := MarkHoles(c.text, c.marks); err != nil || got != c.want {
			t.Errorf("MarkHoles(%q, %q) = %q, %v; want %q", c.text, c.marks, got, err, c.want)
		}
	}
	if got, err := MarkHoles(". 0   . 0\n0 0   0 0", "."); err == nil {
		t.Errorf("two boards became %q", got)
	}
}

func TestErrorKindAndLine(t *testing.T) {
	for text, want := range map[string]Error{
		". .\n. 0":    {Kind: UnclearMarks, Line: 2},
		"\n1 -\n- -":  {Kind: UnclearMarks, Line: 2},
		". .\n\n. 1a": {Kind: Unreadable, Line: 3},
	} {
		_, err := ReadProblem[grid.Point](text, nil)
		if got, ok := errors.AsType[*Error](err); !ok || got.Kind != want.Kind || got.Line != want.Line {
			t.Errorf("%q: got %#v, want %#v", text, err, want)
		}
	}
}

func TestReadTourChecksNoMoves(t *testing.T) {
	type points = []grid.Point
	at := func(row, col int) grid.Point { return grid.Point{Row: row, Col: col} }
	for text, want := range map[string]Tour[grid.Point]{
		"0 1\n- 2": {Rows: 2, Cols: 2, Holes: points{at(1, 0)}, Path: points{at(0, 0), at(0, 1), at(1, 1)}},
		"1 2\n4 4": {
			Rows: 2, Cols: 2, First: 1, Path: points{at(0, 0), at(0, 1)},
			Flaw: "4 comes twice and 3 is missing", Suspects: points{at(1, 0), at(1, 1)},
		},
		"a1 c2 b1 a1": {Rows: 2, Cols: 3, First: 1, Listed: true, Returns: true, Path: points{at(1, 0), at(0, 2), at(1, 1)}},
	} {
		got, err := ReadTour[grid.Point](text, nil)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v (-want +got):\n%s", text, err, diff)
		}
	}
}

func TestSplitSquares(t *testing.T) {
	for want, texts := range map[string][]string{
		"":           {"", " , "},
		"a1 b3":      {"a1 b3", "a1,b3", "a1->b3", "a1 → b3", "a1b3", "[a1; b3]", "a1 Nb3"},
		"AA10 B3":    {"AA10B3"},
		"0,0 1,2":    {"0,0 1,2", "0, 0; 1, 2", "(0,0),(1,2)", "0,0->1,2", "0,0,1,2"},
		"a1 10,2 c3": {"a1,10,2,c3"},
	} {
		for _, text := range texts {
			if got, err := SplitSquares(text); err != nil || !slices.Equal(got, strings.Fields(want)) {
				t.Errorf("SplitSquares(%q) = %q, %v; want %s", text, got, err, want)
			}
		}
	}
	for _, text := range []string{"a1-a4", "a1..a4", "-1,2", "0 0", "0,0,1", "a", "a1 3", "a0"} {
		if got, err := SplitSquares(text); err == nil {
			t.Errorf("SplitSquares(%q) = %q, want an error", text, got)
		}
	}
}

func FuzzSplitSquares(f *testing.F) {
	f.Add("a1->B3 (0, 0),1,2")
	f.Fuzz(func(t *testing.T, text string) {
		squares, _ := SplitSquares(text)
		if again, err := SplitSquares(strings.Join(squares, " ")); err != nil || !slices.Equal(again, squares) {
			t.Fatalf("%q split again into %q, %v", squares, again, err)
		}
	})
}
