package knightstour_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"

	"github.com/knightstour/knightstour"
)

// Store the puzzle and not only its seed, because a later version may set another puzzle from that seed.
func ExampleSetter_dailyPuzzle() {
	setter := knightstour.Setter{Seed: 20270101, Level: knightstour.Medium}
	puzzle, _, err := setter.Puzzle(context.Background(), knightstour.Problem{Board: knightstour.MustBoard(5, 5)})
	if err != nil {
		log.Fatal(err)
	}
	stored, err := json.Marshal(puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(stored))
	// Output:
	// {"board":{"rows":5,"cols":5},"clues":{"0,1":6,"1,0":12,"2,2":15,"2,3":24,"3,0":2,"3,2":18}}
}

func ExamplePicture() {
	tour, err := knightstour.Solve(context.Background(), knightstour.Problem{Board: knightstour.MustBoard(8, 8)})
	if err != nil {
		log.Fatal(err)
	}
	var svg bytes.Buffer // or a file
	picture := knightstour.Picture{Title: "A tour", Numbers: true}
	fmt.Println(picture.WriteSVG(&svg, tour.Board(), tour.Squares()))
	// Output: <nil>
}
