package knightstour_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"image/gif"
	"log"
	"math/big"
	"net/http"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/knightstour/knightstour"
)

func Example() {
	p := knightstour.Problem{Board: knightstour.MustBoard(6, 6), Closed: true}
	tour, err := knightstour.Solve(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour)
	// Output:
	// 1 16 27 22  3 14
	// 28 21  2 15 26 23
	// 17 36 19 24 13  4
	// 20 29  6 33 10 25
	// 35 18 31  8  5 12
	// 30  7 34 11 32  9
}

func ExampleSolve_startAndEnd() {
	board := knightstour.MustBoard(8, 8)
	start, _ := board.ParseSquare("a1")
	end, _ := board.ParseSquare("h1")
	tour, err := knightstour.Solve(context.Background(), knightstour.Problem{Board: board, Start: &start, End: &end})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour.Len(), "squares, from", board.Name(tour.At(0)), "to", board.Name(tour.At(63)))
	// Output:
	// 64 squares, from a1 to h1
}

// When there is no tour, the error is the proof.
func ExampleSolve_noTour() {
	for _, p := range []knightstour.Problem{
		{Board: knightstour.MustBoard(4, 9), Closed: true},
		{Board: knightstour.MustBoard(8, 8), Start: new(knightstour.Sq(7, 0)), End: new(knightstour.Sq(0, 7))},
	} {
		_, err := knightstour.Solve(context.Background(), p)
		fmt.Println(errors.Is(err, knightstour.ErrNoTour), err)
	}
	// Output:
	// true knightstour: no tour: 4x9 has no closed tour, by Schwenk's theorem: the shorter side is 1, 2 or 4
	// true knightstour: no tour: every move changes colour, so a tour of 64 squares ends on the other colour than it starts on, and a1 and h8 are of one colour
}

// Running out of time proves nothing, and the error does not say that it does.
func ExampleSolver_timeout() {
	ctx, cancel := context.WithTimeout(context.Background(), 0*time.Second) // too short for any search
	defer cancel()
	textbook := knightstour.Backtracking{NoPrune: true}
	_, err := textbook.Solve(ctx, knightstour.Problem{Board: knightstour.MustBoard(30, 30)})
	fmt.Println(errors.Is(err, context.DeadlineExceeded), errors.Is(err, knightstour.ErrNoTour))
	// Output:
	// true false
}

func ExampleBacktracking() {
	p := knightstour.Problem{Board: knightstour.MustBoard(5, 5), Start: new(knightstour.Sq(0, 0))}
	tour, err := knightstour.Backtracking{}.Solve(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour)
	// Output:
	// 1 20 17 12  3
	// 16 11  2  7 18
	// 21 24 19  4 13
	// 10 15  6 23  8
	// 25 22  9 14  5
}

// The first tour in dictionary order is the first that backtracking finds, if it tries the moves in
// the order of the names that they lead to.
func ExampleBacktracking_dictionaryOrder() {
	board := knightstour.MustBoard(4, 5)
	order := board.Moves()
	slices.SortFunc(order, func(a, b knightstour.Move) int {
		return cmp.Or(a.Col-b.Col, b.Row-a.Row) // by file, then by rank, which runs against the row
	})
	a1, _ := board.ParseSquare("a1")
	tour, err := knightstour.Backtracking{Order: order}.Solve(context.Background(), knightstour.Problem{Board: board, Start: &a1})
	if err != nil {
		log.Fatal(err)
	}
	var names []string
	for _, s := range tour.All() {
		names = append(names, board.Name(s))
	}
	fmt.Println(names)
	// Output:
	// [a1 b3 c1 a2 b4 d3 e1 c2 d4 e2 c3 a4 b2 d1 e3 c4 a3 b1 d2 e4]
}

