package knightstour_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/model/grid"
	"pgregory.net/rapid"
)

// refusedCleanly reports whether there is an error, and fails unless it is one that reading may give.
func refusedCleanly(t *testing.T, err error) bool {
	t.Helper()
	if err != nil && (!errors.Is(err, kt.ErrInvalid) && !errors.Is(err, kt.ErrTooLarge) || len(err.Error()) > 1000) {
		t.Fatalf("unexpected error: %v", err)
	}
	return err != nil
}

func FuzzParseTour(f *testing.F) {
	for _, texts := range tourTexts {
		for _, text := range texts {
			f.Add(text, uint8(2), uint8(3))
		}
	}
	tour := someTour(f, kt.Problem{Board: kt.MustBoard(3, 4)})
	for _, name := range slices.Sorted(maps.Keys(listStyles)) {
		f.Add(listStyles[name].print(tour.Board(), tour.Squares()), uint8(2), uint8(3))
	}
	f.Add(storedTour, uint8(2), uint8(2))
	f.Fuzz(func(t *testing.T, text string, rows, cols uint8) {
		b := kt.MustBoard(int(rows%8)+1, int(cols%8)+1)
		n := kt.Notation{Form: kt.Form(rows / 8 % 6), Origin: kt.Origin(cols / 8 % 3), HoleMarks: ".0"[:cols/32%3]}
		if read, err := n.Examine(text); refusedCleanly(t, err) && len(read.Path) > 0 {
			if _, err := (kt.Problem{Board: read.Board}).After(read.Path...); err != nil {
				t.Fatalf("the path before the fault is not legal: %v", err)
			}
		}
		if tour, err := b.ParseTour(text); !refusedCleanly(t, err) && !tour.Board().Equal(b) {
			t.Fatalf("the tour is on another board:\n%v", tour)
		}
		tour, err := kt.ParseTour(text)
		if refusedCleanly(t, err) {
			return
		}
		if again, err := kt.ParseTour(tour.String()); err != nil || !again.Equal(tour) {
			t.Fatalf("\n%v\nread back as\n%v\n%v", tour, again, err)
		}
	})
}

func FuzzParseProblem(f *testing.F) {
	for _, texts := range problemTexts {
		for _, text := range texts {
			f.Add(text, uint8(2), uint8(3))
		}
	}
	f.Fuzz(func(t *testing.T, text string, rows, cols uint8) {
		b := kt.MustBoard(int(rows%8)+1, int(cols%8)+1)
		if p, err := b.ParseProblem(text); !refusedCleanly(t, err) && !p.Board.Equal(b) {
			t.Fatalf("the problem is on another board: %s", drawnProblem(p))
		}
		p, err := kt.ParseProblem(text)
		if refusedCleanly(t, err) {
			return
		}
		want := drawnProblem(p)
		if again, err := p.Board.ParseProblem(strings.ReplaceAll(want, "/", "\n")); err != nil || drawnProblem(again) != want {
			t.Fatalf("%q read back as %q, %v", want, drawnProblem(again), err)
		}
		if again, err := (kt.Notation{HoleMarks: "#xX-"}).ParseProblem(text); !strings.Contains(text, "{") && (err != nil || drawnProblem(again) != want) {
			t.Fatalf("naming the usual holes turned %q into %q, %v", want, drawnProblem(again), err)
		}
	})
}

// fuzzJSONDecoder checks that whatever decodes also survives another round.
func fuzzJSONDecoder[T interface{ Equal(T) bool }](f *testing.F, decode func(*T, []byte) error, bad map[string]string, good ...string) {
	for data := range bad {
		f.Add([]byte(data))
	}
	for _, data := range good {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second T
		if refusedCleanly(t, decode(&first, data)) {
			return
		}
		again, err := json.Marshal(first)
		if err != nil || decode(&second, again) != nil || !first.Equal(second) {
			t.Fatalf("%s does not read back: %v", again, err)
		}
	})
}

