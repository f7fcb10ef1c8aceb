package knightstour_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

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
