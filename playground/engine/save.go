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
	picture := knightstour.Picture{Numbers: s.numbered || s.mode == playMode, Animate: format == "animation"}
	if sc.Shift > 0 {
		picture.Origin = knightstour.FromZero
	}
	if s.mode == readMode {
		text := s.readText()
		position = text.problem
		if text.Verdict.Tone == bad {
			picture.Title = text.Verdict.Headline + ". " + text.Verdict.Detail
			picture.Numbers = true
		}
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
	if format == "svg" || format == "animation" {
		err = writePicture(&file, picture, sc, path, s.mode == playMode && s.isPuzzle())
	} else {
		err = writeText(&file, knightstour.Notation{Origin: picture.Origin}, format, position, path)
	}
	return reply{File: file.String()}, err
}

// writePicture draws the path, and labels the clues, the choices, any fault, and the numbers that the path does not
// reach. In a puzzle that is being played it labels every number, and puts the player's in brackets.
func writePicture(
	file *bytes.Buffer, picture knightstour.Picture, sc *scene, path []knightstour.Square, inPuzzle bool,
) error {
	// A puzzle that nobody has begun has no path.
	if len(sc.Lines) == 0 && (slices.Max(sc.Numbers) > 1 || len(sc.Marks[givenMark]) > 0) {
		path = nil
	}
	shown := func(number int) string { return strconv.Itoa(number - sc.Shift) }
	b := sc.Board
	var missed []knightstour.Square
	picture.Labels = map[knightstour.Square]string{}
	for square := range b.Squares() {
		cell := sc.cell(square)
		number := sc.Numbers[cell]
		labelled := number > len(path) || number > 0 && inPuzzle
		has := func(m mark) bool { return slices.Contains(sc.Marks[m], cell) }
		switch {
		case has(missedMark):
			missed = append(missed, square)
		case has(faultMark):
			picture.Labels[square] = "×"
		case has(givenMark) || labelled && (!inPuzzle || has(startMark) || has(endMark)):
			picture.Labels[square] = shown(number)
		case labelled:
			picture.Labels[square] = "(" + shown(number) + ")"
			picture.Title = "The player’s numbers are in brackets"
			picture.Numbers = false
		case number == 0 && sc.Choices[cell] != nil:
			picture.Labels[square] = join(sc.Choices[cell], "/", shown)
		}
	}
	// Only a tour is drawn with its closing move, so a longest cycle is drawn as a tour of the squares that it visits.
	if len(missed) > 0 && len(sc.Lines) == len(path) {
		picture.Title = fmt.Sprintf("A closed path through %d of the %d squares", len(path), b.Len())
		b, _ = b.Without(missed...) // they are squares of b, and the path has others
	}
	return picture.WriteSVG(file, b, path)
}

// leadingPath returns the squares of the numbers 1, 2, 3 and so on, for as long as they make legal moves.
func leadingPath(b knightstour.Board, numbers map[knightstour.Square]int) (path []knightstour.Square) {
	for i, e := range entriesOf(numbers) {
		if e.number != i+1 || i > 0 && !isMove(b, path[i-1], e.square) {
			break
		}
		path = append(path, e.square)
	}
	return path
}

// writeText writes the path if it is a tour, and otherwise the position.
func writeText(
	file *bytes.Buffer, n knightstour.Notation, format string, position knightstour.Problem, path []knightstour.Square,
) error {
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
