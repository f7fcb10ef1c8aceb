package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"

	"github.com/knightstour/knightstour"
)

func ExampleBoard_Without() {
	board, err := knightstour.MustBoard(3, 3).Without(knightstour.Sq(1, 1))
	if err != nil {
		log.Fatal(err)
	}
	tour, err := knightstour.Solve(context.Background(), knightstour.Problem{Board: board, Closed: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour)
	// Output:
	// 1 4 7
	// 6 # 2
	// 3 8 5
}

func ExampleBoard_WithMoves() {
	for _, move := range []knightstour.Move{{Row: 2, Col: 3}, {Row: 1, Col: 3}} { // a zebra, and a camel
		board, err := knightstour.MustBoard(10, 10).WithMoves(move)
		if err != nil {
			log.Fatal(err)
		}
		tour, err := knightstour.Solve(context.Background(), knightstour.Problem{Board: board, Closed: true})
		fmt.Println(tour.Len(), err)
	}
	// Output:
	// 100 <nil>
	// 0 knightstour: no tour: b10 is cut off: no moves over free squares lead to it from a10
}

// 4x4 has no tour until its edges are joined.
func ExampleBoard_WrapLeftRight() {
	flat := knightstour.MustBoard(4, 4)
	for _, board := range []knightstour.Board{flat, flat.WrapLeftRight().WrapTopBottom()} {
		fmt.Println(knightstour.Count(context.Background(), knightstour.Problem{Board: board, Closed: true}))
	}
	// Output:
	// 0 <nil>
	// 1344 <nil>
}

// A hint button: which next moves keep a tour alive?
func ExampleProblem_After_hint() {
	p := knightstour.Problem{Board: knightstour.MustBoard(5, 5)}
	var played []knightstour.Square
	for name := range strings.FieldsSeq("a1 b3 c5 e4") {
		s, _ := p.Board.ParseSquare(name)
		played = append(played, s)
	}
	for next := range p.Board.Neighbors(played[len(played)-1]) {
		game, err := p.After(append(played, next)...)
		if err != nil {
			continue // already visited
		}
		_, err = knightstour.Solve(context.Background(), game)
		fmt.Println(p.Board.Name(next), "can still win:", err == nil)
	}
	// Output:
	// d2 can still win: true
	// c3 can still win: false
}

// How far must a lost game be taken back?
func ExampleProblem_After_backUp() {
	p := knightstour.Problem{Board: knightstour.MustBoard(8, 8)}
	var played []knightstour.Square
	for name := range strings.FieldsSeq("d4 b3 c5 e6 g7 e8 c7 d5 b6 c4 a3 c2 e3") {
		s, _ := p.Board.ParseSquare(name)
		played = append(played, s)
	}
	for n := len(played); n > 0; n-- {
		game, err := p.After(played[:n]...)
		if err != nil {
			log.Fatal(err)
		}
		if _, err := knightstour.Solve(context.Background(), game); !errors.Is(err, knightstour.ErrNoTour) {
			fmt.Println("take back", len(played)-n, "moves, to", p.Board.Name(played[n-1]))
			break
		}
	}
	// Output:
	// take back 11 moves, to b3
}

// To make a puzzle with exactly one solution, start from a whole tour, and rub out each number
// whose loss lets in no second one.
func ExampleProblem_uniquePuzzle() {
	ctx := context.Background()
	p := knightstour.Problem{Board: knightstour.MustBoard(6, 6), Clues: map[knightstour.Square]int{}}
	tour, err := knightstour.Backtracking{}.Solve(ctx, p)
	if err != nil {
		log.Fatal(err)
	}
	for i, s := range tour.All() {
		p.Clues[s] = i + 1
	}
	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(tour.Len()) {
		delete(p.Clues, tour.At(i))
		for other, err := range knightstour.Tours(ctx, p) {
			if err != nil {
				log.Fatal(err)
			}
			if !other.Equal(tour) {
				p.Clues[tour.At(i)] = i + 1
				break
			}
		}
	}
	for s := range p.Board.Squares() {
		if number, ok := p.Clues[s]; ok {
			fmt.Printf("%s=%d ", p.Board.Name(s), number)
		}
	}
	// Output:
	// b6=28 a5=34 c5=2 f3=9 b2=22 b1=17 f1=15
}
