package knightstour_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/knightstour/knightstour"
)

func ExampleParseTour() {
	tour, err := knightstour.ParseTour("[[0, 3, 6, 9], [11, 8, 1, 4], [2, 5, 10, 7]]")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour)
	// Output:
	//  1  4  7 10
	// 12  9  2  5
	//  3  6 11  8
}

func ExampleParseTour_findTheFault() {
	_, err := knightstour.ParseTour(`
		 1  4  7 10
		11  9  2  5
		 3  6 12  8`)
	if fault, ok := errors.AsType[*knightstour.TourError](err); ok {
		fmt.Println(fault)
		fmt.Println("highlight", fault.Square)
	}
	// Output:
	// knightstour: faulty tour: 10 to 11 is not a knight's move (d3 to a2)
	// highlight 1,0
}

func ExampleParseProblem() {
	p, err := knightstour.ParseProblem(`
		1 . .
		. # .
		. . 5`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Board.Len(), "squares, clues", p.Clues)
	// Output: 8 squares, clues map[0,0:1 2,2:5]
}

// A list of names cannot show a hole, so the board does.
func ExampleBoard_ParseTour() {
	ring, err := knightstour.MustBoard(3, 3).Without(knightstour.Sq(1, 1))
	if err != nil {
		log.Fatal(err)
	}
	tour, err := ring.ParseTour("a3 -> c2 -> a1 -> b3 -> c1 -> a2 -> c3 -> b1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour)
	// Output:
	// 1 4 7
	// 6 # 2
	// 3 8 5
}

// In this game a dash is a square not yet visited, which ParseProblem would take for a hole.
func ExampleBoard_ParseProblem() {
	p, err := knightstour.MustBoard(3, 4).ParseProblem(`
		1 - - -
		- - 2 -
		3 - - -`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Board.Len(), "squares,", len(p.Clues), "played")
	// Output: 12 squares, 3 played
}

func ExampleBoard_MarshalJSON() {
	zebra, err := knightstour.MustBoard(10, 10).WrapLeftRight().WithMoves(knightstour.Move{Row: 2, Col: 3})
	if err != nil {
		log.Fatal(err)
	}
	data, err := json.Marshal(knightstour.Problem{Board: zebra, Closed: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(data))
	// Output: {"board":{"rows":10,"cols":10,"moves":["2,3"],"wrapLeftRight":true},"closed":true}
}

func ExampleTour_UnmarshalJSON() {
	const stored = `{
		"board": {"rows": 3, "cols": 3, "holes": ["1,1"]},
		"squares": ["0,0", "1,2", "2,0", "0,1", "2,2", "1,0", "0,2", "2,1"]
	}`
	var tour knightstour.Tour
	if err := json.Unmarshal([]byte(stored), &tour); err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour.Len(), "squares, closed:", tour.Closed())
	// Output: 8 squares, closed: true
}

// The moves show that these are indexes, that they count from 1, and that the board is 4 wide.
func ExampleNotation_WriteTour() {
	tour, err := knightstour.ParseTour("1 7 9 2 8 10 3 12 6 4 11 5")
	if err != nil {
		log.Fatal(err)
	}
	for _, form := range []knightstour.Form{knightstour.FormGrid, knightstour.FormMoves, knightstour.FormPairs} {
		n := knightstour.Notation{Form: form, Origin: knightstour.FromZero, OneLine: true}
		if err := n.WriteTour(os.Stdout, tour); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	//  0  3  6  9
	// 11  8  1  4
	//  2  5 10  7
	// a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2
	// 0,0 1,2 2,0 0,1 1,3 2,1 0,2 2,3 1,1 0,3 2,2 1,0
}

// Only # is a hole here, so the dots are squares that the knight never reached.
func ExampleNotation_Examine() {
	read, err := knightstour.Notation{HoleMarks: "#"}.Examine(`
		1 . .
		. # 2
		3 . .`)
	fmt.Println(err)
	fmt.Println(read.Board, read.Path)
	// Output:
	// knightstour: faulty tour: it stops after 3 of 8 squares, and never reaches b3
	// 3x3 with 1 hole [0,0 1,2 2,0]
}

// The text gives the shape, and Reshape the piece.
func ExampleNotation_anotherPiece() {
	king := knightstour.Notation{Reshape: func(b knightstour.Board) (knightstour.Board, error) {
		return b.WithMoves(knightstour.Move{Col: 1}, knightstour.Move{Row: 1, Col: 1})
	}}
	tour, err := king.ParseTour("(0, 0) (1, 1) (0, 1) (1, 0)")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour.Summary())
	// Output: closed tour of 2x2, for the piece 0,1+1,1, a2 to a1
}

func ExampleProblem_String() {
	b, err := knightstour.MustBoard(3, 3).Without(knightstour.Sq(1, 1))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(knightstour.Problem{Board: b, Start: new(knightstour.Sq(0, 0)), Closed: true})
	// Output:
	// 1 . .
	// . # .
	// . . .
	// Find a closed tour of 3x3 with 1 hole.
}
