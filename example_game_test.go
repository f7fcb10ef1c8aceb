package knightstour_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/knightstour/knightstour"
)

func ExampleLongest() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	board := knightstour.MustBoard(4, 4) // which has no tour
	path, err := knightstour.Longest(ctx, knightstour.Problem{Board: board})
	if err != nil && path.Len() == 0 { // at a deadline, the path is the best so far
		log.Fatal(err)
	}
	fmt.Printf("%d of %d squares; proved the most: %v\n", path.Len(), board.Len(), err == nil)
	// Output:
	// 15 of 16 squares; proved the most: true
}

func ExampleHints() {
	board := knightstour.MustBoard(3, 4)
	starts, err := knightstour.Hints(context.Background(), knightstour.Problem{Board: board})
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range starts {
		fmt.Println(board.Name(s))
	}
	// Output:
	// a3
	// d3
	// a2
	// d2
	// a1
	// d1
}

// A game needs no state but its rules and the squares played.
func Example_game() {
	type game struct {
		Rules  knightstour.Problem
		Played []knightstour.Square
	}
	ctx := context.Background()
	position := func(g game) knightstour.Problem {
		p, err := g.Rules.After(g.Played...) // an illegal move is an error here
		if err != nil {
			log.Fatal(err)
		}
		return p
	}

	// The player makes some moves, and takes them back until the game can be won.
	g := game{Rules: knightstour.Problem{Board: knightstour.MustBoard(5, 5)}}
	g.Played = append(g.Played, knightstour.Sq(0, 0), knightstour.Sq(1, 2), knightstour.Sq(3, 3), knightstour.Sq(2, 1))
	for {
		if _, err := knightstour.Hints(ctx, position(g)); !errors.Is(err, knightstour.ErrNoTour) {
			break
		}
		best, err := knightstour.Longest(ctx, position(g))
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("after %d squares the best score is %d: undo\n", len(g.Played), best.Len())
		g.Played = g.Played[:len(g.Played)-1]
	}

	// Save, and restore.
	saved, err := json.Marshal(g)
	if err != nil {
		log.Fatal(err)
	}
	var restored game
	if err := json.Unmarshal(saved, &restored); err != nil {
		log.Fatal(err)
	}

	// Follow the hints to the end.
	for g = restored; ; {
		hints, err := knightstour.Hints(ctx, position(g))
		if err != nil {
			log.Fatal(err)
		}
		if len(hints) == 0 {
			break
		}
		g.Played = append(g.Played, hints[0])
	}
	tour, err := knightstour.NewTour(g.Rules.Board, g.Played)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour)
	// Output:
	// after 4 squares the best score is 24: undo
	//  1 16  5 10 25
	//  6 11  2 17  4
	// 15 20 13 24  9
	// 12  7 22  3 18
	// 21 14 19  8 23
}

func ExampleSetter() {
	ctx := context.Background()
	setter := knightstour.Setter{Level: knightstour.Hard, Seed: 7}
	puzzle, solution, err := setter.Puzzle(ctx, knightstour.Problem{Board: knightstour.MustBoard(6, 6)})
	if err != nil {
		log.Fatal(err)
	}
	// Printing the puzzle gives its grid of clues, which ParseProblem reads back.
	printed, err := knightstour.ParseProblem(puzzle.String())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(knightstour.Count(ctx, printed))
	fmt.Println(knightstour.Grade(ctx, printed))
	fmt.Println(printed.Check(solution))
	// Output:
	// 1 <nil>
	// hard <nil>
	// <nil>
}

func ExampleGrade() {
	puzzle, err := knightstour.ParseProblem(`
		1  .  . 18  .
		.  .  .  .  .
		.  . 23  6  .
		.  .  .  .  .
		. 10  . 16  .`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(knightstour.Grade(context.Background(), puzzle))

	delete(puzzle.Clues, knightstour.Sq(2, 2))
	_, err = knightstour.Grade(context.Background(), puzzle)
	fmt.Println("several solutions:", errors.Is(err, knightstour.ErrInvalid))
	// Output:
	// medium <nil>
	// several solutions: true
}
