package knightstour_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	kt "github.com/knightstour/knightstour"
)

// Users have these on disk. Add to them, and never change one.
const (
	storedRectangle = `{"rows":8,"cols":6}`
	storedTorus     = `{"rows":5,"cols":7,"holes":["0,1","4,6"],"moves":["0,1","2,3"],"wrapLeftRight":true,"wrapTopBottom":true}`
	storedCylinder  = `{"rows":4,"cols":4,"wrapLeftRight":true}`
	storedProblem   = `{"board":{"rows":3,"cols":3,"holes":["1,1"]},"start":"0,0","end":"2,1","closed":true,"clues":{"2,0":3}}`
	storedTour      = `{"board":{"rows":3,"cols":3,"holes":["1,1"]},"squares":["0,0","1,2","2,0","0,1","2,2","1,0","0,2","2,1"]}`
)

func checkStoredJSON[T kt.Board | kt.Problem | kt.Tour](t *testing.T, stored string, want, overwritten T) {
	t.Helper()
	got := overwritten
	if err := json.Unmarshal([]byte(stored), &got); err != nil {
		t.Errorf("%s: %v", stored, err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", stored, diff)
	}
	if data, err := json.Marshal(want); err != nil || string(data) != stored {
		t.Errorf("Marshal gave %s, %v; want %s", data, err, stored)
	}
}

func TestStoredJSONKeepsItsMeaning(t *testing.T) {
	torus, _ := kt.MustBoard(5, 7).WrapLeftRight().WrapTopBottom().Without(kt.Sq(4, 6), kt.Sq(0, 1))
	torus, _ = torus.WithMoves(kt.Move{Row: -3, Col: 2}, kt.Move{Row: 1})
	tour, err := kt.ParseTour(printedRing)
	if err != nil {
		t.Fatal(err)
	}
	checkStoredJSON(t, storedRectangle, kt.MustBoard(8, 6), torus)
	checkStoredJSON(t, storedTorus, torus, kt.Board{})
	checkStoredJSON(t, storedCylinder, kt.MustBoard(4, 4).WrapLeftRight(), torus)
	checkStoredJSON(t, "null", kt.Board{}, kt.Board{})
	checkStoredJSON(t, storedTour, tour, tour.Reverse())
	checkStoredJSON(t, "null", kt.Tour{}, kt.Tour{})
	checkStoredJSON(t, `{"board":null}`, kt.Problem{}, kt.Problem{})
	checkStoredJSON(t, storedProblem, kt.Problem{
		Board: tour.Board(), Start: new(kt.Sq(0, 0)), End: new(kt.Sq(2, 1)), Closed: true, Clues: map[kt.Square]int{kt.Sq(2, 0): 3},
	}, kt.Problem{})
}

func TestBoardJSONFromOtherWriters(t *testing.T) {
	want, _ := kt.MustBoard(3, 4).Without(kt.Sq(1, 2))
	for _, data := range []string{
		`{ "holes": ["1, 2", "1,2"], "cols": 4, "rows": 3, "moves": null, "wrapLeftRight": false }`,
		`{"rows":3,"cols":4,"holes":["1\u002c2"],"moves":["-2,1","1,2"]}`,
	} {
		var got kt.Board
		if err := json.Unmarshal([]byte(data), &got); err != nil || !got.Equal(want) {
			t.Errorf("%s: got %v, %v", data, got, err)
		}
	}
}

var badBoardJSON = map[string]string{
	`{}`:                                     `needs "rows" and "cols"`,
	`{"rows":3,"cols":null}`:                 `needs "rows" and "cols"`,
	`{"rows":0,"cols":3}`:                    "at least one row",
	`{"rows":3.5,"cols":3}`:                  `"rows" cannot be the JSON number 3.5`,
	`{"rows":"3","cols":3}`:                  `"rows" cannot be the JSON string`,
	`{"rows":3,"cols":3,"rows":4}`:           `"rows" twice`,
	`{"Rows":3,"cols":3}`:                    `no field "Rows"`,
	`{"rows":3,"cols":3,"wrap":true}`:        `no field "wrap"`,
	`{"rows":3,"cols":3,"holes":[null]}`:     "null is not a square",
	`{"rows":3,"cols":3,"holes":[[1,1]]}`:    "is not a square",
	`{"rows":3,"cols":3,"holes":["b2"]}`:     "is not a square",
	`{"rows":3,"cols":3,"holes":"1,1"}`:      `"holes" cannot be`,
	`{"rows":3,"cols":3,"holes":["3,0"]}`:    "off the 3x3 board",
	`{"rows":1,"cols":1,"holes":["0,0"]}`:    "no square left",
	`{"rows":3,"cols":3,"moves":[]}`:         "at least one move",
	`{"rows":3,"cols":3,"moves":["0,0"]}`:    "not a move",
	`{"rows":3,"cols":3,"wrapTopBottom":1}`:  `"wrapTopBottom" cannot be`,
	`[3,3]`:                                  "is an object",
	`{"rows":3,"cols":3}{"rows":4,"cols":4}`: "not valid JSON",
}

var badTourJSON = map[string]string{
	`{"squares":["0,0"]}`:                                   `needs "board" and "squares"`,
	`{"board":null,"squares":[]}`:                           `needs "board" and "squares"`,
	`{"board":{"rows":1,"cols":1}}`:                         `needs "board" and "squares"`,
	`{"board":{"rows":1,"cols":1},"squares":null}`:          `needs "board" and "squares"`,
	`{"board":{"rows":1,"cols":1},"squares":[null]}`:        "null is not a square",
	`{"board":{"rows":1,"cols":1},"squares":"0,0"}`:         `"squares" cannot be`,
	`{"board":{"rows":1},"squares":["0,0"]}`:                `needs "rows" and "cols"`,
	`{"board":{"rows":1,"cols":1},"squares":["0,0"],"n":1}`: `no field "n"`,
}

func TestJSONDecodingValidates(t *testing.T) {
	for data, pattern := range badBoardJSON {
		b := kt.MustBoard(2, 2)
		wantTextError(t, data, b.UnmarshalJSON([]byte(data)), kt.ErrInvalid, pattern)
		if !b.Equal(kt.MustBoard(2, 2)) {
			t.Errorf("%s changed the board", data)
		}
	}
	for data, pattern := range badTourJSON {
		wantTextError(t, data, json.Unmarshal([]byte(data), new(kt.Tour)), kt.ErrInvalid, pattern)
	}
	swapped := strings.Replace(storedTour, `"2,0","0,1"`, `"0,1","2,0"`, 1)
	if fault, ok := errors.AsType[*kt.TourError](json.Unmarshal([]byte(swapped), new(kt.Tour))); !ok || fault.Number != 3 {
		t.Errorf("%s: got %v, want a fault at 3", swapped, fault)
	}
}

func TestTourJSONLimit(t *testing.T) {
	const data = `{"board":{"rows":4097,"cols":4096},"squares":["0,0"]}`
	wantTextError(t, data, json.Unmarshal([]byte(data), new(kt.Tour)), kt.ErrTooLarge, "4097x4096")

	var err error
	n := bytesAllocatedBy(func() { err = json.Unmarshal([]byte(strings.Replace(data, "4097", "4096", 1)), new(kt.Tour)) })
	if !errors.Is(err, kt.ErrInvalid) || n > 1<<20 {
		t.Errorf("a short list on a large board: got %v after allocating %d bytes", err, n)
	}
}

func TestParseReadsStoredJSON(t *testing.T) {
	var want kt.Problem
	if err := json.Unmarshal([]byte(storedProblem), &want); err != nil {
		t.Fatal(err)
	}
	for _, around := range []string{"%s", "\ufeff %s\r\n", "```json\n%s\n```", "```%s```", "Here is `5x5`:\r\n\r\n```json\r\n%s\r\n```\r\nGood luck!"} {
		for _, parse := range []func(string) (kt.Problem, error){kt.ParseProblem, want.Board.ParseProblem} {
			if got, err := parse(fmt.Sprintf(around, storedProblem)); err != nil || !cmp.Equal(want, got) {
				t.Errorf("%q: got %v, %v", around, got, err)
			}
		}
		if got, err := kt.ParseTour(fmt.Sprintf(around, storedTour)); err != nil || got.String() != printedRing {
			t.Errorf("%q: got %v, %v", around, got, err)
		}
	}
	_, err := kt.MustBoard(3, 3).ParseTour(storedTour)
	wantTextError(t, storedTour, err, kt.ErrInvalid, "gives the board as 3x3 with 1 hole")
}

func TestParseProblemIsStrictWithJSON(t *testing.T) {
	const board = `{"board":{"rows":5,"cols":5}`
	for text, pattern := range map[string]string{
		`{}`:                                         `needs a "board"`,
		`{"board":"5x5"}`:                            "is an object",
		`{"board":[[0,0],[0,0]],"closed":true}`:      "is an object",
		storedRectangle:                              `unknown field "rows"`,
		board:                                        "not valid JSON",
		board + `,"colsed":true}`:                    `unknown field "colsed"`,
		board + `,"closed":"yes"}`:                   `"closed" cannot be the JSON string`,
		board + `,"start":[1,2]}`:                    `"start" cannot be the JSON array`,
		board + `,"closed":true,"Closed":false}`:     `"Closed" twice`,
		board + `,"clues":{"0,0":1,"0, 0":3}}`:       "one square twice",
		board + `,"clues":{"0,0":1,"0,0":1}}`:        "one square twice",
		board + `,"choices":{"0,1":[1],"0,01":[2]}}`: "one square twice",
		board + `,"clues":{"a1":1}}`:                 "not a square",
		board + `,"clues":{"0,0":26}}`:               "numbers run from 1",
		board + `,"use":[null]}`:                     "move",
		board + `}}`:                                 "follows",
		board + "}\n" + board + "}":                  "more than one problem",
		"```" + board + "}```\n" + board + "}":       "more than one problem",
		"[" + board + "}]":                           "JSON list",
	} {
		_, err := kt.ParseProblem(text)
		wantTextError(t, text, err, kt.ErrInvalid, pattern)
	}
}

func TestMovesAndChoicesInJSON(t *testing.T) {
	const board = `{"board":{"rows":5,"cols":5},`
	const stored = board + `"use":["0,0-1,2"],"avoid":["2,2-0,1"],"choices":{"1,1":[2,3]}}`
	p, err := kt.ParseProblem(stored)
	if again, _ := json.Marshal(p); err != nil || string(again) != stored {
		t.Errorf("read back as %s, %v", again, err)
	}
	for _, fields := range []string{
		`"use":"0,0-1,2"`, `"use":[null]`, `"use":[["0,0","1,2"]]`, `"use":[{"A":"0,0","B":"1,2"}]`, `"use":["a1-b3"]`,
		`"use":["0,0-1,1"]`, `"use":["0,0-1,2-2,4"]`, `"use":["0,0-1,2"],"Use":[]`, `"avoid":[7]`, `"avoid":["0,0--1,2"]`,
		`"use":["0,0-1,2"],"avoid":["1,2-0,0"]`,
		`"choices":[[2,3]]`, `"choices":{"1,1":2}`, `"choices":{"1,1":"2/3"}`, `"choices":{"1,1":[2.5]}`, `"choices":{"1,1":[null]}`,
		`"choices":{"1,1":[0]}`, `"choices":{"1,1":[26]}`, `"choices":{"5,5":[2]}`, `"choices":{"b2":[2]}`,
		`"choices":{"1,1":[2],"1, 1":[3]}`,
	} {
		if _, err := kt.ParseProblem(board + fields + "}"); !errors.Is(err, kt.ErrInvalid) || strings.Contains(err.Error(), "Go ") {
			t.Errorf("%s gave %v, want ErrInvalid", fields, err)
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

func TestJSONQuotesABadSquareAsWritten(t *testing.T) {
	const text = "{\"rows\":3,\"cols\":3,\"holes\":[\"1,\xff\"]}"
	var b kt.Board
	wantTextError(t, text, b.UnmarshalJSON([]byte(text)), kt.ErrInvalid, `"1,\\xff" is not a square`)
}
