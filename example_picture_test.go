package knightstour_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"log"

	"github.com/knightstour/knightstour"
)

// Draw the opening of a game. To draw a whole tour, pass all its squares, which Tour.Copy gives.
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
