package knightstour_test

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	kt "github.com/knightstour/knightstour"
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
