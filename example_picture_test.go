package knightstour_test

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"image/gif"
	"log"
	"net/http"
	"strconv"

	"github.com/knightstour/knightstour"
)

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
