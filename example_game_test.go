package knightstour_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"strings"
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

// The first step is a hint, with a reason to show and the squares to highlight.
func ExampleExplain() {
	puzzle, err := knightstour.ParseProblem(`
		1  .  . 18  .
		.  .  .  .  .
		.  . 23  6  .
		.  .  .  .  .
		. 10  . 16  .`)
	if err != nil {
		log.Fatal(err)
	}
	for step, err := range knightstour.Explain(context.Background(), puzzle) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(step.Reason)
		for _, s := range step.Because {
			fmt.Println("highlight", puzzle.Board.Name(s))
		}
		break
	}
	// Output:
	// 17 goes on e3, because no other empty square is a move from both 16 on d1 and 18 on d5.
	// highlight d5
	// highlight c3
	// highlight d1
}

// A puzzle for a book shows both ends, and its clues form a pattern. Its difficulty is that of its hardest step.
func ExampleSetter_difficulty() {
	ctx := context.Background()
	setter := knightstour.Setter{Difficulty: 3, ShowEnds: true, Layout: knightstour.HalfTurn}
	puzzle, _, err := setter.Puzzle(ctx, knightstour.Problem{Board: knightstour.MustBoard(6, 6)})
	if err != nil {
		log.Fatal(err)
	}
	hardest := 0
	for step, err := range knightstour.Explain(ctx, puzzle) {
		if err != nil {
			log.Fatal(err)
		}
		hardest = max(hardest, step.Difficulty)
	}
	fmt.Println("difficulty", hardest)
	// Output: difficulty 3
}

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
