package knightstour_test

import (
	"context"
	"fmt"
	"log"

	"github.com/knightstour/knightstour"
)

// A closed tour of 6x6 can look the same from all four sides. One of the chessboard cannot.
func ExampleSymmetry() {
	for _, side := range []int{6, 8} {
		p := knightstour.Problem{Board: knightstour.MustBoard(side, side), Closed: true, Symmetry: knightstour.QuarterTurn}
		if tour, err := knightstour.Solve(context.Background(), p); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(tour.Symmetries())
		}
	}
	// Output:
	// [quarter-turn half-turn three-quarter-turn]
	// knightstour: no tour: a closed tour with a quarter turn takes 16 moves from a square to its image, which is of the other colour, but every move changes colour
}

// The 9,862 closed tours of 6x6 make 1,245 different pictures.
func ExampleCount_distinct() {
	p := knightstour.Problem{Board: knightstour.MustBoard(6, 6), Closed: true, Distinct: true}
	n, err := knightstour.Count(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(n)
	// Output: 1245
}

func ExampleTour_Transform() {
	tour, err := knightstour.ParseTour(`
		1  4  7 10
		8 11  2  5
		3  6  9 12`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour.Transform(knightstour.QuarterTurn))
	// Output:
	//  3  8  1
	//  6 11  4
	//  9  2  7
	// 12  5 10
}

// A closed tour can be played from any square.
func ExampleTour_From() {
	tour, err := knightstour.Solve(context.Background(), knightstour.Problem{Board: knightstour.MustBoard(8, 8), Closed: true})
	if err != nil {
		log.Fatal(err)
	}
	if tour, err = tour.From(knightstour.Sq(4, 3)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour.Board().Name(tour.At(0)), tour.Closed())
	// Output: d4 true
}

// The canonical tour is a key under which to file all the turns, mirrors and reversals of one.
func ExampleTour_Canonical() {
	tours, kinds := 0, map[string]bool{}
	for tour, err := range knightstour.Tours(context.Background(), knightstour.Problem{Board: knightstour.MustBoard(5, 5)}) {
		if err != nil {
			log.Fatal(err)
		}
		tours++
		kinds[tour.Canonical().String()] = true
	}
	fmt.Println(tours, "tours of", len(kinds), "kinds")
	// Output: 1728 tours of 112 kinds
}