// Trace shows the search at work: here, each move and each move taken back.
func ExampleBacktracking_trace() {
	board := knightstour.MustBoard(3, 4)
	textbook := knightstour.Backtracking{NoPrune: true, Trace: func(e knightstour.Event) {
		if e.Retreat {
			fmt.Print("-")
		}
		fmt.Print(board.Name(e.Square), " ")
	}}
	if _, err := textbook.Solve(context.Background(), knightstour.Problem{Board: board, Start: new(knightstour.Sq(1, 3))}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// d2 b1 c3 d1 b2 d3 c1 a2 -a2 b3 a1 c2 a3 -a3 -c2 -a1 -b3 -c1 -d3 -b2 -d1 a2 c1 d3 b2 d1 -d1 -b2 -d3 b3 a1 c2 a3 -a3 -c2 -a1 -b3 -c1 -a2 -c3 a3 c2 a1 b3 c1 d3 b2 d1 c3 a2
}

func ExampleWarnsdorff() {
	p := knightstour.Problem{Board: knightstour.MustBoard(8, 8), Start: new(knightstour.Sq(0, 0))}
	tour, err := knightstour.Warnsdorff{}.Solve(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour)
	// Output:
	//  1  4 35 20 61  6 43 22
	// 34 19  2  5 42 21 62  7
	//  3 36 49 64 51 60 23 44
	// 18 33 54 41 48 63  8 59
	// 37 14 47 50 55 52 45 24
	// 32 17 40 53 46 27 58  9
	// 13 38 15 30 11 56 25 28
	// 16 31 12 39 26 29 10 57
}

// The textbook rule fails from one square of the chessboard. With repair, it does not.
func ExampleWarnsdorff_deadEnd() {
	p := knightstour.Problem{Board: knightstour.MustBoard(8, 8), Start: new(knightstour.Sq(5, 4))}
	rule := knightstour.Warnsdorff{Ties: knightstour.TiesInOrder, NoRepair: true}
	_, err := rule.Solve(context.Background(), p)
	if stuck, ok := errors.AsType[*knightstour.StuckError](err); ok {
		fmt.Println("stuck after", len(stuck.Path), "squares")
	}

	rule.NoRepair = false
	tour, err := rule.Solve(context.Background(), p)
	fmt.Println(tour.Len(), err)
	// Output:
	// stuck after 60 squares
	// 64 <nil>
}

// Pohl's rule breaks a tie by applying Warnsdorff's rule again, one move further on. Here it takes the square
// whose free neighbours have the fewest exits in all. It finishes from the square where the textbook rule fails.
func ExampleWarnsdorff_pohl() {
	board := knightstour.MustBoard(8, 8)
	visited := map[knightstour.Square]bool{}
	free := func(s knightstour.Square) []knightstour.Square {
		return slices.DeleteFunc(slices.Collect(board.Neighbors(s)), func(u knightstour.Square) bool { return visited[u] })
	}
	pohl := knightstour.Warnsdorff{
		NoRepair: true,
		Trace:    func(e knightstour.Event) { visited[e.Square] = true },
		Choose: func(tied []knightstour.Square) int {
			exits := make([]int, len(tied))
			for i, s := range tied {
				for _, next := range free(s) {
					exits[i] += len(free(next))
				}
			}
			return slices.Index(exits, slices.Min(exits))
		},
	}
	tour, err := pohl.Solve(context.Background(), knightstour.Problem{Board: board, Start: new(knightstour.Sq(5, 4))})
	fmt.Println(tour.Len(), err)
	// Output: 64 <nil>
}

func ExampleClosedTour() {
	p := knightstour.Problem{Board: knightstour.MustBoard(50, 50), Start: new(knightstour.Sq(17, 31))}
	tour, err := knightstour.ClosedTour{}.Solve(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour.At(0), tour.Len(), tour.Closed())
	// Output:
	// 17,31 2500 true
}

// A tiled tour is computed on demand, so any step of it can be read at once.
// Where an int has 64 bits, the side can be a billion just as well.
func ExampleTiling() {
	const side = 40_000
	tour, err := knightstour.Tiling{}.Solve(context.Background(), knightstour.Problem{Board: knightstour.MustBoard(side, side), Closed: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour)
	s := tour.At(999_999_999)
	fmt.Println(s, "is number", tour.Number(s))
	// Output:
	// closed tour of 40000x40000, a40000 to b39998
	// 48,29995 is number 1000000000
}

func ExampleTour_Copy() {
	tour, err := knightstour.Solve(context.Background(), knightstour.Problem{Board: knightstour.MustBoard(1000, 1000)})
	if err != nil {
		log.Fatal(err)
	}
	onDiagonal, buffer := 0, make([]knightstour.Square, 1024)
	for i := 0; i < tour.Len(); {
		n := tour.Copy(buffer, i)
		for _, s := range buffer[:n] {
			if s.Row == s.Col {
				onDiagonal++
			}
		}
		i += n
	}
	fmt.Println(onDiagonal)
	// Output:
	// 1000
}

func ExampleNewTour() {
	_, err := knightstour.NewTour(knightstour.MustBoard(3, 4), []knightstour.Square{{Row: 0, Col: 0}, {Row: 1, Col: 2}, {Row: 2, Col: 2}})
	if fault, ok := errors.AsType[*knightstour.TourError](err); ok {
		fmt.Println(fault.Number, fault.Square)
		fmt.Println(fault)
	}
	// Output:
	// 3 2,2
	// knightstour: faulty tour: 2 to 3 is not a knight's move (c2 to c1)
}

// Every tour from one square, tallied by where it ends.
func ExampleTours() {
	board := knightstour.MustBoard(5, 5)
	ends := map[string]int{}
	for tour, err := range knightstour.Tours(context.Background(), knightstour.Problem{Board: board, Start: new(knightstour.Sq(2, 2))}) {
		if err != nil {
			log.Fatal(err)
		}
		ends[board.Name(tour.At(24))]++
	}
	fmt.Println(ends)
	// Output:
	// map[a1:16 a5:16 e1:16 e5:16]
}

// The listing is lazy, so a loop can stop at the first tour that it likes.
func ExampleEnumerator() {
	p := knightstour.Problem{Board: knightstour.MustBoard(6, 6), Closed: true}
	for tour, err := range (knightstour.Enumerator{Workers: 2}).Tours(context.Background(), p) {
		if err != nil {
			log.Fatal(err)
		}
		symmetric := true
		for i := range 18 {
			s := tour.At(i)
			symmetric = symmetric && tour.At(i+18) == knightstour.Sq(5-s.Row, 5-s.Col)
		}
		if symmetric {
			fmt.Println("found one that a half turn leaves the same")
			break
		}
	}
	// Output:
	// found one that a half turn leaves the same
}

func ExampleCount() {
	for _, cols := range []int{6, 10, 40} {
		n, err := knightstour.Count(context.Background(), knightstour.Problem{Board: knightstour.MustBoard(5, cols), Closed: true})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("5x%d: %v\n", cols, n)
	}
	// Output:
	// 5x6: 8
	// 5x10: 13311268
	// 5x40: 772473271844923268504474277422663237674924998
}

func ExampleCounter() {
	frugal := knightstour.Counter{Workers: 1, MaxMemory: 1 << 20}
	for _, side := range []int{6, 8} {
		fmt.Println(frugal.Count(context.Background(), knightstour.Problem{Board: knightstour.MustBoard(side, side), Closed: true}))
	}
	// Output:
	// 9862 <nil>
	// <nil> knightstour: too large: counting on 8x8 needs more than the 1 MiB of memory allowed, even in passes: estimate it, or allow more
}

// Each part can go to another process or machine, as JSON.
func ExampleProblem_Split() {
	parts, err := knightstour.Problem{Board: knightstour.MustBoard(6, 6), Closed: true}.Split(30)
	if err != nil {
		log.Fatal(err)
	}
	tours := 0
	for _, part := range parts {
		for _, err := range knightstour.Tours(context.Background(), part) {
			if err != nil {
				log.Fatal(err)
			}
			tours++
		}
	}
	fmt.Println(tours)
	// Output:
	// 9862
}

// Each part could run on a machine of its own.
func ExampleCounter_parts() {
	p, sum := knightstour.Problem{Board: knightstour.MustBoard(6, 8), Closed: true}, new(big.Int)
	for part := 1; part <= 4; part++ {
		tours, err := knightstour.Counter{Part: part, Parts: 4}.Count(context.Background(), p)
		if err != nil {
			log.Fatal(err)
		}
		sum.Add(sum, tours)
	}
	fmt.Println(sum)
	// Output: 55488142
}

// Nobody has counted the closed tours of 10x10.
func ExampleEstimator() {
	p := knightstour.Problem{Board: knightstour.MustBoard(10, 10), Closed: true}
	estimate, err := knightstour.Estimator{Precision: 0.05}.Estimate(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(estimate)
	// Output: 1.11e26 ± 4%
}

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

// Draw the opening of a game. To draw a whole tour, pass Tour.Squares.
func ExamplePicture_WriteSVG() {
	board := knightstour.MustBoard(5, 5)
	played := []knightstour.Square{knightstour.Sq(4, 0), knightstour.Sq(2, 1), knightstour.Sq(0, 2)}

	var svg bytes.Buffer // or a file, or an http.ResponseWriter
	picture := knightstour.Picture{Title: "Your move", Numbers: true}
	if err := picture.WriteSVG(&svg, board, played); err != nil {
		log.Fatal(err)
	}

	// A screen reader has this to say of it.
	var words struct {
		Title       string `xml:"title"`
		Description string `xml:"desc"`
	}
	if err := xml.Unmarshal(svg.Bytes(), &words); err != nil {
		log.Fatal(err)
	}
	fmt.Println(words.Title)
	fmt.Println(words.Description)
	// Output:
	// Your move
	// A knight's path in progress on the 5x5 board. It runs from a1 to c5. Squares visited: 3 of 25.
}

// Draw a puzzle to print: its clues are labels, and there is no path.
func ExamplePicture_WritePNG() {
	puzzle, err := knightstour.ParseProblem(`
		1 . . 10
		. . 2  .
		. 6 .  .`)
	if err != nil {
		log.Fatal(err)
	}
	picture := knightstour.Picture{Title: "Puzzle 7", Labels: map[knightstour.Square]string{}}
	for square, number := range puzzle.Clues {
		picture.Labels[square] = strconv.Itoa(number)
	}

	var file bytes.Buffer
	if err := picture.WritePNG(&file, puzzle.Board, nil); err != nil {
		log.Fatal(err)
	}
	fmt.Println(http.DetectContentType(file.Bytes()))
	// Output: image/png
}

// Watch a search go wrong and recover.
func ExamplePicture_WriteGIF() {
	board := knightstour.MustBoard(5, 5)
	var picture knightstour.Picture
	solver := knightstour.Backtracking{
		NoPrune: true,
		Trace:   func(e knightstour.Event) { picture.Search = append(picture.Search, e) },
	}
	tour, err := solver.Solve(context.Background(), knightstour.Problem{Board: board})
	if err != nil {
		log.Fatal(err)
	}

	var file bytes.Buffer
	if err := picture.WriteGIF(&file, board, tour.Squares()); err != nil {
		log.Fatal(err)
	}
	film, err := gif.DecodeAll(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(picture.Search), "events,", len(film.Image), "frames")
	// Output: 57 events, 58 frames
}

// Learn that a picture cannot be drawn before searching for its tour.
func ExamplePicture_Check() {
	board := knightstour.MustBoard(30, 30)
	picture := knightstour.Picture{Numbers: true}
	fmt.Println(picture.Check(board, "png"))
	fmt.Println(picture.Check(board, "gif"))
	// Output:
	// <nil>
	// knightstour: too large: a picture in GIF can show numbers on at most 25 squares a side, and the board is 30x30
}

// Of the 13 trillion closed tours of the chessboard, 112 have as few as 45 turns.
func ExampleOptimizer_Count() {
	p := knightstour.Problem{Board: knightstour.MustBoard(8, 8), Closed: true}
	turns, tours, err := knightstour.Optimizer{Measure: knightstour.Turns}.Count(context.Background(), p)
	fmt.Println(turns, tours, err)
	// Output: 45 112 <nil>
}

// On a large board the proof is out of reach. Stop at a deadline, or as here, once a tour is good enough.
func ExampleOptimizer() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	o := knightstour.Optimizer{Measure: knightstour.Turns}
	o.Progress = func(best knightstour.Tour, bound int) {
		if turns, _ := best.Measure(o.Measure, true); turns <= 85 {
			stop()
		}
	}
	tour, err := o.Solve(ctx, knightstour.Problem{Board: knightstour.MustBoard(12, 12), Closed: true})
	turns, _ := tour.Measure(o.Measure, true)
	fmt.Println(turns <= 85, err)
	// Output: true knightstour: context canceled
}

func ExampleLongestUncrossed() {
	path, err := knightstour.LongestUncrossed(context.Background(), knightstour.Problem{Board: knightstour.MustBoard(5, 5)})
	if err != nil {
		log.Fatal(err)
	}
	crossings, _ := path.Measure(knightstour.Crossings, false)
	fmt.Println(path.Len(), "squares,", crossings, "crossings")
	// Output: 11 squares, 0 crossings
}
