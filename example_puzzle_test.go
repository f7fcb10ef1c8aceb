package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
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

// A corner has only two moves, so a tour that avoids one of them must start or end there.
func ExampleProblem_useAndAvoid() {
	a5, b3, c4, e5 := knightstour.Sq(0, 0), knightstour.Sq(2, 1), knightstour.Sq(1, 2), knightstour.Sq(0, 4)
	p := knightstour.Problem{
		Board: knightstour.MustBoard(5, 5),
		Use:   []knightstour.Link{{A: c4, B: e5}},
		Avoid: []knightstour.Link{{A: a5, B: b3}},
	}
	tour, err := knightstour.Solve(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	apart := tour.Number(c4) - tour.Number(e5)
	fmt.Println("c4 and e5 are one step apart:", apart == 1 || apart == -1)
	fmt.Println("a5 is an end:", tour.Number(a5) == 1 || tour.Number(a5) == 25)
	// Output:
	// c4 and e5 are one step apart: true
	// a5 is an end: true
}

// How many tours have a prime on every square of the diagonal? In text, such a square is 2/3/5/7/11 and so on.
func ExampleProblem_choices() {
	p := knightstour.Problem{Board: knightstour.MustBoard(5, 5), Choices: map[knightstour.Square][]int{}}
	for i := range 5 {
		p.Choices[knightstour.Sq(i, i)] = []int{2, 3, 5, 7, 11, 13, 17, 19, 23}
	}
	fmt.Println(knightstour.Count(context.Background(), p))
	// Output: 124 <nil>
}

// A word tour hides a text along a knight's path. To find the path, let each square choose among
// the places that its letter has in the text.
func ExampleProblem_wordTour() {
	const text = "knightstours"
	rows := []string{
		"kgsu",
		"trnh",
		"itos",
	}
	p := knightstour.Problem{Board: knightstour.MustBoard(3, 4), Choices: map[knightstour.Square][]int{}}
	picture := knightstour.Picture{Labels: map[knightstour.Square]string{}}
	for s := range p.Board.Squares() {
		letter := rune(rows[s.Row][s.Col])
		picture.Labels[s], p.Choices[s] = string(letter), []int{}
		for i, wanted := range text {
			if wanted == letter {
				p.Choices[s] = append(p.Choices[s], i+1)
			}
		}
	}
	tour, err := knightstour.Solve(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour)
	if err := picture.WriteSVG(io.Discard, p.Board, tour.Squares()); err != nil { // the letters, joined by the path
		log.Fatal(err)
	}
	// Output:
	//  1  4  7 10
	//  8 11  2  5
	//  3  6  9 12
}
