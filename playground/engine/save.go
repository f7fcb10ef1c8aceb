package main

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/knightstour/knightstour"
)

// save returns a scene as a picture (svg, png or gif), or as text in one of the package's forms.
func (sc *scene) save(format string, numbered bool) (reply, error) {
	b, numbers := sc.Board, map[knightstour.Square]int{}
	for square := range b.Squares() {
		if number := sc.Numbers[sc.cell(square)]; number != 0 {
			numbers[square] = number
		}
	}
	path := leadingPath(b, numbers)

	picture := knightstour.Picture{Numbers: numbered, Labels: map[knightstour.Square]string{}}
	for square, number := range numbers {
		if number > len(path) || len(sc.Marks[givenMark]) > 0 {
			picture.Labels[square] = strconv.Itoa(number)
		}
	}
	if len(sc.Lines) == 0 && len(picture.Labels) > 0 { // a puzzle that nobody has begun
		path = nil
	}

	var file bytes.Buffer
	var err error
	switch format {
	case "svg":
		err = picture.WriteSVG(&file, b, path)
	case "png":
		err = picture.WritePNG(&file, b, path)
	case "gif":
		err = picture.WriteGIF(&file, b, path)
	default:
		err = writeText(&file, format, knightstour.Problem{Board: b, Clues: numbers}, path)
	}
	return reply{File: file.Bytes()}, err
}

// leadingPath returns the squares of the numbers 1, 2, 3 and so on, for as long as they make legal moves.
func leadingPath(b knightstour.Board, numbers map[knightstour.Square]int) (path []knightstour.Square) {
	g := game{b, map[knightstour.Square]int{}, map[int]knightstour.Square{}}
	for i, e := range entriesOf(numbers) {
		if e.number != i+1 || g.place(e) != nil {
			break
		}
		path = append(path, e.square)
	}
	return path
}

// writeText writes the path if it is a tour, and otherwise the position.
func writeText(file *bytes.Buffer, format string, position knightstour.Problem, path []knightstour.Square) error {
	var n knightstour.Notation
	if err := n.Form.UnmarshalText([]byte(format)); err != nil {
		return err
	}
	if tour, err := knightstour.NewTour(position.Board, path); err == nil {
		return n.WriteTour(file, tour)
	}
	if n.Form == knightstour.FormJSON {
		_, err := fmt.Fprintln(file, storedJSON(position))
		return err
	}
	return n.WriteProblem(file, position)
}
