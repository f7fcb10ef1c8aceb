package main

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/knightstour/knightstour"
)

// save returns a scene as a picture (svg or animation), or as text in one of the package's forms.
// The page makes its own PNG from the SVG, since WritePNG and its font would add a sixth to the download.
func (s state) save(sc *scene, format string) (reply, error) {
	position := s.Problem
	if s.mode == readMode {
		position = s.readText().problem
	}
	b := sc.Board
	numbers := map[knightstour.Square]int{}
	for square := range b.Squares() {
		if number := sc.Numbers[sc.cell(square)]; number != 0 {
			numbers[square] = number
		}
	}
	path := leadingPath(b, numbers)

	position.Board = b
	position.Clues = numbers
	if len(sc.Marks[missedMark]) > 0 { // a longest path, whose last number is not that of an End
		position = knightstour.Problem{Board: b, Clues: numbers}
	}

	var file bytes.Buffer
	var err error
	switch format {
	case "svg", "animation":
		picture := knightstour.Picture{Numbers: s.numbered || s.mode == playMode, Animate: format == "animation"}
		err = writePicture(&file, picture, sc, path)
	default:
		err = writeText(&file, format, position, path)
	}
	return reply{File: file.String()}, err
}

// writePicture draws the path, and writes in the clues, the choices and any numbers that the path does not reach.
func writePicture(file *bytes.Buffer, picture knightstour.Picture, sc *scene, path []knightstour.Square) error {
	// A puzzle that nobody has begun has no path.
	if len(sc.Lines) == 0 && (slices.Max(sc.Numbers) > 1 || len(sc.Marks[givenMark]) > 0) {
		path = nil
	}
	picture.Labels = map[knightstour.Square]string{}
	for square := range sc.Board.Squares() {
		cell := sc.cell(square)
		if number := sc.Numbers[cell]; number > len(path) || slices.Contains(sc.Marks[givenMark], cell) {
			picture.Labels[square] = strconv.Itoa(number)
		} else if number == 0 && sc.Choices[cell] != "" {
			picture.Labels[square] = sc.Choices[cell]
		}
	}
	return picture.WriteSVG(file, sc.Board, path)
}

// leadingPath returns the squares of the numbers 1, 2, 3 and so on, for as long as they make legal moves.
func leadingPath(b knightstour.Board, numbers map[knightstour.Square]int) (path []knightstour.Square) {
	g := newGame(b)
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
	switch n.Form {
	case knightstour.FormJSON:
		_, err := fmt.Fprintln(file, storedJSON(position))
		return err
	case knightstour.FormMoves:
		if len(path) == 0 || len(path) < len(position.Clues) {
			return errors.New("what is on the board is no list of moves: save it as a grid")
		}
		_, err := fmt.Fprintln(file, join(path, "\n", position.Board.Name))
		return err
	}
	return n.WriteProblem(file, position)
}