func FuzzBoardJSON(f *testing.F) {
	fuzzJSONDecoder(f, (*kt.Board).UnmarshalJSON, badBoardJSON, storedRectangle, storedTorus, "null")
}

func FuzzTourJSON(f *testing.F) {
	fuzzJSONDecoder(f, (*kt.Tour).UnmarshalJSON, badTourJSON, storedTour, "null")
}

// checkSeeded runs a property on the same cases every time, unless -rapid.seed picks others.
func checkSeeded(t *testing.T, property func(*rapid.T)) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		seed.Set("1")
		defer seed.Set("0")
	}
	rapid.Check(t, property)
}

// drawWalkedTour walks at random, and makes holes of the squares that it leaves out.
func drawWalkedTour(t *rapid.T, anyPiece bool) kt.Tour {
	b := kt.MustBoard(rapid.IntRange(1, 13).Draw(t, "rows"), rapid.IntRange(1, 30).Draw(t, "cols"))
	if anyPiece {
		moves := []kt.Move{{Col: 1}, {Row: 1, Col: 1}, {Row: 1, Col: 2}, {Row: 2, Col: 3}, {Col: 2}}
		b, _ = b.WithMoves(rapid.SliceOfN(rapid.SampledFrom(moves), 1, 3).Draw(t, "moves")...)
		if rapid.Bool().Draw(t, "left to right") {
			b = b.WrapLeftRight()
		}
		if rapid.Bool().Draw(t, "top to bottom") {
			b = b.WrapTopBottom()
		}
	}
	var path []kt.Square
	visited := func(s kt.Square) bool { return slices.Contains(path, s) }
	next, limit := slices.Collect(b.Squares()), rapid.SampledFrom([]int{400, 400, 12, 3, 1}).Draw(t, "limit")
	for len(next) > 0 && len(path) < limit {
		path = append(path, rapid.SampledFrom(next).Draw(t, "square"))
		next = slices.DeleteFunc(slices.Collect(b.Neighbors(path[len(path)-1])), visited)
	}
	b, _ = b.Without(slices.DeleteFunc(slices.Collect(b.Squares()), visited)...)
	tour, err := kt.NewTour(b, path)
	if err != nil {
		t.Fatal(err)
	}
	return tour
}

// drawGridText writes the cells of b in one of the layouts that have a mark in every cell.
func drawGridText(t *rapid.T, b kt.Board, cell func(kt.Square) string) string {
	style := rapid.SampledFrom([]struct{ format, open, between, close, rule string }{
		{"%s", "", " ", "", ""},
		{"%3s", "", " ", "", ""},
		{"%-3s", "  ", " ", "", ""},
		{"%s", "", ",", "", ""},
		{"%q", "", ";", "", ""},
		{"%s", "", "\t", "", ""},
		{"%3s", "|", "|", "|", "+---+\n"},
		{"%3s", "│ ", " │ ", " │", "├─────┤\n"},
	}).Draw(t, "style")
	labelled := rapid.Bool().Draw(t, "labelled")
	var text strings.Builder
	write := func(label string, cell func(col int) string) {
		var cells []string
		if labelled {
			cells = append(cells, fmt.Sprintf(style.format, label))
		}
		for col := range b.Cols() {
			cells = append(cells, fmt.Sprintf(style.format, cell(col)))
		}
		text.WriteString(style.open + strings.Join(cells, style.between) + style.close + "\n" + style.rule)
	}
	for row := range b.Rows() {
		write(fmt.Sprint(b.Rows()-row), func(col int) string { return cell(kt.Sq(row, col)) })
	}
	if labelled {
		write("", grid.File)
	}
	return rapid.SampledFrom(asSaved(text.String())).Draw(t, "saved")
}

// pieceOf returns a Reshape that gives a board the piece and wraps of like.
func pieceOf(like kt.Board) func(kt.Board) (kt.Board, error) {
	return func(b kt.Board) (kt.Board, error) {
		leftRight, topBottom := like.Wraps()
		if leftRight {
			b = b.WrapLeftRight()
		}
		if topBottom {
			b = b.WrapTopBottom()
		}
		return b.WithMoves(like.Moves()...)
	}
}

func TestPrintedToursReadBack(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		anyPiece := rapid.Bool().Draw(t, "any piece")
		want := drawWalkedTour(t, anyPiece)
		b := want.Board()
		first, hole := rapid.IntRange(0, 1).Draw(t, "first"), rapid.SampledFrom([]string{"#", ".", "x"}).Draw(t, "hole")
		if anyPiece {
			first, hole = 1, "#"
		}
		typed := drawGridText(t, b, func(s kt.Square) string {
			if !b.Contains(s) {
				return hole
			}
			return fmt.Sprint(want.Number(s) - 1 + first)
		})
		for _, text := range []string{want.String(), typed} {
			if got, err := b.ParseTour(text); err != nil || !got.Equal(want) {
				t.Fatalf("Board.ParseTour of\n%s\ngave\n%v\n%v", text, got, err)
			}
			if got, err := kt.ParseTour(text); !anyPiece && (err != nil || !got.Equal(want)) {
				t.Fatalf("ParseTour of\n%s\ngave\n%v\n%v", text, got, err)
			}
			if got, err := (kt.Notation{Reshape: pieceOf(b)}).ParseTour(text); err != nil || !got.Equal(want) {
				t.Fatalf("with the piece alone,\n%s\ngave\n%v\n%v", text, got, err)
			}
		}
	})
}

func TestListedToursReadBack(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		want := drawWalkedTour(t, true)
		var names []string
		for _, s := range want.All() {
			names = append(names, want.Board().Name(s))
		}
		text := strings.Join(names, rapid.SampledFrom([]string{"", " ", "\n", ", ", "->"}).Draw(t, "between"))
		if rapid.Bool().Draw(t, "capitals") {
			text = strings.ToUpper(text)
		}
		if got, err := want.Board().ParseTour(text); err != nil || !got.Equal(want) {
			t.Fatalf("%q gave\n%v\n%v", text, got, err)
		}
	})
}

func TestDrawnProblemsReadBack(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		tour := drawWalkedTour(t, false)
		want := kt.Problem{Board: tour.Board(), Clues: map[kt.Square]int{}}
		for i, s := range tour.All() {
			if i+1 < tour.Len() && rapid.IntRange(0, 3).Draw(t, "clue") == 0 {
				want.Clues[s] = i + 1
			}
		}
		empty := rapid.SampledFrom([]string{".", "0", "_", "?"}).Draw(t, "empty")
		hole := rapid.SampledFrom([]string{"#", "x", "-"}).Draw(t, "hole")
		text := drawGridText(t, want.Board, func(s kt.Square) string {
			switch {
			case want.Clues[s] > 0:
				return fmt.Sprint(want.Clues[s])
			case want.Board.Contains(s):
				return empty
			}
			return hole
		})
		for _, parse := range []func(string) (kt.Problem, error){kt.ParseProblem, want.Board.ParseProblem} {
			if got, err := parse(text); err != nil || drawnProblem(got) != drawnProblem(want) {
				t.Fatalf("\n%s\ngave %q, %v", text, drawnProblem(got), err)
			}
		}
	})
}

func TestJSONReadsBack(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		type puzzle struct {
			kt.Problem
			Answer kt.Tour
		}
		tour := drawWalkedTour(t, true)
		want := puzzle{kt.Problem{Board: tour.Board(), Start: new(tour.At(0)), Closed: tour.Closed()}, tour}
		want.Clues = map[kt.Square]int{tour.At(tour.Len() - 1): tour.Len()}
		data, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		var got puzzle
		if err := json.Unmarshal(data, &got); err != nil {
			t.Fatal(err)
		}
		if !got.Answer.Equal(tour) || !got.Board.Equal(want.Board) || *got.Start != *want.Start ||
			got.Closed != want.Closed || drawnProblem(got.Problem) != drawnProblem(want.Problem) {
			t.Fatalf("%s came back as %+v", data, got)
		}
	})
}
